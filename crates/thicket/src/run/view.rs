//! The camera, and what shakes the picture.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::Arena;
use super::shocks::Shocks;
use crate::STAGE;

/// Half of the canvas's height, less a little, so that one hero is seen at full size.
const FRAMING: Framing = Framing::margin(110.0).zoom(0.5, 1.0);
/// The stag is kept in the picture only while he is this near, in pixels.
const STAG_IN_VIEW: f32 = 300.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct View {
    pub camera: Camera,
    pub shocks: Shocks,
    /// The players' setting, which is for shock waves too.
    pub shakes: bool,
    /// Whether anyone has aimed with the mouse, which is then kept in the window.
    pub is_mouse_in_use: bool,
}

impl View {
    pub fn new(bounds: Rect) -> Self {
        let mut camera = Camera::new(STAGE.size);
        camera.set_bounds(bounds);
        camera.center_on(bounds.center());
        camera.chase_x = Chase::Ease(0.12);
        camera.chase_y = Chase::Ease(0.12);
        Self { camera, shocks: Shocks::default(), shakes: true, is_mouse_in_use: false }
    }

    pub fn shake(&mut self, pixels: f32, ticks: u32, tick: &Tick) {
        if self.shakes {
            self.camera.shake(pixels, ticks, tick);
        }
    }

    /// Sends out a shock wave, which fades away at `reach` pixels.
    pub fn shock(&mut self, center: Vec2, reach: f32, color: Color) {
        if self.shakes {
            self.shocks.add(Circle::new(center, reach), color);
        }
    }
}

impl Arena {
    pub fn move_view(&mut self, tick: &mut Tick) {
        let mut targets: Vec<Body> = self.heroes.iter().map(|hero| hero.body).collect();
        if let Some(stag) = self.horde.stag()
            && self.heroes.iter().all(|hero| hero.center().distance(stag.center()) < STAG_IN_VIEW)
        {
            targets.push(stag.body);
        }
        self.view.shocks.advance();
        self.view.camera.frame(&targets, FRAMING, tick);
        tick.listen_from(self.view.camera.view());
    }
}
