//! The process's standard input and output, and its panics.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};

use lutin_live::message::GREETING;
use lutin_live::wire;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::console::say;

/// The last panic's message with its place, which only a hook is told.
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

pub(super) struct Channel<T> {
    requests: Receiver<T>,
}

impl<T: DeserializeOwned + Send + 'static> Channel<T> {
    pub fn open() -> Self {
        let (sender, requests) = mpsc::channel();
        // A thread of its own ends the process when `lutin dev` has gone, even if the game hangs.
        std::thread::spawn(move || {
            while let Ok((request, _)) = wire::receive(&mut io::stdin().lock(), &mut io::sink()) {
                let _ = sender.send(request);
            }
            std::process::exit(0);
        });
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) = panic.to_string();
            usual_hook(panic);
        }));
        answer(&GREETING, &[]);
        Self { requests }
    }

    pub fn next(&self) -> Option<T> {
        self.requests.recv().ok()
    }
}

pub(super) fn answer(message: &impl Serialize, attached: &[u8]) {
    // The lock keeps what other threads print out of the message.
    if let Err(error) = wire::send(&mut io::stdout().lock(), message, attached) {
        if error.kind() != io::ErrorKind::BrokenPipe {
            say(format_args!("error: the game cannot answer `lutin dev`: {error}"));
        }
        std::process::exit(1);
    }
}

/// Runs the game's code, and turns a panic into an error. The caller must replace whatever that code was changing.
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        let message = std::mem::take(&mut *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner));
        Err(format!("the game {}", message.replacen(":\n", ": ", 1)))
    })
}
