//! A 320×180 game on an old television. The shader runs at the size of the window, and Space turns it off.

use lutin::prelude::*;

use super::meadow::Meadow;

const STAGE: Stage = Stage::new(320, 180, 60);

pub struct Television {
    meadow: Meadow,
    heart: Image,
    is_old: bool,
}

impl Television {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let meadow = Meadow::new(&setup.assets, STAGE, 62.0)?;
        Ok(Self { meadow, heart: setup.assets.image("platformer/heart.png")?, is_old: true })
    }
}

impl Game for Television {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.is_old ^= tick.input.pressed(Key::Space);
        self.meadow.update(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.meadow.draw(canvas);
        for heart in 0..3 {
            canvas.image(&self.heart, vec2(14.0 + 20.0 * heart as f32, 10.0));
        }
        let style = TextStyle::new().outline(Color::hex(0x1a1426)).align(Align::Right);
        canvas.text(if self.is_old { "Space: CRT off" } else { "Space: CRT on" }, vec2(304.0, 13.0), &style);

        if self.is_old {
            canvas.set_display_shader(&shaders::crt());
        }
    }
}
