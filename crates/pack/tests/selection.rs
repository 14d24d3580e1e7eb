//! Which files of a project on disk go with its game.

use std::fs;
use std::path::PathBuf;

use lutin_pack::{Index, Project, Reason, Selection};

/// The label of a key, with no key under it.
const KEY: &str = "-----BEGIN RSA PRIVATE KEY-----\n";

/// A project in the folder `game` of a scratch folder.
struct Game(tempfile::TempDir);

impl Game {
    /// With some files, which are named from its `assets`.
    fn with(names: &[&str]) -> Self {
        let game = Self(tempfile::tempdir().unwrap());
        game.configure("");
        names.iter().for_each(|name| game.write(name, "x"));
        game
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("game/assets").join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path("")).unwrap();
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    #[cfg(unix)]
    fn link(&self, name: &str, target: &str) {
        std::os::unix::fs::symlink(target, self.path(name)).unwrap();
    }

    fn configure(&self, settings: &str) {
        self.write("../Cargo.toml", format!("[package.metadata.lutin]\n{settings}"));
    }

    fn select(&self) -> Result<Selection, String> {
        Selection::of_assets(&Project::read(&self.0.path().join("game"))?, &self.path(""))
    }

    fn names(&self) -> Vec<String> {
        self.select().unwrap().files.into_keys().collect()
    }

