//! A cart that finds its way by reading the hidden picture of the rails.

use lutin::prelude::*;

/// Pixels of rail a tick.
const SPEED: u32 = 3;
/// The colour that means each step, in the order of the cart's frames.
const SIGNS: [(Color, Vec2); 8] = [
    (Color::hex(0xff0000), vec2(1.0, 0.0)),
    (Color::hex(0xff8000), vec2(1.0, 1.0)),
    (Color::hex(0xffff00), vec2(0.0, 1.0)),
    (Color::hex(0x00ff00), vec2(-1.0, 1.0)),
    (Color::hex(0x00ffff), vec2(-1.0, 0.0)),
    (Color::hex(0x0000ff), vec2(-1.0, -1.0)),
    (Color::hex(0x8000ff), vec2(0.0, -1.0)),
    (Color::hex(0xff00ff), vec2(1.0, -1.0)),
];

pub struct Cart {
    pub sprite: Sprite,
    pub position: Position,
    headings: [Clip; 8],
}

impl Cart {
    pub fn new(assets: &Assets) -> Result<Self, Error> {
        let mut sprite = Sprite::new(&assets.grid("world/cart.png", Grid::new(32, 32).count(8))?);
        sprite.pivot = Pivot::Center;
        let headings = std::array::from_fn(|frame| Clip::new([frame], Hold::Ticks(1)));
        Ok(Self { sprite, position: Position::new(vec2(200.0, 120.0)), headings })
    }

    pub fn roll(&mut self, rails: &Image, tick: &Tick) {
        for _ in 0..SPEED {
            let color = rails.pixel(self.position.get().as_ivec2());
            if let Some(heading) = SIGNS.iter().position(|&(sign, _)| Some(sign) == color) {
                self.position.move_by(SIGNS[heading].1, tick);
                self.sprite.animator.play(&self.headings[heading]);
            }
        }
    }
}
