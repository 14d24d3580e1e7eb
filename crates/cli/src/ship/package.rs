//! `lutin package`: a game as one archive for its players.

use std::fs;
use std::path::PathBuf;

use lutin::Error;

use super::cargo::Rust;
use super::game::Game;
use super::platform::Platform;
use super::{Files, archive, contents, exe, inspect, notices, report, site};
use crate::print_line;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the game will be played
    #[arg(long = "for", value_name = "PLATFORM")]
    platform: Platform,
    /// The folder to write the archive into
    #[arg(short, long, value_name = "FOLDER", default_value = "dist")]
    output: PathBuf,
    /// Write the archive even if a file in it holds a path of this computer, such as your home folder
    #[arg(long)]
    allow_private_paths: bool,
    #[command(flatten)]
    rust: Rust,
}

pub fn run(arguments: Arguments) -> Result<(), Error> {
    let Arguments { platform, output, allow_private_paths, rust } = arguments;
    if output.exists() && !output.is_dir() {
        return Err(format!("{output:?} is not a folder").into());
    }
    let game = Game::build(&rust, platform, true)?;
    let mut files =
        if platform == Platform::Web { site::files(&game)? } else { contents::loose_files(&game.parts)? };
    files.extend(notices::files(&game)?);

    let name = &game.name;
    let note = match platform {
        Platform::Web => format!("its game.wasm is {}", megabytes(game.program.len())),
        Platform::Linux => {
            let note = linux_needs(&game.program);
            files.insert(
                "README.txt".into(),
                format!("{}\n\nRun ./{name}\n\nTo run, {note}.\n", game.title()).into(),
            );
            files.insert(name.clone(), game.program.clone());
            note
        }
        Platform::Windows => {
            files.insert(format!("{name}.exe"), exe::with_resources(&game)?);
            "it needs Windows 10 or later".into()
        }
    };

    report::print_contents(&game.parts, &files);
    report::print_left_out(&game.parts);
    inspect::check(&game, &files, platform, allow_private_paths)?;

    let (extension, bytes) = match platform {
        Platform::Web => ("zip", archive::zip(&files)),
        Platform::Linux => ("tar.gz", archive::tar_gz(&in_folder(name, files), &format!("{name}/{name}"))),
        Platform::Windows => ("zip", archive::zip(&in_folder(name, files))),
    };
    let path = output.join(format!("{name}-{}.{extension}", platform.name()));
    let bytes = bytes.map_err(Error::writing(&path))?;
    fs::create_dir_all(&output).and_then(|()| fs::write(&path, &bytes)).map_err(Error::writing(&path))?;
    print_line(&format!("wrote {} ({}); {note}", path.display(), megabytes(bytes.len())));
    Ok(())
}

/// Moves the files into one folder, so that unpacking the archive does not scatter them.
fn in_folder(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect()
}

fn megabytes(bytes: usize) -> String {
    format!("{:.2} MB", bytes as f64 / 1e6)
}

fn linux_needs(program: &[u8]) -> String {
    let glibc = newest_glibc(program).map(|minor| format!("glibc 2.{minor} or later, ")).unwrap_or_default();
    format!("it needs {glibc}X11 or XWayland, OpenGL, ALSA and udev")
}

/// A program names each version of glibc whose symbols it uses.
fn newest_glibc(program: &[u8]) -> Option<u32> {
    const NAME: &[u8] = b"\0GLIBC_2.";
    let minor_at = |start: usize| {
        let digits = program[start + NAME.len()..].split(|byte| !byte.is_ascii_digit()).next()?;
        str::from_utf8(digits).ok()?.parse().ok()
    };
    memchr::memmem::find_iter(program, NAME).filter_map(minor_at).max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_of_glibc_are_compared_as_numbers() {
        assert_eq!(newest_glibc(b"\0GLIBC_2.2.5\0GLIBC_2.34\0GLIBC_2.9\0GLIBC_PRIVATE\0GLIBC_2."), Some(34));
        assert_eq!(newest_glibc(b"static"), None);
    }
}
