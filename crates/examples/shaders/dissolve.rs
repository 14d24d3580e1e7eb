//! A conjuror burns his animals away, and brings them back. The alpha of each one's tint says how much is left.

use lutin::prelude::*;

use super::props::{actor, creature, sine};

const STAGE: Stage = Stage::new(800, 480, 60);
const CONJUROR: Vec2 = vec2(400.0, 420.0);
/// Radians of the trick in a tick.
const TRICK_SPEED: f32 = 0.025;

pub struct Circus {
    tent: Image,
    conjuror: Sprite,
    animals: [Animal; 3],
    ticks: u64,
}

struct Animal {
    sprite: Sprite,
    feet: Vec2,
    /// The colour that it burns in.
    fire: Color,
}

impl Circus {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let animal = |name, frames, feet, fire| -> Result<Animal, Error> {
            Ok(Animal { sprite: creature(&setup.assets, name, frames)?, feet, fire: Color::hex(fire) })
        };
        Ok(Self {
            tent: setup.assets.image("balls/backdrop.png")?,
            conjuror: actor(&setup.assets, "player", "idle")?,
            animals: [
                animal("dragon", Grid::new(128, 64), vec2(400.0, 240.0), 0xffd040)?,
                animal("snake", Grid::new(100, 50).count(7), vec2(180.0, 352.0), 0xff50e0)?,
                animal("crab", Grid::new(64, 32), vec2(628.0, 352.0), 0x40e8ff)?,
            ],
            ticks: 0,
        })
    }
}

/// The tent's pixels are twice as large as those of the sprites.
fn draw_doubled(sprite: &Sprite, feet: Vec2, canvas: &mut Canvas) {
    if let Some(frame) = sprite.frame() {
        canvas.frame_with(frame, feet, sprite.look().scaled(2.0));
    }
}

/// A beam from above, in the colour of an animal's fire.
fn draw_spotlight(animal: &Animal, canvas: &mut Canvas) {
    let lamp = vec2(CONJUROR.x, -140.0);
    let floor = vec2(animal.feet.x, CONJUROR.y - 16.0);
    let beam = Mesh::strip(&[lamp, floor], |along| 190.0 * along);
    let mut canvas = canvas.scope();
    canvas.set_blend(Blend::Add);
    canvas.mesh(&beam.colored(|uv| animal.fire.faded(0.34 * (1.0 - uv.x))), Vec2::ZERO);
}

impl Game for Circus {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.ticks += 1;
        self.conjuror.advance(tick);
        for animal in &mut self.animals {
            animal.sprite.advance(tick);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.tent, vec2(0.0, -110.0));
        for animal in &self.animals {
            draw_spotlight(animal, canvas);
        }
        for (turn, animal) in self.animals.iter().enumerate() {
            // It overshoots both ends, so that each animal rests a while when it is whole and when it is gone.
            let left = 0.65 + 0.75 * sine(TRICK_SPEED * self.ticks as f32 + 0.05 * turn as f32);
            let mut canvas = canvas.scope();
            canvas.set_shader(&shaders::dissolve().with("edge", animal.fire).with("grain", 9.0));
            canvas.set_tint(Color::WHITE.faded(left.clamp(0.0, 1.0)));
            draw_doubled(&animal.sprite, animal.feet, &mut canvas);
        }
        // The burning edges glow.
        canvas.post_process(&shaders::bloom().with("threshold", 0.8));
        draw_doubled(&self.conjuror, CONJUROR, canvas);
    }
}
