//! Three upgrade cards. Take one by the arrows and Enter, by a pad, or with a click or a tap, and three more are dealt.

use lutin::prelude::*;
use lutin::ui::{Block, Layout, LayoutEvent};

const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);
const UPGRADES: [&str; 4] = ["Swift boots", "Iron skin", "Twin arrows", "Lucky coin"];

pub(crate) struct LevelUp {
    pub(crate) cards: Layout<()>,
    pub(crate) taken: Vec<&'static str>,
}

impl LevelUp {
    fn new(_: &Setup) -> Result<Self, Error> {
        // For its first 20 ticks it ignores the player, who may still be mashing buttons.
        let cards = Layout::new(SCREEN, Block::row((), 3, vec2(84.0, 104.0)).gap(10.0)).guard(20);
        Ok(Self { cards, taken: Vec::new() })
    }

    fn upgrade_on(&self, card: usize) -> &'static str {
        UPGRADES[(self.taken.len() + card) % UPGRADES.len()]
    }
}

impl Game for LevelUp {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        if let Some(LayoutEvent::Chose(card)) = self.cards.update(tick) {
            self.taken.push(self.upgrade_on(card.index));
            self.cards.reopen();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let style = TextStyle::new().align(Align::Center);
        canvas.set_background(Color::hex(0x1f3a33));
        canvas.text(&format!("Level {}", self.taken.len() + 2), vec2(160.0, 10.0), &style);
        canvas.cells(&self.cards, |canvas, card| {
            let area = card.area.moved(vec2(0.0, -6.0 * card.highlight));
            canvas.rect(area, Color::hex(if card.is_pressed { 0x564f7d } else { 0x2b2547 }));
            canvas.outline(area, Color::hex(if card.is_focused { 0xfdd95e } else { 0x564f7d }));
            canvas.text(self.upgrade_on(card.slot.index), area.center() - vec2(0.0, 6.0), &style);
        });
    }
}

pub(crate) fn app() -> App<LevelUp> {
    App::new(LevelUp::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
