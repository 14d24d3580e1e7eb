//! Turns the files that game makers have into lutin's types. Start at [`Assets`].
//!
//! A file is read as its editor would read it, or refused with a [`LoadError`] that names the file, the place and
//! the cause. No file makes a loader panic, hang or go past its [`Limits`].

mod any;
mod aseprite;
mod assets;
mod error;
mod fonts;
mod gif_writer;
mod images;
mod ldtk;
mod limits;
mod log;
mod matrix;
mod paths;
mod recent_rooms;
mod sheets;
mod shipped;
mod sounds;
mod source;
mod text;
mod tiled;
mod unicode;
mod worlds;

/// Other formats borrow the reader of Tiled's XML.
mod xml {
    pub(crate) use crate::tiled::element::Node;
    pub(crate) use crate::tiled::xml::parse;
}

pub use any::Asset;
pub use assets::Assets;
pub use error::{ErrorKind, LoadError};
pub use images::encode_png;
pub use limits::Limits;
pub use matrix::Matrix;
pub use source::Source;

/// For lutin's own crates and macros.
#[doc(hidden)]
pub mod internal {
    pub use include_dir;

    pub use crate::gif_writer::GifWriter;
    pub use crate::shipped::SHIPPED_FILES;
    #[cfg(target_family = "wasm")]
    pub use crate::shipped::page::provide_files;
    pub use crate::unicode::{Decoded, decode_text};

    pub fn embedded(folder: &'static include_dir::Dir<'static>) -> crate::Assets {
        crate::Assets::new(crate::source::Embedded { root: folder })
    }
}

/// [`Assets`] built into the program from a folder, so that it runs from anywhere, a browser included.
///
/// The path may start with `$CARGO_MANIFEST_DIR`. Cargo notices changed files but not new ones, unless a build script
/// prints `cargo::rerun-if-changed=assets`.
///
/// ```
/// let assets = lutin_formats::embed!("$CARGO_MANIFEST_DIR/src");
/// assert!(assets.bytes("lib.rs").is_ok());
/// ```
#[macro_export]
macro_rules! embed {
    ($folder:tt) => {{
        use $crate::internal::include_dir;
        static FOLDER: include_dir::Dir<'static> = include_dir::include_dir!($folder);
        $crate::internal::embedded(&FOLDER)
    }};
}
