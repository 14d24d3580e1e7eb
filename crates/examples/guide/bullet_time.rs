//! A bat swoops through beetles. Each blow has hit-stop, and holding Space slows the fight but not the clock.

use lutin::prelude::*;

/// The part of the game that can be slowed. Nothing in it knows its speed.
pub(crate) struct Fight {
    pub(crate) bat: Body,
    wings: Sprite,
    beetle: Sprite,
    pub(crate) beetles: Vec<Rect>,
    sparks: Emitter,
    camera: Camera,
}

impl Fight {
    fn update(&mut self, tick: &mut Tick) {
        self.bat.advance(tick);
        self.bat.wrap(self.camera.view());
        self.wings.advance(tick);
        self.sparks.advance(tick);
        for beetle in self.beetles.extract_if(.., |beetle| beetle.overlaps(self.bat.bounds())) {
            self.sparks.emit(beetle.center(), 20);
            self.camera.shake(4.0, 12, tick);
            tick.hit_stop(6);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        for beetle in &self.beetles {
            world.sprite(&self.beetle, beetle.center());
        }
        world.sprite(&self.wings, self.bat.center());
        world.particles(&self.sparks);
    }
}

pub(crate) struct Duel {
    pace: Pace,
    pub(crate) fight: Fight,
    seconds: u64,
}

impl Duel {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let sprite =
            |file| setup.assets.sheet(file).map(|sheet| Sprite::new(&sheet).with_pivot(Pivot::Center));
        let mut bat = Body::new(Rect::new(0.0, 82.0, 16.0, 16.0));
        bat.velocity.x = 2.0;
        let fight = Fight {
            bat,
            wings: sprite("platformer/bat.json")?,
            beetle: sprite("platformer/beetle.json")?,
            beetles: [100.0, 180.0, 260.0].map(|x| Rect::new(x, 82.0, 16.0, 16.0)).into(),
            sparks: Emitter::new(&setup.assets.sheet("platformer/spark.json")?, setup.seed),
            camera: Camera::new(uvec2(320, 180)),
        };
        Ok(Self { pace: Pace::new(), fight, seconds: 0 })
    }
}

impl Game for Duel {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.seconds = tick.number() / 60;
        self.pace.set_speed(if tick.input.held(Key::Space) { 0.2 } else { 1.0 });
        self.pace.run(tick, |tick| self.fight.update(tick));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x3f6a78));
        self.fight.draw(&mut canvas.paced(&self.pace));
        canvas.text(
            &format!("Hold Space to slow down. {} s", self.seconds),
            vec2(4.0, 4.0),
            &TextStyle::new(),
        );
    }
}

pub(crate) fn app() -> App<Duel> {
    App::new(Duel::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
