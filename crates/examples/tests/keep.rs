//! The example `keep`, which plays itself.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../keep.rs"]
mod keep;

use std::panic::catch_unwind;
use std::path::Path;

use keep::{PLAN, app};
use lutin::Verify;
use lutin_testing::Harness;

fn failure(plan: &str, folder: &Path) -> String {
    *catch_unwind(|| drop(Harness::explore(app(plan.into()), folder))).unwrap_err().downcast().unwrap()
}

#[test]
fn the_keep_can_be_finished() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/keep");
    let keep = Harness::explore(app(PLAN.into()), folder);
    assert!(keep.game().has_key && keep.game().has_crown);

    let recording = format!("{folder}/goal.replay");
    Harness::replay(app(PLAN.into()).verify(Verify::State), &recording);
    Harness::check_determinism(app(PLAN.into()), &recording);
}

#[test]
fn a_seed_gives_the_same_way_each_time_and_another_seed_another() {
    let ways = [1, 1, 2].map(|seed| {
        let folder = tempfile::tempdir().unwrap();
        Harness::explore(app(PLAN.into()).seed(seed), folder.path());
        std::fs::read_to_string(folder.path().join("goal.replay"))
            .unwrap()
            .replace(&format!("seed {seed}"), "")
    });
    assert!(ways[0] == ways[1] && ways[0] != ways[2]);
}

#[test]
fn with_no_key_the_crown_is_not_found() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("goal.replay"), "of an earlier search").unwrap();
    let message = failure(&PLAN.replace('k', "."), folder.path());
    assert!(message.starts_with("the goal was not found within the budget of 1000000 ticks"), "{message}");
    assert!(!folder.path().join("goal.replay").exists() && folder.path().join("reached-keep.png").exists());
}

#[test]
fn a_gap_in_the_wall_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let leaky = PLAN.replace("#..#..........#..#\n", "#..#..........#...\n");
    let message = failure(&leaky, folder.path());
    assert!(message.contains(r#"the rule "the hero stays in the keep" is broken"#), "{message}");
    let escaped = Harness::replay(app(leaky), folder.path().join("rule-1.replay"));
    assert!(escaped.game().hero.bounds().min.x >= 480.0);
}
