//! Stars fall on a village at dusk, and each sends out a ring that bends the picture.

use lutin::prelude::*;

use super::props::sparks;

const STAGE: Stage = Stage::new(640, 360, 60);
const DUSK: Color = Color::hex(0x9088d0);
const STARLIGHT: Color = Color::hex(0xffd890);
/// Where stars land in the world, in turn.
const TARGETS: [Vec2; 4] = [vec2(272.0, 290.0), vec2(520.0, 330.0), vec2(440.0, 190.0), vec2(140.0, 340.0)];
const TICKS_BETWEEN_STARS: u64 = 26;
const FALL_TICKS: f32 = 36.0;
/// Pixels a tick.
const FALL_VELOCITY: Vec2 = vec2(-5.0, 7.0);
const WAVE_TICKS: f32 = 70.0;
/// In pixels.
const WAVE_REACH: f32 = 170.0;

pub struct Starfall {
    map: Map,
    camera: Camera,
    stars: Vec<Star>,
    sparks: Emitter,
}

struct Star {
    target: Vec2,
    /// Ticks since it landed. It is negative while it falls.
    age: f32,
}

impl Starfall {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut camera = Camera::new(STAGE.size);
        camera.center_on(vec2(330.0, 250.0));
        let mut sparks = sparks(setup)?;
        (sparks.life, sparks.drag) = (20..=50, 0.06);
        Ok(Self { map: setup.assets.map("world/village.tmx")?, camera, stars: Vec::new(), sparks })
    }
}

impl Game for Starfall {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.number() % TICKS_BETWEEN_STARS == 1 {
            let turn = (tick.number() / TICKS_BETWEEN_STARS) as usize;
            self.stars.push(Star { target: TARGETS[turn % TARGETS.len()], age: -FALL_TICKS });
        }
        for star in &mut self.stars {
            star.age += 1.0;
            if star.age < 0.0 {
                self.sparks.speed = 0.0..=0.6;
                self.sparks.emit_colored(star.target + FALL_VELOCITY * star.age, 3, STARLIGHT);
            } else if star.age == 0.0 {
                self.sparks.speed = 0.5..=4.5;
                self.sparks.emit_colored(star.target, 70, STARLIGHT);
            }
        }
        self.stars.retain(|star| star.age < WAVE_TICKS);
        self.sparks.advance(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut world = canvas.through(&self.camera);
        // The picture lies between two ticks.
        let lag = world.lag();
        let place = |star: &Star| star.target + FALL_VELOCITY * (star.age - lag).min(0.0);
        let progress = |star: &Star| ((star.age - lag) / WAVE_TICKS).max(0.0);

        world.lit(DUSK, |world| {
            world.map(&self.map);
            for star in &self.stars {
                let light = Light::point(70.0 + 260.0 * progress(star));
                world.light(light.color(STARLIGHT.faded(1.0 - progress(star))), place(star));
            }
        });
        world.particles(&self.sparks);
        for star in &self.stars {
            if star.age < 0.0 {
                world.circle(place(star), 4.0, Color::WHITE);
            } else {
                // Through the camera, so the centre is a point of the world.
                world.post_process(
                    &shaders::shock_wave(star.target, WAVE_REACH, progress(star))
                        .with("strength", 14.0)
                        .with("shine", STARLIGHT.faded(0.8)),
                );
            }
        }
    }
}
