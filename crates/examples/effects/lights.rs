//! A vault that is lit by lamps from its map, a lantern and a sweeping beam. Its pillars cast shadows.

use lutin::map::Value;
use lutin::prelude::*;

use super::walker::Walker;

const STAGE: Stage = Stage::new(640, 360, 60);
const DARKNESS: Color = Color::hex(0x26244a);
const LANTERN: Light = Light::point(130.0).color(Color::hex(0xd8c898));
const BEAM_COLOR: Color = Color::hex(0x40e080);

pub struct Lights {
    map: Map,
    camera: Camera,
    lamps: Vec<Lamp>,
    hero: Walker,
    /// Where the beam comes from.
    eye: Vec2,
    seconds: f32,
}

struct Lamp {
    at: Vec2,
    radius: f32,
    color: Color,
}

impl Lamp {
    fn new(object: &Object) -> Result<Self, Error> {
        let radius = object.properties.number("radius").ok_or("a lamp needs a radius")?;
        let Some(&Value::Color(color)) = object.properties.get("color") else {
            return Err("a lamp needs a color".into());
        };
        Ok(Self { at: object.position, radius, color })
    }
}

impl Lights {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let map = setup.assets.map("effects/vault.tmx")?;
        let mut lamps = Vec::new();
        for object in map.objects().iter().filter(|object| object.class == "lamp") {
            lamps.push(Lamp::new(object)?);
        }
        let eye = map.object("eye").ok_or("no eye")?.position;

        let round = Rect::new(190.0, 166.0, 270.0, 92.0).corners();
        let hero =
            Walker::new(&setup.assets, Route::new([round[0], round[1], round[2], round[3], round[0]], 1.0))?;
        let mut camera = Camera::new(STAGE.size);
        camera.center_on(map.bounds().center());
        Ok(Self { map, camera, lamps, hero, eye, seconds: 0.0 })
    }
}

/// From −1 to 1. Unlike `f32::sin`, it is the same on every platform.
fn sine(radians: f32) -> f32 {
    Vec2::from_angle(radians).y
}

impl Game for Lights {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.hero.update(tick);
        self.seconds += 1.0 / STAGE.tick_rate as f32;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.through(&self.camera).lit(DARKNESS, |world| {
            for name in ["floor", "things", "solid"] {
                world.map_layer(&self.map, name);
            }
            world.glowing().map_layer(&self.map, "glow");
            self.hero.draw(world);

            world.light(LANTERN.shadows(&self.map), self.hero.body.feet());
            for lamp in &self.lamps {
                let flicker = 0.92 + 0.08 * sine(9.0 * self.seconds + lamp.at.x);
                let light = Light::point(lamp.radius).color(lamp.color.faded(flicker));
                world.light(light.shadows(&self.map), lamp.at);
            }
            let beam = Light::cone(250.0, 0.9 * sine(0.7 * self.seconds), 0.6).color(BEAM_COLOR).falloff(1.0);
            world.light(beam.shadows(&self.map), self.eye);
        });
    }
}
