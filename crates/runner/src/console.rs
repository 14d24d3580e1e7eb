//! The console, and the one way that warnings take to it.
//!
//! Whatever can find a mistake keeps its warnings until they are taken: a tick, a draw list, the assets and the saves.
//! A baked image hands its own to the list that draws it. The simulation gathers them all into one list, which tests
//! read, and [`print_warning`] alone prints them.

use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, OnceLock, PoisonError};

use lutin_core::internal::Warnings;

static REDIRECTION: OnceLock<fn(&str)> = OnceLock::new();
static PRINTED: Mutex<Warnings> = Mutex::new(Warnings::new());

/// Sends all of lutin's later warnings and notes to `print`, on a platform that has no standard error. Only the first
/// call counts.
pub fn redirect_console(print: fn(&str)) {
    let _ = REDIRECTION.set(print);
}

/// Prints a line for the person at the terminal, if there still is one.
pub(crate) fn say(message: impl Display) {
    if let Some(print) = REDIRECTION.get() {
        print(&message.to_string());
    } else {
        let _ = writeln!(std::io::stderr(), "{message}");
    }
}

/// Prints a warning on the console, unless this process has printed it before.
pub fn print_warning(warning: &str) {
    let is_new = PRINTED.lock().unwrap_or_else(PoisonError::into_inner).add(warning);
    if is_new {
        say(format_args!("warning: {warning}"));
    }
}
