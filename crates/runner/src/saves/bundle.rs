//! All of a game's saves as one file, which a player can export and import. It is stored user data.

use std::collections::BTreeMap;

use lutin_formats::internal::decode_text;
use serde::{Deserialize, Serialize};

use super::name::check_name;
use super::record::is_json;

const VERSION: u32 = 1;
/// Several times what a browser stores for a site.
const MOST_BYTES: usize = 32 << 20;

#[derive(Serialize, Deserialize)]
struct Bundle {
    #[serde(rename = "lutin-saves")]
    version: u32,
    /// The name that was given to `App::saves`.
    game: String,
    /// The text of each, by name.
    saves: BTreeMap<String, String>,
}

pub(super) fn pack(game: &str, mut saves: BTreeMap<String, String>) -> String {
    saves.retain(|_, text| is_json(text));
    let bundle = Bundle { version: VERSION, game: game.to_owned(), saves };
    serde_json::to_string_pretty(&bundle).unwrap_or_default()
}

/// The text of each save in a file, or why it cannot be imported.
pub fn unpack_saves(game: &str, file: &[u8]) -> Result<BTreeMap<String, String>, String> {
    if file.len() > MOST_BYTES {
        return Err(format!("it has more than {MOST_BYTES} bytes"));
    }
    let text = decode_text(file);
    let bundle: Bundle = serde_json::from_str(&text.text).map_err(|error| error.to_string())?;
    if text.is_lossy {
        return Err("it is not UTF-8 text".into());
    }
    if bundle.version != VERSION {
        return Err(format!("its version is {}, not {VERSION}", bundle.version));
    }
    if bundle.game != game {
        return Err(format!("it is of the game {:?}, not {game:?}", bundle.game));
    }
    if bundle.saves.is_empty() {
        return Err("it has no saves".into());
    }
    for (name, text) in &bundle.saves {
        check_name(name)?;
        if !is_json(text) {
            return Err(format!("its save {name:?} is damaged"));
        }
    }
    Ok(bundle.saves)
}
