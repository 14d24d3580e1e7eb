//! What is solid, and questions about it: rays, triggers and overlaps.

use lutin_core::map::*;
use lutin_core::*;

use crate::rig::*;

fn with_object(layer: &str, object: Object) -> Map {
    let mut map = map(".");
    map.layers.push(Layer::new(layer, Content::Objects(vec![object].into())));
    map
}

#[test]
fn tiles_are_marked_by_layer_property_or_shape() {
    for (tile, layer, flag, expected) in [
        ("#", "ground", None, Blocks::Nothing),
        ("#", "solid", None, Blocks::All),
        ("#", "Collision", None, Blocks::All),
        ("#", "ground", Some(("solid", true)), Blocks::All),
        ("#", "ground", Some(("one_way", true)), Blocks::FromAbove),
        ("#", "ground", Some(("ladder", true)), Blocks::FromAbove),
        ("#", "solid", Some(("solid", false)), Blocks::Nothing),
        ("S", "ground", None, Blocks::All),
        ("C", "ground", None, Blocks::All),
        ("S", "ground", Some(("solid", false)), Blocks::Nothing),
        ("/", "ground", None, Blocks::All),
        ("/", "ground", Some(("one_way", true)), Blocks::FromAbove),
        ("-", "ground", None, Blocks::FromAbove),
        ("H", "solid", None, Blocks::FromAbove),
        ("^", "solid", None, Blocks::Nothing),
    ] {
        let mut map = map(tile);
        (map.layers[0].name, map.layers[0].visible) = (layer.into(), false);
        flag.inspect(|&(name, flag)| map.layers[0].properties.set(name, Value::Bool(flag)));
        assert_eq!(blocks(&map), expected, "{tile} in {layer} with {flag:?}");
    }
}

#[test]
fn objects_are_marked_by_layer_or_property() {
    for (layer, flag, expected) in [
        ("things", None, Blocks::Nothing),
        ("collision", None, Blocks::All),
        ("collision", Some(("solid", false)), Blocks::Nothing),
        ("things", Some(("collides", true)), Blocks::All),
        ("things", Some(("one_way", true)), Blocks::FromAbove),
        ("things", Some(("ladder", true)), Blocks::FromAbove),
    ] {
        let mut object = Object::new(Shape::Rectangle, Rect::new(0.0, 0.0, 16.0, 16.0));
        flag.inspect(|&(name, flag)| object.properties.set(name, Value::Bool(flag)));
        assert_eq!(blocks(&with_object(layer, object)), expected, "{layer} with {flag:?}");
    }
}

#[test]
fn every_shape_of_object_is_landed_on_where_its_layer_puts_it() {
    let cup = [[0.0, 0.0], [8.0, 10.0], [24.0, 10.0], [32.0, 0.0], [32.0, 20.0], [0.0, 20.0]].map(Vec2::from);
    for (shape, size, top) in [
        (Shape::Rectangle, 32.0, 0.0),
        (Shape::Ellipse, 32.0, 0.0),
        (Shape::Capsule, 32.0, 0.0),
        (Shape::Polygon(cup.to_vec()), 0.0, 10.0),
        (Shape::Polyline(vec![vec2(0.0, 5.0), vec2(32.0, 5.0)]), 0.0, 5.0),
    ] {
        let mut object = Object::new(shape.clone(), Rect::new(0.0, 0.0, size, size));
        object.id = 7;
        let mut map = with_object("solid", object);
        map.layers[1].offset = vec2(100.0, 50.0);
        let mut world = World::new(map, vec2(116.0, 0.0));
        let ground = world.run(40, hold(0.0, 0.0)).contacts.bottom.map(|ground| ground.surface);
        assert_eq!((ground, world.feet()), (Some(Surface::Object(7)), vec2(116.0, 50.0 + top)), "{shape:?}");
    }
}

#[test]
fn spikes_hurt_only_within_their_shape() {
    let map = map("^#");
    let hurts = |x, y| Solids::new(&map).touches(Rect::new(x, y, 2.0, 2.0), "hurts");
    assert_eq!(
        [hurts(7.0, 7.0), hurts(7.0, 6.0), hurts(0.0, 8.0), hurts(20.0, 12.0)],
        [true, false, false, false]
    );
}

