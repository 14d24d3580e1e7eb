//! Animation states, gravity, tile collision and a dead-zone camera.

use lutin::Trace;
use lutin::prelude::*;

use crate::hud;
use crate::trace::{self, Actor};

const STAGE: Stage = Stage::new(800, 480, 60);
const SIZE: Vec2 = vec2(40.0, 50.0);
const RUN_SPEED: f32 = 4.0;
const GRAVITY: f32 = 0.6;
const TOP_FALL_SPEED: f32 = 15.0;
const JUMP_SPEED: f32 = 10.0;
const DEAD_ZONE: Rect = Rect::new(400.0, 220.0, 100.0, 80.0);
/// Each camera's name, and its pixels a tick unless it is locked.
const CAMERAS: [(&str, Option<f32>); 3] =
    [("dead zone, speed 3", Some(3.0)), ("dead zone, speed 4", Some(4.0)), ("locked", None)];

pub struct Platformer {
    level: Map,
    sprite: Sprite,
    body: Body,
    camera: Camera,
    /// How often C has been pressed.
    switches: usize,
    shows_boxes: bool,
}

impl Platformer {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let level = setup.assets.map("platformer/meadow.tmx")?;
        let mut sheet = setup.assets.grid("platformer/player.png", Grid::new(40, 50))?;
        for (name, frames) in [("idle", 0..8), ("walk", 8..16), ("jump", 16..18), ("fall", 18..20)] {
            sheet = sheet.with_clip(name, Clip::new(frames, Hold::Ticks(4)));
        }
        let soles = level
            .object("player")
            .ok_or_else(|| Error::game("the level has no object named player"))?
            .position;
        let mut body = Body::new(Rect { min: soles - SIZE * vec2(0.5, 1.0), size: SIZE });
        body.sense(&level);
        let mut camera = Camera::new(STAGE.size);
        camera.leash = vec2(160.0, 64.0);
        camera.set_bounds(level.bounds());
        camera.teleport(body.bounds().center() - DEAD_ZONE.max());
        Ok(Self { level, sprite: Sprite::new(&sheet), body, camera, switches: 0, shows_boxes: false })
    }

    fn follow(&mut self, tick: &Tick) {
        let (camera, speed) = (&mut self.camera, CAMERAS[self.switches % CAMERAS.len()].1);
        camera.dead_zone = speed.map(|_| DEAD_ZONE);
        camera.chase_x = speed.map_or(Chase::Instant, Chase::Step);
        let is_plunging =
            speed.is_some() && self.body.velocity.y >= 13.0 && camera.outside(&self.body).y > 0.0;
        camera.chase_y = if is_plunging { Chase::UpTo(16.0) } else { camera.chase_x };
        camera.follow(&self.body, tick);
    }
}

impl Game for Platformer {
    fn update(&mut self, tick: &mut Tick) {
        let (input, body) = (tick.input, &mut self.body);
        self.switches += usize::from(input.pressed(Key::C));
        self.shows_boxes ^= input.pressed(Key::F3);

        let way = if input.held(Key::Left) { -1.0 } else { f32::from(input.held(Key::Right)) };
        body.velocity.x = RUN_SPEED * way;
        body.fall(GRAVITY, TOP_FALL_SPEED);
        if input.pressed(Key::Space) && body.on_ground() {
            body.velocity.y = -JUMP_SPEED;
        }
        body.move_through(&self.level, tick);

        if way != 0.0 {
            self.sprite.flip.x = way < 0.0;
        }
        self.sprite.play(match (body.on_ground(), way == 0.0, body.velocity.y < 0.0) {
            (true, true, _) => "idle",
            (true, false, _) => "walk",
            (false, _, true) => "jump",
            (false, _, false) => "fall",
        });
        self.sprite.advance(tick);
        self.follow(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.level);
        world.sprite(&self.sprite, &self.body);
        if self.shows_boxes {
            for solid in self.level.solids_in(self.camera.view()) {
                world.outline(solid.min, solid.size, Color::hex(0xd1453f));
            }
            world.outline(&self.body, SIZE, hud::PAPER);
            if let Some(zone) = self.camera.dead_zone {
                canvas.rect(zone, hud::INK.faded(0.3));
                canvas.outline(zone.min, zone.size, hud::GOLD);
            }
        }
        if self.switches > 0 {
            hud::caption(canvas, &format!("Camera: {}", CAMERAS[self.switches % CAMERAS.len()].0));
        }
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn trace(&self, trace: &mut Trace) {
        trace::write(
            trace,
            self.camera.view().min,
            [Actor::sprite("player", &self.sprite, self.body.position.get())],
        );
    }
}
