//! What the scenes write for `--trace`.

use lutin::Trace;
use lutin::prelude::*;

/// One thing in a scene. The names of its fields are those in the trace.
#[derive(serde::Serialize)]
pub struct Actor<'a> {
    name: &'a str,
    x: f32,
    y: f32,
    w: f32,
    h: f32,
    frame: usize,
    flip: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    clip: Option<&'a str>,
}

impl<'a> Actor<'a> {
    pub fn new(name: &'a str, bounds: Rect, frame: usize) -> Self {
        Self {
            name,
            x: bounds.min.x,
            y: bounds.min.y,
            w: bounds.size.x,
            h: bounds.size.y,
            frame,
            flip: "none",
            clip: None,
        }
    }

    /// With the bounds of its picture.
    pub fn sprite(name: &'a str, sprite: &'a Sprite, at: Vec2) -> Self {
        Self::body(name, sprite, &Body::new(sprite.bounds(at)))
    }

    /// With the bounds of its body.
    pub fn body(name: &'a str, sprite: &'a Sprite, body: &Body) -> Self {
        let flip = match sprite.flip {
            Flip { x: false, y: false, .. } => "none",
            Flip { x: true, y: false, .. } => "h",
            Flip { x: false, y: true, .. } => "v",
            Flip { x: true, y: true, .. } => "hv",
        };
        Self { flip, clip: sprite.clip(), ..Self::new(name, body.bounds(), sprite.animator.frame()) }
    }
}

/// `camera` is the top left of the view.
pub fn write<'a>(trace: &mut Trace, camera: Vec2, actors: impl IntoIterator<Item = Actor<'a>>) {
    trace.field("camera", camera.to_array());
    trace.field("actors", actors.into_iter().collect::<Vec<_>>());
}
