//! What `lutin package` puts into an archive. Scripts stand in for cargo and rustc, and a text for the program.

use std::fs;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use lutin_pack::{Index, REFRESH_VARIABLE};
use serde_json::json;

use crate::{Folder, Outcome, TILESET, map};

const TARGET: &str = "wasm32-unknown-unknown";

/// A game called `moth`, in `home/game`.
struct Game(Folder);

impl Game {
    fn new() -> Self {
        let game = Self(Folder::new());
        game.configure("");
        game.write("program", "a program, in which x and 1 are found");
        game.0.write("miniquad/js/gl.js", "");
        game.0.write("lutin-macroquad/web/index.html", "");

        let folders =
            [("moth", "home/game"), ("miniquad", "miniquad"), ("lutin-macroquad", "lutin-macroquad")];
        let packages = folders.map(|(name, folder)| {
            let manifest = game.path(folder).join("Cargo.toml");
            json!({
                "id": name, "name": name, "version": "1", "authors": [], "manifest_path": manifest, "metadata": null,
                "dependencies": [],
            })
        });
        let root = game.path("home/game");
        let workspace =
            json!({"packages": packages, "workspace_root": root, "target_directory": root.join("target")});
        game.write("metadata", workspace.to_string());
        let artifacts = folders.map(|(name, _)| {
            let program = (name == "moth").then_some("program");
            json!({"package_id": name, "target": {"name": name}, "filenames": [TARGET], "executable": program}).to_string()
        });
        game.write("build", artifacts.join("\n"));

        // The toolchain is in the game's `rust`, and the first argument of cargo names the file that has its answer.
        game.script("rustc", &format!("echo {:?}", root.join("rust")));
        game.script(
            "cargo",
            &format!(r#"echo "$@" > arguments; echo $1 >> calls; [ "${REFRESH_VARIABLE}" ] && cp fresh program; cat $1"#),
        );
        game
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        self.0.write(&format!("home/game/{name}"), bytes);
    }

    fn script(&self, name: &str, line: &str) {
        self.write(&format!("rust/{name}"), format!("#!/bin/sh\n{line}\n"));
        fs::set_permissions(self.path("home/game/rust").join(name), PermissionsExt::from_mode(0o755))
            .unwrap();
    }

    fn configure(&self, settings: &str) {
        self.write("Cargo.toml", format!("[package.metadata.lutin]\n{settings}"));
    }

    /// A map among its assets, whose tileset is hidden and whose image is outside the project.
    fn add_map(&self) {
        self.write("assets/m.tmx", map("", "").replace("kit.tsx", ".export/kit.tsx"));
        self.write("assets/.export/kit.tsx", TILESET.replace("kit.png", "../../../../kit.png"));
    }

    fn package(&self, options: &[&str]) -> Outcome {
        let mut lutin = Command::new(env!("CARGO_BIN_EXE_lutin"));
        lutin
            .args(["package", "--for", "web", "--rust", "rust"])
            .args(options)
            .current_dir(self.path("home/game"));
        lutin.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", self.path("home"));
        crate::outcome(&mut lutin)
    }

    /// The names in the archive that are the game's own, and all that was printed.
    #[track_caller]
    fn packed(&self, folder: &str) -> (Vec<String>, String) {
        let (code, printed, errors) = self.package(&["-o", folder]);
        assert_eq!((code, &*errors), (0, ""));
        let file = fs::File::open(self.path(&format!("home/game/{folder}/moth-web.zip"))).unwrap();
        let mut archive = zip::ZipArchive::new(file).unwrap();
        let usual = ["THIRD-PARTY-LICENSES.txt", "files.json", "game.wasm", "gl.js", "index.html"];
        let mut names = Vec::new();
        for at in 0..archive.len() {
            let mut entry = archive.by_index(at).unwrap();
            let name = entry.name().unwrap().to_string();
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes).unwrap();
            assert!(printed.contains(&format!("kB  {name}")), "{name} is not in {printed}");
            assert!(!bytes.starts_with(b"private"), "{name}");
            names.extend(Some(name).filter(|name| !usual.contains(&name.as_str())));
        }
        (names, printed)
    }

    #[track_caller]
    fn refuses(&self, cause: &str) {
        let (code, _, errors) = self.package(&[]);
        assert!(code == 1 && errors.contains(cause) && !self.path("home/game/dist").exists(), "{errors}");
    }
}

fn program_with(names: &[&str]) -> String {
    let names = names.iter().map(|name| name.to_string()).collect();
    format!("code{}code", Index { package: "moth".into(), folder: "assets".into(), names })
}

