//! Fireworks over a dark wood. Bloom makes all that is bright glow, and Space turns it off.

use lutin::prelude::*;

use super::props::{actor, fireflies, label};

const STAGE: Stage = Stage::new(640, 360, 60);
/// It keeps the scenery under the bloom's threshold, so that only the lights glow.
const NIGHT: Color = Color::hex(0x5058a0);
const COLORS: [Color; 4] =
    [Color::hex(0xffa018), Color::hex(0xff3070), Color::hex(0x20b0ff), Color::hex(0x50ff40)];
/// Where the bursts are in the world, in turn.
const BURSTS: [Vec2; 5] =
    [vec2(200.0, 560.0), vec2(420.0, 575.0), vec2(310.0, 610.0), vec2(110.0, 530.0), vec2(340.0, 545.0)];
const TICKS_BETWEEN_BURSTS: u64 = 26;
const PORTAL: Vec2 = vec2(196.0, 800.0);
const LAMP: Vec2 = vec2(496.0, 704.0);
const HERO: Vec2 = vec2(400.0, 768.0);
/// The middle of each, and the radius of its light.
const MUSHROOM_CAPS: [(Vec2, f32); 2] = [(vec2(544.0, 590.0), 100.0), (vec2(272.0, 704.0), 64.0)];

pub struct Fireworks {
    map: Map,
    camera: Camera,
    hero: Sprite,
    portal: Sprite,
    lamp: Sprite,
    /// One for each of the colours.
    stars: [Emitter; 4],
    tails: Emitter,
    fireflies: Emitter,
    blooms: bool,
}

impl Fireworks {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut camera = Camera::new(STAGE.size);
        camera.center_on(vec2(356.0, 660.0));
        let dot = Sheet::new([Image::filled(2, 2, Color::WHITE)]);
        let stars = std::array::from_fn(|number| {
            let mut stars = Emitter::new(&dot, setup.seed.wrapping_add(number as u64));
            (stars.life, stars.speed, stars.drag) = (55..=80, 1.0..=3.2, 0.04);
            (stars.gravity, stars.tints) = (vec2(0.0, 0.012), (Color::WHITE, COLORS[number]));
            stars
        });
        let mut tails = Emitter::new(&dot, setup.seed);
        (tails.life, tails.speed, tails.sizes) = (16..=26, 0.0..=0.03, (1.0, 0.4));
        Ok(Self {
            map: setup.assets.map("platformer/night.tmx")?,
            camera,
            hero: actor(&setup.assets, "player", "idle")?,
            portal: actor(&setup.assets, "goal", "shine")?,
            lamp: actor(&setup.assets, "checkpoint", "on")?,
            stars,
            tails,
            fireflies: fireflies(setup, 80.0)?,
            blooms: true,
        })
    }
}

impl Game for Fireworks {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.blooms ^= tick.input.pressed(Key::Space);
        if tick.number() % TICKS_BETWEEN_BURSTS == 1 {
            let turn = (tick.number() / TICKS_BETWEEN_BURSTS) as usize;
            self.stars[turn % COLORS.len()].emit(BURSTS[turn % BURSTS.len()], 80);
        }
        for (stars, color) in self.stars.iter_mut().zip(COLORS) {
            stars.positions().for_each(|star| self.tails.emit_colored(star, 1, color));
            stars.advance(tick);
        }
        if tick.number().is_multiple_of(8) {
            self.fireflies.emit(PORTAL - vec2(0.0, 80.0), 1);
        }
        self.tails.advance(tick);
        self.fireflies.advance(tick);
        for sprite in [&mut self.hero, &mut self.portal, &mut self.lamp] {
            sprite.advance(tick);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        world.lit(NIGHT, |world| {
            world.map(&self.map);
            world.sprite(&self.portal, PORTAL);
            world.sprite(&self.lamp, LAMP);
            world.sprite(&self.hero, HERO);
            world.light(Light::point(90.0).color(Color::hex(0x58b898)), PORTAL - vec2(0.0, 30.0));
            world.light(Light::point(80.0).color(Color::hex(0xb09020)), LAMP - vec2(0.0, 44.0));
            world.light(Light::point(70.0).color(Color::hex(0x908060)), HERO - vec2(0.0, 20.0));
            for (cap, radius) in MUSHROOM_CAPS {
                world.light(Light::point(radius).color(Color::hex(0x787050)), cap);
            }
        });
        for emitter in [&self.fireflies, &self.tails].into_iter().chain(&self.stars) {
            world.particles(emitter);
        }

        if self.blooms {
            canvas.post_process(&shaders::bloom().with("threshold", 0.45).with("strength", 2.8));
        }
        // This comes after the bloom, so it stays sharp.
        label(canvas, if self.blooms { "Space: bloom off" } else { "Space: bloom on" }, vec2(58.0, 346.0));
    }
}
