//! Music plays, a click rings a coin where the mouse is, and M fades the music out or in.

use lutin::prelude::*;

const WIDTH: f32 = 320.0;

pub(crate) struct Jukebox {
    theme: Sound,
    coin: Sound,
    is_muted: bool,
    last_click: Vec2,
    rng: Rng,
}

impl Jukebox {
    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            theme: setup.assets.sound("platformer/sound/theme.ogg")?.music().looped(),
            coin: setup.assets.sound("platformer/sound/coin.wav")?,
            is_muted: false,
            last_click: vec2(160.0, 100.0),
            rng: setup.rng(),
        })
    }
}

impl Game for Jukebox {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.number() == 1 {
            tick.play(&self.theme);
        }
        if tick.input.pressed(Key::M) {
            self.is_muted = !self.is_muted;
            tick.set_volume(Mix::Music, if self.is_muted { 0.0 } else { 1.0 }, 500);
        }
        if tick.input.pressed(MouseButton::Left) {
            self.last_click = tick.input.mouse();
            // From −1 on the left to 1 on the right.
            let side = 2.0 * self.last_click.x / WIDTH - 1.0;
            // A sound that is never quite the same does not tire the ear.
            let pitch = self.rng.range(0.9..1.1);
            tick.play(&self.coin.with_pan(side).with_pitch(pitch));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2b3a67));
        canvas.circle(self.last_click, 10.0, Color::hex(0xffd95e));
        let music = if self.is_muted { "M: music is off" } else { "M: music is on" };
        canvas.text(&format!("{music}\nClick to ring a coin"), vec2(8.0, 8.0), &TextStyle::new());
    }
}

pub(crate) fn app() -> App<Jukebox> {
    App::new(Jukebox::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
