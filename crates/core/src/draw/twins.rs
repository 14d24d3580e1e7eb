//! For tests that a quick way of drawing records what the plain way does.

use crate::base::{Color, Moment, Rect, Rng, uvec2, vec2};
use crate::draw::{Camera, Canvas, DrawList};

/// The tick before which the pictures are drawn.
pub(crate) const TICK: u64 = 20;

/// Calls `draw` in pairs on many kinds of canvas. Both calls get the same random numbers, and only one is told to take
/// the quick way.
pub(crate) fn assert_same_quads(draw: impl Fn(&mut Canvas, &mut Rng, bool)) {
    let mut seen = 0;
    for seed in 0..500 {
        let [quick, plain] =
            [true, false].map(|is_quick| record(seed, |canvas, rng| draw(canvas, rng, is_quick)));
        assert_eq!(quick.quads, plain.quads, "seed {seed}");
        assert_eq!(quick.layers.quads, plain.layers.quads, "seed {seed}");
        let tags = |list: &DrawList| {
            list.tags.iter().map(|tag| (tag.image, tag.state, tag.foot, tag.z)).collect::<Vec<_>>()
        };
        assert_eq!(tags(&quick), tags(&plain), "seed {seed}");
        seen += plain.quads.len();
    }
    assert!(seen > 500, "only {seen} quads were compared");
}

pub(crate) fn any_color(rng: &mut Rng) -> Color {
    let [r, g, b, a] = [(); 4].map(|()| rng.range(0..=255));
    [Color::WHITE, Color::rgb(r, g, b), Color::rgba(r, g, b, a)][rng.range(0..3_usize)]
}

fn record(seed: u64, draw: impl Fn(&mut Canvas, &mut Rng)) -> DrawList {
    let rng = &mut Rng::new(seed);
    let mut list = DrawList::new();
    list.begin(uvec2(120, 100), Color::BLACK);
    list.set_render_scale(if rng.chance(0.25) { 3 } else { 1 });
    let mut camera = Camera::new(list.size());
    camera.set_zoom([1.0, 1.0, 2.0, 0.7][rng.range(0..4_usize)]);
    camera.teleport(vec2(rng.range(-9.0..9.0), rng.range(-9.0..9.0)));
    list.record(Moment::new(TICK, 0).between(rng.range(0.0..1.2)), |canvas| {
        let canvas = &mut canvas.through(&camera);
        canvas.set_tint(any_color(rng));
        canvas.clip_to(Rect::new(5.0, 5.0, 100.0, 80.0));
        for _ in 0..8 {
            draw(canvas, rng);
        }
    });
    list
}
