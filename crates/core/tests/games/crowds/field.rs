//! Flow fields.

use lutin_core::crowd::*;
use lutin_core::map::*;
use lutin_core::*;

use super::{forest, open_cells, point_in, saved_and_loaded};
use crate::far_away::warnings_of;
use crate::rig::{at, map, map_of};

fn field_to(map: &Map, goals: impl IntoIterator<Item = Vec2>) -> FlowField {
    let mut field = FlowField::new();
    field.update(map, goals);
    field
}

/// How many ticks a body takes to come within its own width of a goal, at a pixel a tick.
fn ticks_to_arrive(mut body: Body, field: &FlowField, map: &Map, goals: &[Vec2]) -> Option<u64> {
    (1..3000).find(|&number| {
        body.velocity = field.direction(body.bounds().center());
        at(number, |tick| body.slide_through(map, tick));
        goals.iter().any(|goal| goal.distance(body.bounds().center()) < body.size.x.max(8.0))
    })
}

#[test]
fn in_the_open_it_points_straight_at_the_nearest_goal() {
    let mut rng = Rng::new(1);
    let map = Map::new(IRect::new(-20, -10, 50, 40), uvec2(16, 12));
    let inside = map.bounds().grown(Vec2::splat(-16.0));
    for _ in 0..20 {
        let goal = point_in(inside, &mut rng);
        let field = field_to(&map, [goal, goal]);
        for point in [(); 50].map(|()| point_in(inside, &mut rng)).into_iter().chain([goal + 0.01]) {
            assert_eq!(field.direction(point), (goal - point).normalize());
            assert_eq!(field.distance(point), Some(point.distance(goal)));
        }
    }
    let field = field_to(&map, [vec2(-100.0, 0.0), vec2(300.0, 0.0)]);
    assert_eq!([60.0, 140.0].map(|x| field.direction(vec2(x, 0.0))), [Vec2::NEG_X, Vec2::X]);
}

#[test]
fn behind_a_wall_it_points_near_the_wall_s_end_and_not_in_eight_ways() {
    let tiles = Tiles::from_fn(uvec2(60, 60), |cell| super::WALL.filter(|_| cell.x == 10 && cell.y > 5));
    let map = map_of(uvec2(16, 16), tiles);
    let field = field_to(&map, [vec2(40.0, 400.0)]);
    let end = vec2(10.5, 5.5) * 16.0;
    for cell in IRect::new(20, 10, 35, 45).points() {
        let point = map.cell_bounds(cell).center();
        let error = field.direction(point).angle_to(end - point).to_degrees();
        assert!(error.abs() < 8.0, "{error}° at {cell}");
    }
}

#[test]
fn bodies_of_up_to_a_cell_arrive_from_wherever_a_path_leads() {
    let mut arrived = 0;
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let map = forest(24, rng.range(0.02..0.35), &mut rng);
        let open = open_cells(&map);
        let goal_cells: Vec<_> = (0..=seed % 3).map(|_| *rng.pick(&open).unwrap()).collect();
        let inner = |cell| map.cell_bounds(cell).grown(Vec2::splat(-3.0));
        let goals: Vec<_> = goal_cells.iter().map(|&cell| point_in(inner(cell), &mut rng)).collect();
        let field = field_to(&map, goals.iter().copied());
        let regions = Regions::of(&map);
        for _ in 0..25 {
            let cell = *rng.pick(&open).unwrap();
            let start = point_in(map.cell_bounds(cell), &mut rng);
            let direction = field.direction(start);
            if !goal_cells.iter().any(|&goal| regions.connects(cell, goal)) {
                assert_eq!((direction, field.distance(start)), (Vec2::ZERO, None));
                continue;
            }
            assert!(direction.is_normalized());
            let reach = if goal_cells.contains(&cell) { 0.0 } else { 7.0 };
            assert_eq!(
                Solids::new(&map).cast(start, start + direction * reach),
                None,
                "seed {seed}, {start}"
            );

            let mut body = Body::new(Rect::centered(start, Vec2::splat(rng.range(2.0..=15.5))));
            body.clamp(map.cell_bounds(cell));
            let ticks = ticks_to_arrive(body, &field, &map, &goals).unwrap_or(u64::MAX);
            assert!(
                (ticks as f32) < field.distance(start).unwrap() * 1.8 + 40.0,
                "seed {seed}, {body:?}: {ticks}"
            );
            arrived += 1;
        }
    }
    assert!(arrived > 1000, "{arrived}");
}

#[test]
fn a_field_for_a_large_body_goes_by_the_wide_gap() {
    let map = map(
        "############ #..........# #..........# #..........# #..........# ##.####...## #..........# #..........# #..........# #..........# ############",
    );
    let goal = vec2(22.0, 154.0);
    let boss = Body::new(Rect::new(16.0, 16.0, 40.0, 40.0));
    assert_eq!(ticks_to_arrive(boss, &field_to(&map, [goal]), &map, &[goal]), None);
    let mut wide = FlowField::for_size(boss.size);
    wide.update(&map, [goal]);
    assert!(ticks_to_arrive(boss, &wide, &map, &[goal]).is_some());
}

