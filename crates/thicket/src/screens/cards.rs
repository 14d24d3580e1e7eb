//! The upgrade cards. Every player picks from a hand of their own, all at the same time.

use lutin::prelude::*;
use lutin::ui::{Block, Cell, Layout, LayoutEvent};
use serde::{Deserialize, Serialize};

use super::{Screen, dim, draw_card, fight, sound_layout};
use crate::SCREEN;
use crate::content::art::{DEW, GOLD, GREY, HEROES, PAPER, SEAT_COLORS, centered, lettering};
use crate::kit::Kit;
use crate::run::{Arena, Face, Hero};
use crate::settings::Command;

/// The players are still steering and dashing when the cards come up.
const GUARD_TICKS: u32 = 26;
const TALL_CARD: Vec2 = vec2(112.0, 132.0);
const WIDE_CARD: Vec2 = vec2(116.0, 62.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Cards {
    /// One for each hero, with their seat.
    hands: Vec<(usize, Layout<()>)>,
}

impl Screen {
    pub fn cards(arena: &Arena) -> Self {
        let width = SCREEN.size.x / arena.heroes.len() as f32;
        let hands = arena.heroes.iter().enumerate().map(|(place, hero)| {
            let block = match arena.heroes.len() {
                1 => Block::row((), hero.hand.len(), TALL_CARD).gap(12.0),
                _ => Block::column((), hero.hand.len(), WIDE_CARD).gap(3.0),
            };
            let area = Rect::new(width * place as f32, 56.0, width, 200.0);
            (hero.seat, Layout::new(area, block).guard(GUARD_TICKS))
        });
        Self::Cards(Cards { hands: hands.collect() })
    }
}

impl Cards {
    pub fn update(&mut self, kit: &mut Kit, tick: &mut Tick) -> Go<Screen> {
        if fight::must_pause(kit, tick) {
            return Go::Push(Screen::pause(kit));
        }
        let seats = self.hands.iter().map(|(seat, _)| *seat);
        if !seats.eq(kit.players.iter().map(|player| player.index())) {
            // Someone has joined or left. The fight seats them, and comes back with the same cards.
            return Go::Pop;
        }
        tick.touch_menu_button(&kit.settings.commands, Command::Pause, "Pause");

        for (index, player) in kit.players.iter().enumerate() {
            let layout = &mut self.hands[index].1;
            let event = layout.update_with(tick, &player.input(tick.input));
            sound_layout(event.as_ref(), kit, tick);
            let Some(run) = &mut kit.run else { return Go::Pop };
            if let Some(LayoutEvent::Chose(card)) = event {
                run.arena.pick(index, card.index);
                run.arena.deal();
                layout.set_count((), run.arena.heroes[index].hand.len());
                layout.reopen();
            }
        }

        let Some(run) = kit.run.as_mut().filter(|run| !run.arena.has_cards_to_pick()) else {
            return Go::Stay;
        };
        // A moment for the players to find their heroes again.
        run.pace.slow_motion(0.3, 36);
        Go::Pop
    }

    pub fn draw(&self, kit: &Kit, canvas: &mut Canvas) {
        let Some(arena) = kit.run.as_ref().map(|run| &run.arena) else { return };
        dim(canvas);
        if let [_] = self.hands[..] {
            canvas.text("Take one", vec2(SCREEN.center().x, 52.0), &centered(GOLD).scale(2));
        }
        for ((_, layout), hero) in self.hands.iter().zip(&arena.heroes) {
            if self.hands.len() > 1 {
                draw_owner(hero, layout.bounds().center().x, canvas);
            }
            canvas.cells(layout, |canvas, cell| {
                if let Some(card) = hero.hand.get(cell.slot.index) {
                    draw_face(&card.face(&hero.build, &kit.content), cell, kit, canvas);
                }
            });
        }
    }
}

fn draw_owner(hero: &Hero, middle: f32, canvas: &mut Canvas) {
    canvas.text(HEROES[hero.seat], vec2(middle, 44.0), &centered(SEAT_COLORS[hero.seat]));
    if hero.hand.is_empty() {
        canvas.text("Ready", vec2(middle, 140.0), &centered(GREY));
    }
}

fn draw_face(face: &Face, mut cell: Cell<()>, kit: &Kit, canvas: &mut Canvas) {
    let is_tall = cell.area.size.y > cell.area.size.x;
    if is_tall {
        cell.area = cell.area.moved(vec2(0.0, -6.0 * cell.highlight));
    }
    let area = draw_card(&cell, kit, canvas);
    let title_color = if face.is_new_weapon { DEW } else { GOLD };
    if is_tall {
        let top = vec2(area.center().x, area.min.y);
        canvas.frame_with(
            face.icon,
            top + vec2(0.0, 32.0),
            Look::CENTERED.scaled(2.0 + 0.5 * cell.highlight),
        );
        canvas.text(&face.title, top + vec2(0.0, 58.0), &centered(title_color));
        canvas.text(&face.says, top + vec2(0.0, 76.0), &centered(PAPER).wrap(area.size.x - 18.0));
    } else {
        canvas.frame(face.icon, area.min + vec2(7.0, 7.0));
        canvas.text(&face.title, area.min + vec2(27.0, 9.0), &lettering(title_color));
        canvas.text(&face.says, area.min + vec2(8.0, 26.0), &lettering(PAPER).wrap(area.size.x - 14.0));
    }
}
