//! Where warnings go.

use std::fmt::Display;
use std::io::Write;
use std::sync::OnceLock;

use lutin_core::internal::Warnings;

static REDIRECTION: OnceLock<fn(&str)> = OnceLock::new();

/// Sends all later lines to `print`, on a platform that has no standard error.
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

/// Prints each distinct warning once.
#[derive(Debug, Default)]
pub struct WarningPrinter {
    printed: Warnings,
}

impl WarningPrinter {
    /// Prints a warning, unless it has printed it before.
    pub fn warn(&mut self, warning: &str) {
        if self.printed.add(warning) {
            say(format_args!("warning: {warning}"));
        }
    }
}
