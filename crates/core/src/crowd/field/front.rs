//! The fast marching method: a wave spreads from the goals, and each cell notes when it came and from which way.
//!
//! A search from neighbour to neighbour would give only eight directions. Here a cell's distance comes from two neighbours at
//! once, one beside it and one above or below, as if a straight front had passed through both.

use super::ways::{NO_GOAL, Way};
use crate::base::{IVec2, Vec2, ivec2, vec2};
use crate::crowd::ground::Ground;

/// Cells wait in buckets, each for distances within this part of a cell's shorter side. No cell in a bucket is reached from
/// another in it by much, so a bucket needs no sorting.
const BUCKET_WIDTH: f32 = 0.5;
/// Cells ahead at which a cell in the open aims, so that all of it has much the same direction.
const FAR_AIM: f32 = 8.0;

/// The memory of the wave, which is kept from one spread to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Front {
    /// For each place, its distance once the wave has passed it, and until then infinity.
    passed: Vec<f32>,
    /// For each place, a goal such that all cells of the box between the two are open, or `NO_GOAL`.
    sights: Vec<u32>,
    /// The places that the wave will pass next. The buckets are used in a ring.
    buckets: Vec<Vec<u32>>,
}

/// One spread of the wave.
struct Wave<'a> {
    ground: &'a Ground,
    goal_cells: &'a [IVec2],
    ways: &'a mut [Way],
    passed: &'a mut [f32],
    sights: &'a mut [u32],
    buckets: &'a mut [Vec<u32>],
    /// In pixels.
    cell_size: Vec2,
    buckets_per_pixel: f32,
    /// The number of the bucket whose turn it is.
    turn: usize,
    waiting: usize,
}

impl Front {
    /// Gives a way to each place that can be reached from the sources, which have theirs.
    pub fn spread(&mut self, ground: &Ground, sources: &[usize], goal_cells: &[IVec2], ways: &mut [Way]) {
        /// Cells that are longer for their width than this allows get wider buckets.
        const MOST_BUCKETS_PER_CELL: f32 = 64.0;

        let cell_size = ground.cell_size.as_vec2();
        let bucket_width =
            (cell_size.min_element() * BUCKET_WIDTH).max(cell_size.max_element() / MOST_BUCKETS_PER_CELL);
        let farthest =
            sources.iter().map(|&place| ways[place].distance).fold(cell_size.max_element(), f32::max);
        self.buckets.resize(((farthest / bucket_width) as usize + 2).next_power_of_two(), Vec::new());
        self.passed.clear();
        self.passed.resize(ways.len(), f32::INFINITY);
        self.sights.clear();
        self.sights.resize(ways.len(), NO_GOAL);

        let Self { passed, sights, buckets } = self;
        let buckets_per_pixel = bucket_width.recip();
        let mut wave = Wave {
            ground,
            goal_cells,
            ways,
            passed,
            sights,
            buckets,
            cell_size,
            buckets_per_pixel,
            turn: 0,
            waiting: 0,
        };
        for &place in sources {
            wave.queue(place);
        }
        wave.run();
    }
}

