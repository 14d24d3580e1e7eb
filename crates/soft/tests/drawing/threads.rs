//! Threads must change nothing.

use lutin_core::render::*;
use lutin_core::*;
use lutin_soft::SoftRenderer;

const TEXTURE: IRect = IRect::new(0, 0, 128, 128);

/// A renderer with one texture, whose top half is opaque.
fn renderer(threads: usize) -> (SoftRenderer, TextureId) {
    let mut rng = Rng::new(3);
    let texel = |at: IVec2| {
        let alpha = if at.y < 64 { 255 } else { [255, 255, 0, 140][(at.x / 5 + at.y / 3) as usize % 4] };
        Color::rgba(rng.range(0..=255), at.x as u8, at.y as u8, alpha).premultiplied()
    };
    let mut renderer = SoftRenderer::new();
    renderer.set_most_threads(threads);
    let texture = renderer.create_texture(TEXTURE.size).unwrap();
    renderer.update_texture(texture, TEXTURE, &TEXTURE.points().map(texel).collect::<Vec<_>>()).unwrap();
    (renderer, texture)
}

/// A ground of tiles, and then quads of every kind, 6,000 in all.
fn heavy_scene(size: UVec2, rng: &mut Rng) -> Vec<Quad> {
    let tile = |cell: IVec2| {
        Quad::new(
            IRect::new(cell.x, cell.y % 32, 32, 32),
            Rect { min: (cell * 32).as_vec2(), size: Vec2::splat(32.0) },
        )
    };
    let mut quads: Vec<Quad> = IRect::from_size(size / 32 + 1).points().map(tile).collect();
    quads.resize_with(6000, || {
        let source = IRect::new(rng.range(0..64), rng.range(0..64), rng.range(1..64), rng.range(1..64));
        let min = ivec2(rng.range(-40..size.x as i32), rng.range(-40..size.y as i32)).as_vec2();
        let zoom = *rng.pick(&[1.0, 1.0, 1.0, 0.7, 1.3, 2.0]).unwrap();
        let mut quad = Quad::new(source, Rect { min, size: (source.size.as_vec2() * zoom).ceil() });
        if rng.chance(0.3) {
            quad.flip = *rng.pick(&Flip::all()).unwrap();
            quad.tint = *rng.pick(&[[255; 4], [99, 99, 0, 128]]).unwrap();
            quad.rotation = *rng.pick(&[0.0, 0.0, 1.0]).unwrap();
        }
        quad
    });
    quads
}

#[test]
fn any_number_of_threads_draws_what_one_does() {
    let mut rng = Rng::new(1);
    let mut renderers = [1, 2, 3, 7].map(renderer);
    for size in [uvec2(640, 360), uvec2(1283, 701), uvec2(900, 17), uvec2(41, 1000)] {
        let quads = heavy_scene(size, &mut rng);
        let whole = IRect::from_size(size);
        let pictures = renderers.each_mut().map(|(renderer, texture)| {
            let mut batches = [0..5000, 5000..5600, 5600..5700, 5700..5800, 5800..6000]
                .map(|quads| Batch::new(quads, *texture, whole));
            batches[1].clip = IRect::new(11, 7, 400, 141).intersection(whole);
            batches[2].blend = Blend::Add;
            batches[3].blend = Blend::Multiply;
            let pass = Pass::new(size, [9, 8, 7, 255], &batches, &quads);
            renderer.draw(&pass).unwrap();
            let direct = renderer.pixels().1.to_vec();

            let layer = renderer.create_layer(size).unwrap();
            renderer.draw_layer(layer, &pass).unwrap();
            let copy = [Quad::new(whole, whole.as_rect())];
            renderer.draw(&Pass::new(size, [0; 4], &[Batch::new(0..1, layer, whole)], &copy)).unwrap();
            assert!(renderer.pixels().1 == direct, "through a layer of {size}");
            direct
        });
        assert!(pictures.iter().all(|picture| *picture == pictures[0]), "{size}");
    }
}

#[test]
fn a_missing_texture_is_an_error_whichever_thread_meets_it() {
    let whole = IRect::new(0, 0, 640, 360);
    let mut quads = heavy_scene(whole.size, &mut Rng::new(2));
    let (mut renderer, texture) = renderer(4);
    let batches = [Batch::new(0..5999, texture, whole), Batch::new(5999..6000, TextureId(9), whole)];
    for y in (0..360).step_by(20) {
        quads[5999] = Quad::new(IRect::new(0, 0, 1, 1), Rect::new(5.0, y as f32, 1.0, 1.0));
        let error = renderer.draw(&Pass::new(whole.size, [0; 4], &batches, &quads)).unwrap_err();
        assert_eq!(error.to_string(), "there is no TextureId(9)");
    }
}
