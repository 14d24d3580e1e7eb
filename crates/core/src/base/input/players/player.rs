//! One player, and their part of the input.

use crate::base::input::{Device, Input};

/// One of the [`Players`](super::Players), as of their last update. Ask for it anew on each tick, and keep only its
/// [`index`](Self::index).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub(in crate::base::input) index: usize,
    pub(in crate::base::input) device: Device,
    pub(in crate::base::input) has_lost_pad: bool,
    /// Whether they play alone, on whichever device they pick up.
    pub(in crate::base::input) has_all_devices: bool,
    /// The serial number of the input whose press took the seat. That press should do nothing more, even in a slowed part.
    pub(in crate::base::input) sat_down_at: Option<u64>,
}

impl Player {
    pub(in crate::base::input) fn new(index: usize, device: Device) -> Self {
        Self { index, device, has_lost_pad: false, has_all_devices: false, sat_down_at: None }
    }

    /// The number of their seat, from 0. It stays the same when others leave.
    pub fn index(&self) -> usize {
        self.index
    }

    /// What they play with, or did until their pad was pulled out.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Whether their pad was pulled out, and nothing has taken its place.
    pub fn has_lost_pad(&self) -> bool {
        self.has_lost_pad
    }

    /// Their part of an input, for [`Actions`](crate::Actions) and [`Input::aim`] to read. Their pad is the first pad
    /// in it. For a menu that only they work, use [`Tick::as_player`](crate::Tick::as_player).
    pub fn input(&self, input: &Input) -> Input {
        if self.sat_down_at.is_some_and(|serial| input.has_presses_of(serial)) {
            input.with_idle(self.device)
        } else if self.has_all_devices {
            input.of_all_devices(self.device)
        } else {
            input.of_device(self.device)
        }
    }
}

impl From<Player> for Device {
    fn from(player: Player) -> Self {
        player.device
    }
}
