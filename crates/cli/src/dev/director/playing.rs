//! One frame: the ticks that are due, and their picture.

use std::sync::Arc;
use std::time::{Duration, Instant};

use lutin::Input;
use lutin::input::Event;
use lutin::internal::{Meter, system_clock};
use lutin_live::message::{Feedback, Steps, Viewing, Wants};

use super::{Director, FRAME};
use crate::dev::game::{Game, Health, Picture};
use crate::dev::view::Mode;

/// The most of a frame that goes to a long way through time, before the author is heard again.
const LONGEST_TRAVEL: Duration = Duration::from_millis(50);

/// After a snapshot that takes longer than this, play goes on for so many times the excess before the next.
const QUICK_SNAPSHOT: Duration = Duration::from_millis(20);
const IDLENESS: u32 = 50;

pub struct Meters {
    update: Meter,
    draw: Meter,
    paint: Meter,
}

impl Meters {
    pub fn new() -> Self {
        let meter = || Meter::new(system_clock());
        Self { update: meter(), draw: meter(), paint: meter() }
    }
}

impl Director {
    pub(super) fn hear(&mut self, event: Event) {
        let is_typing = self.game.as_ref().is_some_and(|game| game.status.is_typing);
        if let Some(event) = self.queue.as_heard(event, is_typing) {
            self.queue.push(event);
        }
        if !self.is_playing || !self.is_live {
            // No tick takes them now. What is held is remembered all the same.
            self.is_live = false;
            self.queue.take();
        }
    }

    pub(super) fn frame(&mut self, elapsed: Duration) {
        let is_moving = self.game.is_some() && (self.is_playing || self.goal.is_some());
        if !is_moving && !self.needs_picture {
            return;
        }
        self.needs_picture = false;
        let Some(mut game) = self.game.take() else { return self.publish() };
        let mut fault = self.advance(&mut game, elapsed).err().map(|cause| (cause, game.tick()));
        if fault.is_none() && self.goal.is_none() && game.health == Health::Placed {
            // The tick whose picture cannot be drawn is the one at fault.
            let shown = self.show(&mut game).and_then(|()| self.inspect(&mut game));
            fault = shown.err().map(|cause| (cause, game.tick().saturating_sub(1)));
            self.is_recovering &= fault.is_some();
        }
        self.game = Some(game);
        if let Some((cause, last_good_tick)) = fault {
            self.recover(&cause, last_good_tick);
        }
        self.publish();
    }

    fn advance(&mut self, game: &mut Game, elapsed: Duration) -> Result<(), String> {
        if let Some(goal) = self.goal {
            return self.travel(game, goal);
        }
        if !self.is_playing || game.health != Health::Placed {
            return Ok(());
        }
        if !self.is_heard {
            self.send_feedback(game.resound()?);
            self.is_heard = true;
        }
        self.ticker.owe(elapsed.mul_f32(self.speed), FRAME, game.status.tick_rate);
        let due = (0..).take_while(|_| self.ticker.take_tick(game.status.tick_rate)).count() as u64;
        let last_recorded =
            self.timeline.stretch.as_ref().map_or(self.timeline.end(), |stretch| *stretch.end());
        if game.tick() < last_recorded && !game.status.has_quit {
            self.play_recorded(game, last_recorded.min(game.tick() + due))?;
        } else if let Some(start) = self.timeline.loop_start() {
            self.head_for(start);
            self.travel(game, start)?;
        } else if game.status.has_quit {
            self.pause();
            let news = format!("the game quit at tick {}; go back in time, or restart", game.tick());
            self.tell(Ok(news));
        } else if due > 0 {
            self.play_live(game, due)?;
        }
        Ok(())
    }

    fn travel(&mut self, game: &mut Game, goal: u64) -> Result<(), String> {
        let start = Instant::now();
        if game.health == Health::Dead {
            let program = game.process.program.clone();
            *game = Game::start(program, &self.launch, self.timeline.header.clone(), self.gives_up())?;
        }
        game.set_out_for(&self.timeline, goal)?;
        self.keep_snapshot_if_due(game)?;
        while !game.has_reached(goal) && start.elapsed() < LONGEST_TRAVEL {
            game.approach(&self.timeline, goal)?;
            self.keep_snapshot_if_due(game)?;
        }
        if game.has_reached(goal) {
            self.goal = None;
        }
        Ok(())
    }

    fn play_recorded(&mut self, game: &mut Game, goal: u64) -> Result<(), String> {
        self.is_live = false;
        while !game.has_reached(goal) {
            let before = game.tick();
            let steps = game.play_towards(&self.timeline, goal, self.wants(false))?;
            self.follow_steps(before, steps);
            self.keep_snapshot_if_due(game)?;
        }
        Ok(())
    }

