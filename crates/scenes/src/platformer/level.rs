//! The rules of a level.

use lutin::map::Object;
use lutin::prelude::*;
use lutin::{Checksum, Step};

use super::enemy::Enemy;
use super::kit::Kit;
use super::player::Player;
use super::prop::{Prop, PropKind};
use super::view::{self, View};
use super::{Progress, STAGE, TOP_FALL_SPEED};
use crate::hud;
use crate::trace::Actor;

/// So many coins give a life.
const COINS_PER_LIFE: u32 = 25;
/// Coins chime up a scale of this many notes, each higher than the last by this part of the first's pitch.
const COIN_NOTES: u32 = 4;
const COIN_PITCH_STEP: f32 = 0.06;
/// Pixels a tick along a route that has no `speed` property.
const USUAL_ROUTE_SPEED: f32 = 1.5;
/// Pixels a tick up to which a landing makes no sound.
const SILENT_LANDING_SPEED: f32 = 5.0;
/// Ticks for which enemies cannot hurt a player who has come back.
const GRACE_TICKS: u32 = 90;
const SPARKS_PER_STOMP: usize = 14;
const SPARKS_PER_PROP: usize = 12;

struct Shake {
    pixels: f32,
    ticks: u32,
}

const STOMP_SHAKE: Shake = Shake { pixels: 3.0, ticks: 8 };
const HURT_SHAKE: Shake = Shake { pixels: 8.0, ticks: 24 };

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

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Playing,
    Won,
    Lost,
}

impl Level {
    pub fn new(kit: &Kit, progress: Progress) -> Self {
        let plan = &kit.levels[progress.level];
        let player = Player::new(kit, plan.start, &plan.map);
        let mut level = Self {
            progress,
            camera: view::camera(&plan.map, &player.body),
            age: 0,
            player,
            respawn: plan.start,
            enemies: Vec::new(),
            platforms: Vec::new(),
            props: Vec::new(),
            sparks: sparks(kit),
        };
        for object in plan.map.objects() {
            level.spawn(kit, &object);
        }
        level
    }

    /// Adds what an object of the map stands for.
    fn spawn(&mut self, kit: &Kit, object: &Object) {
        match object.class.as_str() {
            "coin" => self.props.push(Prop::new(kit, PropKind::Coin, object.position)),
            "checkpoint" => self.props.push(Prop::new(kit, PropKind::Checkpoint, object.position)),
            "goal" => self.props.push(Prop::new(kit, PropKind::Goal, object.position)),
            "beetle" => self.enemies.push(Enemy::beetle(kit, object.position)),
            "bat" => self.enemies.push(Enemy::bat(kit, route_along(object))),
            "platform" => {
                let body = Body::new(kit.platform.bounds().as_rect());
                self.platforms.push(Platform::new(body).one_way().along(route_along(object)));
            }
            _ => {}
        }
    }

    pub fn update(&mut self, kit: &Kit, intent: Intent, view: View, tick: &mut Tick) -> Outcome {
        let map = &kit.levels[self.progress.level].map;
        self.age += 1;
        self.progress.ticks += 1;
        self.advance_all_but_player(map, tick);
        if self.player.dying.is_running() {
            return self.update_dying(kit, map, tick);
        }

        let solids = Solids::new(map).with_platforms(&self.platforms);
        let step = self.player.run(intent, solids, tick);
        view.follow(&mut self.camera, &self.player.body, tick);
        play_step_sounds(kit, &step, tick);

        let has_fallen_out = self.player.body.bounds().min.y > map.bounds().max().y;
        let touches_hazard = solids.touches(self.player.hurt_box(), "hurts");
        let is_caught = self.fight(kit, tick);
        if has_fallen_out || touches_hazard || is_caught || step.contacts.is_crushed {
            self.lose_life(kit, tick);
            return Outcome::Playing;
        }
        self.touch_props(kit, tick)
    }

    fn advance_all_but_player(&mut self, map: &Map, tick: &mut Tick) {
        for platform in &mut self.platforms {
            platform.advance(tick);
        }
        for enemy in &mut self.enemies {
            enemy.update(map, tick);
        }
        self.enemies.retain(|enemy| !enemy.is_gone);
        for prop in &mut self.props {
            prop.sprite.advance(tick);
        }
        self.sparks.advance(tick);
    }

    /// Stomps what the player lands on. Returns whether anything else got the player.
    fn fight(&mut self, kit: &Kit, tick: &mut Tick) -> bool {
        let mut is_caught = false;
        for enemy in &mut self.enemies {
            if enemy.squashed.is_running() {
                continue;
            }
            if self.player.body.lands_on(&enemy.body, tick) {
                enemy.squash();
                self.player.bounce();
                self.sparks.emit(enemy.body.bounds().center(), SPARKS_PER_STOMP);
                self.camera.shake(STOMP_SHAKE.pixels, STOMP_SHAKE.ticks, tick);
                tick.play(&kit.sounds.stomp);
            } else if !self.player.grace.is_running() && self.player.hurt_box().overlaps(enemy.body.bounds())
            {
                is_caught = true;
            }
        }
        is_caught
    }

