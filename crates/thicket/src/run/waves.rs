//! Brings foes in from beyond the edge of the picture.

use lutin::prelude::*;

use super::Arena;
use super::foe::Foe;
use crate::STAGE;
use crate::content::art::BLIGHT;
use crate::content::balance::Wave;
use crate::content::names::Kind;

/// How far out of sight foes appear, in pixels: at least, and at most.
const NEAREST: f32 = 20.0;
const FURTHEST: f32 = 90.0;
/// A foe that is left this far out of sight comes in again from another side.
const LEFT_BEHIND: f32 = 220.0;
/// Each tick looks at one foe in so many for that.
const STRAGGLER_ROUNDS: usize = 60;

impl Arena {
    pub fn bring_waves(&mut self, tick: &mut Tick) {
        let content = self.content.clone();
        let party = self.for_party(content.balance.each_extra_player.foes);
        if let Some(wave) = self.wave(&content.balance.waves) {
            let due = self.horde.due + wave.each_second * party / STAGE.tick_rate as f32;
            self.horde.due = due.fract();
            for _ in 0..(due as usize).min(content.balance.most_foes) {
                let kind = pick_kind(wave, &mut self.rng);
                self.bring_in(kind);
            }
        }
        for ambush in &content.balance.ambushes {
            if ambush.second.saturating_mul(STAGE.tick_rate) == self.tally.ticks {
                let count = (ambush.count as f32 * party) as usize;
                for _ in 0..count.min(content.balance.most_foes) {
                    self.bring_in(ambush.kind);
                }
                let is_elite = content.balance.foes[&ambush.kind].is_elite;
                self.sparks.announce(
                    if is_elite { "Something heavy is coming" } else { "They are all around" },
                    BLIGHT,
                );
                tick.play(&content.sounds.charge.with_pitch(0.6));
            }
        }
        self.bring_back_stragglers();
    }

    /// Adds a foe as tough as the hour demands, if there is room for it. An elite always has room.
    pub fn add_foe(&mut self, kind: Kind, center: Vec2) {
        let balance = &self.content.balance;
        let rules = &balance.foes[&kind];
        let is_full = self.horde.foes.len() >= balance.most_foes && !rules.is_elite;
        if is_full || !rules.flies && !self.forest.is_open(Rect::centered(center, Vec2::splat(rules.width))) {
            return;
        }
        let toughness = if kind == Kind::Stag {
            self.for_party(balance.each_extra_player.boss_health)
        } else {
            let of_wave = self.wave(&balance.waves).map_or(1.0, |wave| wave.toughness);
            of_wave * self.for_party(balance.each_extra_player.health)
        };
        self.horde.last_id += 1;
        self.horde.foes.push(Foe::new(
            self.horde.last_id,
            kind,
            center,
            toughness,
            &self.content,
            &mut self.rng,
        ));
    }

    fn wave<'a>(&self, waves: &'a [Wave]) -> Option<&'a Wave> {
        waves.iter().rfind(|wave| wave.second <= self.tally.ticks / STAGE.tick_rate)
    }

    fn bring_in(&mut self, kind: Kind) {
        if let Some(center) = self.find_way_in(self.content.balance.foes[&kind].width) {
            self.add_foe(kind, center);
        }
    }

    fn bring_back_stragglers(&mut self) {
        let near = self.view.camera.view().grown(Vec2::splat(LEFT_BEHIND));
        let first = self.tally.ticks as usize % STRAGGLER_ROUNDS;
        for index in (first..self.horde.foes.len()).step_by(STRAGGLER_ROUNDS) {
            let foe = &self.horde.foes[index];
            let size = foe.body.size;
            if foe.kind != Kind::Stag
                && !near.contains(foe.center())
                && let Some(center) = self.find_way_in(size.x)
            {
                self.horde.foes[index].body = Body::new(Rect::centered(center, size));
            }
        }
    }

    /// Open ground just out of sight, unless a few tries find none.
    fn find_way_in(&mut self, width: f32) -> Option<Vec2> {
        let view = self.view.camera.view();
        (0..12).find_map(|_| {
            let half = view.size / 2.0 + self.rng.range(NEAREST..FURTHEST);
            let direction = self.rng.direction();
            let to_edge = (half / direction.abs()).min_element();
            let center = view.center() + direction * to_edge;
            self.forest.is_open(Rect::centered(center, Vec2::splat(width))).then_some(center)
        })
    }
}

fn pick_kind(wave: &Wave, rng: &mut Rng) -> Kind {
    let all_odds: u32 = wave.mix.values().copied().map(u32::from).sum();
    let mut roll = rng.range(0..all_odds);
    for (&kind, &odds) in &wave.mix {
        match roll.checked_sub(odds.into()) {
            Some(rest) => roll = rest,
            None => return kind,
        }
    }
    unreachable!("the roll is less than the sum of the odds")
}
