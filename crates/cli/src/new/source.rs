//! Where a new game takes lutin from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lutin::Error;
use serde::Deserialize;
use serde::de::IgnoredAny;

/// The folder of `lutin-cli` when this command was built.
const BUILT_IN: &str = env!("CARGO_MANIFEST_DIR");
/// The schemes of the URLs that cargo fetches from.
const SCHEMES: [&str; 5] = ["https://", "http://", "ssh://", "git://", "file://"];

#[derive(Debug, PartialEq)]
pub enum Source {
    Git { url: String, revision: Option<String> },
    Checkout { crates_folder: PathBuf },
    Registry,
}

/// The file in which `cargo install` lists what it has installed, and from where.
#[derive(Deserialize)]
struct Receipts {
    /// Each key is such as `lutin-cli 0.1.0 (git+URL?branch=main#REVISION)`.
    installs: BTreeMap<String, IgnoredAny>,
}

impl Source {
    pub fn from_url(url: &str) -> Result<Self, Error> {
        let address = SCHEMES.iter().find_map(|scheme| url.strip_prefix(scheme)).unwrap_or_default();
        if address.trim().is_empty() || url.contains(char::is_control) {
            let forms = "https://HOST/PATH, ssh://git@HOST/PATH or file:///PATH";
            return Err(Error::game(format!("{url:?} is not a git URL that cargo takes: write {forms}")));
        }
        Ok(Self::Git { url: url.to_owned(), revision: None })
    }

    /// The lutin that this command was built from.
    pub fn of_this_command() -> Result<Self, Error> {
        Self::of_build(Path::new(BUILT_IN), &read_receipts().unwrap_or_default())
    }

    fn of_build(built_in: &Path, receipts: &str) -> Result<Self, Error> {
        // Cargo unpacks a package into a folder of the package's name; in the repository it is `cli`.
        let folder_name = built_in.file_name().unwrap_or_default().to_string_lossy();
        if folder_name.starts_with(env!("CARGO_PKG_NAME")) {
            return Ok(Self::Registry);
        }
        if let Some(git) = installed_from_git(built_in, receipts) {
            return Ok(git);
        }
        let crates_folder = built_in.parent().unwrap_or(built_in).to_owned();
        if !crates_folder.join("lutin/Cargo.toml").is_file() {
            let problem =
                format!("the lutin that this command was built from is gone from {crates_folder:?}");
            return Err(Error::game(format!("{problem}: give --lutin GIT-URL")));
        }
        Ok(Self::Checkout { crates_folder })
    }

    /// Whether only this machine can reach it.
    pub fn is_local(&self) -> bool {
        match self {
            Self::Git { url, .. } => url.starts_with("file://"),
            Self::Checkout { .. } => true,
            Self::Registry => false,
        }
    }

    /// The TOML keys with which to depend on the crate in this folder of `crates`.
    pub fn dependency(&self, folder: &str) -> String {
        match self {
            Self::Git { url, revision: None } => format!("git = {}", quoted(url)),
            Self::Git { url, revision: Some(revision) } => {
                format!("git = {}, rev = {}", quoted(url), quoted(revision))
            }
            Self::Checkout { crates_folder } => {
                format!("path = {}", quoted(&crates_folder.join(folder).to_string_lossy()))
            }
            Self::Registry => format!("version = {}", quoted(env!("CARGO_PKG_VERSION"))),
        }
    }
}

/// They lie beside the `bin` folder that this command is in.
fn read_receipts() -> Option<String> {
    let program = std::env::current_exe().ok()?;
    std::fs::read_to_string(program.parent()?.parent()?.join(".crates2.json")).ok()
}

fn installed_from_git(built_in: &Path, receipts: &str) -> Option<Source> {
    let receipts: Receipts = serde_json::from_str(receipts).ok()?;
    let receipt = receipts.installs.keys().find(|key| key.starts_with("lutin-cli "))?;
    let origin = receipt.split_once(" (git+")?.1.strip_suffix(')')?;
    let (url_and_query, revision) = origin.rsplit_once('#')?;
    let url = url_and_query.split('?').next()?;

    // Cargo names a checkout by the start of its revision. Any other name means that the receipt is another build's.
    let checkout_name = built_in.ancestors().nth(2)?.file_name()?.to_str()?;
    let is_this_build = revision.starts_with(checkout_name);
    is_this_build.then(|| Source::Git { url: url.to_owned(), revision: Some(revision.to_owned()) })
}

/// As a TOML string.
fn quoted(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECEIPTS: &str =
        r#"{"installs": {"lutin-cli 0.1.0 (git+https://example.com/lutin?branch=next#0123abcdef)": {}}}"#;

    #[test]
    fn an_install_from_git_gives_its_url_and_revision() {
        let source =
            Source::of_build(Path::new("/git/checkouts/lutin-1/0123abc/crates/cli"), RECEIPTS).unwrap();
        assert_eq!(source.dependency("lutin"), r#"git = "https://example.com/lutin", rev = "0123abcdef""#);
    }

    #[test]
    fn another_builds_receipt_is_ignored() {
        let source = Source::of_build(Path::new(BUILT_IN), RECEIPTS).unwrap();
        assert!(!matches!(source, Source::Git { .. }), "{source:?}");
    }

    #[test]
    fn a_package_gives_its_version() {
        let source = Source::of_build(Path::new("/registry/src/index/lutin-cli-0.1.0"), "").unwrap();
        assert_eq!(source.dependency("lutin"), format!("version = \"{}\"", env!("CARGO_PKG_VERSION")));
    }

    #[test]
    fn a_checkout_that_is_gone_asks_for_a_url() {
        let error = Source::of_build(Path::new("/gone/crates/cli"), "").unwrap_err();
        assert!(error.to_string().ends_with("give --lutin GIT-URL"), "{error}");
    }
}
