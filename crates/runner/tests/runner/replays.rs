use std::fs;
use std::path::Path;

use lutin_core::input::Event;
use lutin_core::*;
use lutin_runner::backend::WindowEvent;
use lutin_runner::internal::*;
use lutin_runner::*;

use crate::rig::*;

/// Draws random numbers in a menu until Enter, which generates a level at another size and pace.
struct Dungeon {
    rng: Rng,
    level: Option<u32>,
    history: Vec<(u32, Vec2, bool)>,
}

impl Game for Dungeon {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::Enter) {
            self.level = Some(self.rng.range(0..1 << 24));
        }
        self.history.push((self.rng.range(0..1 << 24), tick.input.mouse(), tick.input.held(Key::Right)));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.cover(Color::hex(self.level.unwrap_or(0)));
    }

    fn stage(&self) -> Stage {
        if self.level.is_some() {
            Stage::new(9, 9, 100).with_scene("level 1")
        } else {
            Stage::new(8, 8, 50).with_scene("menu")
        }
    }

    fn checksum(&self, state: &mut Checksum) {
        state.number(self.history.last().is_some_and(|last| last.2));
    }
}

fn dungeon(change: impl FnOnce(&mut Options)) -> App<Dungeon> {
    let build = |setup: &Setup| Ok(Dungeon { rng: setup.rng(), level: None, history: Vec::new() });
    App::new(build).setting("name", "TEXT", "The hero's name").options(options(change))
}

/// Plays with a random seed: Enter at tick 6, then Right from tick 11 to the end at tick 20.
fn record(path: &Path) -> Rig<Dungeon> {
    let mut rig = Rig::new(dungeon(|options| {
        options.record = Some(path.into());
        options.settings.insert("name".into(), "Zoë \"#1\"\n".into());
    }));
    rig.after(100);
    rig.press(Key::Enter);
    rig.after(60);
    rig.press(Key::Right);
    rig.runner.event(WindowEvent::MouseMove(vec2(-3.0, 300.0)));
    rig.after(100);
    rig.runner.event(WindowEvent::Close);
    assert!(rig.after(0).quit);
    rig
}

fn play(path: &Path, millis: u64) -> Result<Rig<Dungeon>, Error> {
    let mut rig = Rig::new(dungeon(|options| options.replay = Some(path.into())));
    rig.press(Key::Enter);
    for _ in 0..1000 {
        if rig.try_frame_at(rig.now + ms(millis))?.quit {
            return Ok(rig);
        }
    }
    panic!("the replay does not end");
}

#[test]
fn a_replay_does_not_differ() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let live = record(&path);
    assert_eq!((live.tick(), Replay::load(&path).unwrap().warning()), (20, None));
    for millis in [7, 33, 200] {
        let again = play(&path, millis).unwrap();
        assert_eq!((again.game().level, &again.game().history), (live.game().level, &live.game().history));
        assert_eq!(
            again.runner.session().setup().setting::<String>("name").unwrap().unwrap(),
            "Zoë \"#1\"\n"
        );
    }
}

/// Runs itself again, and the second process plays what the first recorded.
#[test]
fn a_fresh_process_replays_the_same_ticks() {
    const RECORDING: &str = "LUTIN_TEST_RECORDING";
    if let Some(path) = std::env::var_os(RECORDING) {
        return println!("{:?}", play(path.as_ref(), 16).unwrap().game().history);
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let history = format!("{:?}", record(&path).game().history);
    let output = std::process::Command::new(std::env::current_exe().unwrap())
        .args(["a_fresh_process_replays_the_same_ticks", "--nocapture"])
        .env(RECORDING, &path)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(&history), "{output:?}");
}

#[test]
fn a_difference_is_reported_at_its_first_tick() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    record(&path);
    let text = fs::read_to_string(&path).unwrap();
    for (old, new, tick, what) in [
        ("11 +right", "14 +right", 11, "the game's own state"),
        ("6 +enter", "7 +enter", 6, "the scene is \"menu\""),
        ("11 +right", "11 +right\n9 -enter +enter", 9, "the picture is not the same"),
    ] {
        fs::write(&path, text.replace(old, new)).unwrap();
        let Err(Error::Mismatch(mismatch)) = play(&path, 16) else { panic!("{new} went unnoticed") };
        assert!(mismatch.tick == tick && mismatch.what.contains(what), "{mismatch}");
    }
}

#[test]
fn a_recording_that_is_cut_anywhere_is_read_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    record(&path);
    let text = fs::read_to_string(&path).unwrap();
    for length in text.find("\n0 = ").unwrap()..text.len() - 1 {
        let replay: Replay = text[..length].parse().unwrap();
        assert!(replay.warning().unwrap().contains("cut short"), "{length} bytes");
    }
}

