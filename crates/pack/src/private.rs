//! What stays out of a game by default. A file of an unknown kind goes in, since it may be the game's own data.

use std::fmt;
use std::path::Path;

use lutin_files::paths;

// Extensions and whole names, in lower case.
const WORKING_FILES: &str = "psd psb kra krz xcf ora clip sai sai2 afphoto afdesign ai pdn procreate pyxel pxo piskel \
    tps blend blend1 blend2 flp als aup aup3 rpp mmpz tiled-session";
const BACKUPS: &str = "bak backup old orig rej swp swo tmp autosave rpp-bak";
const ARCHIVES: &str = "zip 7z rar tar tgz";
const SYSTEM_FILES: &str = "thumbs.db ehthumbs.db desktop.ini __macosx";
const KEY_STORES: &str = "p12 pfx jks keystore kdbx ppk";
const KEY_NAMES: &str = ".env .envrc .netrc .git-credentials id_rsa id_dsa id_ecdsa id_ed25519";
/// A game may have a `door.key` or a `cave.env` of its own.
const LIKELY_KEYS: &str = "pem key p8 gpg env";
const LIKELY_KEY_NAMES: &str = "credentials credentials.json credentials.toml butler_creds";
/// What cargo, `lutin web` and `lutin package` leave at the top of their output.
const SIGNS_OF_A_BUILD: [&[&str]; 4] = [
    &["CACHEDIR.TAG"],
    &[".rustc_info.json"],
    &["game.wasm", "files.json"],
    &["THIRD-PARTY-LICENSES.txt", "game-files"],
];

/// Why a file or a folder is left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// A private key, a store of keys, or `.env`.
    Secret,
    /// Named as keys often are.
    LikelySecret,
    /// Its name starts with a dot, or the system keeps it for itself.
    Hidden,
    /// An editor's old copy.
    Backup,
    /// Such as a `.psd`, which is exported before a game can use it.
    WorkingFile,
    /// Such as an earlier package.
    Archive,
    /// A folder that cargo or lutin wrote.
    Build,
    /// A symbolic link that leads out of the folder.
    LinkOut,
    /// A broken link, a loop, a pipe or a device.
    NoFile,
    /// No path in a game can mean it, as with `a\b.txt`.
    Unnameable,
    /// By `exclude` in `Cargo.toml`.
    Excluded,
}

impl Reason {
    /// By the last part of a path, and for a folder by what lies at its top.
    pub fn of(path: &Path, is_folder: bool) -> Option<Self> {
        let Some(name) = path.file_name()?.to_str().filter(|name| can_be_named(name)) else {
            return Some(Self::Unnameable);
        };
        let name = name.to_lowercase();
        // Tiled gives a project no other name unless it is told one.
        let is_hidden = (name.starts_with('.') && name != ".tiled-project") || is_among(SYSTEM_FILES, &name);
        let by_kind = if is_folder { Self::of_folder(path, &name) } else { Self::of_file(&name) };
        by_kind.or(is_hidden.then_some(Self::Hidden))
    }

    fn of_folder(path: &Path, name: &str) -> Option<Self> {
        if name == "backups" {
            return Some(Self::Backup);
        }
        let has_all = |signs: &&[&str]| signs.iter().all(|sign| path.join(sign).exists());
        SIGNS_OF_A_BUILD.iter().any(has_all).then_some(Self::Build)
    }

    fn of_file(name: &str) -> Option<Self> {
        let extension = paths::extension(name);
        let is_emacs_copy = name.starts_with('#') && name.ends_with('#');
        if is_among(KEY_NAMES, name) || name.starts_with(".env.") || is_among(KEY_STORES, &extension) {
            Some(Self::Secret)
        } else if is_among(LIKELY_KEYS, &extension) || is_among(LIKELY_KEY_NAMES, name) {
            Some(Self::LikelySecret)
        } else if name.ends_with('~')
            || name.ends_with(".backup.ldtk")
            || is_emacs_copy
            || is_among(BACKUPS, &extension)
        {
            Some(Self::Backup)
        } else if is_among(WORKING_FILES, &extension) {
            Some(Self::WorkingFile)
        } else if is_among(ARCHIVES, &extension) || name.contains(".tar.") {
            Some(Self::Archive)
        } else {
            None
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Secret => "a key or a secret",
            Self::LikelySecret => "named like a key or a secret",
            Self::Hidden => "hidden",
            Self::Backup => "a backup",
            Self::WorkingFile => "an editor's working file",
            Self::Archive => "an archive",
            Self::Build => "the output of a build",
            Self::LinkOut => "a link that leads out of the folder",
            Self::NoFile => "a broken link, a loop or a device",
            Self::Unnameable => "no game can load it, as its name has a backslash or is not plain text",
            Self::Excluded => "excluded in Cargo.toml",
        })
    }
}

/// Whether a file is a text with a private key in it, as OpenSSL, OpenSSH and PGP write one.
pub fn holds_private_key(bytes: &[u8]) -> bool {
    let is_label_of_key =
        |rest: &str| rest.split('-').next().is_some_and(|label| label.contains("PRIVATE KEY"));
    str::from_utf8(bytes).is_ok_and(|text| text.split("-----BEGIN ").skip(1).any(is_label_of_key))
}

pub(crate) fn can_be_named(name: &str) -> bool {
    !name.contains(|letter: char| letter == '\\' || letter.is_control())
}

pub(crate) fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}
