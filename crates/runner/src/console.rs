//! Where warnings go.

use std::fmt::Display;
use std::io::Write;
use std::sync::OnceLock;

static REDIRECTION: OnceLock<fn(&str)> = OnceLock::new();

/// Sends all later lines to `print`, on a platform that has no standard error.
pub fn redirect_console(print: fn(&str)) {
    let _ = REDIRECTION.set(print);
}

/// Prints a line for the person at the terminal, if there still is one.
pub(crate) fn say(message: impl Display) {
    match REDIRECTION.get() {
        Some(print) => print(&message.to_string()),
        None => _ = writeln!(std::io::stderr(), "{message}"),
    }
}
