//! Typed text, from a window's events to a recording and back.

use std::fs;

use lutin_core::input::{Event, Typed};
use lutin_core::*;
use lutin_runner::backend::WindowEvent;
use lutin_runner::internal::Replay;
use lutin_runner::*;

use crate::rig::*;

/// Enter opens and closes its field. A tick is 20 ms.
#[derive(Default)]
struct Notebook {
    is_open: bool,
    text: String,
    presses: Vec<String>,
}

impl Game for Notebook {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 50)
    }

    fn update(&mut self, tick: &mut Tick) {
        for &typed in tick.input.typed() {
            match typed {
                Typed::Char(character) => self.text.push(character),
                Typed::Backspace => _ = self.text.pop(),
                _ => {}
            }
        }
        self.presses.extend(tick.input.all_pressed().iter().map(ToString::to_string));
        self.is_open ^= tick.input.pressed(Key::Enter);
        if self.is_open {
            tick.take_text(Rect::new(10.0, 20.0, 1000.0, 13.0));
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn checksum(&self, state: &mut Checksum) {
        state.bytes(self.text.as_bytes());
    }

    fn trace(&self, trace: &mut Trace) {
        trace.field("text", &self.text);
    }
}

fn notebook() -> App<Notebook> {
    App::new(|_| Ok(Notebook::default())).seed(0)
}

fn type_text(rig: &mut Rig<Notebook>, text: &str) {
    for character in text.chars() {
        rig.runner.event(WindowEvent::Input(Event::Text(character)));
    }
}

/// Plays the notebook in a window, and returns the recording.
fn recording_of(play: impl FnOnce(&mut Rig<Notebook>)) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let mut rig = Rig::new(
        notebook().options(options(|options| options.record = Some(path.clone()))).seed(0).dev_tools(),
    );
    play(&mut rig);
    rig.runner.event(WindowEvent::Close);
    rig.after(0);
    fs::read_to_string(path).unwrap()
}

/// The lines of a recording that are its version or its events.
fn events_of(recording: &str) -> Vec<&str> {
    let is_event =
        |line: &&str| line.starts_with(|first: char| first.is_ascii_digit()) && !line.contains(" = ");
    recording.lines().take(1).chain(recording.lines().filter(is_event)).collect()
}

#[test]
fn a_game_that_takes_no_text_hears_and_records_none() {
    let play = |has_text: bool| {
        recording_of(|rig| {
            rig.press(Key::A);
            rig.press(Key::Backspace);
            if has_text {
                type_text(rig, "a");
                rig.runner.paste("secret");
                rig.press(Key::Backspace);
            }
            rig.after(40);
            assert_eq!(rig.runner.text_area(), None);
        })
    };
    assert_eq!(play(true), play(false));
    assert_eq!(events_of(&play(true)), ["replay 3", "1 +a", "1 +backspace", "2 end"]);
}

#[test]
fn while_typing_letters_are_not_pressed_and_editing_keys_repeat() {
    let recording = recording_of(|rig| {
        tap(rig, Key::Enter);
        rig.press(Key::M);
        type_text(rig, "map\u{8}\r");
        rig.release(Key::M);
        for key in [Key::Backspace, Key::Backspace, Key::LeftShift, Key::LeftShift] {
            rig.press(key);
        }
        rig.after(20);
        assert_eq!(rig.game().text, "m");
        assert_eq!(rig.game().presses, ["enter", "backspace", "lshift"]);
    });
    let typing = ["2 text \"map\"", "2 +backspace", "2 repeat backspace", "2 +lshift"];
    assert_eq!(
        events_of(&recording),
        [&["replay 3", "1 +enter", "1 -enter"][..], &typing, &["2 end"]].concat()
    );
}

#[test]
fn what_is_typed_after_the_field_closes_is_dropped() {
    let mut rig = Rig::new(notebook());
    tap(&mut rig, Key::Enter);
    type_text(&mut rig, "in");
    rig.press(Key::Enter);
    type_text(&mut rig, "out");
    rig.after(60);
    assert_eq!(rig.game().text, "in");
}

#[test]
fn a_paste_is_one_line_of_bounded_length() {
    let mut rig = Rig::new(notebook());
    tap(&mut rig, Key::Enter);
    rig.runner.paste("one\r\n\r\ntwo\tthree\0\n");
    rig.after(20);
    assert_eq!(rig.game().text, "one two three");
    rig.runner.paste(&"é".repeat(1_000_000));
    rig.after(20);
    assert_eq!(rig.game().text.chars().count(), 13 + 4096);
}

#[test]
fn the_text_area_is_in_the_windows_pixels_and_on_the_canvas() {
    let mut rig = Rig::new(notebook());
    rig.window = uvec2(640, 400);
    tap(&mut rig, Key::Enter);
    assert_eq!(rig.runner.text_area(), Some(IRect::new(20, 60, 620, 26)));
}

#[test]
fn a_step_back_to_before_the_typing_leaves_version_1() {
    let recording = recording_of(|rig| {
        tap(rig, Key::Enter);
        type_text(rig, "oops");
        rig.after(20);
        tap(rig, Key::F6);
    });
    assert_eq!(events_of(&recording), ["replay 3", "1 +enter", "1 -enter", "1 end"]);
}

#[test]
fn any_text_stays_text_in_a_recording_and_a_trace() {
    let awkward = " \"#1\" \\n \n\r\n3 +enter\n9 end\t\0\u{85}\u{2028}\u{feff}\u{fffd} É日本🎮 end";
    let folder = tempfile::tempdir().unwrap();
    let [typed, recorded, trace] = ["typed", "recorded", "trace"].map(|name| folder.path().join(name));
    fs::write(&typed, format!("replay 2\n2 TEXT {} +a # a note", serde_json::Value::from(awkward))).unwrap();
    headless(notebook(), |options| (options.replay, options.record) = (Some(typed), Some(recorded.clone())))
        .unwrap();

    let replay = Replay::load(&recorded).unwrap();
    let expected: Vec<Event> =
        awkward.chars().map(Event::Text).chain([Event::Press(Key::A.into())]).collect();
    assert_eq!((replay.events(2), replay.last_tick()), (&expected[..], 2));

    headless(notebook(), |options| (options.replay, options.trace) = (Some(recorded), Some(trace.clone())))
        .unwrap();
    let trace = fs::read_to_string(trace).unwrap();
    let last: serde_json::Value = serde_json::from_str(trace.lines().nth(2).unwrap()).unwrap();
    assert_eq!(last["text"], awkward);
}

#[test]
fn a_recording_that_is_torn_in_its_text_is_cut_short() {
    let replay: Replay = "replay 2\nchecksums xxh3\n1 +enter\n2 text \"the end".parse().unwrap();
    assert!(replay.last_tick() == 1 && replay.warning().unwrap().contains("cut short"));
}

#[test]
fn text_in_another_encoding_is_refused_but_a_comment_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    fs::write(&path, b"replay 2\n4 text \"Zo\xe9\"").unwrap();
    assert!(Replay::load(&path).unwrap_err().to_string().contains("the text of tick 4 is not UTF-8"));
    fs::write(&path, b"replay 2\n4 text \"Z\" # Zo\xe9").unwrap();
    assert_eq!(Replay::load(&path).unwrap().events(4), [Event::Text('Z')]);
}
