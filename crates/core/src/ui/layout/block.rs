//! What a layout is made of: parts, and the groups that they nest in.

use serde::{Deserialize, Serialize};

use super::tree::{Cells, Node, Shape};
use crate::base::{Vec2, vec2};

/// A row, a column or a grid of equal cells, or a group of other blocks. A [`Layout`](super::Layout) is made from one.
///
/// Each row, column or grid is a *part*, with a name of your choice. Names are usually an enum of the game's own, and a
/// layout of one part can call it `()`. Lengths are in canvas pixels, and are rounded to whole ones.
///
/// ```
/// # use lutin_core::{*, ui::*};
/// let slot = vec2(20.0, 20.0);
/// let bag = Block::grid("bag", 40, 5, slot).gap(2.0).showing(4.0);
/// let worn = Block::column("worn", 3, slot).gap(2.0);
/// let items = Block::beside([bag, worn]).gap(12.0).align(Anchor::Top).draggable();
/// let screen = Block::stacked([items, Block::row("buttons", 2, vec2(50.0, 16.0)).gap(4.0)]).gap(8.0);
/// let layout = Layout::new(Rect::new(0.0, 0.0, 320.0, 180.0), screen);
/// assert_eq!(layout.bounds(), Rect::new(90.0, 35.0, 140.0, 110.0));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Block<P> {
    /// Those of its parts, in the order in which the tree has them.
    pub(super) names: Vec<P>,
    pub(super) node: Node,
}

/// Where something lies in a larger area.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Anchor {
    /// In the top left corner.
    TopLeft,
    /// In the middle of the top edge.
    Top,
    /// In the top right corner.
    TopRight,
    /// In the middle of the left edge.
    Left,
    /// In the middle.
    #[default]
    Center,
    /// In the middle of the right edge.
    Right,
    /// In the bottom left corner.
    BottomLeft,
    /// In the middle of the bottom edge.
    Bottom,
    /// In the bottom right corner.
    BottomRight,
}

impl Anchor {
    /// The whole pixels of some spare room that lie to the left of the thing, and above it.
    pub(super) fn offset(self, spare: Vec2) -> Vec2 {
        let column = self as u8 % 3;
        let row = self as u8 / 3;
        (spare * vec2(column.into(), row.into()) / 2.0).floor()
    }
}

impl<P> Block<P> {
    /// `count` cells of one size, from left to right.
    pub fn row(name: P, count: usize, cell_size: Vec2) -> Self {
        Self::part(name, count, None, cell_size)
    }

    /// `count` cells of one size, from the top down.
    pub fn column(name: P, count: usize, cell_size: Vec2) -> Self {
        Self::grid(name, count, 1, cell_size)
    }

    /// `count` cells of one size, in rows of `columns` cells. The last row may be shorter.
    pub fn grid(name: P, count: usize, columns: usize, cell_size: Vec2) -> Self {
        Self::part(name, count, Some(columns), cell_size)
    }

    /// Blocks from left to right.
    pub fn beside(blocks: impl IntoIterator<Item = Self>) -> Self {
        Self::group(blocks, Shape::Beside)
    }

    /// Blocks from the top down.
    pub fn stacked(blocks: impl IntoIterator<Item = Self>) -> Self {
        Self::group(blocks, Shape::Stacked)
    }

    /// Empty room, such as for a title.
    pub fn space(size: Vec2) -> Self {
        Self { names: Vec::new(), node: Node::new(Shape::Space(size)) }
    }

    /// With this much room between its cells, or between its blocks.
    pub fn gap(mut self, pixels: f32) -> Self {
        self.node.gap = pixels;
        self
    }

    /// With this much room all round. A part's padding scrolls with its cells, so a glow there is not cut off.
    pub fn padding(mut self, pixels: f32) -> Self {
        self.node.padding = pixels;
        self
    }

    /// With its blocks lined up along this edge, in place of their middles.
    pub fn align(mut self, anchor: Anchor) -> Self {
        self.node.align = anchor;
        self
    }

    /// With room for this many rows, or for this many cells of a [`row`](Self::row), however many there are. The rest
    /// scroll. A number such as 3.5 shows the player that there is more.
    pub fn showing(mut self, lines: f32) -> Self {
        self.node.for_each_part(&mut |cells| cells.showing = Some(lines));
        self
    }

    /// With cells that the player can pick up, and drop on any other cell of the layout.
    pub fn draggable(mut self) -> Self {
        self.node.for_each_part(&mut |cells| cells.is_draggable = true);
        self
    }

    fn part(name: P, count: usize, columns: Option<usize>, size: Vec2) -> Self {
        let cells = Cells { count, columns, size, showing: None, is_draggable: false };
        Self { names: vec![name], node: Node::new(Shape::Cells(cells)) }
    }

    fn group(blocks: impl IntoIterator<Item = Self>, shape: fn(Vec<Node>) -> Shape) -> Self {
        let mut names = Vec::new();
        let mut nodes = Vec::new();
        for block in blocks {
            names.extend(block.names);
            nodes.push(block.node);
        }
        Self { names, node: Node::new(shape(nodes)) }
    }
}
