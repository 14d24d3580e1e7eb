//! Fifty searches for goals that cannot be reached.

use lutin::crowd::Regions;
use lutin::map::Tiles;
use lutin::prelude::*;

use crate::Result;
use crate::link::Link;
use crate::maze::Maze;

const SEARCHES: i32 = 50;

/// The searches go from the top edge of a maze to near its bottom right corner.
fn trips(maze: &Maze) -> impl Iterator<Item = [IVec2; 2]> {
    let goal = maze.area.max() - ivec2(3, 1);
    (0..SEARCHES).map(move |search| [ivec2(search, 0), goal])
}

/// A maze whose bottom right corner, of this many cells, is walled off.
pub fn maze_with_room(side: usize, room: UVec2) -> Maze {
    let mut maze = Maze::new(side);
    let corner = maze.area.max() - room.as_ivec2() - 1;
    maze.add_walls(|cell| (cell - corner).min_element() == 0);
    maze
}

/// Offers how many trips had a path and how many had none.
pub fn run(mut link: Link, maze: &Maze, mut has_path: impl FnMut(usize, [IVec2; 2]) -> bool) -> Result {
    while link.next_frame()? {
        let found = trips(maze).enumerate().filter(|&(number, trip)| has_path(number, trip)).count() as u8;
        link.offer(|| Ok(vec![found, SEARCHES as u8 - found]))?;
    }
    Ok(())
}

pub fn search(link: Link, maze: &Maze) -> Result {
    let finder = PathFinder::new(maze.area);
    run(link, maze, |_, [from, to]| finder.find(from, to, |cell| maze.cost(cell)).is_some())
}

/// A cell of the map is edited before each frame's searches, so the regions are worked out again.
pub fn ask_regions(link: Link, maze: &Maze) -> Result {
    let wall = Some(Tile::new(0));
    let kit = Sheet::new([Image::filled(16, 16, Color::WHITE)]);
    let mut map = Map::from_tiles(
        &kit,
        Tiles::from_fn(maze.area.size, |cell| wall.filter(|_| maze.cost(cell).is_none())),
    );
    map.layers[0].name = "solid".into();
    let mut regions = Regions::of(&map);
    run(link, maze, |number, [from, to]| {
        if number == 0 {
            map.set_tile("solid", ivec2(9, 9), map.tile("solid", ivec2(9, 9)).xor(wall));
        }
        regions.update(&map);
        regions.path(PathFinder::for_map(&map), from, to).is_some()
    })
}
