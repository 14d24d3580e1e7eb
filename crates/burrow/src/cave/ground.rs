//! The cells of the world's two IntGrid layers.

use lutin::prelude::*;

/// The side of a cell, in pixels.
pub const CELL: f32 = 16.0;

/// The layer of all that is solid, and its values.
pub const WALLS: &str = "Walls";
pub const OPEN: u32 = 0;
pub const EARTH: u32 = 2;
pub const ICE: u32 = 3;
pub const DOOR: u32 = 4;

/// The layer underfoot, and those of its values that matter.
pub const FLOOR: &str = "Floor";
pub const WATER: u32 = 1;
pub const LAVA: u32 = 2;

/// The most cells that a search looks at, so that an enemy gives up on a hero whom it cannot reach.
const PATIENCE: usize = 150;

pub fn cell_at(point: Vec2) -> IVec2 {
    (point / CELL).floor().as_ivec2()
}

pub fn middle_of(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * CELL
}

/// The middle of the next cell on the way between two points. Water is gone round, if that is not far.
pub fn next_stop(world: &World, from: Vec2, to: Vec2) -> Option<Vec2> {
    let cost = |cell| match (world.value(WALLS, middle_of(cell)), world.value(FLOOR, middle_of(cell))) {
        (OPEN, WATER) => Some(3),
        (OPEN, _) => Some(1),
        _ => None,
    };
    let room = world.room_at(from)?.bounds;
    let cells = IRect { min: cell_at(room.min), size: (room.size / CELL).as_uvec2() };
    let path = PathFinder::new(cells).diagonals().limit(PATIENCE).find(cell_at(from), cell_at(to), cost)?;
    Some(path.get(1).map_or(to, |&cell| middle_of(cell)))
}

/// Takes away the door at a point, however many cells it has.
pub fn open_door(world: &mut World, point: Vec2) {
    if world.value(WALLS, point) == DOOR {
        world.set_value(WALLS, point, OPEN);
        for side in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            open_door(world, point + side * CELL);
        }
    }
}

/// Whether a box from a save is still in the open. An update may have put a wall there, or moved the room.
pub fn has_room_for(world: &World, area: Rect) -> bool {
    world.room_at(area.center()).is_some() && !is_in_wall(world, area)
}

pub fn is_in_wall(world: &World, area: Rect) -> bool {
    Solids::from(world).overlaps(area)
}
