//! The saved form of a layout: its blocks, its settings, and all that the player is in the middle of.
//!
//! `parts` lists the parts in the order in which the blocks have them, and a cell is `[part, index]` in that list.

use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::{Board, Device, Spot};
use super::grip::{Grip, Task};
use super::part::Part;
use super::signs::Signs;
use super::stored_blocks::StoredBlock;
use super::{Anchor, Block, Layout, Slot};
use crate::base::stored::keeps_the_moment;
use crate::base::{Color, Position, Rect, Vec2};
use crate::ui::Controls;

type StoredSpot = [usize; 2];

#[derive(Serialize, Deserialize)]
struct Stored<Names> {
    names: Names,
    board: StoredBoard,
}

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    area: Rect,
    anchor: Anchor,
    block: StoredBlock,
    controls: Controls,
    accent: Color,
    guard: u32,
    tooltip_delay: Option<u32>,
    parts: Vec<StoredPart>,
    focus: Option<StoredSpot>,
    carried: Option<StoredSpot>,
    grip: Option<StoredGrip>,
    #[serde(with = "StoredDevice")]
    device: Device,
    highlights: Vec<(StoredSpot, f32)>,
    flash: Option<(StoredSpot, u32)>,
    dwelling: Option<(StoredSpot, u32)>,
    age: u32,
    mashed_at: u32,
    updated_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredPart {
    disabled: Vec<usize>,
    scroll: Vec2,
    /// The same, with where it was a tick ago.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    glide: Option<Position>,
    goal: Vec2,
    speed: Vec2,
}

#[derive(Serialize, Deserialize)]
struct StoredGrip {
    finger: Option<u8>,
    part: usize,
    #[serde(with = "StoredTask")]
    task: Task,
    start: Vec2,
    at: Vec2,
    grabbed_at: Vec2,
    speed: Vec2,
    ticks_held: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Task", rename_all = "lowercase")]
enum StoredTask {
    Press { index: usize },
    Swipe,
    Slide { axis: usize },
    Drag,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Device", rename_all = "lowercase")]
enum StoredDevice {
    Buttons,
    Mouse,
    Finger,
}

impl<P: Serialize> Serialize for Layout<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { names: &self.names, board: store(&self.board, keeps_the_moment(&serializer)) }
            .serialize(serializer)
    }
}

impl<'de, P: Deserialize<'de>> Deserialize<'de> for Layout<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { names, board } = Stored::<Vec<P>>::deserialize(deserializer)?;
        let board = restore(board, names.len()).map_err(Error::custom)?;
        Ok(Self { names, board })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Block")]
struct NamedBlock<Names> {
    names: Names,
    block: StoredBlock,
}

impl<P: Serialize> Serialize for Block<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        NamedBlock { names: &self.names, block: (&self.node).into() }.serialize(serializer)
    }
}

impl<'de, P: Deserialize<'de>> Deserialize<'de> for Block<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let NamedBlock { names, block } = NamedBlock::<Vec<P>>::deserialize(deserializer)?;
        if names.len() != block.part_count() {
            return Err(Error::custom("a block must have a name for each of its parts"));
        }
        Ok(Self { names, node: block.into() })
    }
}

fn store(board: &Board, keeps_glides: bool) -> StoredBoard {
    let stored = |spot: Spot| [spot.part, spot.index];
    let store_part = |part: &Part| StoredPart {
        disabled: part.disabled.iter().copied().collect(),
        scroll: part.scroll.get(),
        glide: keeps_glides.then_some(part.scroll),
        goal: part.goal,
        speed: part.speed,
    };
    let store_grip = |Grip { finger, part, task, start, at, grabbed_at, speed, ticks_held }| StoredGrip {
        finger,
        part,
        task,
        start,
        at,
        grabbed_at,
        speed,
        ticks_held,
    };
    StoredBoard {
        area: board.area,
        anchor: board.anchor,
        block: (&board.root).into(),
        controls: board.controls.clone(),
        accent: board.accent,
        guard: board.guard,
        tooltip_delay: board.tooltip_delay,
        parts: board.parts.iter().map(store_part).collect(),
        focus: board.focus.map(stored),
        carried: board.carried.map(stored),
        grip: board.grip.map(store_grip),
        device: board.device,
        highlights: board.signs.highlights.iter().map(|&(spot, level)| (stored(spot), level)).collect(),
        flash: board.signs.flash.map(|(spot, ticks)| (stored(spot), ticks)),
        dwelling: board.signs.dwelling.map(|(spot, ticks)| (stored(spot), ticks)),
        age: board.age,
        mashed_at: board.mashed_at,
        updated_at: board.updated_at,
    }
}

fn restore(stored: StoredBoard, name_count: usize) -> Result<Board, &'static str> {
    let spot = |[part, index]: StoredSpot| Slot::new(part, index);
    let mut board = Board::new(stored.area, stored.block.into());
    if board.parts.len() != name_count || stored.parts.len() != name_count {
        return Err("a layout must have a name and a state for each part of its blocks");
    }
    for (part, stored) in board.parts.iter_mut().zip(stored.parts) {
        part.disabled = Arc::new(stored.disabled.into_iter().collect());
        part.scroll =
            stored.glide.filter(|glide| glide.get() == stored.scroll).unwrap_or(stored.scroll.into());
        part.goal = stored.goal;
        part.speed = stored.speed;
    }
    let signs = Signs {
        highlights: stored.highlights.into_iter().map(|(lit, level)| (spot(lit), level)).collect(),
        flash: stored.flash.map(|(pressed, ticks)| (spot(pressed), ticks)),
        dwelling: stored.dwelling.map(|(subject, ticks)| (spot(subject), ticks)),
    };
    let mut board = Board {
        anchor: stored.anchor,
        controls: stored.controls,
        accent: stored.accent,
        guard: stored.guard,
        tooltip_delay: stored.tooltip_delay,
        focus: stored.focus.map(spot),
        carried: stored.carried.map(spot),
        grip: stored.grip.map(|grip| restore_grip(grip, name_count)).transpose()?,
        device: stored.device,
        signs,
        age: stored.age,
        mashed_at: stored.mashed_at,
        updated_at: stored.updated_at,
        ..board
    };
    board.arrange();
    Ok(board)
}

fn restore_grip(stored: StoredGrip, part_count: usize) -> Result<Grip, &'static str> {
    let StoredGrip { finger, part, task, start, at, grabbed_at, speed, ticks_held } = stored;
    if part >= part_count || matches!(task, Task::Slide { axis: 2.. }) {
        return Err("a layout's grip is on a part or a scroll bar that the layout does not have");
    }
    Ok(Grip { finger, part, task, start, at, grabbed_at, speed, ticks_held })
}
