//! A mouse that is confined or captured.

use lutin_core::input::Event;
use lutin_core::window::{CursorMode, WindowCommand};
use lutin_core::*;
use lutin_runner::backend::WindowEvent;
use lutin_testing::Harness;

use crate::rig::*;

fn capture(tick: &mut Tick) {
    tick.set_cursor_mode(CursorMode::Captured);
}

#[test]
fn the_mouse_is_let_go_with_the_focus_and_taken_again() {
    let mut rig = Rig::new(Scripted::app(capture));
    assert_eq!(rig.after(20).window, [WindowCommand::CursorMode(CursorMode::Captured)]);
    assert_eq!(rig.after(20).window, []);
    for (has_focus, mode) in [(false, CursorMode::Free), (true, CursorMode::Captured)] {
        rig.runner.event(WindowEvent::Input(Event::Focus(has_focus)));
        assert_eq!(rig.after(20).window, [WindowCommand::CursorMode(mode)]);
    }
}

#[test]
fn motions_add_up_pass_the_edges_and_replay_without_taking_the_mouse() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let mut rig =
        Rig::new(Scripted::app(capture).options(options(|options| options.record = Some(path.clone()))));
    // A pixel of the canvas is four of the window.
    rig.runner.event(WindowEvent::MouseMove(vec2(40.0, 40.0)));
    rig.after(20);
    for motion in [vec2(-1000.0, 1.0), Vec2::NAN, vec2(8.0, 1.0), vec2(0.0, 3.0)] {
        rig.runner.event(WindowEvent::MouseMotion(motion));
    }
    rig.after(20);
    let input = rig.game().input();
    assert_eq!((input.mouse_motion(), input.mouse()), (vec2(-248.0, 1.25), vec2(2.0, 11.0)));

    let text = std::fs::read_to_string(&path).unwrap();
    assert!(text.contains("2 motion -63488 320\n2 mouse 2 11\n"), "{text}");
    let again = Harness::replay(Scripted::app(capture), &path);
    assert_eq!(format!("{:?}", again.game().inputs), format!("{:?}", rig.game().inputs));
    let mut watched =
        Rig::new(Scripted::app(capture).options(options(|options| options.replay = Some(path))));
    assert_eq!(watched.after(20).window, []);
}

#[test]
fn where_only_a_capture_is_to_be_had_the_runner_draws_the_confined_cursor() {
    let mut rig = Rig::new(Scripted::app(|tick| tick.set_cursor_mode(CursorMode::Confined)));
    rig.runner.confine_by_capture();
    assert_eq!(rig.after(20).window, [WindowCommand::CursorMode(CursorMode::Captured)]);
    let is_cursor_drawn = |rig: &mut Rig<Scripted>| {
        rig.after(20);
        rig.renderer.pixels().1[50 * 320 + 100] == [255; 4]
    };
    rig.runner.event(WindowEvent::MouseMove(vec2(400.0, 200.0)));
    assert!(!is_cursor_drawn(&mut rig), "the system's shows until the capture is granted");
    rig.runner.event(WindowEvent::MouseMotion(vec2(1.0, 0.0)));
    assert!(is_cursor_drawn(&mut rig));
}

#[test]
fn wrong_words_for_motions_and_controls_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wrong.replay");
    for (text, cause) in [
        ("replay 2\n1 motion 1 1", "`motion` needs `replay 3`"),
        ("replay 2\n1 onscreen a 1", "`onscreen` needs `replay 3`"),
        ("replay 3\n1 motion 0.5 1", "the motion's x, a whole number, not \"0.5\""),
        ("replay 3\n1 onscreen", "expected the key or the button"),
        ("replay 3\n1 onscreen jump 1", "no key or button is named \"jump\""),
        ("replay 3\n1 onscreen a -1", "a push from 0 to 32767, not -1"),
        ("replay 3\n1 onscreen-aim 1 40000", "the stick's y"),
    ] {
        std::fs::write(&path, text).unwrap();
        let error = lutin_runner::internal::Replay::load(&path).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
