//! Who walks to where the player clicks.

use std::collections::VecDeque;

use lutin::prelude::*;

use super::land::Land;
use crate::hud;

/// Pixels a tick on dry land.
const SPEED: f32 = 4.0;
const WAYS: [(Vec2, &str); 4] =
    [(Vec2::NEG_Y, "north"), (Vec2::X, "east"), (Vec2::Y, "south"), (Vec2::NEG_X, "west")];

pub struct Traveller {
    pub sprite: Sprite,
    pub position: Position,
    /// The middles of the cells still to come.
    path: VecDeque<Vec2>,
}

impl Traveller {
    pub fn new(assets: &Assets) -> Result<Self, Error> {
        let mut sheet = assets.grid("world/traveller.png", Grid::new(32, 32))?;
        for (first, (_, name)) in (0..).step_by(4).zip(WAYS) {
            sheet = sheet.with_clip(name, Clip::new(first..first + 4, Hold::Ticks(3)));
        }
        let mut sprite = Sprite::new(&sheet).playing("south");
        sprite.pivot = Pivot::Center;
        Ok(Self { sprite, position: Position::default(), path: VecDeque::new() })
    }

    pub fn appear(&mut self, at: Vec2) {
        self.position.teleport(at);
        self.path.clear();
    }

    /// Sets out by the cheapest path, if there is one.
    pub fn head_for(&mut self, goal: Vec2, land: &Land) {
        let (from, to) = (land.map.cell_at(self.position.get()), land.map.cell_at(goal));
        if let Some(cells) = PathFinder::for_map(&land.map).diagonals().find(from, to, |cell| land.cost(cell))
        {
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

        // Sideways wins on a diagonal, so that the sprite does not flicker between two ways.
        let step = (self.position.get() - start) * vec2(1.1, 1.0);
        match WAYS.iter().max_by(|a, b| a.0.dot(step).total_cmp(&b.0.dot(step))) {
            Some((_, way)) if step != Vec2::ZERO => self.sprite.play(way),
            _ => self.sprite.animator.restart(),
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