#[test]
fn a_written_replay_may_have_comments_and_any_line_ends() {
    let replay: Replay =
        "\u{feff}# Intro\r\nreplay 1\r\n\r\n9 -A wheel -2 # up\r3 +a mouse -1 4".parse().unwrap();
    assert_eq!(replay.events(3), [Event::Press(Key::A.into()), Event::MouseMove(ivec2(-1, 4))]);
    assert_eq!(replay.events(9), [Event::Release(Key::A.into()), Event::Wheel(-2)]);
    assert_eq!((replay.events(4), replay.last_tick()), (&[][..], 9));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("1 +a", 1, "starts with `replay 3`"),
        ("replay 4", 1, "version 4 is newer"),
        ("replay 1\n1 text \"a\"", 2, "needs `replay 2`"),
        ("replay 1\n1 repeat left", 2, "needs `replay 2`"),
        ("replay 2\n1 text Zoe", 2, "straight quotes"),
        ("replay 2\n1 text “Zoe”", 2, "straight quotes"),
        ("replay 2\n1 text \"\\ud800\"", 2, "straight quotes"),
        ("replay 2\n1 repeat", 2, "the key that repeats"),
        ("replay 2\n1 repeat mouse-left", 2, "no key is named"),
        ("replay 1\r\n\r\n# note\r\n4 +lefft", 4, "\"lefft\""),
        ("replay 1\n0 +a", 2, "the first tick is 1"),
        ("replay 1\n-3 +a", 2, "expected a tick number"),
        ("replay 1\n3", 2, "expected an event"),
        ("replay 1\n3 mouse 4", 2, "the mouse's y"),
        ("replay 1\nseed 1\nseed 2", 3, "already given"),
        ("replay 1\nseed 1 2", 2, "unexpected \"2\""),
        ("replay 1\n1 = abc", 2, "16 hexadecimal digits"),
        ("replay 1\nscene \"open", 2, "quoted string"),
        ("replay 1\n5 end\n6 +a", 3, "after the end"),
    ] {
        let error = text.parse::<Replay>().unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn errors_name_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    assert!(Replay::load(&path).unwrap_err().to_string().contains("run.replay: cannot be read"));
    fs::write(&path, "replay 1\njump").unwrap();
    assert!(Replay::load(&path).unwrap_err().to_string().contains("run.replay, line 2: "));
}

#[test]
fn a_recording_does_not_overwrite_its_own_replay() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    fs::write(&path, "replay 1").unwrap();
    let app = dungeon(|options| (options.replay, options.record) = (Some(path.clone()), Some(path.clone())));
    assert!(matches!(backend::Runner::new(app), Err(Error::Usage(_))));
    assert_eq!(fs::read_to_string(&path).unwrap(), "replay 1");
}

#[test]
fn a_recording_that_has_lost_ticks_does_not_pass() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    headless(Probe::app(), |run| (run.record, run.ticks) = (Some(path.clone()), Some(300))).unwrap();
    let whole = std::fs::read_to_string(&path).unwrap();
    for (lost, words) in [(11..=200, "ticks 11 to 200"), (0..=0, "tick 0"), (11..=299, "ticks 11 to 299")] {
        let is_kept =
            |line: &&str| !line.split(' ').next().unwrap().parse().is_ok_and(|tick| lost.contains(&tick));
        std::fs::write(&path, whole.lines().filter(is_kept).collect::<Vec<_>>().join("\n")).unwrap();
        let error = headless(Probe::app(), |run| run.replay = Some(path.clone())).unwrap_err();
        assert!(error.to_string().contains(&format!("has lost {words};")), "{error}");
        headless(Probe::app(), |run| (run.replay, run.no_verify) = (Some(path.clone()), true)).unwrap();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_with_every_kind_of_event_can_be_recorded_into_a_pipe() {
    use std::os::fd::AsRawFd;

    let folder = tempfile::tempdir().unwrap();
    let typed = folder.path().join("typed.replay");
    fs::write(&typed, "replay 3\n1 +a\n2 focus off\n3 exit").unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    let pipe = format!("/proc/self/fd/{}", writer.as_raw_fd());
    headless(Probe::app(), |options| {
        options.replay = Some(typed);
        options.record = Some(pipe.into());
    })
    .unwrap();
    drop(writer);

    let recording: Replay = std::io::read_to_string(reader).unwrap().parse().unwrap();
    assert_eq!(recording.events(2), [lutin_core::input::Event::Focus(false)]);
    assert_eq!((recording.last_tick(), recording.warning()), (3, None));
}
