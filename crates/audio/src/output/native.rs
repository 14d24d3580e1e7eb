//! A thread that keeps the mix flowing: to a device while there is one, and to nowhere while it waits for one.

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::device::DefaultDevice;
use crate::feed::Feed;

/// How often the thread looks at its device, or lets the mix move on without one.
const WATCH_PERIOD: Duration = Duration::from_millis(50);
/// The wait after a device failed to open.
const RETRY_PERIOD: Duration = Duration::from_secs(1);
/// A device that takes no samples for this long is taken to be gone, as some go without a word.
const LONGEST_STALL: Duration = Duration::from_secs(3);

/// A place that may have a sound device in it.
pub(crate) trait Outlet: Send + 'static {
    /// Has a device take samples from the line until the result is dropped. The cause of a failure is one line of text.
    fn open(&mut self, line: Arc<Line>) -> Result<Box<dyn Any>, String>;
}

/// What one opened device has of the mixer.
pub(crate) struct Line {
    shared: Arc<Shared>,
    is_cut: AtomicBool,
    /// Since the thread last looked.
    has_filled: AtomicBool,
}

impl Line {
    /// As [`Feed::fill`]. It never waits, as the thread takes the feed only while no device is open.
    pub fn fill(&self, samples: &mut [f32], channels: u16, rate: u32) {
        lock(&self.shared.feed).fill(samples, channels, rate);
        self.has_filled.store(true, Ordering::Relaxed);
    }

    /// Says that the device has gone.
    pub fn cut(&self) {
        self.is_cut.store(true, Ordering::Relaxed);
    }
}

struct Shared {
    feed: Mutex<Feed>,
    /// Why the latest try at opening a device failed.
    why_silent: Mutex<Option<String>>,
}

/// The game's end of the thread. Dropping it ends the thread, which closes the device.
#[derive(Default)]
pub(crate) struct Output {
    running: Option<Running>,
}

struct Running {
    shared: Arc<Shared>,
    /// Nothing is sent: the thread notices when it is dropped.
    _lifeline: Sender<()>,
}

impl Output {
    pub fn start(&mut self, feed: Feed) {
        self.start_on(DefaultDevice, feed);
    }

    /// Returns after the first try at opening a device, so that the first command knows whether there is one.
    pub fn start_on(&mut self, outlet: impl Outlet, feed: Feed) {
        let shared = Arc::new(Shared { feed: Mutex::new(feed), why_silent: Mutex::default() });
        let (lifeline, game_is_gone) = mpsc::channel();
        let (first_try, first_try_is_over) = mpsc::channel();
        let keeper = Keeper { shared: shared.clone(), game_is_gone, first_try: Some(first_try) };
        match thread::Builder::new().name("lutin sound".into()).spawn(move || keeper.run(outlet)) {
            Ok(_) => _ = first_try_is_over.recv(),
            Err(error) => *lock(&shared.why_silent) = Some(error.to_string()),
        }
        self.running = Some(Running { shared, _lifeline: lifeline });
    }

    pub fn why_silent(&self) -> Option<String> {
        lock(&self.running.as_ref()?.shared.why_silent).clone()
    }
}

/// The thread. Each of its waits breaks off when the game is gone.
struct Keeper {
    shared: Arc<Shared>,
    game_is_gone: Receiver<()>,
    /// Dropped to let the game go on.
    first_try: Option<Sender<()>>,
}

impl Keeper {
    fn run(mut self, mut outlet: impl Outlet) -> ControlFlow<()> {
        loop {
            let line = Arc::new(Line {
                shared: self.shared.clone(),
                is_cut: AtomicBool::new(false),
                has_filled: AtomicBool::new(false),
            });
            let device = outlet.open(line.clone());
            *lock(&self.shared.why_silent) = device.as_ref().err().cloned();
            self.first_try = None;
            match device {
                Ok(device) => {
                    self.wait_until_lost(&line)?;
                    drop(device);
                    // Another device may have taken its place already, so the next try comes soon.
                    self.go_unheard(WATCH_PERIOD)?;
                }
                Err(_) => self.go_unheard(RETRY_PERIOD)?,
            }
        }
    }

    fn wait_until_lost(&self, line: &Line) -> ControlFlow<()> {
        let mut stall = Duration::ZERO;
        while !line.is_cut.load(Ordering::Relaxed) && stall < LONGEST_STALL {
            self.sleep()?;
            let has_filled = line.has_filled.swap(false, Ordering::Relaxed);
            stall = if has_filled { Duration::ZERO } else { stall + WATCH_PERIOD };
        }
        ControlFlow::Continue(())
    }

    /// Moves the mix on at the pace of the clock, so that fades finish and commands do not pile up.
    fn go_unheard(&self, time: Duration) -> ControlFlow<()> {
        let start = Instant::now();
        let mut skipped = Duration::ZERO;
        while skipped < time {
            self.sleep()?;
            let elapsed = start.elapsed();
            lock(&self.shared.feed).skip(elapsed - skipped);
            skipped = elapsed;
        }
        ControlFlow::Continue(())
    }

    fn sleep(&self) -> ControlFlow<()> {
        match self.game_is_gone.recv_timeout(WATCH_PERIOD) {
            Err(RecvTimeoutError::Timeout) => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }
}

/// A panic on a device's thread must not spread to the game's.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
