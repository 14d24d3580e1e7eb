//! The real mixer, rendering to a buffer.

mod buses;
#[cfg(target_os = "linux")]
mod device;
mod effects;
mod files;
mod loops;
mod mixing;
mod outages;
mod places;
mod repeats;
mod streams;

use std::f32::consts::TAU;

use lutin_core::{Input, Sound, Tick};

use crate::decoder::{Decoder, Samples};
use crate::feed::Feed;
use crate::mixer::Mixer;

const RATE: u32 = 8000;

/// Seven seconds of stereo sweeps and bursts of noise at 44.1 kHz, through `oggenc -q 7`. It has long and short blocks,
/// is large enough for a seek to bisect it, and has the comments `LOOPSTART=0000044100` and `LOOPLENGTH=000200000`.
const LONG_OGG: &[u8] = include_bytes!("long.ogg");
const LONG_OGG_FRAMES: u32 = 7 * 44_100;

struct Studio {
    mixer: Mixer,
    feed: Feed,
    /// Frames a second.
    rate: u32,
    ticks: u64,
    warnings: Vec<String>,
}

impl Studio {
    fn new() -> Self {
        let (mixer, feed) = Mixer::new(8).unwrap();
        Self { mixer, feed, rate: RATE, ticks: 0, warnings: Vec::new() }
    }

    /// Carries out what a game asks for in one tick.
    fn tick<T>(&mut self, game: impl FnOnce(&mut Tick) -> T) -> T {
        self.ticks += 1;
        let input = Input::default();
        let mut tick = Tick::new(self.ticks, 60, &input);
        let result = game(&mut tick);
        for command in &tick.finish().sounds {
            if let Err(warning) = self.mixer.execute(command) {
                self.warnings.push(warning);
            }
        }
        result
    }

    /// The left and right samples of the next milliseconds.
    fn render(&mut self, millis: u32) -> Vec<[f32; 2]> {
        let mut frames = vec![[0.0; 2]; (millis * self.rate / 1000) as usize];
        self.feed.fill(frames.as_flattened_mut(), 2, self.rate);
        frames
    }

    /// Renders, and checks the last sample of each side.
    #[track_caller]
    fn reaches(&mut self, millis: u32, expected: [f32; 2]) {
        let heard = *self.render(millis).last().unwrap();
        assert!(
            (0..2).all(|side| (heard[side] - expected[side]).abs() < 0.002),
            "{heard:?}, not {expected:?}"
        );
    }
}

/// A mono 16-bit WAV file.
fn wav(rate: u32, samples: impl Iterator<Item = f32>) -> Vec<u8> {
    let data: Vec<u8> = samples.flat_map(|sample| ((sample * 32768.0) as i16).to_le_bytes()).collect();
    let size = data.len() as u32;
    let format = [16, 0x0001_0001, rate, rate.wrapping_mul(2), 0x0010_0002].map(u32::to_le_bytes);
    [
        b"RIFF",
        &(size + 36).to_le_bytes()[..],
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &size.to_le_bytes(),
        &data,
    ]
    .concat()
}

/// A sound whose samples are all the same, so that any sample of the mix tells its volume.
fn level(value: f32, millis: u32) -> Sound {
    Sound::new("level.wav", wav(RATE, (0..millis * RATE / 1000).map(|_| value)))
}

/// One second of a sine wave with an amplitude of 0.25, which loops with no seam.
fn tone(hertz: u32, rate: u32) -> Sound {
    let phase = |index: u32| (index * hertz % rate) as f32 / rate as f32;
    Sound::new("tone.wav", wav(rate, (0..rate).map(|index| 0.25 * (TAU * phase(index) + 1.0).sin())))
}

/// A level that is long enough to be streamed.
fn long_level(value: f32) -> Sound {
    let sound = level(value, 20_000);
    assert!(matches!(Decoder::default().samples(&sound), Ok(Samples::Streamed(_))));
    sound
}

/// How many times the left side rises through zero.
fn cycles(frames: &[[f32; 2]]) -> usize {
    frames.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count()
}