impl Wave<'_> {
    fn run(&mut self) {
        while self.waiting > 0 {
            let bucket = self.turn & (self.buckets.len() - 1);
            while let Some(place) = self.buckets[bucket].pop() {
                self.waiting -= 1;
                // A place is queued again when a shorter way to it is found.
                if self.passed[place as usize] == f32::INFINITY {
                    self.pass(place as usize);
                }
            }
            self.turn += 1;
        }
    }

    #[inline]
    fn queue(&mut self, place: usize) {
        let turn = ((self.ways[place].distance * self.buckets_per_pixel) as u32 as usize).max(self.turn);
        self.buckets[turn & (self.buckets.len() - 1)].push(place as u32);
        self.waiting += 1;
    }

    #[inline]
    fn pass(&mut self, place: usize) {
        let Way { distance, goal, .. } = self.ways[place];
        if goal == NO_GOAL {
            self.choose_aim(place);
        } else if distance == 0.0 {
            self.sights[place] = goal;
        }
        self.passed[place] = distance;

        let stride = self.ground.stride();
        for next in [place - stride, place - 1, place + 1, place + stride] {
            if self.ground.is_open[next] && self.passed[next] == f32::INFINITY {
                let distance = self.arrival(self.behind(next).0);
                if distance < self.ways[next].distance {
                    self.ways[next] = Way { distance, ..Way::NONE };
                    self.queue(next);
                }
            }
        }
    }

    /// On each axis, the lesser distance of a place's two neighbours, and the step to that one.
    #[inline]
    fn behind(&self, place: usize) -> (Vec2, IVec2) {
        let stride = self.ground.stride();
        let before = vec2(self.passed[place - 1], self.passed[place - stride]);
        let after = vec2(self.passed[place + 1], self.passed[place + stride]);
        let is_after = after.cmplt(before);
        (Vec2::select(is_after, after, before), IVec2::select(is_after, IVec2::ONE, IVec2::NEG_ONE))
    }

    /// The distance of a cell whose neighbours on the two axes have these.
    #[inline]
    fn arrival(&self, behind: Vec2) -> f32 {
        let along_one_axis = (behind + self.cell_size).min_element();
        if along_one_axis <= behind.max_element() {
            return along_one_axis;
        }
        // It solves ((d − behind.x) / width)² + ((d − behind.y) / height)² = 1.
        let Vec2 { x: width, y: height } = self.cell_size;
        let diagonal_squared = self.cell_size.length_squared();
        let lead = behind.x - behind.y;
        let root = width * height * (diagonal_squared - lead * lead).max(0.0).sqrt();
        (behind.x * height * height + behind.y * width * width + root) / diagonal_squared
    }

    /// Decides where a place that the wave is passing heads for.
    #[inline]
    fn choose_aim(&mut self, place: usize) {
        let cell = self.ground.cell(place);
        let (behind, step) = self.behind(place);
        let fall = (Vec2::splat(self.ways[place].distance) - behind).max(Vec2::ZERO) / self.cell_size;
        let step = IVec2::select(fall.cmpgt(Vec2::ZERO), step, IVec2::ZERO);
        let steeper_step = if fall.x >= fall.y { step.with_y(0) } else { step.with_x(0) };

        let goal = self.sights[self.beside(place, steeper_step)];
        let to_goal = self.goal_cells.get(goal as usize).map(|&goal_cell| (goal_cell - cell).signum());
        if let Some(to_goal) = to_goal {
            let sees = |step: IVec2| step == IVec2::ZERO || self.sights[self.beside(place, step)] == goal;
            if sees(to_goal.with_x(0)) && sees(to_goal.with_y(0)) {
                self.sights[place] = goal;
                if self.is_clear_ahead(place, to_goal) {
                    self.ways[place].goal = goal;
                    return;
                }
            }
        }

        // In cells from its middle.
        let ahead = if self.is_clear_ahead(place, step) {
            fall * step.as_vec2() * FAR_AIM * self.cell_size.max_element() / self.cell_size
        } else {
            // Heading for the middle of a cell lines a body up with a gap, so that it does not catch on a corner.
            let is_slanted = fall.min_element() > 0.5 * fall.max_element();
            let has_open_corner = self.passed[self.beside(place, step)] < f32::INFINITY;
            if is_slanted && has_open_corner { step.as_vec2() } else { steeper_step.as_vec2() }
        };
        self.ways[place].aim = (cell.as_vec2() + 0.5 + ahead) * self.cell_size;
    }

    /// Whether a body that is anywhere in a place, and hangs over its edges, can take a step without meeting a wall.
    #[inline]
    fn is_clear_ahead(&self, place: usize, step: IVec2) -> bool {
        let is_open = |step: IVec2| self.ground.is_open[self.beside(place, step)];
        let is_column_open =
            is_open(ivec2(step.x, -1)) & is_open(ivec2(step.x, 0)) & is_open(ivec2(step.x, 1));
        let is_row_open = is_open(ivec2(-1, step.y)) & is_open(ivec2(0, step.y)) & is_open(ivec2(1, step.y));
        (is_column_open | (step.x == 0)) & (is_row_open | (step.y == 0))
    }

    #[inline]
    fn beside(&self, place: usize, step: IVec2) -> usize {
        place.wrapping_add_signed(step.y as isize * self.ground.stride() as isize + step.x as isize)
    }
}
