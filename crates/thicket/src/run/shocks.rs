//! Shock waves, which bend the picture after a big blow. They are only for show.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

/// More at once would make the crowd hard to read, and each takes time to draw.
const MOST_AT_ONCE: usize = 3;
/// Half of a ring's width, in pixels.
const HALF_WIDTH: f32 = 12.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Shocks(Vec<Shock>);

#[derive(Clone, Serialize, Deserialize)]
struct Shock {
    /// All that it will have crossed in the end.
    area: Circle,
    color: Color,
    /// In ticks.
    age: f32,
}

impl Shock {
    /// A larger one lasts longer.
    fn life_ticks(&self) -> f32 {
        14.0 + self.area.radius / 6.0
    }
}

impl Shocks {
    /// If there are too many, the smallest gives way.
    pub fn add(&mut self, area: Circle, color: Color) {
        self.0.push(Shock { area, color, age: 0.0 });
        self.0.sort_by(|first, second| second.area.radius.total_cmp(&first.area.radius));
        self.0.truncate(MOST_AT_ONCE);
    }

    pub fn is_calm(&self) -> bool {
        self.0.is_empty()
    }

    pub fn advance(&mut self) {
        self.0.retain_mut(|shock| {
            shock.age += 1.0;
            shock.age < shock.life_ticks()
        });
    }

    /// Bends all that has been drawn so far.
    pub fn draw(&self, world: &mut Canvas) {
        for shock in &self.0 {
            let Circle { center, radius, .. } = shock.area;
            let progress = (shock.age - world.lag()) / shock.life_ticks();
            let wave = shaders::shock_wave(center, radius, progress)
                .with("width", HALF_WIDTH)
                .with("strength", (radius / 12.0).min(10.0))
                .with("shine", shock.color.faded(0.5));
            // Only the pixels that it can reach are shaded.
            let mut world = world.scope();
            world.clip_to(Rect::centered(center, Vec2::splat(2.0 * (radius + HALF_WIDTH))));
            world.post_process(&wave);
        }
    }
}
