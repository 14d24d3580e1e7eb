//! Slopes, one-way solids, platforms and ladders.

use lutin_core::*;

use crate::rig::*;

#[test]
fn hills_are_walked_over_at_full_speed_and_on_the_ground() {
    for rows in [
        "............ ..../##L.... .../####L... ############",
        "............ ....abBA.... ..ab####BA.. ############",
    ] {
        for (start, way) in [(8.0, 1.0), (184.0, -1.0)] {
            let (mut world, mut summit) = (World::new(map(rows), vec2(start, 48.0)), f32::MAX);
            for number in 1..=44 {
                assert_eq!(world.step(hold(way, 0.0)).stance, Stance::Running, "{rows}: {}", world.feet());
                assert!((world.feet().x - start - way * 4.0 * number as f32).abs() < 0.01);
                summit = summit.min(world.feet().y);
            }
            assert_near(vec2(summit, world.feet().y), vec2(16.0, 48.0));
        }
    }
}

#[test]
fn a_body_rests_on_a_slope_and_is_told_its_normal() {
    let mut world = World::new(map(". / #"), vec2(4.0, 0.0));
    let contacts = world.run(60, hold(0.0, 0.0)).contacts;
    assert_near(world.feet(), vec2(4.0, 24.0));
    assert_near(contacts.bottom.unwrap().normal, -Vec2::ONE.normalize());
    assert_eq!(contacts.right, None);
}

#[test]
fn a_steep_slope_is_slid_off_and_cannot_be_climbed() {
    let mut world = World::new(sized_map(uvec2(16, 32), "../# ####"), vec2(42.0, 0.0));
    while world.feet().y < 31.9 {
        assert!(!world.body.is_on_ground() && world.ticks < 60);
        world.step(hold(0.0, 0.0));
    }
    world.run(30, hold(1.0, 0.0));
    assert_near(world.feet(), vec2(28.0, 32.0));
    assert!(world.body.is_on_ground());
}

#[test]
fn pushing_into_a_steep_slope_gives_no_foothold() {
    let mut world = World::new(sized_map(uvec2(16, 48), "../# ####"), vec2(38.0, 10.0));
    for _ in 0..200 {
        world.step(hold(1.0, 0.0));
        assert!(!world.body.is_on_ground() || world.feet().y > 47.9, "{}", world.feet());
    }
    assert_near(world.feet(), vec2(28.0, 48.0));
}

#[test]
fn a_low_step_is_fallen_from_at_any_speed() {
    let mut world = World::new(map("=... ####"), vec2(16.0, 8.0));
    world.legs.run_speed = 8.0;
    assert_eq!(world.step(hold(1.0, 0.0)).stance, Stance::Falling);
    assert_near(world.feet(), vec2(24.0, 8.6));
}

#[test]
fn down_and_jump_drops_through_one_floor_only() {
    let mut world = World::new(map(". - . - . #"), vec2(8.0, 16.0));
    let drop = Intent::new(Vec2::Y, true, true);
    for floor in [48.0, 80.0] {
        assert!(!world.step(drop).jumped);
        world.run(30, hold(0.0, 1.0));
        assert_eq!(world.feet().y, floor);
    }
    assert!(world.step(drop).jumped);
}

#[test]
fn one_way_solids_stop_nothing_from_the_side_or_from_below() {
    let room = map("... .-. ...");
    for (start, by) in
        [(vec2(0.0, 20.0), Vec2::X), (vec2(40.0, 20.0), -Vec2::X), (vec2(20.0, 40.0), -Vec2::Y)]
    {
        let mut body = moving(Rect { min: start, size: Vec2::splat(4.0) }, by * 40.0);
        assert_eq!(at(1, |tick| body.move_through(&room, tick)), Contacts::default());
        assert_eq!(body.position.get(), start + by * 40.0);
    }
}

#[test]
fn platforms_carry_every_way() {
    for velocity in [
        vec2(0.0, -3.3),
        vec2(0.0, 20.0),
        vec2(2.7, 0.0),
        vec2(-30.0, 0.0),
        vec2(9.1, -25.0),
        vec2(-1.5, 1.5),
    ] {
        let lift = Platform::new(moving(Rect::new(0.0, 0.0, 32.0, 8.0), velocity));
        for lift in [lift.clone(), lift.one_way()] {
            let mut world = World::new(map("."), vec2(16.0, 0.0)).with(lift);
            for _ in 0..30 {
                let step = world.step(hold(0.0, 0.0));
                assert_eq!(step.contacts.bottom.map(|ground| ground.surface), Some(Surface::Platform(0)));
                assert_near(world.feet(), world.platforms[0].body.position.get() + vec2(16.0, 0.0));
            }
        }
    }
}

