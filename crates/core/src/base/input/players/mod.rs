//! Who plays, and with what.

mod player;
mod seating;

pub use player::Player;
pub use seating::{PlayerEvent, Seating};

use super::{Actions, Device, Key, KeyShare, PadButton};

/// The most seats that there can be.
pub(super) const MOST_PLAYERS: usize = 16;

/// The seats of a game for several players, and the device in each. It can be saved, with `serde`.
///
/// Call [`update`](Self::update) first on every tick. While joining is open, south or Start on a pad, Space or Enter, or
/// a tap on the screen takes the lowest free seat, and Back or Backspace leaves it. Each player then has
/// [an input of their own](Player::input), which one set of [`Actions`] reads.
///
/// ```
/// # use lutin_core::{*, input::*};
/// # let mut input = Input::default();
/// # input.advance(&[Event::Press(Button::Pad(2, PadButton::South))]);
/// # let tick = &mut Tick::new(1, 60, &input);
/// const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];
/// let actions = Actions::new().with_directions(DIRECTIONS);
/// let mut players = Players::new(4);
/// let mut heroes = [Vec2::ZERO; 4];
///
/// // Each tick; here the third pad's south button has just gone down:
/// assert_eq!(players.update(tick), [PlayerEvent::Joined(0)]);
/// for player in players.iter() {
///     heroes[player.index()] += actions.direction(&player.input(tick.input), DIRECTIONS);
/// }
/// ```
///
/// A player who is alone when joining is [closed](Self::set_open), or whose seat is the only one, moves freely between
/// the whole keyboard, the pads and the touch screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    /// As it was asked for, which `seats` may be too many or too few for.
    pub(super) most: usize,
    pub(super) seats: Vec<Option<Player>>,
    /// With none, the keyboard is one device.
    pub(super) key_shares: Vec<KeyShare>,
    pub(super) buttons: Actions<Seating>,
    pub(super) is_open: bool,
}

impl Players {
    /// So many empty seats, from 1 to 16, with joining open. The keyboard and the mouse are one player's.
    pub fn new(most: usize) -> Self {
        let buttons = Actions::new()
            .with(Seating::Join, Key::Space)
            .with(Seating::Join, Key::Enter)
            .with(Seating::Join, PadButton::South)
            .with(Seating::Join, PadButton::Start)
            .with(Seating::Leave, Key::Backspace)
            .with(Seating::Leave, PadButton::Back);
        let seats = vec![None; most.clamp(1, MOST_PLAYERS)];
        Self { most, seats, key_shares: Vec::new(), buttons, is_open: true }
    }

    /// With the keyboard split among several players, usually as `[KeyShare::LEFT, KeyShare::RIGHT]`.
    #[must_use]
    pub fn with_key_shares(mut self, shares: impl IntoIterator<Item = KeyShare>) -> Self {
        self.set_key_shares(shares);
        self
    }

    /// Splits the keyboard anew, or with no shares makes it whole again. The player of each share gets the new share of that
    /// number, and the whole keyboard counts as the first. A player for whom there is no such share loses their seat, as by
    /// [`remove`](Self::remove).
    pub fn set_key_shares(&mut self, shares: impl IntoIterator<Item = KeyShare>) {
        let old_parts = self.parts_of_keyboard();
        let old_players: Vec<Player> =
            self.iter().map(|player| Player { device: self.as_shared(player.device), ..player }).collect();
        self.key_shares = shares.into_iter().collect();
        let new_parts = self.parts_of_keyboard();
        for player in old_players {
            if let Some(number) = old_parts.iter().position(|&part| part == player.device) {
                self.seats[player.index] = new_parts.get(number).map(|&device| Player { device, ..player });
            }
        }
    }

    /// How the keyboard is split. There are no shares while it is whole.
    pub fn key_shares(&self) -> &[KeyShare] {
        &self.key_shares
    }

    /// The keyboard, or the first share of it, that could still join: for a [prompt](Actions::prompt) on an empty seat.
    pub fn free_keyboard(&self) -> Option<Device> {
        self.parts_of_keyboard().into_iter().find(|&part| self.is_free(part))
    }

    /// With other buttons to join and to leave by. A tap on the screen always joins.
    #[must_use]
    pub fn with_buttons(mut self, buttons: Actions<Seating>) -> Self {
        self.buttons = buttons;
        self
    }

    /// The buttons to join and to leave by, for a [prompt](Actions::prompt).
    pub fn buttons(&self) -> &Actions<Seating> {
        &self.buttons
    }

    /// The player in a seat, if there is one.
    pub fn get(&self, index: usize) -> Option<Player> {
        *self.seats.get(index)?
    }

    /// The players, in the order of their seats. It does not borrow them, so the loop may change the game as it likes.
    pub fn iter(&self) -> impl Iterator<Item = Player> + use<> {
        self.seats.clone().into_iter().flatten()
    }

    /// How many players there are.
    pub fn len(&self) -> usize {
        self.seats.iter().flatten().count()
    }

    /// Whether nobody has joined.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many seats there are.
    pub fn most(&self) -> usize {
        self.seats.len()
    }

    /// Whether players may join and leave by their buttons.
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Opens or closes joining and leaving. Even while it is closed, a free device can take over from a lost pad.
    pub fn set_open(&mut self, is_open: bool) {
        if std::mem::replace(&mut self.is_open, is_open) != is_open {
            self.share_out_devices();
        }
    }

    /// Seats a device whether or not joining is open, and returns its player, who may have been there already. It is
    /// `None` if no seat is free. To seat whoever chose "Play", pass [`Input::device`](super::Input::device).
    pub fn join(&mut self, device: Device) -> Option<Player> {
        let device = self.as_shared(device);
        if let Some(seated) = self.iter().find(|player| self.as_shared(player.device) == device) {
            return Some(seated);
        }
        let index = self.seats.iter().position(Option::is_none)?;
        self.seats[index] = Some(Player::new(index, device));
        self.share_out_devices();
        self.get(index)
    }

    /// Empties a seat, and returns who was in it. No event tells of it.
    pub fn remove(&mut self, index: usize) -> Option<Player> {
        // Whoever is left alone keeps to their device, or the one who left would still steer their hero.
        self.seats.get_mut(index)?.take()
    }

    /// Gives a lone player every device if nobody else can join, and otherwise each player their own.
    fn share_out_devices(&mut self) {
        let is_alone = self.len() == 1 && (!self.is_open || self.most() == 1);
        for player in self.iter() {
            let device = if is_alone { player.device } else { self.as_shared(player.device) };
            self.seats[player.index] = Some(Player { device, has_all_devices: is_alone, ..player });
        }
    }

    /// Each share, or else the whole keyboard.
    fn parts_of_keyboard(&self) -> Vec<Device> {
        match self.key_shares[..] {
            [] => vec![Device::Keyboard],
            _ => self.key_shares.iter().copied().map(Device::KeyShare).collect(),
        }
    }

    fn is_free(&self, device: Device) -> bool {
        !self.iter().any(|player| player.has_all_devices || player.device == device)
    }

    /// The first share stands for the whole of a keyboard that is split.
    fn as_shared(&self, device: Device) -> Device {
        match (device, self.key_shares.first()) {
            (Device::Keyboard, Some(&first)) => Device::KeyShare(first),
            _ => device,
        }
    }
}
