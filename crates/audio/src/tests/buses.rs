//! What a bus's volume, pitch, pause and ducking do to the samples.

use lutin_core::sound::{Duck, MOST_BUSES};
use lutin_core::{Mix, Sound, SoundCommand};

use super::{RATE, Studio, cycles, level, tone};

fn studio() -> Studio {
    let mut studio = Studio::new();
    studio.tick(|tick| {
        tick.add_bus("world", Mix::Effects);
        tick.add_bus("speech", Mix::Effects);
        tick.add_bus("ambience", Mix::Music);
    });
    studio
}

fn hum(value: f32) -> Sound {
    level(value, 10).looped()
}

#[test]
fn a_bus_has_its_own_volume_under_that_of_its_parent() {
    let mut studio = studio();
    for sound in [hum(0.4).on_bus("world"), hum(0.2).on_bus("ambience"), hum(0.1)] {
        studio.tick(|tick| tick.play(&sound));
    }
    studio.tick(|tick| tick.set_volume("world", 0.5, 0));
    studio.reaches(10, [0.2 + 0.2 + 0.1; 2]);
    studio.tick(|tick| tick.set_volume(Mix::Effects, 0.5, 0));
    studio.reaches(10, [0.1 + 0.2 + 0.05; 2]);
    studio.tick(|tick| tick.stop("world", 0));
    studio.reaches(10, [0.2 + 0.05; 2]);
    studio.tick(|tick| tick.stop(Mix::Music, 0));
    studio.reaches(10, [0.05; 2]);
    assert_eq!(studio.warnings, [] as [String; 0]);
}

#[test]
fn the_same_settings_on_every_tick_sound_as_if_they_were_set_once() {
    let heard = |repeats: bool| {
        let mut studio = studio();
        let voice = studio.tick(|tick| tick.play(&tone(400, RATE).on_bus("world")));
        let mut frames = Vec::new();
        for number in 0..30 {
            if number == 0 || repeats {
                studio.tick(|tick| {
                    tick.add_bus("world", Mix::Effects);
                    tick.set_volume("world", 0.5, 200);
                    tick.set_volume(voice, 0.5, 200);
                    tick.fade_pitch("world", 0.5, 200);
                    tick.set_low_pass("world", 300.0, 200);
                    tick.set_reverb("world", 0.5, 200);
                    tick.pause("world", 250);
                });
            }
            frames.extend(studio.render(10));
        }
        frames
    };
    assert!(heard(true) == heard(false));
}

#[test]
fn the_same_volume_with_a_shorter_fade_hastens_it() {
    let mut studio = studio();
    studio.tick(|tick| tick.play(&hum(0.4).on_bus("world")));
    studio.tick(|tick| tick.set_volume("world", 0.0, 5000));
    studio.reaches(10, [0.4; 2]);
    studio.tick(|tick| tick.set_volume("world", 0.0, 0));
    studio.reaches(10, [0.0; 2]);
}

#[test]
fn the_pitches_of_a_voice_its_bus_and_the_parent_multiply() {
    let mut studio = studio();
    studio.tick(|tick| tick.fade_pitch("world", 0.5, 0));
    studio.tick(|tick| tick.play(&tone(100, RATE).looped().with_pitch(4.0).on_bus("world")));
    assert_eq!(cycles(&studio.render(1000)), 200);
    studio.tick(|tick| tick.fade_pitch(Mix::Effects, 0.5, 1000));
    assert!(cycles(&studio.render(1000)).abs_diff(150) <= 1);
    assert_eq!(cycles(&studio.render(1000)), 100);
    studio.tick(|tick| [tick.set_pitch("world", 16.0), tick.set_pitch(Mix::Effects, 16.0)]);
    studio.render(20);
    let fastest = cycles(&studio.render(1000));
    assert!(fastest.abs_diff(1600) <= 1, "together they stay within 16, but gave {fastest} Hz");
}

#[test]
fn a_pause_holds_a_bus_and_what_starts_on_it_while_the_rest_plays() {
    let mut studio = studio();
    studio.tick(|tick| [tick.play(&level(0.4, 100).on_bus("world")), tick.play(&hum(0.1))]);
    studio.render(50);
    studio.tick(|tick| tick.pause("world", 10));
    studio.reaches(15, [0.1; 2]);
    studio.tick(|tick| tick.play(&level(0.2, 100).on_bus("world")));
    assert!(studio.render(500).iter().all(|frame| (frame[0] - 0.1).abs() < 0.001));
    studio.tick(|tick| tick.resume("world", 0));
    studio.reaches(35, [0.7; 2]);
    studio.reaches(10, [0.3; 2]);
    studio.reaches(60, [0.1; 2]);
}

