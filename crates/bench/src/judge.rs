//! Running a case: first that all draw the same picture, then turns.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use crate::Result;
use crate::agreement::Agreement;
use crate::cases::{Case, Stage};

const ROUNDS: usize = 61;
/// About how long a turn is, in milliseconds.
const TURN: f64 = 40.0;

pub struct Judge {
    folder: tempfile::TempDir,
    /// The X server, which runs for as long as this is kept.
    _server: Process,
    /// Its name, as `DISPLAY` takes it.
    display: String,
}

/// One contestant's milliseconds a frame in each round, and the most memory that it held.
pub struct Times {
    pub name: &'static str,
    pub millis: Vec<f64>,
    pub peak_megabytes: Option<u64>,
}

pub struct Outcome {
    pub case: &'static Case,
    pub count: usize,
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
        let rounds = self.peer.millis.iter().zip(&self.ours.millis);
        quantile(rounds.map(|(peer, ours)| peer / ours).collect(), 0.5)
    }
}

impl Judge {
    pub fn new() -> Result<Self> {
        let mut server = Process::start(
            Command::new("Xvfb").args("-displayfd 1 -noreset -nolisten tcp -screen 0 2600x720x24".split(' ')),
        )?;
        let display = format!(":{}", server.line()?);
        Ok(Self { folder: tempfile::tempdir()?, _server: server, display })
    }

    /// The outcome with the worst ratio, of all the scenes and counts of one case.
    pub fn run(&self, scenes: &'static [Case]) -> Result<Outcome> {
        let races =
            scenes.iter().flat_map(|case| case.counts.iter().map(move |&count| self.race(case, count)));
        let outcomes = races.collect::<Result<Vec<_>>>()?;
        Ok(outcomes.into_iter().min_by(|a, b| a.ratio().total_cmp(&b.ratio())).ok_or("no count")?)
    }

    fn race(&self, case: &'static Case, count: usize) -> Result<Outcome> {
        if case.name == "map-load" {
            crate::work::write_map(self.folder.path(), count)?;
        }
        if case.name.starts_with("world-") {
            crate::rooms::write_projects(self.folder.path(), count)?;
        }
        if case.agreement != Agreement::None {
            self.compare_pictures(case, count)?;
        }
        let mut contestants = Vec::new();
        for name in case.contestants() {
            contestants.push(Contestant::warm_up(name, self.start(name, count, case.stage)?)?);
        }
        for _ in 0..ROUNDS {
            for contestant in &mut contestants {
                contestant.take_turn(case.stage)?;
            }
        }
        let mut ours: Vec<_> = contestants.into_iter().map(Contestant::finish).collect();
        let peers = ours.split_off(case.ours.len());
        let by_median = |a: &Times, b: &Times| a.quantile(0.5).total_cmp(&b.quantile(0.5));
        Ok(Outcome {
            case,
            count,
            ours: ours.into_iter().max_by(by_median).ok_or("no contestant")?,
            peer: peers.into_iter().min_by(by_median).ok_or("no peer")?,
        })
    }

    fn compare_pictures(&self, case: &Case, count: usize) -> Result {
        let first = case.ours[0];
        let expected = self.picture(case, first, count)?;
        if expected.iter().all(|&byte| byte == expected[0]) {
            return Err(format!("{first}'s picture is blank").into());
        }
        for name in case.contestants().skip(1) {
            let agreed = case.agreement.check(&expected, &self.picture(case, name, count)?);
            agreed.map_err(|how| format!("{name} differs from {first}: {how}"))?;
        }
        Ok(())
    }

    /// The null driver draws nothing, so pictures come from the real one.
    fn picture(&self, case: &Case, name: &str, count: usize) -> Result<Vec<u8>> {
        let mut process = self.start(name, count, Stage::Window)?;
        process.ask(&case.agreement.frames_first().to_string())?;
        process.ask("picture")?;
        Ok(std::fs::read(self.folder.path().join(name))?)
    }

    fn start(&self, name: &str, count: usize, stage: Stage) -> Result<Process> {
        let mut command = self.command(name, count)?;
        command.stdin(Stdio::piped());
        command.env("DISPLAY", &self.display).env("SDL_VIDEODRIVER", "x11").env_remove("WAYLAND_DISPLAY");
        // For the software renderer inside a `Runner`. A contestant that wants more threads sets them itself.
        command.env("LUTIN_THREADS", "1");
        if stage == Stage::WindowOnOneThread {
            command.env("LP_NUM_THREADS", "0");
        }
        if matches!(stage, Stage::NullDriver | Stage::ProcessorTime) {
            command.env("GALLIUM_NOOP", "1").env("GALLIUM_THREAD", "0");
        }
        Process::start(&mut command)
    }

    /// LÖVE is a program of its own, and every other contestant is a part of this one.
    fn command(&self, name: &str, count: usize) -> Result<Command> {
        if let Some(scene) = name.strip_prefix("love-") {
            return crate::peers::love::command(scene, count, self.folder.path());
        }
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["--contestant", name, &count.to_string()]).arg(self.folder.path());
        Ok(command)
    }
}

/// One side of a case while it is timed.
struct Contestant {
    name: &'static str,
    process: Process,
    frames_per_turn: f64,
    /// Its milliseconds a frame in each turn so far.
    millis: Vec<f64>,
}

impl Contestant {
    /// Lets a first frame pass, and finds from the next two how many fill a turn.
    fn warm_up(name: &'static str, mut process: Process) -> Result<Self> {
        process.ask("1")?;
        let frame_millis = process.ask("2")? / 2.0;
        Ok(Self { name, process, frames_per_turn: (TURN / frame_millis).ceil(), millis: Vec::new() })
    }

    fn take_turn(&mut self, stage: Stage) -> Result {
        let before = (stage == Stage::ProcessorTime).then(|| self.process.processor_millis()).transpose()?;
        let mut turn_millis = self.process.ask(&self.frames_per_turn.to_string())?;
        if let Some(before) = before {
            turn_millis = self.process.processor_millis()? - before;
        }
        self.millis.push(turn_millis / self.frames_per_turn);
        Ok(())
    }

    fn finish(self) -> Times {
        Times { name: self.name, millis: self.millis, peak_megabytes: self.process.peak_megabytes() }
    }
}

/// A process that ends when this is dropped.
struct Process {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Process {
    fn start(command: &mut Command) -> Result<Self> {
        let mut child = command
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("{:?}: {error}", command.get_program()))?;
        let output = BufReader::new(child.stdout.take().ok_or("no output")?);
        Ok(Self { child, output })
    }

    fn line(&mut self) -> Result<String> {
        Ok((&mut self.output).lines().next().ok_or("a contestant or the display stopped")??)
    }

    /// Gives an order, and returns the milliseconds that it took.
    fn ask(&mut self, order: &str) -> Result<f64> {
        writeln!(self.child.stdin.as_mut().ok_or("no input")?, "{order}")?;
        Ok(self.line()?.parse::<f64>()? / 1e6)
    }

    /// All that its threads have had so far, in the kernel too.
    fn processor_millis(&self) -> Result<f64> {
        let mut nanos = 0;
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let figures = std::fs::read_to_string(thread?.path().join("schedstat"))?;
            nanos += figures.split(' ').next().ok_or("no processor time")?.parse::<u64>()?;
        }
        Ok(nanos as f64 / 1e6)
    }

    fn peak_megabytes(&self) -> Option<u64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024 / 1_000_000)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
