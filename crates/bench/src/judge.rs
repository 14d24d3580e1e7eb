//! Running a case: first that all draw the same picture, then turns.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::Result;
use crate::cases::{Case, Stage};

const ROUNDS: usize = 61;
/// About how long a turn is, in milliseconds.
const TURN: f64 = 40.0;
/// Frames before the pictures are compared, so that movement and animation are in them.
const FRAMES_BEFORE_PICTURE: u64 = 9;

pub struct Judge {
    folder: tempfile::TempDir,
    display: (Process, String),
}

/// One contestant's milliseconds a frame in each round, and the most memory that it held.
pub struct Times {
    pub name: &'static str,
    pub millis: Vec<f64>,
    pub peak_megabytes: Option<u64>,
}

pub struct Outcome {
    pub case: &'static Case,
    pub ours: Times,
    pub peer: Times,
}

impl Times {
    /// The time that this part of the rounds were within.
    pub fn quantile(&self, part: f64) -> f64 {
        quantile(self.millis.clone(), part)
    }
}

fn quantile(mut values: Vec<f64>, part: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * part).round() as usize]
}

impl Outcome {
    /// The median of each round's own ratio, since a shared machine changes speed from one second to the next.
    pub fn ratio(&self) -> f64 {
        quantile(
            self.peer.millis.iter().zip(&self.ours.millis).map(|(peer, ours)| peer / ours).collect(),
            0.5,
        )
    }
}

impl Judge {
    pub fn new() -> Result<Self> {
        let mut server = Process::start(
            Command::new("Xvfb").args("-displayfd 1 -noreset -nolisten tcp -screen 0 2600x700x24".split(' ')),
        )?;
        let name = format!(":{}", server.line()?);
        Ok(Self { folder: tempfile::tempdir()?, display: (server, name) })
    }

    pub fn run(&self, case: &'static Case) -> Result<Outcome> {
        if case.name == "map-load" {
            crate::work::write_map(self.folder.path(), case.count)?;
        }
        let names = || case.ours.iter().chain(case.peers).copied();
        if let Some(tolerance) = case.tolerance {
            let pictures = names().map(|name| self.picture(case, name)).collect::<Result<Vec<_>>>()?;
            for (name, picture) in names().zip(&pictures) {
                let wrong =
                    picture.iter().zip(&pictures[0]).filter(|(a, b)| a.abs_diff(**b) > tolerance).count();
                if wrong > 0
                    || picture.len() != pictures[0].len()
                    || picture.iter().all(|&byte| byte == picture[0])
                {
                    return Err(format!(
                        "{name}'s picture is blank, or differs from {}'s in {wrong} bytes",
                        case.ours[0]
                    )
                    .into());
                }
            }
        }
        let mut runners = Vec::new();
        for name in names() {
            let mut process = self.start(case, name, case.stage)?;
            process.ask("1")?;
            let frames = (TURN * 2.0 / process.ask("2")?).ceil();
            runners.push((process, frames, Times { name, millis: Vec::new(), peak_megabytes: None }));
        }
        for _ in 0..ROUNDS {
            for (process, frames, times) in &mut runners {
                times.millis.push(process.ask(&frames.to_string())? / *frames);
            }
        }
        let finish = |(process, _, times): (Process, f64, Times)| Times {
            peak_megabytes: process.peak_megabytes(),
            ..times
        };
        let mut ours: Vec<_> = runners.into_iter().map(finish).collect();
        let by_median = |a: &Times, b: &Times| a.quantile(0.5).total_cmp(&b.quantile(0.5));
        let peer = ours.split_off(case.ours.len()).into_iter().min_by(by_median).ok_or("no peer")?;
        Ok(Outcome { case, ours: ours.into_iter().max_by(by_median).ok_or("no contestant")?, peer })
    }

    /// The null driver draws nothing, so pictures come from the real one.
    fn picture(&self, case: &Case, name: &str) -> Result<Vec<u8>> {
        let mut process = self.start(case, name, Stage::Window)?;
        process.ask(&FRAMES_BEFORE_PICTURE.to_string())?;
        process.ask("picture")?;
        Ok(std::fs::read(self.folder.path().join(name))?)
    }

    fn start(&self, case: &Case, name: &str, stage: Stage) -> Result<Process> {
        let mut command = Command::new(std::env::current_exe()?);
        command
            .args(["--contestant", name, &case.count.to_string()])
            .arg(self.folder.path())
            .stdin(Stdio::piped());
        command.env("DISPLAY", &self.display.1).env("SDL_VIDEODRIVER", "x11").env_remove("WAYLAND_DISPLAY");
        if stage == Stage::NullDriver {
            command.env("GALLIUM_NOOP", "1").env("GALLIUM_THREAD", "0");
        }
        Process::start(&mut command)
    }
}

/// A process that ends when this is dropped.
struct Process(Child, BufReader<ChildStdout>);

impl Process {
    fn start(command: &mut Command) -> Result<Self> {
        let mut child = command
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("{:?}: {error}", command.get_program()))?;
        let output = BufReader::new(child.stdout.take().ok_or("no output")?);
        Ok(Self(child, output))
    }

    fn line(&mut self) -> Result<String> {
        Ok((&mut self.1).lines().next().ok_or("a contestant or the display stopped")??)
    }

    /// Gives an order, and returns the milliseconds that it took.
    fn ask(&mut self, order: &str) -> Result<f64> {
        writeln!(self.0.stdin.as_mut().ok_or("no input")?, "{order}")?;
        Ok(self.line()?.parse::<f64>()? / 1e6)
    }

    fn peak_megabytes(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).ok()?;
        let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024 / 1_000_000)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}
