//! An animated picture and its look.

use crate::base::{Color, Flip, Position, Rect, Tick, Vec2};
use crate::sprite::{Animator, Clip, Frame, Hold, Look, Palette, Pivot, Progress, Sheet};

/// An animated picture: a sheet, the clip that it is playing, and how it looks. It has no position. The game says where
/// to draw it.
///
/// From a picture to a sprite: a [`Sheet`] holds [`Frame`]s and named [`Clip`]s, and the sprite's [`Animator`] plays
/// one of those clips. In `update`, [`play`](Self::play) a clip and then [`advance`](Self::advance); in `draw`, hand
/// the sprite to [`Canvas::sprite`](crate::Canvas::sprite).
///
/// ```
/// # use lutin_core::*;
/// # let sheet = Sheet::from_grid(&Image::filled(64, 16, Color::WHITE), Grid::new(16, 16))?
/// #     .with_clip("idle", Clip::new([0], Hold::Ticks(1)))
/// #     .with_clip("walk", Clip::new(1..4, Hold::Ticks(4)));
/// # let input = Input::default();
/// # let tick = &mut Tick::new(1, 60, &input);
/// let mut hero = Sprite::new(&sheet);
/// // Each tick:
/// hero.play("walk");
/// hero.flip.x = true;
/// hero.advance(tick);
/// assert_eq!(hero.animator.frame(), 1);
/// # Ok::<(), GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sprite {
    /// Its frames and clips. Swap it for another skin or colour key; the animation goes on.
    pub sheet: Sheet,
    /// How far it has got in the current clip, and how fast it plays.
    pub animator: Animator,
    /// Whether it is mirrored left to right, or upside down.
    pub flip: Flip,
    /// Multiplies its colours; its alpha fades the sprite.
    pub tint: Color,
    /// A solid colour that is drawn over its shape, as when it is hit. The alpha says how strongly. It starts
    /// transparent.
    pub flash: Color,
    /// The colour of a line around its shape, one of its own pixels wide. It is transparent to begin with.
    pub outline: Color,
    /// Swaps its colours. Each frame is recoloured when it is first drawn with a palette, and is then kept.
    pub palette: Option<Palette>,
    /// The point that is put at the position.
    pub pivot: Pivot,
    /// How many times as large as in the sheet it is drawn, on each axis.
    pub scale: Vec2,
    /// How far it is turned clockwise, in radians.
    pub rotation: f32,
    /// A sprite with a higher z is drawn in front, whatever the order of the calls.
    pub z: i16,
    /// A name asked of `play` that the sheet lacks, until `advance` reports it.
    pub(super) unknown_clip: Option<Box<str>>,
}

impl Sprite {
    /// A sprite that plays the sheet's first clip, or shows its first frame if it has no clips.
    pub fn new(sheet: &Sheet) -> Self {
        Self {
            sheet: sheet.clone(),
            animator: Animator::new(&Self::first_clip(sheet)),
            flip: Flip::NONE,
            tint: Color::WHITE,
            flash: Color::TRANSPARENT,
            outline: Color::TRANSPARENT,
            palette: None,
            pivot: Pivot::TopLeft,
            scale: Vec2::ONE,
            rotation: 0.0,
            z: 0,
            unknown_clip: None,
        }
    }

    pub(super) fn first_clip(sheet: &Sheet) -> Clip {
        match sheet.clips().next() {
            Some((_, clip)) => clip.clone(),
            None => Clip::new([0], Hold::Ticks(1)),
        }
    }

    /// This sprite, starting on the named clip.
    #[must_use]
    pub fn playing(mut self, name: &str) -> Self {
        self.play(name);
        self.animator.settle();
        self
    }

    /// This sprite with another [`pivot`](Self::pivot).
    #[must_use]
    pub fn with_pivot(self, pivot: Pivot) -> Self {
        Self { pivot, ..self }
    }

    /// Starts the named clip, unless it is the current one. Call it before this tick's [`advance`](Self::advance),
    /// which warns if the sheet has no such clip.
    pub fn play(&mut self, name: &str) {
        let Some(clip) = self.sheet.clip(name) else {
            self.unknown_clip = Some(name.into());
            return;
        };
        if self.animator.holds(clip) {
            return;
        }
        // Two clips of one sheet are different clips, however alike.
        let was_another = self.sheet.clips().any(|(_, other)| self.animator.holds(other));
        self.animator.play(clip);
        if was_another {
            self.animator.restart();
        }
    }

    /// Lets one tick pass.
    #[inline]
    pub fn advance(&mut self, tick: &mut Tick) -> Progress<'_> {
        if self.unknown_clip.is_some() || self.frame().is_none() {
            self.warn_of_mistakes(tick);
        }
        self.animator.advance(tick)
    }

    #[cold]
    fn warn_of_mistakes(&mut self, tick: &mut Tick) {
        if let Some(name) = self.unknown_clip.take() {
            let known: Vec<_> = self.sheet.clips().map(|(name, _)| name).collect();
            tick.warn(format!("no clip is named {name:?}; the sheet has {known:?}"));
        }
        let frame = self.animator.frame();
        let count = self.sheet.frames().len();
        if frame >= count {
            tick.warn(format!(
                "a clip shows frame {frame}, counted from 0, but its sheet has {count} frames"
            ));
        }
    }

    /// The name of the current clip, if it is one of the sheet's.
    pub fn clip(&self) -> Option<&str> {
        let held = self.sheet.clips().find(|(_, clip)| self.animator.holds(clip));
        // An animator that was loaded from a save has a copy of its clip.
        let (name, _) = held.or_else(|| self.sheet.clips().find(|(_, clip)| self.animator.plays(clip)))?;
        Some(name)
    }

    /// The frame to show, or `None` if the clip names one that the sheet lacks.
    #[inline]
    pub fn frame(&self) -> Option<&Frame> {
        self.sheet.frames().get(self.animator.frame())
    }

    /// The box around the current frame of a sprite that is drawn at a point, a [`Position`] or a body.
    pub fn bounds(&self, at: impl Into<Position>) -> Rect {
        let position = at.into().get();
        match self.frame() {
            Some(frame) => self.look().box_around(frame, frame.bounds()).moved(position),
            None => Rect { min: position, size: Vec2::ZERO },
        }
    }

    /// The box around a slice of the current frame, such as a hit box, for a sprite that is drawn there.
    pub fn slice(&self, name: &str, at: impl Into<Position>) -> Option<Rect> {
        let frame = self.frame()?;
        let position = at.into().get();
        let slice = frame.slice(name)?;
        Some(self.look().box_around(frame, slice.bounds).moved(position))
    }

    /// How it is placed and coloured, but for its palette: for drawing another frame, or a changed copy, in the same way.
    #[inline]
    pub fn look(&self) -> Look {
        let Self { pivot, flip, scale, rotation, tint, flash, outline, z, .. } = *self;
        Look { pivot, flip, scale, rotation, tint, flash, outline, z }
    }
}
