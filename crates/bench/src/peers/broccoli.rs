//! broccoli's tree, built afresh in each tick as its examples do, and a horde written by hand on it.

use broccoli::aabb::ManySwappable;
use broccoli::axgeom;
use lutin::{IVec2, Map, Rect, Vec2, ivec2};
use pathfinding::directed::dijkstra::dijkstra_all;

use crate::Result;
use crate::boxes::{Boxes, bytes_of};
use crate::horde::{Horde, SIDE};
use crate::link::Link;
use crate::work::TILE;

/// A box and its index, side by side, which is the layout that broccoli sorts fastest.
type Entry = ManySwappable<(axgeom::Rect<f32>, u32)>;

/// Calls `visit` with each pair of boxes that overlap or touch.
fn visit_pairs(
    entries: &mut Vec<Entry>,
    boxes: impl Iterator<Item = Rect>,
    mut visit: impl FnMut(usize, usize),
) {
    let entry = |(area, index): (Rect, u32)| {
        ManySwappable((broccoli::rect(area.min.x, area.max().x, area.min.y, area.max().y), index))
    };
    entries.clear();
    entries.extend(boxes.zip(0..).map(entry));
    broccoli::Tree::new(entries).find_colliding_pairs(|a, b| visit(a.0.1 as usize, b.0.1 as usize));
}

pub fn find_pairs(mut link: Link, mut scene: Boxes) -> Result {
    let mut entries = Vec::new();
    let mut pairs = Vec::new();
    while link.next_frame()? {
        scene.step();
        pairs.clear();
        visit_pairs(&mut entries, scene.boxes.iter().copied(), |a, b| pairs.push([a as u32, b as u32]));
        link.offer(|| {
            // Boxes that only touch are no pair to lutin.
            pairs.retain(|&[a, b]| scene.boxes[a as usize].overlaps(scene.boxes[b as usize]));
            Ok(bytes_of(&pairs))
        })?;
    }
    Ok(())
}

/// The forest as a plain table. Cells are numbered, since a number is the quickest key for a hash map.
struct Grid {
    is_wall: Vec<bool>,
    goal_cells: [u32; 4],
    /// For each cell, the middle of the next one on the way to a hero.
    next: Vec<Vec2>,
}

/// The start of the search, which leads to every hero.
const ALL_HEROES: u32 = u32::MAX;

/// For a point in the forest.
fn number_at(point: Vec2) -> u32 {
    let cell = (point / TILE as f32).as_uvec2();
    cell.y * SIDE + cell.x
}

impl Grid {
    fn new(map: &Map) -> Self {
        let is_wall: Vec<bool> = map.cells().points().map(|cell| map.tile("solid", cell).is_some()).collect();
        Self { goal_cells: [0; 4], next: vec![Vec2::ZERO; is_wall.len()], is_wall }
    }

    /// Searches again only when a hero is in another cell.
    fn update(&mut self, heroes: [Vec2; 4]) {
        let goal_cells = heroes.map(number_at);
        if std::mem::replace(&mut self.goal_cells, goal_cells) == goal_cells {
            return;
        }
        let is_wall = &self.is_wall;
        let successors = |&number: &u32| {
            let steps =
                [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)].map(IVec2::from);
            let beside = move |step: IVec2| number.wrapping_add_signed(step.y * SIDE as i32 + step.x);
            let is_open = move |step: IVec2| !is_wall[beside(step) as usize];
            steps.into_iter().enumerate().filter_map(move |(index, step)| match (number, index) {
                (ALL_HEROES, _) => Some((*goal_cells.get(index)?, 0_u32)),
                (_, 0..4) => is_open(step).then(|| (beside(step), 10)),
                _ => (is_open(step) && is_open(step.with_x(0)) && is_open(step.with_y(0)))
                    .then(|| (beside(step), 14)),
            })
        };
        for (number, (parent, _)) in dijkstra_all(&ALL_HEROES, successors) {
            let next = if parent == ALL_HEROES { number } else { parent };
            self.next[number as usize] =
                (ivec2((next % SIDE) as i32, (next / SIDE) as i32).as_vec2() + 0.5) * TILE as f32;
        }
    }

    /// For a box that is smaller than a cell.
    fn is_blocked(&self, area: Rect) -> bool {
        area.corners().into_iter().any(|corner| self.is_wall[number_at(corner) as usize])
    }
}

/// A chaser among its neighbours. The rule for pushing is lutin's, so that the two hordes are as dense.
struct Agent {
    center: Vec2,
    radius: f32,
    heading: Vec2,
    push: Vec2,
    contacts: f32,
    ahead: f32,
}

impl Agent {
    fn feel(&mut self, push: Vec2, share: f32) {
        self.push += push * share;
        self.contacts += share;
        self.ahead -= (push * share).dot(self.heading).min(0.0);
    }

    fn stride(&self, speed: f32) -> Vec2 {
        let pace = (1.0 - self.ahead / (self.radius * 0.15).max(speed * 1.2)).max(0.0);
        self.heading * speed * pace + self.push * (0.8 / self.contacts.max(1.0))
    }
}

pub fn chase(link: Link, count: usize) -> Result {
    let horde = Horde::new(count, SIDE);
    let mut grid = Grid::new(&horde.map);
    let mut agents: Vec<Agent> = Vec::new();
    let mut entries = Vec::new();
    horde.run(link, |Horde { heroes, chasers, .. }, tick| {
        grid.update(*heroes);
        agents.clear();
        agents.extend(chasers.iter().map(|chaser| {
            let center = chaser.body.bounds().center();
            let ahead = grid.next[number_at(center) as usize] - center;
            // glam's own `normalize` would make a library call for the square root, which lutin avoids too.
            let heading = ahead * (ahead.length_squared().sqrt() + 1e-6).recip();
            Agent {
                center,
                radius: chaser.body.size.x * 0.5,
                heading,
                push: Vec2::ZERO,
                contacts: 0.0,
                ahead: 0.0,
            }
        }));
        visit_pairs(&mut entries, chasers.iter().map(|chaser| chaser.body.bounds()), |a, b| {
            let away = agents[a].center - agents[b].center;
            let distance = away.length_squared().sqrt();
            let depth = agents[a].radius + agents[b].radius - distance;
            if depth > 0.0 {
                let push = if distance > 0.0 { away * (depth / distance) } else { Vec2::X * depth };
                let [weight_a, weight_b] = [a, b].map(|index| agents[index].radius * agents[index].radius);
                let share = weight_b / (weight_a + weight_b);
                agents[a].feel(push, share);
                agents[b].feel(-push, 1.0 - share);
            }
        });
        for (chaser, agent) in chasers.iter_mut().zip(&agents) {
            let stride = agent.stride(chaser.speed);
            let mut area = chaser.body.bounds();
            for step in [stride.with_y(0.0), stride.with_x(0.0)] {
                if !grid.is_blocked(area.moved(step)) {
                    area = area.moved(step);
                }
            }
            chaser.body.position.move_to(area.min, tick);
        }
    })
}
