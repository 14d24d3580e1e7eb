//! The arrows fly a bat over a village, Space shakes the view, and Z zooms.

use lutin::prelude::*;

/// The output is twice as fine as the canvas, so a slow camera glides.
const STAGE: Stage = Stage::new(320, 180, 60).with_detail(2);

pub(crate) struct Flight {
    body: Body,
    bat: Sprite,
    map: Map,
    camera: Camera,
}

impl Flight {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let map = setup.assets.map("world/village.tmx")?;
        let body = Body::new(Rect::centered(vec2(272.0, 330.0), vec2(16.0, 16.0)));

        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(map.bounds());
        camera.chase_x = Chase::Ease(0.1);
        camera.chase_y = Chase::Ease(0.1);
        camera.look_ahead = vec2(40.0, 20.0);
        camera.cut_to(&body);

        let bat = Sprite::new(&setup.assets.sheet("platformer/bat.json")?).with_pivot(Pivot::Feet);
        Ok(Self { body, bat: bat.playing("fly"), map, camera })
    }
}

impl Game for Flight {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.body.velocity = 1.5 * tick.input.direction(Key::ARROWS).normalize_or_zero();
        self.body.advance(tick);
        self.bat.advance(tick);

        if tick.input.pressed(Key::Space) {
            self.camera.shake(4.0, 20, tick);
        }
        self.camera.zoom_to(if tick.input.held(Key::Z) { 2.0 } else { 1.0 }, tick);
        self.camera.follow(&self.body, tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.map(&self.map);
        world.sprite(&self.bat, self.body.feet());
        // This is not drawn through the camera, so it stays where it is.
        canvas.text("Space shakes, Z zooms", vec2(4.0, 4.0), &TextStyle::new().outline(Color::BLACK));
    }
}

pub(crate) fn app() -> App<Flight> {
    App::new(Flight::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