    #[track_caller]
    fn refuses(&self, cause: &str) {
        let error = self.select().err().expect("it is refused");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn private_files_stay_out_and_each_has_its_reason() {
    for (file, left_out, reason) in [
        ("hero.psd", "hero.psd", Reason::WorkingFile),
        ("art/Hero.KRA", "art/Hero.KRA", Reason::WorkingFile),
        ("a.tiled-session", "a.tiled-session", Reason::WorkingFile),
        ("server.pem", "server.pem", Reason::LikelySecret),
        (".env", ".env", Reason::Secret),
        ("id_rsa", "id_rsa", Reason::Secret),
        ("m.tmx~", "m.tmx~", Reason::Backup),
        ("#m.tmx#", "#m.tmx#", Reason::Backup),
        ("m.tmx.bak", "m.tmx.bak", Reason::Backup),
        ("caves/backups/1/caves.ldtk", "caves/backups", Reason::Backup),
        ("moth-web.zip", "moth-web.zip", Reason::Archive),
        ("moth-linux.tar.gz", "moth-linux.tar.gz", Reason::Archive),
        ("out/CACHEDIR.TAG", "out", Reason::Build),
        (".git/config", ".git", Reason::Hidden),
        ("Thumbs.db", "Thumbs.db", Reason::Hidden),
    ] {
        let selection = Game::with(&[file]).select().unwrap();
        assert!(selection.files.is_empty(), "{file}");
        assert_eq!(selection.left_out, [(left_out.to_owned(), reason)].into());
    }
}

#[test]
fn the_games_own_data_goes_in_whatever_its_kind() {
    let names =
        ["LEVEL1", "a.aseprite", "intro.yarn", "items.json", "secrets.json", "target/a.png", "z.dat.gz"];
    assert_eq!(Game::with(&names).names(), names);
}

#[test]
fn a_private_key_stays_out_under_any_name() {
    let game = Game::with(&[]);
    game.write("account.json", format!(r#"{{"private_key": {KEY:?}}}"#));
    game.write("story.txt", "-----BEGIN HERE----- The PRIVATE KEY opens the gate.");
    assert_eq!(game.names(), ["story.txt"]);
}

#[test]
fn what_a_file_refers_to_comes_from_anywhere() {
    for (file, text, needed) in [
        ("m.tmx", r#"<image source="../art/a.png"/>"#, "../art/a.png"),
        ("m.tmx", r#"<image source='..\..\ART\A.png'/>"#, "../../art/a.png"),
        ("m.tmx", r#"<image source=".export/a&amp;b &#233;.png"/>"#, ".export/a&b é.png"),
        ("m.tmx", r#"<text>6" tall</text><property type="file" value="../a.yarn"/>"#, "../a.yarn"),
        ("maps/m.tmj", r#"{"image": "..\/..\/art\/\u00e9.png"}"#, "../art/é.png"),
        ("m.ldtk", r#"{"relPath":"../.export/a.png"}"#, "../.export/a.png"),
        ("a.atlas", "\r\n../art/a.png\r\nsize: 1,1\r\n", "../art/a.png"),
        ("a.fnt", r#"page id=0 file="../art/a.png""#, "../art/a.png"),
        ("a.fnt", "BMF\x03\x03\x0d\0\0\0../art/a.png\0", "../art/a.png"),
        ("data/items.json", r#"["packs/a.zip"]"#, "packs/a.zip"),
    ] {
        let game = Game::with(&[needed, "../art/unused.png", ".export/unused.png"]);
        game.write(file, text);
        let selection = game.select().unwrap();
        assert_eq!(selection.files.len(), 2, "{text}");
        assert_eq!(selection.files[needed].named_by, Some(format!("assets/{file}")));
    }
}

#[test]
fn references_are_followed_to_their_end_even_in_a_circle() {
    let game = Game::with(&["../art/a.png", "../rooms/0-0.tmx"]);
    let map = "\u{feff}<tileset source=\"../art/kit.tsx\"/><world at=\"../rooms/a.world\"/>";
    game.write("m.tmx", map.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    game.write("../art/kit.tsx", r#"<image source="a.png"/><property value="kit.tsx"/>"#);
    game.write("../rooms/a.world", r#"{"patterns": [{"regexp": "(\\d)-(\\d)"}]}"#);
    assert_eq!(
        game.names(),
        ["../art/a.png", "../art/kit.tsx", "../rooms/0-0.tmx", "../rooms/a.world", "m.tmx"]
    );
}

#[test]
fn what_a_file_mentions_but_never_loads_stays_out() {
    let game = Game::with(&["hero.psd", "../out/m.json"]);
    game.write("hero.json", r#"{"frames": {"hero.psd": {}}, "$schema": "../out/m.json"}"#);
    game.write("m.tmx", r#"<export target="../out/m.json"/>"#);
    assert_eq!(game.names(), ["hero.json", "m.tmx"]);
}

#[test]
fn what_the_code_names_goes_in() {
    let game = Game::with(&[
        "door.key",
        ".data/a",
        ".data/b",
        "packs/1.zip",
        "packs/._1.zip",
        "packs/1.psd",
        "x.psd",
    ]);
    let code = r#"
        let quote = '"'; assets.bytes("door.key"); assets.bytes(".data/a");
        assets.bytes(&format!("packs/{number}.zip"));
        include_str!("../Cargo.toml");
        // Exported from "x.psd".
    "#;
    game.write("../src/level/mod.rs", code);
    assert_eq!(game.names(), [".data/a", "door.key", "packs/1.zip"]);
}

#[test]
fn a_secret_that_the_game_names_waits_for_the_authors_word() {
    for (secret, text) in [("../.env", "x"), ("../key.txt", KEY), ("../../.config/login.json", "{}")] {
        let game = Game::with(&[]);
        game.write(secret, text);
        game.write("m.tmx", format!(r#"<property type="file" value="{secret}"/>"#));
        let path = &secret["../".len()..];
        game.refuses(&format!("assets/m.tmx names {path:?}, which may hold a secret"));
        game.configure(&format!("exclude = [{path:?}]"));
        assert_eq!(game.names(), ["m.tmx"]);
        game.configure(&format!("include = [{path:?}]"));
        assert_eq!(game.names(), [secret, "m.tmx"]);
    }
}

#[test]
fn cargo_toml_adds_and_excludes() {
    let game = Game::with(&[
        "a.psd",
        ".data/a",
        ".data/.env",
        "k/a.p12",
        "drafts/a",
        "drafts/b",
        "c/todo.md",
        "drafts2",
    ]);
    game.configure(
        r#"include = ["assets/*.psd", "./assets/.data/", "assets/k/*", "assets/drafts/b"]
           exclude = ["assets/drafts/", "*.md"]"#,
    );
    assert_eq!(game.names(), [".data/a", "a.psd", "drafts/b", "drafts2"]);
}

#[test]
fn an_accent_means_the_same_whether_it_is_one_with_its_letter_or_apart() {
    for (on_disk, written) in [("é", "e\u{301}"), ("e\u{301}", "é")] {
        let [by_map, by_code, notes] =
            ["../art/@.png", ".data/@.bin", "@.txt"].map(|name| name.replace('@', on_disk));
        let game = Game::with(&[&by_map, &by_code, &notes]);
        game.write("m.tmx", format!(r#"<image source="../art/{written}.png"/>"#));
        game.write("../src/main.rs", format!(r#"assets.bytes(".data/{written}.bin")"#));
        for pattern in [written, "?", &format!("[a{written}]")] {
            game.configure(&format!(r#"exclude = ["{pattern}.txt"]"#));
            assert_eq!(game.names(), [&by_map, &by_code, "m.tmx"], "{pattern}");
        }
    }
}

#[test]
fn a_bad_setting_is_named() {
    let game = Game::with(&[]);
    for (settings, cause) in [
        (
            r#"include = ["a.psd"]"#,
            r#"Cargo.toml: `include` of [package.metadata.lutin] has "a.psd": it matches no file"#,
        ),
        (r#"exclude = ["a/***"]"#, r#"`exclude` of [package.metadata.lutin] has "a/***""#),
        (r#"exclude = "a""#, "must be a list of paths"),
        ("include = [1]", "must be a list of paths"),
    ] {
        game.configure(settings);
        game.refuses(cause);
    }
}

#[test]
fn a_sheet_loses_the_authors_paths_and_nothing_else() {
    let game = Game::with(&["../art/a.png"]);
    let sheet = |first: &str, second: &str| {
        format!(r#"{{"image": {first:?}, "b": {second:?}, "url": "/img/c.png"}}"#)
    };
    game.write("hero/a.json", sheet(game.path("../art/a.png").to_str().unwrap(), r"C:\Users\ann\b.png"));
    let selection = game.select().unwrap();
    assert_eq!(selection.files["hero/a.json"].read().unwrap(), sheet("../../art/a.png", "b.png").as_bytes());
    assert!(selection.files.contains_key("../art/a.png"));
}

#[test]
#[cfg(unix)]
fn a_link_is_as_private_as_its_target() {
    let game = Game::with(&["a.png", "b.psd", ".old/c.png", "../.env", "../../notes/plan.txt"]);
    let links = [
        ("broken", "nowhere", Reason::NoFile),
        ("loop", ".", Reason::NoFile),
        ("b.png", "b.psd", Reason::WorkingFile),
        ("c.png", ".old/c.png", Reason::Hidden),
        ("settings.txt", "../.env", Reason::LinkOut),
        ("notes", "../../notes", Reason::LinkOut),
    ];
    links.iter().for_each(|(name, target, _)| game.link(name, target));
    game.link("alias.png", "a.png");
    assert_eq!(game.names(), ["a.png", "alias.png"]);
    let left_out = game.select().unwrap().left_out;
    links.iter().for_each(|(name, _, reason)| assert_eq!(left_out[*name], *reason, "{name}"));

    game.write("../src/main.rs", r#"assets.bytes("settings.txt")"#);
    game.refuses("may hold a secret");
}

#[test]
#[cfg(unix)]
fn a_linked_folder_gives_what_the_game_asks_of_it() {
    let game = Game::with(&["../../art/a.png", "../../art/b.png", "../../art/.env", "../../art/a.psd"]);
    game.link("shared", "../../art");
    game.write("m.tmx", r#"<image source="shared/a.png"/>"#);
    assert_eq!(game.names(), ["m.tmx", "shared/a.png"]);

    let all = ["m.tmx", "shared/a.png", "shared/b.png"];
    game.configure(r#"include = ["assets/shared"]"#);
    assert_eq!(game.names(), all);
    game.configure("");
    for code in [r#"assets.image(&format!("shared/{name}.png"))"#, r#"Assets::folder("assets/shared")"#] {
        game.write("../src/main.rs", code);
        assert_eq!(game.names(), all, "{code}");
    }
}

#[test]
#[cfg(unix)]
fn a_backslash_in_a_name_does_not_replace_another_file() {
    let game = Game::with(&[r"a\b.txt"]);
    game.write("a/b.txt", "the one that loads");
    let selection = game.select().unwrap();
    assert_eq!(selection.files["a/b.txt"].read().unwrap(), b"the one that loads");
    assert_eq!((selection.files.len(), selection.left_out[r"a\b.txt"]), (1, Reason::Unnameable));
}

#[test]
fn an_index_is_read_back_from_among_other_bytes() {
    for names in [&[][..], &["a b.png", "c/é"]] {
        let index = Index::of("moth", &Game::with(names).select().unwrap());
        assert_eq!(Index::parse(&[index.to_string().as_bytes(), b"code\xff\n"].concat()), Some(index));
    }
}

#[test]
fn a_map_from_outside_the_assets_brings_its_tiled_project() {
    let game =
        Game::with(&["../levels/caves/a.tmx", "../levels/game.tiled-project", "../other.tiled-project"]);
    game.write("all.world", r#"{ "maps": [{ "fileName": "../levels/caves/a.tmx" }] }"#);
    assert_eq!(game.names(), ["../levels/caves/a.tmx", "../levels/game.tiled-project", "all.world"]);

    let game = Game::with(&[".tiled-project", "maps/a.tmx"]);
    assert_eq!(game.names(), [".tiled-project", "maps/a.tmx"]);
}
