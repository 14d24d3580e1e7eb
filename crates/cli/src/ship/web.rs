//! `lutin web`: a game as a folder of static files.

mod build;
mod serve;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use lutin::Error;

use self::build::Built;

/// In the page for as long as it is ours to replace.
const OUR_PAGE: &str = r#"<meta name="generator" content="lutin">"#;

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
    /// Use the cargo and rustc in this folder, where the usual ones lack the target wasm32-unknown-unknown
    #[arg(long, value_name = "FOLDER", env = "LUTIN_WEB_RUST")]
    rust: Option<PathBuf>,
    /// Arguments for `cargo build`, such as `-- --package my-game`
    #[arg(last = true)]
    cargo: Vec<OsString>,
}

pub fn run(arguments: Arguments) -> Result<(), Error> {
    let rust = arguments.rust.map(std::path::absolute).transpose().map_err(Error::game)?;
    let built = build::for_wasm(rust.as_deref(), &arguments.cargo)?;
    let folder = arguments.output.unwrap_or_else(|| built.target_folder().join("web"));
    write(&built, &folder)?;
    println!("wrote {}", folder.display());
    if arguments.serve { serve::run(&folder, arguments.port) } else { Ok(()) }
}

/// The scripts come from the very crates that the game was built with, so they always match it.
fn write(built: &Built, folder: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    copy(&built.program, &folder.join("game.wasm"))?;
    copy(&built.miniquad.join("js/gl.js"), &folder.join("gl.js"))?;
    copy(&built.backend.join("web/lutin.js"), &folder.join("lutin.js"))?;
    let page = folder.join("index.html");
    if !is_users_own(&page) {
        copy(&built.backend.join("web/index.html"), &page)?;
    }
    Ok(())
}

fn is_users_own(page: &Path) -> bool {
    fs::read(page).is_ok_and(|html| !String::from_utf8_lossy(&html).contains(OUR_PAGE))
}

/// Unlike `fs::copy`, it says which side failed, and does not pass on a read-only file's permissions.
fn copy(from: &Path, to: &Path) -> Result<(), Error> {
    let bytes = fs::read(from).map_err(|error| Error::game(format!("cannot read {from:?}: {error}")))?;
    fs::write(to, bytes).map_err(Error::writing(to))
}
