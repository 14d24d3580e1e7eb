//! The saved form of a layout's blocks.

use serde::{Deserialize, Serialize};

use super::Anchor;
use super::tree::{Cells, Node, Shape};
use crate::base::Vec2;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBlock {
    shape: StoredShape,
    gap: f32,
    padding: f32,
    align: Anchor,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredShape {
    Cells { count: usize, columns: Option<usize>, size: Vec2, showing: Option<f32>, draggable: bool },
    Space(Vec2),
    Beside(Vec<StoredBlock>),
    Stacked(Vec<StoredBlock>),
}

impl StoredBlock {
    pub fn part_count(&self) -> usize {
        match &self.shape {
            StoredShape::Cells { .. } => 1,
            StoredShape::Space(_) => 0,
            StoredShape::Beside(blocks) | StoredShape::Stacked(blocks) => {
                blocks.iter().map(Self::part_count).sum()
            }
        }
    }
}

impl From<&Node> for StoredBlock {
    fn from(node: &Node) -> Self {
        let shape = match &node.shape {
            &Shape::Cells(Cells { count, columns, size, showing, is_draggable }) => {
                StoredShape::Cells { count, columns, size, showing, draggable: is_draggable }
            }
            &Shape::Space(size) => StoredShape::Space(size),
            Shape::Beside(nodes) => StoredShape::Beside(nodes.iter().map(Self::from).collect()),
            Shape::Stacked(nodes) => StoredShape::Stacked(nodes.iter().map(Self::from).collect()),
        };
        Self { shape, gap: node.gap, padding: node.padding, align: node.align }
    }
}

impl From<StoredBlock> for Node {
    fn from(block: StoredBlock) -> Self {
        let shape = match block.shape {
            StoredShape::Cells { count, columns, size, showing, draggable } => {
                Shape::Cells(Cells { count, columns, size, showing, is_draggable: draggable })
            }
            StoredShape::Space(size) => Shape::Space(size),
            StoredShape::Beside(blocks) => Shape::Beside(blocks.into_iter().map(Self::from).collect()),
            StoredShape::Stacked(blocks) => Shape::Stacked(blocks.into_iter().map(Self::from).collect()),
        };
        Self { shape, gap: block.gap, padding: block.padding, align: block.align }
    }
}
