//! Zooming, by a cut or by a glide.

use serde::{Deserialize, Deserializer, Serialize};

use super::Camera;
use crate::base::{Moment, Tick};

const LEAST_ZOOM: f32 = 1.0 / 256.0;
const MOST_ZOOM: f32 = 256.0;

/// The zoom that a camera had when a tick began.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct EarlierZoom {
    tick: u64,
    zoom: f32,
}

impl Camera {
    /// Canvas pixels for each pixel of the world.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Zooms about the middle of the view. The frames of this tick glide to the new zoom, as they do to a new position,
    /// so change it a little on each tick for a smooth zoom.
    ///
    /// The zoom is kept from 1/256 to 256, and NaN counts as 1. Whole numbers look the same on every renderer.
    pub fn zoom_to(&mut self, zoom: f32, tick: &Tick) {
        let zoom = allowed_zoom(zoom);
        if zoom == self.zoom {
            return;
        }
        // Only the first change of a tick starts a glide.
        if self.earlier_zoom.is_none_or(|earlier| earlier.tick != tick.number()) {
            self.earlier_zoom = Some(EarlierZoom { tick: tick.number(), zoom: self.zoom });
        }
        let center = self.view().center();
        self.zoom = zoom;
        self.locks = [None; 2];
        let top_left = center - self.view().size * 0.5;
        // A view that slides to new bounds is still outside them.
        let top_left = if self.slide.is_some() { top_left } else { self.nearest_allowed(top_left) };
        self.position.move_to(top_left, tick);
    }

    /// Cuts to a zoom with no glide, as a new camera needs. In `update`, use [`zoom_to`](Self::zoom_to).
    pub fn set_zoom(&mut self, zoom: f32) {
        let zoom = allowed_zoom(zoom);
        if zoom != self.zoom {
            let center = self.view().center();
            self.zoom = zoom;
            self.center_on(center);
        }
    }

    /// The zoom that is drawn at a moment between two ticks.
    pub(crate) fn shown_zoom(&self, moment: &Moment) -> f32 {
        match self.earlier_zoom {
            Some(earlier) if earlier.tick == moment.tick && moment.lag > 0.0 => {
                // The view's size must change evenly, as its corner does, or its middle would swing.
                allowed_zoom(1.0 / ((1.0 - moment.lag) / self.zoom + moment.lag / earlier.zoom))
            }
            _ => self.zoom,
        }
    }
}

fn allowed_zoom(zoom: f32) -> f32 {
    if zoom.is_nan() { 1.0 } else { zoom.clamp(LEAST_ZOOM, MOST_ZOOM) }
}

pub(super) fn read_zoom<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    f32::deserialize(deserializer).map(allowed_zoom)
}
