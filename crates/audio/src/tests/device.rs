//! ALSA itself. Each test runs again in a process whose ALSA has a configuration of its own.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use lutin_core::{Input, Mix, Sound, SoundCommand, Tick};
use lutin_runner::backend::Speakers;

use super::level;
use crate::Audio;

const NO_CARD: &str = "pcm.default { type hw card NoSuchCard }";

/// What is printed by a game that plays a sound twice and then a damaged one. In the inner process it is `None`.
fn printed(test: &str, configuration: &str) -> Option<String> {
    if is_inner() {
        let mut audio = Audio::default();
        let input = Input::default();
        let mut tick = Tick::new(1, 60, &input);
        for sound in [level(0.5, 10), level(0.5, 10), Sound::new("bad.wav", [])] {
            tick.play(&sound);
        }
        for warning in tick.finish().sounds.iter().filter_map(|command| audio.obey(command).err()) {
            eprintln!("{warning}");
        }
        return None;
    }
    Some(run_inner(test, configuration))
}

fn is_inner() -> bool {
    std::env::var_os("LUTIN_INNER_TEST").is_some()
}

/// Runs a test again, and returns what it printed.
fn run_inner(test: &str, configuration: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, configuration).unwrap();
    let mut inner = Command::new(std::env::current_exe().unwrap());
    inner.args([test, "--nocapture"]).env("LUTIN_INNER_TEST", "1").env("ALSA_CONFIG_PATH", file.path());
    let output = inner.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn no_device_is_one_line() {
    let Some(said) = printed("no_device_is_one_line", NO_CARD) else {
        return;
    };
    assert!(said.starts_with("no sound device") && said.lines().count() == 1, "{said}");
}

#[test]
fn a_device_that_discards_its_samples_opens() {
    let Some(said) = printed("a_device_that_discards", "pcm.default { type null }") else { return };
    assert!(said.starts_with("bad.wav: ") && said.lines().count() == 1, "{said}");
}

/// ALSA reads its configuration again when that is a new file.
fn configure(configuration: &str) {
    let path = std::env::var("ALSA_CONFIG_PATH").unwrap();
    let draft = format!("{path}.new");
    std::fs::write(&draft, configuration).unwrap();
    std::fs::rename(draft, path).unwrap();
}

/// Makes the default device one that writes to a pipe, and returns the first sample that comes out. The device then
/// goes away, and its writes fail.
fn plug_in_listen_and_unplug(pipe: &Path) -> f32 {
    assert!(Command::new("mkfifo").arg(pipe).status().unwrap().success());
    configure(&format!("pcm.default {{ type file format raw file {pipe:?} slave.pcm {{ type null }} }}"));
    let mut samples = BufReader::new(File::open(pipe).unwrap());
    let mut sample = [0; 4];
    while f32::from_ne_bytes(sample) == 0.0 {
        samples.read_exact(&mut sample).unwrap();
    }
    configure(NO_CARD);
    f32::from_ne_bytes(sample)
}

#[test]
fn music_is_heard_each_time_that_a_device_appears() {
    if !is_inner() {
        let said = run_inner("music_is_heard_each_time", NO_CARD);
        assert!(said.starts_with("no sound device") && said.lines().count() == 1, "{said}");
        return;
    }
    // Opening a pipe that nothing writes to would wait for ever.
    std::thread::spawn(|| {
        std::thread::sleep(Duration::from_secs(60));
        std::process::exit(1);
    });
    let mut audio = Audio::default();
    let mut obey =
        |command: &SoundCommand| audio.obey(command).unwrap_or_else(|warning| eprintln!("{warning}"));
    let input = Input::default();
    let mut tick = Tick::new(1, 60, &input);
    tick.play(&level(0.25, 10).music().looped());
    tick.play(&level(0.5, 10_000));
    tick.finish().sounds.iter().for_each(&mut obey);
    let folder = tempfile::tempdir().unwrap();
    for pipe in ["first", "second"] {
        assert_eq!(plug_in_listen_and_unplug(&folder.path().join(pipe)), 0.25);
        std::thread::sleep(Duration::from_millis(300));
        obey(&SoundCommand::Volume(Mix::Music, 1.0, 0));
    }
}
