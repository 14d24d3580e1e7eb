use lutin_core::render::Moment;
use lutin_core::*;

use crate::rig::*;

#[test]
fn a_panel_keeps_its_corners_and_stretches_the_rest() {
    let panel = Panel::new(&art("rgb gwg bgr"), IRect::new(1, 1, 1, 1));
    let area = Rect::new(1.0, 0.0, 5.0, 4.0);
    assert_draws(".rgggb .gwwwg .gwwwg .bgggr ......", |canvas| canvas.panel(&panel, area));
    assert_draws("rb. br. ...", |canvas| canvas.panel(&panel, Rect::new(0.0, 0.0, 2.0, 2.0)));
}

#[test]
fn a_fade_darkens_and_clears_and_the_next_starts_from_its_shade() {
    let (mut screens, input) = (Screens::new(RED), Input::default());
    let mut shown = |go| {
        screens.update(&mut Tick::new(1, 60, &input), |_, _| go);
        let draw = |canvas: &mut Canvas| screens.draw(canvas, |&color, canvas| canvas.cover(color));
        let pixel = Rig::new(UVec2::ONE).still(draw).pixels()[0];
        [pixel.r, pixel.g].map(|level| (f32::from(level) / 255.0 * 4.0).round() as u8)
    };
    let out = [Go::Fade(GREEN, 2), Go::Stay, Go::Stay].map(&mut shown);
    assert_eq!(out, [[4, 0], [2, 0], [0, 0]]);
    let again =
        [Go::Fade(RED, 4), Go::Stay, Go::Stay, Go::Stay, Go::Stay, Go::Stay, Go::Stay].map(&mut shown);
    assert_eq!(again, [[0, 2], [0, 1], [0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]);
}

#[test]
fn a_shake_dies_away_and_stays_in_bounds() {
    let (size, mark) = (uvec2(24, 24), ivec2(12, 12));
    let (mut camera, mut rig, mut shaken) = (Camera::new(size), Rig::new(size), 0);
    camera.set_bounds(Rect::new(0.0, -500.0, 1000.0, 1000.0));
    camera.shake(8.0, 20, &Tick::new(10, 60, &Input::default()));
    for number in 1..40 {
        let picture =
            rig.at(Moment::new(number, 0), |canvas| canvas.through(&camera).image(&art("r"), mark.as_vec2()));
        let corner = mark - find(&picture, RED);
        let most = if (10..30).contains(&number) { (30 - number) as f32 * 0.4 } else { 0.0 };
        assert!(
            corner.x >= 0 && corner.abs().max_element() <= most.round() as i32,
            "{corner} on tick {number}"
        );
        shaken += u32::from(corner != IVec2::ZERO);
    }
    assert!(shaken >= 10);
    assert_eq!(camera.to_world(Vec2::ZERO), Vec2::ZERO);
}
