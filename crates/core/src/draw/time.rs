//! Drawing between ticks, and at another pace.

use crate::base::{Lerp, Pace, Tween};
use crate::draw::Canvas;

impl Canvas<'_> {
    /// A [`scope`](Self::scope) for the part of the game that a [`Pace`] runs. What moves in that part is drawn smoothly
    /// at any speed. Go [`through`](Self::through) the part's camera from here.
    pub fn paced(&mut self, pace: &Pace) -> Canvas<'_> {
        let mut part = self.scope();
        part.pen.moment = pace.moment(part.pen.moment);
        part.renew_shading();
        part
    }

    /// How far this picture is behind the last tick, in ticks. Subtract it from a count that rose on that tick, and what
    /// turns or bobs by the count does so smoothly, in slow motion too.
    pub fn lag(&self) -> f32 {
        self.pen.moment.lag
    }

    /// The value of a tween at the moment of this picture, which may lie between the ticks of [`Tween::glide`].
    pub fn tween<T: Lerp>(&self, tween: &Tween<T>) -> T {
        tween.shown(&self.pen.moment)
    }
}
