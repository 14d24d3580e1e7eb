//! An options screen with volumes, a language and rebinding, which it saves: `cargo run --example options`.

use lutin::prelude::*;

/// The screen, and what it sets.
pub struct Options {
    form: Form,
    saves: Saves,
    /// A volume, from 0 to 1.
    pub music: f32,
    /// Likewise.
    pub effects: f32,
    /// 0 is English, and 1 is French.
    pub language: usize,
    /// What the game would be played with.
    pub actions: Actions<&'static str>,
}

impl Options {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let saves = setup.saves.clone();
        let (music, effects, language) = saves.load("options")?.unwrap_or((1.0, 1.0, 0));
        let usual = Actions::new().with("jump", Key::Space).with("fire", Key::X);
        let actions = usual.with_saved(saves.load("keys")?);
        let form = Form::new(Rect::new(50.0, 10.0, 220.0, 160.0), TextStyle::new());
        Ok(Self { form, saves, music, effects, language, actions })
    }
}

impl Game for Options {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        let is_french = self.language == 1;
        let say = |english, french| if is_french { french } else { english };
        let response = self.form.update(tick, |rows, tick| {
            rows.heading("Options");
            rows.slider(say("Music", "Musique"), &mut self.music, 0.0..=1.0, 10);
            rows.slider(say("Effects", "Effets"), &mut self.effects, 0.0..=1.0, 10);
            rows.choice(say("Language", "Langue"), &mut self.language, &["English", "Français"]);
            rows.binding(say("Jump", "Sauter"), &mut self.actions, "jump");
            rows.binding(say("Fire", "Tirer"), &mut self.actions, "fire");
            if rows.button(say("Quit", "Quitter")) {
                tick.quit();
            }
        });
        if response == Some(Response::Changed) {
            self.saves.save("options", &(self.music, self.effects, self.language));
            self.saves.save("keys", &self.actions);
        }
        if response == Some(Response::Changed) || tick.number() == 1 {
            tick.set_volume(Mix::Music, self.music, 0);
            tick.set_volume(Mix::Effects, self.effects, 0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x2b3a67));
        canvas.form(&self.form);
    }
}

/// The example, for a window or a test.
pub fn app() -> App<Options> {
    App::new(Options::new).title("Options").saves("lutin-options-example")
}

fn main() -> Result<(), Error> {
    lutin::run(app().dev_tools())
}
