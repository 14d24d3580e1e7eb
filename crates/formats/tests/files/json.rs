//! The JSON sheets of Aseprite and TexturePacker.

use lutin_core::{Rect, Sheet, uvec2, vec2};
use lutin_formats::{Assets, ErrorKind, LoadError};

use crate::{B, G, O, R, W, frames, png, refused, steps};

/// Beside the image `s.png`, which is red and green over blue and white.
pub fn beside(json: impl Into<Vec<u8>>) -> Assets {
    Assets::memory([("s.json", json.into()), ("s.png", png(2, &[R, G, B, W]))])
}

fn load(json: &str) -> Result<Sheet, LoadError> {
    beside(json).sheet("s.json")
}

/// The field for a frame of one pixel.
fn dot(x: i32, y: i32) -> String {
    format!(r#""frame": {{"x": {x}, "y": {y}, "w": 1, "h": 1}}"#)
}

pub fn tagged() -> String {
    let meta = r#"{"image": "s.png", "size": {"w": 2, "h": 2}, "app": null,
        "frameTags": [{"name": "back", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2"},
                      {"name": "rest", "from": 1, "to": 2}],
        "slices": [{"name": "hit", "keys": [{"frame": 1, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4},
                                             "pivot": {"x": 1, "y": 1}}]}]}"#;
    let frames = format!(
        r#""z 9": {{{}, "duration": 30}}, "z 10": {{{}, "duration": 40}}, "a": {{{}}}"#,
        dot(0, 0),
        dot(1, 0),
        dot(0, 1)
    );
    format!("{{\"frames\": {{{frames}}},\n\"meta\": {meta}}}")
}

#[test]
fn a_hash_keeps_the_order_of_the_file_with_tags_and_slices() {
    let sheet = load(&tagged()).unwrap();
    assert_eq!(frames(&sheet), [[R], [G], [B]]);
    assert_eq!(sheet.find_frame("z 10"), Some(1));
    assert_eq!(steps(&sheet, "back"), [(2, 100), (1, 40), (0, 30), (1, 40), (2, 100)]);
    assert_eq!(steps(&sheet, "rest"), [(1, 40), (2, 100)]);
    assert!(sheet.frames()[0].slices().is_empty());
    let hit = sheet.frames()[2].slice("hit").unwrap();
    assert_eq!((hit.bounds, hit.pivot), (Rect::new(1.0, 2.0, 3.0, 4.0), Some(vec2(2.0, 3.0))));
}

#[test]
fn a_byte_order_mark_crlf_and_utf16_change_nothing() {
    let text = format!("\u{feff}\r\n{}\r\n", tagged().replace('\n', "\r\n\r\n"));
    for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        let assets = beside(bytes);
        assert_eq!(frames(&assets.sheet("s.json").unwrap()), [[R], [G], [B]]);
        assert_eq!(assets.take_warnings(), [""; 0]);
    }
}

