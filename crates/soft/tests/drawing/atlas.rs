use lutin_core::*;

use crate::rig::*;

#[test]
fn small_images_share_a_texture_and_are_uploaded_once() {
    let (images, mut rig) = (["r", "g", "b"].map(art), Rig::new(uvec2(3, 1)));
    for _ in 0..3 {
        let picture = rig.still(|canvas| (0..3).for_each(|x| canvas.image(&images[x], vec2(x as f32, 0.0))));
        assert_eq!(letters(&picture), "rgb");
    }
    assert_eq!((rig.device.created, rig.device.uploads.len(), rig.stats.batches), (1, 3, 1));
}

#[test]
fn a_packed_image_is_padded_with_its_own_edge() {
    let mut rig = Rig::new(uvec2(2, 2));
    rig.still(|canvas| canvas.image(&art("rg bw"), Vec2::ZERO));
    let (area, pixels) = &rig.device.uploads[0];
    assert_eq!(letters(&Image::from_rgba(area.size, pixels.concat()).unwrap()), "rrgg rrgg bbww bbww");
}

#[test]
fn a_changed_image_is_uploaded_again() {
    let (mut image, mut rig) = (art("r"), Rig::new(UVec2::ONE));
    for color in [GREEN, BLUE, RED] {
        image.pixels_mut()[0] = color;
        assert_eq!(rig.still(|canvas| canvas.image(&image, Vec2::ZERO)).pixels(), [color]);
        rig.still(|_| {});
    }
}

#[test]
fn images_stay_intact_while_others_come_and_go() {
    let (mut rng, mut rig, mut images) = (Rng::new(3), Rig::limited(uvec2(40, 1), 32), Vec::new());
    for round in 0..500 {
        images.push(Image::filled(rng.range(1..20), rng.range(1..20), Color::hex(round)));
        if images.len() > 40 {
            images.swap_remove(rng.range(0..40));
        }
        let picture = rig.still(|canvas| {
            images.iter().enumerate().for_each(|(x, image)| canvas.image(image, vec2(x as f32, 0.0)));
        });
        assert!(images.iter().zip(picture.pixels()).all(|(image, shown)| image.pixels()[0] == *shown));
    }
    images.clear();
    rig.still(|_| {});
    assert_eq!(rig.device.live, 1);
}

#[test]
fn an_image_too_large_for_the_device_is_split_and_looks_the_same() {
    let image = Image::from_fn(40, 20, |at| Color::rgb(at.x as u8, at.y as u8, 255));
    let (mut small, mut large) = (Rig::limited(uvec2(130, 130), 16), Rig::new(uvec2(130, 130)));
    for source in [image.bounds(), IRect::new(10, 3, 25, 15), IRect::new(33, 17, 4, 2)] {
        let mut part = Sprite::new(&Sheet::new([Frame::new(&image, source)]));
        for (flip, scale) in Flip::all().into_iter().flat_map(|flip| [(flip, 1.0), (flip, 3.0)]) {
            (part.flip, part.scale) = (flip, Vec2::splat(scale));
            let draw = |canvas: &mut Canvas| canvas.sprite(&part, vec2(-1.0, 2.0));
            assert_eq!(small.still(draw), large.still(draw), "{source:?} {flip:?} at {scale}");
        }
    }
    assert_eq!((small.device.created, large.device.created), (6, 1));
    drop((image, large));
    small.still(|_| {});
    assert_eq!(small.device.live, 0);
}
