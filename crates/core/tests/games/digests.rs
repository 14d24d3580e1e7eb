//! `DrawList::digest`.

use std::collections::BTreeSet;

use lutin_core::effects::LayerStyle;
use lutin_core::render::{DrawList, Moment, Painter};
use lutin_core::*;
use lutin_soft::SoftRenderer;

fn digest(list: &mut DrawList, draw: impl FnOnce(&mut Canvas)) -> u64 {
    list.begin(uvec2(32, 32), Color::BLACK);
    list.record(Moment::STILL, draw);
    list.digest()
}

#[test]
fn a_digest_depends_neither_on_addresses_nor_on_where_images_were_packed() {
    let images = || [4, 6].map(|side| Image::filled(side, side, Color::WHITE));
    let [first, second] = [images(), images()];
    let draw = |images: &[Image; 2], canvas: &mut Canvas| {
        canvas.image(&images[0], Vec2::ZERO);
        canvas.layer(LayerStyle::new(), |layer| layer.image(&images[1], Vec2::ONE));
    };
    let mut list = DrawList::new();
    let expected = digest(&mut list, |canvas| draw(&first, canvas));
    assert_eq!(digest(&mut DrawList::new(), |canvas| draw(&second, canvas)), expected);
    Painter::default().paint(&list, &mut SoftRenderer::default()).unwrap();
    assert_eq!(digest(&mut list, |canvas| draw(&first, canvas)), expected);
}

#[test]
fn different_pictures_have_different_digests() {
    const AREA: Rect = Rect::new(1.0, 1.0, 4.0, 4.0);
    let pictures: [fn(&mut Canvas); 9] = [
        |_| {},
        |canvas| canvas.set_background(Color::WHITE),
        |canvas| canvas.rect(AREA, Color::WHITE),
        |canvas| canvas.rect(AREA, Color::BLACK),
        |canvas| canvas.rect(AREA.moved(Vec2::X), Color::WHITE),
        |canvas| canvas.layer(LayerStyle::new(), |layer| layer.rect(AREA, Color::WHITE)),
        |canvas| canvas.layer(LayerStyle::new(), |layer| layer.rect(AREA, Color::BLACK)),
        |canvas| canvas.text("1", Vec2::ZERO, &TextStyle::new()),
        |canvas| canvas.text("2", Vec2::ZERO, &TextStyle::new()),
    ];
    let digests = BTreeSet::from(pictures.map(|draw| digest(&mut DrawList::new(), draw)));
    assert_eq!(digests.len(), pictures.len());
}
