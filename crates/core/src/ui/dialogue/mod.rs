//! A box in which characters speak.

mod arrangement;
mod draw;
mod speech;
mod stored;
mod turns;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use self::arrangement::Arrangement;
pub use self::speech::Speech;
use self::stored::StoredDialogue;
use self::turns::Turns;
use super::focus::Pointer;
use super::plate::GOLD;
use super::{Control, Controls};
use crate::base::{Color, Input, MouseButton, Rect, Tick};
use crate::text::{Align, TextStyle};
use crate::ui::Panel;

/// Characters a second.
const USUAL_SPEED: u32 = 40;
/// From the box's edge to what is in it, in heights of a line.
const USUAL_PADDING: f32 = 0.5;

/// What happened in a dialogue on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reply {
    /// The player took this one of a speech's choices, counted from 0. The box closes unless more is to be said.
    Chose(usize),
    /// The last speech, which had no choices, was dismissed.
    Closed,
}

/// A box that types out each [`Speech`] page by page, and then offers its choices. Draw it with
/// [`Canvas::dialogue`](crate::Canvas::dialogue).
///
/// | [`Control`] | mouse | does |
/// |---|---|---|
/// | accept | a click | shows the rest of the page, or else turns it, or takes the selected choice |
/// | up, down | pointing | selects a choice |
/// | back | | skips to the next choices, or else to the end |
///
/// ```
/// # use lutin_core::{*, input::*, text::*, ui::*};
/// let tags = Tags::new();
/// let mut dialogue = Dialogue::new(Rect::new(8.0, 120.0, 304.0, 54.0), TextStyle::new());
/// let answers = [tags.parse("Yes")?, tags.parse("No")?];
/// dialogue.say(Speech::new(tags.parse("Some [wave]tea[/wave]?")?).speaker("Wren").choices(answers));
///
/// # let mut input = Input::default();
/// # let mut reply = None;
/// # for key in [Key::Z, Key::Space, Key::Down, Key::Enter] {
/// # input.advance(&[Event::Press(key.into())]);
/// # let tick = &mut Tick::new(1, 60, &input);
/// // Each tick; here the player presses Space, Down and Enter:
/// reply = dialogue.update(tick);
/// # }
/// assert_eq!(reply, Some(Reply::Chose(1)));
/// # Ok::<(), MarkupError>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "StoredDialogue", into = "StoredDialogue")]
pub struct Dialogue {
    look: Look,
    controls: Controls,
    /// Characters a second; 0 is all at once.
    speed: u32,
    current: Option<Current>,
    waiting: VecDeque<Speech>,
    /// Whether it has not been updated since it opened.
    has_just_opened: bool,
    turns: Turns,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Look {
    area: Rect,
    style: TextStyle,
    /// In pixels.
    padding: f32,
    panel: Option<Panel>,
    accent: Color,
}

/// The speech that is in the box, and how far it has got.
#[derive(Clone, Debug)]
struct Current {
    speech: Speech,
    arrangement: Arrangement,
    page: usize,
    /// Characters of the page that have been typed.
    typed: usize,
    /// Towards the next character, which is due when this reaches the tick rate.
    progress: u64,
    selected: usize,
}

impl Dialogue {
    /// A closed box that will fill this area of the canvas. It aligns and wraps its text itself.
    pub fn new(area: Rect, style: TextStyle) -> Self {
        let style = style.align(Align::Left).wrap(f32::INFINITY).reveal(usize::MAX);
        let padding = (USUAL_PADDING * style.measure(" ").y).round();
        Self {
            look: Look { area, style, padding, panel: None, accent: GOLD },
            controls: Controls::new(),
            speed: USUAL_SPEED,
            current: None,
            waiting: VecDeque::new(),
            has_just_opened: false,
            turns: Turns::default(),
        }
    }

    /// On a panel rather than a plain dark box. What is in it keeps clear of the corners.
    #[must_use]
    pub fn panel(mut self, panel: &Panel) -> Self {
        self.look.panel = Some(panel.clone());
        self.look.padding = self.look.padding.max(panel.border().max_element());
        self.current = self.current.map(|current| Current::new(current.speech, &self.look));
        self
    }

    /// With the speaker's name and the selected choice in this colour.
    #[must_use]
    pub fn accent(mut self, color: Color) -> Self {
        self.look.accent = color;
        self
    }

    /// Changes the buttons that work it, such as to those of the game's [`Actions`](crate::Actions).
    pub fn set_controls(&mut self, controls: Controls) {
        self.controls = controls;
    }

    /// Sets how many characters it types in a second. The default is 40, and 0 shows each page at once.
    pub fn set_speed(&mut self, characters_a_second: u32) {
        self.speed = characters_a_second;
    }

    /// Opens the box with a [`Speech`] or a bare [`Markup`](crate::text::Markup), or adds it after what is yet to be
    /// said.
    pub fn say(&mut self, speech: impl Into<Speech>) {
        self.waiting.push_back(speech.into());
        if !self.is_open() {
            self.has_just_opened = true;
            self.begin_next_speech();
        }
    }

