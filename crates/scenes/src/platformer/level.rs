//! The rules of a level.

use lutin::prelude::*;
use lutin::{Crossing, Emitter, Intent, Platform, Route, Trigger};

use super::enemy::Enemy;
use super::kit::Kit;
use super::player::Player;
use super::view::{self, View};
use super::{Progress, STAGE};
use crate::hud;
use crate::trace::Actor;

/// So many coins give a life.
const COINS_PER_LIFE: u32 = 25;

#[derive(Clone)]
pub struct Level {
    pub progress: Progress,
    pub camera: Camera,
    /// Ticks since it began.
    pub age: u32,
    pub player: Player,
    /// Where the player comes back.
    respawn: Vec2,
    enemies: Vec<Enemy>,
    platforms: Vec<Platform>,
    props: Vec<Prop>,
    sparks: Emitter,
}

/// Something that stands still and is touched.
#[derive(Clone)]
struct Prop {
    kind: Kind,
    sprite: Sprite,
    at: Vec2,
    trigger: Trigger,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Coin,
    Checkpoint,
    Goal,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Playing,
    Won,
    Lost,
}

impl Level {
    pub fn new(kit: &Kit, progress: Progress) -> Self {
        let (map, start) = &kit.levels[progress.level];
        let (mut enemies, mut platforms, mut props) = (Vec::new(), Vec::new(), Vec::new());
        for object in map.objects() {
            let route = || Route::new(object.points(), object.properties.number("speed").unwrap_or(1.5));
            let mut prop = |kind, sprite: &Sprite| {
                props.push(Prop {
                    kind,
                    sprite: sprite.clone(),
                    at: object.position,
                    trigger: Trigger::new(sprite.bounds(object.position)),
                });
            };
            match object.class.as_str() {
                "coin" => prop(Kind::Coin, &kit.coin),
                "checkpoint" => prop(Kind::Checkpoint, &kit.checkpoint),
                "goal" => prop(Kind::Goal, &kit.goal),
                "beetle" => enemies.push(Enemy::beetle(kit, object.position)),
                "bat" => enemies.push(Enemy::bat(kit, route())),
                "platform" => platforms
                    .push(Platform::new(Body::new(kit.platform.bounds().as_rect())).one_way().along(route())),
                _ => {}
            }
        }
        let mut sparks = Emitter::new(&kit.spark, 1);
        (sparks.gravity, sparks.drag, sparks.tints) = (vec2(0.0, 0.06), 0.03, (hud::GOLD, hud::PAPER));
        let player = Player::new(kit, *start, map);
        Self {
            progress,
            camera: view::camera(map, &player.body),
            age: 0,
            player,
            respawn: *start,
            enemies,
            platforms,
            props,
            sparks,
        }
    }

    pub fn update(&mut self, kit: &Kit, intent: Intent, view: View, tick: &mut Tick) -> Outcome {
        let (map, _) = &kit.levels[self.progress.level];
        (self.age, self.progress.ticks) = (self.age + 1, self.progress.ticks + 1);
        self.platforms.iter_mut().for_each(|platform| platform.advance(tick));
        self.enemies.retain_mut(|enemy| enemy.update(map, tick));
        self.props.iter_mut().for_each(|prop| _ = prop.sprite.advance(tick));
        self.sparks.advance(tick);
        if self.player.dying.is_running() {
            return self.mourn(kit, map, tick);
        }

        let solids = Solids::new(map).with_platforms(&self.platforms);
        let step = self.player.run(intent, solids, tick);
        view.follow(&mut self.camera, &self.player.body, tick);
        if step.jumped {
            tick.play(&kit.sounds.jump);
        }
        if let Some(speed) = step.landed.filter(|&speed| speed > 5.0) {
            tick.play(&kit.sounds.land.with_volume(speed / 15.0));
        }
        let has_fallen = self.player.body.bounds().min.y > map.bounds().max().y;
        let is_hurt =
            has_fallen || step.contacts.is_crushed || solids.touches(self.player.hurt_box(), "hurts");
        if self.fight(kit, tick) || is_hurt {
            self.progress.lives -= 1;
            self.player.die();
            self.camera.shake(8.0, 24, tick);
            tick.play(&kit.sounds.hurt);
            return Outcome::Playing;
        }

        self.touch_props(kit, tick)
    }

