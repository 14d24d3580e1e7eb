//! `lutin web`: a game as a folder of static files.

use std::fs;
use std::path::{Path, PathBuf};

use lutin::Error;

use super::cargo::Rust;
use super::game::Game;
use super::platform::Platform;
use super::{Files, report, serve, site};

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write [default: web, in cargo's target folder]
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Then serve the folder on this machine only
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any that is free
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
    #[command(flatten)]
    rust: Rust,
}

pub fn run(arguments: Arguments) -> Result<(), Error> {
    let game = Game::build(&arguments.rust, Platform::Web, false)?;
    let folder = arguments.output.unwrap_or_else(|| game.target_folder.join("web"));
    let mut files = site::files(&game)?;
    let was_edited = fs::read(folder.join(site::PAGE)).is_ok_and(|page| !site::is_ours(&page));
    if was_edited && site::own_folder(&game).is_none() {
        files.remove(site::PAGE);
    }
    report::print_left_out(&game.parts);
    write(files, &folder)?;
    println!("wrote {}", folder.display());
    if arguments.serve { serve::run(&folder, arguments.port) } else { Ok(()) }
}

fn write(files: Files, folder: &Path) -> Result<(), Error> {
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(Error::writing(&path))?;
    }
    Ok(())
}