#[test]
fn a_voice_waits_until_it_and_all_above_it_are_resumed() {
    let mut studio = studio();
    let voice = studio.tick(|tick| tick.play(&hum(0.4).on_bus("world")));
    let all = [voice.into(), "world".into(), Mix::Effects];
    studio.tick(|tick| all.map(|mix| tick.pause(mix, 0)));
    for mix in all {
        studio.reaches(10, [0.0; 2]);
        studio.tick(|tick| tick.resume(mix, 0));
    }
    studio.reaches(10, [0.4; 2]);
}

#[test]
fn what_is_stopped_during_a_pause_does_not_come_back() {
    let mut studio = studio();
    studio.tick(|tick| (tick.play(&hum(0.4).on_bus("world")), tick.pause("world", 0)));
    studio.tick(|tick| tick.stop("world", 50));
    studio.render(60);
    studio.tick(|tick| tick.resume("world", 0));
    assert!(studio.render(50).iter().all(|frame| *frame == [0.0; 2]));
}

#[test]
fn music_ducks_for_as_long_as_speech_plays() {
    let mut studio = studio();
    studio.tick(|tick| tick.duck(Mix::Music, Duck::under("speech", 0.25).with_fades(100, 200)));
    studio.tick(|tick| [tick.play(&hum(0.3).music()), tick.play(&hum(0.1).on_bus("ambience"))]);
    studio.reaches(50, [0.4; 2]);
    studio.tick(|tick| tick.play(&level(0.0, 300).on_bus("speech")));
    let half_way =
        |studio: &mut Studio, millis| (studio.render(millis).last().unwrap()[0] - 0.25).abs() < 0.01;
    assert!(half_way(&mut studio, 50));
    studio.reaches(250, [0.1; 2]);
    assert!(half_way(&mut studio, 100));
    studio.reaches(105, [0.4; 2]);
}

#[test]
fn a_bus_that_ducks_its_parent_spares_itself_and_the_deepest_duck_counts() {
    let mut studio = studio();
    let duck = |trigger, volume| Duck::under(trigger, volume).with_fades(0, 0);
    studio.tick(|tick| {
        tick.duck(Mix::Effects, duck("speech", 0.5));
        tick.duck("world", duck("ambience", 0.25));
        tick.play(&hum(0.4).on_bus("world"));
        tick.play(&hum(0.2));
        tick.play(&hum(0.1).on_bus("speech"));
    });
    studio.reaches(10, [0.2 + 0.1 + 0.1; 2]);
    studio.tick(|tick| tick.play(&hum(0.0).on_bus("ambience")));
    studio.reaches(10, [0.1 + 0.1 + 0.1; 2]);
    studio.tick(|tick| tick.pause("ambience", 0));
    studio.reaches(10, [0.2 + 0.1 + 0.1; 2]);
    studio.tick(|tick| tick.duck(Mix::Effects, duck("speech", 1.0)));
    studio.reaches(10, [0.7; 2]);
}

#[test]
fn a_sound_on_a_bus_that_was_never_made_plays_with_a_warning() {
    let mut studio = studio();
    studio.tick(|tick| tick.play(&hum(0.4).on_bus("wrold")));
    studio.reaches(10, [0.4; 2]);
    assert!(studio.warnings[0].starts_with(r#"level.wav: the bus "wrold" was never made"#));
}

#[test]
fn a_reset_leaves_nothing_however_often_it_comes() {
    let mut studio = Studio::new();
    for _ in 0..200 {
        studio.tick(|tick| {
            for number in 0..MOST_BUSES {
                tick.add_bus(&number.to_string(), Mix::Effects);
            }
            tick.set_reverb(Mix::Effects, 1.0, 0);
            tick.set_volume(Mix::Music, 0.0, 0);
            tick.play(&hum(0.4).on_bus("0"));
        });
        studio.render(2);
        studio.mixer.execute(&SoundCommand::Reset).unwrap();
    }
    studio.tick(|tick| tick.play(&hum(0.25).music()));
    assert!(studio.render(200).iter().all(|frame| *frame == [0.25; 2]));
    assert_eq!(studio.warnings, [] as [String; 0]);
}
