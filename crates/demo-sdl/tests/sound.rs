//! The feature `audio` attaches the speakers, on a machine that has no sound device.

#![cfg(all(feature = "audio", target_os = "linux"))]

use std::process::Command;

use lutin::prelude::*;

struct Beeper;

impl Game for Beeper {
    fn update(&mut self, tick: &mut Tick) {
        tick.play(&Sound::new("beep.wav", []));
        if tick.number() == 5 {
            println!("the game went on");
            tick.quit();
        }
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn with_no_sound_device_a_game_warns_once_and_goes_on() {
    if std::env::var_os("LUTIN_INNER_TEST").is_some() {
        return lutin::run(App::new(|_| Ok(Beeper))).unwrap();
    }
    let output = Command::new(std::env::current_exe().unwrap())
        .arg("--nocapture")
        .envs([("LUTIN_INNER_TEST", "1"), ("SDL_VIDEODRIVER", "dummy"), ("ALSA_CONFIG_PATH", "/dev/null")])
        .output()
        .unwrap();
    let [printed, said] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success() && printed.contains("the game went on"), "{printed}{said}");
    assert!(said.starts_with("warning: no sound device") && said.lines().count() == 1, "{said}");
}
