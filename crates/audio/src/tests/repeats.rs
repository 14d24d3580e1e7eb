//! One sound that is played many times.

use lutin_core::{Rect, Vec2, vec2};

use super::{RATE, Studio, cycles, level, tone};

#[test]
fn three_hundred_copies_in_a_tick_are_one_voice_at_the_nearest_place() {
    let mut studio = Studio::new();
    let death = level(0.8, 100).with_varied_pitch(0.1);
    studio.tick(|tick| {
        tick.listen_from(Rect::centered(Vec2::ZERO, Vec2::splat(200.0)));
        for step in (0..300).rev() {
            tick.play_at(&death, vec2(0.0, 150.0 + step as f32));
        }
    });
    studio.reaches(5, [0.2; 2]);
    assert_eq!((studio.mixer.voices.len(), studio.warnings.len()), (1, 0));
}

#[test]
fn a_file_that_was_loaded_twice_is_one_sound() {
    let mut studio = Studio::new();
    studio.tick(|tick| [tick.play(&level(0.25, 100)), tick.play(&level(0.25, 100))]);
    studio.reaches(5, [0.25; 2]);
}

#[test]
fn a_chord_has_up_to_four_notes_and_loops_are_never_merged() {
    let note = level(0.1, 100);
    for (sound, notes, heard) in [(note.clone(), 3, 0.3), (note.clone(), 300, 0.4), (note.looped(), 6, 0.6)] {
        let mut studio = Studio::new();
        studio.tick(|tick| {
            for number in 0..notes {
                tick.play(&sound.with_pitch(1.0 + number as f32 / 300.0));
            }
        });
        studio.reaches(5, [heard; 2]);
    }
}

#[test]
fn at_its_limit_a_sound_cuts_off_its_oldest_copy_unless_it_is_much_quieter() {
    let mut studio = Studio::new();
    let shot = level(0.1, 1000).at_most(2);
    for (volume, heard) in [(1.0, 0.1), (2.0, 0.3), (3.0, 0.5), (0.5, 0.5), (1.0, 0.4)] {
        studio.tick(|tick| tick.play(&shot.with_volume(volume)));
        studio.reaches(20, [heard; 2]);
    }
}

#[test]
fn a_gap_leaves_out_the_starts_that_come_too_soon() {
    let mut studio = Studio::new();
    // Three ticks, and longer than the sound lasts.
    let step = level(0.25, 10).with_gap(50);
    let is_heard = |_| {
        studio.tick(|tick| [tick.play(&step), tick.play(&step.with_pitch(1.1))]);
        let first = studio.render(16)[8][0];
        assert!(first < 0.3, "two started in one tick");
        first > 0.2
    };
    assert_eq!([(); 7].map(is_heard), [true, false, false, true, false, false, true]);
}

#[test]
fn a_varied_pitch_is_what_the_voice_says() {
    let mut studio = Studio::new();
    let sound = tone(1000, RATE).with_varied_pitch(0.2);
    let mut pitches = Vec::new();
    for _ in 0..5 {
        let voice = studio.tick(|tick| tick.play(&sound));
        let heard = cycles(&studio.render(500));
        assert!((heard as f32 - 500.0 * sound.pitch_variation(voice)).abs() <= 1.0);
        pitches.push(heard);
        studio.render(800);
    }
    pitches.dedup();
    assert_eq!(pitches.len(), 5);
}
