//! Frames that a packer has trimmed, turned and laid out on pages, whatever file describes them.

use std::collections::BTreeMap;

use lutin_core::{Frame, IRect, IVec2, Image, Sheet, UVec2, Vec2, ivec2, uvec2};

use super::{Animation, Event, Run, SliceTrack, Tag, USUAL_MILLIS};
use crate::error::Place;
use crate::images::claims;
use crate::limits::Budget;
use crate::{Assets, LoadError};

/// A frame that is not cut from its page yet.
pub(super) struct PackedFrame {
    pub name: Option<String>,
    pub page: Image,
    /// Its top left on the page.
    pub corner: IVec2,
    /// Of what was kept of it, when upright.
    pub size: UVec2,
    pub turn: Turn,
    /// Where its pixels sit in the untrimmed frame.
    pub offset: IVec2,
    pub untrimmed_size: UVec2,
    /// In pixels from the top left of the untrimmed frame.
    pub pivot: Option<Vec2>,
    pub millis: u16,
}

/// How a frame lies on its page.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Turn {
    Upright,
    QuarterClockwise,
    QuarterAnticlockwise,
}

impl PackedFrame {
    /// One that is upright and untrimmed.
    pub fn new(page: &Image, corner: IVec2, size: UVec2) -> Self {
        Self {
            name: None,
            page: page.clone(),
            corner,
            size,
            turn: Turn::Upright,
            offset: IVec2::ZERO,
            untrimmed_size: size,
            pivot: None,
            millis: USUAL_MILLIS,
        }
    }

    /// Gives the cause if it cannot be cut.
    pub fn check(&self) -> Result<(), String> {
        let is_inside = self.stored().intersection(self.page.bounds()) == self.stored();
        let sides = 1..=Image::MAX_SIDE;
        if is_inside && sides.contains(&self.untrimmed_size.x) && sides.contains(&self.untrimmed_size.y) {
            return Ok(());
        }
        let UVec2 { x: width, y: height } = self.page.size();
        Err(format!("this frame is empty, too large or not inside the {width}×{height} image"))
    }

    /// Where it lies on its page.
    fn stored(&self) -> IRect {
        let size = if self.turn == Turn::Upright { self.size } else { uvec2(self.size.y, self.size.x) };
        IRect { min: self.corner, size }
    }

    /// A turned frame is set upright in an image of its own. The others share their page.
    fn needs_copy(&self) -> bool {
        self.turn != Turn::Upright && !self.stored().is_empty()
    }

    fn upright_copy(&self) -> Image {
        let last = self.size.as_ivec2() - 1;
        Image::from_fn(self.size.x as u16, self.size.y as u16, |at| {
            let turned = match self.turn {
                Turn::QuarterAnticlockwise => ivec2(at.y, last.x - at.x),
                _ => ivec2(last.y - at.y, at.x),
            };
            self.page.pixel(self.corner + turned).unwrap_or_default()
        })
    }

    fn cut(self) -> Frame {
        let trimmed = if self.needs_copy() {
            self.upright_copy().into()
        } else {
            Frame::new(&self.page, self.stored())
        };
        let mut frame = trimmed.untrimmed(self.offset, self.untrimmed_size);
        if let Some(pivot) = self.pivot {
            frame = frame.with_pivot(pivot);
        }
        if let Some(name) = self.name {
            frame = frame.with_name(name);
        }
        frame
    }
}

/// All that was read of a packed sheet. Its frames have been checked.
pub(super) struct Packed {
    pub frames: Vec<PackedFrame>,
    pub tags: Vec<Tag>,
    pub slices: Vec<SliceTrack>,
    pub events: Vec<Event>,
}

impl Packed {
    /// For a format with no tags, in which frames named `run0`, `run1` and so on are the clip `run`.
    pub fn with_clips_by_name(frames: Vec<PackedFrame>) -> Self {
        let mut clips: BTreeMap<&str, BTreeMap<usize, usize>> = BTreeMap::new();
        for (place, frame) in frames.iter().enumerate() {
            if let Some(name) = frame.name.as_deref().and_then(NumberedName::of) {
                clips.entry(name.stem).or_default().insert(name.number, place);
            }
        }
        let tag_of = |(name, places): (&str, BTreeMap<usize, usize>)| {
            let runs = places.into_values().map(|place| Run { first: place, last: place });
            Tag::looping(name.to_owned(), runs.collect())
        };
        let tags = clips.into_iter().filter(|(name, _)| !name.is_empty()).map(tag_of).collect();
        Self { frames, tags, slices: Vec::new(), events: Vec::new() }
    }

    pub fn into_sheet(self, assets: &Assets, place: &Place, budget: &mut Budget) -> Result<Sheet, LoadError> {
        let Self { frames, tags, slices, events } = self;
        for frame in frames.iter().filter(|frame| frame.needs_copy()) {
            claims::reserve(frame.size, place, budget)?;
        }
        let millis = frames.iter().map(|frame| frame.millis).collect();
        let animation = Animation { millis, tags, slices, events };
        animation.reserve(place, budget)?;
        Ok(animation.into_sheet(frames.into_iter().map(PackedFrame::cut).collect(), assets, place))
    }
}

/// A frame's name that ends in a number, as `moth 4.aseprite` and `run_04.png` do.
#[derive(Clone, Copy)]
pub(super) struct NumberedName<'a> {
    pub stem: &'a str,
    pub number: usize,
}

impl<'a> NumberedName<'a> {
    pub fn of(name: &'a str) -> Option<Self> {
        let is_extension = |end: &str| end.chars().all(|letter| letter.is_ascii_alphabetic());
        let name =
            name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(start, _)| start);
        let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let number = name[stem.len()..].parse().ok()?;
        Some(Self { stem: stem.trim_end_matches([' ', '_', '-', '/', '.']), number })
    }
}
