//! The outlines of `DrawList::show_collision`.

use lutin_core::effects::LayerStyle;
use lutin_core::render::{DrawList, Moment, Painter, Renderer};
use lutin_core::*;
use lutin_soft::SoftRenderer;

use crate::rig::map;

const SOLID: Color = Color::hex(0xd1453f);
const ONE_WAY: Color = Color::hex(0xfdd95e);
const LADDER: Color = Color::hex(0x4fa4ff);
const FLAGGED: Color = Color::hex(0xff9a2e);
const BODY: Color = Color::hex(0x3dff6e);
const SLICE: Color = Color::hex(0xff4fe1);

const SIZE: UVec2 = uvec2(96, 48);

fn showing(bodies: &[Rect]) -> DrawList {
    let mut list = DrawList::new();
    list.show_collision(Some(bodies.to_vec()));
    list
}

fn picture(list: &mut DrawList, draw: impl FnOnce(&mut Canvas)) -> Image {
    list.begin(SIZE, Color::BLACK);
    list.record(Moment::STILL, draw);
    let renderer: &mut dyn Renderer = &mut SoftRenderer::default();
    Painter::default().paint(list, renderer).unwrap();
    renderer.read_image().unwrap()
}

/// The box around the pixels of a colour.
fn extent(picture: &Image, color: Color) -> Option<IRect> {
    let pixels = picture.bounds().points().filter(|&at| picture.pixel(at) == Some(color));
    pixels.map(|min| IRect { min, size: UVec2::ONE }).reduce(IRect::union)
}

#[test]
fn each_kind_of_tile_has_its_colour_over_all_that_the_game_drew() {
    let map = map("#-H^..");
    let shown = picture(&mut showing(&[]), |canvas| {
        canvas.layer(LayerStyle::new().opacity(0.5), |layer| layer.map(&map));
        canvas.set_z(i16::MAX);
        canvas.cover(Color::BLACK);
    });
    assert_eq!(extent(&shown, SOLID), Some(IRect::new(0, 0, 16, 16)));
    assert_eq!(extent(&shown, ONE_WAY), Some(IRect::new(16, 0, 16, 16)));
    assert_eq!(extent(&shown, LADDER), Some(IRect::new(32, 0, 16, 16)));
    assert_eq!(extent(&shown, FLAGGED).map(|spike| spike.min.y), Some(8));
    assert_eq!(shown.pixel(ivec2(8, 8)), Some(Color::BLACK));
}

#[test]
fn a_slope_is_outlined_along_its_slant() {
    let shown = picture(&mut showing(&[]), |canvas| canvas.map(&map("/")));
    assert_eq!(shown.pixel(ivec2(8, 7)), Some(SOLID));
    assert_eq!(shown.pixel(ivec2(0, 0)), Some(Color::WHITE));
}

#[test]
fn it_lasts_from_picture_to_picture_until_it_is_switched_off() {
    let map = map("#");
    let plain = picture(&mut DrawList::new(), |canvas| canvas.map(&map));
    let mut list = showing(&[Rect::new(40.0, 8.0, 6.0, 10.0)]);
    for _ in 0..2 {
        let shown = picture(&mut list, |canvas| canvas.map(&map));
        assert_eq!(extent(&shown, SOLID), Some(IRect::new(0, 0, 16, 16)));
        assert_eq!(extent(&shown, BODY), Some(IRect::new(40, 8, 6, 10)));
    }
    assert_eq!(extent(&picture(&mut list, |_| {}), SOLID), None);
    list.show_collision(None);
    assert_eq!(picture(&mut list, |canvas| canvas.map(&map)), plain);
}

#[test]
fn a_map_that_is_drawn_in_parts_is_outlined_once() {
    let map = map("#");
    let quads_of = |parts: usize| {
        let mut list = showing(&[]);
        picture(&mut list, |canvas| (0..parts).for_each(|_| canvas.map_layer(&map, "solid")));
        Painter::default().paint(&list, &mut SoftRenderer::default()).unwrap().quads
    };
    assert_eq!(quads_of(3), quads_of(1) + 2);
}

#[test]
fn bodies_and_solids_are_seen_through_each_camera_and_only_in_its_viewport() {
    let body = Rect::new(14.0, 14.0, 4.0, 4.0);
    let map = map("..# ...");
    let shown = picture(&mut showing(&[body]), |canvas| {
        for left in [0, 48] {
            let mut camera = Camera::new(SIZE);
            camera.set_viewport(IRect::new(left, 0, 40, 48));
            camera.cut_to(&Body::new(body));
            canvas.through(&camera).map(&map);
        }
    });
    for left in [0, 48] {
        let half = shown.crop(IRect::new(left, 0, 48, 48));
        assert_eq!(extent(&half, BODY), Some(IRect::new(18, 22, 4, 4)));
        assert_eq!(extent(&half, SOLID), Some(IRect::new(36, 8, 4, 16)));
    }
}

#[test]
fn slices_are_outlined_where_the_sprite_says_that_they_are() {
    let frame = Frame::from(Image::filled(16, 16, Color::WHITE))
        .with_slice(Slice::new("sword", Rect::new(10.0, 2.0, 6.0, 4.0)));
    let at = vec2(40.0, 30.0);
    let plain = picture(&mut showing(&[]), |canvas| canvas.frame(&frame, at));
    assert_eq!(extent(&plain, SLICE), Some(IRect::new(50, 32, 6, 4)));

    let mut sprite = Sprite::new(&Sheet::new([frame])).with_pivot(Pivot::Feet);
    sprite.flip.x = true;
    sprite.scale = vec2(2.0, 1.0);
    let shown = picture(&mut showing(&[]), |canvas| canvas.sprite(&sprite, at));
    assert_eq!(extent(&shown, SLICE).map(IRect::as_rect), sprite.slice("sword", at));
}
