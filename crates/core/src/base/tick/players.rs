//! Several players during a tick.

use super::Tick;
use crate::base::input::{Player, PlayerEvent, Players};

impl Players {
    /// Lets devices join and leave, notices pads that come and go, and returns what happened. Call it on every tick,
    /// before reading any player's input. The press that takes a seat does nothing else in that player's input.
    pub fn update(&mut self, tick: &mut Tick) -> Vec<PlayerEvent> {
        if let Some(fault) = self.fault() {
            tick.warn(fault);
        }
        let events = self.follow(tick.input);
        tick.outcome.touch_controls.has_own_player |= self.has_seat_for_touch();
        events
    }
}

impl Tick<'_> {
    /// Runs `update` in a tick whose input is [one player's](Player::input), so that only they work a menu, and returns
    /// its result.
    ///
    /// ```
    /// # use lutin_core::{*, input::*, ui::*};
    /// # let (input, mut controls) = (Input::default(), Controls::new());
    /// # let tick = &mut Tick::new(1, 60, &input);
    /// # let player = Players::new(2).join(Device::Pad(1)).unwrap();
    /// tick.as_player(player, |tick| controls.update(tick));
    /// ```
    pub fn as_player<T>(&mut self, player: Player, update: impl FnOnce(&mut Tick) -> T) -> T {
        let input = player.input(self.input);
        let outcome = std::mem::take(&mut self.outcome);
        let mut own = Tick { input: &input, outcome, ..*self };
        let result = update(&mut own);
        *self = Tick { input: self.input, ..own };
        result
    }
}
