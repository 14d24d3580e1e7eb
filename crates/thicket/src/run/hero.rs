//! One hero: running, dashing and health.

use lutin::input::Device;
use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::build::Build;
use super::upgrades::Card;
use crate::content::Content;
use crate::content::balance::Balance;
use crate::content::names::Boon;

const SIZE: Vec2 = vec2(10.0, 8.0);
/// How near a foe or a spore must come to hurt. It is less than the picture, so that near misses miss.
const SOFT_RADIUS: f32 = 4.0;
/// The part of their health below which a hero is in danger.
const DANGER: f32 = 0.3;
/// A press this early still starts the next dash.
const DASH_BUFFER_TICKS: u32 = 8;

#[derive(Clone, Serialize, Deserialize)]
pub struct Hero {
    pub seat: usize,
    pub device: Device,
    pub rumbles: bool,
    pub body: Body,
    pub sprite: Sprite,
    pub health: f32,
    pub build: Build,
    /// How many cards they may still take, and those that they are choosing from.
    pub picks: u32,
    pub hand: Vec<Card>,
    /// The way that their weapons point, 1 long.
    pub aim: Vec2,
    /// Whether the player is aiming. If not, weapons find the nearest foe.
    pub is_aiming: bool,
    /// Runs while they cannot be hurt.
    pub grace: Timer,
    /// Runs while they show a wound.
    pub sting: Timer,
    pub dash: Timer,
    pub dash_rest: Timer,
    /// How long a friend has been helping them up, in ticks.
    pub help: u32,
    /// How far their ring of leaves has turned, in radians.
    pub leaf_angle: f32,
    dash_wish: Timer,
    /// The way that they last ran, 1 long.
    heading: Vec2,
    legs: TopDownController,
}

impl Hero {
    pub fn new(seat: usize, center: Vec2, build: Build, content: &Content) -> Self {
        let mut legs = TopDownController::new(0.0);
        legs.corner_slip = 5;
        let mut hero = Self {
            seat,
            device: Device::Keyboard,
            rumbles: false,
            body: Body::new(Rect::centered(center, SIZE)),
            sprite: Sprite::new(&content.art.heroes[seat]).with_pivot(Pivot::Feet).playing("idle"),
            health: 0.0,
            build,
            picks: 0,
            hand: Vec::new(),
            aim: Vec2::X,
            is_aiming: false,
            grace: Timer::default(),
            sting: Timer::default(),
            dash: Timer::default(),
            dash_rest: Timer::default(),
            help: 0,
            leaf_angle: 0.0,
            dash_wish: Timer::default(),
            heading: Vec2::X,
            legs,
        };
        hero.health = hero.most_health(&content.balance);
        hero
    }

    pub fn center(&self) -> Vec2 {
        self.body.bounds().center()
    }

    pub fn soft_spot(&self) -> Circle {
        Circle::new(self.center(), SOFT_RADIUS)
    }

    pub fn is_up(&self) -> bool {
        self.health > 0.0
    }

    pub fn is_in_danger(&self, balance: &Balance) -> bool {
        self.is_up() && self.health < DANGER * self.most_health(balance)
    }

    pub fn can_dash(&self) -> bool {
        self.is_up() && !self.dash_rest.is_running()
    }

    pub fn most_health(&self, balance: &Balance) -> f32 {
        balance.hero.health + self.build.bonus(Boon::Heart, balance)
    }

    /// A hero who is down needs a friend, and not a berry.
    pub fn heal(&mut self, health: f32, balance: &Balance) {
        if self.is_up() {
            self.health = (self.health + health).min(self.most_health(balance));
        }
    }

    pub fn rumble(&self, low: f32, high: f32, millis: u32, tick: &mut Tick) {
        if self.rumbles {
            tick.rumble_motors(self.device, low, high, millis);
        }
    }

    /// Hears the dash button, and returns whether a dash begins.
    pub fn try_to_dash(&mut self, is_pressed: bool, balance: &Balance) -> bool {
        if is_pressed {
            self.dash_wish = Timer::after(DASH_BUFFER_TICKS);
        }
        if !self.dash_wish.is_running() || !self.can_dash() {
            return false;
        }
        self.dash_wish = Timer::default();
        self.dash = Timer::after(balance.hero.dash_ticks);
        self.dash_rest = Timer::after(balance.hero.dash_rest_ticks);
        true
    }

    /// Moves for one tick, and goes no further out of `range` than they are.
    pub fn walk(&mut self, wish: Vec2, range: Rect, map: &Map, balance: &Balance, tick: &Tick) {
        let is_dash_young = self.dash.left() + 2 >= balance.hero.dash_ticks;
        if !self.dash.is_running() || is_dash_young {
            self.heading = wish.try_normalize().unwrap_or(self.heading);
        }
        let mut direction = wish;
        self.legs.speed = balance.hero.speed * (1.0 + self.build.bonus(Boon::Boots, balance));
        self.legs.acceleration = Some(self.legs.speed / 4.0);
        if self.dash.is_running() {
            direction = self.heading;
            self.legs.speed = balance.hero.dash_speed;
            self.legs.acceleration = None;
        }
        let way_back = self.center().clamp(range.min, range.max()) - self.center();
        let direction = Vec2::select((direction * way_back).cmplt(Vec2::ZERO), Vec2::ZERO, direction);
        self.legs.update(&mut self.body, direction, map, tick);
    }

    pub fn animate(&mut self, is_cheering: bool, tick: &mut Tick) {
        let clip = if !self.is_up() {
            "down"
        } else if is_cheering {
            "cheer"
        } else if self.dash.is_running() {
            "dash"
        } else if self.body.velocity.length() > 0.2 {
            "run"
        } else {
            "idle"
        };
        self.sprite.play(clip);
        self.sprite.advance(tick);
        let facing = if self.is_aiming { self.aim.x } else { self.body.velocity.x };
        if facing.abs() > 0.1 {
            self.sprite.flip.x = facing < 0.0;
        }
        for timer in
            [&mut self.grace, &mut self.sting, &mut self.dash, &mut self.dash_rest, &mut self.dash_wish]
        {
            timer.advance();
        }
    }
}
