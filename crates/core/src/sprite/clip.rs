//! Which frames are shown, for how long and in what order.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::timeline::{Cel, Event, MILLITICKS_PER_TICK, Timeline};
use crate::base::{Capacity, MOST_TICKS_PER_SECOND};

/// How long a frame is shown. Zero counts as a millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hold {
    /// For this many ticks.
    Ticks(u16),
    /// For this many milliseconds of game time. What is left over counts towards the next frame.
    Millis(u16),
}

impl Hold {
    /// In thousandths of a tick, a unit in which both kinds are whole.
    #[inline]
    pub(super) fn milliticks(self, rate: u32) -> u32 {
        match self {
            // A millisecond is a thousandth of `rate` ticks.
            Self::Ticks(0) | Self::Millis(0) => rate,
            Self::Millis(millis) => u32::from(millis) * rate,
            Self::Ticks(ticks) => u32::from(ticks) * MILLITICKS_PER_TICK,
        }
    }

    /// The nearest whole number of ticks, and at least one.
    fn in_ticks(self, rate: u32) -> Self {
        let milliticks = self.milliticks(rate.min(MOST_TICKS_PER_SECOND));
        let ticks = (milliticks + MILLITICKS_PER_TICK / 2) / MILLITICKS_PER_TICK;
        Self::Ticks(ticks.clamp(1, u16::MAX.into()) as u16)
    }
}

/// The order in which a clip shows its frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Direction {
    /// From the first frame to the last: 0 1 2 0 1 2.
    #[default]
    Forward,
    /// From the last frame to the first: 2 1 0 2 1 0.
    Reverse,
    /// Forwards and then back: 0 1 2 1 0 1.
    PingPong,
    /// Backwards and then forwards: 2 1 0 1 2 1.
    PingPongReverse,
}

/// An animation: a list of frame numbers, and how long each is shown. Clones share it, and any number of animators can
/// play it.
///
/// ```
/// # use lutin_core::*;
/// let walk = Clip::new(0..8, Hold::Ticks(4));
/// let blink = Clip::timed([(8, Hold::Millis(900)), (9, Hold::Millis(80))]).direction(Direction::PingPong).repeat(2);
/// assert_eq!(blink.steps().map(|(frame, _)| frame).collect::<Vec<_>>(), [8, 9, 8]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "SavedClip", into = "SavedClip")]
pub struct Clip(Arc<Timeline>);

impl Clip {
    /// A looping clip that shows each frame for the same time. With no frames it shows frame 0.
    ///
    /// # Panics
    /// If there are more than 2²⁷ frames, as from an endless iterator.
    #[track_caller]
    pub fn new(frames: impl IntoIterator<Item = usize>, hold: Hold) -> Self {
        Self::timed(frames.into_iter().map(|frame| (frame, hold)))
    }

    /// A looping clip in which each frame has its own duration.
    ///
    /// # Panics
    /// If there are more than 2²⁷ frames, as from an endless iterator.
    #[track_caller]
    pub fn timed(frames: impl IntoIterator<Item = (usize, Hold)>) -> Self {
        let mut cels = Capacity::CLIP.collect(frames.into_iter().map(|(frame, hold)| Cel { frame, hold }));
        if cels.is_empty() {
            cels.push(Cel { frame: 0, hold: Hold::Ticks(1) });
        }
        Self(Arc::new(Timeline::new(cels, Direction::Forward, None, Vec::new())))
    }

    /// This clip, played in another order.
    #[must_use]
    pub fn direction(self, direction: Direction) -> Self {
        self.rebuilt(self.timeline().written.clone(), direction, self.timeline().passes)
    }

    /// This clip, stopping on its last frame after some passes; 0 loops for ever. As in Aseprite, each leg of a
    /// ping-pong is a pass.
    #[must_use]
    pub fn repeat(self, passes: u16) -> Self {
        let passes = if passes == 0 { None } else { Some(passes) };
        self.rebuilt(self.timeline().written.clone(), self.timeline().direction, passes)
    }

    /// This clip with each duration rounded to whole ticks at a tick rate. Frames of equal duration then always last
    /// the same number of ticks.
    #[must_use]
    pub fn in_ticks(self, rate: u32) -> Self {
        let mut cels = self.timeline().written.clone();
        for cel in &mut cels {
            cel.hold = cel.hold.in_ticks(rate);
        }
        self.rebuilt(cels, self.timeline().direction, self.timeline().passes)
    }

    /// This clip with more events, each a frame of the sheet and a name. [`Progress::events`](crate::Progress::events)
    /// gives the name whenever the frame begins. Clips that differ only in their events are equal.
    #[must_use]
    pub fn with_events(self, more: impl IntoIterator<Item = (usize, impl Into<Arc<str>>)>) -> Self {
        let Timeline { written, direction, passes, events, .. } = self.timeline();
        let mut events = events.clone();
        events.extend(more.into_iter().map(|(frame, name)| Event { frame, name: name.into() }));
        events.sort_by_key(|event| event.frame);
        Self(Arc::new(Timeline::new(written.clone(), *direction, *passes, events)))
    }

    /// Each event's frame and name, in the order of the frames.
    pub fn events(&self) -> impl Iterator<Item = (usize, &str)> {
        self.timeline().events.iter().map(|event| (event.frame, &*event.name))
    }

    /// Whether it plays for ever.
    pub fn is_looped(&self) -> bool {
        self.timeline().is_looped()
    }

    /// The frames as they are shown, up to the end or through one loop.
    pub fn steps(&self) -> impl Iterator<Item = (usize, Hold)> {
        let cels = (0..self.timeline().span()).map(|step| self.timeline().cel(step));
        cels.map(|cel| (cel.frame, cel.hold))
    }

    #[inline]
    pub(super) fn timeline(&self) -> &Timeline {
        &self.0
    }

    /// Whether one is a clone of the other.
    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    fn rebuilt(&self, cels: Vec<Cel>, direction: Direction, passes: Option<u16>) -> Self {
        Self(Arc::new(Timeline::new(cels, direction, passes, self.timeline().events.clone())))
    }
}

/// A clip as it was written, without what is worked out for playing it.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Clip")]
struct SavedClip {
    frames: Vec<Cel>,
    direction: Direction,
    /// 0 loops for ever.
    repeat: u16,
    events: Vec<(usize, String)>,
}

impl From<Clip> for SavedClip {
    fn from(clip: Clip) -> Self {
        let Timeline { written, direction, passes, .. } = clip.timeline();
        let events = clip.events().map(|(frame, name)| (frame, name.to_owned())).collect();
        Self { frames: written.clone(), direction: *direction, repeat: passes.unwrap_or(0), events }
    }
}

impl From<SavedClip> for Clip {
    fn from(SavedClip { frames, direction, repeat, events }: SavedClip) -> Self {
        let steps = frames.into_iter().map(|cel| (cel.frame, cel.hold));
        Self::timed(steps).direction(direction).repeat(repeat).with_events(events)
    }
}
