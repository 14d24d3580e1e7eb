//! Things placed freely on a map.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Properties;
use crate::base::{Color, Rect, Vec2};
use crate::map::Tile;
use crate::text::Align;

/// A spawn point, an area, a path or a loose tile. Only tiles are drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Object {
    /// Its id in the editor.
    pub id: u32,
    /// What tells an entity of LDtk from all others in its project. Empty in Tiled.
    pub iid: String,
    /// Its name in the editor.
    pub name: String,
    /// Its class in the editor, or else its tile's.
    pub class: String,
    /// What it is.
    pub shape: Shape,
    /// Where its anchor is, in pixels.
    pub position: Vec2,
    /// Width and height in pixels.
    pub size: Vec2,
    /// Which point of its box is at `position`: (0, 0) is the top left, (0, 1) the bottom left.
    pub anchor: Vec2,
    /// Clockwise about the anchor, in radians.
    pub rotation: f32,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether it is drawn.
    pub visible: bool,
    /// Its custom properties, over those of its template and its tile.
    pub properties: Properties,
    #[serde(skip)]
    pub(super) file: FileName,
}

/// The file that an object came from, for errors. It makes no two objects unequal.
#[derive(Clone, Debug, Default)]
pub(super) struct FileName(pub Option<Arc<str>>);

impl PartialEq for FileName {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// What an object is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// Its box.
    Rectangle,
    /// The ellipse in its box.
    Ellipse,
    /// Its box with two round ends.
    Capsule,
    /// Its position.
    Point,
    /// A closed outline, in pixels from its position.
    Polygon(Vec<Vec2>),
    /// An open line, in pixels from its position.
    Polyline(Vec<Vec2>),
    /// Words in its box.
    Text(Text),
    /// A tile that fills its box.
    Tile(Tile),
}

/// What a text object says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Text {
    /// Its words.
    pub words: String,
    /// The height of a line that the editor was asked for, in pixels.
    pub size: f32,
    /// The colour of its letters.
    pub color: Color,
    /// Whether lines break at the width of the object.
    pub wraps: bool,
    /// Where each line is across the object.
    pub align: Align,
    /// Where the lines are down the object: 0 at the top, 0.5 in the middle, 1 at the bottom.
    pub vertical_align: f32,
}

impl From<&str> for Text {
    fn from(words: &str) -> Self {
        Self {
            words: words.into(),
            size: 16.0,
            color: Color::BLACK,
            wraps: false,
            align: Align::Left,
            vertical_align: 0.0,
        }
    }
}

impl Object {
    /// A visible object with no name, anchored at its top left.
    pub fn new(shape: Shape, bounds: Rect) -> Self {
        Self {
            id: 0,
            iid: String::new(),
            name: String::new(),
            class: String::new(),
            shape,
            position: bounds.min,
            size: bounds.size,
            anchor: Vec2::ZERO,
            rotation: 0.0,
            opacity: 1.0,
            visible: true,
            properties: Properties::default(),
            file: FileName::default(),
        }
    }

    /// The box around it.
    pub fn bounds(&self) -> Rect {
        match self.shape {
            Shape::Polygon(_) | Shape::Polyline(_) => Rect::around(self.points()),
            Shape::Rectangle
            | Shape::Ellipse
            | Shape::Capsule
            | Shape::Point
            | Shape::Text(_)
            | Shape::Tile(_) => {
                if self.rotation == 0.0 {
                    self.upright()
                } else {
                    self.upright().turned(self.position, self.rotation)
                }
            }
        }
    }

    /// The points of a polygon or polyline where its position and rotation put them; none for other shapes.
    pub fn points(&self) -> impl Iterator<Item = Vec2> {
        let points = match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => &points[..],
            _ => &[],
        };
        let turn = Vec2::from_angle(self.rotation);
        points.iter().map(move |&point| self.position + turn.rotate(point))
    }

    /// Its box before it turns.
    pub(crate) fn upright(&self) -> Rect {
        Rect { min: self.position - self.size * self.anchor, size: self.size }
    }

    /// A copy that lies `offset` pixels further, with the points among its properties.
    pub(crate) fn moved(&self, offset: Vec2) -> Self {
        let mut moved = Self { position: self.position + offset, ..self.clone() };
        moved.properties.move_points(offset);
        moved
    }
}
