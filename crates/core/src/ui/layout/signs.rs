//! What a layout shows over time: the highlight that follows the focus, the flash of a press, and the tooltip.

use super::board::{Board, Device, Spot};
use crate::base::Input;
use crate::ui::controls::ticks_in;

/// How long a highlight takes to come, and to go.
const HIGHLIGHT_MILLIS: u64 = 100;
/// How long a cell looks pressed after a key or a pad has chosen it.
const FLASH_MILLIS: u64 = 100;

#[derive(Clone, Debug, Default)]
pub(super) struct Signs {
    /// The cells that have the focus or had it lately, each with its highlight from 0 to 1.
    pub highlights: Vec<(Spot, f32)>,
    /// The cell that looks pressed, and for how many more ticks.
    pub flash: Option<(Spot, u32)>,
    /// The cell that the player dwells on, and for how many ticks so far.
    pub dwelling: Option<(Spot, u32)>,
}

impl Signs {
    pub fn flash(&mut self, spot: Spot, rate: u32) {
        // One more, as this tick counts down too.
        self.flash = Some((spot, ticks_in(FLASH_MILLIS, rate) as u32 + 1));
    }

    /// From 0 to 1. It starts and ends gently.
    pub fn highlight_of(&self, spot: Spot) -> f32 {
        let level = self.highlights.iter().find(|(lit, _)| *lit == spot).map_or(0.0, |&(_, level)| level);
        level * level * (3.0 - 2.0 * level)
    }

    fn fade_highlights(&mut self, focus: Option<Spot>, rate: u32) {
        let is_new = |focus: &Spot| self.highlights.iter().all(|(lit, _)| lit != focus);
        self.highlights.extend(focus.filter(is_new).map(|focus| (focus, 0.0)));
        let step = 1.0 / ticks_in(HIGHLIGHT_MILLIS, rate) as f32;
        for (spot, level) in &mut self.highlights {
            let change = if focus == Some(*spot) { step } else { -step };
            *level = (*level + change).clamp(0.0, 1.0);
        }
        self.highlights.retain(|&(_, level)| level > 0.0);
    }

    fn dwell_on(&mut self, spot: Option<Spot>) {
        let so_far = self.dwelling.filter(|&(earlier, _)| Some(earlier) == spot);
        self.dwelling = spot.map(|spot| (spot, so_far.map_or(0, |(_, ticks)| ticks.saturating_add(1))));
    }
}

impl Board {
    pub fn advance_signs(&mut self, input: &Input, rate: u32) {
        self.signs.fade_highlights(self.focus, rate);
        self.signs.dwell_on(self.spot_of_interest(input));
        self.signs.flash =
            self.signs.flash.filter(|&(_, ticks)| ticks > 1).map(|(spot, ticks)| (spot, ticks - 1));
    }

    /// The cell whose tooltip is due.
    pub fn tooltip(&self) -> Option<Spot> {
        let (spot, ticks) = self.signs.dwelling?;
        (ticks >= self.tooltip_delay?).then_some(spot)
    }

    pub fn looks_pressed(&self, spot: Spot) -> bool {
        let is_flashing = self.signs.flash.is_some_and(|(flashing, _)| flashing == spot);
        let is_held = |grip| self.spot_held_by(grip) == Some(spot);
        is_flashing || self.grip.as_ref().filter(|grip| grip.pressed() == Some(spot)).is_some_and(is_held)
    }

    fn spot_of_interest(&self, input: &Input) -> Option<Spot> {
        match (self.device, &self.grip) {
            _ if self.carried.is_some() => None,
            (Device::Buttons, None) => self.focus,
            (Device::Mouse, None) => self.spot_at(input.mouse()),
            (Device::Finger, Some(grip)) => grip.pressed(),
            _ => None,
        }
    }
}
