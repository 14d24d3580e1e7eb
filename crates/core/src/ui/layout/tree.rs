//! Blocks without their names, and how they share an area. All lengths are whole canvas pixels.

use super::Anchor;
use super::grid::Grid;
use crate::base::{Rect, Vec2, vec2};

pub(super) const MOST_CELLS: usize = 1_000_000;
/// Longer than any canvas, and short enough that sums stay finite.
const LONGEST: f32 = 1_000_000.0;

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub shape: Shape,
    pub gap: f32,
    pub padding: f32,
    pub align: Anchor,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Cells(Cells),
    Space(Vec2),
    Beside(Vec<Node>),
    Stacked(Vec<Node>),
}

/// A part, as the game asked for it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cells {
    pub count: usize,
    /// `None` is one row, however long.
    pub columns: Option<usize>,
    pub size: Vec2,
    /// The rows that it has room for, or the cells if it is one row.
    pub showing: Option<f32>,
    pub is_draggable: bool,
}

impl Node {
    pub fn new(shape: Shape) -> Self {
        Self { shape, gap: 0.0, padding: 0.0, align: Anchor::Center }
    }

    pub fn for_each_part(&mut self, visit: &mut dyn FnMut(&mut Cells)) {
        match &mut self.shape {
            Shape::Cells(cells) => visit(cells),
            Shape::Space(_) => {}
            Shape::Beside(nodes) | Shape::Stacked(nodes) => {
                nodes.iter_mut().for_each(|node| node.for_each_part(visit));
            }
        }
    }

    /// Rounds its lengths, and replaces each number that makes no sense, with a warning.
    pub fn mend(&mut self, warnings: &mut Vec<String>) {
        self.gap = within(self.gap, 0.0, "gap", warnings).round();
        self.padding = within(self.padding, 0.0, "padding", warnings).round();
        match &mut self.shape {
            Shape::Cells(cells) => cells.mend(warnings),
            Shape::Space(size) => *size = size_within(*size, 0.0, "space", warnings),
            Shape::Beside(nodes) | Shape::Stacked(nodes) => {
                nodes.iter_mut().for_each(|node| node.mend(warnings));
            }
        }
    }

    /// The size that it takes if there is room.
    pub fn wanted_size(&self) -> Vec2 {
        match &self.shape {
            Shape::Cells(cells) => self.grid(cells, Rect::default()).wanted_size(cells),
            Shape::Space(size) => *size + 2.0 * self.padding,
            Shape::Beside(nodes) => self.size_of_group(nodes, 0),
            Shape::Stacked(nodes) => self.size_of_group(nodes, 1),
        }
    }

    /// Lays it out in an area that is no larger than it wants, and lists where its parts are.
    pub fn arrange(&self, area: Rect, grids: &mut Vec<Grid>) {
        match &self.shape {
            Shape::Cells(cells) => grids.push(self.grid(cells, area)),
            Shape::Space(_) => {}
            Shape::Beside(nodes) => self.arrange_group(nodes, 0, area, grids),
            Shape::Stacked(nodes) => self.arrange_group(nodes, 1, area, grids),
        }
    }

    fn grid(&self, cells: &Cells, view: Rect) -> Grid {
        Grid {
            count: cells.count,
            columns: cells.columns.unwrap_or(cells.count).max(1),
            cell: cells.size,
            gap: self.gap,
            padding: self.padding,
            view,
            is_draggable: cells.is_draggable,
        }
    }

    fn size_of_group(&self, nodes: &[Node], axis: usize) -> Vec2 {
        let sizes: Vec<Vec2> = nodes.iter().map(Node::wanted_size).collect();
        let mut size = sizes.iter().copied().fold(Vec2::ZERO, Vec2::max);
        size[axis] = sizes.iter().map(|size| size[axis]).sum::<f32>() + self.gaps_among(&sizes, axis);
        size + 2.0 * self.padding
    }

    /// A block of no length, such as a row of no cells, has no gap beside it.
    fn gaps_among(&self, sizes: &[Vec2], axis: usize) -> f32 {
        let with_length = sizes.iter().filter(|size| size[axis] > 0.0).count();
        self.gap * with_length.saturating_sub(1) as f32
    }

    fn arrange_group(&self, nodes: &[Node], axis: usize, area: Rect, grids: &mut Vec<Grid>) {
        let sizes: Vec<Vec2> = nodes.iter().map(Node::wanted_size).collect();
        let inside = (area.size - 2.0 * self.padding).max(Vec2::ZERO);
        let lengths = sizes.iter().map(|size| size[axis]).collect();
        let mut largest = inside;
        largest[axis] = longest_that_fits(lengths, inside[axis] - self.gaps_among(&sizes, axis));

        let mut corner = area.min + self.padding;
        for (node, wanted) in nodes.iter().zip(sizes) {
            let size = wanted.min(largest);
            let mut offset = self.align.offset(inside - size);
            offset[axis] = 0.0;
            node.arrange(Rect { min: corner + offset, size }, grids);
            if wanted[axis] > 0.0 {
                corner[axis] += size[axis] + self.gap;
            }
        }
    }
}

impl Cells {
    fn mend(&mut self, warnings: &mut Vec<String>) {
        if self.count > MOST_CELLS {
            warnings
                .push(format!("a layout's count of cells must be at most {MOST_CELLS}, not {}", self.count));
            self.count = MOST_CELLS;
        }
        self.columns = self.columns.map(|columns| within(columns as f32, 1.0, "columns", warnings) as usize);
        self.size = size_within(self.size, 1.0, "cell size", warnings);
        self.showing = self.showing.map(|lines| within(lines, 1.0, "`showing`", warnings));
    }
}

/// The length to which the longest blocks are cut so that all fit. A long list then scrolls, and its buttons stay whole.
fn longest_that_fits(mut lengths: Vec<f32>, mut room: f32) -> f32 {
    lengths.sort_unstable_by(f32::total_cmp);
    for (placed, &length) in lengths.iter().enumerate() {
        let fair_share = (room / (lengths.len() - placed) as f32).floor();
        if length > fair_share {
            return fair_share.max(0.0);
        }
        room -= length;
    }
    f32::INFINITY
}

/// The number, or the nearest that is allowed.
fn within(number: f32, least: f32, name: &str, warnings: &mut Vec<String>) -> f32 {
    if !(least..=LONGEST).contains(&number) {
        warnings.push(format!("a layout's {name} must be from {least} to {LONGEST}, not {number}"));
    }
    if number.is_nan() { least } else { number.clamp(least, LONGEST) }
}

fn size_within(size: Vec2, least: f32, name: &str, warnings: &mut Vec<String>) -> Vec2 {
    vec2(within(size.x, least, name, warnings), within(size.y, least, name, warnings)).round()
}
