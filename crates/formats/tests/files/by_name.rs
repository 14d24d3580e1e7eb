//! What came from a file is saved by its name, and has the file's new contents when it is read back.

use std::sync::Arc;

use lutin_core::*;
use lutin_formats::{Assets, Matrix};
use serde_json::json;

use crate::ase::*;
use crate::round_trips::{from_json, through_binary, through_json};
use crate::{B, G, O, R, W, frames, one, png, steps};

fn strip(pixels: &[Color]) -> Assets {
    one("a.png", png(pixels.len(), pixels))
}

/// A frame for each colour, with the tags `idle`, on the first, and `walk`, on all.
fn walker(colors: &[Color], millis: u16) -> Assets {
    let clips = tags(&[("idle", 0, 0, 0, 0), ("walk", 0, colors.len() as u16 - 1, 0, 0)]);
    let mut file = Ase::new(1, 1).frame(millis, &[layer(PLAIN), clips, on(0).row(&colors[..1])]);
    for &color in &colors[1..] {
        file = file.frame(millis, &[on(0).row(&[color])]);
    }
    one("a.aseprite", file.bytes())
}

fn advance(sprite: &mut Sprite, ticks: u64) {
    for number in 1..=ticks {
        sprite.advance(&mut Tick::new(number, 60, &Input::default()));
    }
}

#[test]
fn an_image_is_its_name_and_is_cropped_and_keyed_again() {
    let image = strip(&[R, G, B]).image("./a.png").unwrap();
    assert_eq!(json!(image), json!({ "file": { "name": { "path": "a.png" } } }));
    let changed = image.crop(IRect::new(1, 0, 2, 1)).keyed(G);
    assert_eq!(through_json(&changed, &strip(&[R, W, G, R])).pixels(), [W, O]);
}

#[test]
fn an_image_that_code_has_painted_is_saved_whole() {
    let mut image = strip(&[R, G]).image("a.png").unwrap();
    image.pixels_mut()[0] = B;
    assert_eq!(json!(image), json!({ "pixels": { "size": [2, 1], "rgba": "AAD//wD/AP8=" } }));
    assert_eq!(through_binary(&image, &strip(&[W])).pixels(), [B, G]);
}

#[test]
fn a_sheet_keeps_its_key_and_the_clips_that_code_added() {
    let sheet = walker(&[R, G], 100).sheet("a.aseprite").unwrap().keyed(ColorKey::Color(G));
    let sheet = sheet.with_clip("idle", Clip::new([1], Hold::Millis(7)));
    let sheet = through_json(&sheet, &walker(&[B, G, W], 50));
    assert_eq!(frames(&sheet), [[B], [O], [W]]);
    assert_eq!(steps(&sheet, "idle"), [(1, 7)]);
    assert_eq!(steps(&sheet, "walk"), [(0, 50), (1, 50), (2, 50)]);
    assert_eq!(frames(&sheet.keyed(ColorKey::None)), [[B], [G], [W]]);
}

#[test]
fn a_sheet_is_rounded_to_ticks_again() {
    let sheet = walker(&[R], 100).sheet("a.aseprite").unwrap().in_ticks(60);
    let sheet = through_json(&sheet, &walker(&[R], 50));
    assert_eq!(sheet.clip("walk").unwrap().steps().collect::<Vec<_>>(), [(0, Hold::Ticks(3))]);
}

#[test]
fn a_sprite_goes_on_in_its_clip_even_if_that_has_grown_shorter() {
    let mut sprite = Sprite::new(&walker(&[R, G, B, W], 100).sheet("a.aseprite").unwrap()).playing("walk");
    advance(&mut sprite, 20);
    assert_eq!(sprite.animator.frame(), 3);
    let mut sprite = through_json(&sprite, &walker(&[W, B], 100));
    sprite.play("walk");
    assert_eq!((sprite.clip(), sprite.frame().unwrap().pixel(IVec2::ZERO)), (Some("walk"), B));
    advance(&mut sprite, 4);
    assert_eq!(sprite.animator.frame(), 0);
}

#[test]
fn a_sprite_whose_clip_is_gone_plays_the_first() {
    let sprite = Sprite::new(&walker(&[R, G], 100).sheet("a.aseprite").unwrap()).playing("walk");
    let untagged = Ase::new(1, 1).frame(100, &[layer(PLAIN), on(0).row(&[B])]);
    assert_eq!(through_json(&sprite, &one("a.aseprite", untagged.bytes())).clip(), Some("default"));
}

#[test]
fn a_second_name_for_a_clip_stays_the_same_clip() {
    let assets = walker(&[R, G], 100);
    let sheet = assets.sheet("a.aseprite").unwrap();
    let sheet = sheet.clone().with_clip("stroll", sheet.clip("walk").unwrap().clone());
    let mut sprite = Sprite::new(&sheet).playing("walk");
    advance(&mut sprite, 7);
    let mut sprite = through_json(&sprite, &assets);
    sprite.play("stroll");
    assert_eq!(sprite.animator.frame(), 1);
}

