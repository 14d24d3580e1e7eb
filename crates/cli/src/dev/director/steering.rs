//! Moving through time: pausing, scrubbing, looping, taking over, and going back from a fault.

use lutin_live::message::Feedback;

use super::Director;
use crate::dev::game::Health;
use crate::print_line;

/// How much of the past a new loop has, in seconds.
const LOOP_SECONDS: u64 = 3;

impl Director {
    pub(super) fn toggle_pause(&mut self) {
        if self.is_playing {
            self.pause();
            print_line(&format!("paused at tick {}", self.present()));
        } else {
            self.play();
        }
    }

    pub(super) fn pause(&mut self) {
        self.is_playing = false;
        self.resumes_after_reload = false;
        self.fall_silent();
    }

    pub(super) fn play(&mut self) {
        self.is_playing = true;
        self.is_recovering = false;
        self.view.change(|view| view.fault = None);
        if self.game.as_ref().is_some_and(|game| game.health != Health::Placed) {
            self.head_for(self.present());
        }
    }

    /// Pauses at a tick. The tick after the last is played with the keys that the author holds.
    pub(super) fn seek(&mut self, tick: u64) {
        self.pause();
        self.is_recovering = false;
        if self.timeline.stretch.as_ref().is_some_and(|stretch| !stretch.contains(&tick)) {
            self.end_loop();
        }
        let can_go_on = self.game.as_ref().is_some_and(|game| !game.status.has_quit);
        if tick == self.timeline.end() + 1 && self.present() == self.timeline.end() && can_go_on {
            self.go_live();
            self.timeline.push(self.queue.take());
        }
        self.head_for(tick.clamp(self.timeline.start(), self.timeline.end()));
        self.resurvey();
    }

    pub(super) fn head_for(&mut self, tick: u64) {
        self.goal = Some(tick);
        self.is_live = false;
        self.fall_silent();
    }

    /// The author has pressed one of the game's buttons. That would only run into a fault again, if there is one.
    pub(super) fn reach(&mut self) {
        let has_quit = self.game.as_ref().is_none_or(|game| game.status.has_quit && self.goal.is_none());
        if !self.resumes_after_reload && !has_quit {
            self.take_over();
        }
    }

    /// Forgets what followed the present tick, and plays on with the author's own input.
    pub(super) fn take_over(&mut self) {
        if self.game.is_none() {
            return;
        }
        self.cut_timeline(self.present());
        self.go_live();
        self.play();
    }

    pub(super) fn cut_timeline(&mut self, tick: u64) {
        if tick < self.timeline.end() {
            self.tell(Ok(format!("took over at tick {tick}")));
        }
        self.timeline.cut_after(tick);
        self.loop_edits.clear();
        self.ghost = None;
        self.view.change(|view| view.plot.retain(|&known, _| known <= tick));
        // It has played ticks that are no more.
        if let Some(game) =
            self.game.as_mut().filter(|game| game.tick() > tick && game.health == Health::Placed)
        {
            game.health = Health::Lost;
        }
    }

    pub(super) fn toggle_loop(&mut self) {
        if self.timeline.stretch.is_some() {
            self.end_loop();
            self.seek(self.timeline.end());
            return self.tell(Ok(format!("paused at tick {}", self.timeline.end())));
        }
        self.loop_to_here();
    }

    pub(super) fn loop_from_here(&mut self) {
        let end = self.timeline.stretch.as_ref().map(|stretch| *stretch.end());
        let here = self.present();
        self.start_loop(here, end.filter(|&end| end > here).unwrap_or(self.timeline.end()));
    }

    pub(super) fn loop_to_here(&mut self) {
        let here = self.present();
        let chosen_start = self.timeline.loop_start().filter(|&start| start < here);
        self.start_loop(chosen_start.unwrap_or_else(|| self.usual_loop_start(here)), here);
    }

    /// A few seconds before the loop's end. A snapshot within a second of that is preferred, as it needs no playing.
    fn usual_loop_start(&self, end: u64) -> u64 {
        let ticks_a_second = self.game.as_ref().map_or(0, |game| u64::from(game.status.tick_rate));
        let a_while_ago = end.saturating_sub(LOOP_SECONDS * ticks_a_second).max(self.timeline.start());
        match self.timeline.snapshot_for(a_while_ago) {
            Some((snapshot_tick, _)) if a_while_ago - snapshot_tick < ticks_a_second => snapshot_tick,
            _ => a_while_ago,
        }
    }

    fn start_loop(&mut self, start: u64, end: u64) {
        if start >= end {
            return self.tell(Err("there is nothing after this tick to loop; go back in time first".into()));
        }
        if self.present() == start {
            self.keep_snapshot();
        }
        self.timeline.stretch = Some(start..=end);
        self.tell(Ok(format!("looping ticks {start} to {end}")));
        self.head_for(start);
        self.play();
    }

    fn end_loop(&mut self) {
        self.timeline.stretch = None;
        self.ghost = None;
        // It has gone its own way since the loop's start.
        if let Some(game) =
            self.game.as_mut().filter(|game| game.has_snapshots() && game.health == Health::Placed)
        {
            game.health = Health::Lost;
        }
        // The run goes on from its end, and must have what was tuned.
        for edit in std::mem::take(&mut self.loop_edits) {
            if let Err(cause) = self.set_at(self.timeline.end(), &edit) {
                self.tell(Err(cause));
            }
        }
    }

    /// Keeps the present tick as it is, so that coming back to it needs no playing.
    pub(super) fn keep_snapshot(&mut self) {
        // If the game fails at this, the last snapshot serves, and the next frame reports the fault.
        if let Some(game) = self.settled_game().filter(|game| game.has_snapshots())
            && let (tick, Ok(snapshot)) = (game.tick(), game.snapshot())
        {
            self.timeline.keep(tick, snapshot);
        }
    }

    /// Pauses at the last tick before a panic, an error or the end of the game's process.
    pub(super) fn recover(&mut self, cause: &str, last_good_tick: u64) {
        if std::mem::replace(&mut self.is_recovering, true) {
            // Going back has failed too, so the last picture stays until the author does something.
            self.goal = None;
            return;
        }
        let was_playing = self.is_playing;
        self.pause();
        self.resumes_after_reload = was_playing;
        let tick = last_good_tick.clamp(self.timeline.start(), self.timeline.end());
        self.head_for(tick);
        let fault = format!("paused at tick {tick}: {cause}");
        print_line(&fault.replace('\n', " "));
        self.view.change(|view| view.fault = Some(fault));
    }

    fn fall_silent(&mut self) {
        if std::mem::take(&mut self.is_heard) {
            self.send_feedback(Feedback { is_reset: true, ..Feedback::default() });
        }
    }
}
