//! What helps a game's author while it runs: the debug keys, and hot reload.

mod debugger;
mod hot_reload;

pub(crate) use debugger::{Debugger, Figures};
pub(crate) use hot_reload::Watcher;
use lutin_core::{Canvas, TextStyle};

/// The built-in font, at a size that can be read on this canvas.
pub(crate) fn legible_style(canvas: &Canvas) -> TextStyle {
    TextStyle::new().scale(if canvas.size().x >= 640 { 2 } else { 1 })
}
