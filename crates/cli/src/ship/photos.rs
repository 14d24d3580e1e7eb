//! Telling from a game's sources, before it is built, whether it needs the decoders of JPEG and WebP.
//!
//! They are a large part of a web game's download. They are left out only if no file of the project is such a picture,
//! holds one or names one. A false alarm only makes the download larger.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::cargo::{Package, Workspace};
use crate::print_problem;

const EXTENSIONS: [&str; 3] = [".jpg", ".jpeg", ".webp"];
/// How a JPEG and a WebP begin in base64, as in a Tiled map that holds its images.
const STARTS_IN_BASE64: [&str; 2] = ["/9j/", "UklGR"];
/// Enough of a file's start to know a picture, and to tell text from other data.
const START_LENGTH: u64 = 512;

/// Whether a game of this workspace may load a JPEG or WebP picture. If so, it tells the user which file shows that.
pub fn may_be_needed(workspace: &Workspace) -> bool {
    let packages = workspace.packages.iter().filter(|package| may_be_part_of_a_game(package));
    let folders =
        packages.map(Package::folder).filter(|folder| !folder.starts_with(&workspace.workspace_root));
    let sign = [workspace.workspace_root.as_path()].into_iter().chain(folders).find_map(first_sign_in);
    if let Some(file) = &sign {
        print_problem(
            "note",
            format!("{file:?} has or names a JPEG or WebP picture, so their decoders are built in"),
        );
    }
    sign.is_some()
}

/// Whether these are the first bytes of a JPEG or a WebP.
pub fn is_photo(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xff\xd8\xff") || (bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP"))
}

/// It uses lutin, or is named by its path and is not a part of lutin.
fn may_be_part_of_a_game(package: &Package) -> bool {
    let uses_lutin = package.dependencies.iter().any(|used| used.name == "lutin" && used.kind.is_none());
    let is_lutins = package.name == "lutin" || package.name.starts_with("lutin-");
    uses_lutin || (package.source.is_none() && !is_lutins)
}

fn first_sign_in(folder: &Path) -> Option<PathBuf> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.depth() == 0 || !is_beside_the_point(entry)).flatten();
    let mut files = entries.filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path);
    // A file that cannot be read cannot go into the game either.
    files.find(|file| is_sign(file).unwrap_or(false))
}

/// What is hidden, cargo's build folder, and a page of prose, which is likely to name a screenshot.
fn is_beside_the_point(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || name.ends_with(".md") || entry.path().join("CACHEDIR.TAG").exists()
}

fn is_sign(path: &Path) -> io::Result<bool> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    file.by_ref().take(START_LENGTH).read_to_end(&mut bytes)?;
    let is_text = !bytes.contains(&0);
    if is_photo(&bytes) || !is_text {
        return Ok(is_photo(&bytes));
    }
    file.read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let lower_case = text.to_ascii_lowercase();
    let names_one = EXTENSIONS.iter().any(|extension| lower_case.contains(extension));
    Ok(names_one || STARTS_IN_BASE64.iter().any(|start| text.contains(start)))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::io::Cursor;

    use base64::prelude::*;
    use image::{ImageFormat, RgbImage};

    use super::super::cargo::Dependency;
    use super::*;

    /// Whether a project of only these files gets the decoders.
    fn needs_decoders(files: &[(&str, &[u8])]) -> bool {
        let project = tempfile::tempdir().unwrap();
        for (name, bytes) in files {
            let path = project.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        first_sign_in(project.path()).is_some()
    }

    #[test]
    fn only_jpeg_and_webp_are_found_whatever_their_names_and_in_base64_too() {
        for (format, is_photo) in [
            (ImageFormat::Jpeg, true),
            (ImageFormat::WebP, true),
            (ImageFormat::Png, false),
            (ImageFormat::Bmp, false),
        ] {
            let mut file = Vec::new();
            RgbImage::new(8, 8).write_to(&mut Cursor::new(&mut file), format).unwrap();
            let map = format!("<data>{}</data>", BASE64_STANDARD.encode(&file));
            assert_eq!(needs_decoders(&[("assets/sky.png", &file)]), is_photo, "{format:?}");
            assert_eq!(needs_decoders(&[("assets/level.tmx", map.as_bytes())]), is_photo, "{format:?}");
        }
    }

    #[test]
    fn a_picture_outside_the_project_is_found_by_its_name_in_the_code() {
        assert!(needs_decoders(&[("src/main.rs", br#"include_bytes!("../../art/Sky.JPG")"#)]));
        assert!(!needs_decoders(&[("src/main.rs", br#"include_bytes!("../../art/sky.png")"#)]));
    }

    #[test]
    fn a_readme_and_the_build_folder_do_not_count() {
        let mention: &[u8] = b"shot.jpg";
        let files = [
            ("README.md", mention),
            (".git/index", mention),
            ("out/a.d", mention),
            ("out/CACHEDIR.TAG", b""),
        ];
        assert!(!needs_decoders(&files));
    }

    #[test]
    fn a_library_counts_if_it_uses_lutin_or_is_the_authors_own() {
        let package = |name: &str, source: Option<&str>, uses: &str| Package {
            name: name.into(),
            source: source.map(String::from),
            dependencies: vec![Dependency { name: uses.into(), kind: None }],
            ..Package::default()
        };
        assert!(may_be_part_of_a_game(&package("splash", Some("registry"), "lutin")));
        assert!(may_be_part_of_a_game(&package("my-art", None, "serde")));
        assert!(!may_be_part_of_a_game(&package("lutin-formats", None, "image")));
        assert!(!may_be_part_of_a_game(&package("image", Some("registry"), "png")));
    }

    #[test]
    fn the_templates_need_no_decoders() {
        assert_eq!(first_sign_in(Path::new("templates")), None);
    }
}