    /// Whether it has something to say. A game usually holds its hero still meanwhile.
    pub fn is_open(&self) -> bool {
        self.current.is_some()
    }

    /// Whether letters are still appearing: for a talking face, or a sound.
    pub fn is_typing(&self) -> bool {
        self.current.as_ref().is_some_and(Current::is_typing)
    }

    /// Closes the box, and forgets all that was yet to be said.
    pub fn close(&mut self) {
        self.current = None;
        self.waiting.clear();
        self.turns.end(Reply::Closed);
    }

    /// Reads the player's input and types on, for one tick. The first update after it opens ignores input, so that the
    /// press that began the talk does not skip it too.
    ///
    /// While it is open, it [claims the input](Tick::is_input_claimed) on each tick with a click or a press of one of its
    /// controls. So the Escape that closes it need not pause the game too, and the game's other shortcuts still work.
    pub fn update(&mut self, tick: &mut Tick) -> Option<Reply> {
        self.turns.note_update(tick);
        self.controls.update(tick);
        if self.is_open() && (self.controls.any_pressed() || tick.input.pressed(MouseButton::Left)) {
            tick.claim_input();
        }
        let is_deaf = std::mem::take(&mut self.has_just_opened);
        let reply = if is_deaf { None } else { self.hear(tick.input) };
        if let Some(current) = &mut self.current {
            current.type_on(self.speed, tick.rate());
        }
        reply
    }

    /// Does what the accept button does, for a cut scene that runs by itself.
    pub fn advance(&mut self) -> Option<Reply> {
        let current = self.current.as_mut()?;
        if current.is_typing() {
            current.finish_page();
            return None;
        }
        if !current.is_on_last_page() {
            current.turn_to(current.page + 1);
            return None;
        }
        let choice = current.is_asking().then_some(Reply::Chose(current.selected));
        self.turns.end(choice.unwrap_or(Reply::Closed));
        self.begin_next_speech();
        choice.or((!self.is_open()).then_some(Reply::Closed))
    }

    fn hear(&mut self, input: &Input) -> Option<Reply> {
        let current = self.current.as_mut()?;
        let pointer = Pointer::of(input);
        let mut is_clicked = pointer.is_some_and(|pointer| pointer.is_clicked);
        if current.is_asking() {
            current.select_by_buttons(&self.controls);
            let pointed = pointer.and_then(|pointer| current.arrangement.choice_at(pointer.at));
            current.selected = pointed.unwrap_or(current.selected);
            is_clicked &= pointed.is_some();
        }
        if is_clicked || self.controls.pressed(Control::Accept) {
            self.advance()
        } else if self.controls.pressed(Control::Back) {
            self.skip()
        } else {
            None
        }
    }

    /// Goes to the next choices, which cannot be skipped.
    fn skip(&mut self) -> Option<Reply> {
        while let Some(current) = &mut self.current {
            if !current.speech.choices.is_empty() {
                current.turn_to(current.arrangement.pages.len() - 1);
                current.finish_page();
                return None;
            }
            self.turns.end(Reply::Closed);
            self.begin_next_speech();
        }
        Some(Reply::Closed)
    }

    fn begin_next_speech(&mut self) {
        self.current = self.waiting.pop_front().map(|speech| Current::new(speech, &self.look));
    }
}

impl Current {
    fn new(speech: Speech, look: &Look) -> Self {
        let arrangement = Arrangement::new(&speech, look);
        Self { speech, arrangement, page: 0, typed: 0, progress: 0, selected: 0 }
    }

    fn page_length(&self) -> usize {
        self.arrangement.pages[self.page].length
    }

    fn is_typing(&self) -> bool {
        self.typed < self.page_length()
    }

    fn is_on_last_page(&self) -> bool {
        self.page + 1 == self.arrangement.pages.len()
    }

    /// Whether its choices are shown.
    fn is_asking(&self) -> bool {
        !self.speech.choices.is_empty() && self.is_on_last_page() && !self.is_typing()
    }

    /// `speed` is in characters a second, and `rate` in ticks a second.
    fn type_on(&mut self, speed: u32, rate: u32) {
        if speed == 0 {
            return self.finish_page();
        }
        self.progress += u64::from(speed);
        let due = (self.progress / u64::from(rate)) as usize;
        self.progress %= u64::from(rate);
        self.typed = self.typed.saturating_add(due).min(self.page_length());
    }

    fn finish_page(&mut self) {
        self.typed = self.page_length();
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page;
        self.typed = 0;
        self.progress = 0;
    }

    fn select_by_buttons(&mut self, controls: &Controls) {
        let count = self.speech.choices.len();
        if controls.pressed(Control::Down) {
            self.selected = (self.selected + 1) % count;
        }
        if controls.pressed(Control::Up) {
            self.selected = (self.selected + count - 1) % count;
        }
    }
}
