//! Whole and damaged files.

use std::sync::Arc;

use lutin_core::Sound;

use super::{RATE, Studio, cycles, level, wav};
use crate::decoder::{Decoder, Samples};

/// A quarter of a second of a 440 Hz sine at half volume, through `oggenc -q 4`.
const OGG: &[u8] = include_bytes!("tone.ogg");

#[test]
fn an_ogg_has_its_pitch_volume_and_length() {
    let mut studio = Studio::new();
    studio.tick(|tick| tick.play(&Sound::new("tone.ogg", OGG)));
    studio.render(25);
    let frames = studio.render(200);
    let power = frames.iter().map(|frame| frame[0] * frame[1]).sum::<f32>() / frames.len() as f32;
    assert!(cycles(&frames).abs_diff(88) <= 1 && (power - 0.125).abs() < 0.01, "{} {power}", cycles(&frames));
    studio.render(26);
    assert!(studio.render(50).iter().all(|frame| *frame == [0.0; 2]));
}

#[test]
fn a_wav_at_another_rate_keeps_its_length() {
    let mut studio = Studio::new();
    studio.tick(|tick| tick.play(&Sound::new("cd.wav", wav(44100, (0..4410).map(|_| 0.5)))));
    studio.reaches(98, [0.5; 2]);
    studio.reaches(4, [0.0; 2]);
}

#[test]
fn a_file_is_decoded_once_and_freed_after_the_game_drops_it() {
    let mut decoder = Decoder::default();
    let sound = level(0.25, 10);
    let mut frames = |sound: &Sound| match decoder.samples(sound).unwrap() {
        Samples::Whole(whole) => whole.frames,
        Samples::Streamed(_) => panic!("a short sound is streamed"),
    };
    let first = frames(&sound);
    // The same name with other bytes, as after an edit.
    assert_eq!(frames(&level(0.5, 10))[0].left, 0.5);
    assert!(Arc::ptr_eq(&first, &frames(&sound.music())));
    assert!(Arc::ptr_eq(&first, &frames(&level(0.25, 10))));
    drop(sound);
    frames(&level(0.75, 10));
    assert_eq!(Arc::strong_count(&first), 1);
}

#[test]
fn a_damaged_sound_is_a_warning_that_names_it() {
    let at_rate = |rate| wav(rate, [0.5; 8].into_iter());
    let files = [
        vec![],
        b"no sound".to_vec(),
        OGG[..100].to_vec(),
        wav(RATE, [].into_iter()),
        at_rate(0),
        at_rate(1 << 30),
    ];
    for (index, file) in files.into_iter().enumerate() {
        let mut studio = Studio::new();
        studio.tick(|tick| [tick.play(&Sound::new("bad.wav", file).looped()), tick.play(&level(0.25, 100))]);
        assert!(matches!(&studio.warnings[..], [one] if one.starts_with("bad.wav: ")), "file {index}");
        studio.reaches(10, [0.25; 2]);
    }
}

#[test]
fn no_cut_or_changed_byte_trips_a_decoder() {
    for whole in [&level(0.5, 2).file()[..], OGG] {
        for at in (0..whole.len()).filter(|at| *at < 100 || at % 37 == 0) {
            let changed = |byte| [&whole[..at], &[byte], &whole[at + 1..]].concat();
            for file in [whole[..at].to_vec(), changed(0), changed(255)] {
                let mut studio = Studio::new();
                studio.tick(|tick| tick.play(&Sound::new("bad", file).looped()));
                let frames = studio.render(5);
                assert!(frames.as_flattened().iter().all(|sample| sample.is_finite()), "byte {at}");
                // That is the warning for a panic that was caught.
                assert!(
                    !studio.warnings.iter().any(|warning| warning.ends_with("it is damaged")),
                    "byte {at}"
                );
            }
        }
    }
}

#[test]
fn wild_channels_are_refused_before_symphonia_meets_them() {
    let plain = wav(RATE, [0.5; 8].into_iter());
    let (header, format, data) = (&plain[..12], &plain[12..36], &plain[36..]);
    let countless = [&format[..10], &[255, 255], &format[12..]].concat();
    let any_speaker =
        [40, 0x0002_fffe, RATE, 4 * RATE, 0x0010_0004, 0x0010_0016, 1 << 31].map(u32::to_le_bytes);
    let pcm = [1, 0, 0, 0, 0, 0, 0x10, 0, 0x80, 0, 0, 0xaa, 0, 0x38, 0x9b, 0x71];
    for (second_format, fault) in [
        (countless, "it has 65535 channels, not 1 or 2"),
        ([b"fmt ", any_speaker.as_flattened(), &pcm].concat(), "it names no speakers for its channels"),
    ] {
        let mut file = [header, format, &second_format, data].concat();
        let size = file.len() as u32 - 8;
        file[4..8].copy_from_slice(&size.to_le_bytes());
        let mut studio = Studio::new();
        studio.tick(|tick| tick.play(&Sound::new("bad.wav", file)));
        assert_eq!(studio.warnings, [format!("bad.wav: cannot be played as WAV or Ogg Vorbis: {fault}")]);
    }
}

#[test]
fn samples_that_are_no_numbers_do_not_spoil_the_mix() {
    let samples = [f32::NAN, f32::INFINITY, f32::MAX, f32::MIN].map(f32::to_le_bytes);
    let format = [16, 0x0001_0003, RATE, 4 * RATE, 0x0020_0004].map(u32::to_le_bytes);
    let file = [b"RIFF\x34\0\0\0WAVEfmt ", format.as_flattened(), b"data\x10\0\0\0", samples.as_flattened()]
        .concat();
    let mut studio = Studio::new();
    studio.tick(|tick| [tick.play(&Sound::new("float.wav", file).looped()), tick.play(&level(0.25, 100))]);
    assert!(studio.render(50).iter().all(|frame| *frame == [0.25; 2]));
    assert!(studio.warnings.is_empty(), "{:?}", studio.warnings);
}
