//! Some of an Aseprite file's layers.

use lutin_core::Color;
use lutin_formats::Assets;

use crate::ase::*;
use crate::{B, G, O, R, W, frames, one};

/// Each layer has a pixel of its own: the body, a hidden hat, the left arm and the hidden right arm.
fn knight() -> Assets {
    let chunks = [
        named_layer("body", PLAIN),
        named_layer("hat", Layer { flags: 0, ..PLAIN }),
        named_layer("arms", GROUP),
        named_layer("left", Layer { depth: 1, ..PLAIN }),
        named_layer("right", Layer { depth: 1, flags: 0, ..PLAIN }),
        on(0).row(&[R]),
        on(1).row(&[O, G]),
        on(3).row(&[O, O, B]),
        on(4).row(&[O, O, O, W]),
    ];
    one("a.aseprite", Ase::new(4, 1).frame(100, &chunks).bytes())
}

fn only(names: &[&str]) -> Vec<Color> {
    frames(&knight().sheet_of_layers("a.aseprite", names).unwrap()).remove(0)
}

fn without(names: &[&str]) -> Vec<Color> {
    frames(&knight().sheet_without_layers("a.aseprite", names).unwrap()).remove(0)
}

#[test]
fn layers_load_apart_even_if_they_are_hidden() {
    assert_eq!(only(&["body"]), [R, O, O, O]);
    assert_eq!(only(&["hat", "arms/right"]), [O, G, O, W]);
    assert_eq!(only(&["arms"]), [O, O, B, O]);
}

#[test]
fn layers_and_groups_are_left_out() {
    assert_eq!(without(&[]), [R, O, B, O]);
    assert_eq!(without(&["body"]), [O, O, B, O]);
    assert_eq!(without(&["arms"]), [R, O, O, O]);
}

#[test]
fn a_wrong_name_is_refused_with_the_right_ones() {
    let error = knight().sheet_without_layers("a.aseprite", &["body/left"]).unwrap_err().to_string();
    assert_eq!(
        error,
        r#"a.aseprite: it has no layer "body/left", but "body", "hat", "arms", "left", "right""#
    );
    let error = one("a.json", "{}").sheet_of_layers("a.json", &["body"]).unwrap_err().to_string();
    assert_eq!(error, "a.json: it has no layers, as it is not an Aseprite file");
}
