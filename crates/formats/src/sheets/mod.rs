//! Frames, tags and slices from any sprite format, put together as a sheet.
//!
//! A reader fills in an [`Animation`], reserves its cost, and only then draws the frames that it needs.

pub(crate) mod gif;
pub(crate) mod json;
mod json_schema;
pub(crate) mod libgdx;
mod packed;
mod renumber;
pub(crate) mod search;
pub(crate) mod sequence;
pub(crate) mod starling;

use std::collections::BTreeSet;
use std::sync::Arc;

use lutin_core::{Clip, Direction, Frame, Hold, Rect, Sheet, Slice, Vec2};

use crate::error::{Place, quoted};
use crate::limits::{Budget, Cost};
use crate::{Assets, LoadError};

/// How long a frame is shown if its file does not say, in milliseconds.
pub(crate) const USUAL_MILLIS: u16 = 100;

/// A generous count of the bytes that a clip takes for each frame that it shows.
const BYTES_PER_STEP: u64 = 256;

/// The bytes that a clip takes for each of its events. Clips share the names.
const BYTES_PER_EVENT: u64 = 64;

/// All of a sheet but its pixels.
#[derive(Default)]
pub(crate) struct Animation {
    /// How long each frame is shown.
    pub millis: Vec<u16>,
    /// If there are none, the sheet gets one clip of all its frames, named `default`.
    pub tags: Vec<Tag>,
    pub slices: Vec<SliceTrack>,
    /// What was written on cels. Every clip that shows the frame gets it.
    pub events: Vec<Event>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Event {
    pub frame: usize,
    pub name: Arc<str>,
}

/// The name of the event that an artist's text stands for, unless it is blank.
pub(crate) fn event_name(text: &str) -> Option<Arc<str>> {
    Some(text.trim()).filter(|name| !name.is_empty()).map(Arc::from)
}

pub(crate) struct Tag {
    pub name: String,
    pub runs: Vec<Run>,
    pub direction: Direction,
    /// How many times it plays; 0 is for ever.
    pub repeat: u16,
    /// Given out on the frame that it starts with, by its own clip and by those that hold all its frames.
    pub event: Option<Arc<str>>,
}

/// Frames that follow each other. Both ends are in it.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub first: usize,
    pub last: usize,
}

/// A slice as it changes from frame to frame.
pub(crate) struct SliceTrack {
    pub name: String,
    pub keys: Vec<SliceKey>,
}

/// What a slice is from a frame on. The centre and the pivot are from the top left of the bounds.
pub(crate) struct SliceKey {
    pub frame: usize,
    pub bounds: Rect,
    pub center: Option<Rect>,
    pub pivot: Option<Vec2>,
}

impl Animation {
    /// Takes from the budget all that the sheet will need but its pixels.
    pub fn reserve(&self, place: &Place, budget: &mut Budget) -> Result<(), LoadError> {
        if self.millis.is_empty() {
            return Err(place.clone().invalid("it has no frames"));
        }
        let over_limit = |cause| place.clone().over_limit(cause);
        budget.spend(Cost::Tiles, self.millis.len() as u64).map_err(over_limit)?;
        budget.spend(Cost::Bytes, self.event_bytes()).map_err(over_limit)?;
        budget.spend(Cost::Bytes, self.tag_bytes().saturating_add(self.slice_bytes())).map_err(over_limit)
    }

    /// Every tag may span every frame.
    fn tag_bytes(&self) -> u64 {
        let last_frame = self.millis.len() - 1;
        let steps: u64 = if self.tags.is_empty() {
            last_frame as u64
        } else {
            let runs = self.tags.iter().flat_map(|tag| &tag.runs);
            runs.map(|run| run.last.min(last_frame).saturating_sub(run.first) as u64).sum()
        };
        // Each tag's name is compared with every other's, and that work counts as bytes too.
        let comparisons = (2 * self.tags.len().max(1) as u64).saturating_pow(2);
        steps.saturating_mul(BYTES_PER_STEP).saturating_add(comparisons)
    }

    /// Every tag may have every event.
    fn event_bytes(&self) -> u64 {
        let of_tags = self.tags.iter().filter(|tag| tag.event.is_some()).count();
        let per_tag = (self.events.len() + of_tags) as u64 * BYTES_PER_EVENT;
        per_tag.saturating_mul(self.tags.len().max(1) as u64)
    }

