//! A question about the saves, for which the game waits. It is no part of the game, so no recording has it.

use std::time::Duration;

use lutin_core::input::Event;
use lutin_core::ui::Form;
use lutin_core::{Align, Canvas, Input, Rect, TextStyle, Tick, UVec2, Vec2, uvec2, vec2};

use crate::game::Game;
use crate::saves::SaveNotice;
use crate::window::WindowEvent;
use crate::window::page::{MARGIN, Page};

/// A player is likely to be hammering the game's keys, so nothing counts until they have let go for this long.
const PAUSE_BEFORE_ANSWER: Duration = Duration::from_millis(600);
/// The form's ticks are frames, which only the repeat of a held key depends on.
const USUAL_FRAME_RATE: u32 = 60;
/// What the page needs, in its own pixels.
pub(super) const ROOM: UVec2 = uvec2(320, 240);
/// In pixels of the page.
const WIDEST: f32 = 300.0;

pub(super) struct Question {
    pub subject: SaveNotice,
    /// The safe one first.
    answers: [SaveNotice; 2],
    form: Option<Form>,
    input: Input,
    events: Vec<Event>,
    /// When it will start to listen; `None` before its first frame.
    listens_from: Option<Duration>,
    /// The size of the page that the form was made for.
    page_size: Vec2,
}

impl Question {
    pub fn new(subject: SaveNotice, answers: [SaveNotice; 2]) -> Self {
        Self {
            subject,
            answers,
            form: None,
            input: Input::default(),
            events: Vec::new(),
            listens_from: None,
            page_size: Vec2::ZERO,
        }
    }

    pub fn hear(&mut self, event: WindowEvent, page: &Page) {
        let on_page = |pixel: Vec2| (pixel / page.scale as f32).as_ivec2();
        self.events.extend(match event {
            WindowEvent::Input(event) => Some(event),
            WindowEvent::MouseMove(pixel) => Some(Event::MouseMove(on_page(pixel))),
            WindowEvent::Touch(_, pixel) => Some(Event::Touch(0, on_page(pixel))),
            WindowEvent::Lift(_) => Some(Event::Lift(0)),
            _ => None,
        });
    }

    /// Returns the answer, once there is one.
    pub fn update(&mut self, now: Duration, game: &impl Game, page: &Page) -> Option<SaveNotice> {
        self.input.advance(&std::mem::take(&mut self.events));
        let is_too_early = self.listens_from.is_none_or(|start| now < start);
        if is_too_early && (self.listens_from.is_none() || !self.input.all_pressed().is_empty()) {
            self.listens_from = Some(now + PAUSE_BEFORE_ANSWER);
        }
        if self.page_size != page.size.as_vec2() {
            self.page_size = page.size.as_vec2();
            let width = page.width().min(WIDEST);
            let area = Rect::new((self.page_size.x - width) / 2.0, self.page_size.y / 2.0, width, 64.0);
            self.form = Some(Form::new(area, style_of(game)));
        }

        let no_input = Input::default();
        let mut tick = Tick::new(1, USUAL_FRAME_RATE, if is_too_early { &no_input } else { &self.input });
        let mut chosen = None;
        self.form.as_mut()?.update(&mut tick, |rows, _| {
            for answer in self.answers {
                if rows.button(words_for(answer, game)) {
                    chosen = Some(answer);
                }
            }
        });
        chosen
    }

    pub fn draw(&self, game: &impl Game, page: &Page, canvas: &mut Canvas) {
        let words = words_for(self.subject, game);
        let style = style_of(game).align(Align::Center).wrap(page.width().min(WIDEST));
        let top = self.page_size / 2.0 - vec2(0.0, style.measure(words).y + MARGIN);
        canvas.text(words, top, &style);
        if let Some(form) = &self.form {
            canvas.form(form);
        }
    }
}

fn style_of(game: &impl Game) -> TextStyle {
    game.notice_style().unwrap_or_default()
}

/// A game can hide a notice, but a question needs words.
pub(super) fn words_for(notice: SaveNotice, game: &impl Game) -> &str {
    Some(game.save_notice(notice)).filter(|words| !words.is_empty()).unwrap_or(notice.english())
}
