//! Who walks to where the player clicks.

use std::collections::VecDeque;

use lutin::prelude::*;

use super::land::Land;
use crate::hud;

/// Pixels a tick.
const WALKING_SPEED: f32 = 4.0;
const WADING_SPEED: f32 = 2.0;
/// The sheet has a row for each of these clips.
const ROWS: [&str; 4] = ["up", "right", "down", "left"];
const FRAMES_PER_ROW: usize = 4;
/// The most cells searched for a path: all of a map of 400×400, and a short wait on a larger one.
const MOST_CELLS: usize = 160_000;

#[derive(Clone)]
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
        for (row, name) in ROWS.into_iter().enumerate() {
            let first = row * FRAMES_PER_ROW;
            sheet = sheet.with_clip(name, Clip::new(first..first + FRAMES_PER_ROW, Hold::Ticks(3)));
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
        let from = land.map.cell_at(self.position.get());
        let to = land.map.cell_at(goal);
        let finder = PathFinder::for_map(&land.map).diagonals().limit(MOST_CELLS);
        let Some(cells) = finder.find(from, to, |cell| land.cost(cell)) else { return };
        self.path = cells.into_iter().map(|cell| land.map.cell_bounds(cell).center()).collect();
        if from != to {
            // The middle of its own cell may lie behind it.
            self.path.pop_front();
        }
    }

    pub fn walk(&mut self, land: &Land, tick: &mut Tick) {
        let start = self.position.get();
        let speed = if land.is_water(start) { WADING_SPEED } else { WALKING_SPEED };
        self.follow_path(speed, tick);

        self.facing = self.facing.turned(self.position.get() - start);
        self.sprite.play(self.facing.name());
        if self.position.get() == start {
            self.sprite.animator.restart();
        }
        self.sprite.advance(tick);
    }

    /// Goes `stride` pixels along the path, round as many of its corners as that reaches.
    fn follow_path(&mut self, mut stride: f32, tick: &Tick) {
        let mut at = self.position.get();
        while let Some(&next) = self.path.front() {
            let distance = at.distance(next);
            if distance > stride {
                at = at.move_towards(next, stride);
                break;
            }
            at = next;
            stride -= distance;
            self.path.pop_front();
        }
        self.position.move_to(at, tick);
    }

    /// A gold line with a dark edge.
    pub fn draw_path(&self, world: &mut Canvas) {
        self.stroke_path(world, 4.0, hud::INK);
        self.stroke_path(world, 2.0, hud::GOLD);
    }

    /// A line of `width` pixels along the path, and a square at its end.
    fn stroke_path(&self, world: &mut Canvas, width: f32, color: Color) {
        /// Pixels across, before the line's width is added.
        const GOAL_SIDE: f32 = 8.0;

        let Some(&goal) = self.path.back() else { return };
        let mut from = self.position;
        for &to in &self.path {
            world.line(from, to, width, color);
            from = to.into();
        }
        world.rect(Rect::centered(goal, Vec2::splat(GOAL_SIDE + width)), color);
    }
}
