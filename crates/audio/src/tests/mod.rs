//! The real mixer, rendering to a buffer.

#[cfg(target_os = "linux")]
mod device;
mod files;
mod mixing;

use std::cell::RefCell;
use std::rc::Rc;

use kira::backend::{Backend, Renderer};
use kira::{AudioManager, AudioManagerSettings};
use lutin_core::{Input, Sound, Tick};

use crate::mixer::Mixer;

const RATE: u32 = 8000;

/// A backend that hands its renderer to the test.
#[derive(Clone, Default)]
struct Buffer(Rc<RefCell<Option<Renderer>>>);

impl Backend for Buffer {
    type Settings = Self;
    type Error = ();

    fn setup(buffer: Self, _: usize) -> Result<(Self, u32), ()> {
        Ok((buffer, RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0.replace(Some(renderer));
        Ok(())
    }
}

struct Studio {
    mixer: Mixer<Buffer>,
    buffer: Buffer,
    ticks: u64,
    warnings: Vec<String>,
}

impl Studio {
    fn new() -> Self {
        let buffer = Buffer::default();
        let settings = AudioManagerSettings {
            backend_settings: buffer.clone(),
            internal_buffer_size: 8,
            ..Default::default()
        };
        let mixer = Mixer::new(AudioManager::new(settings).unwrap()).unwrap();
        Self { mixer, buffer, ticks: 0, warnings: Vec::new() }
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
        let mut frames = vec![[0.0; 2]; (millis * RATE / 1000) as usize];
        let mut renderer = self.buffer.0.borrow_mut();
        let renderer = renderer.as_mut().unwrap();
        renderer.on_start_processing();
        renderer.process(frames.as_flattened_mut(), 2);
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

/// How many times the left side rises through zero.
fn cycles(frames: &[[f32; 2]]) -> usize {
    frames.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0).count()
}
