//! Long files: their memory, their fades, and damage that shows only as they play.

use std::sync::Arc;

use lutin_core::{Mix, Sound};

use super::{LONG_OGG, LONG_OGG_FRAMES, Studio, level, long_level};
use crate::decoder::Decoder;
use lutin_sound_file::Reader;

#[test]
fn a_long_sound_takes_little_memory_however_long_it_plays() {
    /// In bytes. Decoded whole, the Ogg would take 2.5 MB and the WAV 11.5 MB.
    const MOST_BUFFERS: u64 = 400_000;
    /// In bytes. Nearly all are a Vorbis decoder's tables, which do not depend on the file's length.
    const MOST_TO_OPEN: u64 = 2_100_000;

    for sound in [Sound::new("long.ogg", LONG_OGG).music(), level(0.25, 180_000)] {
        let opening = allocation_counter::measure(|| drop(Reader::open(sound.file()).unwrap()));
        assert!(opening.bytes_max < MOST_TO_OPEN, "{}: {opening:?}", sound.name());
        let mut studio = Studio::new();
        let memory = allocation_counter::measure(|| {
            studio.tick(|tick| tick.play(&sound.looped_between(1000, 100_000)));
            for _ in 0..300 {
                assert!(studio.render(100).iter().any(|frame| *frame != [0.0; 2]));
            }
        });
        assert!(memory.bytes_max < opening.bytes_max + MOST_BUFFERS, "{}: {memory:?}", sound.name());
    }
}

#[test]
fn a_stream_ends_with_its_file_and_lets_go_of_it() {
    let sound = long_level(0.25);
    let mut studio = Studio::new();
    studio.tick(|tick| tick.play(&sound));
    studio.reaches(19_998, [0.25; 2]);
    studio.reaches(4, [0.0; 2]);
    studio.render(1);
    studio.tick(|tick| tick.play(&level(0.5, 10)));
    assert_eq!(studio.mixer.voices.len(), 1);
    assert_eq!(Arc::strong_count(sound.file()), 1);
}

#[test]
fn streamed_tracks_cross_fade_with_no_hole() {
    let mut studio = Studio::new();
    studio.tick(|tick| tick.play(&long_level(0.5).music().looped().with_pan(-1.0)));
    let [full, _] = studio.render(100)[0];
    studio.tick(|tick| {
        tick.stop(Mix::Music, 1000);
        tick.play(&long_level(0.5).music().looped().with_pan(1.0).with_fade_in(1000));
    });
    let parts: Vec<[f32; 2]> =
        studio.render(1010).iter().map(|frame| frame.map(|side| side / full)).collect();
    assert!(parts[0][0] > 0.99 && parts[0][1] < 0.01, "{:?}", parts[0]);
    for pair in parts.windows(2) {
        let [old, new] = pair[1];
        let fall = pair[0][0] - old;
        let rise = new - pair[0][1];
        assert!((-0.0001..0.01).contains(&fall) && (-0.0001..0.01).contains(&rise), "{pair:?}");
        assert!(old + new > 0.8, "{pair:?}");
    }
    studio.reaches(5, [0.0, full]);
    assert!(studio.warnings.is_empty(), "{:?}", studio.warnings);
}

#[test]
fn a_stream_that_is_cut_short_loops_what_it_has_and_warns_once() {
    for whole in [LONG_OGG, &long_level(0.25).file()[..]] {
        let mut studio = Studio::new();
        let sound = Sound::new("cut", &whole[..whole.len() / 2]);
        studio.tick(|tick| tick.play(&sound.looped_between(0, u32::MAX)));
        for _ in 0..40 {
            assert!(studio.render(1000).iter().any(|frame| *frame != [0.0; 2]));
            studio.tick(|tick| tick.set_volume(Mix::Music, 1.0, 0));
        }
        let warnings = &studio.warnings;
        assert!(
            matches!(&warnings[..], [one] if one.starts_with("cut: cannot be played to its end")),
            "{warnings:?}"
        );
    }
}

#[test]
fn a_stream_that_ends_before_its_loop_starts_falls_silent() {
    let sound = Sound::new("cut.ogg", &LONG_OGG[..LONG_OGG.len() / 4]).looped_between(250_000, 300_000);
    let mut decoder = Decoder::default();
    let played = decoder.source(&sound).unwrap().frames.take(LONG_OGG_FRAMES as usize).count();
    assert!((1..250_000).contains(&played), "{played}");
    assert!(decoder.take_warning().is_some());
}

#[test]
fn no_cut_or_changed_byte_trips_a_stream() {
    for at in (0..LONG_OGG.len()).step_by(4999) {
        let changed = [&LONG_OGG[..at], &[!LONG_OGG[at]], &LONG_OGG[at + 1..]].concat();
        for file in [&LONG_OGG[..at], &changed] {
            let mut decoder = Decoder::default();
            let warning = match decoder.source(&Sound::new("bad", file).looped()) {
                Ok(source) => {
                    let mut frames = source.frames.take(LONG_OGG_FRAMES as usize);
                    assert!(
                        frames.all(|frame| frame.left.is_finite() && frame.right.is_finite()),
                        "byte {at}"
                    );
                    decoder.take_warning()
                }
                Err(warning) => Some(warning),
            };
            // That is the warning for a panic that was caught.
            assert!(!warning.is_some_and(|warning| warning.ends_with("it is damaged")), "byte {at}");
        }
    }
}
