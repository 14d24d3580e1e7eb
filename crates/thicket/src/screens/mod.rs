//! The screens, and what they have in common.

mod cards;
mod charms;
mod fight;
mod lobby;
mod options;
mod pause;
mod results;
mod title;

use lutin::prelude::*;
use lutin::ui::{Cell, LayoutEvent};
use serde::{Deserialize, Serialize};

use self::cards::Cards;
use self::charms::Charms;
use self::lobby::Lobby;
use self::pause::Pause;
use self::results::Results;
use crate::content::art::{GOLD, GREY, INK, PAPER, centered};
use crate::kit::Kit;

const FADE_TICKS: u32 = 12;

#[derive(Clone, Serialize, Deserialize)]
pub enum Screen {
    Title(Form),
    Options(Form),
    Charms(Box<Charms>),
    Lobby(Box<Lobby>),
    Fight,
    Cards(Cards),
    Pause(Pause),
    Results(Box<Results>),
}

impl Screen {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title(_) => "title",
            Self::Options(_) => "options",
            Self::Charms(_) => "charms",
            Self::Lobby(_) => "lobby",
            Self::Fight => "fight",
            Self::Cards(_) => "cards",
            Self::Pause(_) => "pause",
            Self::Results(_) => "results",
        }
    }

    /// Whether it is still drawn under another screen.
    pub fn is_backdrop(&self) -> bool {
        matches!(self, Self::Fight | Self::Title(_))
    }

    pub fn update(&mut self, kit: &mut Kit, tick: &mut Tick) -> Go<Self> {
        let go = match self {
            Self::Title(form) => title::update(form, kit, tick),
            Self::Options(form) => options::update(form, kit, tick),
            Self::Charms(charms) => charms.update(kit, tick),
            Self::Lobby(lobby) => lobby.update(kit, tick),
            Self::Fight => fight::update(kit, tick),
            Self::Cards(cards) => cards.update(kit, tick),
            Self::Pause(pause) => pause.update(kit, tick),
            Self::Results(results) => results.update(kit, tick),
        };
        fight::hold_mouse(matches!((&*self, &go), (Self::Fight, Go::Stay)), kit, tick);
        go
    }

    pub fn draw(&self, kit: &Kit, canvas: &mut Canvas) {
        match self {
            Self::Title(form) => title::draw(form, kit, canvas),
            Self::Pause(pause) => pause.draw(canvas),
            Self::Options(form) => {
                dim(canvas);
                canvas.form(form);
            }
            Self::Charms(charms) => charms.draw(kit, canvas),
            Self::Lobby(lobby) => lobby.draw(kit, canvas),
            Self::Fight => kit.run.iter().for_each(|run| run.draw(&kit.settings, canvas)),
            Self::Cards(cards) => cards.draw(kit, canvas),
            Self::Results(results) => results.draw(kit, canvas),
        }
    }
}

fn new_form(area: Rect, kit: &Kit) -> Form {
    Form::new(area, TextStyle::new().color(PAPER)).panel(&kit.content.art.panel).accent(GOLD)
}

fn dim(canvas: &mut Canvas) {
    canvas.cover(INK.faded(0.62));
}

fn draw_button<P>(label: &str, cell: &Cell<P>, kit: &Kit, canvas: &mut Canvas) {
    let area = draw_card(cell, kit, canvas);
    let color = if cell.is_disabled {
        GREY
    } else if cell.is_focused {
        GOLD
    } else {
        PAPER
    };
    let style = centered(color);
    canvas.text(label, area.center() - vec2(0.0, style.measure(label).y / 2.0), &style);
}

/// Draws the plate of a cell, and returns where it is.
fn draw_card<P>(cell: &Cell<P>, kit: &Kit, canvas: &mut Canvas) -> Rect {
    let art = &kit.content.art;
    let area = cell.area.moved(vec2(0.0, if cell.is_pressed { 1.0 } else { 0.0 }));
    canvas.panel(if cell.is_focused { &art.lit_card } else { &art.card }, area);
    area
}

fn sound_form(response: Option<Response>, kit: &Kit, tick: &mut Tick) {
    let sounds = &kit.content.sounds;
    match response {
        Some(Response::Chose) => _ = tick.play(&sounds.choose),
        Some(_) => _ = tick.play(&sounds.step),
        None => {}
    }
}

fn sound_layout<P>(event: Option<&LayoutEvent<P>>, kit: &Kit, tick: &mut Tick) {
    let response = event.map(|event| match event {
        LayoutEvent::Chose(_) | LayoutEvent::Dropped { .. } => Response::Chose,
        _ => Response::Moved,
    });
    sound_form(response, kit, tick);
}
