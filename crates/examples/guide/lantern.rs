//! The mouse carries a lantern through a dark vault, and a click throws sparks.

use lutin::prelude::*;

/// What colours are multiplied by where no light reaches.
const DARKNESS: Color = Color::hex(0x303058);
/// Each has a radius in pixels.
const LANTERN: Light = Light::point(200.0).color(Color::hex(0xf0d8a0));
const LAMP: Light = Light::point(70.0).color(Color::hex(0xc07030));

pub(crate) struct Night {
    map: Map,
    lantern: Vec2,
    sparks: Emitter,
}

impl Night {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let sparks = Emitter::new(&setup.assets.sheet("platformer/spark.json")?, setup.seed);
        Ok(Self { map: setup.assets.map("effects/vault.tmx")?, lantern: Vec2::ZERO, sparks })
    }
}

impl Game for Night {
    fn stage(&self) -> Stage {
        Stage::new(640, 384, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.lantern = tick.input.mouse();
        if tick.input.pressed(MouseButton::Left) {
            self.sparks.emit(self.lantern, 30);
        }
        self.sparks.advance(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.lit(DARKNESS, |scene| {
            scene.map(&self.map);
            scene.glowing().particles(&self.sparks);
            scene.light(LANTERN.shadows(&self.map), self.lantern);
            for lamp in self.map.objects().iter().filter(|object| object.class == "lamp") {
                scene.light(LAMP, lamp.position);
            }
        });
        canvas.text("Click for sparks", vec2(8.0, 4.0), &TextStyle::new());
    }
}

pub(crate) fn app() -> App<Night> {
    App::new(Night::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
