//! Which files go with a game: the rules that `lutin::embed!` and `lutin package` share. It is not API.
//!
//! A [`Selection`] takes all that is in a folder, except what has a [`Reason`] to stay out. Then it adds what the game
//! names, in its code or in a file such as a map. The [`Project`]'s `include` and `exclude` have the last word.
//!
//! Errors are messages, since the macro and the command can only show them.

mod code;
mod index;
mod lookup;
mod mentions;
mod private;
mod project;
mod selection;

use std::fmt::Display;
use std::path::Path;

pub use index::{Index, REFRESH_VARIABLE};
use lutin_files::paths;
pub use mentions::{may_name_files, visit_mentions};
pub use private::{Reason, holds_private_key};
pub use project::Project;
pub use selection::{Chosen, Selection};

/// A path on disk in the form that `lutin_files::paths` works on.
fn as_text(path: &Path) -> String {
    paths::normalize(&path.to_string_lossy())
}

fn unreadable<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("cannot read {path:?}: {error}")
}