#[test]
fn an_archive_holds_only_the_game_and_all_of_it() {
    let game = Game::new();
    game.add_map();
    for private in
        ["assets/a.psd", "assets/.export/notes", "assets/todo.md", "LICENSE~", "web/a.kra", "web/.env"]
    {
        game.write(private, "private");
    }
    game.write("web/index.html", r#"<script src="lutin.js">"#);
    game.write("web/.nojekyll", "");
    game.write("data/words.bin", "x");
    game.configure("include = ['data', 'web/.nojekyll']\nexclude = ['*.md']");

    let expected = [
        ".nojekyll",
        "game-files/assets/.export/kit.tsx",
        "game-files/assets/m.tmx",
        "game-files/data/words.bin",
        "game-files/parent-folder/parent-folder/kit.png",
    ];
    // Each run finds the archives of those before it.
    for folder in ["assets", "web", "assets"] {
        let (names, printed) = game.packed(folder);
        assert_eq!(names, expected);
        for line in [
            "kit.png (named by assets/.export/kit.tsx)\n",
            "  assets/.export: hidden, but for what the game names\n",
            "  assets/a.psd: an editor's working file\n",
            "  assets/todo.md: excluded in Cargo.toml\n",
            "  web/.env: a key or a secret\n",
        ] {
            assert!(printed.contains(line), "{printed}");
        }
    }
}

#[test]
fn tiny_files_are_not_taken_to_be_embedded() {
    let game = Game::new();
    game.write("assets/a.txt", "1");
    game.write("assets/empty", "");
    assert_eq!(game.packed("dist").0, ["game-files/assets/a.txt", "game-files/assets/empty"]);
}

#[test]
fn embedded_files_are_listed_but_not_packed_twice_and_a_new_one_is_built_in() {
    let game = Game::new();
    game.write("assets/a.txt", "1");
    game.write("assets/new.txt", "2");
    game.write("program", program_with(&["a.txt"]));
    game.write("fresh", program_with(&["a.txt", "b.psd"]));
    game.refuses("has embedded other files");

    game.write("fresh", program_with(&["a.txt", "new.txt"]));
    let (names, printed) = game.packed("dist");
    assert!(names.is_empty() && printed.contains("kB  assets/new.txt\n"), "{printed}");
}

#[test]
fn a_map_that_would_lose_a_file_stops_the_package() {
    let game = Game::new();
    game.add_map();
    game.configure("exclude = ['kit.png']");
    game.refuses(r#""assets/m.tmx" would not load from the package: ../../../kit.png: no such file"#);

    fs::remove_file(game.path("kit.png")).unwrap();
    let (code, _, errors) = game.package(&[]);
    assert!(code == 0 && errors.contains(r#"warning: "assets/m.tmx" does not load"#), "{errors}");
}

#[test]
fn a_key_in_a_large_file_stops_the_package() {
    let game = Game::new();
    game.write("assets/log.txt", "a line\n".repeat(10_000) + "-----BEGIN PRIVATE KEY-----");
    game.refuses(r#""assets/log.txt" holds a private key"#);
}

#[test]
fn the_authors_paths_are_hidden_from_rustc_and_looked_for_in_the_result() {
    let game = Game::new();
    let home = game.path("home").display().to_string();
    game.write("program", format!("code{home}/.cargo/a.rs"));
    game.write("assets/notes.txt", format!("see {home}/plan"));
    game.refuses(&format!(r#""game.wasm" holds "{home}/.cargo/a.rs""#));
    game.refuses(&format!(r#""game-files/assets/notes.txt" holds "{home}/plan""#));
    assert_eq!(game.package(&["--allow-private-paths"]).0, 0);

    let arguments = fs::read_to_string(game.path("home/game/arguments")).unwrap();
    let flags =
        fs::read_to_string(arguments.split('"').find_map(|flag| flag.strip_prefix('@')).unwrap()).unwrap();
    let in_home: Vec<_> =
        flags.lines().filter_map(|flag| flag.strip_prefix(&format!("--remap-path-prefix={home}"))).collect();
    assert_eq!(
        in_home,
        ["=home", "/.cargo=cargo", "/game=game", "/game/rust/lib/rustlib=rustlib", "/game/target=target"]
    );
}

const JPEG_START: &[u8] = b"\xff\xd8\xff\xe0";

#[test]
fn a_game_is_built_once_and_has_the_jpeg_decoder_only_if_it_needs_it() {
    for has_jpeg in [false, true] {
        let game = Game::new();
        game.write("assets/sky", if has_jpeg { JPEG_START } else { b"blue" });
        let (code, _, errors) = game.package(&[]);
        assert_eq!((code, errors.contains("assets/sky")), (0, has_jpeg), "{errors}");

        let read = |name: &str| fs::read_to_string(game.path("home/game").join(name)).unwrap();
        assert_eq!(read("calls"), "metadata\nbuild\n");
        assert_eq!(read("arguments").contains("lutin_no_photos"), !has_jpeg);
    }
}

#[test]
fn a_jpeg_that_comes_in_unforeseen_stops_the_package() {
    let game = Game::new();
    game.add_map();
    game.0.write("kit.png", JPEG_START);
    game.refuses(r#"kit.png" is a JPEG or WebP picture outside the project"#);
}