#[test]
fn a_ray_finds_the_nearest_solid_and_its_normal() {
    let map = map("/..........#.#");
    let platforms = [Platform::new(Body::new(Rect::new(100.0, 0.0, 8.0, 4.0)))];
    let cast = |from, to| Solids::new(&map).with_platforms(&platforms).cast(from, to);
    for (from, to, point, normal) in [
        (vec2(20.0, 8.0), vec2(900.0, 8.0), vec2(176.0, 8.0), -Vec2::X),
        (vec2(900.0, 8.0), vec2(20.0, 8.0), vec2(224.0, 8.0), Vec2::X),
        (vec2(4.0, -90.0), vec2(4.0, 90.0), vec2(4.0, 12.0), -Vec2::ONE.normalize()),
        (vec2(20.0, 2.0), vec2(900.0, 2.0), vec2(100.0, 2.0), -Vec2::X),
    ] {
        let hit = cast(from, to).unwrap();
        assert_near(hit.point, point);
        assert_near(hit.contact.normal, normal);
    }
    assert_eq!(cast(vec2(20.0, 8.0), vec2(175.0, 8.0)), None);
    assert_eq!(cast(vec2(20.0, 8.0), vec2(20.0, 8.0)), None);
}

#[test]
fn a_trigger_sees_a_body_at_any_speed_but_not_a_teleport() {
    use Crossing::*;
    let crossings = |velocity| {
        let mut trigger = Trigger::new(Rect::new(10.0, 0.0, 6.0, 6.0));
        let mut body = moving(Rect::new(0.0, 0.0, 2.0, 2.0), velocity);
        [1, 2, 3, 4, 5].map(|number| at(number, |tick| (body.advance(tick), trigger.check(&body, tick)).1))
    };
    assert_eq!(crossings(vec2(4.0, 0.0)), [Outside, Outside, Entered, Left, Outside]);
    assert_eq!(crossings(vec2(3.0, 0.0)), [Outside, Outside, Entered, Inside, Inside]);
    assert_eq!(crossings(vec2(500.0, 0.0)), [Entered, Left, Outside, Outside, Outside]);
    assert_eq!(crossings(vec2(500.0, 500.0)), [Outside; 5]);

    let mut body = Body::new(Rect::new(0.0, 0.0, 2.0, 2.0));
    body.position.teleport(vec2(500.0, 0.0));
    assert_eq!(at(1, |tick| Trigger::new(Rect::new(10.0, 0.0, 6.0, 6.0)).check(&body, tick)), Outside);
}

#[test]
fn only_coming_down_from_above_is_landing_on() {
    let enemy = Body::new(Rect::new(0.0, 20.0, 10.0, 10.0));
    let lands = |x, y, by: [f32; 2]| {
        let mut hero = moving(Rect::new(x, y, 10.0, 10.0), by.into());
        at(1, |tick| (hero.advance(tick), hero.lands_on(&enemy, tick)).1)
    };
    assert!(lands(0.0, 8.0, [0.0, 4.0]) && lands(0.0, 8.0, [0.0, 18.0]));
    assert!(!lands(0.0, 0.0, [0.0, 4.0]), "short of it");
    assert!(!lands(-12.0, 19.0, [4.0, 1.0]), "from the side");
    assert!(!lands(0.0, 14.0, [0.0, -1.0]), "rising");
}

