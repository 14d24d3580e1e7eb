//! What passes between the mixer and `sound.js` in the page, which calls the two exported functions from a timer.

#![expect(unsafe_code)]

use std::cell::RefCell;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use crate::feed::Feed;

/// Left and right.
const CHANNELS: u16 = 2;

// SAFETY: these are the signatures in `sound.js`. Neither touches this module's memory or calls into it.
#[link(wasm_import_module = "lutin_sound")]
unsafe extern "C" {
    /// Has the page wait for a gesture, before which a browser plays nothing.
    safe fn await_gesture();
    /// Has the page start its timer. Returns 0 if the browser cannot play sound.
    safe fn start_timer() -> u32;
}

thread_local! {
    /// That of the latest output to start.
    static FEED: RefCell<Weak<Mutex<Feed>>> = const { RefCell::new(Weak::new()) };
    /// The samples that the page is about to read.
    static BLOCK: RefCell<Vec<f32>> = const { RefCell::new(Vec::new()) };
}

/// Dropping it leaves the page with silence.
pub(crate) struct Output {
    feed: Option<Arc<Mutex<Feed>>>,
    lacks_web_audio: bool,
}

impl Default for Output {
    fn default() -> Self {
        // The gesture that makes a game play its first sound comes before that sound's command, and must not be missed.
        await_gesture();
        Self { feed: None, lacks_web_audio: false }
    }
}

impl Output {
    pub fn start(&mut self, feed: Feed) {
        let feed = self.feed.insert(Arc::new(Mutex::new(feed)));
        FEED.set(Arc::downgrade(feed));
        self.lacks_web_audio = start_timer() == 0;
    }

    pub fn why_silent(&self) -> Option<String> {
        self.lacks_web_audio.then(|| "this browser has no Web Audio".into())
    }
}

fn with_feed(work: impl FnOnce(&mut Feed)) {
    if let Some(feed) = FEED.with_borrow(Weak::upgrade)
        && let Ok(mut feed) = feed.lock()
    {
        work(&mut feed);
    }
}

/// Mixes the next frames at `rate` frames a second. Returns the address of their samples, left and right in turn, which
/// stay there until the next call.
// SAFETY: the name is this crate's own, so no other symbol has it.
#[unsafe(no_mangle)]
extern "C" fn lutin_sound_mix(frames: usize, rate: u32) -> *const f32 {
    BLOCK.with_borrow_mut(|block| {
        block.clear();
        block.resize(frames * usize::from(CHANNELS), 0.0);
        with_feed(|feed| feed.fill(block, CHANNELS, rate));
        block.as_ptr()
    })
}

/// Lets time pass unheard.
// SAFETY: the name is this crate's own, so no other symbol has it.
#[unsafe(no_mangle)]
extern "C" fn lutin_sound_skip(millis: u32) {
    with_feed(|feed| feed.skip(Duration::from_millis(millis.into())));
}
