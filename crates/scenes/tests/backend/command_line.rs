//! The demo's arguments and its errors, with no display.

use super::support::{Folder, SCENES, fails_with, succeeds};

#[test]
fn list_and_help_print_and_succeed() {
    let folder = Folder::new();
    assert_eq!(succeeds(folder.demo("--list")).lines().collect::<Vec<_>>(), SCENES);
    assert!(succeeds(folder.demo("--help")).contains("--map <FILE>"));
}

#[test]
fn a_counted_run_traces_from_tick_0_and_saves_the_canvas() {
    let folder = Folder::new();
    succeeds(folder.demo("menagerie --headless --ticks 12 --trace trace --screenshot last.png"));
    let trace = folder.read("trace");
    assert_eq!(trace.lines().count(), 13);
    assert!(trace.lines().enumerate().all(|(tick, line)| line.starts_with(&format!("{{\"tick\":{tick},"))));
    assert_eq!(folder.image("last.png").size().to_array(), [640, 480]);
}

#[test]
fn each_mistake_is_one_line_and_exit_1() {
    let folder = Folder::new();
    folder.write("bad.replay", "replay 1\n\n3 +warp\n");
    folder.write("good.csv", "1,2\n");
    folder.write("good.replay", "replay 1\n3 +left\n");
    folder.write("ragged.csv", "1,2\n3\n");
    folder.write("damaged/hero/hero0.bmp", "BM but no more");
    for (arguments, words) in [
        ("castle", "unknown scene \"castle\"; the scenes are: walk, hero"),
        ("--sed 3", "--sed"),
        ("--ticks -1", "--ticks"),
        ("--ticks", "--ticks"),
        ("--fps 0", "--fps"),
        ("--render vulkan", "auto, gpu, cpu"),
        ("walk --count many", "\"many\" for --count"),
        ("balls --count 99999999999", "too many"),
        ("--replay absent.replay", "absent.replay: cannot be read"),
        ("--replay bad.replay", "bad.replay, line 3: no key or button is named \"warp\""),
        ("--replay good.replay --record ./good.replay", "the same file"),
        ("--map absent.tmx", "absent.tmx: no such file"),
        ("walk --map absent.tmx", "absent.tmx: no such file"),
        ("--map good.csv --trace good.csv", "good.csv\", which the game loads"),
        ("--map ragged.csv", "ragged.csv:2:1: this row has 1 numbers, but the first has 2"),
        ("pong --assets nowhere", "court.png: no such file"),
        ("hero --assets damaged", "hero0.bmp: the image is"),
        ("walk --headless", "--ticks"),
        ("walk --headless --ticks 1 --screenshot nowhere/a.png", "cannot write \"nowhere/a.png\""),
    ] {
        fails_with(folder.demo(arguments), words);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_window_with_no_display_points_to_headless_and_spares_the_recording() {
    let folder = Folder::new();
    folder.write("precious.replay", "yesterday's run");
    fails_with(folder.demo("walk --record precious.replay"), "--headless");
    assert_eq!(folder.read("precious.replay"), "yesterday's run");
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_and_no_arguments_draws_the_scenes_into_a_file() {
    let folder = Folder::new();
    let said = succeeds(folder.demo(""));
    assert!(said.contains("no display") && said.contains("lutin-scenes.png"), "{said}");
    assert_eq!(folder.image("lutin-scenes.png").size().to_array(), [1600, 600]);
}
