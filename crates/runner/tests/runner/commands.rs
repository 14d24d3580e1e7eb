//! A game's commands to its window, and what it hears of the window.

use lutin_core::input::Event;
use lutin_core::window::{Cursor, WindowCommand};
use lutin_core::*;
use lutin_runner::backend::WindowEvent;
use lutin_testing::Harness;

use crate::rig::*;

fn switch_on_f(tick: &mut Tick) {
    if tick.input.pressed(Key::F) {
        tick.set_fullscreen(!tick.input.is_fullscreen());
    }
    if tick.input.pressed(Key::Z) {
        tick.set_window_size(uvec2(700, 400));
    }
}

#[test]
fn a_command_that_changes_nothing_does_not_reach_the_window() {
    let mut rig = Rig::new(Scripted::app(|tick| {
        tick.set_title(if tick.number() < 4 { "one\ntwo" } else { "three" });
        tick.set_cursor(Cursor::Hidden);
        tick.set_fullscreen(true);
    }));
    let first = [
        WindowCommand::Title("one two".into()),
        WindowCommand::Cursor(Cursor::Hidden),
        WindowCommand::Fullscreen(true),
    ];
    assert_eq!(rig.after(40).window, first);
    assert_eq!(rig.after(20).window, []);
    assert_eq!(rig.after(20).window, [WindowCommand::Title("three".into())]);
}

#[test]
fn the_game_hears_of_full_screen_whoever_made_it_so() {
    let mut rig = Rig::new(Scripted::app(switch_on_f).fullscreen());
    rig.after(20);
    assert!(rig.game().input().is_fullscreen());
    tap(&mut rig, Key::F11);
    assert!(!rig.game().input().is_fullscreen());

    rig.press(Key::F);
    assert_eq!(rig.after(40).window, [WindowCommand::Fullscreen(true)]);
    assert!(rig.game().input().is_fullscreen());
    // As a browser says after Escape.
    rig.runner.event(WindowEvent::Input(Event::Fullscreen(false)));
    assert_eq!(rig.after(20).window, []);
    assert!(!rig.game().input().is_fullscreen());
    rig.press(Key::F11);
    assert_eq!(rig.after(20).window, [WindowCommand::Fullscreen(true)]);
}

#[test]
fn a_size_waits_for_the_end_of_full_screen() {
    let mut rig = Rig::new(Scripted::app(switch_on_f).fullscreen());
    rig.press(Key::Z);
    assert_eq!(rig.after(20).window, []);
    rig.press(Key::F11);
    assert_eq!(
        rig.after(20).window,
        [WindowCommand::Fullscreen(false), WindowCommand::Size(uvec2(700, 400))]
    );
    assert_eq!(rig.after(20).window, []);
}

#[test]
fn a_window_on_a_retina_display_follows_the_canvas() {
    let mut rig = Rig::new(Probe::app());
    rig.window *= 2;
    rig.runner.set_density(2.0);
    rig.press(Key::S);
    assert_eq!(rig.after(20).window, [WindowCommand::Size(uvec2(600, 600))]);
}

#[test]
fn the_game_chooses_the_scale() {
    let mut rig = Rig::new(Scripted::app(|tick| tick.set_whole_scale(tick.number() == 1)));
    rig.window = uvec2(800, 450);
    for corner in [vec2(-40.0, -23.0), Vec2::ZERO] {
        rig.after(20);
        rig.runner.event(WindowEvent::MouseMove(Vec2::ZERO));
        rig.after(20);
        assert_eq!(rig.game().input().mouse(), corner);
    }
}

#[test]
fn a_game_takes_the_runners_keys_for_as_long_as_it_asks() {
    let mut rig = Rig::new(
        Scripted::app(|tick| {
            if !tick.input.held(Key::Q) {
                tick.take_key(Key::F11);
                tick.take_key(Key::F5);
            }
        })
        .dev_tools(),
    );
    rig.after(20);
    rig.press(Key::F11);
    rig.press(Key::F5);
    assert_eq!(rig.after(20).window, []);
    assert_eq!(rig.game().input().all_pressed(), [Key::F11.into(), Key::F5.into()]);

    rig.press(Key::Q);
    rig.after(20);
    rig.press(Key::F11);
    assert_eq!(rig.after(20).window, [], "that was a repeat");
    rig.release(Key::F11);
    rig.press(Key::F11);
    assert_eq!(rig.after(20).window, [WindowCommand::Fullscreen(true)]);
}

#[test]
fn losing_the_focus_reaches_one_tick_and_is_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let mut rig = Rig::new(Probe::app().options(options(|options| options.record = Some(path.clone()))));
    rig.runner.event(WindowEvent::Input(Event::Focus(true)));
    rig.after(20);
    assert!(!std::fs::read_to_string(&path).unwrap().contains("focus"));
    for _ in 0..2 {
        rig.runner.event(WindowEvent::Input(Event::Focus(false)));
        rig.after(20);
    }
    // A key shows that the focus is back, even if the platform does not say so.
    tap(&mut rig, Key::Q);
    assert_eq!((rig.ticks(Input::lost_focus), rig.ticks(Input::has_focus)), (vec![2], vec![1, 4]));

    let again = Harness::replay(Probe::app(), &path);
    let focus: Vec<bool> = again.game().inputs.iter().map(Input::has_focus).collect();
    assert_eq!(focus, [true, false, false, true]);
}

#[test]
fn the_harness_keeps_commands_and_answers_as_a_window_would() {
    let mut game = Harness::new(Scripted::app(switch_on_f));
    assert!(game.tap(Key::F).run(1).game().input().is_fullscreen());
    game.tap(Key::F);
    assert_eq!(
        game.window_commands(),
        [(1, WindowCommand::Fullscreen(true)), (3, WindowCommand::Fullscreen(false))]
    );
}

#[test]
fn an_impossible_size_or_icon_is_a_warning() {
    let mut game = Harness::new(Scripted::app(|tick| {
        tick.set_window_size(uvec2(0, 100));
        tick.set_window_size(UVec2::MAX);
        tick.set_icon(&Image::filled(0, 0, Color::WHITE));
    }));
    assert_eq!((game.run(1).window_commands().len(), game.warnings().len()), (0, 3));
}

#[test]
fn after_lost_textures_the_picture_is_drawn_whole() {
    let mut rig = Rig::new(Scripted::app(|_| {}).render_mode(lutin_runner::RenderMode::Gpu));
    let before = rig.renderer.pixels().1.to_vec();
    rig.renderer = lutin_soft::SoftRenderer::new();
    rig.runner.event(WindowEvent::TexturesLost);
    rig.after(20);
    assert!(rig.renderer.pixels().1 == before);
}
