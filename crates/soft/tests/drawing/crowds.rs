//! Bands and occlusion must change nothing, and a steady frame must allocate nothing.

use lutin_core::map::{Layout, Tiles};
use lutin_core::render::*;
use lutin_core::*;
use lutin_soft::SoftRenderer;

/// An independent rasteriser for unscaled quads: every texel of every quad, in order.
fn plainly(pass: &Pass, texture: &Image) -> Vec<Pixel> {
    let mut target = vec![pass.clear; IRect::from_size(pass.size).count() as usize];
    let times = |a: u8, b: u8| (f32::from(a) * f32::from(b) / 255.0).round() as u8;
    for (batch, quad) in pass
        .batches
        .iter()
        .flat_map(|batch| pass.quads[batch.quads.clone()].iter().map(move |quad| (batch, quad)))
    {
        let (dest, [left, top, ..]) = (quad.dest.round_out(), quad.source.map(i32::from));
        for at in dest.intersection(batch.clip).points() {
            let inside = IVec2::select([quad.flip.x, quad.flip.y].into(), dest.max() - 1 - at, at - dest.min);
            let texel = texture.pixel(inside + ivec2(left, top)).unwrap().premultiplied();
            let source: Pixel = std::array::from_fn(|channel| times(texel[channel], quad.tint[channel]));
            let rest = if batch.blend == Blend::Add { 255 } else { 255 - source[3] };
            let under = &mut target[(at.y * pass.size.x as i32 + at.x) as usize];
            *under =
                std::array::from_fn(|channel| source[channel].saturating_add(times(under[channel], rest)));
        }
    }
    target
}

#[test]
fn a_dense_crowd_is_what_drawing_every_quad_in_order_gives() {
    for seed in 0..12 {
        let (mut rng, size) = (Rng::new(seed), uvec2(1100, 70));
        let alphas = [255, 255, 255, 255, 255, 255, 0, 140];
        let texture = Image::from_fn(128, 64, |at| {
            Color::rgba(
                rng.range(0..=255),
                at.x as u8,
                at.y as u8,
                alphas[(at.x / 5 + at.y / 3) as usize % 8],
            )
        });
        let quad = |_| {
            let sides = uvec2(*rng.pick(&[3, 9, 16, 32, 32, 57, 70]).unwrap(), rng.range(1..40));
            let dest = IRect { min: ivec2(rng.range(-40..1100), rng.range(-30..70)), size: sides };
            let mut quad = Quad::new(
                IRect { min: ivec2(rng.range(0..58), rng.range(0..24)), size: sides },
                dest.as_rect(),
            );
            quad.flip = if rng.chance(0.8) { Flip::NONE } else { Flip::all()[rng.range(1..4_usize)] };
            quad.tint =
                *rng.pick(&[[255; 4], [255; 4], [255; 4], [200, 90, 30, 255], [99, 99, 0, 128]]).unwrap();
            quad
        };
        let (quads, mut renderer): (Vec<_>, _) = ((0..6000).map(quad).collect(), SoftRenderer::new());
        let id = renderer.create_texture(texture.size()).unwrap();
        renderer
            .update_texture(
                id,
                texture.bounds(),
                &texture.pixels().iter().map(|color| color.premultiplied()).collect::<Vec<_>>(),
            )
            .unwrap();
        let mut batches: Vec<_> =
            (0..12).map(|n| Batch::new(n * 500..n * 500 + 500, id, IRect::from_size(size))).collect();
        (batches[10].clip, batches[9].blend) = (IRect::new(101, 7, 600, 41), Blend::Add);
        let pass = Pass::new(size, [9, 8, 7, 255], &batches, &quads);
        renderer.draw(&pass).unwrap();
        assert!(renderer.pixels().1 == plainly(&pass, &texture), "seed {seed}");
    }
}

