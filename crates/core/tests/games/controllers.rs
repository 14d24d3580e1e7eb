//! The platformer's aids at their boundary ticks, and walking from above.

use lutin_core::*;

use crate::rig::*;

#[test]
fn coyote_time_lasts_exactly_its_ticks() {
    for coyote in [0, 1, 6] {
        for late in 0..9 {
            let mut world = World::new(map(". #"), vec2(16.0, 16.0));
            world.legs.coyote_ticks = coyote;
            if late > 0 {
                assert_eq!(world.run(late, hold(1.0, 0.0)).stance, Stance::Falling);
            }
            assert_eq!(world.step(jump(1.0, true)).jumped, late <= coyote, "{late} of {coyote}");
            assert!(!world.step(jump(1.0, true)).jumped, "a second jump in the air");
        }
    }
}

#[test]
fn a_jump_is_buffered_for_exactly_its_ticks() {
    for buffer in [0, 1, 6] {
        for early in 0..9 {
            // It falls 0.6 × (1 + … + 10) = 33 pixels in 10 ticks, so can jump on tick 11.
            let mut world = World::new(map(". . #"), vec2(8.0, 0.0));
            world.legs.buffer_ticks = buffer;
            let steps: Vec<_> =
                (1..90).map(|number| (number, world.step(jump(0.0, number == 11 - early)))).collect();
            let jumps: Vec<_> =
                steps.iter().filter(|(_, step)| step.jumped).map(|&(number, _)| number).collect();
            assert_eq!(jumps, if early <= buffer { vec![11] } else { vec![] }, "{early} of {buffer}");
            assert!((steps[9].1.landed.unwrap() - 6.0).abs() < 1e-4 && steps[10].1.landed.is_none());
        }
    }
}

#[test]
fn letting_go_cuts_a_jump_once_and_only_if_asked() {
    let speeds = |cut, held_ticks| {
        let mut world = World::new(map(". #"), vec2(8.0, 16.0));
        (world.legs.gravity, world.legs.jump_speed, world.legs.jump_cut) = (1.0, 6.0, cut);
        [0, 1, 2, 3, 4, 5, 6, 7].map(|number| {
            world.step(Intent::new(Vec2::ZERO, number == 0, number < held_ticks));
            -world.body.velocity.y
        })
    };
    let full = [6.0, 5.0, 4.0, 3.0, 2.0, 1.0, 0.0, -1.0];
    assert_eq!(speeds(Some(0.5), 2), [6.0, 5.0, 2.0, 1.0, 0.0, -1.0, -2.0, -3.0]);
    assert_eq!(speeds(Some(0.5), 5), [6.0, 5.0, 4.0, 3.0, 2.0, 0.5, -0.5, -1.5]);
    assert_eq!([speeds(Some(0.5), 6), speeds(Some(0.5), 7), speeds(None, 2)], [full; 3]);
}

#[test]
fn a_launch_is_neither_cut_nor_jumped_out_of() {
    let mut world = World::new(map(". #"), vec2(8.0, 16.0));
    (world.legs.gravity, world.legs.jump_cut, world.legs.coyote_ticks) = (1.0, Some(0.5), 6);
    world.legs.launch(&mut world.body, 20.0);
    assert!(!world.step(jump(0.0, true)).jumped);
    world.step(hold(0.0, 0.0));
    assert_eq!(world.body.velocity.y, -18.0);
}

#[test]
fn acceleration_limits_starts_and_stops() {
    let mut world = World::new(map(".... ####"), vec2(8.0, 16.0));
    world.legs.acceleration = Some(1.5);
    let speeds =
        [1.0, 1.0, 9.0, 0.0, 0.0, 0.0].map(|way| (world.step(hold(way, 0.0)), world.body.velocity.x).1);
    assert_eq!(speeds, [1.5, 3.0, 4.0, 2.5, 1.0, 0.0]);
}

/// Where a box of 4 pixels is after walking at 5 pixels a tick.
fn walk(rows: &str, from: Vec2, direction: Vec2, ticks: u64) -> Vec2 {
    let (room, mut body) = (map(rows), Body::new(Rect { min: from, size: Vec2::splat(4.0) }));
    for number in 1..=ticks {
        at(number, |tick| TopDownController::new(5.0).update(&mut body, direction, &room, tick));
    }
    body.position.get()
}

#[test]
fn from_above_a_diagonal_is_no_faster_and_one_way_solids_are_ignored() {
    assert_near(walk(". -", Vec2::ZERO, vec2(3.0, 4.0), 5), vec2(15.0, 20.0));
    assert_near(walk(". -", Vec2::ZERO, vec2(0.0, 0.5), 10), vec2(0.0, 25.0));
}

#[test]
fn from_above_walls_are_slid_along() {
    assert_near(walk(".# .# .# .#", vec2(12.0, 0.0), vec2(3.0, 4.0), 10), vec2(12.0, 40.0));
    // Half of a push at 45° to a wall goes each way along it.
    assert_near(walk(".../ ../# ./## /###", vec2(4.0, 52.0), Vec2::X, 12), vec2(34.0, 22.0));
}

#[test]
fn a_corner_is_stepped_round_only_if_it_is_near_and_met_straight_on() {
    let doorway = map("... #.# ... ...");
    let end = |corner_slip, left: f32, direction| {
        let mut legs = TopDownController::new(1.0);
        legs.acceleration = Some(0.25);
        legs.corner_slip = corner_slip;
        let mut body = Body::new(Rect::new(left, 4.0, 10.0, 8.0));
        for number in 1..=40 {
            at(number, |tick| legs.update(&mut body, direction, &doorway, tick));
        }
        body.position.get()
    };
    for (left, in_doorway) in [(11.0, 16.0), (27.0, 22.0)] {
        let through = end(5, left, Vec2::Y);
        assert!(through.x == in_doorway && through.y > 32.0, "{through}");
        assert_eq!([end(0, left, Vec2::Y), end(4, left, Vec2::Y)], [vec2(left, 8.0); 2]);
    }
    assert_eq!(end(5, 14.0, vec2(-0.6, 0.8)).y, 8.0);
}

#[test]
fn a_facing_turns_only_when_it_must() {
    use Facing::*;
    for (direction, from_each) in [
        (Vec2::ZERO, [Left, Right, Up, Down]),
        (vec2(0.0, -0.1), [Up; 4]),
        (vec2(3.0, 1.0), [Right; 4]),
        (vec2(1.0, 1.0), [Right, Right, Right, Down]),
        (vec2(-1.0, -1.1), [Left, Up, Up, Up]),
    ] {
        assert_eq!([Left, Right, Up, Down].map(|facing| facing.turned(direction)), from_each, "{direction}");
    }
}

#[test]
fn from_above_a_platform_is_in_the_way() {
    let (room, villager) = (map("..."), [Platform::new(Rect::new(20.0, 0.0, 8.0, 8.0).into())]);
    let (mut body, solids) =
        (Body::new(Rect::new(0.0, 0.0, 4.0, 4.0)), Solids::new(&room).with_platforms(&villager));
    let met = at(1, |tick| TopDownController::new(50.0).update(&mut body, Vec2::X, solids, tick));
    assert_eq!(
        (body.position.get().x, met.right.map(|wall| wall.surface)),
        (16.0, Some(Surface::Platform(0)))
    );
}
