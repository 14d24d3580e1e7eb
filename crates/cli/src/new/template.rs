//! The files of a new game: those of `templates/common`, and those of its own template.
//!
//! Cargo would leave a `Cargo.toml` out of this crate's package, and git would obey a `.gitignore`, so some are stored
//! under other names. A leading `dot-` stands for a dot. A file that ends in `.in` loses that ending, and has its
//! `{{placeholders}}` filled.

use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::folder::File;
use super::name::Name;
use super::source::Source;

static COMMON: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/common");

const PLATFORMER: Parts = Parts {
    folder: include_dir!("$CARGO_MANIFEST_DIR/templates/platformer"),
    story: "Run and jump your way home, and gather the gems.",
    button: "Jump",
    map_guide: include_str!("../../templates/platformer-map.md"),
};

const TOP_DOWN: Parts = Parts {
    folder: include_dir!("$CARGO_MANIFEST_DIR/templates/top-down"),
    story: "Catch the fireflies at dusk, and light the bonfire.",
    button: "Run",
    map_guide: include_str!("../../templates/top-down-map.md"),
};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Template {
    /// Run and jump, seen from the side
    Platformer,
    /// Walk about, seen from above
    TopDown,
}

/// What sets one template apart.
struct Parts {
    folder: Dir<'static>,
    /// The README's first sentence.
    story: &'static str,
    /// The action of the game's one button.
    button: &'static str,
    /// The README's table of what the map holds.
    map_guide: &'static str,
}

impl Template {
    pub fn files(self, name: &Name, source: &Source) -> Vec<File> {
        let parts = match self {
            Self::Platformer => PLATFORMER,
            Self::TopDown => TOP_DOWN,
        };
        let saves = name.for_saves();
        let text_of_placeholder = |placeholder: &str| {
            Some(match placeholder {
                "name" => name.as_str().to_owned(),
                "saves" => saves.clone(),
                "title" => name.title(),
                "lutin" => source.dependency("lutin"),
                "lutin_testing" => source.dependency("testing"),
                "rust_version" => env!("CARGO_PKG_RUST_VERSION").to_owned(),
                "story" => parts.story.to_owned(),
                "button" => parts.button.to_owned(),
                "button_verb" => parts.button.to_lowercase(),
                "map_guide" => parts.map_guide.trim_end().to_owned(),
                _ => return None,
            })
        };

        let mut files = Vec::new();
        for stored in [&COMMON, &parts.folder].into_iter().flat_map(files_under) {
            let mut file = File { path: with_dots(stored.path()), bytes: stored.contents().to_vec() };
            if file.path.extension().is_some_and(|extension| extension == "in") {
                file.path.set_extension("");
                file.bytes = fill(&String::from_utf8_lossy(&file.bytes), text_of_placeholder).into_bytes();
            }
            files.push(file);
        }
        files
    }
}

fn files_under<'a>(folder: &Dir<'a>) -> Vec<&'a include_dir::File<'a>> {
    let files_of = |entry: &'a DirEntry<'a>| match entry {
        DirEntry::Dir(inner) => files_under(inner),
        DirEntry::File(file) => vec![file],
    };
    folder.entries().iter().flat_map(files_of).collect()
}

fn with_dots(stored: &Path) -> PathBuf {
    match stored.to_string_lossy().strip_prefix("dot-") {
        Some(rest) => format!(".{rest}").into(),
        None => stored.to_owned(),
    }
}

/// It takes one pass, so that what fills a placeholder is never read as another.
fn fill(text: &str, text_of_placeholder: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = text.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let replaced = piece
            .split_once("}}")
            .and_then(|(placeholder, rest)| Some(text_of_placeholder(placeholder)? + rest));
        filled += &replaced.unwrap_or_else(|| "{{".to_owned() + piece);
    }
    filled
}
