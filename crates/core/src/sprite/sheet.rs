//! The frames of one actor, and the clips made of them.

use std::sync::Arc;

use crate::{Clip, Color, Frame, Grid, GridError, IVec2, Image};

/// Which colour of a sheet is see-through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ColorKey {
    /// None: the frames are as they were loaded.
    None,
    /// In each frame, the colour of its own top-left pixel.
    TopLeft,
    /// This one.
    Color(Color),
}

/// Frames and named clips. Clones share them.
///
/// ```
/// # use lutin_core::*;
/// # let image = Image::filled(128, 32, Color::WHITE);
/// let cat = Sheet::from_grid(&image, Grid::new(32, 32))?
///     .keyed(ColorKey::TopLeft)
///     .with_clip("run", Clip::new(0..4, Hold::Millis(80)));
/// assert!(cat.clip("run").is_some());
/// # Ok::<(), GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sheet(Arc<Contents>);

#[derive(Clone, Debug)]
struct Contents {
    frames: Arc<[Frame]>,
    /// The frames before any key, so that the key can change.
    unkeyed: Arc<[Frame]>,
    clips: Vec<(String, Clip)>,
}

impl Sheet {
    /// A sheet of these frames or whole images, with no clips.
    pub fn new(frames: impl IntoIterator<Item = impl Into<Frame>>) -> Self {
        let frames: Arc<[Frame]> = frames.into_iter().map(Into::into).collect();
        Self(Arc::new(Contents { unkeyed: frames.clone(), frames, clips: Vec::new() }))
    }

    /// A sheet cut from one image.
    pub fn from_grid(image: &Image, grid: Grid) -> Result<Self, GridError> {
        grid.frames(image).map(Self::new)
    }

    /// This sheet with another colour key in place of any it had. It copies the pixels, so call it when the key changes.
    #[must_use]
    pub fn keyed(&self, key: ColorKey) -> Self {
        let apply = |frame: &Frame| {
            let color = match key {
                ColorKey::None => None,
                ColorKey::TopLeft => frame.image.pixel(frame.source.min).filter(|corner| corner.a > 0),
                ColorKey::Color(color) => Some(color),
            };
            let mut frame = frame.clone();
            if let Some(color) = color {
                frame.image = frame.image.crop(frame.source).keyed(color);
                frame.source.min = IVec2::ZERO;
            }
            frame
        };
        Self(Arc::new(Contents {
            frames: self.0.unkeyed.iter().map(apply).collect(),
            ..Contents::clone(&self.0)
        }))
    }

    /// Adds a clip, in place of any of that name.
    #[must_use]
    pub fn with_clip(mut self, name: impl Into<String>, clip: Clip) -> Self {
        let (name, clips) = (name.into(), &mut Arc::make_mut(&mut self.0).clips);
        match clips.iter_mut().find(|(known, _)| *known == name) {
            Some((_, known)) => *known = clip,
            None => clips.push((name, clip)),
        }
        self
    }

    /// This sheet with every clip [in whole ticks](Clip::in_ticks): an editor's 67 ms become 4 ticks at 60 a second.
    #[must_use]
    pub fn in_ticks(mut self, rate: u32) -> Self {
        Arc::make_mut(&mut self.0).clips.iter_mut().for_each(|(_, clip)| *clip = clip.clone().in_ticks(rate));
        self
    }

    /// All frames.
    #[inline]
    pub fn frames(&self) -> &[Frame] {
        &self.0.frames
    }

    /// The number of the frame that a packed sheet gives this name.
    pub fn find_frame(&self, name: &str) -> Option<usize> {
        self.frames().iter().position(|frame| frame.name() == Some(name))
    }

    /// The clip of this name.
    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips().find_map(|(known, clip)| (known == name).then_some(clip))
    }

    /// All clips with their names, in the order in which they were added.
    pub fn clips(&self) -> impl ExactSizeIterator<Item = (&str, &Clip)> {
        self.0.clips.iter().map(|(name, clip)| (name.as_str(), clip))
    }
}
