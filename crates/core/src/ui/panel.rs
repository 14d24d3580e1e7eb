//! Nine-slice panels.

use crate::{Canvas, Color, Flip, Frame, IRect, Image, Rect, Vec2};

/// A picture that fills any rectangle: its corners stay as they are, and its edges and middle stretch.
#[derive(Clone, Debug)]
pub struct Panel {
    /// Row by row.
    parts: [Frame; 9],
    /// The sizes of the top-left and bottom-right corners.
    corners: (Vec2, Vec2),
}

impl Panel {
    /// A panel in which `middle` is what stretches both ways, as an Aseprite slice's `center` is.
    pub fn new(image: &Image, middle: IRect) -> Self {
        let middle = middle.intersection(image.bounds());
        let cuts = [image.bounds().min, middle.min, middle.max(), image.bounds().max()];
        let parts = std::array::from_fn(|index| {
            let corner = |step: usize| cuts[index % 3 + step].with_y(cuts[index / 3 + step].y);
            Frame::new(image, IRect::from_edges(corner(0), corner(1)))
        });
        Self { parts, corners: (cuts[1].as_vec2(), (cuts[3] - cuts[2]).as_vec2()) }
    }
}

impl Canvas<'_> {
    /// Fills an area with a panel. In an area too small for them, the corners shrink.
    pub fn panel(&mut self, panel: &Panel, area: Rect) {
        let (first, last) = panel.corners;
        let shrink = (area.size / (first + last).max(Vec2::ONE)).min(Vec2::ONE);
        let (at, cuts) =
            (self.point(area.min.into()), [Vec2::ZERO, first * shrink, area.size - last * shrink, area.size]);
        let foot = self.sized(at, Rect::between(cuts[0], cuts[3])).max().y;
        for (index, part) in panel.parts.iter().enumerate() {
            let corner = |step: usize| cuts[index % 3 + step].with_y(cuts[index / 3 + step].y);
            self.stretch(
                part,
                self.sized(at, Rect::between(corner(0), corner(1))),
                Flip::NONE,
                Color::WHITE,
                foot,
            );
        }
    }
}
