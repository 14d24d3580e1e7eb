//! The state as a tree, edits of it, and one value over time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use lutin_live::message::Request;
use lutin_live::state::{Blob, Path, Value};

use super::Director;
use crate::dev::command::Command;
use crate::dev::errand::Errand;
use crate::dev::game::Game;
use crate::dev::view::PLOTTED_TICKS;

/// The least time between two looks at a game that is playing.
const LOOK: Duration = Duration::from_millis(100);
/// For a large state the pause is this many times as long as a look takes.
const IDLENESS: u32 = 30;
/// The most numbers of one value that are plotted.
const MOST_LINES: usize = 4;

#[derive(Default)]
pub struct Inspection {
    pub watched: Option<Path>,
    pub next_look: Option<Instant>,
    /// Whether the plot lacks the ticks before the present.
    needs_survey: bool,
    survey: Option<Errand>,
    search: Option<Errand>,
    /// The tick that the last search went to.
    last_found: Option<u64>,
}

impl Director {
    pub(super) fn inspect(&mut self, game: &mut Game) -> Result<(), String> {
        let start = Instant::now();
        if !game.has_snapshots() || !self.view.wishes().shows_state {
            return Ok(());
        }
        self.survey_if_needed(game);
        if self.is_playing && (self.is_sparing || self.inspection.next_look.is_some_and(|next| start < next))
        {
            return Ok(());
        }
        let state = game.look(&Path::default())?.map(|blob| blob.value()).transpose()?;
        self.view.change(|view| view.state = state.map(Arc::new));
        self.inspection.next_look = Some(start + LOOK.max(start.elapsed() * IDLENESS));
        Ok(())
    }

    /// An edit in the past takes over there. One in a loop is made at the loop's start, so that each lap has it.
    pub(super) fn set(&mut self, path: Path, value: &Value) {
        let loop_start = self.timeline.loop_start();
        let tick = loop_start.unwrap_or(self.present());
        let edit = (path, Blob::of(value));
        if let Err(cause) = self.set_at(tick, &edit) {
            return self.tell(Err(cause));
        }
        if loop_start.is_some() {
            self.loop_edits.retain(|(earlier, _)| *earlier != edit.0);
            self.loop_edits.push(edit);
        } else {
            self.cut_timeline(tick);
        }
    }

    /// Goes to a tick, sets a value there, and keeps the result.
    pub(super) fn set_at(&mut self, tick: u64, (path, value): &(Path, Blob)) -> Result<(), String> {
        let game = self.game.as_mut().ok_or("the game is not running")?;
        while !game.approach(&self.timeline, tick)? {}
        self.goal = None;
        game.ask(&Request::Set(path.clone(), value.clone()))?;
        self.keep_snapshot();
        self.inspection.next_look = None;
        Ok(())
    }

    pub(super) fn watch(&mut self, path: Option<Path>) {
        self.view.change(|view| (view.watched, view.plot) = (path.clone(), Default::default()));
        self.inspection = Inspection { watched: path, needs_survey: true, ..Inspection::default() };
    }

    pub(super) fn resurvey(&mut self) {
        self.inspection.needs_survey = true;
    }

    fn survey_if_needed(&mut self, game: &Game) {
        let Some(path) = self.inspection.watched.clone() else { return };
        // While the author scrubs, each survey ends before the next starts.
        if self.inspection.survey.is_some() || !std::mem::take(&mut self.inspection.needs_survey) {
            return;
        }
        let kit = self.kit_for_errand(game);
        let ticks = game.tick().saturating_sub(PLOTTED_TICKS).max(self.timeline.start())..=game.tick();
        self.inspection.survey = Some(Errand::start(kit, self.mailbox.clone(), move |kit, number| {
            // A game that fails on the way leaves the plot with only what is played from now on.
            Command::Surveyed(number, kit.survey(&path, ticks).unwrap_or_default())
        }));
    }

    pub(super) fn take_survey(&mut self, number: u64, values: Vec<(u64, Option<Blob>)>) {
        if self.inspection.survey.take_if(|survey| survey.number == number).is_some() {
            self.plot(values.into_iter());
        }
    }

    pub(super) fn plot(&self, values: impl Iterator<Item = (u64, Option<Blob>)>) {
        let numbers_of = |blob: Option<Blob>| Some(numbers_in(&blob?.value().ok()?));
        let points: Vec<_> =
            values.map(|(tick, blob)| (tick, numbers_of(blob).unwrap_or_default())).collect();
        let Some(&(latest, _)) = points.last() else { return };
        self.view.change(|view| {
            view.plot.extend(points);
            view.plot.retain(|tick, _| tick.abs_diff(latest) <= 2 * PLOTTED_TICKS);
        });
    }

    pub(super) fn find_last_change(&mut self) {
        let (Some(path), Some(game)) = (self.inspection.watched.clone(), &self.game) else { return };
        let kit = self.kit_for_errand(game);
        self.pause();
        // Asked again, it goes on to the change before.
        let present = self.present();
        let last =
            if self.inspection.last_found == Some(present) { present.saturating_sub(1) } else { present };
        self.view.change(|view| view.news = Some(Ok(format!("looking for the last change of `{path}`"))));
        self.inspection.search = Some(Errand::start(kit, self.mailbox.clone(), move |kit, number| {
            Command::FoundChange(number, kit.last_change(&path, last))
        }));
    }

    pub(super) fn go_to_change(&mut self, number: u64, tick: Result<u64, String>) {
        let search = self.inspection.search.take_if(|search| search.number == number);
        // The author may have played on meanwhile.
        let (Some(_), Some(path), false) = (search, self.inspection.watched.clone(), self.is_playing) else {
            return;
        };
        let news = match tick {
            Ok(tick) => {
                self.seek(tick);
                self.inspection.last_found = Some(tick);
                format!("`{path}` last changed at tick {tick}")
            }
            Err(why_not) => why_not,
        };
        self.tell(Ok(news));
    }
}

fn numbers_in(value: &Value) -> Vec<f64> {
    let mut numbers = Vec::new();
    match value {
        Value::List(items) => numbers.push(items.len() as f64),
        _ => value.walk(&mut |inner| numbers.extend(inner.number())),
    }
    numbers.truncate(MOST_LINES);
    numbers
}
