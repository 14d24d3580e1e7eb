//! Pictures of a part of the game that is slow or stopped.

use lutin_core::render::Moment;
use lutin_core::*;

use crate::rig::{RED, Rig, find};

const FRAMES_A_TICK: u32 = 4;

/// The column of the red pixel in each frame. `control` runs before each tick.
fn columns<T>(
    mut part: T,
    ticks: u64,
    control: impl Fn(u64, &mut Pace),
    update: impl Fn(&mut T, &mut Tick),
    draw: impl Fn(&T, &mut Canvas),
) -> Vec<i32> {
    let mut rig = Rig::new(uvec2(2000, 1));
    let mut pace = Pace::new();
    let mut columns = Vec::new();
    for number in 1..=ticks {
        control(number, &mut pace);
        pace.run(&mut Tick::new(number, 60, &Input::default()), |tick| update(&mut part, tick));
        for frame in 1..=FRAMES_A_TICK {
            let moment = Moment::new(number, 0).between(frame as f32 / FRAMES_A_TICK as f32);
            columns.push(find(&rig.at(moment, |canvas| draw(&part, &mut canvas.paced(&pace))), RED).x);
        }
    }
    columns
}

/// The pixels that a body goes in each frame, at 40 a tick.
fn strides(ticks: u64, control: impl Fn(u64, &mut Pace)) -> Vec<i32> {
    let mut body = Body::new(Rect::new(0.0, 0.0, 1.0, 1.0));
    body.velocity.x = 40.0;
    let columns =
        columns(body, ticks, control, |body, tick| body.advance(tick), |body, canvas| canvas.rect(body, RED));
    columns.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

#[test]
fn a_body_goes_as_far_in_every_frame_at_any_speed() {
    for (speed, stride) in [(0.1, 1), (0.3, 3), (0.7, 7), (1.0, 10), (2.5, 25)] {
        assert_eq!(strides(15, |_, pace| pace.set_speed(speed)), [stride; 59], "at {speed}");
    }
}

#[test]
fn hit_stop_holds_the_picture_and_nothing_jumps_around_it() {
    let strides = strides(8, |number, pace| {
        pace.set_speed(0.3);
        pace.hit_stop(if number == 3 { 2 } else { 0 });
    });
    assert_eq!(strides, [vec![3; 7], vec![0; 8], vec![3; 16]].concat());
}

#[test]
fn the_picture_is_soon_level_with_the_game_again() {
    let strides = strides(30, |number, pace| pace.set_speed(if number == 1 { 0.1 } else { 1.0 }));
    assert!(strides[3..].iter().all(|stride| (10..=11).contains(stride)), "{strides:?}");
    assert_eq!(strides.iter().sum::<i32>() + 1, 30 * 40);
}

#[test]
fn a_tween_is_drawn_between_its_ticks_and_rests_at_its_end() {
    let columns = columns(
        Tween::new(0.0, 16.0, 2, Ease::Linear),
        7,
        |_, pace| pace.set_speed(0.5),
        |tween, tick| _ = tween.glide(tick),
        |tween, canvas| canvas.rect(Rect::new(canvas.tween(tween), 0.0, 1.0, 1.0), RED),
    );
    assert_eq!(columns, (1..=28).map(|frame| frame.min(16)).collect::<Vec<_>>());
}

#[test]
fn a_particle_flies_smoothly() {
    let mut emitter = Emitter::new(&Sheet::new([Image::filled(1, 2, RED)]), 1);
    emitter.tints.1 = Color::WHITE;
    emitter.speed = 16.0..=16.0;
    emitter.angle = 0.0..=0.0;
    emitter.emit(Vec2::ZERO, 1);
    let columns = columns(
        emitter,
        8,
        |_, pace| pace.set_speed(0.25),
        |emitter, tick| emitter.advance(tick),
        |emitter, canvas| canvas.particles(emitter),
    );
    assert_eq!(columns, (1..=32).collect::<Vec<_>>());
}

#[test]
fn a_shake_goes_on_during_hit_stop() {
    let shake = |camera: &mut Camera, tick: &mut Tick| {
        camera.shake(9.0, 30, tick);
        tick.hit_stop(20);
    };
    let wall = Rect::new(50.0, -20.0, 1.0, 40.0);
    let draw = |camera: &Camera, canvas: &mut Canvas| canvas.through(camera).rect(wall, RED);
    let mut columns = columns(Camera::new(uvec2(2000, 1)), 15, |_, _| {}, shake, draw);
    columns.dedup();
    assert!(columns.len() > 10, "{columns:?}");
}
