//! Who walks to where the player clicks.

use std::collections::VecDeque;

use lutin::prelude::*;

use super::land::Land;
use crate::hud;

/// Pixels a tick on dry land.
const SPEED: f32 = 4.0;
/// The most cells searched for a path: all of a map of 400×400, and a short wait on a larger one.
const MOST_CELLS: usize = 160_000;

pub struct Traveller {
    pub sprite: Sprite,
    pub position: Position,
    facing: Facing,
    /// The middles of the cells still to come.
    path: VecDeque<Vec2>,
}

impl Traveller {
    pub fn new(assets: &Assets) -> Result<Self, Error> {
        let mut sheet = assets.grid("world/traveller.png", Grid::new(32, 32))?;
        for (first, name) in (0..).step_by(4).zip(["up", "right", "down", "left"]) {
            sheet = sheet.with_clip(name, Clip::new(first..first + 4, Hold::Ticks(3)));
        }
        let sprite = Sprite::new(&sheet).playing("down").with_pivot(Pivot::Center);
        Ok(Self { sprite, position: Position::default(), facing: Facing::Down, path: VecDeque::new() })
    }

    pub fn appear(&mut self, at: Vec2) {
        self.position.teleport(at);
        self.path.clear();
    }

    /// Sets out by the cheapest path, if there is one.
    pub fn head_for(&mut self, goal: Vec2, land: &Land) {
        let (from, to) = (land.map.cell_at(self.position.get()), land.map.cell_at(goal));
        let finder = PathFinder::for_map(&land.map).diagonals().limit(MOST_CELLS);
        if let Some(cells) = finder.find(from, to, |cell| land.cost(cell)) {
            // The middle of its own cell may lie behind it.
            let ahead = cells.into_iter().skip(usize::from(from != to));
            self.path = ahead.map(|cell| land.map.cell_bounds(cell).center()).collect();
        }
    }

    pub fn walk(&mut self, land: &Land, tick: &mut Tick) {
        let start = self.position.get();
        let (mut at, mut stride) = (start, if land.is_water(start) { SPEED / 2.0 } else { SPEED });
        while let Some(next) = self.path.pop_front_if(|next| at.distance(*next) <= stride) {
            (at, stride) = (next, stride - at.distance(next));
        }
        self.position.move_to(self.path.front().map_or(at, |&next| at.move_towards(next, stride)), tick);

        self.facing = self.facing.turned(self.position.get() - start);
        self.sprite.play(self.facing.name());
        if self.position.get() == start {
            self.sprite.animator.restart();
        }
        self.sprite.advance(tick);
    }

    /// A gold line with a dark edge, and a square at its end.
    pub fn draw_path(&self, world: &mut Canvas) {
        let Some(&goal) = self.path.back() else { return };
        for (width, color) in [(4.0, hud::INK), (2.0, hud::GOLD)] {
            let mut from = self.position;
            for &to in &self.path {
                world.line(from, to, width, color);
                from = to.into();
            }
            world.rect(Rect { min: goal, size: Vec2::ZERO }.grown(Vec2::splat(4.0 + width / 2.0)), color);
        }
    }
}
