//! What passes between the game and `web/lutin.js`, which has the same numbers.

#![expect(unsafe_code)]

use std::time::Duration;

use lutin_runner::internal::Visit;

// SAFETY: these are the signatures in `lutin.js`, and the safe ones touch none of this module's memory.
#[link(wasm_import_module = "lutin")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    safe fn random() -> f64;
    /// Makes an answer ready, and returns its length in bytes, or −1 if there is none.
    safe fn ask(question: u32) -> i32;
    fn copy_answer(to: *mut u8);
    fn hear(news: u32, text: *const u8, length: usize);
}

/// What the game asks of the page.
enum Question {
    /// The next name or value of the address's query.
    NextWord = 0,
    Replay = 1,
    Driver = 2,
}

/// What the game tells the page.
pub(super) enum News {
    Title = 0,
    /// One to link to.
    Scene = 1,
    Warning = 2,
    Running = 3,
    /// With the last tick.
    Ended = 4,
    Failed = 5,
    /// The left, top, width and height of where the game takes text, or nothing when it takes none.
    TextArea = 6,
}

pub(super) fn tell(news: News, text: &str) {
    // SAFETY: the page reads only these bytes, and only during the call.
    unsafe { hear(news as u32, text.as_ptr(), text.len()) }
}

pub(super) fn now() -> Duration {
    Duration::from_micros((milliseconds() * 1000.0) as u64)
}

pub(super) fn visit() -> Visit {
    Visit {
        query: query(),
        replay: answer(Question::Replay),
        entropy: (random() * f64::from(u32::MAX)) as u64,
    }
}

/// The names and values in the address's query.
fn query() -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    while let Some(name) = text(Question::NextWord)
        && let Some(value) = text(Question::NextWord)
    {
        pairs.push((name, value));
    }
    pairs
}

/// The name of what is under WebGL, if the browser tells.
pub(super) fn driver() -> String {
    text(Question::Driver).unwrap_or_default()
}

fn text(question: Question) -> Option<String> {
    answer(question).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

fn answer(question: Question) -> Option<Vec<u8>> {
    let length = usize::try_from(ask(question as u32)).ok()?;
    let mut bytes = vec![0; length];
    // SAFETY: the page writes as many bytes as `ask` has just announced.
    unsafe { copy_answer(bytes.as_mut_ptr()) };
    Some(bytes)
}
