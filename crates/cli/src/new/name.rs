//! A game's name, which serves for its folder, its package, its program and its saves.

use std::hash::{BuildHasher, RandomState};

use lutin::Error;

/// In letters. It is the most that `App::saves` takes.
const LONGEST: usize = 64;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern \
    false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self Self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield";
const RUSTS_CRATES: &str = "alloc core proc-macro std test";
/// These lie beside the program in cargo's `target` folder.
const CARGOS_FOLDERS: &str = "build deps examples incremental";
/// Cargo or `lutin web` would take the game for one of these.
const DEPENDENCIES: &str = "lutin lutin-audio lutin-cli lutin-core lutin-formats lutin-macroquad lutin-runner lutin-sound-file \
    lutin-embed lutin-files lutin-live lutin-pack lutin-sdl lutin-shader lutin-soft lutin-testing macroquad miniquad";
const WINDOWS_DEVICES: &str = "aux con nul prn com0 com1 com2 com3 com4 com5 com6 com7 com8 com9 \
    lpt0 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";

/// It has only ASCII letters, digits, `-` and `_`, so it needs no escaping in TOML, Rust, YAML or a shell.
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Result<Self, Error> {
        match fault_of(text) {
            Some(fault) => Err(Error::game(format!("{text:?} cannot name a game: {fault}"))),
            None => Ok(Self(text.to_owned())),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name with a random ending, since all the games on itch.io share one storage.
    pub fn for_saves(&self) -> String {
        let ending = format!("-{:08x}", RandomState::new().hash_one(&self.0) as u32);
        format!("{}{ending}", &self.0[..self.0.len().min(LONGEST - ending.len())])
    }

    /// "My Game" for `my-game`.
    pub fn title(&self) -> String {
        let words = self.0.split(['-', '_']).filter(|word| !word.is_empty());
        let capitalised = words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]);
        capitalised.collect::<Vec<_>>().join(" ")
    }
}

fn fault_of(name: &str) -> Option<String> {
    let is_among = |words: &str, word: &str| words.split(' ').any(|listed| listed == word);
    // Some disks ignore case, and rustc takes `-` for `_`.
    let folded = name.to_ascii_lowercase().replace('_', "-");

    let fault = if name.contains(['/', '\\']) || name == "." || name == ".." {
        "it is a path; go to the folder that should hold the game, and give a name such as my-game"
    } else if !name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)) {
        "use only the letters a-z and A-Z, digits, - and _, as in my-game"
    } else if !name.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        "start with a letter, as in my-game"
    } else if name.len() > LONGEST {
        return Some(format!("it has more than {LONGEST} characters"));
    } else if is_among(KEYWORDS, name) {
        "it is a Rust keyword"
    } else if is_among(RUSTS_CRATES, &folded) {
        "it is the name of one of Rust's own crates"
    } else if is_among(CARGOS_FOLDERS, &folded) {
        "cargo has a build folder of that name"
    } else if is_among(DEPENDENCIES, &folded) {
        "it is the name of a crate that the game is built with"
    } else if is_among(WINDOWS_DEVICES, &folded) {
        "Windows keeps that name for a device"
    } else {
        return None;
    };
    Some(fault.to_owned())
}
