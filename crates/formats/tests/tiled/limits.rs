//! Each limit lets through what just fits, and refuses one more.

use lutin_core::IRect;
use lutin_formats::{ErrorKind, Limits};

use crate::fixtures::*;

#[track_caller]
fn needs(files: &[(&str, &str)], name: &str, amount: u64, set: impl Fn(&mut Limits, u64)) {
    let within = |amount| {
        let mut limits = Limits::default();
        set(&mut limits, amount);
        assets(files).with_limits(limits).map("map")
    };
    within(amount).unwrap();
    let error = within(amount - 1).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OverLimit, "{error}");
    assert!(error.to_string().contains(&format!("limit on {name} is {}", amount - 1)), "{error}");
}

#[track_caller]
fn too_much(files: &[(&str, &str)], name: &str) {
    let error = assets(files).map("map").unwrap_err();
    assert!(error.kind() == ErrorKind::OverLimit && error.to_string().contains(name), "{error}");
}

#[test]
fn cells_count_across_layers_and_in_whole_chunks() {
    let layer = csv("", "0,0,0,0,0,0");
    needs(&[("map", &tmx("", &format!("{layer}<group>{layer}</group>")))], "cells", 12, |limits, n| {
        limits.cells = n
    });
    let straddling = write_map(FORMS[1], true, &[(IRect::new(-1, 0, 2, 1), vec![1, 1])]);
    needs(&[("map", &straddling)], "cells", 512, |limits, n| limits.cells = n);
    let thin = write_map(FORMS[1], false, &[(IRect::new(0, 0, 1, 2048), vec![1; 2048])]);
    needs(&[("map", &thin)], "cells", 16 * 2048, |limits, n| limits.cells = n);
}

#[test]
fn an_image_counts_once_and_its_tiles_each_time() {
    let text = tmx("", &[KIT, &KIT.replace("firstgid=\"1", "firstgid=\"5")].concat());
    needs(&[("map", &text)], "pixels", 16, |limits, n| limits.pixels = n);
    needs(&[("map", &text)], "tiles", 8, |limits, n| limits.tiles = n);
}

#[test]
fn compressed_cells_count_as_bytes() {
    let text = write_map(FORMS[3], false, &[(IRect::new(0, 0, 3, 2), vec![1; 6])]);
    needs(&[("map", &text)], "decompressed_bytes", 24, |limits, n| limits.decompressed_bytes = n);
}

#[test]
fn groups_and_chains_of_files_count_as_nesting() {
    let set = |limits: &mut Limits, n| limits.nesting = n as u32;
    needs(&[("map", &tmx("", "<group><group><group/></group></group>"))], "nesting", 3, set);
    let json = tmj(r#""layers":[{"type":"group","layers":[{"type":"group","layers":[{"type":"group"}]}]}]"#);
    needs(&[("map", &json)], "nesting", 3, set);
    let map = tmx("", r#"<tileset firstgid="1" source="a"/>"#);
    needs(
        &[("map", &map), ("a", r#"{"source":"b"}"#), ("b", r#"{"source":"c"}"#), ("c", KIT)],
        "nesting",
        3,
        set,
    );
}

#[test]
fn declared_sizes_are_refused_before_any_data_is_read() {
    too_much(&[("map", &tmx("", &csv(r#"width="2147483647" height="2147483647""#, "junk")))], "cells");
    too_much(&[("map", &tmx("", &csv(r#"width="8192" height="8192""#, "junk").repeat(6)))], "cells");
}

#[test]
fn images_are_added_up_before_the_first_is_decoded() {
    // Its header is whole, and its pixels are not.
    let cut = kit_png()[..50].to_vec();
    let map = tmx("", &format!(r#"{KIT}<tileset firstgid="5" source="more"/>"#)).into_bytes();
    let more = KIT.replace("kit.png", "more.png").into_bytes();
    let mut limits = Limits::default();
    limits.pixels = 31;
    let files = [("map", map), ("more", more), ("kit.png", cut.clone()), ("more.png", cut)];
    let error = lutin_formats::Assets::memory(files).with_limits(limits).map("map").unwrap_err();
    assert!(error.to_string().contains("with more.png, it needs 32"), "{error}");
}

#[test]
fn four_layers_of_8192_cells_a_side_are_within_the_limits() {
    let mut gids = vec![0; 8192 * 8192];
    gids[8192 * 8192 - 1] = 2;
    let data =
        format!(r#"<data encoding="base64" compression="zlib">{}</data>"#, base64(&compress(&gids, "zlib")));
    let layers =
        (0..4).map(|name| format!(r#"<layer name="{name}" width="8192" height="8192">{data}</layer>"#));
    let map = load(&tmx("", &(KIT.to_owned() + &layers.collect::<String>())));
    assert_eq!(map.tile("3", lutin_core::IVec2::splat(8191)), Some(lutin_core::Tile::new(1)));
}

#[test]
fn deep_nesting_does_not_overflow_the_stack() {
    let nest = |open: &str, close: &str| open.repeat(20_000) + &close.repeat(20_000);
    for text in [
        tmx("", &nest("<group>", "</group>")),
        tmj(&format!(r#""layers":[{}]"#, nest(r#"{"type":"group","layers":["#, "]}"))),
        tmj(&format!(r#""properties":{{"a":{}}}"#, nest("[", "]"))),
    ] {
        too_much(&[("map", &text)], "nesting");
    }
}

#[test]
fn copies_of_a_template_count_as_bytes() {
    let template = format!(r#"<template><object name="{}"/></template>"#, "x".repeat(1000));
    let map = tmx("", &format!("<objectgroup>{}</objectgroup>", r#"<object template="t"/>"#.repeat(10)));
    needs(&[("map", &map), ("t", &template)], "decompressed_bytes", 40_000, |limits, n| {
        limits.decompressed_bytes = n
    });
}
