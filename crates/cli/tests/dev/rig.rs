//! An author at a display of their own, who edits files, presses keys and reads what is printed.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use lutin::prelude::*;

use crate::LUTIN;
use crate::display::Display;
use crate::process::{Process, eventually};

/// These only turn a hang into a failure.
const LONGEST_BUILD: Duration = Duration::from_secs(1500);
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// Where the window has the game's picture.
pub const PICTURE: IRect = IRect::new(0, 0, 960, 540);

/// What the game prints of itself each time that it is drawn.
#[derive(Clone, Debug)]
pub struct Probe(BTreeMap<String, f64>);

impl std::ops::Index<&str> for Probe {
    type Output = f64;

    fn index(&self, name: &str) -> &f64 {
        &self.0[name]
    }
}

pub struct Author {
    pub folder: PathBuf,
    pub dev: Process,
    lines: Receiver<String>,
    /// All the lines so far that are not probes.
    pub log: Vec<String>,
    display: Display,
}

impl Author {
    pub fn with_new_game() -> Self {
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("dev");
        let folder = scratch.join("moth");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&scratch).unwrap();
        assert!(
            Command::new(LUTIN)
                .args(["new", "moth"])
                .current_dir(&scratch)
                .output()
                .unwrap()
                .status
                .success()
        );
        fs::copy("../../Cargo.lock", folder.join("Cargo.lock")).unwrap();
        let display = Display::start();
        let (dev, lines) = spawn(&display, &folder, "");
        let mut author = Self { folder, dev, lines, log: Vec::new(), display };
        author.wait_until_running();
        author
    }

    /// Closes `lutin dev` as Ctrl-C does, and starts it again.
    pub fn start_again(&mut self, arguments: &str) {
        self.run(&format!("kill -INT {}", self.dev.0.id()));
        assert!(eventually("it ends", || self.dev.0.try_wait().unwrap()).success());
        assert_eq!(self.processes(), [0; 0]);
        (self.dev, self.lines) = spawn(&self.display, &self.folder, arguments);
        self.wait_until_running();
    }

    fn wait_until_running(&mut self) {
        self.next_line(LONGEST_BUILD, "running", |line| line == "running");
        self.run("xdotool search --sync --name lutin.dev windowfocus --sync");
    }

    /// Waits for a line that starts so, and returns the rest of it.
    #[track_caller]
    pub fn hears(&mut self, start: &str) -> String {
        self.next_line(LONGEST_WAIT, start, |line| line.starts_with(start))[start.len()..].to_owned()
    }

    /// Waits for a line that starts so and goes on with a tick.
    #[track_caller]
    pub fn hears_tick(&mut self, start: &str) -> f64 {
        self.hears(start).split([' ', ':', ';']).next().unwrap().parse().unwrap()
    }

    /// Waits until the game is drawn in such a state.
    #[track_caller]
    pub fn sees(&mut self, is_wanted: impl Fn(&Probe) -> bool) -> Probe {
        let line = self
            .next_line(LONGEST_WAIT, "a state", |line| probe_of(line).is_some_and(|probe| is_wanted(&probe)));
        probe_of(&line).unwrap()
    }

    /// Pauses a game that is playing, and returns its state.
    pub fn pause(&mut self) -> Probe {
        self.keys("key F5");
        let tick = self.hears_tick("paused at tick ");
        self.sees(|probe| probe["tick"] == tick)
    }

    /// Replaces text in a file, with one write.
    #[track_caller]
    pub fn edit(&self, file: &str, changes: &[(&str, &str)]) {
        let mut text = fs::read_to_string(self.folder.join(file)).unwrap();
        for (old, new) in changes {
            assert!(text.contains(old), "{file} lacks {old:?}");
            text = text.replacen(old, new, 1);
        }
        fs::write(self.folder.join(file), text).unwrap();
    }

    /// Edits a file, and returns the tick at which the new build takes over.
    #[track_caller]
    pub fn reload(&mut self, file: &str, changes: &[(&str, &str)]) -> f64 {
        self.edit(file, changes);
        self.hears_tick("reloaded at tick ")
    }

    pub fn keys(&self, words: &str) {
        self.run(&format!("xdotool {words}"));
    }

    /// It lingers, as the window must see the mouse arrive, and then leaves, so that no hint hides anything.
    pub fn click(&self, x: u32, y: u32) {
        self.keys(&format!("mousemove {x} {y} sleep 0.5 click 1 sleep 0.5 mousemove 1275 635"));
    }

    pub fn screen(&self, area: IRect) -> Image {
        self.display.capture(area)
    }

    /// The processes of the game's programs, of which those that have the speakers come first.
    pub fn processes(&self) -> Vec<u32> {
        let programs = self.folder.with_file_name("target");
        let mut found = Vec::new();
        for process in fs::read_dir("/proc").unwrap().flatten() {
            if fs::read_link(process.path().join("exe")).is_ok_and(|program| program.starts_with(&programs)) {
                let environment = fs::read(process.path().join("environ")).unwrap_or_default();
                let is_game = String::from_utf8_lossy(&environment).contains("LUTIN_DEV=game");
                found.extend(process.file_name().to_str().unwrap().parse().map(|id: u32| (is_game, id)));
            }
        }
        found.sort();
        found.into_iter().map(|(_, id)| id).collect()
    }

    #[track_caller]
    pub fn run(&self, line: &str) {
        assert!(self.display.command(line).status().unwrap().success(), "{line}");
    }

    pub fn errors(&self) -> String {
        fs::read_to_string(self.folder.join("errors.txt")).unwrap()
    }

    #[track_caller]
    fn next_line(&mut self, patience: Duration, what: &str, is_wanted: impl Fn(&str) -> bool) -> String {
        let start = Instant::now();
        let mut last = String::new();
        while let Some(line) =
            patience.checked_sub(start.elapsed()).and_then(|left| self.lines.recv_timeout(left).ok())
        {
            if probe_of(&line).is_none() {
                self.log.push(line.clone());
            }
            if is_wanted(&line) {
                return line;
            }
            assert!(line != "the build failed" && !line.starts_with("not r"), "{line}:\n{}", self.errors());
            last = line;
        }
        panic!("never came: {what}\nlast: {last}\n{:#?}\n{}", self.log, self.errors());
    }
}

fn spawn(display: &Display, folder: &Path, arguments: &str) -> (Process, Receiver<String>) {
    let mut dev = Command::new(LUTIN);
    dev.arg("dev").args(arguments.split_whitespace()).current_dir(folder);
    dev.env("DISPLAY", &display.name).env("XDG_DATA_HOME", folder.join("data")).env_remove("WAYLAND_DISPLAY");
    // The build is kept for the next run, and is the quickest.
    dev.env("CARGO_TARGET_DIR", folder.with_file_name("target")).env("CARGO_PROFILE_DEV_OPT_LEVEL", "0");
    dev.stdout(Stdio::piped()).stderr(fs::File::create(folder.join("errors.txt")).unwrap());
    let mut dev = Process(dev.spawn().unwrap());
    let output = BufReader::new(dev.0.stdout.take().unwrap());
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    (dev, lines)
}

/// Reads `probe NAME=NUMBER …`.
fn probe_of(line: &str) -> Option<Probe> {
    let pairs = line.strip_prefix("probe ")?.split(' ').filter_map(|pair| pair.split_once('='));
    Some(Probe(pairs.map(|(name, number)| (name.to_owned(), number.parse().unwrap())).collect()))
}
