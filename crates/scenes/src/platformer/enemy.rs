//! Beetles that patrol the ground, and bats that fly a route.

use lutin::prelude::*;

use super::kit::Kit;
use super::{GRAVITY, TOP_FALL_SPEED};

/// In pixels.
const BEETLE_SIZE: Vec2 = vec2(28.0, 22.0);
const BAT_SIZE: Vec2 = vec2(26.0, 24.0);
/// Pixels a tick.
const BEETLE_SPEED: f32 = 0.8;
const SQUASHED_TICKS: u32 = 30;

#[derive(Clone)]
pub struct Enemy {
    pub name: &'static str,
    pub sprite: Sprite,
    pub body: Body,
    /// One that has none walks.
    route: Option<Route>,
    /// Runs while it lies squashed.
    pub squashed: Timer,
    /// Whether it has lain squashed for long enough to be taken away.
    pub is_gone: bool,
}

impl Enemy {
    fn new(name: &'static str, sprite: &Sprite, body: Body, route: Option<Route>) -> Self {
        Self { name, sprite: sprite.clone(), body, route, squashed: Timer::default(), is_gone: false }
    }

    pub fn beetle(kit: &Kit, feet: Vec2) -> Self {
        let mut body = Body::new(Rect::standing(feet, BEETLE_SIZE));
        body.velocity.x = -BEETLE_SPEED;
        Self::new("beetle", &kit.beetle, body, None)
    }

    pub fn bat(kit: &Kit, route: Route) -> Self {
        let body = Body::new(Rect::centered(route.point(), BAT_SIZE));
        Self::new("bat", &kit.bat, body, Some(route))
    }

    pub fn update(&mut self, map: &Map, tick: &mut Tick) {
        self.sprite.advance(tick);
        if self.squashed.is_running() {
            self.squashed.advance();
            self.is_gone = !self.squashed.is_running();
        } else if let Some(route) = &mut self.route {
            let from = route.point();
            let to = route.advance();
            self.sprite.flip.x = to.x < from.x;
            self.body.center_on(to, tick);
        } else {
            self.patrol(map, tick);
        }
    }

    /// Walks on, and turns at a wall or a ledge.
    fn patrol(&mut self, map: &Map, tick: &Tick) {
        let speed = self.body.velocity.x;
        self.body.fall(GRAVITY, TOP_FALL_SPEED);
        self.body.move_through(map, tick);
        let has_hit_wall = self.body.velocity.x == 0.0;
        self.body.velocity.x = if has_hit_wall || self.body.is_at_ledge(map) { -speed } else { speed };
        self.sprite.flip.x = self.body.velocity.x < 0.0;
    }

    pub fn squash(&mut self) {
        self.squashed = Timer::after(SQUASHED_TICKS);
        self.sprite.play("squashed");
    }
}
