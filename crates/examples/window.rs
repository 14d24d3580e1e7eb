//! A game that changes its window, is played by touch, rumbles, and keeps its crashes: `cargo run --example window`.

use lutin::prelude::*;
use lutin::window::{Cursor, CursorMode};

const KEYS: &str = "F: full screen   Z: size   W: whole scale\n\
    T: title   I: icon   C: cursor   V: no vsync\n\
    K: take F11 and F5   X: crash\n\
    M: confine, capture and free the mouse";
/// In pixels a tick.
const SPEED: f32 = 2.0;

/// A square to move about.
pub struct Playground {
    actions: Actions<&'static str>,
    body: Body,
    is_lit: bool,
    is_paused: bool,
    is_fullscreen: bool,
    cursor_mode: CursorMode,
    takes_keys: bool,
    /// Presses of F11 and F5 that the game heard.
    taken_presses: u32,
}

impl Playground {
    fn new(_: &Setup) -> Result<Self, Error> {
        let actions = Actions::new()
            .with("left", Key::Left)
            .with("right", Key::Right)
            .with("right", PadButton::StickRight)
            .with("left", PadButton::StickLeft)
            .with("up", Key::Up)
            .with("down", Key::Down)
            .with("light", Key::Space)
            .with("light", Key::Slash)
            .with("light", MouseButton::Right)
            .with("light", PadButton::South)
            .with("pause", Key::P);
        let body = Body::new(Rect::new(152.0, 100.0, 16.0, 16.0));
        Ok(Self {
            actions,
            body,
            is_lit: false,
            is_paused: false,
            is_fullscreen: false,
            cursor_mode: CursorMode::Free,
            takes_keys: false,
            taken_presses: 0,
        })
    }

    fn change_window(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::F) {
            tick.set_fullscreen(!tick.input.is_fullscreen());
        }
        if tick.input.pressed(Key::Z) {
            tick.set_window_size(uvec2(700, 400));
        }
        if tick.input.pressed(Key::W) {
            tick.set_whole_scale(true);
        }
        if tick.input.pressed(Key::T) {
            tick.set_title("<Grotte> & \"café\"");
        }
        if tick.input.pressed(Key::I) {
            tick.set_icon(&Image::filled(64, 64, Color::hex(0xfdd95e)));
        }
        if tick.input.pressed(Key::C) {
            tick.set_cursor(Cursor::Crosshair);
        }
        if tick.input.pressed(Key::M) {
            self.cursor_mode = match self.cursor_mode {
                CursorMode::Free => CursorMode::Confined,
                CursorMode::Confined => CursorMode::Captured,
                _ => CursorMode::Free,
            };
            tick.set_cursor_mode(self.cursor_mode);
        }
        if tick.input.pressed(Key::V) {
            tick.set_vsync(false);
        }
        self.is_fullscreen = tick.input.is_fullscreen();
    }
}

impl Game for Playground {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.change_window(tick);
        assert!(!tick.input.pressed(Key::X), "X was pressed");

        self.takes_keys |= tick.input.pressed(Key::K);
        if self.takes_keys {
            tick.take_key(Key::F11);
            tick.take_key(Key::F5);
        }
        self.taken_presses +=
            u32::from(tick.input.pressed(Key::F11)) + u32::from(tick.input.pressed(Key::F5));

        let directions = ["left", "right", "up", "down"];
        tick.touch_stick(&self.actions, directions);
        tick.touch_button(&self.actions, "light", "Light");
        tick.touch_menu_button(&self.actions, "pause", "II");

        self.is_paused ^= self.actions.pressed(tick.input, "pause");
        self.is_paused |= tick.input.lost_focus();
        self.is_lit = self.actions.held(tick.input, "light");
        if self.actions.pressed(tick.input, "light") {
            tick.rumble_motors(tick.input.device(), 0.75, 0.25, 300);
        }
        if !self.is_paused {
            self.body.velocity = SPEED * self.actions.direction(tick.input, directions);
            if self.cursor_mode == CursorMode::Captured {
                self.body.velocity += tick.input.mouse_motion();
            }
            self.body.advance(tick);
            self.body.clamp(Rect::new(0.0, 0.0, 320.0, 180.0));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2b3a67));
        canvas.text(KEYS, vec2(8.0, 8.0), &TextStyle::new());
        if self.is_paused {
            canvas.text("Paused: P goes on", vec2(8.0, 160.0), &TextStyle::new());
        }
        canvas.rect(self.body, if self.is_lit { Color::hex(0xfdd95e) } else { Color::WHITE });
    }

    fn trace(&self, trace: &mut Trace) {
        trace.field("paused", self.is_paused);
        trace.field("x", self.body.position.get().x);
        trace.field("lit", self.is_lit);
        trace.field("fullscreen", self.is_fullscreen);
        trace.field("taken_presses", self.taken_presses);
    }
}

/// The example, for a window or a test.
pub fn app() -> App<Playground> {
    App::new(Playground::new).saves("lutin-window-example").keep_crashes()
}

fn main() -> Result<(), Error> {
    lutin::run(app().dev_tools())
}
