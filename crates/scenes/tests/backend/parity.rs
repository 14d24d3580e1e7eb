//! The backend against the software renderer.

use std::cell::Cell;
use std::process::Command;

use lutin::prelude::*;

use super::support::{Display, Folder, SCENES, succeeds};

/// Input that does something in every scene, with `{}` for the scene.
const REPLAY: &str = "replay 1\nscene {}\nseed 7\n1 +right\n5 +enter -enter\n9 +down +m\n30 mouse 400 300 +mouse-left -mouse-left\n\
    40 +space\n41 -space -down\n60 +left\n70 -right +up\n130 -left -up\n";

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn every_scene_has_the_trace_and_the_pixels_of_a_headless_run() {
    let (display, folder) = (Display::start(), Folder::new());
    let replays = SCENES.map(|scene| REPLAY.replace("{}", scene));
    let other_worlds = (1..=3).map(|tabs| {
        REPLAY.replace("{}", "world")
            + &(2..2 + tabs).map(|tick| format!("{tick} +tab -tab\n")).collect::<String>()
    });
    for replay in replays.into_iter().chain(other_worlds) {
        folder.write("run.replay", &replay);
        for mode in ["--headless", "--render=gpu", "--render=cpu"] {
            let mut demo = folder.demo(&format!(
                "--replay run.replay --ticks 190 --no-hud {mode} --trace=t{mode} --screenshot=s{mode}"
            ));
            demo.env("DISPLAY", &display.name);
            succeeds(demo);
            assert_eq!(folder.read(&format!("t{mode}")).lines().count(), 191);
            assert!(
                folder.read(&format!("t{mode}")) == folder.read("t--headless"),
                "{mode}: the traces differ for\n{replay}"
            );
        }
        assert_eq!(folder.difference("s--render=cpu", "s--headless"), 0, "{replay}");
        // A GPU may round a tint or a translucent layer its own way, and nothing else.
        let (gpu, reference) = (folder.image("s--render=gpu"), folder.image("s--headless"));
        let inexact = gpu.pixels().iter().zip(reference.pixels()).filter(|(a, b)| a != b).count();
        assert!(folder.difference("s--render=gpu", "s--headless") <= 2, "{replay}");
        assert!(
            inexact * 25 < gpu.pixels().len(),
            "{inexact} pixels are inexact, far more than the captions cover, for\n{replay}"
        );
    }
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn the_renderer_conforms() {
    on_a_display("the_renderer_conforms", crate::check_renderer);
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_guest_draws_between_what_its_host_draws() {
    on_a_display("a_guest_draws_between_what_its_host_draws", || {
        let level = Assets::folder("../tutorial/assets").map("level.tmx").unwrap();
        let text =
            "fn fragment(pixel: Pixel) -> vec4f { return (sample(source, pixel.uv) * pixel.tint).brga; }";
        let rolled = Assets::memory([("rolled.wgsl", text)]).shader("rolled.wgsl").unwrap();
        let map = move |canvas: &mut Canvas| {
            canvas.clip_to(Rect::new(8.0, 4.0, 600.0, 330.0));
            canvas.map(&level);
            let mut shaded = canvas.scope();
            shaded.set_shader(&rolled);
            shaded.rect(Rect::new(300.0, -20.0, 40.0, 90.0), Color::rgb(255, 255, 0));
            canvas
                .shaded(&rolled, |layer| layer.rect(Rect::new(0.0, 90.0, 40.0, 9.0), Color::rgb(255, 0, 0)));
            canvas.mesh(&Mesh::grid(1, 1, |uv| uv * 30.0), vec2(100.0, 200.0));
        };
        let expected = lutin::bake(uvec2(640, 352), |canvas| {
            canvas.set_background(Color::rgb(255, 0, 0));
            canvas.rect(Rect::new(0.0, 0.0, 32.0, 32.0), Color::rgb(0, 255, 0));
            map(&mut canvas.scope());
            canvas.rect(Rect::new(590.0, 320.0, 32.0, 32.0), Color::rgb(0, 0, 255));
        });
        crate::host(map, expected.unwrap());
    });
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_guest_prints_each_warning_once() {
    let printed = on_a_display("a_guest_prints_each_warning_once", || {
        let map = Map::new(IRect::new(0, 0, 1, 1), uvec2(8, 8));
        let frame = Cell::new(0);
        let missing_layer = move |canvas: &mut Canvas| {
            canvas.map_layer(&map, ["sky", "sea", "sky"][frame.get()]);
            frame.set(frame.get() + 1);
        };
        let only_the_host = lutin::bake(uvec2(640, 352), |canvas| {
            canvas.set_background(Color::rgb(255, 0, 0));
            canvas.rect(Rect::new(0.0, 0.0, 32.0, 32.0), Color::rgb(0, 255, 0));
            canvas.rect(Rect::new(590.0, 320.0, 32.0, 32.0), Color::rgb(0, 0, 255));
        });
        crate::host(missing_layer, only_the_host.unwrap());
    });
    let Some(printed) = printed else { return };
    let warnings: Vec<&str> = printed.lines().filter(|line| line.starts_with("warning: ")).collect();
    let expected = [
        r#"warning: no layer is named "sky"; the map has []"#,
        r#"warning: no layer is named "sea"; the map has []"#,
    ];
    assert_eq!(warnings, expected);
}

/// A backend takes its display from the environment, so the test runs again in a process of its own. Returns what
/// that process printed to standard error, or `None` inside it.
pub fn on_a_display(test: &str, check: fn()) -> Option<String> {
    if std::env::var_os("LUTIN_TEST_CHILD").is_some() {
        check();
        return None;
    }
    let display = Display::start();
    let mut child = Command::new(std::env::current_exe().unwrap());
    child.args(["--ignored", test]).env("LUTIN_TEST_CHILD", "1").env("DISPLAY", &display.name);
    // Has Mesa give a deleted texture's name to the next one, as NVIDIA's driver does.
    child.env("force_gl_names_reuse", "true");
    let output = child.output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    let printed = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && report.contains(" 1 passed"), "{}\n{report}{printed}", output.status);
    Some(printed.into_owned())
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn the_whole_game_plays_to_its_ending() {
    let (display, folder) = (Display::start(), Folder::new());
    folder.write("game.replay", include_str!("../recordings/whole-game.replay"));
    folder.write("ending.png", include_bytes!("../golden/ending.png"));
    let last = lutin::internal::Replay::load(folder.path("game.replay")).unwrap().last_tick();
    let mut demo = folder
        .demo(&format!("--replay game.replay --ticks {last} --render gpu --no-hud --screenshot last.png"));
    demo.env("DISPLAY", &display.name);
    succeeds(demo);
    assert!(folder.difference("last.png", "ending.png") <= 2);
}
