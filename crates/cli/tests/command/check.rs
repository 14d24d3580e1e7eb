//! `lutin check`

use crate::{Folder, SHEET, map};

#[test]
fn each_kind_has_a_summary() {
    let expected = r#"kit.png: image of 4×1 pixels
hero.json: sprite with 3 frames of 2×1 pixels, clips ["idle", "run"]
map.tmx: orthogonal map of 4×1 cells of 1×1 pixels, 1 layer, 1 tileset, 0 objects
kit.tsx: tileset "kit" with 4 tiles
thing.tx: template of an object named "door"
level.csv: matrix of 2×2 numbers, 1 layer
6 files checked, 0 failed
"#;
    let outcome = Folder::new().run("check kit.png hero.json map.tmx kit.tsx thing.tx level.csv");
    assert_eq!(outcome, (0, expected.into(), String::new()));
}

#[test]
fn a_fault_exits_1_after_the_other_files() {
    let outcome = Folder::new().run("check none.tmx kit.png");
    assert_eq!(
        outcome,
        (
            1,
            "kit.png: image of 4×1 pixels\n2 files checked, 1 failed\n".into(),
            "error: none.tmx: no such file\n".into()
        )
    );
}

#[test]
fn a_shader_is_checked_and_its_mistake_has_a_line() {
    let folder = Folder::new();
    folder.write(
        "fx/bad.wgsl",
        "fn fragment(pixel: Pixel) -> vec4f {\r\n    loop {}\r\n    return pixel.tint;\r\n}",
    );
    folder.write("fx/good.wgsl", "\u{feff}fn fragment(pixel: Pixel) -> vec4f { return pixel.tint; }");
    let (status, printed, errors) = folder.run("check fx");
    assert_eq!((status, printed.as_str()), (1, "fx/good.wgsl: shader\n2 files checked, 1 failed\n"));
    assert!(errors.starts_with("error: fx/bad.wgsl:2:5: a loop must end within 256 rounds"), "{errors}");
}