    /// Stomps what the player lands on. Returns whether anything else got the player.
    fn fight(&mut self, kit: &Kit, tick: &mut Tick) -> bool {
        let (player, mut is_hurt) = (&mut self.player, false);
        for enemy in self.enemies.iter_mut().filter(|enemy| !enemy.squashed.is_running()) {
            if player.body.lands_on(&enemy.body, tick) {
                enemy.squash();
                player.bounce();
                self.sparks.emit(enemy.body.bounds().center(), 14);
                self.camera.shake(3.0, 8, tick);
                tick.play(&kit.sounds.stomp);
            } else {
                is_hurt |= !player.grace.is_running() && player.hurt_box().overlaps(enemy.body.bounds());
            }
        }
        is_hurt
    }

    fn touch_props(&mut self, kit: &Kit, tick: &mut Tick) -> Outcome {
        let mut outcome = Outcome::Playing;
        self.props.retain_mut(|prop| {
            if prop.trigger.check(&self.player.body, tick) != Crossing::Entered
                || prop.sprite.clip() == Some("on")
            {
                return true;
            }
            self.sparks.emit(prop.trigger.area.center(), 12);
            match prop.kind {
                Kind::Coin => {
                    self.progress.coins += 1;
                    self.progress.lives += u32::from(self.progress.coins.is_multiple_of(COINS_PER_LIFE));
                    tick.play(&kit.sounds.coin.with_pitch(1.0 + (self.progress.coins % 4) as f32 * 0.06));
                }
                Kind::Checkpoint => {
                    self.respawn = prop.at;
                    prop.sprite.play("on");
                    tick.play(&kit.sounds.checkpoint);
                }
                Kind::Goal => {
                    outcome = Outcome::Won;
                    tick.play(&kit.sounds.goal);
                }
            }
            prop.kind != Kind::Coin
        });
        outcome
    }

    fn mourn(&mut self, kit: &Kit, map: &Map, tick: &mut Tick) -> Outcome {
        if !self.player.tumble(tick) {
            return Outcome::Playing;
        }
        if self.progress.lives == 0 {
            return Outcome::Lost;
        }
        self.player = Player::new(kit, self.respawn, map);
        self.player.grace = Timer::after(90);
        self.camera.cut_to(&self.player.body);
        Outcome::Playing
    }

    pub fn draw(&self, kit: &Kit, view: View, canvas: &mut Canvas) {
        let ((map, _), mut world) = (&kit.levels[self.progress.level], canvas.through(&self.camera));
        world.set_time(u64::from(self.age) * 1000 / u64::from(STAGE.tick_rate));
        world.map(map);
        self.props.iter().for_each(|prop| world.sprite(&prop.sprite, prop.at));
        self.platforms.iter().for_each(|platform| world.image(&kit.platform, &platform.body));
        self.enemies.iter().for_each(|enemy| world.sprite(&enemy.sprite, enemy.body.feet()));
        world.sprite(&self.player.sprite, self.player.body.feet());
        world.particles(&self.sparks);
        if view.shows_boxes {
            world.solids(Solids::new(map).with_platforms(&self.platforms));
            for body in self.enemies.iter().map(|enemy| &enemy.body).chain([&self.player.body]) {
                world.outline(body, hud::PAPER);
            }
        }
        view.draw(&self.camera, canvas);
    }

    pub fn actors(&self) -> impl Iterator<Item = Actor<'_>> {
        let player = Actor::body("player", &self.player.sprite, &self.player.body);
        let enemies = self.enemies.iter().map(|enemy| Actor::body(enemy.name, &enemy.sprite, &enemy.body));
        let platforms =
            self.platforms.iter().map(|platform| Actor::new("platform", platform.body.bounds(), 0));
        [player].into_iter().chain(enemies).chain(platforms)
    }
}