#[test]
fn it_leads_out_of_walls_in_from_outside_and_to_a_goal_in_a_wall_s_cell() {
    let map = map("....# ....o ....#");
    let field = field_to(&map, [vec2(65.0, 17.0)]);
    assert!(field.direction(vec2(-500.0, 24.0)).x > 0.9);
    assert_eq!(field.direction(vec2(70.0, 40.0)), Vec2::NEG_X);
    assert_eq!(field.direction(vec2(55.0, 17.0)), Vec2::X);
}

#[test]
fn it_leads_across_diamonds_and_hexagons() {
    let hexagons = Layout::Hexagonal { stagger: Stagger::OddRows, side: 8 };
    for layout in [Layout::Isometric { origin_x: 40 }, Layout::Staggered(Stagger::EvenColumns), hexagons] {
        let mut map = map("...... ...... ..##.. ..##.. ...... ......");
        map.layout = layout;
        let [start, goal] = [ivec2(2, 0), ivec2(3, 5)].map(|cell| map.cell_bounds(cell).center());
        let field = saved_and_loaded(&field_to(&map, [goal]));
        let body = Body::new(Rect::centered(start, Vec2::splat(3.0)));
        assert!(ticks_to_arrive(body, &field, &map, &[goal]).is_some(), "{layout:?}");
    }
}

#[test]
fn it_follows_edits_and_leaves_its_clones_as_they_were() {
    let mut map = map("..#..");
    let [start, goal] = [vec2(8.0, 8.0), vec2(72.0, 8.0)];
    let mut field = field_to(&map, [goal]);
    let before = field.clone();
    map.set_tile("solid", ivec2(2, 0), None);
    field.update(&map, [goal]);
    assert_eq!((field.distance(start), before.distance(start)), (Some(64.0), None));
    field.update(&map, []);
    assert_eq!((field.distance(start), FlowField::new().direction(start)), (None, Vec2::ZERO));
}

#[test]
fn a_steady_field_allocates_nothing() {
    let map = forest(40, 0.1, &mut Rng::new(1));
    let mut field = FlowField::new();
    let mut walk = || (0..100).for_each(|step| field.update(&map, [vec2(100.0 + step as f32, 300.0)]));
    walk();
    assert_eq!(allocation_counter::measure(walk).count_total, 0);
}

#[test]
fn a_field_reads_the_same_after_loading() {
    let stored = r#"{"body_size":[0.0,0.0],"goals":[[4.0,5.0]],"ground":{"cells":{"min":[0,0],"size":[3,1]},"cell_size":[16,16],"layout":"Orthogonal","runs":[0,2,1]}}"#;
    assert_eq!(serde_json::to_string(&field_to(&map("..#"), [vec2(4.0, 5.0)])).unwrap(), stored);

    let mut rng = Rng::new(2);
    let map = forest(30, 0.2, &mut rng);
    let field = field_to(&map, [(); 3].map(|()| point_in(map.bounds(), &mut rng)));
    let loaded = saved_and_loaded(&field);
    for point in [(); 500].map(|()| point_in(map.bounds(), &mut rng)) {
        assert_eq!(
            (loaded.direction(point), loaded.distance(point)),
            (field.direction(point), field.distance(point))
        );
    }
}

#[test]
fn a_huge_body_is_named_and_having_no_goals_is_no_mistake() {
    let map = map("...");
    let mut field = FlowField::for_size(Vec2::splat(1e9));
    field.update(&map, []);
    assert_eq!(field.direction(vec2(8.0, 8.0)), Vec2::ZERO);
    let warnings = warnings_of(&map);
    assert!(warnings.len() == 1 && warnings[0].contains("for_size"), "{warnings:?}");
}

#[test]
fn bad_arguments_are_named() {
    let mut map = map("...");
    let mut field = FlowField::for_size(vec2(-1.0, f32::NAN));
    field.update(&map, [Vec2::NAN, vec2(40.0, 8.0), Vec2::MAX]);
    assert_eq!(field.direction(vec2(8.0, 8.0)), Vec2::X);
    assert_eq!((field.direction(Vec2::NAN), field.distance(Vec2::INFINITY)), (Vec2::ZERO, None));
    map.set_cells(IRect::new(0, 0, 1 << 20, 1 << 20));
    field.update(&map, [Vec2::ZERO]);
    assert_eq!(field.distance(Vec2::ZERO), None);
    let warnings = warnings_of(&map);
    assert_eq!(warnings.len(), 4, "{warnings:?}");
    assert!(
        warnings
            .iter()
            .zip(["for_size", "goal", "point", "too large"])
            .all(|(text, name)| text.contains(name))
    );
}
