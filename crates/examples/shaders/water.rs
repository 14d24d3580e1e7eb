//! A camp by a lake. The ready-made water makes the fish waver and the fire flicker. The reflection is a shader of our
//! own, in `assets/shaders/reflection.wgsl`: save that file while this runs, and the lake changes.

use lutin::prelude::*;

use super::props::{creature, fireflies};

const STAGE: Stage = Stage::new(800, 480, 60);
/// These are on the canvas.
const LAKE: Rect = Rect::new(0.0, 296.0, 800.0, 184.0);
const FLAMES: Rect = Rect::new(276.0, 198.0, 44.0, 74.0);
const MOON: Vec2 = vec2(520.0, 112.0);
const MOON_IN_PAINTING: Vec2 = vec2(690.0, 70.0);
/// Where each fish starts, and how many pixels it swims in a tick.
const FISH: [(Vec2, f32); 3] =
    [(vec2(200.0, 432.0), 0.35), (vec2(250.0, 462.0), 0.4), (vec2(60.0, 468.0), 0.3)];

pub struct Lake {
    camp: Image,
    reflection: Shader,
    fish: Sprite,
    fireflies: Emitter,
    ticks: u64,
}

impl Lake {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let reflection = setup.assets.shader("shaders/reflection.wgsl")?;
        Ok(Self {
            camp: setup.assets.image("platformer/ending.png")?,
            reflection: reflection.with("shore", LAKE.min.y).with("deep", Color::hex(0x123a6a)),
            fish: creature(&setup.assets, "fish", Grid::new(64, 32))?,
            fireflies: fireflies(setup, 70.0)?,
            ticks: 0,
        })
    }

    fn draw_camp(&self, canvas: &mut Canvas) {
        // The painting is raised to make room for the lake, so its moon has to be brought down again.
        canvas.image(&self.camp, vec2(0.0, -160.0));
        for halo in [42.0, 52.0, 66.0] {
            canvas.circle(MOON, halo, Color::hex(0xc0c8ff).faded(0.08));
        }
        canvas.masked_layer(
            LayerStyle::new(),
            |mask| mask.circle(MOON, 34.0, Color::WHITE),
            |layer| layer.image(&self.camp, MOON - MOON_IN_PAINTING),
        );
        canvas.particles(&self.fireflies);

        let mut flames = canvas.scope();
        flames.clip_to(FLAMES);
        flames.post_process(&shaders::water().with("speed", 2.0).with("shine", Color::TRANSPARENT));
    }

    fn draw_fish(&self, canvas: &mut Canvas) {
        let ticks = self.ticks as f32 - canvas.lag();
        canvas.set_tint(Color::hex(0xa0c0ff).faded(0.5));
        for (start, speed) in FISH {
            // Each comes back on the left when it has left on the right.
            let x = (start.x + speed * ticks) % (LAKE.size.x + 80.0) - 40.0;
            canvas.sprite(&self.fish, vec2(x, start.y));
        }
    }
}

impl Game for Lake {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.ticks += 1;
        if self.ticks.is_multiple_of(6) {
            self.fireflies.emit(vec2(100.0 + (self.ticks * 37 % 640) as f32, 220.0), 1);
        }
        self.fireflies.advance(tick);
        self.fish.advance(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_camp(canvas);
        // Only the lake is shaded, but its shader can sample all that has been drawn.
        canvas.clip_to(LAKE);
        canvas.post_process(&self.reflection);
        canvas.shaded(&shaders::water(), |layer| self.draw_fish(layer));
    }
}
