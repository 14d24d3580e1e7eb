//! Mixing a game's rumbles. A pad plays only the last that it was given, so a light one would cut a heavy one short.

use std::collections::BTreeMap;
use std::time::Duration;

use lutin_core::input::Rumble;

#[derive(Debug, Default)]
pub(crate) struct Motors {
    /// Each that has not ended, with its pad.
    asked: Vec<(u8, Shake)>,
    /// What each pad was last told.
    given: BTreeMap<u8, Shake>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Shake {
    low: f32,
    high: f32,
    /// On the frames' clock.
    end: Duration,
}

impl Motors {
    /// Takes a frame's new rumbles, and returns what the pads must be told. All end unless the game `is_played`.
    pub fn follow(&mut self, new: Vec<Rumble>, now: Duration, is_played: bool) -> Vec<Rumble> {
        for Rumble { pad, low, high, millis, .. } in new {
            self.asked.push((pad, Shake { low, high, end: now + Duration::from_millis(millis.into()) }));
        }
        self.asked.retain(|(_, shake)| is_played && shake.end > now);

        let mut mixed: BTreeMap<u8, Shake> = BTreeMap::new();
        for &(pad, Shake { low, high, end }) in &self.asked {
            let sum = mixed.entry(pad).or_default();
            *sum = Shake { low: sum.low.max(low), high: sum.high.max(high), end: sum.end.max(end) };
        }

        let stopped = self.given.keys().filter(|pad| !mixed.contains_key(pad));
        let stops = stopped.map(|&pad| Rumble::new(pad, 0.0, 0.0, 0));
        let changed = mixed.iter().filter(|&(pad, shake)| self.given.get(pad) != Some(shake));
        // A pad is told when to stop by itself, in case there is no further frame.
        let starts = changed.map(|(&pad, shake)| {
            Rumble::new(pad, shake.low, shake.high, (shake.end - now).as_micros().div_ceil(1000) as u32)
        });
        let commands = stops.chain(starts).collect();
        self.given = mixed;
        commands
    }
}
