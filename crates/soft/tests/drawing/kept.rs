//! Layers that are kept from tick to tick.

use lutin_core::*;
use lutin_soft::{KeptLayer, bake};

use crate::rig::*;

const SIZE: UVec2 = uvec2(200, 150);

fn stroke(canvas: &mut Canvas, seed: u64) {
    let mut rng = Rng::new(seed);
    let at = vec2(rng.range(-10.0..210.0), rng.range(-10.0..160.0));
    let color = Color::rgba(rng.range(0..=255), rng.range(0..=255), 90, rng.range(20..=255));
    canvas.set_blend(if seed.is_multiple_of(5) { Blend::Add } else { Blend::Alpha });
    canvas.circle(at, rng.range(3.0..50.0), color);
}

fn painted(strokes: u64) -> KeptLayer {
    let mut layer = KeptLayer::new(SIZE);
    (0..strokes).for_each(|seed| layer.paint(|canvas| stroke(canvas, seed)));
    layer
}

#[test]
fn strokes_that_are_painted_one_by_one_are_the_picture_of_all_at_once() {
    let at_once = bake(SIZE, |canvas| (0..40).for_each(|seed| stroke(canvas, seed))).unwrap();
    let layer = painted(40);
    assert!(bake(SIZE, |canvas| layer.draw(canvas)).unwrap() == at_once);
    assert_eq!(layer.pixel(ivec2(200, 70)), Color::TRANSPARENT);
}

#[test]
fn a_clone_is_the_layer_as_it_was_and_goes_on_to_the_same_result() {
    let mut layer = painted(5);
    let mut rewound = layer.clone();
    layer.fade(0.5);
    layer.paint(|canvas| canvas.cover(RED));
    assert_eq!(rewound, painted(5));
    rewound.paint(|canvas| stroke(canvas, 5));
    assert_eq!(rewound, painted(6));
}

#[test]
fn what_fades_does_so_at_its_rate_and_is_gone_in_the_end() {
    let mut layer = KeptLayer::new(SIZE);
    layer.paint(|canvas| canvas.cover(RED));
    for (factor, times) in [(0.999_f32, 260), (0.9999, 2000), (0.5, 1)] {
        let expected = f32::from(layer.pixel(IVec2::ZERO).a) * factor.powi(times);
        (0..times).for_each(|_| layer.fade(factor));
        let Color { r, a, .. } = layer.pixel(IVec2::ZERO);
        assert!(r == 255 && (f32::from(a) - expected).abs() < 4.0, "{factor}: {a}, not {expected}");
    }
    (0..100).for_each(|_| layer.fade(0.9));
    assert_eq!(layer, KeptLayer::new(SIZE));
}

#[test]
fn no_seam_opens_at_any_zoom() {
    let mut layer = KeptLayer::new(uvec2(400, 400));
    layer.paint(|canvas| canvas.cover(RED.faded(0.5)));
    let mut camera = Camera::new(uvec2(150, 150));
    for zoom in [0.7, 1.3, 1.55] {
        camera.set_zoom(zoom);
        camera.teleport(vec2(40.3, 50.6));
        let picture = bake(uvec2(150, 150), |canvas| layer.draw(&mut canvas.through(&camera))).unwrap();
        assert!(picture.pixels().iter().all(|&color| color == RED.faded(0.5)), "{zoom}");
    }
}

#[test]
fn it_is_saved_whole_and_a_damaged_save_is_an_error() {
    let layer = painted(9);
    assert_eq!(serde_json::from_str::<KeptLayer>(&serde_json::to_string(&layer).unwrap()).unwrap(), layer);

    let stored = r#"{"width":90,"height":70,"rounding":7,"squares":[{"column":1,"row":0,"runs":[[65,0],[1,4278190335],[4030,0]]}]}"#;
    let loaded: KeptLayer = serde_json::from_str(stored).unwrap();
    assert_eq!(loaded.pixel(ivec2(65, 1)), RED);
    assert_eq!(serde_json::to_string(&loaded).unwrap(), stored);
    let error = serde_json::from_str::<KeptLayer>(&stored.replace("4030", "60000")).unwrap_err();
    assert!(error.to_string().contains("60066 pixels"));
}

#[test]
fn a_mistake_in_painting_is_a_warning_where_it_is_drawn() {
    let mut layer = painted(1);
    layer.paint(|canvas| canvas.circle(Vec2::ZERO, -1.0, RED));
    assert!(bake(UVec2::ONE, |canvas| layer.draw(canvas)).unwrap().warnings()[0].contains("radius"));
    layer.paint(|canvas| canvas.set_background(RED));
    assert!(bake(UVec2::ONE, |canvas| layer.draw(canvas)).unwrap().warnings()[0].contains("no background"));
    assert_eq!(layer, painted(1));

    let mut vast = KeptLayer::new(UVec2::MAX);
    vast.paint(|canvas| canvas.cover(RED));
    assert!(bake(UVec2::ONE, |canvas| vast.draw(canvas)).unwrap().warnings()[0].contains("256 MiB"));
}
