//! Where files come from, and telling their kinds apart.

use std::io;

use lutin_formats::{Asset, Assets, ErrorKind, Source, embed};

use crate::ase::Ase;
use crate::{R, gifs, images, json, matrices, one, png, refused};

#[test]
fn embedded_files_are_found_in_any_case() {
    let assets = embed!("$CARGO_MANIFEST_DIR/tests/files");
    assert_eq!(assets.bytes("./MAIN.RS").unwrap(), include_bytes!("main.rs"));
    refused(assets.bytes("none.png"), "<embedded>/none.png: no such file");
}

/// `lutin-pack` tests the rules themselves.
#[test]
fn only_the_game_and_all_of_it_is_embedded() {
    let assets = embed!("$CARGO_MANIFEST_DIR/tests/embedded/assets");
    assert_eq!(assets.bytes("../ART/a.txt").unwrap(), b"art/a.txt\n");
    assert_eq!(assets.bytes(".export/a.txt").unwrap(), b"assets/.export/a.txt\n");
    for private in [".hidden", "a.kra", "m.tmx~", ".export/b.txt", "../art/b.txt"] {
        refused(assets.bytes(private), "no such file");
    }
    assert!(String::from_utf8(assets.bytes("m.tmx").unwrap()).unwrap().contains(r#"value="a.png""#));
}

struct Archive;

impl Source for Archive {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        match path {
            "art/a.png" => Ok(png(1, &[R])),
            "locked" => Err(io::Error::other("it has a password")),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn locate(&self, path: &str) -> String {
        format!("game.zip!{path}")
    }
}

#[test]
fn a_source_of_ones_own_gets_plain_paths_and_names_its_files() {
    let assets = Assets::new(Archive);
    assert_eq!(assets.image(r".\maps\..\art\a.png").unwrap().pixels(), [R]);
    assert_eq!(refused(assets.image("b.png"), "game.zip!b.png: no such file").kind(), ErrorKind::Missing);
    assert_eq!(refused(assets.image("locked"), "it has a password").kind(), ErrorKind::Unreadable);
    refused(assets.sequence("art/*.png"), "cannot list its files");
    assert_eq!(assets.paths(), ["game.zip!art", "game.zip!art/a.png", "game.zip!b.png", "game.zip!locked"]);
}

#[test]
fn a_name_in_the_wrong_case_is_found_only_if_one_file_matches() {
    let assets = Assets::memory([("Art/Été.txt", "1"), ("a.txt", "2"), ("A.txt", "3")]);
    assert_eq!(assets.bytes("art/éTÉ.TXT").unwrap(), b"1");
    assert_eq!(assets.bytes("Art/E\u{301}te\u{301}.txt").unwrap(), b"1");
    assert_eq!(assets.bytes("A.txt").unwrap(), b"3");
    refused(assets.bytes("a.TXT"), "no such file");
}

#[test]
fn an_error_stays_on_one_line() {
    assert_eq!(one("a", "").bytes("b\nc").unwrap_err().to_string(), r"b\nc: no such file");
}

#[test]
fn load_tells_kinds_by_extension_or_contents() {
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>"#;
    for (name, bytes, kind) in [
        ("a.PNG", png(1, &[R]), "image"),
        ("a.dat", images::bmp(2, 2), "image"),
        ("a.ASE", Ase::new(1, 1).frame(1, &[]).bytes(), "sheet"),
        ("a", Ase::new(1, 1).frame(1, &[]).bytes(), "sheet"),
        ("a.dat", gifs::written(&[([R], 50)]), "sheet"),
        ("a.json", json::tagged().into(), "sheet"),
        ("a.xml", map.into(), "map"),
        ("a.CSV", "1,2".into(), "matrix"),
        ("a.json", "[[1, 2]]".into(), "matrix"),
        ("a.h", "{{1, 2}}".into(), "matrix"),
        ("a.txt", matrices::FLARE.into(), "matrix"),
    ] {
        let found = match Assets::memory([(name, bytes), ("s.png", png(2, &[R; 4]))]).load(name).unwrap() {
            Asset::Image(_) => "image",
            Asset::Sheet(_) => "sheet",
            Asset::Map(_) => "map",
            Asset::Matrix(_) => "matrix",
            _ => "other",
        };
        assert_eq!(found, kind, "{name}");
    }
}

#[test]
fn load_says_what_is_wrong_with_other_files() {
    refused(one("a.bin", [1, 0, 2]).load("a.bin"), "not a map, a sprite, an image or a matrix");
    refused(one("a.json", r#"{"name": 1}"#).load("a.json"), "this JSON is not a Tiled map");
    refused(one("a.json", "").load("a.json"), "cut short");
    refused(one("a.json", "// note\n{\"frames\": []}").load("a.json"), "a.json:1:1: expected value");
}
