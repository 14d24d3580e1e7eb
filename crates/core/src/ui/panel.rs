//! Nine-slice panels.

use serde::{Deserialize, Serialize};

use crate::base::{Color, Flip, IRect, Image, Rect, Vec2, vec2};
use crate::draw::Canvas;
use crate::sprite::Frame;

/// A picture that fills any rectangle: its corners stay as they are, and its edges and middle stretch.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "StoredPanel", into = "StoredPanel")]
pub struct Panel {
    /// Row by row.
    parts: [Frame; 9],
    /// The size of the top-left corner, in pixels.
    first_corner: Vec2,
    /// The size of the bottom-right corner, in pixels.
    last_corner: Vec2,
    /// As it was given.
    middle: IRect,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Panel")]
struct StoredPanel {
    image: Image,
    middle: IRect,
}

impl From<Panel> for StoredPanel {
    fn from(Panel { parts: [first, ..], middle, .. }: Panel) -> Self {
        Self { image: first.image, middle }
    }
}

impl From<StoredPanel> for Panel {
    fn from(StoredPanel { image, middle }: StoredPanel) -> Self {
        Self::new(&image, middle)
    }
}

impl Panel {
    /// A panel in which `middle` is what stretches both ways, as an Aseprite slice's `center` is.
    pub fn new(image: &Image, middle: IRect) -> Self {
        let whole = image.bounds();
        let inside = middle.intersection(whole);
        let cuts = [whole.min, inside.min, inside.max(), whole.max()].map(|cut| cut.as_vec2());
        let parts = std::array::from_fn(|index| Frame::new(image, part(&cuts, index).round_out()));
        Self { parts, first_corner: cuts[1], last_corner: cuts[3] - cuts[2], middle }
    }

    /// The size of its larger corner, in pixels: how far its content should keep from its edges.
    pub(super) fn border(&self) -> Vec2 {
        self.first_corner.max(self.last_corner)
    }
}

impl Canvas<'_> {
    /// Fills an area with a panel. In an area too small for them, the corners shrink.
    pub fn panel(&mut self, panel: &Panel, area: Rect) {
        let both_corners = (panel.first_corner + panel.last_corner).max(Vec2::ONE);
        let shrink = (area.size / both_corners).min(Vec2::ONE);
        let cuts =
            [Vec2::ZERO, panel.first_corner * shrink, area.size - panel.last_corner * shrink, area.size];
        let at = self.point(area.min.into());
        let foot = self.sized(at, Rect::between(Vec2::ZERO, area.size)).max().y;
        for (index, frame) in panel.parts.iter().enumerate() {
            let dest = self.sized(at, part(&cuts, index));
            self.stretch(frame, dest, Flip::NONE, Color::WHITE, foot);
        }
    }
}

/// One of the nine parts, counted row by row. `cuts` are the four points down the diagonal where their edges cross.
fn part(cuts: &[Vec2; 4], index: usize) -> Rect {
    let column = index % 3;
    let row = index / 3;
    Rect::between(vec2(cuts[column].x, cuts[row].y), vec2(cuts[column + 1].x, cuts[row + 1].y))
}
