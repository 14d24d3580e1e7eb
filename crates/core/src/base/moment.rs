//! The time at which a picture is drawn, which may lie between two ticks.

/// When in a game a picture is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    pub(crate) tick: u64,
    /// The game's own tick, which differs from `tick` in a part that has its own pace.
    pub(crate) real_tick: u64,
    /// How far before `tick`, in ticks. It is from 0 to 1, but may be more in a part that has its own pace.
    pub(crate) lag: f32,
    /// The game's time at `tick`.
    pub(crate) millis: u64,
    /// How long a tick is, in milliseconds, or 0 if time does not go by ticks.
    pub(crate) tick_millis: f32,
}

impl Moment {
    /// Everything where it is, and animated tiles on their first frame.
    pub const STILL: Self = Self::new(0, 0);

    /// Exactly at a tick, `millis` into the game. The time drives animated tiles.
    pub const fn new(tick: u64, millis: u64) -> Self {
        let tick_millis = if tick == 0 { 0.0 } else { millis as f32 / tick as f32 };
        Self { tick, real_tick: tick, lag: 0.0, millis, tick_millis }
    }

    /// On the way to the tick from the one before: 0 is there, 1 is here.
    #[must_use]
    pub const fn between(self, progress: f32) -> Self {
        Self { lag: 1.0 - progress.clamp(0.0, 1.0), ..self }
    }
}
