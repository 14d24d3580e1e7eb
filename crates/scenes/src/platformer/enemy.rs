//! Beetles that patrol the ground, and bats that fly a route.

use lutin::Route;
use lutin::prelude::*;

use super::kit::Kit;

#[derive(Clone)]
pub struct Enemy {
    pub name: &'static str,
    pub sprite: Sprite,
    pub body: Body,
    route: Option<Route>,
    /// Runs while it lies squashed.
    pub squashed: Timer,
}

impl Enemy {
    pub fn beetle(kit: &Kit, feet: Vec2) -> Self {
        let mut body = Body::new(Rect::standing(feet, vec2(28.0, 22.0)));
        body.velocity.x = -0.8;
        Self { name: "beetle", sprite: kit.beetle.clone(), body, route: None, squashed: Timer::default() }
    }

    pub fn bat(kit: &Kit, route: Route) -> Self {
        let body = Body::new(Rect::centered(route.point(), vec2(26.0, 24.0)));
        Self { name: "bat", sprite: kit.bat.clone(), body, route: Some(route), squashed: Timer::default() }
    }

    /// Returns whether it is still there.
    pub fn update(&mut self, map: &Map, tick: &mut Tick) -> bool {
        self.sprite.advance(tick);
        if self.squashed.is_running() {
            return !self.squashed.advance();
        }
        if let Some(route) = &mut self.route {
            let (from, to) = (route.point(), route.advance());
            self.sprite.flip.x = to.x < from.x;
            self.body.center_on(to, tick);
            return true;
        }
        let speed = self.body.velocity.x;
        self.body.fall(0.6, 15.0);
        self.body.move_through(map, tick);
        let is_stopped = self.body.velocity.x == 0.0;
        self.body.velocity.x = if is_stopped || self.body.is_at_ledge(map) { -speed } else { speed };
        self.sprite.flip.x = self.body.velocity.x < 0.0;
        true
    }

    pub fn squash(&mut self) {
        self.squashed = Timer::after(30);
        self.sprite.play("squashed");
    }
}
