//! ALSA itself. Each test runs again in a process whose ALSA has a configuration of its own.

use std::process::Command;

use lutin_core::{Input, Sound, Tick};
use lutin_runner::backend::Speakers;

use super::level;
use crate::Audio;

/// What is printed by a game that plays a sound twice and then a damaged one. In the inner process it is `None`.
fn printed(test: &str, configuration: &str) -> Option<String> {
    if std::env::var_os("LUTIN_INNER_TEST").is_some() {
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
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, configuration).unwrap();
    let mut inner = Command::new(std::env::current_exe().unwrap());
    inner.args([test, "--nocapture"]).env("LUTIN_INNER_TEST", "1").env("ALSA_CONFIG_PATH", file.path());
    let output = inner.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    Some(String::from_utf8(output.stderr).unwrap())
}

#[test]
fn no_device_is_one_line() {
    let Some(said) = printed("no_device_is_one_line", "pcm.default { type hw card NoSuchCard }") else {
        return;
    };
    assert!(said.starts_with("no sound device") && said.lines().count() == 1, "{said}");
}

#[test]
fn a_device_that_discards_its_samples_opens() {
    let Some(said) = printed("a_device_that_discards", "pcm.default { type null }") else { return };
    assert!(said.starts_with("bad.wav: ") && said.lines().count() == 1, "{said}");
}
