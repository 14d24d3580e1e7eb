//! A broken file is refused with its name, the line and the cause.

use lutin_core::{Tile, ivec2};
use lutin_formats::{Assets, ErrorKind};

use crate::fixtures::*;

#[track_caller]
fn refused(text: &str, line: usize, cause: &str) {
    let error = assets(&[("map", text)]).map("map").expect_err(text);
    assert_eq!(
        (error.kind(), error.file(), error.line()),
        (ErrorKind::Invalid, "map", Some(line)),
        "{error}"
    );
    assert!(error.to_string().contains(cause), "{error}");
}

fn with_kit(layer: &str) -> String {
    tmx("", &format!("{KIT}\n{layer}"))
}

#[test]
fn csv_cells() {
    for (gids, line, cause) in [
        ("1,1,1,1,1", 3, "only 5 tiles where 3×2 cells need 6"),
        ("1,1,1,1,1,1,1", 3, "too many tiles"),
        ("\n1,1,\n1,1,1\n", 4, "has 2 tiles, not 3"),
        ("\n1,1,1,\n1,1,1,1\n", 5, "has 4 tiles, not 3"),
        ("\n1,1,1,\n1,é,1\n", 5, "\"é\" is not a tile id"),
        ("\n1,1,1,\n1,4294967296,1\n", 5, "is not a tile id"),
        ("\n1,1,1,\n1,1,5\n", 5, "layer \"a\", cell (2, 1): tile id 5 is out of range"),
    ] {
        refused(&with_kit(&csv("", gids)), line, cause);
    }
    refused(&with_kit(&csv(r#"width="2" height="3""#, "\n1,1,\n1,\n1,1,1")), 5, "has 1 tiles, not 2");
    refused(&with_kit(&csv(r#"width="3" height="2""#, "\n1,1,\n1,1,1,1")), 4, "has 2 tiles, not 3");
    refused(&tmj("\"layers\":[{\"data\":[0,0,0,\n0,0]}]"), 3, "has 2 tiles, not 3");
}

#[test]
fn binary_cells() {
    let layer = |compression: &str, data: &str| {
        with_kit(&format!(
            r#"<layer><data encoding="base64" compression="{compression}">{data}</data></layer>"#
        ))
    };
    refused(&layer("", "AA*A"), 3, "base64 data is damaged");
    refused(&layer("", &base64(&[0; 23])), 3, "ends inside a tile");
    refused(&layer("lzma", "AAAA"), 3, "not zlib, gzip or zstd");
    for compression in ["zlib", "gzip", "zstd"] {
        let packed = |gids: &[u32]| compress(gids, compression);
        refused(&layer(compression, &base64(&packed(&[1; 5]))), 3, "only 5 tiles");
        refused(&layer(compression, &base64(&packed(&[1; 100_000]))), 3, "too many tiles");
        let whole = packed(&[1, 2, 3, 4, 1, 2]);
        refused(&layer(compression, &base64(&whole[..whole.len() - 6])), 3, "damaged");
    }
    let mut flipped = compress(&[1; 6], "zlib");
    *flipped.last_mut().unwrap() ^= 1;
    refused(&layer("zlib", &base64(&flipped)), 3, "damaged");
}

#[test]
fn elements_and_attributes() {
    for (element, cause) in [
        (r#"<layer name="a"/>"#, "layer \"a\" has no data"),
        (r#"<layer><data encoding="hex"/></layer>"#, "none of csv, base64"),
        (
            r#"<layer><data><chunk x="2000000000" y="0" width="1" height="1"/></data></layer>"#,
            "from the origin",
        ),
        (r#"<group opacity="0,5"/>"#, "opacity is \"0,5\", which is not a number"),
        (r#"<group offsetx="NaN"/>"#, "not a number"),
        (r#"<group tintcolor="reddish"/>"#, "not a colour"),
        (r#"<objectgroup><object gid="9"/></objectgroup>"#, "tile id 9 is out of range"),
        (r#"<objectgroup><object><polygon points="1"/></object></objectgroup>"#, "not a point"),
        (r#"<properties><property name="n" type="int" value="x"/></properties>"#, "not a whole number"),
        (r#"<tileset/>"#, "has no firstgid"),
        (
            r#"<tileset firstgid="9"><tile id="0" x="7" width="2"><image source="kit.png"/></tile></tileset>"#,
            "not inside",
        ),
        (r#"<imagelayer><image><data encoding="base64">AAAA</data></image></imagelayer>"#, "embedded image"),
        ("<group></layer>", "bad XML"),
    ] {
        refused(&with_kit(element), 3, cause);
    }
    refused(&tmx(r#"orientation="round""#, ""), 1, "unknown orientation \"round\"");
    refused(&tmx("", "").replace("\"3\"", "\"0\""), 1, "width of this map is 0");
    refused(&tmx("", &KIT.replace("\"2\"", "\"0\"")), 2, "tilewidth of this tileset is 0");
}

#[test]
fn whole_files() {
    refused(" ", 1, "the file is empty");
    refused("1,2,3", 1, "neither XML nor a JSON object");
    refused(KIT, 1, "this is a \"tileset\", not a Tiled map");
    refused(&tmx("", "<group>").replace("</map>", ""), 2, "cut short inside <group>");
    refused("{\"width\":3,\n\"layers\":[", 2, "cut short");
    refused(&tmj("\"layers\":\n7"), 3, "expected a sequence");
    let latin = Assets::memory([("map", &b"<map>\n\xe9</map>"[..])]).map("map").unwrap_err();
    assert_eq!(latin.to_string(), "map:2:1: this is not UTF-8 text; save the file as UTF-8");
}

#[test]
fn a_missing_image_says_who_wanted_it_and_where() {
    let map = tmx("", &format!(r#"<tileset firstgid="1" source="sets/k.tsx"/>{}"#, csv("", "0,0,2,0,0,0")));
    let error = assets(&[("map", &map), ("sets/k.tsx", KIT)]).map("map").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Missing);
    assert_eq!(error.to_string(), "sets/kit.png: no such file (referred to by sets/k.tsx:1:63)");
}

#[test]
fn a_missing_tileset_that_is_not_used_is_a_warning() {
    let unused = r#"<tileset firstgid="5" source="sets/k.tsx"/>"#;
    let map = tmx("", &format!("{KIT}{unused}{}", csv("", "0,0,4,0,0,0")));
    for (files, missing) in [
        (&[("map", &*map), ("sets/k.tsx", KIT)][..], "sets/kit.png: no such file"),
        (&[("map", &*map)][..], "sets/k.tsx: no such file"),
    ] {
        let assets = assets(files);
        assert_eq!(assets.map("map").unwrap().tile("a", ivec2(2, 0)), Some(Tile::new(3)));
        let [warning] = &assets.take_warnings()[..] else { panic!("one warning") };
        assert!(warning.starts_with(&format!("map: tiles that it does not use are left out: {missing}")));
    }
}

#[test]
fn cycles_are_named() {
    let files = [
        ("one", &*tmx("", r#"<objectgroup><object template="a.tx"/></objectgroup>"#)),
        ("a.tx", r#"<template><object template="b.tj"/></template>"#),
        ("b.tj", r#"{"object":{"template":"./a.tx"}}"#),
        ("two", &*tmx("", r#"<tileset firstgid="1" source="k.tsx"/>"#)),
        ("k.tsx", r#"<tileset source="k.tsx"/>"#),
    ];
    for (map, file, cycle) in [("one", "b.tj", "a.tx → b.tj → a.tx"), ("two", "k.tsx", "k.tsx → k.tsx")]
    {
        let error = assets(&files).map(map).unwrap_err();
        assert!(error.file() == file && error.to_string().contains(cycle), "{error}");
    }
}
