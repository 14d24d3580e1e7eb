//! What each command does to the samples.

use std::f32::consts::{SQRT_2, TAU};

use lutin_core::{Mix, Sound};

use super::{RATE, Studio, cycles, level, wav};
use crate::strip::MOST_VOICES;

#[test]
fn two_sounds_sum_until_each_ends() {
    let mut studio = Studio::new();
    studio.tick(|tick| [tick.play(&level(0.25, 100)), tick.play(&level(0.125, 200))]);
    studio.reaches(90, [0.375; 2]);
    studio.reaches(100, [0.125; 2]);
    studio.reaches(20, [0.0; 2]);
}

#[test]
fn volume_multiplies_one_voice() {
    let mut studio = Studio::new();
    let [voice, _] =
        studio.tick(|tick| [tick.play(&level(0.2, 500).with_volume(0.5)), tick.play(&level(0.05, 500))]);
    studio.reaches(10, [0.15; 2]);
    for (factor, heard) in [(4.0, 0.85), (0.0, 0.05), (1.0, 0.25)] {
        studio.tick(|tick| tick.set_volume(voice, factor, 0));
        studio.reaches(10, [heard; 2]);
    }
}

#[test]
fn pan_moves_a_voice_at_constant_power() {
    let mut studio = Studio::new();
    let voice = studio.tick(|tick| tick.play(&level(0.25, 500).with_pan(-1.0)));
    studio.reaches(10, [0.25 * SQRT_2, 0.0]);
    studio.tick(|tick| tick.set_pan(voice, 1.0));
    studio.reaches(20, [0.0, 0.25 * SQRT_2]);
}

#[test]
fn pitch_multiplies_the_frequency() {
    let samples = (0..RATE * 4).map(|index| 0.5 * (TAU * 100.0 * index as f32 / RATE as f32 + 1.0).sin());
    let mut studio = Studio::new();
    let voice = studio.tick(|tick| tick.play(&Sound::new("100 Hz", wav(RATE, samples)).with_pitch(2.0)));
    assert_eq!(cycles(&studio.render(1000)), 200);
    studio.tick(|tick| tick.set_pitch(voice, 0.5));
    studio.render(20);
    assert_eq!(cycles(&studio.render(1000)), 50);
}

#[test]
fn a_loop_has_no_gap_and_lasts_until_stopped() {
    let mut studio = Studio::new();
    let voice = studio.tick(|tick| tick.play(&level(0.25, 10).looped()));
    assert!(studio.render(500).iter().all(|frame| *frame == [0.25; 2]));
    studio.tick(|tick| tick.stop(voice, 0));
    studio.reaches(5, [0.0; 2]);
}

/// The next 200 ms go steadily from one level to the other, and are well between them half way.
#[track_caller]
fn assert_fades(studio: &mut Studio, from: f32, to: f32) {
    let parts: Vec<f32> = studio.render(200).iter().map(|frame| (frame[0] - from) / (to - from)).collect();
    assert!(parts[0] < 0.01 && (0.15..0.85).contains(&parts[parts.len() / 2]), "{parts:?}");
    assert!(parts.windows(2).all(|pair| (-0.0001..0.02).contains(&(pair[1] - pair[0]))), "{parts:?}");
    studio.reaches(5, [to; 2]);
}

#[test]
fn fades_take_their_time() {
    let mut studio = Studio::new();
    let voice = studio.tick(|tick| tick.play(&level(0.5, 10).looped().with_fade_in(200)));
    assert_fades(&mut studio, 0.0, 0.5);
    for mix in [Mix::Voice(voice), Mix::Effects] {
        studio.tick(|tick| tick.set_volume(mix, 0.0, 200));
        assert_fades(&mut studio, 0.5, 0.0);
        studio.tick(|tick| tick.set_volume(mix, 1.0, 200));
        assert_fades(&mut studio, 0.0, 0.5);
    }
    studio.tick(|tick| tick.stop(voice, 200));
    assert_fades(&mut studio, 0.5, 0.0);
}

#[test]
fn a_second_stop_can_hasten_a_fade_but_not_prolong_it() {
    let mut studio = Studio::new();
    studio.tick(|tick| tick.play(&level(0.5, 10).looped()));
    studio.tick(|tick| tick.stop(Mix::Effects, 5000));
    for _ in 0..10 {
        studio.tick(|tick| tick.stop(Mix::Effects, 100));
        studio.render(10);
    }
    studio.reaches(5, [0.0; 2]);
}

#[test]
fn music_is_apart_from_effects() {
    let music = level(0.4, 10).music().looped();
    let effect = level(0.1, 10).looped();
    let mut studio = Studio::new();
    studio.tick(|tick| [tick.play(&music), tick.play(&effect)]);
    studio.tick(|tick| tick.set_volume(Mix::Music, 0.5, 0));
    studio.reaches(10, [0.3; 2]);
    studio.tick(|tick| tick.set_volume(Mix::Effects, 3.0, 0));
    studio.reaches(10, [0.5; 2]);
    studio.tick(|tick| tick.stop(Mix::Music, 0));
    studio.reaches(10, [0.3; 2]);
    // The track keeps its volume for what comes later.
    studio.tick(|tick| (tick.play(&music), tick.stop(Mix::Effects, 0)));
    studio.reaches(10, [0.2; 2]);
}

#[test]
fn a_restarted_game_does_not_double_its_music() {
    let mut studio = Studio::new();
    for _ in 0..2 {
        studio.ticks = 0;
        studio.tick(|tick| tick.play(&level(0.25, 10).music().looped()));
        studio.reaches(10, [0.25; 2]);
    }
}

#[test]
fn finished_voices_are_forgotten_and_make_room() {
    let mut studio = Studio::new();
    let blip = level(0.005, 10);
    let voices: Vec<_> = (0..=MOST_VOICES).map(|_| studio.tick(|tick| tick.play(&blip))).collect();
    assert_eq!(studio.warnings, ["level.wav: left out, as 128 sounds were playing"]);
    studio.render(20);
    studio.render(1);
    studio.tick(|tick| (tick.play(&level(0.25, 100)), tick.stop(voices[0], 0)));
    studio.reaches(10, [0.25; 2]);
    assert_eq!((studio.mixer.voices.len(), studio.warnings.len()), (1, 1));
}
