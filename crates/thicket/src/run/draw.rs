//! Draws the forest and all that is in it.

use std::f32::consts::{FRAC_PI_2, TAU};

use lutin::prelude::*;

use super::Arena;
use super::foe::{Foe, Warning};
use super::hero::Hero;
use super::party::HELP_RADIUS;
use super::pickups::Prize;
use super::shots::{Flight, Shot};
use super::shrines::SHRINE_RADIUS;
use super::weapons::{LEAF_TURN, PAWS, leaf_offsets};
use crate::content::art::{BLOOD, DEW, GOLD, GREY, INK, LEAF, PAPER, SEAT_COLORS};
use crate::content::names::{Kind, Weapon};

/// A drop of at least so much dew looks bigger.
const BIG_DEW: u32 = 8;
/// How far a picture can reach from its thing's place, in pixels.
const LARGEST_PICTURE: f32 = 70.0;
/// Of `glow.png`, in pixels.
const GLOW_RADIUS: f32 = 16.0;

impl Arena {
    pub fn draw(&self, canvas: &mut Canvas) {
        let seen = self.view.camera.view().grown(Vec2::splat(LARGEST_PICTURE));
        let mut world = canvas.through(&self.view.camera);
        world.map(&self.forest.map);
        self.draw_ground_marks(&mut world);
        self.draw_pickups(seen, &mut world);
        world.y_sorted(|world| {
            self.draw_scenery(seen, world);
            for foe in self.horde.foes.iter().filter(|foe| seen.contains(foe.center())) {
                self.draw_foe(foe, world);
            }
        });
        self.sparks.draw_debris(&mut world);
        self.draw_what_shines(&mut world);
        self.view.shocks.draw(&mut world);
        self.sparks.draw_numbers(&mut world);

        // What the players must never lose sight of comes over the crowd, and is neither blurred nor bent.
        for warning in self.horde.foes.iter().filter_map(|foe| foe.warning) {
            draw_warning(warning, &mut world);
        }
        world.y_sorted(|world| self.heroes.iter().for_each(|hero| draw_hero(hero, world)));
        for hero in &self.heroes {
            self.draw_around(hero, &mut world);
        }
        for spore in &self.spores {
            let art = &self.content.art;
            let frames = if spore.owner == Kind::Stag { &art.seed } else { &art.spore };
            world.frame_with(frames.at(spore.age), spore.body.center(), Look::CENTERED.outlined(PAPER));
        }
    }

    /// Only these things bloom. The horde is bright too, and would melt into one blur.
    fn draw_what_shines(&self, world: &mut Canvas) {
        let bloom = shaders::bloom().with("threshold", 0.0).with("strength", 1.8).with("radius", 12.0);
        world.shaded(&bloom, |world| {
            self.sparks.draw_lights(world);
            self.shots.iter().for_each(|shot| self.draw_shot(shot, world));
        });
    }

    fn glow(&self, at: impl Into<Position>, radius: f32, color: Color, world: &mut Canvas) {
        let mut world = world.scope();
        world.set_blend(Blend::Add);
        world.frame_with(
            &self.content.art.glow,
            at,
            Look::CENTERED.scaled(radius / GLOW_RADIUS).tinted(color),
        );
    }

    fn draw_ground_marks(&self, world: &mut Canvas) {
        for shrine in self.shrines.iter().filter(|shrine| shrine.is_awake()) {
            let charge = shrine.charge as f32 / self.content.balance.prizes.shrine_ticks.max(1) as f32;
            self.glow(shrine.feet, SHRINE_RADIUS + 10.0, DEW.faded(0.2 + 0.4 * charge), world);
            draw_dial(shrine.feet.into(), SHRINE_RADIUS, charge, DEW, world);
        }
        for hero in &self.heroes {
            self.glow(hero.body.center(), 64.0, SEAT_COLORS[hero.seat].faded(0.16), world);
            world.frame_with(&self.content.art.shadow, hero.body.feet(), Look::CENTERED);
        }
    }

    fn draw_pickups(&self, seen: Rect, world: &mut Canvas) {
        let art = &self.content.art;
        for pickup in self.pickups.iter().filter(|pickup| seen.contains(pickup.position.get())) {
            let frames = match pickup.prize {
                Prize::Dew(dew) if dew < BIG_DEW => &art.dew,
                Prize::Dew(_) => &art.big_dew,
                Prize::Berry => &art.berry,
                Prize::Dandelion => &art.dandelion,
                Prize::Amber => &art.amber,
            };
            world.frame_with(frames.at(pickup.age / 2), pickup.position, Look::CENTERED);
        }
    }

    fn draw_scenery(&self, seen: Rect, world: &mut Canvas) {
        let art = &self.content.art;
        for tree in self.forest.trees.iter().filter(|tree| seen.contains(tree.foot)) {
            if let Some(frame) = art.trees.frames().get(tree.frame) {
                world.frame_with(frame, tree.foot, Look::STANDING);
            }
        }
        for shrine in &self.shrines {
            let tint = if shrine.is_awake() { Color::WHITE } else { Color::hex(0x707880) };
            world.frame_with(&art.shrine, shrine.feet + vec2(0.0, 6.0), Look::STANDING.tinted(tint));
        }
    }

