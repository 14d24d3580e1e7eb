//! What an attack pattern can do. The patterns themselves are scripts in `balance.json`.

use std::f32::consts::TAU;

use lutin::prelude::*;
use lutin::script::Cue;
use serde::{Deserialize, Serialize};

use super::Arena;
use super::foe::Warning;
use crate::content::art::BLIGHT;
use crate::content::names::Kind;

/// Between the spores of one spit, in radians.
const FAN_ANGLE: f32 = 0.24;

/// Lengths are in pixels, speeds in pixels a tick, and angles in radians.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Move {
    /// Follows the nearest hero, and never ends by itself.
    Chase,
    /// Follows until a hero is this near.
    CloseIn(f32),
    Play(String),
    /// Turns to the nearest hero, for the next attack.
    Aim,
    WarnLine {
        ticks: u32,
        length: f32,
    },
    WarnCircle {
        ticks: u32,
        radius: f32,
    },
    Charge {
        ticks: u32,
        speed: f32,
    },
    Spit {
        count: u8,
        speed: f32,
    },
    /// Each round of a `repeat` turns by `twist`, which makes a spiral.
    Ring {
        count: u8,
        speed: f32,
        twist: f32,
    },
    /// Strikes the ground, out to this radius.
    Slam(f32),
    Roar,
    Summon {
        kind: Kind,
        count: u16,
    },
    /// A question with so many answers, of which one is picked by chance.
    Roll(usize),
    /// A question, whose answer is 1 once half of its health is gone.
    IsWounded,
}

impl Arena {
    /// Does one tick of a move for the foe at a place in the list.
    pub fn perform(&mut self, index: usize, action: &Move, cue: &Cue, tick: &mut Tick) -> Task {
        if cue.is_stopping() {
            self.horde.foes[index].warning = None;
            return Task::Done;
        }
        let content = self.content.clone();
        let foe = &mut self.horde.foes[index];
        let (center, aim, kind) = (foe.center(), foe.aim, foe.kind);
        match *action {
            Move::Chase => {
                self.chase(index);
                return Task::Busy;
            }
            Move::CloseIn(range) => {
                self.chase(index);
                let hero = self.nearest_hero(center);
                return Task::until(hero.is_some_and(|hero| hero.center().distance(center) < range));
            }
            Move::WarnLine { ticks, length } => {
                let lane = Segment::new(center, center + aim * length).with_width(foe.body.size.x);
                return self.warn(index, lane, ticks, cue);
            }
            Move::WarnCircle { ticks, radius } => {
                return self.warn(index, Segment::new(center, center).with_width(2.0 * radius), ticks, cue);
            }
            Move::Charge { ticks, speed } => {
                if cue.is_first() {
                    tick.play_at(&content.sounds.charge, center);
                }
                foe.body.velocity = aim * speed;
                self.sparks.dust(foe.body.bounds().feet(), 1);
                return Task::until(cue.ticks() >= ticks);
            }
            Move::Roll(answers) => return Task::Chose(self.rng.range(0..answers.max(1))),
            Move::IsWounded => return Task::Chose((foe.health < foe.most_health / 2.0).into()),

            Move::Play(ref clip) => foe.play(clip, &content, tick),
            Move::Aim => {
                let aim = self.way_to_hero(center).normalize_or(aim);
                self.horde.foes[index].aim = aim;
                self.horde.foes[index].face(aim);
            }
            Move::Spit { count, speed } => {
                for number in 0..count {
                    let turn = FAN_ANGLE * (f32::from(number) - f32::from(count - 1) / 2.0);
                    self.add_spore(kind, center, aim.rotate(Vec2::from_angle(turn)) * speed, tick);
                }
            }
            Move::Ring { count, speed, twist } => {
                for number in 0..count {
                    let angle = TAU * f32::from(number) / f32::from(count) + twist * cue.round() as f32;
                    self.add_spore(kind, center, Vec2::from_angle(angle) * speed, tick);
                }
            }
            Move::Slam(radius) => {
                self.slam(Circle::new(center, radius), content.balance.foes[&kind].damage, tick)
            }
            Move::Roar => self.roar(tick),
            Move::Summon { kind, count } => {
                for _ in 0..count {
                    let point = center + self.rng.direction() * self.rng.range(24.0..60.0);
                    self.add_foe(kind, point);
                }
            }
        }
        Task::Done
    }

    pub fn roar(&mut self, tick: &mut Tick) {
        tick.play(&self.content.sounds.roar);
        self.view.shake(6.0, 50, tick);
        if let Some(stag) = self.horde.stag() {
            self.view.shock(stag.target().center(), 240.0, BLIGHT);
        }
        for hero in &self.heroes {
            hero.rumble(0.6, 0.2, 700, tick);
        }
    }

    fn warn(&mut self, index: usize, zone: Segment, ticks: u32, cue: &Cue) -> Task {
        let foe = &mut self.horde.foes[index];
        cue.over(ticks, |progress| foe.warning = (progress < 1.0).then_some(Warning { zone, progress }))
    }

    fn slam(&mut self, zone: Circle, damage: f32, tick: &mut Tick) {
        tick.play_at(&self.content.sounds.slam, zone.center);
        self.view.shake(8.0, 20, tick);
        self.view.shock(zone.center, 1.8 * zone.radius, BLIGHT);
        self.sparks.blast(zone.center, zone.radius, BLIGHT);
        // It hurts together with the bites, once all foes have moved.
        self.horde.slams.push((zone, damage));
    }
}