#[test]
fn an_array_has_file_names_and_pixi_animations() {
    let list = format!(r#"[{{"filename": "a", {}}}, {{"filename": "b", {}}}]"#, dot(1, 1), dot(0, 0));
    let sheet = load(&format!(r#"{{"frames": {list}, "animations": {{"go": ["b", "a", "b"]}}}}"#)).unwrap();
    assert_eq!(frames(&sheet), [[W], [R]]);
    assert_eq!(steps(&sheet, "go"), [(1, 100), (0, 100), (1, 100)]);
    refused(
        load(&format!(r#"{{"frames": {list}, "animations": {{"go": ["c"]}}}}"#)),
        "\"c\", which is no frame",
    );
}

#[test]
fn trimmed_and_rotated_frames_come_whole_and_upright() {
    for (area, rotated, expected) in [
        (r#"{"x": 0, "y": 0, "w": 2, "h": 1}"#, false, [O, O, O, O, R, G]),
        // A quarter turn clockwise put its left end at the top.
        (r#"{"x": 1, "y": 0, "w": 2, "h": 1}"#, true, [O, O, O, O, G, W]),
    ] {
        let sheet = load(&format!(
            r#"{{"frames": [{{"frame": {area}, "rotated": {rotated}, "pivot": {{"x": 0.5, "y": 1}},
                "spriteSourceSize": {{"x": 1, "y": 1, "w": 2, "h": 1}}, "sourceSize": {{"w": 3, "h": 2}}}}]}}"#
        ))
        .unwrap();
        assert_eq!(frames(&sheet), [expected]);
        assert_eq!(
            (sheet.frames()[0].size(), sheet.frames()[0].pivot()),
            (uvec2(3, 2), Some(vec2(1.5, 2.0)))
        );
    }
    let square =
        load(r#"{"frames": [{"frame": {"x": 0, "y": 0, "w": 2, "h": 2}, "rotated": true}]}"#).unwrap();
    assert_eq!(frames(&square), [[G, W, R, B]]);
}

#[test]
fn each_of_phasers_pages_has_its_image() {
    let page = |image| format!(r#"{{"image": "{image}", "frames": [{{{}}}]}}"#, dot(0, 0));
    let json = format!(r#"{{"textures": [{}, {}]}}"#, page("1.png"), page("2.png"));
    let assets = Assets::memory([("s.json", json.into()), ("1.png", png(1, &[B])), ("2.png", png(1, &[G]))]);
    assert_eq!(frames(&assets.sheet("s.json").unwrap()), [[B], [G]]);
}

fn naming(image: &str) -> Vec<u8> {
    format!(r#"{{"frames": [{{{}}}], "meta": {{"image": "{image}"}}}}"#, dot(0, 0)).into()
}

#[test]
fn the_image_is_looked_for_in_three_places() {
    let places = [("art/é 1.png", R), ("data/é 1.png", G), ("data/s.png", B)];
    let load = |from: usize| {
        let images = places[from..].iter().map(|&(path, color)| (path, png(1, &[color])));
        Assets::memory(images.chain([("data/s.json", naming(r"..\\art\\é 1.png"))])).sheet("data/s.json")
    };
    for (from, (_, color)) in places.into_iter().enumerate() {
        assert_eq!(frames(&load(from).unwrap()), [[color]]);
    }
    let error = refused(load(3), "looked for at art/é 1.png and data/é 1.png and data/s.png");
    assert_eq!((error.kind(), error.file()), (ErrorKind::Missing, "data/s.json"));
}

#[test]
fn an_image_of_another_name_is_a_warning_and_null_lists_are_empty() {
    for (name, warnings) in
        [("art/s.png", &[][..]), ("t.png", &["s.json: its image t.png is missing, so s.png is used"])]
    {
        let assets = beside(naming(&format!(r#"{name}", "frameTags": null, "slices": null, "app": ""#)));
        assert!(assets.sheet("s.json").unwrap().clip("default").is_some());
        assert_eq!(assets.take_warnings(), warnings);
    }
}

#[test]
fn an_unreadable_path_does_not_end_the_search() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, bytes| std::fs::write(folder.path().join(name), bytes).unwrap();
    write("s.json", naming("art"));
    std::fs::create_dir(folder.path().join("art")).unwrap();
    refused(Assets::folder(folder.path()).sheet("s.json"), "art: cannot be read");
    write("s.png", png(1, &[G]));
    assert_eq!(frames(&Assets::folder(folder.path()).sheet("s.json").unwrap()), [[G]]);
}

#[test]
fn an_image_of_another_size_gives_a_warning() {
    let assets = beside(tagged().replace(r#""w": 2, "h": 2"#, r#""w": 4, "h": 2"#));
    assets.sheet("s.json").unwrap();
    assert_eq!(assets.take_warnings(), ["s.json: it was made for an image of 4×2, but its image is 2×2"]);
}

#[test]
fn faults_are_refused() {
    for (frame, cause) in [
        (dot(2, 0), "not inside the 2×2 image"),
        (dot(-1, 0), "not inside"),
        (r#""frame": {"x": 0, "y": 0, "w": -1, "h": 1}, "sourceSize": {"w": 1, "h": 1}"#.into(), "is empty"),
        (r#""frame": {"x": 0, "y": 0, "w": 1}"#.into(), "missing field `h`"),
    ] {
        assert_eq!(refused(load(&format!("{{\"frames\": [\n\n{{{frame}}}]}}")), cause).line(), Some(3));
    }
    refused(load(&tagged().replace("pingpong_reverse", "up")), "unknown direction \"up\"");
    refused(load(&tagged().replace("\"2\"", "\"-1\"")), "impossible repeat count");
    refused(load("{}"), "no \"frames\"");
    refused(load(r#"{"frames": []}"#), "no frames");
    refused(beside(&b"{\"frames\": {\"\xe9\": {}}}"[..]).sheet("s.json"), "save the file as UTF-8");
}