#[test]
fn frames_of_a_file_are_saved_by_number_and_are_empty_once_gone() {
    let sheet = walker(&[R, G, B], 100).sheet("a.aseprite").unwrap().of_clip("walk").unwrap();
    let shrunk = through_json(&sheet, &walker(&[W, R], 100));
    assert_eq!(frames(&shrunk), [vec![W], vec![R], vec![]]);
    assert_eq!(frames(&through_json(&shrunk, &walker(&[G, G, G], 100))), [[G]; 3]);
}

#[test]
fn a_grid_takes_as_many_frames_as_are_left() {
    let sheet = strip(&[R, G, B]).grid("a.png", Grid::new(1, 1).columns(3).count(3)).unwrap();
    assert_eq!(frames(&through_json(&sheet, &strip(&[W, B]))), [[W], [B]]);
}

#[test]
fn a_sequence_is_listed_again() {
    let sheet = one("a1.png", png(1, &[R])).sequence("a*.png").unwrap();
    let longer = Assets::memory([("a1.png", png(1, &[G])), ("a2.png", png(1, &[B]))]);
    assert_eq!(frames(&through_json(&sheet, &longer)), [[G], [B]]);
}

#[test]
fn a_layer_that_is_gone_is_passed_over() {
    let file = |second: &str| {
        let chunks =
            [named_layer("body", PLAIN), named_layer(second, PLAIN), on(0).row(&[R]), on(1).row(&[O, G])];
        one("a.aseprite", Ase::new(2, 1).frame(100, &chunks).bytes())
    };
    let both = file("hat").sheet_of_layers("a.aseprite", &["body", "hat"]).unwrap();
    assert_eq!(frames(&through_json(&both, &file("cap"))), [[R, O]]);
    let bare = file("hat").sheet_without_layers("a.aseprite", &["hat"]).unwrap();
    assert_eq!(frames(&through_json(&bare, &file("cap"))), [[R, G]]);
}

#[test]
fn sounds_of_one_file_share_it_again() {
    let sound = one("a.ogg", "OggS old").sound("a.ogg").unwrap();
    let sounds =
        [sound.at_most(2).with_reach(f32::INFINITY), sound.music().looped_between(1, 5).on_bus("tunes")];
    assert_eq!(through_json(&sounds, &one("a.ogg", "OggS old")), sounds);
    let [first, second] = through_json(&sounds, &one("a.ogg", "OggS new"));
    assert!(Arc::ptr_eq(first.file(), second.file()) && **first.file() == *b"OggS new");
}

#[test]
fn a_matrix_is_read_again() {
    let matrix: Matrix = through_json(&one("a.csv", "1,2").matrix("a.csv").unwrap(), &one("a.csv", "3,4"));
    assert_eq!(matrix.get(0, ivec2(1, 0)), Some(4));
}

#[test]
fn assets_and_their_files_remember_another_folder() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.png"), png(1, &[G])).unwrap();
    let own = strip(&[R]);
    let other = own.in_folder(folder.path());
    let (read_own, read_other, image) =
        through_json(&(own.clone(), other.clone(), other.image("a.png").unwrap()), &own);
    let images = [read_own.image("a.png").unwrap(), read_other.image("a.png").unwrap(), image];
    assert_eq!(images.map(|image| image.pixels()[0]), [R, G, G]);
}

#[test]
fn forms_that_make_no_sense_are_refused() {
    let assets = strip(&[R]);
    let refusal = |form| from_json::<Image>(&form, &assets).unwrap_err();
    assert!(refusal(json!({ "pixels": { "size": [9, 9], "rgba": "AAAA" } })).contains("3 bytes"));
    assert!(refusal(json!({ "pixels": { "size": [1, 1], "rgba": "!" } })).contains("base64"));
    assert!(refusal(json!({ "file": { "name": { "path": "b.png" } } })).contains("b.png: no such file"));
    let keys = vec![json!({ "key": R }); 99];
    assert!(refusal(json!({ "file": { "name": { "path": "a.png" }, "changes": keys } })).contains("changes"));

    let no_screens = from_json::<Screens<u8>>(&json!({ "stack": [], "leaving": null }), &assets);
    assert!(no_screens.unwrap_err().contains("must have a screen"));
    assert!(from_json::<Shader>(&json!({ "passes": [] }), &assets).unwrap_err().contains("must have a pass"));
    let no_strips = from_json::<sound::Desk>(&json!({ "strips": [], "view": null }), &assets);
    assert!(no_strips.unwrap_err().contains("a desk has"));
}
