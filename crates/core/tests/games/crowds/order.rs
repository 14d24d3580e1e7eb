//! Recordings depend on the order of `pairs` and `query`. This is the plain index that defines it.

use lutin_core::*;

use super::point_in;
use crate::rig::odd_areas;

/// A grid whose cells are twice the boxes' mean size.
struct PlainIndex {
    boxes: Vec<Rect>,
    /// The row, the column and the index of each box in each of its cells, sorted.
    entries: Vec<(i32, i32, usize)>,
    /// The boxes that span too many cells, or none.
    loose: Vec<usize>,
    cell_size: Vec2,
}

impl PlainIndex {
    fn new(boxes: &[Rect]) -> Self {
        let total: Vec2 = boxes.iter().map(|area| area.size).filter(|size| size.is_finite()).sum();
        let cell_size = (total * 2.0 / boxes.len().max(1) as f32).max(Vec2::ONE);
        let mut plain = Self { boxes: boxes.to_vec(), entries: Vec::new(), loose: Vec::new(), cell_size };
        for (index, &area) in boxes.iter().enumerate() {
            match plain.cells(area, 64) {
                Some(cells) => plain.entries.extend(cells.points().map(|cell| (cell.y, cell.x, index))),
                None => plain.loose.push(index),
            }
        }
        plain.entries.sort_unstable();
        plain
    }

    fn query(&self, area: Rect) -> Vec<usize> {
        let overlaps = |index: &usize| self.boxes[*index].overlaps(area);
        let Some(cells) = self.cells(area, self.boxes.len() as u64) else {
            return (0..self.boxes.len()).filter(overlaps).collect();
        };
        let has_corner = |&&(row, column, index): &&(i32, i32, usize)| {
            cells.contains(ivec2(column, row))
                && self.cell(self.boxes[index].min.max(area.min)) == ivec2(column, row)
        };
        let in_cells = self.entries.iter().filter(has_corner).map(|entry| entry.2);
        in_cells.chain(self.loose.iter().copied()).filter(overlaps).collect()
    }

    fn pairs(&self) -> Vec<(usize, usize)> {
        let with =
            |first: usize| self.query(self.boxes[first]).into_iter().map(move |second| (first, second));
        (0..self.boxes.len()).flat_map(with).filter(|(first, second)| first < second).collect()
    }

    fn cell(&self, point: Vec2) -> IVec2 {
        (point / self.cell_size).floor().as_ivec2().min(IVec2::MAX - 1)
    }

    fn cells(&self, area: Rect, most: u64) -> Option<IRect> {
        let min = self.cell(area.min);
        let cells = IRect { min, size: (self.cell(area.max()) + 1).max(min).wrapping_sub(min).as_uvec2() };
        (1..=most).contains(&cells.count()).then_some(cells)
    }
}

/// Returns how many pairs there are.
#[track_caller]
fn assert_plain_order(index: &mut Overlaps, boxes: &[Rect], areas: &[Rect], seed: u64) -> usize {
    let plain = PlainIndex::new(boxes);
    index.fill(boxes.iter().copied());
    let mut pairs = Vec::new();
    index.pairs(|first, second| pairs.push((first, second)));
    assert!(pairs == plain.pairs(), "seed {seed}");
    for &area in areas {
        let mut found = Vec::new();
        index.query(area, |number| found.push(number));
        assert_eq!(found, plain.query(area), "seed {seed}, {area:?}");
    }
    pairs.len()
}

#[test]
fn pairs_and_queries_come_in_the_order_of_the_plain_index() {
    let odd: Vec<_> = odd_areas().collect();
    let mut index = Overlaps::new();
    let mut pairs = 0;
    for seed in 0..400 {
        let mut rng = Rng::new(seed);
        let corner = *rng.pick(&[0.0, -200.0, 70_000.0, -9e6, 3e10]).unwrap();
        let world = Rect::new(corner, -corner, rng.range(20.0..900.0), rng.range(20.0..900.0));
        let sides: &[f32] = rng.pick(&[&[12.0][..], &[0.0, 0.5, 3.0], &[4.0, 9.0, 9.0, 30.0, 90.0]]).unwrap();
        let [rarity, oddity] = [(); 2].map(|()| *rng.pick(&[0.0, 0.02]).unwrap());
        let is_whole = rng.chance(0.5);
        let count = rng.range(0..250);
        let mut area = || {
            let side = if rng.chance(rarity) {
                *rng.pick(&[300.0, 1e5, -6.0]).unwrap()
            } else {
                *rng.pick(sides).unwrap()
            };
            let size = side * vec2(rng.range(0.5..=1.0), rng.range(0.5..=1.0));
            let min = point_in(world, &mut rng);
            let plain =
                if is_whole { Rect { min: min.round(), size: size.round() } } else { Rect { min, size } };
            if rng.chance(oddity) { *rng.pick(&odd).unwrap() } else { plain }
        };
        let boxes: Vec<_> = (0..count).map(|_| area()).collect();
        let areas = [0.0, 0.0, 10.0, 60.0, 1000.0].map(|margin| area().grown(Vec2::splat(margin)));
        pairs += assert_plain_order(&mut index, &boxes, &areas, seed);
    }
    assert!(pairs > 30_000, "{pairs}");
}

#[test]
fn the_order_holds_when_more_are_found_than_fit_on_the_stack() {
    let mut rng = Rng::new(1);
    let heap = Rect::new(-15.0, -15.0, 12.0, 12.0);
    let boxes: Vec<_> =
        (0..1100).map(|_| Rect { min: point_in(heap, &mut rng), size: Vec2::splat(13.0) }).collect();
    assert_eq!(assert_plain_order(&mut Overlaps::new(), &boxes, &[heap], 1), 1100 * 1099 / 2);
}
