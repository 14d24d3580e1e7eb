//! Where amber buys weapons and charms, and charms are put on.

use lutin::Frame;
use lutin::prelude::*;
use lutin::ui::{Anchor, Block, Cell, Layout, LayoutEvent, Slot};
use serde::{Deserialize, Serialize};

use super::{FADE_TICKS, Screen, dim, draw_button, draw_card, sound_layout};
use crate::SCREEN;
use crate::content::Content;
use crate::content::art::{BLOOD, GOLD, GREY, PAPER, centered, lettering};
use crate::content::balance::{Gift, Ware};
use crate::grove::{Grove, WORN_SLOTS};
use crate::kit::Kit;

const SLOT: Vec2 = vec2(30.0, 30.0);
const POUCH_SLOTS: usize = 12;
const TOOLTIP_TICKS: u32 = 15;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Part {
    Shop,
    Worn,
    Pouch,
    Back,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Charms {
    layout: Layout<Part>,
}

impl Screen {
    pub fn charms(kit: &Kit) -> Self {
        let wares = kit.content.balance.wares.len();
        let shop = Block::column(Part::Shop, wares, vec2(250.0, 40.0)).gap(2.0).showing(4.6);
        let own = Block::stacked([
            Block::row(Part::Worn, WORN_SLOTS, SLOT).gap(2.0).draggable(),
            Block::space(vec2(0.0, 16.0)),
            Block::grid(Part::Pouch, POUCH_SLOTS, 4, SLOT).gap(2.0).draggable(),
            Block::space(vec2(0.0, 14.0)),
            Block::row(Part::Back, 1, vec2(126.0, 26.0)),
        ]);
        let all = Block::beside([shop, own.gap(3.0).align(Anchor::Left)]).gap(36.0).align(Anchor::Top);
        let layout = Layout::new(Rect::new(0.0, 56.0, SCREEN.size.x, 208.0), all).tooltips(TOOLTIP_TICKS);
        Self::Charms(Box::new(Charms { layout }))
    }
}

fn ware_in<'a>(slot: Slot<Part>, grove: &Grove, content: &'a Content) -> Option<&'a Ware> {
    match slot.part {
        Part::Shop => content.balance.wares.get(slot.index),
        Part::Worn => grove.worn_in(slot.index, &content.balance),
        Part::Pouch => grove.pouch(&content.balance).get(slot.index).copied(),
        Part::Back => None,
    }
}

impl Charms {
    pub fn update(&mut self, kit: &mut Kit, tick: &mut Tick) -> Go<Screen> {
        let content = kit.content.clone();
        self.layout.set_count(Part::Shop, content.balance.wares.len());
        self.layout.set_count(Part::Pouch, kit.grove.pouch(&content.balance).len().max(POUCH_SLOTS));
        let event = self.layout.update(tick);
        let is_accepted = match event {
            Some(LayoutEvent::Back | LayoutEvent::Chose(Slot { part: Part::Back, .. })) => {
                sound_layout(event.as_ref(), kit, tick);
                return Go::Fade(Screen::title(kit), FADE_TICKS);
            }
            Some(LayoutEvent::PickedUp(slot)) => ware_in(slot, &kit.grove, &content).is_some(),
            Some(LayoutEvent::Chose(slot)) => choose(slot, kit),
            Some(LayoutEvent::Dropped { from, to }) => carry(from, to, kit),
            _ => true,
        };
        if is_accepted {
            sound_layout(event.as_ref(), kit, tick);
        } else {
            self.layout.put_back();
            tick.play(&content.sounds.refuse);
        }
        Go::Stay
    }

