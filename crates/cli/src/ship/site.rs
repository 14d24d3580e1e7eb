//! A game as the files of a web site.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lutin::Error;
use lutin::formats::internal::SHIPPED_FILES;
use lutin_pack::{Project, Selection};

use super::contents::{self, Place};
use super::game::Game;
use super::{Files, read};

pub const PAGE: &str = "index.html";
pub const OWN_FOLDER: &str = "web";

/// The scripts come from the very crates that the game was built with, so they always match it. What is in the game's
/// [`own_folder`] is added, or takes their place.
pub fn files(game: &Game) -> Result<Files, Error> {
    let mut files = contents::loose_files(&game.parts)?;
    files.insert("game.wasm".into(), game.program.clone());
    let sizes: BTreeMap<_, _> = files.iter().map(|(path, bytes)| (path.clone(), bytes.len())).collect();
    files.insert("files.json".into(), serde_json::to_vec(&sizes).map_err(Error::game)?);

    files.insert("gl.js".into(), read(&game.sources_of("miniquad")?.join("js/gl.js"))?);
    let scripts = game.sources_of("lutin-macroquad")?.join("web");
    for (name, file) in Selection::of_site(&Project::default(), &scripts)?.files {
        files.insert(name, file.read()?);
    }
    if let Some(page) = files.get_mut(PAGE) {
        *page = titled(&String::from_utf8_lossy(page), &game.title()).into_bytes();
    }
    if let Some(own) = game.parts.iter().find(|part| part.place == Place::Site) {
        // `lutin web -o web` leaves lutin's own files there, which are stale by now.
        let is_built = own.bytes.contains_key("game.wasm");
        let is_stale = |path: &str, bytes: &[u8]| match path {
            PAGE => is_ours(bytes),
            _ => files.contains_key(path) || Path::new(path).starts_with(SHIPPED_FILES),
        };
        let mut own = own.bytes.clone();
        own.retain(|path, bytes| !is_built || !is_stale(path, bytes));
        files.extend(own);
    }
    Ok(files)
}

/// The game's folder `web`, if the page in it starts a lutin game. It might be any other site.
pub fn own_folder(game: &Game) -> Option<PathBuf> {
    let folder = game.package.folder().join(OWN_FOLDER);
    let page = std::fs::read(folder.join(PAGE)).ok()?;
    String::from_utf8_lossy(&page).contains("lutin.js").then_some(folder)
}

/// Whether a page is lutin's to replace.
pub fn is_ours(page: &[u8]) -> bool {
    String::from_utf8_lossy(page).contains(r#"<meta name="generator" content="lutin">"#)
}

fn titled(page: &str, title: &str) -> String {
    page.replace("{title}", &title.replace('&', "&amp;").replace('<', "&lt;"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text() {
        let page = titled("<title>{title}</title>", "</title><script>&amp; {title}");
        assert_eq!(page, "<title>&lt;/title>&lt;script>&amp;amp; {title}</title>");
    }
}
