//! The licence notices that must go with a program.

use std::collections::BTreeMap;
use std::path::PathBuf;

use lutin::Error;
use lutin_pack::Reason;

use super::cargo::Package;
use super::game::Game;
use super::{Files, read};

const FILE: &str = "THIRD-PARTY-LICENSES.txt";
/// How the names of a package's notices start, in capitals.
const NOTICE_NAMES: [&str; 6] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"];
const RULE: &str = "--------------------------------------------------------------------------------";

/// One file for all the dependencies, and the game's own notices as they are.
pub fn files(game: &Game) -> Result<Files, Error> {
    let mut files = Files::new();
    for path in notices_of(&game.package)? {
        files.insert(path.file_name().unwrap_or_default().to_string_lossy().into_owned(), read(&path)?);
    }
    files.insert(FILE.into(), text(&game.dependencies)?.into());
    Ok(files)
}

fn text(packages: &[Package]) -> Result<String, Error> {
    let mut text = "This game is built with Rust's standard library (MIT OR Apache-2.0, by The Rust Project \
        Developers,\nhttps://github.com/rust-lang/rust) and with these libraries, whose sources are at the addresses.\n\n".to_owned();
    // Most packages have the very same Apache text, which is given once.
    let mut users_of_notice: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for package in packages {
        text += &summary(package);
        for path in notices_of(package)? {
            let notice = String::from_utf8_lossy(&read(&path)?).replace("\r\n", "\n").trim_end().to_owned();
            users_of_notice.entry(notice).or_default().push(&package.name);
        }
    }
    for (notice, users) in users_of_notice {
        text += &format!("\n{RULE}\n{}\n{RULE}\n{notice}\n", users.join(", "));
    }
    Ok(text)
}

/// It names the authors, since some packages have no file that does.
fn summary(package: &Package) -> String {
    let license = package.license.as_deref().unwrap_or("no licence named");
    let mut line = format!("{} {} ({license})", package.name, package.version);
    if !package.authors.is_empty() {
        line += &format!(", by {}", package.authors.join(", "));
    }
    if let Some(repository) = &package.repository {
        line += &format!(", {repository}");
    }
    line + "\n"
}

fn notices_of(package: &Package) -> Result<Vec<PathBuf>, Error> {
    let folder = package.folder();
    let mut paths: Vec<PathBuf> = package.license_file.iter().map(|file| folder.join(file)).collect();
    for entry in folder.read_dir().map_err(|error| format!("cannot read {folder:?}: {error}"))?.flatten() {
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_notice = NOTICE_NAMES.iter().any(|start| name.starts_with(start)) && entry.path().is_file();
        if is_notice && Reason::of(&entry.path(), false).is_none() {
            paths.push(entry.path());
        }
    }
    paths.sort();
    paths.dedup();
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_package_is_named_and_each_distinct_notice_is_given_once() {
        let folder = tempfile::tempdir().unwrap();
        let package = |name: &str, files: &[(&str, &str)]| {
            let home = folder.path().join(name);
            std::fs::create_dir(&home).unwrap();
            files.iter().for_each(|(file, text)| std::fs::write(home.join(file), text).unwrap());
            let license = Some("MIT".into());
            Package {
                name: name.into(),
                license,
                manifest_path: home.join("Cargo.toml"),
                ..Package::default()
            }
        };
        let packages = [
            package(
                "ant",
                &[("LICENSE-APACHE", "shared\r\nterms\r\n"), ("Notice.md", "by ants"), ("README", "no")],
            ),
            package("bee", &[("licence.txt", "shared\nterms"), ("licence.txt~", "a draft")]),
            package("cod", &[]),
        ];
        let text = text(&packages).unwrap();
        assert!(
            text.contains(&format!("ant, bee\n{RULE}\nshared\nterms\n")) && text.contains("by ants"),
            "{text}"
        );
        assert!(text.contains("cod  (MIT)") && text.matches(RULE).count() == 4, "{text}");
    }
}