    pub fn draw(&self, kit: &Kit, canvas: &mut Canvas) {
        let art = &kit.content.art;
        canvas.image(&art.title, Vec2::ZERO);
        dim(canvas);
        canvas.text("Charms", vec2(SCREEN.center().x, 10.0), &centered(GOLD).scale(2));
        canvas.frame(&art.amber_icon, vec2(10.0, 12.0));
        canvas.text(&kit.grove.amber.to_string(), vec2(30.0, 14.0), &lettering(GOLD));
        for (part, heading) in
            [(Part::Shop, "For amber"), (Part::Worn, "Worn"), (Part::Pouch, "In the pouch")]
        {
            if let Some(area) = self.layout.part_area(part) {
                canvas.text(heading, area.min - vec2(0.0, 14.0), &lettering(PAPER));
            }
        }

        canvas.cells(&self.layout, |canvas, cell| {
            match (cell.slot.part, ware_in(cell.slot, &kit.grove, &kit.content)) {
                (Part::Back, _) => draw_button("Back", &cell, kit, canvas),
                (Part::Shop, Some(ware)) => draw_offer(ware, &cell, kit, canvas),
                (_, ware) => {
                    if !cell.is_carried {
                        draw_card(&cell, kit, canvas);
                    }
                    if let Some(ware) = ware.filter(|_| !cell.is_vacant) {
                        canvas.frame_with(icon_of(ware, kit), cell.area.center(), Look::CENTERED);
                    }
                }
            }
        });
        if let Some(cell) = self.layout.tooltip().filter(|cell| cell.slot.part != Part::Shop)
            && let Some(ware) = ware_in(cell.slot, &kit.grove, &kit.content)
        {
            let words = format!("{}\n{}", ware.name, effect_of(ware, kit));
            canvas.tooltip(&words, cell.area, &TextStyle::new().color(PAPER));
        }
    }
}

/// Buys an offer, puts a charm on, or takes one off. Returns whether that could be done.
fn choose(slot: Slot<Part>, kit: &mut Kit) -> bool {
    let content = kit.content.clone();
    let Some(ware) = ware_in(slot, &kit.grove, &content) else { return false };
    match (slot.part, kit.grove.free_slot()) {
        (Part::Shop, _) if kit.grove.can_buy(ware) => kit.change_grove(|grove| grove.buy(ware)),
        (Part::Pouch, Some(free)) => return carry(slot, Slot::new(Part::Worn, free), kit),
        (Part::Worn, _) => return carry(slot, Slot::new(Part::Pouch, 0), kit),
        _ => return false,
    }
    true
}

fn carry(from: Slot<Part>, to: Slot<Part>, kit: &mut Kit) -> bool {
    let content = kit.content.clone();
    let Some(ware) = ware_in(from, &kit.grove, &content) else { return false };
    match (from.part, to.part) {
        (_, Part::Worn) => kit.change_grove(|grove| grove.wear(&ware.id, to.index)),
        (Part::Worn, Part::Pouch) => kit.change_grove(|grove| grove.worn[from.index] = None),
        _ => return false,
    }
    true
}

fn icon_of<'a>(ware: &Ware, kit: &'a Kit) -> &'a Frame {
    match ware.gives {
        Gift::Weapon(weapon) => &kit.content.art.weapon_icons[&weapon],
        Gift::Charm { boon, .. } => &kit.content.art.boon_icons[&boon],
    }
}

fn effect_of(ware: &Ware, kit: &Kit) -> String {
    let balance = &kit.content.balance;
    match ware.gives {
        Gift::Weapon(weapon) => balance.weapon(weapon, 1).says.clone(),
        Gift::Charm { boon, steps } => balance.boons[&boon].says(steps),
    }
}

fn draw_offer(ware: &Ware, cell: &Cell<Part>, kit: &Kit, canvas: &mut Canvas) {
    let area = draw_card(cell, kit, canvas);
    let (price, color) = match (kit.grove.owns(ware), kit.grove.can_buy(ware)) {
        (true, _) => ("Yours".to_owned(), GREY),
        (false, true) => (ware.price.to_string(), GOLD),
        (false, false) => (ware.price.to_string(), BLOOD),
    };
    canvas.frame(icon_of(ware, kit), area.min + vec2(8.0, 12.0));
    canvas.text(&ware.name, area.min + vec2(30.0, 7.0), &lettering(PAPER));
    canvas.text(&effect_of(ware, kit), area.min + vec2(30.0, 20.0), &lettering(GREY));
    canvas.text(&price, vec2(area.max().x - 10.0, area.min.y + 7.0), &lettering(color).align(Align::Right));
}
