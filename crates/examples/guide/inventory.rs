//! A bag that scrolls, three slots for what is worn, and two buttons. Drag an item, or pick it up with Enter.

use lutin::prelude::*;
use lutin::ui::{Anchor, Block, Layout, LayoutEvent, Slot};

const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);
const BAG_SIZE: usize = 60;
const BUTTONS: [&str; 2] = ["Sort", "Quit"];
/// The tooltip and the colour of each kind of gem.
const GEMS: [(&str, u32); 3] =
    [("Ruby\n+2 attack", 0xe4504f), ("Jade\n+5 health", 0x5fc278), ("Opal\n+1 luck", 0x7fb8f0)];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Bag,
    Worn,
    Buttons,
}

pub(crate) struct Inventory {
    pub(crate) layout: Layout<Part>,
    /// The kind of gem in each slot of the bag, and then in each slot that is worn.
    pub(crate) items: Vec<Option<usize>>,
}

/// Which of the items a slot shows. A button shows none.
fn item_of(slot: Slot<Part>) -> Option<usize> {
    match slot.part {
        Part::Bag => Some(slot.index),
        Part::Worn => Some(BAG_SIZE + slot.index),
        Part::Buttons => None,
    }
}

impl Inventory {
    fn new(_: &Setup) -> Result<Self, Error> {
        let bag = Block::grid(Part::Bag, BAG_SIZE, 6, vec2(24.0, 24.0)).gap(2.0).showing(4.5);
        let worn = Block::column(Part::Worn, 3, vec2(24.0, 24.0)).gap(2.0);
        let slots = Block::beside([bag, worn]).gap(16.0).align(Anchor::Top).draggable();
        let buttons = Block::row(Part::Buttons, BUTTONS.len(), vec2(56.0, 18.0)).gap(6.0);
        let layout = Layout::new(SCREEN, Block::stacked([slots, buttons]).gap(8.0).padding(8.0)).tooltips(30);
        let items =
            (0..BAG_SIZE + 3).map(|slot| (slot < 40 && slot % 4 != 3).then_some(slot % 7 % 3)).collect();
        Ok(Self { layout, items })
    }

    fn gem_in(&self, slot: Slot<Part>) -> Option<(&'static str, u32)> {
        Some(GEMS[self.items[item_of(slot)?]?])
    }
}

impl Game for Inventory {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        match self.layout.update(tick) {
            Some(LayoutEvent::PickedUp(slot)) if self.gem_in(slot).is_none() => self.layout.put_back(),
            Some(LayoutEvent::Dropped { from, to }) => {
                if let (Some(from), Some(to)) = (item_of(from), item_of(to)) {
                    self.items.swap(from, to);
                }
            }
            Some(LayoutEvent::Chose(Slot { part: Part::Buttons, index: 0 })) => {
                self.items[..BAG_SIZE].sort_by_key(|&item| (item.is_none(), item));
            }
            Some(LayoutEvent::Chose(Slot { part: Part::Buttons, index: 1 }) | LayoutEvent::Back) => {
                tick.quit()
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let style = TextStyle::new().align(Align::Center);
        canvas.set_background(Color::hex(0x2b3a67));
        canvas.rect(self.layout.bounds(), Color::hex(0x171428));
        canvas.cells(&self.layout, |canvas, cell| {
            if !cell.is_carried {
                canvas.rect(cell.area, Color::hex(if cell.is_pressed { 0x564f7d } else { 0x2b2547 }));
                canvas.outline(cell.area, Color::hex(0xfdd95e).faded(cell.highlight));
            }
            if cell.slot.part == Part::Buttons {
                canvas.text(BUTTONS[cell.slot.index], cell.area.center() - vec2(0.0, 7.0), &style);
            } else if let Some((_, color)) = self.gem_in(cell.slot) {
                let opacity = if cell.is_vacant { 0.25 } else { 1.0 };
                canvas.circle(cell.area.center(), 7.0, Color::hex(color).faded(opacity));
            }
        });
        if let Some(cell) = self.layout.tooltip()
            && let Some((text, _)) = self.gem_in(cell.slot)
        {
            canvas.tooltip(text, cell.area, &style);
        }
    }
}

pub(crate) fn app() -> App<Inventory> {
    App::new(Inventory::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
