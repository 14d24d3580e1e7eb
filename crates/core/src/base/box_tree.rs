//! Which of many boxes that never move overlap an area.
//!
//! A tree is slower to build than the grid of [`Overlaps`](crate::Overlaps), but is as quick for a mixture of points, long
//! walls and huge areas as for boxes of one size, and a map's objects are such a mixture.

use crate::base::{Rect, Vec2};

/// A node with no more boxes than this is not split.
const LEAF_SIZE: usize = 4;

/// Boxes, each with a number. Every node bounds some of them, and splits those in halves along its longer side.
#[derive(Debug)]
pub(crate) struct BoxTree {
    /// Each node is followed by all that it bounds, so a search goes straight through and skips what it misses.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct NumberedBox {
    pub bounds: Rect,
    pub number: usize,
}

#[derive(Debug)]
struct Node {
    /// Corners rather than a `Rect`, whose far corner is rounded.
    min: Vec2,
    max: Vec2,
    /// The index of the first node that this one does not bound.
    end: usize,
    /// `None` for a node that only bounds others.
    number: Option<usize>,
}

impl BoxTree {
    pub fn new(mut boxes: Vec<NumberedBox>) -> Self {
        // A box with NaN in it overlaps nothing, and would hide those that share a node with it.
        boxes.retain(|numbered| !numbered.bounds.max().is_nan());
        let mut tree = Self { nodes: Vec::new() };
        tree.add(&mut boxes);
        tree
    }

    /// Calls `visit` with the number of each box that [overlaps](Rect::overlaps) an area, in no useful order.
    pub fn query(&self, area: Rect, mut visit: impl FnMut(usize)) {
        let mut index = 0;
        while let Some(node) = self.nodes.get(index) {
            if node.min.cmplt(area.max()).all() && area.min.cmplt(node.max).all() {
                if let Some(number) = node.number {
                    visit(number);
                }
                index += 1;
            } else {
                index = node.end;
            }
        }
    }

    fn add(&mut self, boxes: &mut [NumberedBox]) {
        let min = boxes.iter().map(|numbered| numbered.bounds.min).fold(Vec2::INFINITY, Vec2::min);
        let max = boxes.iter().map(|numbered| numbered.bounds.max()).fold(Vec2::NEG_INFINITY, Vec2::max);
        let parent = self.nodes.len();
        self.nodes.push(Node { min, max, end: 0, number: None });
        if boxes.len() <= LEAF_SIZE {
            for &NumberedBox { bounds, number } in &*boxes {
                let end = self.nodes.len() + 1;
                self.nodes.push(Node { min: bounds.min, max: bounds.max(), end, number: Some(number) });
            }
        } else {
            let axis = longer_spread(boxes);
            let middle = boxes.len() / 2;
            boxes.select_nth_unstable_by(middle, |a, b| a.bounds.min[axis].total_cmp(&b.bounds.min[axis]));
            self.add(&mut boxes[..middle]);
            self.add(&mut boxes[middle..]);
        }
        self.nodes[parent].end = self.nodes.len();
    }
}

/// The axis along which the boxes' top-left corners lie furthest apart. One long box does not sway it.
fn longer_spread(boxes: &[NumberedBox]) -> usize {
    let spread = Rect::around(boxes.iter().map(|numbered| numbered.bounds.min)).size;
    if spread.x >= spread.y { 0 } else { 1 }
}
