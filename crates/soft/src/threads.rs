//! Sharing the bands of a heavy pass among threads. Each takes the next band that is left, until there is none.

use std::sync::{Mutex, PoisonError};

use lutin_core::render::{Pass, RenderError};

use crate::bands::Band;
use crate::pool::Pool;
use crate::worker::Worker;
use crate::workload;

/// Unless it is told otherwise. It leaves the rest of a large machine to other programs.
const USUAL_THREADS: usize = 4;
/// Whatever it is told. A picture has too few bands for more.
const MOST_THREADS: usize = 16;

#[derive(Debug, Default)]
pub(crate) struct Threads {
    /// With the calling thread. `None` until it is set, or a heavy pass needs it.
    most: Option<usize>,
    /// The calling thread's.
    worker: Worker,
    /// `None` until a heavy pass needs them.
    helpers: Option<Helpers>,
}

/// The threads besides the calling one, and a worker for each.
#[derive(Debug)]
struct Helpers {
    pool: Pool,
    workers: Vec<Worker>,
}

impl Threads {
    pub fn set_most(&mut self, threads: usize) {
        let most = Some(threads.clamp(1, MOST_THREADS));
        if self.most != most {
            self.most = most;
            self.helpers = None;
        }
    }

    /// How many threads should draw a pass, with the calling one. It starts those that are not yet there.
    pub fn muster(&mut self, pass: &Pass) -> usize {
        if !Pool::IS_POSSIBLE || self.most == Some(1) || !workload::is_heavy(pass) {
            return 1;
        }
        let most = *self.most.get_or_insert_with(usual_count);
        if most > 1 && self.helpers.is_none() {
            self.helpers = Helpers::start(most - 1);
        }
        // A system that refused threads once is not asked again on every frame.
        *self.most.insert(if self.helpers.is_some() { most } else { 1 })
    }

    /// Calls `draw` once for each band, on as many threads as `muster` gave.
    pub fn share<'a>(
        &mut self,
        threads: usize,
        mut bands: impl Iterator<Item = Band<'a>> + Send,
        draw: impl Fn(&mut Worker, Band<'a>) -> Result<(), RenderError> + Sync,
    ) -> Result<(), RenderError> {
        let Some(helpers) = self.helpers.as_mut().filter(|_| threads > 1) else {
            return bands.try_for_each(|band| draw(&mut self.worker, band));
        };
        let bands = Mutex::new(bands);
        let next_band = || bands.lock().unwrap_or_else(PoisonError::into_inner).next();
        let outcome = Mutex::new(Ok(()));
        helpers.pool.run(&mut self.worker, &mut helpers.workers, &|worker| {
            if let Err(error) = std::iter::from_fn(next_band).try_for_each(|band| draw(worker, band)) {
                *outcome.lock().unwrap_or_else(PoisonError::into_inner) = Err(error);
            }
        });
        outcome.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Helpers {
    fn start(count: usize) -> Option<Self> {
        Some(Self { pool: Pool::start(count)?, workers: (0..count).map(|_| Worker::default()).collect() })
    }
}

/// The number in `LUTIN_THREADS`, or else a thread for each core up to a few.
fn usual_count() -> usize {
    let asked = std::env::var("LUTIN_THREADS").ok().and_then(|text| text.parse::<usize>().ok());
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    asked.unwrap_or_else(|| cores().min(USUAL_THREADS)).clamp(1, MOST_THREADS)
}

#[cfg(test)]
mod tests {
    use lutin_core::render::{Batch, Quad, TextureId};
    use lutin_core::{IRect, Rect};

    use super::*;

    /// How many threads draw this many sprites of 32×32 on 640×360.
    fn muster(threads: &mut Threads, sprites: usize) -> usize {
        let whole = IRect::new(0, 0, 640, 360);
        let quads = vec![Quad::new(IRect::new(0, 0, 32, 32), Rect::new(0.0, 0.0, 32.0, 32.0)); sprites];
        threads.muster(&Pass::new(whole.size, [0; 4], &[Batch::new(0..sprites, TextureId(0), whole)], &quads))
    }

    #[test]
    fn only_a_heavy_pass_starts_threads_and_no_more_than_are_allowed() {
        let mut threads = Threads::default();
        threads.set_most(3);
        assert_eq!(muster(&mut threads, 1000), 1);
        assert!(threads.helpers.is_none());
        assert_eq!(muster(&mut threads, 10_000), 3);
        assert_eq!(muster(&mut threads, 1000), 1);

        for (most, expected) in [(usize::MAX, MOST_THREADS), (0, 1), (2, 2), (1, 1)] {
            threads.set_most(most);
            assert_eq!(muster(&mut threads, 10_000), expected);
            assert_eq!(threads.helpers.as_ref().map_or(0, |helpers| helpers.workers.len()), expected - 1);
        }
    }
}
