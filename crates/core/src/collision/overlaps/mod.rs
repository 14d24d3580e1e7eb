//! Which of many boxes overlap, without testing all pairs.

mod edges;
mod found;
mod order;
mod shapes;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::edges::Edges;
use self::found::Found;
use self::order::Order;
use super::BoxGrid;
use crate::base::{Rect, Tick, Vec2};
use crate::map::Mistakes;

/// The grid's cells, in parts of the largest box. With rows twice as high, the search around a box takes two runs.
const CELL_SHAPE: Vec2 = Vec2::new(1.0, 2.0);

/// An index of boxes, known by their order. Fill it afresh each tick: it keeps its memory. Then ask it for the
/// [`pairs`](Self::pairs) that overlap, for the boxes in a [box](Self::query), in a [circle](Self::query_circle) or on a
/// [segment](Self::query_segment), or for the [`nearest`](Self::nearest).
///
/// ```
/// # use lutin_core::*;
/// let mut crowd = Overlaps::new();
/// crowd.fill([0.0, 100.0, 5.0].map(|x| Rect::new(x, 0.0, 8.0, 8.0)));
/// let mut pairs = Vec::new();
/// crowd.pairs(|a, b| pairs.push((a, b)));
/// assert_eq!(pairs, [(0, 2)]);
/// ```
///
/// The boxes may be of any mixture of sizes. A question allocates nothing unless it finds more than 512 of them. It is saved as
/// the list of its boxes.
#[derive(Clone, Debug, Default)]
pub struct Overlaps {
    boxes: Vec<Rect>,
    grid: BoxGrid,
    edges: Edges,
    order: Order,
    mistakes: Mistakes,
}

impl Overlaps {
    /// An index of nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Replaces its boxes.
    pub fn fill(&mut self, boxes: impl IntoIterator<Item = Rect>) {
        self.boxes.clear();
        self.boxes.extend(boxes);
        // Every box is looked at, with no early exit, so that the loop runs in vectors.
        if self.boxes.iter().fold(false, |has_nan, area| has_nan | area.max().is_nan()) {
            self.mistakes.note("Overlaps::fill was given a box with NaN in it, which nothing hits");
        }
        self.index_boxes();
    }

    fn index_boxes(&mut self) {
        self.order = Order::new(&self.boxes);
        self.grid.fill(&self.boxes, CELL_SHAPE);
        self.edges.fill(&self.boxes, self.grid.indices());
    }

    /// Calls `visit` once with each box that overlaps an area, in an order that is the same on every run.
    pub fn query(&self, area: Rect, mut visit: impl FnMut(usize)) {
        let mut found = Found::new();
        for &index in self.find_in_order(area, 0, &mut found) {
            visit(index as usize);
        }
    }

    /// Calls `visit` once with each pair that overlaps, the lower number first.
    pub fn pairs(&self, mut visit: impl FnMut(usize, usize)) {
        let mut found = Found::new();
        for (first, &area) in self.boxes.iter().enumerate() {
            for &second in self.find_in_order(area, first as u32 + 1, &mut found) {
                visit(first, second as usize);
            }
        }
    }

    /// Gives the tick a warning for each bad box or question since the last call, such as a circle with a negative radius or a
    /// point that is NaN. Such a question finds nothing.
    pub fn warn_of_mistakes(&self, tick: &mut Tick) {
        for warning in self.mistakes.take() {
            tick.warn(warning);
        }
    }

    /// The boxes that overlap an area, from `least_index` on.
    fn find_in_order<'a>(&self, area: Rect, least_index: u32, found: &'a mut Found<u32>) -> &'a [u32] {
        found.clear();
        self.visit_between(area.min, area.max(), least_index, |index| found.push(index));
        let found = found.all();
        if found.len() > 1 {
            self.order.sort(found, area, &self.boxes);
        }
        found
    }

    /// Calls `visit` with each box from `least_index` on that overlaps the area between two corners, in no useful order.
    #[inline]
    fn visit_between(&self, min: Vec2, max: Vec2, least_index: u32, mut visit: impl FnMut(u32)) {
        self.grid.visit_runs_from(0, min, max, |run| {
            self.edges.visit_overlapping(run, min, max, least_index as f32, |slot| {
                let index = self.grid.indices()[slot];
                if index >= least_index {
                    visit(index);
                }
            });
        });
    }
}

impl Serialize for Overlaps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.boxes.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Overlaps {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut overlaps = Self { boxes: Vec::deserialize(deserializer)?, ..Self::new() };
        overlaps.index_boxes();
        Ok(overlaps)
    }
}
