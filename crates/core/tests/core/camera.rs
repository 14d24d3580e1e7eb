use lutin_core::*;

use crate::in_tick;

fn camera() -> Camera {
    Camera::new(uvec2(320, 180))
}

/// The view's top left after following a 10×10 body centred here.
fn follow(camera: &mut Camera, x: f32, y: f32) -> Vec2 {
    in_tick(|tick| camera.follow(&Body::new(Rect::new(x - 5.0, y - 5.0, 10.0, 10.0)), tick));
    camera.view().min
}

#[test]
fn the_view_stays_in_its_bounds() {
    let mut camera = camera();
    camera.set_bounds(Rect::new(-100.0, 0.0, 1100.0, 500.0));
    assert_eq!(follow(&mut camera, -90.0, 10.0), vec2(-100.0, 0.0));
    assert_eq!(follow(&mut camera, 500.0, 250.0), vec2(340.0, 160.0));
    assert_eq!(follow(&mut camera, 990.0, 490.0), vec2(680.0, 320.0));
    assert_eq!(camera.to_world(Vec2::ZERO), vec2(680.0, 320.0));
    in_tick(|tick| camera.scroll(vec2(50.0, -20.0), tick));
    assert_eq!(camera.view().min, vec2(680.0, 300.0));
}

#[test]
fn a_narrow_world_is_centred_and_does_not_shake() {
    let mut camera = camera();
    camera.set_bounds(Rect::new(0.0, 0.0, 100.0, 400.0));
    for step in 0..100 {
        let x = step as f32;
        let y = 4.0 * step as f32;
        let expected = vec2(-110.0, (y - 90.0).clamp(0.0, 220.0));
        assert_eq!((follow(&mut camera, x, y), camera.to_world(Vec2::ZERO)), (expected, expected));
    }
}

#[test]
fn only_leaving_the_dead_zone_moves_the_view() {
    let mut camera = camera();
    camera.dead_zone = Some(Rect::new(100.0, 60.0, 120.0, 60.0));
    assert_eq!(follow(&mut camera, 220.0, 60.0), Vec2::ZERO);
    assert_eq!(follow(&mut camera, 227.0, 57.0), vec2(7.0, -3.0));
    assert_eq!(follow(&mut camera, 150.0, 90.0), vec2(7.0, -3.0));
}

#[test]
fn a_chase_has_its_speed_and_the_leash_overrules_it() {
    let mut camera = camera();
    (camera.chase_x, camera.chase_y) = (Chase::Step(4.0), Chase::UpTo(4.0));
    assert_eq!(follow(&mut camera, 161.0, 91.0), vec2(4.0, 1.0));
    assert_eq!(follow(&mut camera, 200.0, 120.0), vec2(8.0, 5.0));
    camera.leash = vec2(20.0, 0.0);
    assert_eq!(follow(&mut camera, 1000.0, 95.0), vec2(705.0, 5.0));
}

#[test]
fn zoom_keeps_the_middle_and_to_world_undoes_to_canvas() {
    let mut camera = camera();
    camera.center_on(vec2(500.0, -300.0));
    for zoom in [2.0, 0.5, 4.0] {
        camera.set_zoom(zoom);
        assert_eq!(camera.view().size, vec2(320.0, 180.0) / zoom);
        assert_eq!(camera.to_world(vec2(168.0, 90.0)), vec2(500.0 + 8.0 / zoom, -300.0));
        assert_eq!(camera.to_canvas(camera.to_world(vec2(7.0, 171.0))), vec2(7.0, 171.0));
    }
    camera.set_zoom(0.0);
    assert_eq!(camera.zoom(), 1.0 / 256.0);
}