#[test]
fn a_folder_is_checked_with_all_that_is_in_it() {
    let folder = Folder::new();
    folder.write("more/a.tiled-project", "{}");
    folder.write("more/a.world", r#"{ "maps": [{ "fileName": "../map.tmx" }] }"#);
    folder.write("more/b.world", r#"{ "maps": [{ "fileName": "gone.tmx", "width": 1, "height": 1 }] }"#);
    folder.write("more/notes.md", "To do");
    folder.write("more/backups/old.ldtk", "broken");
    let printed = "more/a.tiled-project: project of Tiled\nmore/a.world: world of 1 room, 0 objects\n\
                   more/backups: folder skipped: a backup\n\
                   3 files checked, 1 failed; 1 of other kinds skipped\n";
    let errors = "error: more/gone.tmx: no such file (referred to by more/b.world)\n\
                  error: more/b.world: 1 of 1 room cannot be loaded\n";
    assert_eq!(folder.run("check more"), (1, printed.into(), errors.into()));
}

#[test]
fn only_cargos_own_target_folder_is_skipped_and_not_in_silence() {
    let folder = Folder::new();
    folder.write("game/art/target/a.png", "broken");
    folder.write("game/target/CACHEDIR.TAG", "");
    folder.write("game/target/b.png", "broken");
    let (code, printed, errors) = folder.run("check game");
    assert_eq!(printed, "game/target: folder skipped: the output of a build\n1 file checked, 1 failed\n");
    assert!(code == 1 && errors.starts_with("error: game/art/target/a.png"), "{errors}");
}

#[test]
#[cfg(unix)]
fn a_map_in_a_linked_folder_finds_what_is_beside_the_real_one() {
    let folder = Folder::new();
    folder.write("maps/m.tmx", map("", "").replace("kit.tsx", "../kit.tsx"));
    folder.write("game/notes.md", "");
    std::os::unix::fs::symlink("../maps", folder.0.path().join("game/link")).unwrap();
    for arguments in ["check game/link", "check game/link/m.tmx", "render game/link/m.tmx -o out.png"] {
        let (code, _, errors) = folder.run(arguments);
        assert_eq!((code, &*errors), (0, ""), "{arguments}");
    }
    folder.refuses("render game/link/m.tmx -o kit.png", "one of the files being drawn");
    let (code, _, errors) = folder.run("check game");
    assert!(
        code == 0 && errors.contains(r#"a game that loads from "game" looks beside the link"#),
        "{errors}"
    );
}

#[test]
fn every_sample_of_a_sound_is_decoded() {
    let folder = Folder::new();
    for (name, samples) in [("float32.wav", 800), ("ima-adpcm.wav", 1010), ("riff-size-short.wav", 800)] {
        folder.write(name, std::fs::read(format!("tests/reported/sounds/{name}")).unwrap());
        let (_, printed, _) = folder.run(&format!("check {name}"));
        assert!(printed.starts_with(&format!("{name}: sound of {samples} samples")), "{printed}");
    }
}

#[test]
fn all_of_the_demo_s_assets_pass() {
    let check = std::process::Command::new(env!("CARGO_BIN_EXE_lutin"))
        .args(["check", "../../assets"])
        .output()
        .unwrap();
    assert!(check.status.success(), "{}", String::from_utf8_lossy(&check.stderr));
    let printed = String::from_utf8(check.stdout).unwrap();
    assert!(
        printed.contains("mine.ldtk: world of 6 rooms") && printed.contains("vollkorn.ttf: font"),
        "{printed}"
    );
}

#[test]
fn a_warning_is_no_fault() {
    let folder = Folder::new();
    folder.write("hero.json", SHEET.replace("run", "idle"));
    for arguments in ["check hero.json", "render hero.json -o out.png"] {
        let (code, _, errors) = folder.run(arguments);
        assert_eq!(
            (code, &*errors),
            (0, "warning: hero.json: tag \"idle\" is there twice; the first is used\n")
        );
    }
}

#[test]
fn what_a_file_refers_to_is_checked() {
    let folder = Folder::new();
    folder.refuses(
        "check level.csv --tileset kit.png --tile-size 2x1",
        "level.csv:1:1: 2 in column 2 is no tile",
    );
    std::fs::remove_file(folder.0.path().join("kit.png")).unwrap();
    folder.refuses("check map.tmx", "kit.png: no such file (referred to by kit.tsx:2:1)");
    folder.refuses("check hero.json", "looked for at kit.png and hero.png");
}

#[test]
fn each_limit_has_an_option() {
    let folder = Folder::new();
    let groups = "<group><group><group/></group></group></map>";
    folder.write("deep.tmx", map("", "").replace("</map>", groups));
    for (file, limit) in [
        ("level.csv", "cells"),
        ("kit.png", "pixels"),
        ("hero.json", "tiles"),
        ("deep.tmx", "nesting"),
        ("hero.json", "decompressed_bytes"),
    ] {
        let option = format!("check {file} --max-{}", limit.replace('_', "-"));
        folder.refuses(&format!("{option} 1"), &format!("the limit on {limit} is 1"));
        assert_eq!(folder.run(&format!("{option} 1000")).0, 0, "{option}");
    }
}

#[test]
fn a_tiny_gif_with_a_huge_screen_is_refused() {
    let folder = Folder::new();
    // A screen of 14,000×14,000 with two colours, then one frame of one pixel.
    let screen = b"GIF89a\xb0\x36\xb0\x36\x80\0\0\xff\0\0\0\xff\0";
    let frame = b",\0\0\0\0\x01\0\x01\0\0\x02\x02\x44\x01\0;";
    folder.write("huge.gif", [&screen[..], frame].concat());
    folder.refuses("check huge.gif", "nearly empty");
    folder.refuses("render huge.gif -o out.png", "nearly empty");
    folder.refuses("check level.csv --tileset huge.gif --tile-size 16", "nearly empty");
}
