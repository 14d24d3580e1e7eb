//! What a window's pads are told of a game's rumbles.

use lutin_core::input::{Device, Event, Rumble};
use lutin_core::*;
use lutin_runner::backend::WindowEvent;
use lutin_testing::Harness;

use crate::rig::*;

const STOP: Rumble = Rumble::new(1, 0.0, 0.0, 0);

/// H is a heavy thud, L a long light buzz, and Q quits.
fn shake(tick: &mut Tick) {
    if tick.input.pressed(Key::H) {
        tick.rumble_motors(Device::Pad(1), 1.0, 0.0, 100);
    }
    if tick.input.pressed(Key::L) {
        tick.rumble(Device::Pad(1), 0.25, 200);
    }
    if tick.input.pressed(Key::Q) {
        tick.quit();
    }
}

fn with_pad(app: lutin_runner::App<Scripted>) -> Rig<Scripted> {
    let mut rig = Rig::new(app);
    rig.runner.event(WindowEvent::Input(Event::Plug(1, true)));
    rig
}

#[test]
fn a_light_rumble_does_not_cut_a_heavy_one_short() {
    let mut rig = with_pad(Scripted::app(shake));
    rig.press(Key::H);
    assert_eq!(rig.after(20).rumbles, [Rumble::new(1, 1.0, 0.0, 100)]);
    rig.press(Key::L);
    assert_eq!(rig.after(20).rumbles, [Rumble::new(1, 1.0, 0.25, 200)]);
    assert_eq!(rig.after(60).rumbles, []);
    assert_eq!(rig.after(20).rumbles, [Rumble::new(1, 0.25, 0.25, 120)]);
    assert_eq!(rig.after(120).rumbles, [STOP]);
    assert_eq!(rig.after(20).rumbles, []);
}

#[test]
fn losing_the_focus_and_quitting_stop_it() {
    for event in [Event::Focus(false), Event::Press(Key::Q.into())] {
        let mut rig = with_pad(Scripted::app(shake));
        tap(&mut rig, Key::L);
        rig.runner.event(WindowEvent::Input(event));
        assert_eq!(rig.after(20).rumbles, [STOP], "{event:?}");
    }
}

#[test]
fn a_replay_shakes_no_pad_but_a_test_sees_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    std::fs::write(&path, "replay 1\n1 pad2 on +h\n9 end").unwrap();
    assert_eq!(Harness::replay(Scripted::app(shake), &path).rumbles(), [(1, Rumble::new(1, 1.0, 0.0, 100))]);
    let mut watched = Rig::new(Scripted::app(shake).options(options(|options| options.replay = Some(path))));
    assert_eq!((watched.after(20).rumbles, watched.tick()), (vec![], 1));
}
