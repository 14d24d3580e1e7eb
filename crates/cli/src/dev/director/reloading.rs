//! Handing the moment from one build to the next. The old one plays on until the new one has drawn its first picture.

use std::time::Instant;

use super::Director;
use crate::dev::command::{Command, Reload};
use crate::dev::devices::Devices;
use crate::dev::errand::Errand;
use crate::dev::game::{Game, Health};
use crate::dev::timeline::Timeline;
use crate::{print_line, print_problem};

pub struct Candidate {
    errand: Errand,
    reload: Reload,
    /// That of the timeline which it is playing.
    revision: u64,
    /// For a restart, the timeline that replaces the present one once the game has started.
    fresh: Option<Timeline>,
}

impl Director {
    /// Starts a build's process, which loads its files while the old one plays on.
    pub(super) fn prepare(&mut self, mut reload: Reload) {
        let earlier = self.candidate.take();
        reload.has_new_sounds |= earlier.as_ref().is_some_and(|earlier| earlier.reload.has_new_sounds);
        self.start_candidate(reload, earlier.and_then(|earlier| earlier.fresh));
    }

    fn start_candidate(&mut self, reload: Reload, fresh: Option<Timeline>) {
        self.newest = Some(reload.program.clone());
        self.view.change(|view| view.building = Some("Starting".into()));
        let mut kit = self.kit(reload.program.clone());
        let mut tick = self.tick_for_new_build();
        if let Some(fresh) = &fresh {
            (kit.timeline, tick) = (fresh.clone(), 0);
        }
        let errand = Errand::start(kit, self.mailbox.clone(), move |kit, number| {
            Command::Prepared(number, kit.prepare(tick).into())
        });
        self.candidate = Some(Candidate { errand, reload, revision: self.timeline.revision(), fresh });
    }

    pub(super) fn hand_over(&mut self, number: u64, game: Result<Game, String>) {
        let Some(Candidate { errand, reload, mut revision, fresh }) =
            self.candidate.take_if(|known| known.errand.number == number)
        else {
            return;
        };
        if let Some(fresh) = fresh.filter(|_| game.is_ok()) {
            revision = fresh.revision();
            self.forget_run(fresh);
        }
        let taken_up = game.and_then(|mut game| {
            game.process.gives_up = self.gives_up();
            if revision != self.timeline.revision() && game.health == Health::Placed {
                // It has played ticks that are no more, and has no clone from before them.
                game = Game::start(
                    reload.program.clone(),
                    &self.launch,
                    self.timeline.header.clone(),
                    self.gives_up(),
                )?;
            }
            self.take_up_moment(game)
        });
        drop(errand);
        self.view
            .change(|view| (view.building, view.reload_error) = (None, taken_up.as_ref().err().cloned()));
        match taken_up {
            Ok(game) => self.go_on_with(game, &reload),
            Err(cause) => {
                print_problem("error", cause);
                print_line(if self.game.is_some() { "not reloaded" } else { "not running" });
            }
        }
    }

    /// Starts the newest build from tick 0: with the same seed, or with the real saves as they are now.
    pub(super) fn restart(&mut self) {
        let Some(program) = self.newest.clone() else { return };
        let header = self.timeline.header.clone().filter(|_| !self.launch.has_real_saves);
        let reload = Reload { program, since: Instant::now(), has_new_sounds: false };
        self.start_candidate(reload, Some(Timeline::of_input(header, 0..=0, Vec::new())));
    }

    fn forget_run(&mut self, fresh: Timeline) {
        self.pause();
        (self.game, self.goal, self.timeline) = (None, None, fresh);
        self.cut_timeline(0);
        self.is_live = false;
        self.play();
    }

    fn tick_for_new_build(&self) -> u64 {
        self.timeline.loop_start().unwrap_or(self.present())
    }

    /// Brings a new build to the present tick, and has it draw that.
    fn take_up_moment(&mut self, mut game: Game) -> Result<Game, String> {
        if self.timeline.header.is_none() {
            self.follow_command_line(&mut game);
            game.set_out_for(&self.timeline, 0)?;
            return Ok(game);
        }
        if self.timeline.stretch.is_none() {
            self.keep_snapshot();
        }
        let tick = self.tick_for_new_build();
        while !game.approach(&self.timeline, tick)? {}
        self.show(&mut game)?;
        Ok(game)
    }

    /// The first build brings the seed, and the replay that the game's arguments name.
    fn follow_command_line(&mut self, game: &mut Game) {
        let events = std::mem::take(&mut game.beginning.events);
        self.timeline = Timeline::of_input(game.status.header.take(), 0..=game.beginning.last_tick, events);
        self.goal = Some(game.beginning.from.unwrap_or(0));
        self.is_playing &= game.beginning.from.is_none();
    }

    fn go_on_with(&mut self, mut game: Game, reload: &Reload) {
        if game.beginning.has_devices && self.devices.as_ref().is_none_or(Devices::has_ended) {
            let started = Devices::start(reload.program.clone(), &self.launch, self.mailbox.clone());
            self.devices = started.inspect_err(|cause| print_problem("warning", cause)).ok();
            self.is_heard = false;
        }
        self.is_heard &= !reload.has_new_sounds && self.timeline.stretch.is_none();
        let mut notes = std::mem::take(&mut game.notes);
        let tick = game.tick();
        let old = self.game.take();
        if let Some(old) = &old {
            notes.extend(parting(old, &game));
            game.status.cursor = game.status.cursor.or(old.status.cursor);
            game.status.cursor_mode = game.status.cursor_mode.or(old.status.cursor_mode);
            self.goal = None;
            self.view.change(|view| view.reloads.push(tick));
            self.tell(Ok(format!(
                "reloaded at tick {tick} in {:.1} s",
                reload.since.elapsed().as_secs_f32()
            )));
        } else {
            print_line("running");
        }
        notes.iter().for_each(|note| print_line(&format!("note: {note}")));
        self.view.change(|view| (view.notes, view.warnings, view.fault) = (notes, Vec::new(), None));

        if !game.has_snapshots() {
            self.watch(None);
        }
        self.game = Some(game);
        self.ghost = old.filter(|old| self.timeline.stretch.is_some() && old.health != Health::Dead);
        self.is_recovering = false;
        self.inspection.next_look = None;
        if std::mem::take(&mut self.resumes_after_reload) {
            self.play();
        }
    }
}

/// Says where a game that was played again has parted from the run that the author saw.
fn parting(old: &Game, new: &Game) -> Option<String> {
    let same = old.marks.iter().zip(&new.marks).position(|(old, new)| old != new)?;
    Some(format!(
        "the run was played again, and parted from the old one at tick {}; `App::live_editing` would keep the moment",
        same + 1
    ))
}
