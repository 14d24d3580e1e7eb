//! The mouse moves a lens over a grey vault, and a click sends out a shock wave.

use lutin::prelude::*;

/// How long a wave lasts, in ticks.
const WAVE_TICKS: f32 = 40.0;

pub(crate) struct Vault {
    map: Map,
    lens: Shader,
    wave_center: Vec2,
    /// From 0 to 1.
    wave_progress: f32,
}

impl Vault {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let lens = setup.assets.shader("guide/lens.wgsl")?.with("radius", 80.0);
        let map = setup.assets.map("effects/vault.tmx")?;
        Ok(Self { map, lens, wave_center: Vec2::ZERO, wave_progress: 1.0 })
    }
}

impl Game for Vault {
    fn stage(&self) -> Stage {
        Stage::new(640, 384, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.lens.set("center", tick.input.mouse());
        self.wave_progress += 1.0 / WAVE_TICKS;
        if tick.input.pressed(MouseButton::Left) {
            self.wave_center = tick.input.mouse();
            self.wave_progress = 0.0;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.map);
        canvas.post_process(&self.lens);
        if self.wave_progress < 1.0 {
            canvas.post_process(&shaders::shock_wave(self.wave_center, 250.0, self.wave_progress));
        }
        canvas.text("Click for a wave", vec2(8.0, 4.0), &TextStyle::new());
    }
}

pub(crate) fn app() -> App<Vault> {
    App::new(Vault::new).dev_tools().hot_reload()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