#[test]
fn overlaps_agree_with_testing_all_pairs() {
    let (mut crowd, mut total) = (Overlaps::new(), 0);
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let mut area = || {
            let most = *rng.pick(&[0.0, 8.0, 8.0, 8.0, 20.0, 20.0, 20.0, 60.0]).unwrap();
            let most = if rng.chance(0.02) { 2000.0 } else { most };
            let [x, y, width, height] = [(); 4].map(|()| rng.range(0.0..=1.0_f32));
            Rect { min: (vec2(x, y) * 300.0 - 150.0).round(), size: (vec2(width, height) * most).round() }
        };
        let boxes: Vec<_> = (0..seed * 4).map(|_| area()).collect();
        crowd.fill(boxes.iter().copied());
        let hits =
            |area: Rect| (0..boxes.len()).filter(|&index| boxes[index].overlaps(area)).collect::<Vec<_>>();
        let all = (0..boxes.len()).flat_map(|a| hits(boxes[a]).into_iter().map(move |b| (a, b)));
        let mut pairs = Vec::new();
        crowd.pairs(|a, b| pairs.push((a, b)));
        pairs.sort_unstable();
        assert_eq!(pairs, all.filter(|(a, b)| a < b).collect::<Vec<_>>(), "seed {seed}");
        total += pairs.len();
        for area in [area(), area(), Rect::new(-1e30, -1e30, 2e30, 2e30)] {
            let mut found = Vec::new();
            crowd.query(area, |index| found.push(index));
            found.sort_unstable();
            assert_eq!(found, hits(area), "seed {seed}");
        }
    }
    assert!(total > 1000);
}

#[test]
fn sprites_overlap_by_their_pixels_in_every_flip() {
    // ###
    // #..
    let shape = Image::from_fn(3, 2, |at| Color::WHITE.faded(f32::from(at.x == 0 || at.y == 0)));
    let mut hook = Sprite::new(&Sheet::new([shape]));
    let dot = Sprite::new(&Sheet::new([Image::filled(1, 1, Color::WHITE)]));
    let expected = [
        "### #.. ...",
        "### ..# ...",
        "#.. ### ...",
        "..# ### ...",
        "##. #.. #..",
        "##. .#. .#.",
        "#.. #.. ##.",
        ".#. .#. ##.",
    ];
    for (flip, expected) in Flip::all().into_iter().zip(expected) {
        hook.flip = flip;
        let origin = vec2(-20.0, 7.0);
        let letter = |x, y| {
            let point = origin + ivec2(x, y).as_vec2();
            assert_eq!(hook.overlaps(origin, &dot, point), dot.overlaps(point, &hook, origin));
            if hook.overlaps(origin, &dot, point) { '#' } else { '.' }
        };
        let rows = [0, 1, 2].map(|y| (0..3).map(|x| letter(x, y)).collect::<String>());
        assert_eq!(rows.join(" "), expected, "{flip:?}");
    }
}

#[test]
fn a_concave_polygon_is_found_from_inside_and_a_line_is_not() {
    let cup = [(0, 0), (20, 0), (20, 40), (40, 40), (40, 0), (60, 0), (60, 60), (0, 60)];
    let mut points: Vec<_> = cup.map(|point| IVec2::from(point).as_vec2()).into();
    for _ in ["clockwise", "the other way"] {
        for (shape, is_closed) in
            [(Shape::Polygon(points.clone()), true), (Shape::Polyline(points.clone()), false)]
        {
            let mut pond = Object::new(shape, Rect::default());
            pond.properties.set("wet", true);
            let map = with_object("solid", pond);
            // In an arm, level with corners, between the arms, and flush with them.
            for (x, y, is_inside) in [(10, 10, true), (10, 40, true), (30, 10, false), (22, 38, false)] {
                let (area, solids) =
                    (Rect::centered(ivec2(x, y).as_vec2(), Vec2::splat(4.0)), Solids::new(&map));
                assert_eq!(
                    [solids.overlaps(area), solids.touches(area, "wet")],
                    [is_inside && is_closed; 2],
                    "{x}, {y}"
                );
            }
        }
        points.reverse();
    }
}

#[test]
fn a_removed_door_is_no_longer_there() {
    let mut door = Object::new(Shape::Rectangle, Rect::new(0.0, 0.0, 16.0, 16.0));
    door.id = 7;
    let mut map = with_object("solid", door.clone());
    assert_eq!((map.object_by_id(7), blocks(&map)), (Some(door), Blocks::All));
    assert_eq!([8, 7, 7].map(|id| map.remove_object(id)), [false, true, false]);
    assert_eq!((map.object_by_id(7), blocks(&map)), (None, Blocks::Nothing));
}