    /// Every frame may hold a copy of every slice, in a list with room for four.
    fn slice_bytes(&self) -> u64 {
        let bytes_of = |slice: &SliceTrack| (slice.name.len() + 4 * size_of::<Slice>()) as u64;
        let per_frame: u64 = self.slices.iter().map(bytes_of).sum();
        per_frame.saturating_mul(self.millis.len() as u64)
    }

    /// The sheet of an animation that was reserved. `frames` has one for each of `millis`.
    pub fn into_sheet(mut self, frames: Vec<Frame>, assets: &Assets, place: &Place) -> Sheet {
        for slice in &mut self.slices {
            slice.keys.sort_by_key(|key| key.frame);
        }
        if self.tags.is_empty() {
            self.tags.push(Tag::of_all_frames(self.millis.len()));
        }
        let sliced = frames.into_iter().enumerate().map(|(number, frame)| self.with_slices(frame, number));
        let mut sheet = Sheet::new(sliced);

        let last_frame = self.millis.len() - 1;
        for tag in &self.tags {
            let warn = |what: &str| assets.warn(place.clone(), format!("tag {} {what}", quoted(&tag.name)));
            if tag.runs.iter().any(|run| run.first > run.last || run.last > last_frame) {
                warn(&format!("reaches past the last frame, {last_frame}, and is cut there"));
            }
            if sheet.clip(&tag.name).is_some() {
                warn("is there twice; the first is used");
                continue;
            }
            let events = self.events_in(tag).into_iter().map(|event| (event.frame, event.name));
            sheet = sheet.with_clip(tag.name.as_str(), tag.clip(&self.millis).with_events(events));
        }
        sheet
    }

    /// A name that several layers give to one frame is one event.
    fn events_in(&self, tag: &Tag) -> BTreeSet<Event> {
        let mut events: BTreeSet<Event> =
            self.events.iter().filter(|event| tag.shows(event.frame)).cloned().collect();
        for inner in &self.tags {
            if let Some(name) = &inner.event
                && let [run] = inner.runs[..]
                && tag.shows(run.first)
                && tag.shows(run.last)
            {
                let is_reversed = matches!(inner.direction, Direction::Reverse | Direction::PingPongReverse);
                let frame = if is_reversed { run.last } else { run.first };
                events.insert(Event { frame: frame.min(self.millis.len() - 1), name: name.clone() });
            }
        }
        events
    }

    fn with_slices(&self, mut frame: Frame, number: usize) -> Frame {
        for slice in self.slices.iter().filter_map(|track| track.at(number)) {
            frame = frame.with_slice(slice);
        }
        frame
    }
}

impl Tag {
    /// It plays forwards, for ever.
    pub fn looping(name: String, runs: Vec<Run>) -> Self {
        Self { name, runs, direction: Direction::Forward, repeat: 0, event: None }
    }

    /// The tag `default`, which loops.
    fn of_all_frames(count: usize) -> Self {
        let run = Run { first: 0, last: count.saturating_sub(1) };
        Self::looping("default".into(), vec![run])
    }

    fn shows(&self, frame: usize) -> bool {
        self.runs.iter().any(|run| (run.first..=run.last).contains(&frame))
    }

    fn clip(&self, millis: &[u16]) -> Clip {
        let last_frame = millis.len() - 1;
        let shown = self.runs.iter().flat_map(|run| run.first.min(last_frame)..=run.last.min(last_frame));
        let steps = shown.map(|frame| (frame, Hold::Millis(millis[frame])));
        Clip::timed(steps).direction(self.direction).repeat(self.repeat)
    }
}

impl SliceTrack {
    /// The slice on a frame, once the keys are in order. A key with no area hides it.
    fn at(&self, frame: usize) -> Option<Slice> {
        let keys_so_far = self.keys.partition_point(|key| key.frame <= frame);
        let key = self.keys[..keys_so_far].last().filter(|key| key.bounds.size.min_element() > 0.0)?;
        let mut slice = Slice::new(self.name.as_str(), key.bounds);
        slice.center = key.center.map(|center| center.moved(key.bounds.min));
        slice.pivot = key.pivot.map(|pivot| pivot + key.bounds.min);
        Some(slice)
    }
}

/// Whether a file is named as libGDX's atlases are. Spine adds `.txt` for some engines.
pub(crate) fn is_atlas(path: &str) -> bool {
    path.to_lowercase().trim_end_matches(".txt").ends_with(".atlas")
}
