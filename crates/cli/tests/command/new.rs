//! `lutin new`: the files that it writes, and what it refuses. Nothing here builds a game.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Folder;

const TEMPLATES: [&str; 2] = ["platformer", "top-down"];
const MOST_ASSET_BYTES: u64 = 100_000;

fn empty_folder() -> Folder {
    Folder(tempfile::tempdir().unwrap())
}

/// It returns the output and the notes.
#[track_caller]
fn make(folder: &Folder, arguments: &str) -> (String, String) {
    let (code, output, notes) = folder.run(&format!("new {arguments}"));
    assert_eq!(code, 0, "{arguments}: {notes}");
    (output, notes)
}

fn read(folder: &Folder, file: &str) -> String {
    fs::read_to_string(folder.0.path().join(file)).unwrap()
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
    entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect()
}

#[test]
fn each_template_is_a_whole_package_with_no_blank_left() {
    for template in TEMPLATES {
        let folder = empty_folder();
        let (output, _) = make(&folder, &format!("my-game --template {template}"));
        assert!(output.contains("cd my-game\n") && output.contains("cargo run"), "{output}");

        let game = folder.0.path().join("my-game");
        let expected = "Cargo.toml README.md build.rs .gitignore .gitattributes .github/workflows/package.yml \
            src/main.rs src/lib.rs src/level.rs tests/play.rs tests/run.replay assets/level.tmx";
        for file in expected.split(' ') {
            assert!(game.join(file).is_file(), "{template} lacks {file}");
        }
        for file in files_under(&game) {
            assert!(!fs::read_to_string(&file).unwrap_or_default().contains("{{"), "{file:?}");
        }
    }
}

#[test]
fn each_templates_assets_load_and_are_small() {
    for template in TEMPLATES {
        let folder = empty_folder();
        make(&folder, &format!("game --template {template}"));
        let (code, _, problems) = folder.run("check game/assets/level.tmx game/assets/hero.json");
        assert_eq!((code, problems.as_str()), (0, ""), "{template}");

        let icon = folder.assets().image("game/assets/icon.png").unwrap().size();
        assert!(icon.x == icon.y && icon.x >= 64, "{template}: {icon}");
        let assets = files_under(&folder.0.path().join("game/assets"));
        let bytes: u64 = assets.iter().map(|file| fs::metadata(file).unwrap().len()).sum();
        assert!(bytes < MOST_ASSET_BYTES, "{template}: {bytes}");
    }
}

#[test]
fn the_default_is_the_platformer() {
    let folder = empty_folder();
    make(&folder, "game");
    assert!(read(&folder, "game/src/hero.rs").contains("PlatformerController"));
}

#[test]
fn the_name_gives_the_title_and_the_packages() {
    let folder = empty_folder();
    make(&folder, "moss_and--stone-2");
    let manifest = read(&folder, "moss_and--stone-2/Cargo.toml");
    assert!(manifest.contains("name = \"moss_and--stone-2\"\n"), "{manifest}");
    assert!(manifest.contains("[package.metadata.lutin]\ntitle = \"Moss And Stone 2\"\n"), "{manifest}");
    assert!(read(&folder, "moss_and--stone-2/src/lib.rs").contains("\"Moss And Stone 2\""));
    let workflow = read(&folder, "moss_and--stone-2/.github/workflows/package.yml");
    assert!(workflow.contains("dist/moss_and--stone-2-web.zip"), "{workflow}");
}

#[test]
fn without_a_url_the_game_uses_this_checkout_and_says_so() {
    let folder = empty_folder();
    let (_, notes) = make(&folder, "game");
    assert!(notes.contains("workflow needs a git URL"), "{notes}");

    let manifest = read(&folder, "game/Cargo.toml");
    for name in ["lutin", "lutin-testing"] {
        let start = format!("{name} = {{ path = ");
        let quoted = manifest.lines().find_map(|line| line.strip_prefix(&start)?.strip_suffix(" }"));
        // JSON escapes a string as TOML does.
        let path: PathBuf = serde_json::from_str(quoted.unwrap()).unwrap();
        let theirs = fs::read_to_string(path.join("Cargo.toml")).unwrap();
        assert!(theirs.contains(&format!("name = \"{name}\"\n")), "{path:?}");
    }
}

#[test]
fn a_url_stays_text() {
    let folder = empty_folder();
    let (_, notes) = make(&folder, r#"game --lutin https://example.com/"a"\$(b){{name}}"#);
    assert!(!notes.contains("git URL"), "{notes}");
    let manifest = read(&folder, "game/Cargo.toml");
    let source = r#" = { git = "https://example.com/\"a\"\\$(b){{name}}" }"#;
    assert_eq!(manifest.matches(source).count(), 2, "{manifest}");
}

#[test]
fn a_bad_url_is_refused() {
    let folder = empty_folder();
    for url in ["", "lutin", "/a/folder", "git@example.com:lutin.git", "https://", "https://example.com/a\nb"]
    {
        folder.refuses(&format!("new game --lutin={url}"), "is not a git URL");
    }
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 0);
}

#[test]
fn a_bad_name_is_refused() {
    let folder = empty_folder();
    let refuses_each = |names: &[&str], cause| {
        for name in names {
            folder.refuses(&format!("new -- {name}"), cause);
        }
    };
    refuses_each(&["a/b", "a\\b", "../up", ".", ".."], "it is a path");
    refuses_each(&["a.b", "a\"b", "a\nb", "$HOME", "café"], "use only the letters");
    refuses_each(&["", "2048", "-game", "_"], "start with a letter");
    refuses_each(&["fn", "Self", "gen", "static"], "keyword");
    refuses_each(&["test", "std", "proc_macro"], "Rust's own crates");
    refuses_each(&["build", "deps", "Examples"], "build folder");
    refuses_each(&["lutin", "lutin_core", "lutin-soft", "miniquad"], "built with");
    refuses_each(&["con", "NUL", "com1", "lpt9"], "Windows");
    refuses_each(&[&"a".repeat(65)], "more than 64");
    assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 0);
    make(&folder, &"a".repeat(64));
}

#[test]
fn only_an_empty_folder_may_be_in_the_way() {
    let folder = empty_folder();
    folder.write("file", "mine");
    folder.refuses("new file", "is not a folder");
    assert_eq!(read(&folder, "file"), "mine");

    let game = folder.0.path().join("game");
    fs::create_dir(&game).unwrap();
    folder.write("game/.hidden", "mine");
    folder.refuses("new game", "has files in it");
    assert_eq!(files_under(&game), [game.join(".hidden")]);

    fs::remove_file(game.join(".hidden")).unwrap();
    make(&folder, "game");
    assert!(game.join("Cargo.toml").is_file());
}

#[test]
fn in_another_workspace_the_game_is_its_own() {
    let folder = empty_folder();
    folder.write("Cargo.toml", "[workspace]\n");
    let (_, notes) = make(&folder, "game");
    assert!(notes.contains("a workspace of its own"), "{notes}");
    assert!(read(&folder, "game/Cargo.toml").contains("\n[workspace]\n"));
    assert_eq!(read(&folder, "Cargo.toml"), "[workspace]\n");
}

#[test]
fn two_games_of_one_name_have_saves_of_their_own() {
    let name = "g".repeat(64);
    let [first, second] = [empty_folder(), empty_folder()].map(|folder| {
        make(&folder, &name);
        let source = read(&folder, &format!("{name}/src/lib.rs"));
        source.split(".saves(\"").nth(1).unwrap().split('"').next().unwrap().to_owned()
    });
    assert!(first != second && first.len() == 64 && first.starts_with("ggg"), "{first} {second}");
}
