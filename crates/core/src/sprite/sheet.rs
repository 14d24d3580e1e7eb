//! The frames of one actor, and the clips made of them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::sheet_file::KeyedFile;
use crate::base::{Capacity, Color, Image};
use crate::sprite::{Clip, Frame, Grid, GridError, SheetFile};

/// Which colour of a sheet is see-through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ColorKey {
    /// No colour is made transparent.
    None,
    /// In each frame, the colour of its own top-left pixel.
    TopLeft,
    /// This colour is transparent in every frame.
    Color(Color),
}

impl ColorKey {
    /// A copy of the frame with this key's colour made transparent.
    fn apply(self, frame: &Frame) -> Frame {
        let color = match self {
            Self::None => None,
            Self::TopLeft => frame.image.pixel(frame.source.min).filter(|corner| corner.a > 0),
            Self::Color(color) => Some(color),
        };
        match color {
            Some(color) => frame.clone().with_pixels(frame.image.crop(frame.source).keyed(color)),
            None => frame.clone(),
        }
    }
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
pub struct Sheet(pub(super) Arc<Contents>);

#[derive(Clone, Debug)]
pub(super) struct Contents {
    frames: Arc<[Frame]>,
    /// The frames before any key, so that the key can change.
    pub unkeyed: Arc<[Frame]>,
    pub color_key: ColorKey,
    pub clips: Vec<NamedClip>,
    /// Where it was loaded from.
    pub file: Option<Arc<SheetFile>>,
    /// The tick rate to which the file's clips were rounded.
    pub rounded_to: Option<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct NamedClip {
    pub name: String,
    pub clip: Clip,
    pub is_from_file: bool,
}

impl Contents {
    /// Tells each frame which file it is in, so that a copy of it is saved by name too.
    fn name_frames(&mut self) {
        let Some(file) = &self.file else { return };
        let origin = Arc::new(KeyedFile { file: SheetFile::clone(file), color_key: self.color_key });
        for (number, frame) in Arc::make_mut(&mut self.frames).iter_mut().enumerate() {
            frame.origin = Some((origin.clone(), number));
        }
    }
}

impl Sheet {
    /// A sheet of these frames or whole images, with no clips.
    ///
    /// # Panics
    /// If there are more than 2²⁶ frames, as from an endless iterator.
    #[track_caller]
    pub fn new(frames: impl IntoIterator<Item = impl Into<Frame>>) -> Self {
        let frames: Arc<[Frame]> = Capacity::SHEET.collect(frames.into_iter().map(Into::into)).into();
        let contents = Contents {
            unkeyed: frames.clone(),
            frames,
            color_key: ColorKey::None,
            clips: Vec::new(),
            file: None,
            rounded_to: None,
        };
        Self(Arc::new(contents))
    }

    /// A sheet cut from one image. It fails if the grid does not fit the image, or has more than 2²⁶ frames.
    pub fn from_grid(image: &Image, grid: Grid) -> Result<Self, GridError> {
        let frames = grid.frames(image)?;
        if frames.len() as u64 > Capacity::SHEET.most {
            return Err(GridError::too_many_frames(frames.len()));
        }
        Ok(Self::new(frames))
    }

    /// This sheet with another colour key in place of any it had. It copies the pixels, so call it when the key changes.
    #[must_use]
    pub fn keyed(&self, key: ColorKey) -> Self {
        let mut contents = Contents::clone(&self.0);
        contents.frames = contents.unkeyed.iter().map(|frame| key.apply(frame)).collect();
        contents.color_key = key;
        contents.name_frames();
        Self(Arc::new(contents))
    }

    /// This sheet, to be saved by the name of the file that it was just loaded from.
    #[doc(hidden)]
    #[must_use]
    pub fn loaded_from(mut self, file: SheetFile) -> Self {
        let contents = Arc::make_mut(&mut self.0);
        contents.file = Some(Arc::new(file));
        for named in &mut contents.clips {
            named.is_from_file = true;
        }
        // With a second owner, the frames would be copied to be named.
        contents.unkeyed = Arc::default();
        contents.name_frames();
        contents.unkeyed = contents.frames.clone();
        self
    }

    /// Adds a clip, in place of any of that name.
    #[must_use]
    pub fn with_clip(mut self, name: impl Into<String>, clip: Clip) -> Self {
        let added = NamedClip { name: name.into(), clip, is_from_file: false };
        let clips = &mut Arc::make_mut(&mut self.0).clips;
        match clips.iter_mut().find(|known| known.name == added.name) {
            Some(known) => *known = added,
            None => clips.push(added),
        }
        self
    }

    /// This sheet with every clip [in whole ticks](Clip::in_ticks): an editor's 67 ms become 4 ticks at 60 a second.
    #[must_use]
    pub fn in_ticks(mut self, rate: u32) -> Self {
        let contents = Arc::make_mut(&mut self.0);
        // Whole ticks stay as they are at any later rate.
        contents.rounded_to.get_or_insert(rate);
        for named in &mut contents.clips {
            named.clip = named.clip.clone().in_ticks(rate);
        }
        self
    }

    /// The frames of the named clip as a sheet of their own, in the order in which they are written: for an
    /// [`Emitter`](crate::Emitter), or for a picture that a tag names. `None` if there is no such clip.
    pub fn of_clip(&self, name: &str) -> Option<Self> {
        let frames = self.clip(name)?.steps().filter_map(|(frame, _)| self.frames().get(frame));
        Some(Self::new(frames.cloned()))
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
        let named = self.0.clips.iter().find(|known| known.name == name)?;
        Some(&named.clip)
    }

    /// All clips with their names, in the order in which they were added.
    pub fn clips(&self) -> impl ExactSizeIterator<Item = (&str, &Clip)> {
        self.0.clips.iter().map(|named| (named.name.as_str(), &named.clip))
    }
}
