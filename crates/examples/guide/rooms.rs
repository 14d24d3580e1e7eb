//! The arrows walk from room to room, Space jumps, and X digs ahead.

use lutin::prelude::*;

const STAGE: Stage = Stage::new(480, 272, 60);
/// Values of the IntGrid layer named "Ground".
const AIR: u32 = 0;
const EARTH: u32 = 1;

pub(crate) struct Mine {
    world: World,
    body: Body,
    legs: PlatformerController,
    miner: Sprite,
    camera: Camera,
}

impl Mine {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let mut world = setup.assets.world("dig/mine.ldtk")?;
        let camp = world.room("Camp").ok_or("no room named Camp")?.id;
        let start = world.enter(camp)?.object("Start").ok_or("no Start")?.position;
        let feet = world.rooms()[camp].position + start;

        let mut legs = PlatformerController::default();
        legs.run_speed = 1.5;
        legs.gravity = 0.25;
        legs.jump_speed = 4.4;
        let body = Body::new(Rect::standing(feet, vec2(10.0, 14.0)));
        let miner = Sprite::new(&setup.assets.sheet("dig/miner.json")?).with_pivot(Pivot::Feet);
        Ok(Self { world, body, legs, miner, camera: Camera::new(STAGE.size) })
    }
}

impl Game for Mine {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        let direction = tick.input.direction(Key::ARROWS);
        let intent = Intent::new(direction, tick.input.pressed(Key::Space), tick.input.held(Key::Space));
        self.legs.update(&mut self.body, intent, &self.world, tick);

        let ahead = self.body.bounds().center() + 12.0 * direction;
        if tick.input.held(Key::X) && self.world.value("Ground", ahead) == EARTH {
            self.world.set_value("Ground", ahead, AIR);
        }

        if let Some(room) = self.world.room_at(self.body.bounds().center()) {
            self.camera.slide_to(room.bounds, 30);
        }
        self.camera.follow(&self.body, tick);
        if let Err(error) = self.world.load_near(self.camera.view().grown(vec2(32.0, 32.0))) {
            tick.fail(error);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut view = canvas.through(&self.camera);
        view.world(&self.world);
        view.sprite(&self.miner, self.body.feet());
    }
}

pub(crate) fn app() -> App<Mine> {
    App::new(Mine::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
