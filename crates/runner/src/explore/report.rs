//! What a search leaves in its folder, and what it says.

use std::fmt;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use lutin_core::Color;

use super::dead_ends::{DeadEnd, DeadEnds};
use super::picture::Track;
use super::player::{End, Fault, FaultKind, Player, catching};
use super::search::Findings;
use super::tidy::{Ending, Tidier};
use super::trail::{self, Trail};
use crate::app::App;
use crate::error::Error;
use crate::game::Game;
use crate::replay::Driver;
use crate::simulation::Session;

const GOAL_FILE: &str = "goal.replay";
/// The most ticks that go to tidying the way to the goal, and the ways to all faults together.
const TIDYING_TICKS: u64 = 2_000_000;
const GOAL_COLOR: Color = Color::WHITE;
const FAULT_COLOR: Color = Color::rgb(255, 40, 40);
/// The most characters of a level's name that go into its file's.
const LONGEST_NAME: usize = 60;

/// What a search found.
#[derive(Debug)]
pub struct Report {
    /// The recording that reaches the goal.
    pub goal: Option<PathBuf>,
    /// The ticks that were played, and the time that had passed, when the goal was first reached.
    pub first_success: Option<(u64, Duration)>,
    /// The ticks that the search played, without the tidying.
    pub ticks: u64,
    /// The time that those took.
    pub time: Duration,
    has_goal: bool,
    fault_count: usize,
    dead_end_count: usize,
    lines: Vec<String>,
}

/// Makes the folder, and takes away an earlier search's files, which would mislead.
pub(super) fn prepare_folder(folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    for entry in fs::read_dir(folder).map_err(Error::writing(folder))? {
        let path = entry.map_err(Error::writing(folder))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let numbered = name.strip_suffix(".replay").and_then(|stem| stem.rsplit_once('-'));
        let is_fault = matches!(numbered, Some(("panic" | "rule" | "error" | "dead-end", number)) if number.parse::<u8>().is_ok());
        if name == GOAL_FILE || is_fault || (name.starts_with("reached-") && name.ends_with(".png")) {
            fs::remove_file(&path).map_err(Error::writing(&path))?;
        }
    }
    Ok(())
}

impl Report {
    pub(super) fn write<G: Game>(
        app: &App<G>,
        player: &mut Player<G>,
        findings: Findings<G>,
        dead_ends: &DeadEnds,
        folder: &Path,
    ) -> Result<Self, Error> {
        let Findings { goal, first_success, faults, levels, situations, ticks, time, .. } = findings;
        let faults = faults.all();
        let seconds = time.as_secs_f32();
        let summary = format!(
            "seed {}: played {ticks} ticks in {seconds:.1} s, and came to {situations} situations",
            player.seed()
        );
        let has_goal = player.explorer.goal.is_some();
        let mut report = Self {
            goal: None,
            first_success,
            ticks,
            time,
            has_goal,
            fault_count: faults.len(),
            dead_end_count: dead_ends.found.len(),
            lines: vec![summary],
        };
        report.lines.extend(dead_end_summary(dead_ends));

        let mut tracks = Vec::new();
        if let Some(trail) = goal {
            let trail = Tidier::new(player, trail, Ending::Goal, TIDYING_TICKS).run();
            let path = folder.join(GOAL_FILE);
            tracks.push(follow(player, &trail, false)?);
            if let Some(fault) = record(app, player, &trail, &path)? {
                report.fault_count += 1;
                report.lines.push(format!(
                    "{}: on the way to the goal, {}",
                    path.display(),
                    fault.description
                ));
            } else {
                report.lines.push(format!("{}: the goal, at tick {}", path.display(), trail.last_tick));
                report.goal = Some(path);
            }
        }
        for (index, (fault, trail)) in faults.iter().enumerate() {
            let trail =
                Tidier::new(player, trail.clone(), Ending::Fault(fault), TIDYING_TICKS / faults.len() as u64)
                    .run();
            let number = faults[..=index].iter().filter(|(other, _)| other.kind == fault.kind).count();
            let path = folder.join(format!("{}-{number}.replay", fault.kind.word()));
            tracks.push(report.add_failure(app, player, &trail, &fault.description, &path)?);
        }
        for (index, DeadEnd { description, trail }) in dead_ends.found.iter().enumerate() {
            let path = folder.join(format!("dead-end-{}.replay", index + 1));
            tracks.push(report.add_failure(app, player, trail, description, &path)?);
        }
        for name in levels.names() {
            let path = free_picture_path(folder, name);
            let picture = levels.picture(name, player.explorer.backdrop.as_ref(), &tracks)?;
            lutin_formats::encode_png(&picture)
                .and_then(|png| fs::write(&path, png))
                .map_err(Error::writing(&path))?;
            report.lines.push(format!("{}: where it got to", path.display()));
        }
        Ok(report)
    }

