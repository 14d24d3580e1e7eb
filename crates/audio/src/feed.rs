//! The far end of the mixer, from which an output takes samples.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kira::backend::{Backend, Renderer};

/// Frames a second, until an output asks for another rate.
const FIRST_RATE: u32 = 48_000;
/// Longer skips are cut to this, so that a computer that slept has no hours to work through.
const LONGEST_SKIP: Duration = Duration::from_secs(1);

/// The sum of all that plays. Sounds move on only as it is asked to [`fill`](Self::fill) or [`skip`](Self::skip).
pub(crate) struct Feed {
    renderer: Renderer,
    /// Frames a second.
    rate: u32,
    /// Tells the players that nobody hears what they make.
    is_unheard: Arc<AtomicBool>,
}

impl Feed {
    pub fn new(renderer: Renderer, is_unheard: Arc<AtomicBool>) -> Self {
        Self { renderer, rate: FIRST_RATE, is_unheard }
    }

    /// Writes the next samples, with the channels interleaved, at `rate` frames a second.
    pub fn fill(&mut self, samples: &mut [f32], channels: u16, rate: u32) {
        if rate != self.rate {
            self.rate = rate;
            self.renderer.on_change_sample_rate(rate);
        }
        self.renderer.on_start_processing();
        self.renderer.process(samples, channels);
    }

    /// Lets time pass unheard. Music, loops and fades go on. Other effects end, as they would be stale when heard.
    pub fn skip(&mut self, time: Duration) {
        let frames = (time.min(LONGEST_SKIP).as_secs_f64() * f64::from(self.rate)) as usize;
        self.is_unheard.store(true, Ordering::Relaxed);
        self.fill(&mut vec![0.0; frames.max(1)], 1, self.rate);
        self.is_unheard.store(false, Ordering::Relaxed);
    }
}

/// A backend for kira that only holds the renderer until a [`Feed`] takes it. kira's own panics when it cannot reopen a
/// device.
pub(crate) struct Handover {
    pub renderer: Option<Renderer>,
}

impl Backend for Handover {
    type Settings = ();
    type Error = String;

    fn setup((): (), _mixing_step: usize) -> Result<(Self, u32), String> {
        Ok((Self { renderer: None }, FIRST_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), String> {
        self.renderer = Some(renderer);
        Ok(())
    }
}
