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
mod recent_rooms;
mod saved_maps;
#[cfg(feature = "shaders")]
mod shaders;
mod sheets;
mod shelf;
mod shipped;
mod sounds;
mod source;
mod text;
mod tiled;
mod worlds;

/// Other formats borrow the reader of Tiled's XML.
mod xml {
    pub(crate) use crate::tiled::element::Node;
    pub(crate) use crate::tiled::xml::parse;
}

use lutin_files::{paths, unicode};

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
    pub use lutin_embed::embedded_files;
    pub use lutin_files::is_same_file;

    pub use crate::gif_writer::GifWriter;
    pub use crate::log::Changes;
    #[cfg(target_family = "wasm")]
    pub use crate::shipped::page::provide_files;
    pub use crate::shipped::{SHIPPED_FILES, shipped_path};
    pub use crate::source::Folder;
    pub use crate::unicode::{Decoded, decode_text};

    /// Takes what `embedded_files!` gives.
    pub fn embedded((index, contents): (&'static str, &'static [&'static [u8]])) -> crate::Assets {
        // `lutin package` looks for the index in the program, so the optimiser must keep it whole.
        let names = std::hint::black_box(index).lines().skip(1);
        let files = names.zip(contents).map(|(name, bytes)| (name.to_owned(), (*bytes).into()));
        crate::Assets::new(crate::source::Memory { files: files.collect(), label: "<embedded>/" })
    }
}

/// [`Assets`] built into the program from a folder, so that it runs from anywhere, a browser included.
///
/// It takes the files that `lutin package` would. Hidden files, keys, backups, archives, the working files of editors and
/// links that lead out of the folder are left out, unless the game names them. What a map refers to comes too, even from
/// outside the folder. `include` and `exclude` under `[package.metadata.lutin]` in `Cargo.toml` have the last word.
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
        static FILES: (&str, &[&[u8]]) = $crate::internal::embedded_files!($folder);
        $crate::internal::embedded(FILES)
    }};
}
