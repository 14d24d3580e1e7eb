//! What a camera shows while it shakes and zooms.

use lutin_core::render::Moment;
use lutin_core::*;

use crate::rig::*;

const SIZE: UVec2 = uvec2(64, 64);

/// How far the picture is moved on each of these ticks, after some shakes. Each is a tick, pixels and a length.
fn tremors(shakes: &[(u64, f32, u32)], ticks: std::ops::Range<u64>) -> Vec<IVec2> {
    let mut camera = Camera::new(SIZE);
    for &(start, pixels, length) in shakes {
        camera.shake(pixels, length, &Tick::new(start, 60, &Input::default()));
    }
    ticks.map(|tick| tremor(&camera, tick)).collect()
}

fn tremor(camera: &Camera, tick: u64) -> IVec2 {
    let draw = |canvas: &mut Canvas| canvas.through(camera).image(&art("r"), Vec2::splat(32.0));
    find(&Rig::new(SIZE).at(Moment::new(tick, 0), draw), RED) - 32
}

#[test]
fn the_stronger_of_two_shakes_goes_on() {
    let quake = (1, 20.0, 60);
    let mut with_taps = vec![quake];
    with_taps.extend((2..10).map(|tick| (tick, 1.0, 4)));
    assert_eq!(tremors(&with_taps, 10..70), tremors(&[quake], 10..70));

    let rumble = (1, 5.0, 100);
    let jolt = (2, 20.0, 5);
    assert_eq!(tremors(&[rumble, jolt], 2..5), tremors(&[jolt], 2..5));
    assert_eq!(tremors(&[rumble, jolt], 7..30), tremors(&[rumble], 7..30));
}

#[test]
fn a_shake_can_be_stopped() {
    let mut camera = Camera::new(SIZE);
    camera.shake(20.0, 60, &Tick::new(1, 60, &Input::default()));
    assert_ne!(tremor(&camera, 2), IVec2::ZERO);
    camera.stop_shaking();
    assert_eq!(tremor(&camera, 2), IVec2::ZERO);
}

#[test]
fn a_zoom_glides_about_the_followed_body_before_or_after_the_follow() {
    let input = Input::default();
    let tick = &Tick::new(5, 60, &input);
    for zooms_first in [true, false] {
        let mut body = Body::new(Rect::new(100.0, 100.0, 12.0, 12.0));
        let mut camera = Camera::new(SIZE);
        camera.cut_to(&body);
        body.position.move_by(vec2(6.0, 0.0), tick);
        if zooms_first {
            camera.zoom_to(3.0, tick);
        }
        camera.follow(&body, tick);
        camera.zoom_to(3.0, tick);

        let square = Image::filled(12, 12, RED);
        let shown = |number: u64, lag: f32| {
            let moment = Moment::new(number, 0).between(1.0 - lag);
            let picture = Rig::new(SIZE).at(moment, |canvas| canvas.through(&camera).image(&square, &body));
            let area = picture.pixels().iter().filter(|&&pixel| pixel == RED).count();
            let side = area.isqrt() as i32;
            assert!((find(&picture, RED) + side / 2 - 32).abs().max_element() <= 1, "off centre at {lag}");
            side
        };
        assert_eq!([shown(5, 1.0), shown(5, 0.5), shown(5, 0.0), shown(6, 0.5)], [12, 18, 36, 36]);
    }
}
