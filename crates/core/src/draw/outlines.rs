//! Outlines for debugging. They are noted while a game draws, and laid over its picture once that is lit and shaded.
//!
//! This layer knows only boxes, lines and cameras. Later layers note what they draw, and `collision` switches it on.

use super::list::DrawList;
use crate::base::{Color, Moment, Rect, Vec2};
use crate::draw::Canvas;

/// What a list keeps while it shows outlines.
#[derive(Debug)]
pub(crate) struct Outlines {
    /// Boxes of the world that are outlined through every camera.
    boxes: Vec<Rect>,
    box_color: Color,
    /// The distinct cameras of this picture.
    cameras: Vec<View>,
    noted: Vec<Outline>,
    /// It is a pointer so that a game which never shows outlines does not link the code that draws them.
    pub(super) lay: fn(&mut DrawList),
}

/// How a world lies on the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    zoom: f32,
    origin: Vec2,
    clip: Rect,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum OutlineShape {
    Box(Rect),
    Line(Vec2, Vec2),
}

#[derive(Debug)]
struct Outline {
    shape: OutlineShape,
    color: Color,
    view: View,
}

impl Outlines {
    pub fn new(boxes: Vec<Rect>, box_color: Color) -> Self {
        Self { boxes, box_color, cameras: Vec::new(), noted: Vec::new(), lay: DrawList::lay_outlines }
    }

    pub(super) fn clear(&mut self) {
        self.cameras.clear();
        self.noted.clear();
    }
}

impl Canvas<'_> {
    #[inline(always)]
    pub(crate) fn shows_outlines(&self) -> bool {
        self.list.outlines.is_some()
    }

    pub(crate) fn outline_view(&self) -> View {
        View { zoom: self.pen.zoom, origin: self.pen.origin, clip: self.pen.clip }
    }

    /// Notes a shape of the world as this canvas sees it.
    pub(crate) fn note_outline(&mut self, shape: OutlineShape, color: Color) {
        let view = self.outline_view();
        if let Some(outlines) = &mut self.list.outlines {
            outlines.noted.push(Outline { shape, color, view });
        }
    }

    /// Notes that this canvas looks through a camera.
    pub(super) fn note_camera_for_outlines(&mut self) {
        let view = self.outline_view();
        if let Some(outlines) = &mut self.list.outlines
            && !outlines.cameras.contains(&view)
        {
            outlines.cameras.push(view);
        }
    }

    fn in_view(&mut self, view: View) -> Canvas<'_> {
        let mut canvas = self.scope();
        canvas.pen.zoom = view.zoom;
        canvas.pen.origin = view.origin;
        canvas.clip_to_pixels(view.clip);
        canvas
    }
}

impl DrawList {
    fn lay_outlines(&mut self) {
        let Some(mut outlines) = self.outlines.take() else { return };
        Canvas::new(self, Moment::STILL).flattened(|canvas| {
            for &Outline { shape, color, view } in &outlines.noted {
                match shape {
                    OutlineShape::Box(area) => canvas.in_view(view).outline(area, color),
                    OutlineShape::Line(from, to) => canvas.in_view(view).line(from, to, 0.0, color),
                }
            }
            if outlines.cameras.is_empty() {
                outlines.cameras.push(canvas.outline_view());
            }
            for &view in &outlines.cameras {
                for &area in &outlines.boxes {
                    canvas.in_view(view).outline(area, outlines.box_color);
                }
            }
        });
        self.outlines = Some(outlines);
    }
}
