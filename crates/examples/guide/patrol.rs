//! A beetle walks to and fro, and turns at walls and ledges.

use lutin::prelude::*;

const STAGE: Stage = Stage::new(640, 352, 60);
/// Just above a floating island.
const START: Vec2 = vec2(2570.0, 250.0);
/// In pixels a tick.
const SPEED: f32 = 1.0;
const GRAVITY: f32 = 0.6;
const TOP_FALL_SPEED: f32 = 12.0;

pub(crate) struct Beetle {
    pub(crate) body: Body,
    sprite: Sprite,
    /// −1 for left and 1 for right.
    heading: f32,
}

impl Beetle {
    fn walk(&mut self, map: &Map, tick: &mut Tick) {
        self.body.velocity.x = SPEED * self.heading;
        self.body.fall(GRAVITY, TOP_FALL_SPEED);
        let contacts = self.body.move_through(map, tick);

        let wall_ahead = if self.heading < 0.0 { contacts.left } else { contacts.right };
        if wall_ahead.is_some() || self.body.is_at_ledge(map) {
            self.heading = -self.heading;
        }
        self.sprite.flip.x = self.heading < 0.0;
        self.sprite.advance(tick);
    }
}

pub(crate) struct Patrol {
    pub(crate) beetle: Beetle,
    map: Map,
    camera: Camera,
}

impl Patrol {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let map = setup.assets.map("platformer/meadow.tmx")?;
        let sprite = Sprite::new(&setup.assets.sheet("platformer/beetle.json")?).with_pivot(Pivot::Feet);
        let body = Body::new(Rect::standing(START, vec2(26.0, 18.0)));
        let mut camera = Camera::new(STAGE.size);
        camera.cut_to(&body);
        Ok(Self { beetle: Beetle { body, sprite: sprite.playing("walk"), heading: 1.0 }, map, camera })
    }
}

impl Game for Patrol {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.beetle.walk(&self.map, tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.map);
        world.sprite(&self.beetle.sprite, self.beetle.body.feet());
    }
}

pub(crate) fn app() -> App<Patrol> {
    App::new(Patrol::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
