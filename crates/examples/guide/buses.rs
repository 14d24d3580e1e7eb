//! The arrows fly a bat past a beetle into a cave. Space rings 300 coins, Enter plays a fanfare, S slows the
//! sound down, and P pauses.

use lutin::prelude::*;
use lutin::sound::{Duck, Reverb};

const STAGE: Stage = Stage::new(320, 180, 60);
const BEETLE: Vec2 = vec2(120.0, 40.0);
/// The cave is all that lies to the right of this.
const CAVE_MOUTH: f32 = 240.0;

pub(crate) struct Cavern {
    theme: Sound,
    steps: Sound,
    coin: Sound,
    fanfare: Sound,
    bat: Body,
    camera: Camera,
    is_paused: bool,
}

impl Cavern {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let sound = |file: &str| setup.assets.sound(&format!("platformer/sound/{file}"));
        Ok(Self {
            theme: sound("theme.ogg")?.music().looped(),
            steps: sound("land.wav")?.on_bus("world").looped().with_pitch(0.5),
            coin: sound("coin.wav")?.on_bus("world").at_most(4).with_gap(50).with_varied_pitch(0.1),
            fanfare: sound("goal.wav")?.on_bus("news"),
            bat: Body::new(Rect::centered(Vec2::ZERO, vec2(8.0, 8.0))),
            camera: Camera::new(STAGE.size),
            is_paused: false,
        })
    }

    fn start_sound(&self, tick: &mut Tick) {
        tick.add_bus("world", Mix::Effects);
        tick.add_bus("news", Mix::Effects);
        tick.duck(Mix::Music, Duck::under("news", 0.3));
        tick.play(&self.theme);
        tick.play_at(&self.steps, BEETLE);
    }

    /// Says how things should sound. What has not changed since the last tick is left as it is.
    fn set_mood(&self, tick: &mut Tick) {
        tick.listen_from(self.camera.view());

        let is_in_cave = self.bat.feet().get().x > CAVE_MOUTH;
        tick.set_reverb("world", if is_in_cave { Reverb::CAVE } else { Reverb::NONE }, 500);
        tick.fade_pitch("world", if tick.input.held(Key::S) { 0.5 } else { 1.0 }, 200);

        if self.is_paused {
            tick.pause("world", 50);
            tick.set_low_pass(Mix::Music, 600.0, 300);
        } else {
            tick.resume("world", 50);
            tick.set_low_pass(Mix::Music, None, 300);
        }
    }

    fn fly(&mut self, tick: &mut Tick) {
        self.bat.velocity = 2.0 * tick.input.direction(Key::ARROWS);
        self.bat.advance(tick);
        self.camera.follow(&self.bat, tick);

        if tick.input.pressed(Key::Space) {
            // However many start together, the nearest is heard for them all.
            for number in 0..300 {
                tick.play_at(&self.coin, BEETLE + 50.0 * Vec2::from_angle(number as f32));
            }
        }
        if tick.input.pressed(Key::Enter) {
            tick.play(&self.fanfare);
        }
    }
}

impl Game for Cavern {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.number() == 1 {
            self.start_sound(tick);
        }
        if tick.input.pressed(Key::P) {
            self.is_paused = !self.is_paused;
        }
        if !self.is_paused {
            self.fly(tick);
        }
        self.set_mood(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2b3a67));
        let mut world = canvas.through(&self.camera);
        world.rect(Rect::between(vec2(CAVE_MOUTH, -2000.0), vec2(2000.0, 2000.0)), Color::hex(0x14182b));
        world.circle(BEETLE, 8.0, Color::hex(0xe4572e));
        world.circle(self.bat.feet(), 5.0, Color::hex(0xffd95e));
        let help =
            if self.is_paused { "Paused" } else { "Space: coins   Enter: fanfare\nS: slow   P: pause" };
        canvas.text(help, vec2(8.0, 8.0), &TextStyle::new());
    }
}

pub(crate) fn app() -> App<Cavern> {
    App::new(Cavern::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
