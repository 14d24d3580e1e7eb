//! Loops, compared frame for frame with the file decoded whole.

use std::ops::Range;

use kira::Frame;
use lutin_core::Sound;
use symphonia::core::checksum::Crc32;
use symphonia::core::io::Monitor;

use super::{LONG_OGG, LONG_OGG_FRAMES, RATE, Studio, level, wav};
use crate::decoder::{Decoder, LONGEST_KEPT, Whole};
use lutin_sound_file::Reader;

/// Checks the first way through and three more rounds, and returns the warnings.
#[track_caller]
fn assert_repeats(sound: &Sound, repeat: Range<u32>) -> Vec<String> {
    let whole = Whole::decode(Reader::open(sound.file()).unwrap()).unwrap().frames;
    let intro = &whole[..repeat.start as usize];
    let round = &whole[repeat.start as usize..repeat.end as usize];
    let expected: Vec<Frame> = [intro, round, round, round, round].concat();

    let mut decoder = Decoder::default();
    let source = decoder.source(sound).unwrap();
    let mut warnings = Vec::from_iter(decoder.take_warning());
    let played: Vec<Frame> = source.frames.take(expected.len()).collect();
    warnings.extend(decoder.take_warning());
    assert_eq!(played.len(), expected.len(), "{repeat:?}");
    assert_eq!(played.iter().zip(&expected).position(|(a, b)| a != b), None, "{repeat:?}");
    warnings
}

#[track_caller]
fn assert_repeats_quietly(sound: &Sound, repeat: Range<u32>) {
    assert_eq!(assert_repeats(sound, repeat), [""; 0]);
}

/// A WAV file in which no two samples near each other are the same.
fn ramp(frames: u32) -> Vec<u8> {
    wav(RATE, (0..frames).map(|index| (index % 30_011) as f32 / 32_768.0))
}

/// The long Ogg with its two comments written over.
fn commented(comments: [&str; 2]) -> Sound {
    // Bytes into a page.
    const CHECKSUM: Range<usize> = 22..26;

    let mut file = LONG_OGG.to_vec();
    let find = |text: &[u8], from: usize| {
        from + LONG_OGG[from..].windows(text.len()).position(|bytes| bytes == text).unwrap()
    };
    for (old, new) in [b"LOOPSTART=0000044100", b"LOOPLENGTH=000200000"].into_iter().zip(comments) {
        file[find(old, 0)..][..old.len()].copy_from_slice(format!("{new:20}").as_bytes());
    }
    let second_page = find(b"OggS", 1);
    let page = &mut file[second_page..find(b"OggS", second_page + 1)];
    page[CHECKSUM].fill(0);
    let mut checksum = Crc32::new(0);
    checksum.process_buf_bytes(page);
    page[CHECKSUM].copy_from_slice(&checksum.crc().to_le_bytes());
    Sound::new("long.ogg", file)
}

/// A WAV file with a sampler chunk after its samples, behind a chunk that needs padding.
fn with_sampler(file: &[u8], sampler: &[u32]) -> Sound {
    let sampler: Vec<u8> = sampler.iter().flat_map(|number| number.to_le_bytes()).collect();
    let size = (sampler.len() as u32).to_le_bytes();
    let mut file = [file, b"note\x01\0\0\0a\0smpl", &size, &sampler].concat();
    let file_size = file.len() as u32 - 8;
    file[4..8].copy_from_slice(&file_size.to_le_bytes());
    Sound::new("sampler.wav", file)
}

#[test]
fn a_streamed_ogg_loops_on_the_very_sample() {
    const END: u32 = LONG_OGG_FRAMES;
    let sound = Sound::new("long.ogg", LONG_OGG);
    let around_the_opening = [1000..17_383, 1000..17_384, 1000..17_385];
    let at_the_ends = [0..END, 1..END - 1, END - 16_384..END, END - 16_500..END, END - 1..END, 0..1];
    let all_over = (0..END - 20_000).step_by(13_007).map(|start| start..start + 20_000);
    for repeat in around_the_opening.into_iter().chain(at_the_ends).chain(all_over) {
        assert_repeats_quietly(&sound.looped_between(repeat.start, repeat.end), repeat);
    }
    assert_repeats_quietly(&sound.looped_between(99_999, u32::MAX), 99_999..END);
}

#[test]
fn a_sound_that_is_taken_up_late_starts_where_it_would_have_been() {
    let looped = Sound::new("ramp", ramp(RATE)).looped_between(RATE / 4, RATE / 2);
    let frames = |sound: &Sound| Decoder::default().source(sound).unwrap().frames;
    for seconds in [0, 1, 7] {
        let late = frames(&looped.skipping(seconds * 1000 + 100)).take(RATE as usize);
        assert!(late.eq(frames(&looped).skip((seconds * RATE + RATE / 10) as usize).take(RATE as usize)));
    }
    assert_eq!(frames(&Sound::new("ramp", ramp(RATE)).skipping(2000)).count(), 0);
}

