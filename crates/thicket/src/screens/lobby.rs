//! Where players join, leave and pick a first weapon: before a run, or from its pause menu.

use lutin::input::{Device, KeyShare, Player, Seating};
use lutin::prelude::*;
use lutin::ui::{Anchor, Block, Cell, Control, Controls, Layout, LayoutEvent};
use serde::{Deserialize, Serialize};

use super::{FADE_TICKS, Screen, dim, draw_button, sound_layout};
use crate::SCREEN;
use crate::content::art::{GOLD, GREY, HEROES, LEAF, PAPER, SEAT_COLORS, centered};
use crate::content::names::Weapon;
use crate::kit::{Kit, SEATS};
use crate::settings::Command;

const IRIS_TICKS: u32 = 50;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Part {
    Weapons,
    Ready,
    Leave,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Lobby {
    is_mid_run: bool,
    /// One for each seat that is taken.
    stalls: [Option<Stall>; SEATS],
    /// Hears Back while no seat is taken.
    controls: Controls,
}

#[derive(Clone, Serialize, Deserialize)]
struct Stall {
    layout: Layout<Part>,
    is_ready: bool,
}

impl Screen {
    pub fn lobby(is_mid_run: bool) -> Self {
        Self::Lobby(Box::new(Lobby { is_mid_run, stalls: Default::default(), controls: Controls::new() }))
    }
}

fn stall_area(seat: usize) -> Rect {
    Rect::new(4.0 + 119.0 * seat as f32, 44.0, 115.0, 190.0)
}

impl Stall {
    fn new(seat: usize) -> Self {
        let button = vec2(96.0, 24.0);
        let blocks = [
            Block::row(Part::Weapons, Weapon::ALL.len(), vec2(20.0, 20.0)),
            Block::row(Part::Ready, 1, button),
            Block::row(Part::Leave, 1, button),
        ];
        let area = stall_area(seat).grown(vec2(0.0, -10.0));
        let mut layout = Layout::new(area, Block::stacked(blocks).gap(3.0)).anchor(Anchor::Bottom);
        layout.set_focus(Part::Ready, 0);
        Self { layout, is_ready: false }
    }
}

impl Lobby {
    pub fn update(&mut self, kit: &mut Kit, tick: &mut Tick) -> Go<Screen> {
        let was_empty = kit.players.is_empty();
        if kit.settings.commands.pressed(tick.input, Command::ShareKeys) {
            let is_shared = !kit.players.key_shares().is_empty();
            kit.players.set_key_shares(if is_shared {
                vec![]
            } else {
                vec![KeyShare::LEFT, KeyShare::RIGHT]
            });
            tick.play(&kit.content.sounds.choose);
        }
        let mut goes_back = false;
        for seat in 0..SEATS {
            match kit.players.get(seat) {
                Some(player) if !player.has_lost_pad() => goes_back |= self.serve(player, kit, tick),
                _ => self.free(seat, kit),
            }
        }
        self.controls.update(tick);
        goes_back |= was_empty && self.controls.pressed(Control::Back);

        let is_ready =
            |player: Player| self.stalls[player.index()].as_ref().is_some_and(|stall| stall.is_ready);
        let all_are_ready = !kit.players.is_empty() && kit.players.iter().all(is_ready);
        if goes_back {
            if self.is_mid_run { Go::Pop } else { Go::Fade(Screen::title(kit), FADE_TICKS) }
        } else if all_are_ready && self.is_mid_run {
            Go::Fade(Screen::Fight, FADE_TICKS)
        } else if all_are_ready {
            kit.start_run(0, 1);
            Go::Transition(Screen::Fight, Transition::iris(SCREEN.center(), SCREEN.center()), IRIS_TICKS)
        } else {
            Go::Stay
        }
    }

    /// Lets a player work their stall, and returns whether the lobby should close.
    fn serve(&mut self, player: Player, kit: &mut Kit, tick: &mut Tick) -> bool {
        let seat = player.index();
        let can_choose = self.can_choose_weapon(seat, kit);
        let stall = self.stalls[seat].get_or_insert_with(|| Stall::new(seat));
        for (index, weapon) in Weapon::ALL.into_iter().enumerate() {
            let is_unlocked = kit.grove.has_unlocked(weapon, &kit.content.balance);
            stall.layout.set_enabled(Part::Weapons, index, is_unlocked && can_choose);
        }
        let event = stall.layout.update_with(tick, &player.input(tick.input));
        sound_layout(event.as_ref(), kit, tick);
        match event {
            Some(LayoutEvent::Chose(slot)) if slot.part == Part::Weapons => {
                kit.first_weapons[seat] = Weapon::ALL[slot.index];
                stall.layout.set_focus(Part::Ready, 0);
            }
            Some(LayoutEvent::Chose(slot)) if slot.part == Part::Ready => stall.is_ready = !stall.is_ready,
            Some(LayoutEvent::Back) if stall.is_ready => stall.is_ready = false,
            // In a run, a careless Back must not take a hero out of it.
            Some(LayoutEvent::Back) if self.is_mid_run => return true,
            Some(LayoutEvent::Chose(_) | LayoutEvent::Back) => {
                self.free(seat, kit);
                return kit.players.is_empty();
            }
            _ => {}
        }
        false
    }

    /// The others must then say again that they are ready, or a pad that slips out would start the run.
    fn free(&mut self, seat: usize, kit: &mut Kit) {
        kit.players.remove(seat);
        if self.stalls[seat].take().is_some() {
            self.stalls.iter_mut().flatten().for_each(|stall| stall.is_ready = false);
        }
    }

    fn can_choose_weapon(&self, seat: usize, kit: &Kit) -> bool {
        !self.is_mid_run || !kit.run.as_ref().is_some_and(|run| run.arena.has_hero(seat))
    }

    pub fn draw(&self, kit: &Kit, canvas: &mut Canvas) {
        canvas.image(&kit.content.art.title, Vec2::ZERO);
        dim(canvas);
        canvas.text("Who is coming?", vec2(SCREEN.center().x, 10.0), &centered(GOLD).scale(2));
        for (seat, stall) in self.stalls.iter().enumerate() {
            canvas.panel(&kit.content.art.panel, stall_area(seat));
            match (stall, kit.players.get(seat)) {
                (Some(stall), Some(player)) => draw_stall(stall, player, kit, canvas),
                _ => draw_free_seat(seat, kit, canvas),
            }
        }
        if kit.device != Device::Touch {
            let words = match kit.players.key_shares() {
                [] => "Share the keyboard between two",
                _ => "Give the keyboard to one",
            };
            let prompt = kit.settings.commands.prompt(Device::Keyboard, Command::ShareKeys, words);
            canvas.markup(&prompt, vec2(SCREEN.center().x, 246.0), &centered(PAPER));
        }
    }
}

fn draw_stall(stall: &Stall, player: Player, kit: &Kit, canvas: &mut Canvas) {
    let (seat, area) = (player.index(), stall_area(player.index()));
    let top = vec2(area.center().x, area.min.y);
    canvas.frame_with(&kit.content.art.portraits[seat], top + vec2(0.0, 28.0), Look::CENTERED);
    canvas.text(HEROES[seat], top + vec2(0.0, 47.0), &centered(SEAT_COLORS[seat]));
    let device = match player.device() {
        Device::Pad(number) => format!("Pad {}", u32::from(number) + 1),
        Device::Touch => "Touch".into(),
        Device::KeyShare(KeyShare::RIGHT) => "Arrows, Enter".into(),
        Device::KeyShare(_) => "WASD, Space".into(),
        _ => "Keyboard".into(),
    };
    canvas.text(&device, top + vec2(0.0, 60.0), &centered(GREY));

    let focused = stall.layout.focus().filter(|slot| slot.part == Part::Weapons);
    let weapon = focused.map_or(kit.first_weapons[seat], |slot| Weapon::ALL[slot.index]);
    canvas.text(&kit.content.balance.weapons[&weapon].name, top + vec2(0.0, 90.0), &centered(PAPER));
    canvas.cells(&stall.layout, |canvas, cell| match cell.slot.part {
        Part::Weapons => draw_weapon(seat, &cell, kit, canvas),
        Part::Ready => draw_button(if stall.is_ready { "Waiting..." } else { "Ready" }, &cell, kit, canvas),
        Part::Leave => draw_button("Leave", &cell, kit, canvas),
    });
    if stall.is_ready {
        canvas.outline(area.grown(Vec2::ONE), LEAF);
    }
}

fn draw_weapon(seat: usize, cell: &Cell<Part>, kit: &Kit, canvas: &mut Canvas) {
    let (art, weapon) = (&kit.content.art, Weapon::ALL[cell.slot.index]);
    let is_unlocked = kit.grove.has_unlocked(weapon, &kit.content.balance);
    if weapon == kit.first_weapons[seat] {
        canvas.rect(cell.area, SEAT_COLORS[seat].faded(0.45));
    }
    let icon = if is_unlocked { &art.weapon_icons[&weapon] } else { &art.lock_icon };
    let tint = if cell.is_disabled { Color::WHITE.faded(0.45) } else { Color::WHITE };
    canvas.frame_with(icon, cell.area.center(), Look::CENTERED.tinted(tint));
    canvas.outline(cell.area, GOLD.faded(cell.highlight));
}

fn draw_free_seat(seat: usize, kit: &Kit, canvas: &mut Canvas) {
    let top = vec2(stall_area(seat).center().x, stall_area(seat).min.y);
    let shadow = Look::CENTERED.flashed(Color::hex(0x2a3040));
    canvas.frame_with(&kit.content.art.portraits[seat], top + vec2(0.0, 28.0), shadow);
    let devices = [Some(Device::Pad(0)), kit.players.free_keyboard()];
    for (row, device) in devices.into_iter().flatten().enumerate() {
        let prompt = kit.players.buttons().prompt(device, Seating::Join, "Join");
        canvas.markup(&prompt, top + vec2(0.0, 90.0 + 18.0 * row as f32), &centered(GREY));
    }
}
