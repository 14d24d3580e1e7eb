//! A screen that asks for the player's name: `cargo run --example name_entry`.

use lutin::prelude::*;

/// One text field, which is open from the start.
pub struct NameEntry {
    form: Form,
    name: String,
    /// Empty until the player has finished.
    pub greeting: String,
}

impl NameEntry {
    fn new() -> Self {
        let mut form = Form::new(Rect::new(20.0, 30.0, 280.0, 60.0), TextStyle::new());
        form.activate(0);
        Self { form, name: String::new(), greeting: String::new() }
    }
}

impl Game for NameEntry {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.form.update(tick, |rows, _| {
            if rows.text("Your name", &mut self.name, 24) {
                self.greeting = format!("Hello, {}!", self.name);
            }
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2b3a67));
        canvas.form(&self.form);
        canvas.text(&self.greeting, vec2(160.0, 100.0), &TextStyle::new().align(Align::Center));
    }

    fn trace(&self, trace: &mut Trace) {
        trace.field("name", &self.name);
        trace.field("greeting", &self.greeting);
    }
}

/// The example, for a window or a test.
pub fn app() -> App<NameEntry> {
    App::new(|_| Ok(NameEntry::new()))
}

fn main() -> Result<(), Error> {
    lutin::run(app().title("Your name").dev_tools())
}
