//! Frames, tags and slices from any sprite format, put together as a sheet.

pub(crate) mod gif;
pub(crate) mod json;
mod search;

use lutin_core::{Clip, Direction, Frame, Hold, Rect, Sheet, Slice, Vec2};

use crate::error::{Place, quoted};
use crate::limits::{Budget, Cost};
use crate::{Assets, ErrorKind, LoadError};

/// How long a frame is shown if its file does not say, in milliseconds.
pub(crate) const USUAL_MILLIS: u16 = 100;

#[derive(Default)]
pub(crate) struct Animation {
    /// Each with its milliseconds.
    pub frames: Vec<(Frame, u16)>,
    pub tags: Vec<Tag>,
    pub slices: Vec<(String, Vec<SliceKey>)>,
}

pub(crate) struct Tag {
    pub name: String,
    /// The first and last frame of each run.
    pub runs: Vec<(usize, usize)>,
    pub direction: Direction,
    pub repeat: u16,
}

/// What a slice is from a frame on. The centre and the pivot are from the top left of the bounds.
pub(crate) struct SliceKey {
    pub frame: usize,
    pub bounds: Rect,
    pub center: Option<Rect>,
    pub pivot: Option<Vec2>,
}

/// A file with no tags gets one clip of all its frames, named `default`.
pub(crate) fn assemble(
    animation: Animation,
    assets: &Assets,
    place: &Place,
    budget: &mut Budget,
) -> Result<Sheet, LoadError> {
    let Animation { frames, mut tags, mut slices } = animation;
    let last = frames.len().checked_sub(1).ok_or_else(|| place.clone().invalid("it has no frames"))?;
    if tags.is_empty() {
        tags.push(Tag {
            name: "default".into(),
            runs: vec![(0, last)],
            direction: Direction::Forward,
            repeat: 0,
        });
    }
    // Every frame may hold a copy of every slice, and every tag may span every frame.
    let steps: u64 = tags
        .iter()
        .flat_map(|tag| &tag.runs)
        .map(|&(from, to)| to.min(last).saturating_sub(from) as u64)
        .sum();
    let slice_bytes: u64 = slices.iter().map(|(name, _)| (name.len() + 4 * size_of::<Slice>()) as u64).sum();
    let bytes = steps.saturating_mul(256).saturating_add(slice_bytes.saturating_mul(frames.len() as u64));
    // Each tag's name is compared with every other's.
    let bytes = bytes.saturating_add((2 * tags.len() as u64).saturating_pow(2));
    let spent = budget.spend(Cost::Tiles, frames.len() as u64).and(budget.spend(Cost::Bytes, bytes));
    spent.map_err(|cause| place.clone().error(ErrorKind::OverLimit, cause))?;

    slices.iter_mut().for_each(|(_, keys)| keys.sort_by_key(|key| key.frame));
    let (frames, millis): (Vec<Frame>, Vec<u16>) = frames.into_iter().unzip();
    let with_slices = |(index, frame)| {
        slices.iter().filter_map(|(name, keys)| slice_at(name, keys, index)).fold(frame, Frame::with_slice)
    };
    let mut sheet = Sheet::new(frames.into_iter().enumerate().map(with_slices));
    for Tag { name, runs, direction, repeat } in tags {
        let warn = |what: &str| assets.warn(place.clone(), format!("tag {} {what}", quoted(&name)));
        if runs.iter().any(|&(from, to)| from > to || to > last) {
            warn(&format!("reaches past the last frame, {last}, and is cut there"));
        }
        let shown = runs.iter().flat_map(|&(from, to)| from.min(last)..=to.min(last));
        let clip = Clip::timed(shown.map(|frame| (frame, Hold::Millis(millis[frame]))))
            .direction(direction)
            .repeat(repeat);
        match sheet.clip(&name) {
            Some(_) => warn("is there twice; the first is used"),
            None => sheet = sheet.with_clip(name, clip),
        }
    }
    Ok(sheet)
}

/// A key with no area hides its slice.
fn slice_at(name: &str, keys: &[SliceKey], frame: usize) -> Option<Slice> {
    let key = keys[..keys.partition_point(|key| key.frame <= frame)]
        .last()
        .filter(|key| key.bounds.size.min_element() > 0.0)?;
    let mut slice = Slice::new(name, key.bounds);
    slice.center = key.center.map(|center| center.moved(key.bounds.min));
    slice.pivot = key.pivot.map(|pivot| pivot + key.bounds.min);
    Some(slice)
}
