//! The faults that collision and camera code is known for.

use lutin_core::*;

use crate::rig::*;

#[test]
fn no_tunnelling() {
    let room = map("....# ....# ....# ....# #####");
    for (velocity, end) in [(vec2(0.0, 200.0), vec2(4.0, 60.0)), (vec2(200.0, 200.0), vec2(60.0, 60.0))] {
        let mut body = moving(Rect::new(4.0, 4.0, 4.0, 4.0), velocity);
        let contacts = at(1, |tick| body.move_through(&room, tick));
        assert_eq!((body.position.get(), body.velocity), (end, Vec2::ZERO));
        assert_eq!(
            (contacts.bottom.unwrap().normal, contacts.right.is_some()),
            (Vec2::NEG_Y, velocity.x > 0.0)
        );
    }
    // Two tiles that meet only at a corner leave no way between them.
    let mut body = moving(Rect::new(4.0, 4.0, 4.0, 4.0), vec2(200.0, 200.0));
    at(1, |tick| body.move_through(&map(".# #."), tick));
    assert_eq!(body.position.get(), vec2(12.0, 12.0));
}

#[test]
fn no_snag_on_seams() {
    let heights = |push: f32| {
        let mut world = World::new(map(&(".# ".repeat(10) + "##")), vec2(12.0, 160.0));
        let step = |number| {
            let contacts = world.step(jump(push, number == 0)).contacts;
            assert!(!world.body.is_on_ground() && contacts.right.is_some());
            world.feet().y
        };
        (0..33).map(step).collect::<Vec<_>>()
    };
    assert_eq!(heights(1.0), heights(0.0));
}

#[test]
fn not_popped_onto_a_one_way_platform() {
    // A jump of 6 under a gravity of 1 rises 21 pixels.
    for (floor, rest) in [(40.0, 40.0), (37.0, 16.0)] {
        let ground = Platform::new(Body::new(Rect::new(0.0, floor, 16.0, 8.0)));
        let mut world = World::new(map(". -"), vec2(8.0, floor)).with(ground);
        (world.legs.jump_speed, world.legs.gravity) = (6.0, 1.0);
        let heights = (0..30).map(|number| (world.step(jump(0.0, number == 0)), world.feet().y).1);
        assert_eq!(heights.fold(f32::MAX, f32::min), floor - 21.0);
        assert_eq!(world.feet().y, rest);
    }
}

#[test]
fn never_embedded() {
    let room = map("###### #....# #....# ######");
    let free = Rect::new(16.0, 16.0, 64.0, 32.0).grown(Vec2::splat(0.01));
    for (far_end, crushes) in [(60.0, false), (72.0, true)] {
        for timing in 0..60 {
            let route = Route::new([vec2(24.0, 24.0), vec2(far_end, 24.0)], 1.0);
            let block = Platform::new(Body::new(Rect::new(0.0, 0.0, 16.0, 24.0))).along(route);
            let mut world = World::new(room.clone(), vec2(50.0, 48.0)).with(block);
            let is_crushed = (0..100).any(|number| {
                let is_crushed = world.step(jump(-1.0, number == timing)).contacts.is_crushed;
                let body = world.body.bounds();
                assert!(free.contains(body.min) && free.contains(body.max()), "{timing}: {body:?}");
                assert_eq!(
                    body.grown(Vec2::splat(-0.01)).overlaps(world.platforms[0].body.bounds()),
                    is_crushed
                );
                is_crushed
            });
            assert_eq!(is_crushed, crushes, "{timing}");
        }
    }
}

#[test]
fn no_fall_through_the_border() {
    let room = sized_map(uvec2(8, 16), "##### #...# #...# #####");
    for (way, end) in
        [(Vec2::X, [28.0, 30.0]), (-Vec2::X, [8.0, 30.0]), (Vec2::Y, [18.0, 44.0]), (-Vec2::Y, [18.0, 16.0])]
    {
        for speed in [1.0, 7.3, 500.0] {
            let mut body = Body::new(Rect::new(18.0, 30.0, 4.0, 4.0));
            for number in 1..30 {
                body.velocity = way * speed;
                at(number, |tick| body.move_through(&room, tick));
            }
            assert_eq!(body.position.get(), Vec2::from(end));
        }
    }
}

#[test]
fn can_jump_downhill() {
    for speed in [1.0, 4.0, 8.0, 20.0] {
        let mut world = World::new(map("........ #L...... ##L..... ###L.... ########"), vec2(8.0, 16.0));
        world.legs.run_speed = speed;
        while world.feet().x < 90.0 {
            assert_eq!(world.step(hold(1.0, 0.0)).stance, Stance::Running, "{speed} at {}", world.feet());
            assert!(world.clone().step(jump(1.0, true)).jumped);
        }
        assert_eq!(world.feet().y, 64.0);
    }
}

#[test]
fn no_camera_shake_in_a_narrow_world() {
    let (mut camera, mut hero) = (Camera::new(uvec2(320, 180)), Body::new(Rect::new(0.0, 0.0, 10.0, 10.0)));
    camera.set_bounds(Rect::new(0.0, 0.0, 100.0, 400.0));
    for number in 1..400 {
        at(number, |tick| {
            hero.center_on(vec2((number * 7 % 100) as f32, number as f32), tick);
            camera.follow(&hero, tick);
        });
        let corner = vec2(-110.0, (number as f32 - 90.0).clamp(0.0, 220.0));
        assert_eq!((camera.view().min, camera.to_world(Vec2::ZERO)), (corner, corner));
    }
}
