//! One level in four moods, side by side. Each is a table of colours that was made once, by an ordinary function.

use lutin::Lerp;
use lutin::prelude::*;

use super::meadow::Meadow;
use super::props::label;

const STAGE: Stage = Stage::new(640, 360, 60);

pub struct Moods {
    meadow: Meadow,
    moods: [(&'static str, Shader); 4],
}

impl Moods {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let grade = |change: fn(Color) -> Color| shaders::grade(&shaders::grade_table(change));
        let moods = [
            ("Autumn", grade(autumn)),
            ("As drawn", grade(|color| color)),
            ("Sunset", grade(sunset)),
            ("Moonlight", grade(moonlight)),
        ];
        Ok(Self { meadow: Meadow::new(&setup.assets, STAGE, 70.0)?, moods })
    }
}

/// Leaves turn: the greener a colour is, the more it goes to orange.
fn autumn(color: Color) -> Color {
    let greenness = f32::from(color.g.saturating_sub(color.r.max(color.b))) / 24.0;
    let turned = color.lerp(ramp(color, [0x401018, 0xd85818, 0xfff080]), greenness.min(1.0));
    turned.tinted(Color::hex(0xfff0d8))
}

fn sunset(color: Color) -> Color {
    color.lerp(ramp(color, [0x180438, 0xa81868, 0xffc848]), 0.88)
}

fn moonlight(color: Color) -> Color {
    color.lerp(ramp(color, [0x02020e, 0x081448, 0x4078d8]), 0.86)
}

/// A colour's brightness, shown on a scale of three colours: for shadows, middle tones and highlights.
fn ramp(color: Color, scale: [u32; 3]) -> Color {
    let [dark, middle, light] = scale.map(Color::hex);
    let brightness = (0.3 * f32::from(color.r) + 0.6 * f32::from(color.g) + 0.1 * f32::from(color.b)) / 255.0;
    if brightness < 0.5 {
        dark.lerp(middle, 2.0 * brightness)
    } else {
        middle.lerp(light, 2.0 * brightness - 1.0)
    }
}

impl Game for Moods {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.meadow.update(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.meadow.draw(canvas);
        let size = STAGE.size.as_vec2() / vec2(self.moods.len() as f32, 1.0);
        for (column, (name, shader)) in self.moods.iter().enumerate() {
            let strip = Rect { min: vec2(column as f32 * size.x, 0.0), size };
            // A game would leave out the clip, and grade the whole picture.
            let mut canvas = canvas.scope();
            canvas.clip_to(strip);
            canvas.post_process(shader);
            label(&mut canvas, name, vec2(strip.center().x, 16.0));
        }
    }
}