    /// Records the way to a fault or a dead end.
    fn add_failure<G: Game>(
        &mut self,
        app: &App<G>,
        player: &mut Player<G>,
        trail: &Trail,
        description: &str,
        path: &Path,
    ) -> Result<Track, Error> {
        record(app, player, trail, path)?;
        append_comment(path, description)?;
        self.lines.push(format!("{}: at tick {}, {description}", path.display(), trail.last_tick));
        follow(player, trail, true)
    }

    /// An error, unless it reached the goal and met no fault and no dead end.
    pub fn verdict(&self) -> Result<(), Error> {
        let mut failures = Vec::new();
        if self.has_goal && self.first_success.is_none() {
            failures.push(format!("the goal was not found within the budget of {} ticks", self.ticks));
        }
        for (count, noun) in [(self.fault_count, "fault"), (self.dead_end_count, "dead end")] {
            match count {
                0 => {}
                1 => failures.push(format!("the explorer met a {noun}")),
                _ => failures.push(format!("the explorer met {count} {noun}s")),
            }
        }
        if failures.is_empty() { Ok(()) } else { Err(Error::game(failures.join(", and "))) }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}

impl FaultKind {
    fn word(self) -> &'static str {
        match self {
            Self::Panic => "panic",
            Self::Rule => "rule",
            Self::Error => "error",
        }
    }
}

/// `None` if none were looked for.
fn dead_end_summary(dead_ends: &DeadEnds) -> Option<String> {
    let (ticks, seconds) = (dead_ends.ticks, dead_ends.time.as_secs_f32());
    let caveat = if dead_ends.is_unfinished { ", which was not enough to check every place" } else { "" };
    (ticks > 0).then(|| format!("looked for dead ends for {ticks} ticks in {seconds:.1} s{caveat}"))
}

/// Plays a trail from the start, to see where it goes, and that it ends as it did in the search.
fn follow<G: Game>(player: &mut Player<G>, trail: &Trail, is_failure: bool) -> Result<Track, Error> {
    let mut track = Track { color: if is_failure { FAULT_COLOR } else { GOAL_COLOR }, points: Vec::new() };
    player.return_to_start();
    for tick in 1..=trail.last_tick {
        match player.step(trail.changes_at(tick)) {
            Ok(situation) => {
                track.points.extend(situation.map(|situation| (situation.level, situation.point)))
            }
            Err(End::Goal) => return Ok(track),
            Err(_) if is_failure => return Ok(track),
            Err(_) => break,
        }
    }
    if is_failure || trail.last_tick == 0 {
        return Ok(track);
    }
    Err(Error::game("the way to the goal does not lead there a second time; try --check-determinism"))
}

/// Returns the panic that cut the recording short, if one did.
fn record<G: Game>(
    app: &App<G>,
    player: &Player<G>,
    trail: &Trail,
    path: &Path,
) -> Result<Option<Fault>, Error> {
    let groups = &player.explorer.groups;
    let recorded = catching(|| {
        let mut held = vec![None; groups.len()];
        let mut driver = Driver::new(Session::new(app)?);
        driver.record_to(path)?;
        for tick in 1..=trail.last_tick {
            match driver.step(&trail::events(groups, &mut held, trail.changes_at(tick))) {
                // The game's own failure is what such a replay is to show.
                Err(Error::Game(_)) if tick == trail.last_tick => {}
                stepped => stepped?,
            }
        }
        driver.finish_recording()
    });
    match recorded {
        Ok(finished) => finished.map(|()| None),
        Err(fault) => Ok(Some(fault)),
    }
}

fn append_comment(path: &Path, text: &str) -> Result<(), Error> {
    let file = fs::File::options().append(true).create(true).open(path);
    file.and_then(|mut file| writeln!(file, "# {}", text.replace(char::is_control, " ")))
        .map_err(Error::writing(path))
}

/// A level's name may be any text, and two may differ only in what a file's name cannot hold.
fn free_picture_path(folder: &Path, level: &str) -> PathBuf {
    let plain = |letter: char| if letter.is_alphanumeric() { letter } else { '-' };
    let mut stem: String = level.chars().take(LONGEST_NAME).map(plain).collect();
    while folder.join(format!("reached-{stem}.png")).exists() {
        stem.push('_');
    }
    folder.join(format!("reached-{stem}.png"))
}
