//! An options screen with each kind of row. It works itself until the player presses something.

use lutin::input::Event;
use lutin::prelude::*;

const STAGE: Stage = Stage::new(800, 480, 60);
const GOLD: Color = Color::hex(0xfdd95e);
const FIREFLY: Color = Color::hex(0xf2ff9c);
const LANGUAGES: [&str; 3] = ["English", "Français", "Deutsch"];

/// What the pretend player does, a word at a time: a key to tap, or letters to type after a quote.
const SHOW: &str = "right right down left down enter down enter backspace backspace backspace 'Z 'o 'é enter \
    down right right left down enter z down down enter down";
const TICKS_PER_WORD: u64 = 20;

pub struct Menus {
    form: Form,
    options: Options,
    backdrop: Image,
    blip: Sound,
    /// The pretend player's input, until a real one takes over.
    pretend_input: Option<Input>,
    age: u64,
}

struct Options {
    music: f32,
    effects: f32,
    has_fireflies: bool,
    name: String,
    language: usize,
    actions: Actions<&'static str>,
}

impl Options {
    fn usual() -> Self {
        let keys = Actions::new().with("jump", Key::Space).with("fire", Key::X);
        let actions = keys.with("jump", PadButton::South).with("fire", PadButton::West);
        Self { music: 0.6, effects: 0.5, has_fireflies: false, name: "Pip".into(), language: 0, actions }
    }
}

impl Menus {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let panel = Panel::new(&setup.assets.image("platformer/panel.png")?, IRect::new(16, 16, 16, 16));
        let style = TextStyle::new().scale(2).color(Color::hex(0xf4ecd8));
        let mut menus = Self {
            form: Form::new(Rect::new(155.0, 10.0, 490.0, 340.0), style).panel(&panel),
            options: Options::usual(),
            backdrop: setup.assets.image("platformer/ending.png")?,
            blip: setup.assets.sound("platformer/sound/select.wav")?,
            pretend_input: Some(Input::default()),
            age: 0,
        };
        // So that the first picture has its rows.
        menus.update_form(&mut Tick::new(0, STAGE.tick_rate, &Input::default()));
        Ok(menus)
    }

    fn update_form(&mut self, tick: &mut Tick) {
        let options = &mut self.options;
        let language = options.language;
        let say = |translations: [&'static str; 3]| translations[language];
        self.form.set_prompt(say(["Press a button", "Quelle touche ?", "Taste drücken"]));

        let response = self.form.update(tick, |rows, tick| {
            rows.heading(say(["Sound", "Son", "Ton"]));
            if rows.slider(say(["Music", "Musique", "Musik"]), &mut options.music, 0.0..=1.0, 10) {
                tick.set_volume(Mix::Music, options.music, 0);
            }
            if rows.slider(say(["Effects", "Effets", "Effekte"]), &mut options.effects, 0.0..=1.0, 10) {
                tick.set_volume(Mix::Effects, options.effects, 0);
            }
            rows.heading(say(["Game", "Jeu", "Spiel"]));
            rows.toggle(say(["Fireflies", "Lucioles", "Glühwürmchen"]), &mut options.has_fireflies);
            rows.text(say(["Name", "Nom", "Name"]), &mut options.name, 16);
            rows.choice(say(["Language", "Langue", "Sprache"]), &mut options.language, &LANGUAGES);
            rows.heading(say(["Controls", "Commandes", "Steuerung"]));
            rows.binding(say(["Jump", "Sauter", "Springen"]), &mut options.actions, "jump");
            rows.binding(say(["Fire", "Tirer", "Feuern"]), &mut options.actions, "fire");
            rows.enabled(false).button(say(["Erase the save", "Effacer la partie", "Spielstand löschen"]));
            if rows.button(say(["Back to the defaults", "Tout rétablir", "Zurücksetzen"])) {
                *options = Options::usual();
            }
        });
        if response.is_some() {
            tick.play(&self.blip);
        }
    }

    fn draw_fireflies(&self, canvas: &mut Canvas) {
        // The same seed puts each one's home in the same place on every frame.
        let mut rng = Rng::new(1);
        for _ in 0..40 {
            let home = vec2(rng.range(0.0..800.0), rng.range(250.0..440.0));
            let turn = Vec2::from_angle(self.age as f32 * rng.range(0.01..0.04) + home.x);
            let at = home + turn * vec2(18.0, 8.0);
            canvas.circle(at, 5.0, FIREFLY.faded(0.25 + 0.1 * turn.y));
            canvas.circle(at, 2.0, FIREFLY);
        }
    }
}

/// What the pretend player does on a tick.
fn pretend(input: &mut Input, age: u64) {
    let place = (age / TICKS_PER_WORD) as usize % SHOW.split_whitespace().count();
    let is_due = age % TICKS_PER_WORD == TICKS_PER_WORD - 1;
    let word = SHOW.split_whitespace().nth(place).filter(|_| is_due).unwrap_or_default();
    if let Ok(key) = word.parse() {
        input.advance(&[Event::Press(key), Event::Release(key)]);
    } else {
        input.advance(word.chars().nth(1).map(Event::Text).as_slice());
    }
}

impl Game for Menus {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.age += 1;
        let is_touched = !tick.input.all_pressed().is_empty() || tick.input.wheel() != 0;
        match self.pretend_input.take() {
            Some(mut input) if !is_touched => {
                pretend(&mut input, self.age);
                self.update_form(&mut Tick::new(tick.number(), tick.rate(), &input));
                self.pretend_input = Some(input);
            }
            Some(_) => {
                // This closes any row that the pretend player had open.
                self.form.select(self.form.selected());
                self.update_form(tick);
            }
            None => self.update_form(tick),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.backdrop, Vec2::ZERO);
        if self.options.has_fireflies {
            self.draw_fireflies(canvas);
        }
        let name_tag = TextStyle::new().scale(2).align(Align::Center).color(GOLD).shadow(Color::BLACK);
        canvas.text(&self.options.name, vec2(238.0, 362.0), &name_tag);
        canvas.form(&self.form);
    }
}
