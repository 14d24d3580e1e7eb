//! Going from one picture to another.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{LayerStyle, Paint};
use crate::base::{Color, Ease, Facing, Rect, Vec2};
use crate::draw::Canvas;

type Blending = dyn Fn(&mut Canvas, f32, &mut Pictures) + Send + Sync;

/// A way to go from one picture to another, for [`Canvas::transition`] or [`Go::Transition`](crate::Go::Transition).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Transition(Kind);

// No constructor lets a NaN in.
impl Eq for Transition {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Fade(Color),
    CrossFade,
    Wipe(Facing),
    Slide(Facing),
    Iris { closes_on: Option<Vec2>, opens_on: Option<Vec2> },
    Custom(Custom),
}

/// `Go` and `Screens` can be used across a panic, and must stay so.
struct Custom(AssertUnwindSafe<Arc<Blending>>);

/// The two pictures of a [custom](Transition::custom) transition. Each may be drawn any number of times, and covers
/// all that is not clipped.
pub struct Pictures<'a> {
    old: &'a mut dyn FnMut(&mut Canvas),
    new: &'a mut dyn FnMut(&mut Canvas),
    /// Behind a picture that sets no background.
    background: Color,
}

impl Transition {
    /// The old picture fades to a colour, and the new one from it.
    pub const fn fade(through: Color) -> Self {
        Self(Kind::Fade(through))
    }

    /// The new picture fades in over the old one.
    pub const fn cross_fade() -> Self {
        Self(Kind::CrossFade)
    }

    /// An edge crosses the canvas this way, with the new picture behind it.
    pub const fn wipe(towards: Facing) -> Self {
        Self(Kind::Wipe(towards))
    }

    /// The new picture pushes the old one out this way.
    pub const fn slide(towards: Facing) -> Self {
        Self(Kind::Slide(towards))
    }

    /// Black closes in a circle on a point of the canvas, and opens from another. A point that is NaN or infinite is
    /// taken for the middle.
    pub fn iris(closes_on: Vec2, opens_on: Vec2) -> Self {
        let real = |point: Vec2| point.is_finite().then_some(point);
        Self(Kind::Iris { closes_on: real(closes_on), opens_on: real(opens_on) })
    }

    /// One of your own. `draw` is given the progress, which is between 0 and 1, and the pictures.
    ///
    /// A closure cannot be saved, so one that is saved and read back is a [`cross_fade`](Self::cross_fade).
    ///
    /// ```
    /// # use lutin_core::{*, effects::*};
    /// let clock = Transition::custom(|canvas, progress, pictures| {
    ///     let size = canvas.size().as_vec2();
    ///     let hand = std::f32::consts::TAU * progress;
    ///     let face = |mask: &mut Canvas| mask.arc(size / 2.0, size.length(), 0.0..hand, Color::WHITE);
    ///     pictures.draw_old(canvas);
    ///     canvas.masked_layer(LayerStyle::new(), face, |layer| pictures.draw_new(layer));
    /// });
    /// ```
    pub fn custom(draw: impl Fn(&mut Canvas, f32, &mut Pictures) + Send + Sync + 'static) -> Self {
        Self(Kind::Custom(Custom(AssertUnwindSafe(Arc::new(draw)))))
    }

    fn draw(&self, canvas: &mut Canvas, progress: f32, pictures: &mut Pictures) {
        let area = canvas.pen.clip;
        // For those that hide one picture and then show the other: 0 at both ends, and 1 half way.
        let hidden = 1.0 - (2.0 * progress - 1.0).abs();
        let Self(kind) = self;
        match *kind {
            Kind::Fade(color) => {
                pictures.draw_nearer(canvas, progress);
                canvas.cover(color.faded(hidden));
            }
            Kind::CrossFade => {
                pictures.draw_old(canvas);
                canvas.layer(LayerStyle::new().opacity(progress), |layer| pictures.draw_new(layer));
            }
            Kind::Wipe(towards) => {
                pictures.draw_old(canvas);
                let still_to_cross = towards.vector() * area.size * (1.0 - progress);
                canvas.clip_to_pixels(area.moved(-canvas.snap_finely(still_to_cross)));
                pictures.draw_new(canvas);
            }
            Kind::Slide(towards) => {
                let whole_way = towards.vector() * area.size;
                let gone = canvas.snap_finely(whole_way * Ease::InOut.apply(progress));
                canvas.layer(LayerStyle::new().offset(gone), |layer| pictures.draw_old(layer));
                canvas.layer(LayerStyle::new().offset(gone - whole_way), |layer| pictures.draw_new(layer));
            }
            Kind::Iris { closes_on, opens_on } => {
                pictures.draw_nearer(canvas, progress);
                let center = if progress < 0.5 { closes_on } else { opens_on };
                close_iris(canvas, area, center.unwrap_or(area.center()), hidden);
            }
            Kind::Custom(Custom(ref draw)) => draw.0(canvas, progress, pictures),
        }
    }
}