#[test]
fn a_wav_loops_on_the_very_sample_whether_kept_or_streamed() {
    for length in [LONGEST_KEPT, LONGEST_KEPT + 1] {
        let sound = Sound::new("ramp.wav", ramp(length));
        assert_repeats_quietly(&sound.looped(), 0..length);
        for repeat in [5..6, 777..50_001, 100_000..length] {
            assert_repeats_quietly(&sound.looped_between(repeat.start, repeat.end), repeat);
        }
    }
}

#[test]
fn the_mixer_plays_a_streamed_loop_with_no_gap() {
    let sound = Sound::new("long.ogg", LONG_OGG).music().looped_between(30_001, 70_000);
    let whole = Whole::decode(Reader::open(sound.file()).unwrap()).unwrap().frames;
    let expected = whole[..70_000].iter().chain(whole[30_001..70_000].iter().cycle());
    let mut studio = Studio { rate: 44_100, ..Studio::new() };
    studio.tick(|tick| tick.play(&sound));
    for (index, ([left, right], frame)) in studio.render(4000).into_iter().zip(expected).enumerate() {
        assert!((left - frame.left).abs() < 1e-6 && (right - frame.right).abs() < 1e-6, "frame {index}");
    }
}

#[test]
fn an_oggs_comments_give_its_loop() {
    assert_repeats_quietly(&Sound::new("long.ogg", LONG_OGG).looped(), 44_100..244_100);
    for (comments, repeat) in [
        (["loopstart=500", "LoopEnd=90000"], 500..90_000),
        (["LOOP_END=90000", "LOOP_START=500"], 500..90_000),
        (["LOOPSTART=250000", "TITLE=Theme"], 250_000..LONG_OGG_FRAMES),
        (["LOOPSTART=250000", "LOOPLENGTH=0"], 250_000..LONG_OGG_FRAMES),
        (["LOOPEND=99999", "LOOPLENGTH=40000"], 0..40_000),
        (["ARTIST=Nobody", "TITLE=Theme"], 0..LONG_OGG_FRAMES),
    ] {
        assert_repeats_quietly(&commented(comments).looped(), repeat);
    }
}

#[test]
fn a_wavs_sampler_chunk_gives_its_loop() {
    let one_loop = [0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 100, 899, 0, 0];
    for length in [1000, LONGEST_KEPT + 1] {
        assert_repeats_quietly(&with_sampler(&ramp(length), &one_loop).looped(), 100..900);
    }
    assert_repeats_quietly(&with_sampler(&ramp(1000), &[0; 9]).looped(), 0..1000);
    let warnings = assert_repeats(&with_sampler(&ramp(1000), &one_loop[..12]).looped(), 0..1000);
    assert_eq!(warnings, ["sampler.wav: its smpl chunk is cut short, so all of it loops"]);
}

#[test]
fn a_sound_that_is_not_looped_ignores_its_files_loop() {
    let mut decoder = Decoder::default();
    for sound in [Sound::new("long.ogg", LONG_OGG), commented(["LOOPSTART=soon", "LOOPEND=5"])] {
        let played = decoder.source(&sound).unwrap().frames.take(2 * LONG_OGG_FRAMES as usize);
        assert_eq!(played.count(), LONG_OGG_FRAMES as usize);
        assert_eq!(decoder.take_warning(), None);
    }
}

#[test]
fn bad_loop_points_are_one_warning_and_a_loop_that_fits() {
    for length in [1000, LONGEST_KEPT + 1] {
        let sound = Sound::new("ramp.wav", ramp(length));
        for (start, end) in [(0, 0), (7, 7), (9, 3), (length, length + 5), (u32::MAX, u32::MAX)] {
            let warnings = assert_repeats(&sound.looped_between(start, end), 0..length);
            assert_eq!(
                warnings,
                [format!("ramp.wav: it has no samples from {start} up to {end}, so all of it loops")]
            );
        }
        let warnings = assert_repeats(&sound.looped_between(500, 999_999), 500..length);
        assert_eq!(
            warnings,
            [format!("ramp.wav: its loop cannot end at 999999, as it has only {length} samples")]
        );
    }
    let warnings = assert_repeats(&commented(["LOOPSTART=-000000001", "A=b"]).looped(), 0..LONG_OGG_FRAMES);
    assert_eq!(
        warnings,
        [r#"long.ogg: its LOOPSTART is "-000000001", not a number of samples, so all of it loops"#]
    );
}

#[test]
fn a_sound_with_bad_loop_points_is_heard() {
    let mut studio = Studio::new();
    studio.tick(|tick| [tick.play(&level(0.25, 10).looped_between(9, 3)), tick.play(&level(0.0, 10))]);
    studio.reaches(100, [0.25; 2]);
    assert_eq!(studio.warnings.len(), 1);
}