#[test]
fn a_wall_sweeps_a_rider_off_and_a_ceiling_crushes_one() {
    let lift = |velocity| Platform::new(moving(Rect::new(0.0, 48.0, 32.0, 8.0), velocity));
    let mut world = World::new(map("... ... ..#"), vec2(16.0, 48.0)).with(lift(Vec2::X));
    assert!(!world.run(20, hold(0.0, 0.0)).contacts.is_crushed);
    assert_eq!(world.feet(), vec2(28.0, 48.0));

    let mut world = World::new(map("##"), vec2(16.0, 48.0)).with(lift(Vec2::NEG_Y));
    assert!(!world.run(20, hold(0.0, 0.0)).contacts.is_crushed);
    assert!(world.step(hold(0.0, 0.0)).contacts.is_crushed);
    assert!(world.body.bounds().min.y >= 16.0, "pushed into the ceiling");
}

#[test]
fn platforms_push_at_any_speed_unless_one_way() {
    for speed in [2.0, 60.0] {
        let ram = Platform::new(moving(Rect::new(0.0, 0.0, 4.0, 16.0), vec2(speed, 0.0)));
        for (ram, end) in [(ram.clone(), 68.0), (ram.one_way(), 20.0)] {
            let mut world = World::new(map("...... ######"), vec2(20.0, 16.0)).with(ram);
            let contacts = world.run((60.0 / speed) as u32, hold(0.0, 0.0)).contacts;
            assert_eq!((world.feet(), contacts.left.is_some()), (vec2(end, 16.0), end > 20.0));
        }
    }
}

#[test]
fn a_rising_platform_picks_a_body_off_the_floor() {
    let lift = Platform::new(moving(Rect::new(0.0, 21.0, 16.0, 4.0), vec2(0.0, -2.0))).one_way();
    let mut world = World::new(map(". #"), vec2(8.0, 16.0)).with(lift);
    world.run(10, hold(0.0, 0.0));
    assert_eq!(world.feet().y, 1.0);
}

#[test]
fn a_ladder_is_climbed_stood_on_and_climbed_down() {
    for floor in ["###", "---"] {
        let mut world = World::new(map(&format!("... #H# .H. .H. {floor}")), vec2(24.0, 64.0));
        assert_eq!(world.run(5, hold(0.0, -1.0)).stance, Stance::Climbing);
        assert_eq!((world.run(9, hold(0.0, 0.0)).stance, world.feet().y), (Stance::Climbing, 49.0));
        for _ in 0..30 {
            world.step(hold(0.0, -1.0));
            assert!(world.feet().y >= 13.0, "thrown off the top");
        }
        assert_eq!((world.step(hold(0.0, 0.0)).stance, world.feet().y), (Stance::Idle, 16.0));
        assert_eq!((world.step(hold(0.0, 1.0)).stance, world.feet().y), (Stance::Climbing, 19.0));
        assert_eq!((world.run(30, hold(0.0, 1.0)).stance, world.feet().y), (Stance::Idle, 64.0), "{floor}");
    }
}

#[test]
fn a_ladder_is_left_by_a_jump_and_ignored_with_no_climb_speed() {
    let mut world = World::new(map("H H H #"), vec2(8.0, 48.0));
    let mut walker = world.clone();
    world.run(3, hold(0.0, -1.0));
    assert_eq!((world.step(jump(0.0, true)).stance, world.feet().y), (Stance::Rising, 29.0));
    walker.legs.climb_speed = 0.0;
    assert_eq!((walker.run(3, hold(0.0, -1.0)).stance, walker.feet().y), (Stance::Idle, 48.0));
}

#[test]
fn a_ledge_is_a_drop_ahead_and_not_a_slope() {
    // Where a patrol of this width first finds a ledge.
    let turn = |rows: &str, width: f32| {
        let room = map(rows);
        let mut body = Body::new(Rect::standing(vec2(12.0, 16.0), vec2(width, 12.0)));
        (1..200).find_map(|number| {
            body.velocity = Vec2::ONE;
            at(number, |tick| body.move_through(&room, tick));
            body.is_at_ledge(&room).then(|| body.bounds().max().x)
        })
    };
    for width in [4.0, 16.0] {
        assert_eq!(turn("... ##. ...", width), Some(33.0));
        assert_eq!(turn("..... ##... #####", width), Some(33.0));
        assert_eq!(turn("...... ##L... ######", width), Some(97.0));
        assert_eq!(turn("...... ##BA.. ######", width), Some(97.0));
        assert_eq!(turn("../#.. ####.. ......", width), Some(65.0));
    }
    assert!(!moving(Rect::new(40.0, 0.0, 4.0, 4.0), Vec2::X).is_at_ledge(&map("#")));
}