    fn lose_life(&mut self, kit: &Kit, tick: &mut Tick) {
        self.progress.lives -= 1;
        self.player.die();
        self.camera.shake(HURT_SHAKE.pixels, HURT_SHAKE.ticks, tick);
        tick.play(&kit.sounds.hurt);
    }

    fn touch_props(&mut self, kit: &Kit, tick: &mut Tick) -> Outcome {
        let mut outcome = Outcome::Playing;
        self.props.retain_mut(|prop| {
            let is_touched = prop.check_touch(&self.player.body, tick);
            if !is_touched {
                return true;
            }
            self.sparks.emit(prop.center(), SPARKS_PER_PROP);
            match prop.kind {
                PropKind::Coin => collect_coin(&mut self.progress, kit, tick),
                PropKind::Checkpoint => {
                    self.respawn = prop.position;
                    prop.light();
                    tick.play(&kit.sounds.checkpoint);
                }
                PropKind::Goal => {
                    outcome = Outcome::Won;
                    tick.play(&kit.sounds.goal);
                }
            }
            // Only a coin is used up.
            prop.kind != PropKind::Coin
        });
        outcome
    }

    /// Lets the player tumble, and then brings them back if they have a life left.
    fn update_dying(&mut self, kit: &Kit, map: &Map, tick: &mut Tick) -> Outcome {
        self.player.tumble(tick);
        if self.player.dying.is_running() {
            return Outcome::Playing;
        }
        if self.progress.lives == 0 {
            return Outcome::Lost;
        }
        self.player = Player::new(kit, self.respawn, map);
        self.player.grace = Timer::after(GRACE_TICKS);
        self.camera.cut_to(&self.player.body);
        Outcome::Playing
    }

    pub fn draw(&self, kit: &Kit, view: View, canvas: &mut Canvas) {
        let map = &kit.levels[self.progress.level].map;
        let mut world = canvas.through(&self.camera);
        // Animated tiles go by the level's own time, so they stand still in a pause.
        let millis = u64::from(self.age) * 1000 / u64::from(STAGE.tick_rate);
        world.set_time(millis);
        world.map(map);
        for prop in &self.props {
            world.sprite(&prop.sprite, prop.position);
        }
        for platform in &self.platforms {
            world.image(&kit.platform, &platform.body);
        }
        for enemy in &self.enemies {
            world.sprite(&enemy.sprite, enemy.body.feet());
        }
        world.sprite(&self.player.sprite, self.player.body.feet());
        world.particles(&self.sparks);
        if view.shows_boxes {
            self.draw_boxes(map, &mut world);
        }
        view.draw(&self.camera, canvas);
    }

    fn draw_boxes(&self, map: &Map, world: &mut Canvas) {
        world.solids(Solids::new(map).with_platforms(&self.platforms));
        for enemy in &self.enemies {
            world.outline(enemy.body, hud::PAPER);
        }
        world.outline(self.player.body, hud::PAPER);
    }

    pub fn add_fields(&self, state: &mut Checksum) {
        state.field("player", self.player.body.bounds().min);
        state.field("coins", self.progress.coins);
        state.field("lives", self.progress.lives);
        state.field("enemies", self.enemies.iter().map(|enemy| enemy.body.bounds().min).collect::<Vec<_>>());
    }

    pub fn actors(&self) -> Vec<Actor<'_>> {
        let mut actors = vec![Actor::body("player", &self.player.sprite, &self.player.body)];
        for enemy in &self.enemies {
            actors.push(Actor::body(enemy.name, &enemy.sprite, &enemy.body));
        }
        for platform in &self.platforms {
            actors.push(Actor::new("platform", platform.body.bounds(), 0));
        }
        actors
    }
}

fn route_along(line: &Object) -> Route {
    let speed = line.properties.number("speed").unwrap_or(USUAL_ROUTE_SPEED);
    Route::new(line.points(), speed)
}

fn sparks(kit: &Kit) -> Emitter {
    let seed = 1;
    let mut sparks = Emitter::new(&kit.spark, seed);
    sparks.gravity = vec2(0.0, 0.06);
    sparks.drag = 0.03;
    sparks.tints = (hud::GOLD, hud::PAPER);
    sparks
}

fn play_step_sounds(kit: &Kit, step: &Step, tick: &mut Tick) {
    if step.jumped {
        tick.play(&kit.sounds.jump);
    }
    if let Some(speed) = step.landed
        && speed > SILENT_LANDING_SPEED
    {
        tick.play(&kit.sounds.land.with_volume(speed / TOP_FALL_SPEED));
    }
}

fn collect_coin(progress: &mut Progress, kit: &Kit, tick: &mut Tick) {
    progress.coins += 1;
    if progress.coins.is_multiple_of(COINS_PER_LIFE) {
        progress.lives += 1;
    }
    let note = progress.coins % COIN_NOTES;
    tick.play(&kit.sounds.coin.with_pitch(1.0 + note as f32 * COIN_PITCH_STEP));
}
