//! A level that plays itself, for the scenes that shade a whole game.

use lutin::prelude::*;

use super::props::{actor, sine};

/// The row of the world that the grass is on.
const GROUND: f32 = 512.0;
/// Pixels a tick.
const RUNNING_SPEED: f32 = 1.5;

pub struct Meadow {
    map: Map,
    camera: Camera,
    route: Route,
    body: Body,
    hero: Sprite,
    coin: Sprite,
}

impl Meadow {
    /// The camera looks `camera_lift` pixels above the grass.
    pub fn new(assets: &Assets, stage: Stage, camera_lift: f32) -> Result<Self, Error> {
        let route = Route::new([vec2(360.0, GROUND), vec2(1340.0, GROUND)], RUNNING_SPEED);
        let body =
            Body::new(Rect::centered(route.point() - vec2(0.0, camera_lift), vec2(2.0, 2.0 * camera_lift)));
        let mut camera = Camera::new(stage.size);
        camera.cut_to(&body);
        Ok(Self {
            map: assets.map("platformer/meadow.tmx")?,
            camera,
            route,
            body,
            hero: actor(assets, "player", "walk")?,
            coin: actor(assets, "coin", "spin")?,
        })
    }

    pub fn update(&mut self, tick: &mut Tick) {
        let step = -self.route.point() + self.route.advance();
        self.body.position.move_by(step, tick);
        self.camera.follow(&self.body, tick);
        self.hero.flip.x = step.x < 0.0;
        self.hero.advance(tick);
        self.coin.advance(tick);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.map);
        for column in (0..5).chain(14..19) {
            let arch = 18.0 * sine((column % 14) as f32 * std::f32::consts::FRAC_PI_4);
            world.sprite(&self.coin, vec2(516.0 + 30.0 * column as f32, GROUND - 60.0 - arch));
        }
        world.sprite(&self.hero, self.body.feet());
    }
}
