//! The arrows run and climb, and Space jumps.

use lutin::prelude::*;

const STAGE: Stage = Stage::new(640, 352, 60);

pub(crate) struct Meadow {
    pub(crate) body: Body,
    legs: PlatformerController,
    hero: Sprite,
    map: Map,
    camera: Camera,
}

impl Meadow {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let map = setup.assets.map("platformer/meadow.tmx")?;
        let start = map.object("player").ok_or("the map has no player")?;
        let body = Body::new(Rect::standing(start.position, vec2(24.0, 44.0)));

        let mut legs = PlatformerController::default();
        legs.coyote_ticks = 6; // A jump still works just after a ledge,
        legs.buffer_ticks = 6; // and just before landing.
        legs.jump_cut = Some(0.5); // A short press makes a short jump.

        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(map.bounds());
        let hero = Sprite::new(&setup.assets.sheet("platformer/player.json")?).with_pivot(Pivot::Feet);
        Ok(Self { body, legs, hero, map, camera })
    }
}

impl Game for Meadow {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        let direction = tick.input.direction(Key::ARROWS);
        let intent = Intent::new(direction, tick.input.pressed(Key::Space), tick.input.held(Key::Space));
        let step = self.legs.update(&mut self.body, intent, &self.map, tick);
        self.body.clamp(self.map.bounds());
        self.camera.follow(&self.body, tick);

        if direction.x != 0.0 {
            self.hero.flip.x = direction.x < 0.0;
        }
        self.hero.play(match step.stance {
            Stance::Running => "walk",
            Stance::Rising => "jump",
            Stance::Falling => "fall",
            _ => "idle",
        });
        self.hero.advance(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.map);
        world.sprite(&self.hero, self.body.feet());
    }
}

pub(crate) fn app() -> App<Meadow> {
    App::new(Meadow::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
