//! What artists write on cels and tags in Aseprite.

use lutin_core::{Animator, Input, Sheet, Tick};
use lutin_formats::Assets;

use crate::ase::*;
use crate::{R, one, png};

fn events(sheet: &Sheet, clip: &str) -> Vec<String> {
    sheet.clip(clip).unwrap().events().map(|(frame, name)| format!("{frame} {name}")).collect()
}

fn fighter() -> Sheet {
    let first = [
        layer(PLAIN),
        user_data("of a layer"),
        layer(Layer { flags: 0, ..PLAIN }),
        tags(&[("all", 0, 3, 0, 0), ("start", 0, 1, 0, 0), ("back", 2, 3, 1, 0)]),
        user_data("go"),
        user_data(""),
        user_data("swish"),
        slice("box", 0, &[]),
        user_data("of a slice"),
    ];
    let second = [on(0).row(&[R]), user_data(" step "), on(1).row(&[R]), user_data("step")];
    let third = [on(1).row(&[R]), user_data("dust, thick")];
    let file =
        Ase::new(1, 1).frame(10, &first).frame(10, &second).frame(10, &third).frame(10, &[on(0).linked(1)]);
    one("a.aseprite", file.bytes()).sheet("a.aseprite").unwrap()
}

#[test]
fn user_data_of_cels_and_tags_become_events() {
    let sheet = fighter();
    assert_eq!(events(&sheet, "all"), ["0 go", "1 step", "2 dust, thick", "3 step", "3 swish"]);
    assert_eq!(events(&sheet, "start"), ["1 step"]);
    assert_eq!(events(&sheet, "back"), ["2 dust, thick", "3 step", "3 swish"]);
}

#[test]
fn frames_too_short_to_be_seen_give_their_events() {
    let input = Input::default();
    let mut animator = Animator::new(fighter().clip("all").unwrap());
    let progress = animator.advance(&Tick::new(1, 25, &input));
    assert_eq!(progress.events().collect::<Vec<_>>(), ["step", "dust, thick", "step", "swish", "go"]);
}

#[test]
fn a_skin_with_other_events_takes_over_in_the_same_place() {
    let input = Input::default();
    let clip = fighter().clip("all").unwrap().clone();
    let mut animator = Animator::new(&clip);
    animator.advance(&Tick::new(1, 100, &input));
    animator.play(&clip.with_events([(2, "roar")]).repeat(0));
    let progress = animator.advance(&Tick::new(2, 100, &input));
    assert_eq!(progress.events().collect::<Vec<_>>(), ["dust, thick", "roar"]);
}

#[test]
fn exported_json_has_the_same_events() {
    let json = r#"{ "frames": [{ "frame": { "x": 0, "y": 0, "w": 1, "h": 1 } }, { "frame": { "x": 0, "y": 0, "w": 1, "h": 1 } }],
        "meta": { "image": "a.png", "frameTags": [{ "name": "run", "from": 0, "to": 1, "data": "go" }],
        "layers": [{ "name": "sky" }, { "name": "feet", "data": "of a layer", "cels": [{ "frame": 1, "data": "step" }] }] } }"#;
    let assets = Assets::memory([("a.json", json.into()), ("a.png", png(1, &[R]))]);
    assert_eq!(events(&assets.sheet("a.json").unwrap(), "run"), ["0 go", "1 step"]);
}
