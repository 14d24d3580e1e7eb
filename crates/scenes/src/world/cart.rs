//! A cart that finds its way by reading the hidden picture of the rails.

use lutin::prelude::*;

/// Pixels of rail a tick.
const SPEED: u32 = 3;
/// A pixel of the rails.
const START: Vec2 = vec2(200.0, 120.0);

/// A pixel of the rails tells by its colour where the next one is.
#[derive(Clone)]
struct Sign {
    color: Color,
    step: Vec2,
}

/// In the order of the cart's frames.
const SIGNS: [Sign; 8] = [
    Sign { color: Color::hex(0xff0000), step: vec2(1.0, 0.0) },
    Sign { color: Color::hex(0xff8000), step: vec2(1.0, 1.0) },
    Sign { color: Color::hex(0xffff00), step: vec2(0.0, 1.0) },
    Sign { color: Color::hex(0x00ff00), step: vec2(-1.0, 1.0) },
    Sign { color: Color::hex(0x00ffff), step: vec2(-1.0, 0.0) },
    Sign { color: Color::hex(0x0000ff), step: vec2(-1.0, -1.0) },
    Sign { color: Color::hex(0x8000ff), step: vec2(0.0, -1.0) },
    Sign { color: Color::hex(0xff00ff), step: vec2(1.0, -1.0) },
];

#[derive(Clone)]
pub struct Cart {
    pub sprite: Sprite,
    pub position: Position,
    /// A clip of one frame for each sign.
    headings: [Clip; 8],
}

impl Cart {
    pub fn new(assets: &Assets) -> Result<Self, Error> {
        let sheet = assets.grid("world/cart.png", Grid::new(32, 32).count(8))?;
        Ok(Self {
            sprite: Sprite::new(&sheet).with_pivot(Pivot::Center),
            position: Position::new(START),
            headings: std::array::from_fn(|frame| Clip::new([frame], Hold::Ticks(1))),
        })
    }

    pub fn roll(&mut self, rails: &Image, tick: &Tick) {
        for _ in 0..SPEED {
            let color = rails.pixel(self.position.get().as_ivec2());
            if let Some(heading) = SIGNS.iter().position(|sign| Some(sign.color) == color) {
                self.position.move_by(SIGNS[heading].step, tick);
                self.sprite.animator.play(&self.headings[heading]);
            }
        }
    }
}