#[test]
fn a_steady_frame_allocates_nothing() {
    let sheet = Sheet::from_grid(&Image::filled(64, 16, Color::WHITE), Grid::new(16, 16))
        .unwrap()
        .with_clip("spin", Clip::new(0..4, Hold::Ticks(3)));
    let mut map =
        Map::from_tiles(&sheet, Tiles::from_fn(uvec2(50, 30), |cell| (cell.y == 29).then(|| Tile::new(0))));
    map.layers[0].name = "solid".into();
    let mut diamonds = map.clone();
    diamonds.layout = Layout::Isometric { origin_x: 600 };
    let (mut rng, area, input, style) =
        (Rng::new(1), Rect::new(0.0, 0.0, 800.0, 480.0), Input::default(), TextStyle::new().wrap(60.0));
    let actor = |index: i16| {
        let (mut sprite, mut body) = (
            Sprite::new(&sheet),
            Body::new(Rect::new(rng.range(0.0..780.0), rng.range(0.0..440.0), 16.0, 16.0)),
        );
        (sprite.z, sprite.rotation, body.velocity) =
            (index % 3, f32::from(index % 50 == 0), rng.direction() * 3.0);
        (sprite, body)
    };
    let mut actors: Vec<_> = (0..1000).map(actor).collect();
    let (mut list, mut painter, mut renderer, camera) =
        (DrawList::new(), Painter::new(), SoftRenderer::new(), Camera::new(uvec2(800, 480)));
    let mut frame = |number| {
        let tick = &mut Tick::new(number, 60, &input);
        for (sprite, body) in &mut actors {
            sprite.play("spin");
            sprite.advance(tick);
            body.move_through(&map, tick);
            body.bounce(area);
        }
        list.begin(uvec2(800, 480), Color::BLACK);
        list.record(Moment::new(number, number * 16).between(0.5), |canvas| {
            let mut world = canvas.through(&camera);
            world.map(&map);
            world.map(&diamonds);
            world.y_sorted(|world| actors.iter().for_each(|(sprite, body)| world.sprite(sprite, body)));
            canvas.text("nothing is allocated", Vec2::ZERO, &style);
        });
        assert!(painter.paint(&list, &mut renderer).unwrap().quads > 1050);
    };
    assert!(
        allocation_counter::measure(|| (1..20).for_each(&mut frame)).count_total > 0,
        "the counter counts"
    );
    assert_eq!(allocation_counter::measure(|| (20..120).for_each(&mut frame)).count_total, 0);
}

#[test]
fn a_layer_takes_four_bytes_a_cell_and_nothing_where_it_is_empty() {
    const SIZE: UVec2 = uvec2(1024, 512);
    let bytes_kept = |tile: Option<Tile>| {
        let mut kept = None;
        let memory = allocation_counter::measure(|| kept = Some(Tiles::from_fn(SIZE, |_| tile)));
        assert_eq!(kept.unwrap().bounds().size, SIZE);
        memory.bytes_current as f32
    };
    // Each chunk of 256 cells has a header and a pointer, so that clones can share it.
    let bytes_a_cell = bytes_kept(Some(Tile::new(7).with_flip(Flip::XY))) / SIZE.element_product() as f32;
    assert!((4.0..4.1).contains(&bytes_a_cell), "{bytes_a_cell}");
    assert!(bytes_kept(None) <= 40.0);
}

#[test]
fn one_list_draws_alike_on_renderers_whose_atlases_differ() {
    let [red, green, filler] =
        [Color::rgb(255, 0, 0), Color::rgb(0, 255, 0), Color::WHITE].map(|color| Image::filled(5, 5, color));
    let (mut list, mut screens) = (DrawList::new(), [(); 2].map(|()| (Painter::new(), SoftRenderer::new())));
    list.begin(uvec2(2, 1), Color::BLACK);
    list.record(Moment::STILL, |canvas| canvas.image(&filler, Vec2::ZERO));
    screens[0].0.paint(&list, &mut screens[0].1).unwrap();
    for screen in [0, 0, 1, 1, 0, 1] {
        list.begin(uvec2(2, 1), Color::BLACK);
        list.record(Moment::STILL, |canvas| {
            [(&red, 0.0), (&green, 1.0)].into_iter().for_each(|(image, x)| canvas.image(image, vec2(x, 0.0)))
        });
        let (painter, renderer) = &mut screens[screen];
        assert_eq!(painter.paint(&list, renderer).unwrap().batches, 1);
        assert_eq!(renderer.pixels().1, [[255, 0, 0, 255], [0, 255, 0, 255]]);
    }
}
