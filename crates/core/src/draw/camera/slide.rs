//! The glide from one room to the next.

use serde::{Deserialize, Serialize};

use super::Camera;
use crate::base::{Rect, Vec2};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Slide {
    /// The view's top left when it began, in pixels of the world.
    from: Vec2,
    ticks: u32,
    ticks_done: u32,
}

impl Camera {
    /// Does [`set_bounds`](Self::set_bounds), but has the next `ticks` calls of [`follow`](Self::follow) glide into
    /// them. The bounds that it already has change nothing, so call it each tick with the box of the hero's room. A
    /// camera that had no bounds cuts.
    ///
    /// ```
    /// # use lutin_core::*;
    /// # let input = Input::default();
    /// let mut camera = Camera::new(uvec2(320, 180));
    /// camera.set_bounds(Rect::new(0.0, 0.0, 320.0, 180.0));
    /// let hero = Body::new(Rect::new(322.0, 90.0, 8.0, 8.0));
    /// for number in 1..=20 {
    ///     camera.slide_to(Rect::new(320.0, 0.0, 320.0, 180.0), 40);
    ///     camera.follow(&hero, &Tick::new(number, 60, &input));
    /// }
    /// assert!(camera.is_sliding());
    /// assert_eq!(camera.view().min, vec2(160.0, 0.0));
    /// ```
    pub fn slide_to(&mut self, bounds: Rect, ticks: u32) {
        if self.bounds == Some(bounds) {
            return;
        }
        if self.bounds.is_none() || ticks == 0 {
            return self.set_bounds(bounds);
        }
        self.bounds = Some(bounds);
        self.locks = [None; 2];
        self.slide = Some(Slide { from: self.position.get(), ticks, ticks_done: 0 });
    }

    /// Whether it is on its way to the bounds of [`slide_to`](Self::slide_to). Many games stand still meanwhile.
    pub fn is_sliding(&self) -> bool {
        self.slide.is_some_and(|slide| slide.ticks_done < slide.ticks)
    }

    /// Where one more tick of the slide takes the view's top left, if there is one.
    pub(super) fn slide_towards(&mut self, goal: Vec2) -> Option<Vec2> {
        // A slide is dropped a tick after its last step, since frames until then show the view from before that step.
        self.slide = self.slide.filter(|slide| slide.ticks_done < slide.ticks);
        let slide = self.slide.as_mut()?;
        slide.ticks_done += 1;
        let share = slide.ticks_done as f32 / slide.ticks as f32;
        let eased = share * share * (3.0 - 2.0 * share);
        Some(goal + (slide.from - goal) * (1.0 - eased))
    }
}
