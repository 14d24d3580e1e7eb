//! An animated picture and its look.

use crate::geometry::snap;
use crate::{Animator, Clip, Color, Flip, Frame, Hold, Position, Progress, Rect, Sheet, Tick, Vec2, vec2};

/// The point of a sprite that is put at its position, and about which it flips, scales and turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Pivot {
    /// The frame's top-left corner is at the position. It flips in place and turns about its middle.
    #[default]
    TopLeft,
    /// The middle of the frame.
    Center,
    /// The middle of the frame's bottom edge.
    Feet,
    /// Each frame's own pivot, from its file; as [`TopLeft`](Self::TopLeft) for a frame without.
    Frame,
    /// This point, in pixels from the frame's top left.
    At(Vec2),
}

/// A sheet, a place in one of its clips, and a look. Where it is drawn is up to the game.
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
    /// Its place in the current clip, and its speed.
    pub animator: Animator,
    /// Mirrors.
    pub flip: Flip,
    /// Multiplies its colours; its alpha fades the sprite.
    pub tint: Color,
    /// The point that is put at the position.
    pub pivot: Pivot,
    /// Size on screen over size in the sheet.
    pub scale: Vec2,
    /// Clockwise, in radians.
    pub rotation: f32,
    /// Higher is drawn later, whatever the order of the calls.
    pub z: i16,
    /// A name asked of `play` that the sheet lacks, until `advance` reports it.
    unknown_clip: Option<Box<str>>,
}

impl Sprite {
    /// A sprite that plays the sheet's first clip, or shows its first frame if it has no clips.
    pub fn new(sheet: &Sheet) -> Self {
        let animator = match sheet.clips().next() {
            Some((_, clip)) => Animator::new(clip),
            None => Animator::new(&Clip::new([0], Hold::Ticks(1))),
        };
        Self {
            sheet: sheet.clone(),
            animator,
            flip: Flip::NONE,
            tint: Color::WHITE,
            pivot: Pivot::TopLeft,
            scale: Vec2::ONE,
            rotation: 0.0,
            z: 0,
            unknown_clip: None,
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
        match self.sheet.clip(name) {
            Some(clip) if self.animator.holds(clip) => {}
            Some(clip) => {
                // Two clips of one sheet are different clips, however alike.
                let was_another = self.clip().is_some();
                self.animator.play(clip);
                if was_another {
                    self.animator.restart();
                }
            }
            None => self.unknown_clip = Some(name.into()),
        }
    }

    /// Lets one tick pass.
    #[inline]
    pub fn advance(&mut self, tick: &mut Tick) -> Progress<'_> {
        if let Some(name) = self.unknown_clip.take() {
            let known: Vec<_> = self.sheet.clips().map(|(name, _)| name).collect();
            tick.warn(format!("no clip is named {name:?}; the sheet has {known:?}"));
        }
        let (frame, count) = (self.animator.frame(), self.sheet.frames().len());
        if frame >= count {
            tick.warn(format!(
                "a clip shows frame {frame}, counted from 0, but its sheet has {count} frames"
            ));
        }
        self.animator.advance(tick)
    }

    /// The name of the current clip, if it is one of the sheet's.
    pub fn clip(&self) -> Option<&str> {
        self.sheet.clips().find_map(|(name, clip)| self.animator.holds(clip).then_some(name))
    }

    /// The frame to show, or `None` if the clip names one that the sheet lacks.
    #[inline]
    pub fn frame(&self) -> Option<&Frame> {
        self.sheet.frames().get(self.animator.frame())
    }

    /// The box around the current frame of a sprite that is drawn at a point, a [`Position`] or a body.
    pub fn bounds(&self, at: impl Into<Position>) -> Rect {
        let position = at.into().get();
        self.frame().map_or(Rect { min: position, size: Vec2::ZERO }, |frame| {
            self.box_around(frame, Rect { min: Vec2::ZERO, size: frame.size().as_vec2() }).moved(position)
        })
    }

    /// The box around a slice of the current frame, such as a hit box, for a sprite that is drawn there.
    pub fn slice(&self, name: &str, at: impl Into<Position>) -> Option<Rect> {
        let (frame, position) = (self.frame()?, at.into().get());
        Some(self.box_around(frame, frame.slice(name)?.bounds).moved(position))
    }

    /// Whether two sprites, drawn at these positions, share a pixel that both show. Flips, scale and rotation count.
    pub fn overlaps(&self, at: impl Into<Position>, other: &Self, other_at: impl Into<Position>) -> bool {
        let (position, other_position) = (snap(at.into().get()), snap(other_at.into().get()));
        let shared = self.bounds(position).round_out().intersection(other.bounds(other_position).round_out());
        let (this, that) = (self.silhouette(position), other.silhouette(other_position));
        shared.points().map(|pixel| pixel.as_vec2() + 0.5).any(|point| this(point) && that(point))
    }

    /// A function that says whether the sprite, drawn at `position`, shows at a point.
    fn silhouette(&self, position: Vec2) -> impl Fn(Vec2) -> bool {
        let placed = self
            .frame()
            .map(|frame| (frame, self.place(frame, Rect { min: Vec2::ZERO, size: frame.size().as_vec2() })));
        let (flip, back) = (self.total_flip(), Vec2::from_angle(-self.rotation));
        move |point| {
            let Some((frame, (area, axle))) = placed else { return false };
            let area =
                if self.rotation == 0.0 { Rect::between(snap(area.min), snap(area.max())) } else { area };
            let upright = axle + back.rotate(point - position - axle);
            let mirrored = Flip { diagonal: false, ..flip }.point(upright - area.min, area.size);
            let texel = flip.size(mirrored) * frame.size().as_vec2() / flip.size(area.size);
            area.contains(upright) && frame.pixel(texel.floor().as_ivec2()).a > 0
        }
    }

    fn box_around(&self, frame: &Frame, part: Rect) -> Rect {
        let (placed, axle) = self.place(frame, part);
        if self.rotation == 0.0 { placed } else { placed.turned(axle, self.rotation) }
    }

    /// The flip, with negative scales counted in.
    #[inline]
    pub(crate) fn total_flip(&self) -> Flip {
        Flip { x: self.flip.x ^ (self.scale.x < 0.0), y: self.flip.y ^ (self.scale.y < 0.0), ..self.flip }
    }

    /// Where a part of the frame lies before turning, and the point that it turns about, both from the position.
    #[inline]
    pub(crate) fn place(&self, frame: &Frame, part: Rect) -> (Rect, Vec2) {
        let (size, flip, scale) = (frame.size().as_vec2(), self.total_flip(), self.scale.abs());
        let pivot = match self.pivot {
            Pivot::TopLeft => None,
            Pivot::Center => Some(size * 0.5),
            Pivot::Feet => Some(vec2(size.x * 0.5, size.y)),
            Pivot::Frame => frame.pivot(),
            Pivot::At(point) => Some(point),
        };
        let (origin, axle) = match pivot {
            Some(pivot) => (flip.point(pivot, size), Vec2::ZERO),
            None => (Vec2::ZERO, flip.size(size) * scale * 0.5),
        };
        let part = flip.rect(part, size);
        (Rect { min: (part.min - origin) * scale, size: part.size * scale }, axle)
    }
}
