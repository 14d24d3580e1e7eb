//! Recordings, golden pictures and saves that release 1 wrote. Each test plays a copy and then compares it with the
//! original, so `LUTIN_ACCEPT` can neither rewrite a file nor hide a difference.

use std::fs;
use std::path::Path;

use lutin::prelude::*;
use lutin_testing::Harness;

use crate::game::{self, Action, Progress, Yard};

#[test]
fn a_side_view_recording_verifies_and_ends_on_its_golden_picture() {
    assert_eq!(play("side").tick(), 300);
}

#[test]
fn a_top_down_recording_verifies_and_ends_on_its_golden_picture() {
    assert_eq!(play("above").tick(), 240);
}

#[test]
fn saves_load_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saves.replay");
    let save_line = |name: &str| {
        let text = fs::read_to_string(format!("release-1/{name}.json")).unwrap();
        format!("save {name} {}\n", serde_json::Value::from(text))
    };
    fs::write(&path, format!("replay 1\n{}{}", save_line("progress"), save_line("actions"))).unwrap();

    let yard = Harness::replay(game::app(), path);
    let progress = Progress { name: "Zoë".into(), landings: 7, last_landing: Some(vec2(0.1, -224.5)) };
    let actions = Actions::new()
        .with(Action::Jump, Key::Z)
        .with(Action::Jump, PadButton::South)
        .with(Action::Pause, MouseButton::Right);
    assert_eq!(yard.game().world.progress, progress);
    assert_eq!(yard.game().world.actions, actions);
    assert_eq!(yard.warnings(), [""; 0]);
}

fn play(name: &str) -> Harness<Yard> {
    let folder = tempfile::tempdir().unwrap();
    let recording = format!("{name}.replay");
    let golden = format!("{name}.png");
    let originals = Path::new("release-1");
    for file in [&recording, &golden] {
        fs::copy(originals.join(file), folder.path().join(file)).unwrap();
    }

    let mut yard = Harness::replay(game::app(), folder.path().join(&recording));
    yard.assert_golden(folder.path().join(&golden));

    for file in [&recording, &golden] {
        let is_same = fs::read(originals.join(file)).unwrap() == fs::read(folder.path().join(file)).unwrap();
        assert!(is_same, "{file} of release 1 does not verify, and that cannot be accepted");
    }
    yard
}
