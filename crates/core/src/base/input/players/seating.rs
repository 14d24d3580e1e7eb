//! How devices take seats, leave them, and are lost.

use serde::{Deserialize, Serialize};

use super::{MOST_PLAYERS, Player, Players};
use crate::base::input::{Device, Input};

/// What a device asks of the [`Players`], as the actions of [`Players::with_buttons`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Seating {
    /// Take a seat.
    Join,
    /// Give it up.
    Leave,
}

/// What happened to the seat of this index, from [`Players::update`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayerEvent {
    /// A player took it.
    Joined(usize),
    /// Its player left.
    Left(usize),
    /// Its pad was pulled out. The player keeps the seat, and it is time to pause.
    LostPad(usize),
    /// Its pad is back, or another device has taken over.
    Returned(usize),
}

impl Players {
    pub(crate) fn follow(&mut self, input: &Input) -> Vec<PlayerEvent> {
        let mut events = Vec::new();
        for player in self.iter() {
            events.extend(self.follow_device(player, input));
        }
        if input.buttons.pressed.is_empty() && input.physical.pressed.is_empty() {
            return events;
        }
        // These are found first, so that a button for both does not leave and join again at once.
        let joining = self.free_devices(input).filter(|&device| self.asks_to_join(device, input));
        let joining: Vec<Device> = joining.collect();
        for player in self.iter().filter(|player| !player.has_all_devices) {
            if self.is_open && self.buttons.pressed(&player.input(input), Seating::Leave) {
                self.remove(player.index);
                events.push(PlayerEvent::Left(player.index));
            }
        }
        events.extend(joining.into_iter().filter_map(|device| self.seat(device, input)));
        events
    }

    /// What the game's author got wrong, if anything.
    pub(crate) fn fault(&self) -> Option<String> {
        if self.most != self.seats.len() {
            return Some(format!(
                "Players::new({}): there must be from 1 to {MOST_PLAYERS} seats",
                self.most
            ));
        }
        let key = self.key_shares.iter().enumerate().find_map(|(index, share)| {
            self.key_shares[..index].iter().find_map(|earlier| earlier.key_in_common(share))
        })?;
        Some(format!("the key {key} is in two shares of the keyboard, so it works for both players"))
    }

    /// Whether the touch screen belongs to one player, while others may have the other devices.
    pub(crate) fn has_seat_for_touch(&self) -> bool {
        self.iter().any(|player| player.device == Device::Touch && !player.has_all_devices)
    }

    fn follow_device(&mut self, before: Player, input: &Input) -> Option<PlayerEvent> {
        let device = if before.has_all_devices { input.device() } else { before.device };
        let has_lost_pad = matches!(device, Device::Pad(number) if !input.has_pad(number));
        self.seats[before.index] = Some(Player { device, has_lost_pad, ..before });
        match (before.has_lost_pad, has_lost_pad) {
            (false, true) => Some(PlayerEvent::LostPad(before.index)),
            (true, false) => Some(PlayerEvent::Returned(before.index)),
            _ => None,
        }
    }

    fn free_devices(&self, input: &Input) -> impl Iterator<Item = Device> {
        let pads = input.heard_pads.iter().copied().map(Device::Pad);
        let devices = self.parts_of_keyboard().into_iter().chain(pads).chain([Device::Touch]);
        devices.filter(|&device| self.is_free(device))
    }

    fn asks_to_join(&self, device: Device, input: &Input) -> bool {
        let own = input.of_device(device);
        match device {
            Device::Touch => !own.all_pressed().is_empty(),
            _ => self.buttons.pressed(&own, Seating::Join),
        }
    }

    /// A seat whose pad is lost comes before an empty one.
    fn seat(&mut self, device: Device, input: &Input) -> Option<PlayerEvent> {
        let (player, event) = match self.iter().find(Player::has_lost_pad) {
            Some(lost) => (Player::new(lost.index, device), PlayerEvent::Returned(lost.index)),
            None if self.is_open => {
                let new = self.join(device)?;
                (new, PlayerEvent::Joined(new.index))
            }
            None => return None,
        };
        self.seats[player.index] = Some(Player { sat_down_at: Some(input.serial), ..player });
        Some(event)
    }
}
