//! The saved form of players and their devices. Keys and buttons have their names in replays.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::players::MOST_PLAYERS;
use super::{Actions, Device, KeyShare, PadButton, Player, Players, Seating};
use crate::base::stored::keeps_the_moment;

#[derive(Serialize, Deserialize)]
struct StoredShare {
    /// The key for each button of a pad.
    keys: BTreeMap<String, String>,
    mouse: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredDevice {
    Keyboard,
    KeyShare(KeyShare),
    Pad(u8),
    Touch,
}

#[derive(Serialize, Deserialize)]
struct StoredSeat {
    device: Device,
    lost_pad: bool,
    all_devices: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sat_down_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Player")]
struct StoredPlayer {
    index: usize,
    seat: StoredSeat,
}

#[derive(Serialize, Deserialize)]
struct StoredPlayers {
    seats: Vec<Option<StoredSeat>>,
    key_shares: Vec<KeyShare>,
    buttons: Actions<Seating>,
    open: bool,
}

impl Serialize for KeyShare {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let names = |&button: &PadButton| Some((button.to_string(), self.key_for(button)?.to_string()));
        let keys = PadButton::ALL.iter().filter_map(names).collect();
        StoredShare { keys, mouse: self.has_mouse }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for KeyShare {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredShare::deserialize(deserializer)?;
        let mut share = Self::new().with_mouse(stored.mouse);
        for (button, key) in stored.keys {
            share = share.with(key.parse().map_err(Error::custom)?, button.parse().map_err(Error::custom)?);
        }
        Ok(share)
    }
}

impl Serialize for Device {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = match *self {
            Self::Keyboard => StoredDevice::Keyboard,
            Self::KeyShare(share) => StoredDevice::KeyShare(share),
            Self::Pad(number) => StoredDevice::Pad(number),
            Self::Touch => StoredDevice::Touch,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Device {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match StoredDevice::deserialize(deserializer)? {
            StoredDevice::Keyboard => Self::Keyboard,
            StoredDevice::KeyShare(share) => Self::KeyShare(share),
            StoredDevice::Pad(number) => Self::Pad(number),
            StoredDevice::Touch => Self::Touch,
        })
    }
}

impl StoredSeat {
    fn of(player: Player, serializer: &impl Serializer) -> Self {
        Self {
            device: player.device,
            lost_pad: player.has_lost_pad,
            all_devices: player.has_all_devices,
            sat_down_at: player.sat_down_at.filter(|_| keeps_the_moment(serializer)),
        }
    }

    fn into_player(self, index: usize) -> Player {
        let Self { device, lost_pad, all_devices, sat_down_at } = self;
        Player { index, device, has_lost_pad: lost_pad, has_all_devices: all_devices, sat_down_at }
    }
}

impl Serialize for Player {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredPlayer { index: self.index, seat: StoredSeat::of(*self, &serializer) }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Player {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPlayer { index, seat } = StoredPlayer::deserialize(deserializer)?;
        if index >= MOST_PLAYERS {
            return Err(Error::custom(format!(
                "seat {index}: there are {MOST_PLAYERS} at most, counted from 0"
            )));
        }
        Ok(seat.into_player(index))
    }
}

impl Serialize for Players {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored_seat = |player| StoredSeat::of(player, &serializer);
        let stored = StoredPlayers {
            seats: self.seats.iter().map(|seat| seat.map(stored_seat)).collect(),
            key_shares: self.key_shares.clone(),
            buttons: self.buttons.clone(),
            open: self.is_open,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Players {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPlayers { seats, key_shares, buttons, open } = StoredPlayers::deserialize(deserializer)?;
        let most = seats.len();
        if !(1..=MOST_PLAYERS).contains(&most) {
            return Err(Error::custom(format!("{most} seats: there must be from 1 to {MOST_PLAYERS}")));
        }
        let seats =
            seats.into_iter().enumerate().map(|(index, seat)| Some(seat?.into_player(index))).collect();
        Ok(Self { most, seats, key_shares, buttons, is_open: open })
    }
}
