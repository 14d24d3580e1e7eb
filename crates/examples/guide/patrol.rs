//! Beetles walk to and fro, and turn at walls and ledges.

use lutin::prelude::*;

const STAGE: Stage = Stage::new(640, 352, 60);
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
    pub(crate) beetles: Vec<Beetle>,
    map: Map,
    camera: Camera,
}

impl Patrol {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let map = setup.assets.map("platformer/meadow.tmx")?;
        let sprite = Sprite::new(&setup.assets.sheet("platformer/beetle.json")?).with_pivot(Pivot::Feet);
        let mut beetles = Vec::new();
        for object in map.objects().iter().filter(|object| object.class == "beetle") {
            let body = Body::new(Rect::standing(object.position, vec2(26.0, 18.0)));
            beetles.push(Beetle { body, sprite: sprite.clone().playing("walk"), heading: 1.0 });
        }
        let mut camera = Camera::new(STAGE.size);
        camera.cut_to(&beetles.first().ok_or("the map has no beetle")?.body);
        Ok(Self { beetles, map, camera })
    }
}

impl Game for Patrol {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        for beetle in &mut self.beetles {
            beetle.walk(&self.map, tick);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.map);
        for beetle in &self.beetles {
            world.sprite(&beetle.sprite, beetle.body.feet());
        }
    }
}

pub(crate) fn app() -> App<Patrol> {
    App::new(Patrol::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
