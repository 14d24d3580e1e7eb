//! A form with a row of each kind.

use lutin_core::input::{Button, Event};
use lutin_core::ui::{Form, Response};
use lutin_core::*;

pub const PLAY: usize = 1;
pub const CONTINUE: usize = 2;
pub const SHAKE: usize = 3;
pub const MUSIC: usize = 4;
pub const LEVEL: usize = 5;
pub const JUMP: usize = 6;
pub const NAME: usize = 7;

#[derive(Clone)]
pub struct Rig {
    pub form: Form,
    pub plays: u32,
    pub can_continue: bool,
    pub shakes: bool,
    pub music: f32,
    pub level: usize,
    pub actions: Actions<&'static str>,
    pub name: String,
    pub has_name_row: bool,
    pub names_finished: u32,
    /// What came of the last tick.
    pub response: Option<Response>,
    pub takes_text: bool,
    pub is_claimed: bool,
    input: Input,
}

impl Rig {
    /// With room for this many of its eight rows, after its first tick.
    pub fn showing(rows: u8) -> Self {
        let mut rig = Self {
            form: Form::new(Rect::new(10.0, 10.0, 240.0, 10.0 + 17.0 * f32::from(rows)), TextStyle::new()),
            plays: 0,
            can_continue: false,
            shakes: false,
            music: 0.5,
            level: 0,
            actions: Actions::new().with("jump", Key::Space).with("jump", PadButton::South),
            name: "Pip".into(),
            has_name_row: true,
            names_finished: 0,
            response: None,
            takes_text: false,
            is_claimed: false,
            input: Input::default(),
        };
        rig.run(1);
        rig
    }

    pub fn at(row: usize) -> Self {
        let mut rig = Self::showing(8);
        rig.form.select(row);
        rig
    }

    /// Runs one tick.
    pub fn send(&mut self, events: &[Event]) -> &mut Self {
        self.input.advance(events);
        let mut tick = Tick::new(1, 60, &self.input);
        self.response = self.form.update(&mut tick, |rows, _| {
            rows.heading("Options");
            self.plays += u32::from(rows.button("Play"));
            rows.enabled(self.can_continue).button("Continue");
            rows.toggle("Shake", &mut self.shakes);
            rows.slider("Music", &mut self.music, 0.0..=1.0, 10);
            rows.choice("Level", &mut self.level, &["Easy", "Fair", "Hard"]);
            rows.binding("Jump", &mut self.actions, "jump");
            if self.has_name_row {
                self.names_finished += u32::from(rows.text("Name", &mut self.name, 8));
            }
        });
        self.is_claimed = tick.is_input_claimed();
        let outcome = tick.finish();
        assert!(outcome.warnings.is_empty(), "{:?}", outcome.warnings);
        self.takes_text = outcome.text_area.is_some();
        self
    }

    pub fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.send(&[]);
        }
        self
    }

    pub fn hold(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(&[Event::Press(button.into())])
    }

    pub fn tap(&mut self, button: impl Into<Button>) -> &mut Self {
        let button = button.into();
        self.send(&[Event::Press(button), Event::Release(button)])
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        self.send(&text.chars().map(Event::Text).collect::<Vec<_>>())
    }

    /// Moves the mouse to a part, from 0 to 1, of the way along a row.
    pub fn point_at(&mut self, row: usize, along: f32) -> &mut Self {
        let area = self.form.row_area(row).unwrap();
        self.send(&[Event::MouseMove((area.min + area.size * vec2(along, 0.5)).as_ivec2())])
    }

    pub fn click(&mut self, row: usize, along: f32) -> &mut Self {
        self.point_at(row, along).tap(MouseButton::Left)
    }

    pub fn selected(&self) -> usize {
        self.form.selected()
    }

    /// The rows that are in sight.
    pub fn shown(&self) -> Vec<usize> {
        (0..8).filter(|&row| self.form.row_area(row).is_some()).collect()
    }

    pub fn jump_buttons(&self) -> String {
        self.actions.buttons("jump").map(|button| button.to_string()).collect::<Vec<_>>().join(" ")
    }
}