/// Blackens an area from its far corner inwards, by a part of the way to `center`.
fn close_iris(canvas: &mut Canvas, area: Rect, center: Vec2, part: f32) {
    let mut screen = canvas.on_screen();
    let farthest = area.corners().into_iter().map(|corner| corner.distance(center)).fold(0.0, f32::max);
    // The centre is snapped, which can take it up to a pixel further from a corner.
    let radius = farthest + 1.0;
    screen.circle(center, radius, Paint::outline(Color::BLACK, radius * Ease::Out.apply(part)));
}

impl Pictures<'_> {
    /// Draws the picture that is being left.
    pub fn draw_old(&mut self, canvas: &mut Canvas) {
        canvas.on_own_background(self.background, &mut *self.old);
    }

    /// Draws the picture that is being gone to.
    pub fn draw_new(&mut self, canvas: &mut Canvas) {
        canvas.on_own_background(self.background, &mut *self.new);
    }

    fn draw_nearer(&mut self, canvas: &mut Canvas, progress: f32) {
        if progress < 0.5 { self.draw_old(canvas) } else { self.draw_new(canvas) }
    }
}

impl Canvas<'_> {
    /// Draws a moment of the way from one picture to another, over all that is not clipped. At a `progress` of 0 it is
    /// the old one, and at 1 the new.
    ///
    /// ```
    /// # use lutin_core::{*, effects::*};
    /// let picture = lutin_soft::bake(uvec2(4, 1), |canvas| {
    ///     let night = |canvas: &mut Canvas| canvas.set_background(Color::BLACK);
    ///     let day = |canvas: &mut Canvas| canvas.set_background(Color::WHITE);
    ///     canvas.transition(&Transition::wipe(Facing::Right), 0.25, night, day);
    /// })?;
    /// assert_eq!(picture.pixels(), [Color::WHITE, Color::BLACK, Color::BLACK, Color::BLACK]);
    /// # Ok::<(), render::RenderError>(())
    /// ```
    pub fn transition(
        &mut self,
        transition: &Transition,
        progress: f32,
        mut old: impl FnMut(&mut Canvas),
        mut new: impl FnMut(&mut Canvas),
    ) {
        if progress.is_nan() {
            self.warn("a transition's progress must not be NaN");
        }
        let mut pictures = Pictures { old: &mut old, new: &mut new, background: self.list.background };
        self.flattened(|canvas| {
            if progress > 0.0 && progress < 1.0 {
                transition.draw(canvas, progress, &mut pictures);
            } else {
                pictures.draw_nearer(canvas, progress);
            }
        });
    }

    /// Draws a picture as one thing, with the background that it sets as a rectangle behind it.
    fn on_own_background(&mut self, usual: Color, draw: &mut dyn FnMut(&mut Canvas)) {
        let outer = std::mem::replace(&mut self.list.background, usual);
        let rectangle = self.list.quads.len();
        self.flattened(|canvas| {
            canvas.cover(Color::WHITE);
            let is_seen = canvas.list.quads.len() > rectangle;
            canvas.flattened(draw);
            if is_seen {
                canvas.list.quads[rectangle].tint =
                    canvas.list.background.tinted(canvas.pen.tint).premultiplied();
            }
            canvas.list.carry_out_post_processes(rectangle, canvas.pen.clip);
        });
        self.list.background = outer;
    }
}

impl Clone for Custom {
    fn clone(&self) -> Self {
        let Self(draw) = self;
        Self(AssertUnwindSafe(Arc::clone(draw)))
    }
}

impl Serialize for Custom {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit()
    }
}

impl<'de> Deserialize<'de> for Custom {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <()>::deserialize(deserializer)?;
        let stand_in: Arc<Blending> =
            Arc::new(|canvas, progress, pictures| Transition::cross_fade().draw(canvas, progress, pictures));
        Ok(Self(AssertUnwindSafe(stand_in)))
    }
}

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

impl fmt::Debug for Pictures<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pictures").finish_non_exhaustive()
    }
}
