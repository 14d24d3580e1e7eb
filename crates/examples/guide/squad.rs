//! WASD and the arrows fly two bats, which the camera keeps in view. Each leaves sparks of its own colour.

use lutin::prelude::*;

const STAGE: Stage = Stage::new(320, 180, 60).with_detail(2);
const COLORS: [Color; 2] = [Color::hex(0xff7050), Color::hex(0x50e0ff)];

pub(crate) struct Squad {
    pub(crate) bats: [Body; 2],
    bat: Sheet,
    sparks: Emitter,
    map: Map,
    pub(crate) camera: Camera,
}

impl Squad {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let map = setup.assets.map("world/village.tmx")?;
        let bats = [250.0, 290.0].map(|x| Body::new(Rect::centered(vec2(x, 330.0), vec2(16.0, 16.0))));

        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(map.bounds());
        camera.chase_x = Chase::Ease(0.15);
        camera.chase_y = Chase::Ease(0.15);
        camera.cut_to(&bats[0]);

        let mut sparks = Emitter::new(&Sheet::new([Image::filled(4, 4, Color::WHITE)]), setup.seed);
        sparks.area = BirthArea::Circle(6.0);
        sparks.speed = 0.0..=0.3;
        sparks.sizes = (1.5, 0.0);
        sparks.spin = -0.2..=0.2;
        sparks.tints = (Color::WHITE, Color::WHITE);
        Ok(Self { bats, bat: setup.assets.sheet("platformer/bat.json")?, sparks, map, camera })
    }
}

impl Game for Squad {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        for (player, bat) in self.bats.iter_mut().enumerate() {
            let wish = 2.0 * tick.input.direction([Key::WASD, Key::ARROWS][player]).normalize_or_zero();
            bat.velocity = bat.velocity.move_towards(wish, 0.2);
            bat.advance(tick);
            bat.clamp(self.map.bounds());
            self.sparks.emit_colored(bat.bounds().center(), 1, COLORS[player]);
        }
        self.sparks.advance(tick);
        self.camera.frame(self.bats, Framing::margin(40.0).zoom(0.5, 1.0), tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.map);
        world.particles(&self.sparks);
        for (bat, color) in self.bats.iter().zip(COLORS) {
            let look = Look::CENTERED.turned(0.2 * bat.velocity.x).outlined(color);
            world.frame_with(&self.bat.frames()[0], bat.center(), look);
        }
    }
}

pub(crate) fn app() -> App<Squad> {
    App::new(Squad::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
