//! Packed sheets: Starling's XML, libGDX's atlases, and Aseprite's exports of a part of a sprite or of several.

use lutin_core::Sheet;
use lutin_formats::{Assets, LoadError};

use crate::{B, G, O, R, W, frames, png, refused, steps};

const STARLING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="page.png">
  <SubTexture name="run0010" x="0" y="0" width="1" height="2" rotated="true"/>
  <SubTexture name="run0002" x="1" y="0" width="1" height="1" frameX="-1" frameY="0" frameWidth="2" frameHeight="2"/>
</TextureAtlas>"#;
const OLD_ATLAS: &str = "
page.png
size: 2,2
filter: Nearest,Nearest
run
  rotate: true
  xy: 0, 0
  size: 2, 1
  orig: 2, 1
  offset: 0, 0
  index: 10
run
  rotate: false
  xy: 1, 0
  size: 1, 1
  orig: 2, 2
  offset: 1, 1
  index: 2
";
const NEW_ATLAS: &str = "page.png\nsize:2,2\nrun\nindex:10\nbounds:0,0,2,1\nrotate:90\n\npage.png\nrun\nindex:2\nbounds:1,0,1,1\noffsets:1,1,2,2\n";

fn load(name: &str, text: impl Into<Vec<u8>>) -> Result<Sheet, LoadError> {
    Assets::memory([(name, text.into()), ("page.png", png(2, &[R, G, B, W]))]).sheet(name)
}

#[test]
fn frames_are_turned_and_untrimmed_and_numbered_names_make_clips() {
    // Starling turns clockwise, and libGDX the other way.
    for (name, text, turned) in
        [("a.xml", STARLING, [R, B]), ("a.atlas", OLD_ATLAS, [B, R]), ("a.atlas.txt", NEW_ATLAS, [B, R])]
    {
        for saved in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', " \r\n"))] {
            let sheet = load(name, saved).unwrap();
            assert_eq!(frames(&sheet), [turned.to_vec(), vec![O, G, O, O]], "{name}");
            assert_eq!(steps(&sheet, "run"), [(1, 100), (0, 100)], "{name}");
        }
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (name, text, cause) in [
        (
            "a.xml",
            STARLING.replace("x=\"1\"", "x=\"2\""),
            "a.xml:4:3: this frame is empty, too large or not inside",
        ),
        ("a.xml", "<map/>".into(), "not a sprite sheet's TextureAtlas"),
        ("a.atlas", OLD_ATLAS.replace("xy: 1, 0", "xy: 1"), "a.atlas:14:7: xy needs 2 whole numbers"),
        ("a.atlas", NEW_ATLAS.replace("rotate:90", "rotate:45"), "a.atlas:6:8: a frame cannot be turned by"),
        ("a.atlas", NEW_ATLAS.replace("page.png", "lost.png"), "its image is missing"),
        ("a.atlas", String::new(), "it has no frames"),
    ] {
        refused(load(name, text), cause);
    }
}

#[test]
fn no_cut_or_wild_number_panics() {
    for (name, text) in [("a.xml", STARLING), ("a.atlas", OLD_ATLAS), ("a.atlas", NEW_ATLAS)] {
        for at in 0..text.len() {
            let wild = ["2147483647", "-2147483648", "4294967295"]
                .map(|number| [&text[..at], number, &text[at + 1..]].concat());
            for damaged in wild.into_iter().chain([text[..at].to_owned()]) {
                match load(name, damaged) {
                    Ok(sheet) => assert!(!sheet.frames().is_empty()),
                    Err(error) => assert!(error.to_string().contains(name), "{error}"),
                }
            }
        }
    }
}

/// The frames of each clip, for an export with frames of these names and tags of these ranges.
fn clips(names: &str, tags: &[(&str, usize, usize)]) -> Vec<(String, Vec<usize>)> {
    let frame = |name| format!(r#"{{"filename": "{name}", "frame": {{"x": 0, "y": 0, "w": 1, "h": 1}}}}"#);
    let tag = |(name, from, to): &(&str, usize, usize)| {
        format!(r#"{{"name": "{name}", "from": {from}, "to": {to}}}"#)
    };
    let frames = names.split(',').map(frame).collect::<Vec<_>>().join(",");
    let tags = tags.iter().map(tag).collect::<Vec<_>>().join(",");
    let sheet = load(
        "a.json",
        format!(r#"{{"frames": [{frames}], "meta": {{"image": "page.png", "frameTags": [{tags}]}}}}"#),
    )
    .unwrap();
    let shown = |name: &str| steps(&sheet, name).into_iter().map(|(frame, _)| frame).collect();
    let mut clips: Vec<_> = sheet.clips().map(|(name, _)| (name.to_owned(), shown(name))).collect();
    clips.sort();
    clips
}

#[track_caller]
fn assert_clips(names: &str, tags: &[(&str, usize, usize)], expected: &[(&str, &[usize])]) {
    let expected: Vec<_> =
        expected.iter().map(|(name, frames)| (name.to_string(), frames.to_vec())).collect();
    assert_eq!(clips(names, tags), expected, "{names}");
}

#[test]
fn one_exported_tag_is_found_by_number_or_by_name() {
    let tags = [("a", 0, 1), ("b", 2, 3)];
    assert_clips("moth 2.ase,moth 3.ase", &tags, &[("b", &[0, 1])]);
    assert_clips("moth 0.ase,moth 1.ase", &tags, &[("a", &[0, 1])]);
    assert_clips("moth #b 0,moth #b 1", &tags, &[("b", &[0, 1])]);
}

#[test]
fn each_sprites_tags_count_from_its_own_first_frame() {
    let names = "cat 0,cat 1,owl 0,owl 1";
    assert_clips(names, &[("owl_fly", 0, 1)], &[("owl_fly", &[2, 3])]);
    assert_clips(
        names,
        &[("a", 0, 1), ("b", 1, 1), ("c", 0, 1)],
        &[("a", &[0, 1]), ("b", &[1]), ("c", &[2, 3])],
    );
}

#[test]
fn tags_that_count_across_the_sheet_are_left_alone() {
    let tags = [("idle", 0, 1), ("walk", 2, 3)];
    for names in ["idle 0,idle 1,walk 0,walk 1", "moth 1,moth 2,moth 3,moth 4"] {
        assert_clips(names, &tags, &[("idle", &[0, 1]), ("walk", &[2, 3])]);
    }
    // One sprite with its layers apart.
    assert_clips("body 0,body 1,head 0,head 1", &[("a", 0, 0), ("b", 1, 1)], &[("a", &[0]), ("b", &[1])]);
}
