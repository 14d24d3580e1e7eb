//! A sprite's flash, outline and palette.

use lutin_core::effects::*;
use lutin_core::*;

use crate::rig::*;

/// Black is clear.
fn cut_out(rows: &str) -> Sprite {
    sprite(art(rows).keyed(Color::BLACK))
}

#[test]
fn a_flash_is_one_solid_colour_in_the_sprites_shape() {
    let mut hero = cut_out("r.b");
    hero.flash = Color::WHITE;
    assert_both_draw("wgw", |canvas| {
        canvas.cover(GREEN);
        canvas.sprite(&hero, Vec2::ZERO);
    });
    hero.flash = GREEN.faded(0.5);
    let half = picture(uvec2(1, 1), |canvas| canvas.sprite(&hero, Vec2::ZERO));
    assert_eq!(half.pixels(), [Color::rgb(127, 128, 0)]);
}

#[test]
fn an_outline_reaches_past_the_frame_and_follows_a_flip() {
    let mut hero = cut_out("rr r.");
    hero.outline = Color::WHITE;
    assert_both_draw(".ww. wrrw wrw. .w..", |canvas| canvas.sprite(&hero, Vec2::ONE));
    hero.flip = Flip::X;
    assert_both_draw(".ww. wrrw .wrw ..w.", |canvas| canvas.sprite(&hero, Vec2::ONE));
}

#[test]
fn an_outline_takes_nothing_from_the_next_frame() {
    let sheet = Sheet::from_grid(&art("r.gg").keyed(Color::BLACK), Grid::new(2, 1)).unwrap();
    let mut hero = Sprite::new(&sheet);
    hero.outline = Color::WHITE;
    assert_both_draw(".w.. wrw. .w..", |canvas| canvas.sprite(&hero, Vec2::ONE));
}

#[test]
fn sprites_of_one_sheet_each_have_their_own_palette() {
    let plain = cut_out("rg");
    let [swapped, whitened] = [0, 1].map(|row| {
        let mut hero = plain.clone();
        hero.palette = Some(Palette::from_rows(&art("rg gr wg"))[row].clone());
        hero
    });
    assert_both_draw("rg gr wg", |canvas| {
        for (row, hero) in [&plain, &swapped, &whitened].into_iter().enumerate() {
            canvas.sprite(hero, vec2(0.0, row as f32));
        }
    });
}

#[test]
fn a_look_is_uploaded_once() {
    let mut hero = cut_out("rg");
    hero.outline = BLUE;
    hero.flash = RED.faded(0.5);
    let mut rig = Rig::new(uvec2(4, 3));
    let mut uploads_after_drawing = || {
        hero.palette = Some(Palette::new([(RED, BLUE)]));
        rig.still(|canvas| canvas.sprite(&hero, Vec2::ONE));
        rig.device.uploads.len()
    };
    assert_eq!(uploads_after_drawing(), uploads_after_drawing());
}

#[test]
fn a_look_follows_an_edit_of_its_image() {
    let mut image = art("rr");
    let mut rig = Rig::new(uvec2(2, 1));
    let mut flashed = |image: &Image| {
        let mut hero = sprite(image.clone());
        hero.flash = GREEN;
        letters(&rig.still(|canvas| canvas.sprite(&hero, Vec2::ZERO)))
    };
    assert_eq!(flashed(&image), "gg");
    image.pixels_mut()[0] = Color::TRANSPARENT;
    assert_eq!(flashed(&image), ".g");
}

#[test]
fn a_palette_recolours_the_frame_that_is_shown_in_any_flip() {
    let sheet = Sheet::from_grid(&art("wwrg"), Grid::new(2, 1)).unwrap();
    let mut hero = Sprite::new(&Sheet::new([sheet.frames()[1].clone()]));
    hero.palette = Some(Palette::new([(RED, BLUE)]));
    assert_both_draw("bg", |canvas| canvas.sprite(&hero, Vec2::ZERO));
    hero.flip = Flip::X;
    assert_both_draw("gb", |canvas| canvas.sprite(&hero, Vec2::ZERO));
}

#[test]
fn cycling_palettes_on_a_large_sheet_uploads_each_once() {
    let image = Image::filled(1024, 1024, RED);
    let palettes: Vec<_> = (0..12).map(|blue| Palette::new([(RED, Color::rgb(0, 0, blue))])).collect();
    for side in [32, 1024] {
        let mut hero = Sprite::new(&Sheet::from_grid(&image, Grid::new(side, side)).unwrap());
        let mut rig = Rig::new(UVec2::ONE);
        let mut uploads_after_a_cycle = || {
            for palette in &palettes {
                hero.palette = Some(palette.clone());
                rig.still(|canvas| canvas.sprite(&hero, Vec2::ZERO));
            }
            rig.device.uploads.len()
        };
        assert_eq!(uploads_after_a_cycle(), uploads_after_a_cycle(), "frames of {side}");
    }
}