    fn draw_foe(&self, foe: &Foe, world: &mut Canvas) {
        let Some(frame) = self.content.art.foes[&foe.kind].sheet.frames().get(foe.animator.frame()) else {
            return;
        };
        let mut look = Look::STANDING.mirrored(foe.faces_left);
        if foe.flash.is_running() && foe.kind == Kind::Stag {
            look = look.flashed(Color::WHITE.faded(0.35));
        } else if foe.flash.is_running() {
            let squash = 0.06 * foe.flash.left() as f32;
            look = look.flashed(Color::WHITE).stretched(vec2(1.0 + squash, 1.0 - squash));
        }
        if foe.kind == Kind::Stag && self.story.is_stag_enraged {
            look = look.outlined(BLOOD);
        }
        world.frame_with(frame, foe.body.feet(), look);
    }

    fn draw_shot(&self, shot: &Shot, world: &mut Canvas) {
        let art = &self.content.art;
        match shot.flight {
            Flight::Dart => {
                world.frame_with(
                    art.thorn.at(shot.age),
                    shot.position,
                    Look::CENTERED.turned(shot.velocity.to_angle()),
                );
            }
            Flight::Homing => {
                self.glow(shot.position, 10.0, GOLD.faded(0.5), world);
                world.frame_with(
                    art.firefly.at(shot.age),
                    shot.position,
                    Look::CENTERED.mirrored(shot.velocity.x < 0.0),
                );
            }
            Flight::Lob => {
                const TOP_OF_ARC: f32 = 30.0;
                let progress = (shot.age as f32 - world.lag()) / shot.flight.life_ticks() as f32;
                let height = 4.0 * TOP_OF_ARC * progress * (1.0 - progress);
                world.frame_with(&art.shadow, shot.position, Look::CENTERED.scaled(0.5));
                world.frame_with(
                    art.acorn.at(shot.age),
                    shot.position.offset(vec2(0.0, -height)),
                    Look::CENTERED,
                );
            }
        }
    }

    /// A hero's leaves, reticle and health, or the ring in which a friend can help them up.
    fn draw_around(&self, hero: &Hero, world: &mut Canvas) {
        let (art, balance) = (&self.content.art, &self.content.balance);
        let color = SEAT_COLORS[hero.seat];
        if self.story.is_playing() {
            return;
        }
        if !hero.is_up() {
            let progress = hero.help as f32 / balance.hero.revive_ticks.max(1) as f32;
            return draw_dial(hero.body.center(), HELP_RADIUS, progress, color, world);
        }
        let paws = hero.body.center().offset(PAWS);
        if let Some(arm) = hero.build.weapons.get(&Weapon::Leaves) {
            let angle = hero.leaf_angle - LEAF_TURN * world.lag();
            for offset in leaf_offsets(balance.weapon(Weapon::Leaves, arm.level), angle) {
                let look = Look::CENTERED.turned(offset.to_angle() + FRAC_PI_2);
                world.frame_with(art.leaf.at(self.tally.ticks), paws.offset(offset), look);
            }
        }
        if hero.is_aiming {
            world.frame_with(&art.reticle, paws.offset(hero.aim * 34.0), Look::CENTERED.tinted(color));
        }

        let left = hero.body.feet().offset(vec2(-9.0, 4.0));
        let mut bar = |row: f32, part: f32, thickness: f32, color: Color| {
            world.line(left.offset(vec2(0.0, row)), left.offset(vec2(18.0 * part, row)), thickness, color);
        };
        let health = hero.health / hero.most_health(balance);
        if health < 1.0 {
            bar(0.0, 1.0, 2.0, INK);
            bar(0.0, health, 2.0, if hero.is_in_danger(balance) { BLOOD } else { LEAF });
        }
        if hero.dash_rest.is_running() {
            bar(
                2.5,
                1.0 - hero.dash_rest.left() as f32 / balance.hero.dash_rest_ticks.max(1) as f32,
                1.0,
                GREY,
            );
        }
    }
}

fn draw_hero(hero: &Hero, world: &mut Canvas) {
    let Some(frame) = hero.sprite.frame() else { return };
    let mut look = hero.sprite.look();
    if hero.dash.is_running() {
        for behind in [2.5, 5.0] {
            let ghost = look.flashed(SEAT_COLORS[hero.seat]).tinted(Color::WHITE.faded(1.0 / behind));
            world.frame_with(frame, hero.body.feet().offset(-hero.body.velocity * behind), ghost);
        }
        look = look.stretched(vec2(1.15, 0.87));
    }
    if hero.sting.is_running() {
        look = look.flashed(BLOOD.faded(0.8));
    } else if hero.grace.left() % 8 >= 4 {
        look = look.tinted(Color::WHITE.faded(0.5));
    }
    world.frame_with(frame, hero.body.feet(), look);
}

fn draw_warning(Warning { zone, progress }: Warning, world: &mut Canvas) {
    if zone.from == zone.to {
        world.circle(zone.from, progress * zone.width / 2.0, BLOOD.faded(0.45));
        world.circle(zone.from, zone.width / 2.0, Paint::outline(PAPER, 1.0));
        return;
    }
    world.line(zone.from, zone.from.lerp(zone.to, progress), zone.width, BLOOD.faded(0.45));
    // Pale edges stand out from the horde, which is as red as the lane.
    let side = (zone.to - zone.from).normalize_or_zero().perp() * zone.width / 2.0;
    for edge in [side, -side] {
        world.line(zone.from + edge, zone.to + edge, 1.0, PAPER.faded(0.7));
    }
}

/// A ring that fills clockwise from the top.
fn draw_dial(center: Position, radius: f32, progress: f32, color: Color, world: &mut Canvas) {
    world.circle(center, radius, Paint::outline(color.faded(0.4), 1.0));
    if progress > 0.0 {
        world.arc(center, radius, -FRAC_PI_2..TAU * progress - FRAC_PI_2, Paint::outline(color, 3.0));
    }
}
