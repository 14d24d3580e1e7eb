//! Keys, a pad or a touch screen steer a dot, and make it dash.

use lutin::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Left,
    Right,
    Up,
    Down,
    Dash,
}

const DIRECTIONS: [Action; 4] = [Action::Left, Action::Right, Action::Up, Action::Down];
const FIELD: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);

pub(crate) struct Dot {
    actions: Actions<Action>,
    body: Body,
    dash: Timer,
}

impl Dot {
    fn new(_: &Setup) -> Result<Self, Error> {
        let actions = Actions::new()
            .with_directions(DIRECTIONS)
            .with(Action::Dash, Key::Space)
            .with(Action::Dash, PadButton::South);
        let body = Body::new(Rect::centered(FIELD.center(), vec2(16.0, 16.0)));
        Ok(Self { actions, body, dash: Timer::default() })
    }
}

impl Game for Dot {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        // These show only on a touch screen.
        tick.touch_stick(&self.actions, DIRECTIONS);
        tick.touch_button(&self.actions, Action::Dash, "Dash");

        self.dash.advance();
        if self.actions.pressed(tick.input, Action::Dash) {
            self.dash = Timer::after(10);
        }
        let speed = if self.dash.is_running() { 6.0 } else { 2.0 };
        self.body.velocity = speed * self.actions.direction(tick.input, DIRECTIONS).clamp_length_max(1.0);
        self.body.advance(tick);
        self.body.clamp(FIELD);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2b3a67));
        canvas.rect(self.body, if self.dash.is_running() { Color::hex(0xffd95e) } else { Color::WHITE });
        for (place, button) in self.actions.buttons(Action::Dash).enumerate() {
            canvas.image(&lutin::text::button_icon(button), vec2(40.0 + 44.0 * place as f32, 8.0));
        }
        canvas.text("Dash", vec2(8.0, 8.0), &TextStyle::new());
    }
}

pub(crate) fn app() -> App<Dot> {
    App::new(Dot::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
