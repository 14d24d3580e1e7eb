use std::collections::HashMap;

use lutin_core::map::{Layout, Stagger};
use lutin_core::*;

const AREA: IRect = IRect::new(-3, -2, 8, 7);

/// Checks a finder against plain relaxation. `weight` prices a step between open cells, if it is allowed.
fn assert_cheapest(finder: PathFinder, weight: impl Fn(IVec2, IVec2, &HashMap<IVec2, u32>) -> Option<u32>) {
    let mut found = 0;
    let mut blocked = 0;
    for seed in 0..30 {
        let mut rng = Rng::new(seed);
        let cells: Vec<_> = AREA.points().filter(|_| rng.chance(0.65)).collect();
        let prices: HashMap<_, _> = cells.iter().map(|&cell| (cell, rng.range(1..=5))).collect();
        let step = |a, b| Some(weight(a, b, &prices)? * prices[&b]);
        let pairs = cells.iter().flat_map(|&a| cells.iter().map(move |&b| (a, b)));
        let steps: Vec<_> = pairs.filter_map(|(a, b)| Some((a, b, step(a, b)?))).collect();
        let from = *rng.pick(&cells).unwrap();
        let mut best = HashMap::from([(from, 0)]);
        for &(a, b, price) in cells.iter().flat_map(|_| &steps) {
            if let Some(total) = best.get(&a).map(|spent| spent + price) {
                best.entry(b).and_modify(|known| *known = total.min(*known)).or_insert(total);
            }
        }
        for to in AREA.points() {
            let total = finder.find(from, to, |cell| prices.get(&cell).copied()).map(|path| {
                assert_eq!((path[0], path[path.len() - 1]), (from, to));
                path.windows(2).map(|pair| step(pair[0], pair[1]).expect("an allowed step")).sum()
            });
            assert_eq!(total, best.get(&to).copied(), "seed {seed}, {from} to {to}");
            *if total.is_some() { &mut found } else { &mut blocked } += 1;
        }
    }
    assert!(found > 100 && blocked > 100);
}

#[test]
fn straight_paths_are_the_cheapest() {
    assert_cheapest(PathFinder::new(AREA), |a, b, _| (a.distance_squared(b) == 1).then_some(1));
}

#[test]
fn diagonal_paths_are_the_cheapest_that_cut_no_corner() {
    assert_cheapest(PathFinder::new(AREA).diagonals(), |a, b, open| match a.distance_squared(b) {
        1 => Some(1000),
        2 if open.contains_key(&ivec2(a.x, b.y)) && open.contains_key(&ivec2(b.x, a.y)) => Some(1414),
        _ => None,
    });
}

#[test]
fn hexagonal_and_staggered_paths_are_the_cheapest_between_touching_cells() {
    for stagger in [Stagger::OddRows, Stagger::EvenRows, Stagger::OddColumns, Stagger::EvenColumns] {
        for (layout, reach) in
            [(Layout::Hexagonal { stagger, side: 16 }, 33.0), (Layout::Staggered(stagger), 23.0)]
        {
            let mut map = Map::new(AREA, uvec2(32, 32));
            map.layout = layout;
            let center = |cell| map.cell_bounds(cell).center();
            assert_cheapest(PathFinder::for_map(&map), |a, b, _| {
                (a != b && center(a).distance(center(b)) < reach).then_some(1)
            });
        }
    }
}

#[test]
fn ties_go_to_the_higher_cell_then_the_left() {
    let finder = PathFinder::new(IRect::new(0, 0, 3, 3));
    let path = |from, to, wall| -> Vec<_> {
        let path = finder.find(from, to, |cell| (cell != wall).then_some(1)).unwrap();
        path.iter().map(|cell| (cell.x, cell.y)).collect()
    };
    assert_eq!(path(ivec2(0, 0), ivec2(2, 2), IVec2::MAX), [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]);
    assert_eq!(path(ivec2(2, 2), ivec2(0, 0), IVec2::MAX), [(2, 2), (2, 1), (2, 0), (1, 0), (0, 0)]);
    assert_eq!(path(ivec2(1, 0), ivec2(1, 2), IVec2::ONE), [(1, 0), (0, 0), (0, 1), (0, 2), (1, 2)]);
}

#[test]
fn there_is_no_path_from_or_to_the_outside() {
    let finder = PathFinder::new(AREA);
    assert_eq!(finder.find(ivec2(5, 0), IVec2::ZERO, |_| Some(1)), None);
    assert_eq!(finder.find(IVec2::ZERO, ivec2(5, 0), |_| Some(1)), None);
}

#[test]
fn a_limit_ends_the_search_for_a_walled_goal() {
    let finder = PathFinder::new(IRect::new(0, 0, 8192, 8192)).limit(1000);
    let goal = ivec2(50, 50);
    let mut asked = 0;
    let path = finder.find(IVec2::ZERO, goal, |cell| {
        asked += 1;
        (cell.manhattan_distance(goal) != 1).then_some(1)
    });
    assert!(path.is_none() && asked <= 4001, "{asked}");
    assert_eq!(finder.find(IVec2::ZERO, goal, |_| Some(1)).map(|path| path.len()), Some(101));
}

#[test]
fn a_route_that_goes_once_stops_at_its_end() {
    let mut route = Route::once([vec2(0.0, 0.0), vec2(3.0, 0.0), vec2(3.0, 2.0)], 2.0);
    let steps = [(); 4].map(|()| (route.advance().to_array(), route.is_finished()));
    assert_eq!(steps, [([2.0, 0.0], false), ([3.0, 1.0], false), ([3.0, 2.0], true), ([3.0, 2.0], true)]);
    assert!(Route::once([], 1.0).is_finished() && !Route::new([Vec2::ONE], 1.0).is_finished());
}

#[test]
fn ties_fall_alike_in_a_small_area_and_a_vast_one() {
    let small = IRect::new(-7, -3, 45, 30);
    let vast = IRect::new(-50_000, -50_000, 100_000, 100_000);
    let mut rng = Rng::new(8);
    for round in 0..60 {
        let cost = |cell: IVec2| {
            let price = Rng::new((cell.x + 99 * cell.y + 10_000 * round) as u64).range(0..7_u32);
            (small.contains(cell) && price > 0).then_some(price / 4 + 1)
        };
        let [from, to] = [(); 2].map(|()| small.min + ivec2(rng.range(0..45), rng.range(0..30)));
        let [near, far] = [small, vast]
            .map(PathFinder::new)
            .map(|finder| if round % 2 == 0 { finder } else { finder.diagonals() });
        assert_eq!(near.find(from, to, cost), far.find(from, to, cost), "round {round}");
    }
}
