//! Names that are one plain file or folder on every platform.

/// Gives the cause if this cannot name a save.
pub(crate) fn check_name(name: &str) -> Result<(), String> {
    if is_plain(name, "-_.") {
        return Ok(());
    }
    Err(format!("{name:?} cannot name a save: use a word such as \"slot-1\""))
}

/// Gives the cause if this cannot name a game's folder.
pub(crate) fn check_folder(name: &str) -> Result<(), String> {
    if is_plain(name, "-_. '!&+") {
        return Ok(());
    }
    Err(format!("{name:?} cannot name the folder for saves: use a name such as \"my-game\""))
}

/// The folder of a game that names none: that of the crate which its type is from. It is the same on every platform,
/// and stays when the program is renamed.
pub(crate) fn folder_for(type_name: &str) -> String {
    let is_of_name = |letter: &char| letter.is_alphanumeric() || *letter == '_';
    let crate_name: String = type_name.chars().take_while(is_of_name).take(50).collect();
    format!("lutin-game-{crate_name}")
}

fn is_plain(name: &str, marks: &str) -> bool {
    // Windows takes these for devices, whatever their extension.
    let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_port =
        matches!(stem.as_bytes(), [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']);
    let is_device = is_port || matches!(stem.as_str(), "con" | "prn" | "aux" | "nul");
    (1..=64).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || marks.contains(c))
        && name.trim_matches(['.', ' ']) == name
        && !is_device
}