    fn play_live(&mut self, game: &mut Game, count: u64) -> Result<(), String> {
        if !self.is_live {
            self.go_live();
        }
        if !game.status.is_typing {
            self.queue.drop_typing();
        }
        if let Some(save_fault) = game.status.save_fault {
            self.queue.push(save_fault);
        }
        // The input is kept first, so that a tick which panics can be run again when it is mended.
        let ticks: Vec<Vec<Event>> = (0..count).map(|_| self.queue.take().to_vec()).collect();
        ticks.iter().for_each(|events| self.timeline.push(events));
        let before = game.tick();
        let steps = game.step(ticks, self.wants(true))?;
        self.follow_steps(before, steps);
        self.keep_snapshot_if_due(game)
    }

    /// Takes the keys from how the timeline left them to how the author has them.
    pub(super) fn go_live(&mut self) {
        let earlier = self.timeline.events_until(self.timeline.end()).iter().map(|&(_, event)| event);
        let mut input = Input::default();
        input.advance(&earlier.clone().collect::<Vec<_>>());
        // A finger that was lifted is reported for one more tick.
        input.advance(&[]);
        self.queue.take_over(earlier, &input);
        self.is_live = true;
    }

    fn wants(&self, is_live: bool) -> Wants {
        Wants {
            sound: self.devices.is_some(),
            is_live,
            marks: false,
            watched: self.inspection.watched.clone(),
        }
    }

    fn follow_steps(&mut self, tick_before: u64, steps: Steps) {
        steps.costs.into_iter().for_each(|cost| self.meters.update.note(cost));
        self.plot((tick_before + 1..).zip(steps.watched));
        self.send_feedback(steps.feedback);
    }

    pub(super) fn send_feedback(&self, feedback: Feedback) {
        if let Some(devices) = &self.devices {
            devices.send(feedback);
        }
    }

    fn keep_snapshot_if_due(&mut self, game: &mut Game) -> Result<(), String> {
        let start = Instant::now();
        let has_time = self.goal.is_some() || start >= self.next_snapshot;
        if game.has_snapshots() && has_time && self.timeline.wants_snapshot(game.tick()) {
            self.timeline.keep(game.tick(), game.snapshot()?);
            self.next_snapshot = start + start.elapsed().saturating_sub(QUICK_SNAPSHOT) * IDLENESS;
        }
        if game.status.header.is_some() {
            self.timeline.header = game.status.header.take();
        }
        Ok(())
    }

    /// Draws the present tick, and the ghost's.
    pub(super) fn show(&mut self, game: &mut Game) -> Result<(), String> {
        let wishes = *self.view.wishes();
        let viewing = Viewing {
            progress: if self.is_playing { self.ticker.progress() } else { 1.0 },
            shows_collision: wishes.shows_collision,
            display: wishes.display.max(game.status.canvas),
            frame_rate: self.clock.frame_rate,
        };
        let (drawn, picture) = game.draw(viewing)?;
        self.meters.draw.note(drawn.draw);
        self.meters.paint.note(drawn.paint);
        let ghost = self.ghost_picture(game.tick(), viewing);
        self.view
            .change(|view| (view.pictures, view.quads) = (Some(Arc::new((picture, ghost))), drawn.quads));
        Ok(())
    }

    fn ghost_picture(&mut self, tick: u64, viewing: Viewing) -> Option<Picture> {
        let ghost = self.ghost.as_mut()?;
        let start = Instant::now();
        let mut follow = || {
            while !ghost.approach(&self.timeline, tick)? {
                if start.elapsed() > LONGEST_TRAVEL {
                    return Ok(None);
                }
            }
            ghost.draw(Viewing { shows_collision: false, ..viewing }).map(|(_, picture)| Some(picture))
        };
        // A ghost that fails is most likely the fault that has just been mended.
        let picture = follow().inspect_err(|_| self.ghost = None).ok()?;
        self.needs_picture |= picture.is_none();
        picture
    }

    fn publish(&self) {
        let (mode, tick) = (self.mode(), self.present());
        self.view.change(|view| {
            (view.mode, view.tick, view.silence) = (mode, tick, None);
            (view.first_tick, view.last_tick) = (self.timeline.start(), self.timeline.end());
            view.stretch.clone_from(&self.timeline.stretch);
            view.reloads.retain(|&tick| (view.first_tick..=view.last_tick).contains(&tick));
            view.timeline_bytes = self.timeline.bytes();
            view.costs = [&self.meters.update, &self.meters.draw, &self.meters.paint].map(Meter::cost);
            let Some(Game { status, beginning, .. }) = &self.game else { return };
            view.has_state = beginning.has_snapshots;
            view.title.clone_from(&beginning.title);
            (view.canvas, view.tick_rate, view.has_whole_scale) =
                (status.canvas, status.tick_rate, beginning.has_whole_scale);
            view.cursor = status.cursor.filter(|_| mode == Mode::Live).unwrap_or_default();
            view.cursor_mode = status.cursor_mode.filter(|_| mode == Mode::Live).unwrap_or_default();
            for warning in status.warnings.iter().flatten() {
                if !view.warnings.contains(warning) {
                    lutin::backend::print_warning(warning);
                    view.warnings.push(warning.clone());
                }
            }
        });
    }
}
