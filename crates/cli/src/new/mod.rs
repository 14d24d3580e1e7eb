//! `lutin new`: a small, whole game to start from.

mod folder;
mod name;
mod source;
mod template;

use std::io::Write;
use std::path::{Path, PathBuf};

use lutin::Error;

use self::name::Name;
use self::source::Source;
use self::template::Template;
use crate::print_problem;

#[derive(clap::Args)]
pub struct Arguments {
    /// The name of the game's package and of its folder, such as my-game
    name: String,
    /// The kind of game
    #[arg(long, value_enum, default_value = "platformer")]
    template: Template,
    /// The git repository that the game takes lutin from [default: where this command came from]
    #[arg(long, value_name = "GIT-URL")]
    lutin: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let name = Name::new(&arguments.name)?;
    let source = match &arguments.lutin {
        Some(url) => Source::from_url(url)?,
        None => Source::of_this_command()?,
    };
    folder::create(Path::new(name.as_str()), &arguments.template.files(&name, &source))?;

    if source.is_local() {
        let advice = "the GitHub workflow needs a git URL that it can reach, in Cargo.toml or from --lutin";
        print_problem("note", format!("the game takes lutin from this machine; {advice}"));
    }
    if let Some(manifest) = enclosing_workspace() {
        let advice = format!("if `members` in {manifest:?} matches it, add it to `exclude` there");
        print_problem("note", format!("the game is a workspace of its own; {advice}"));
    }
    print_next_commands(name.as_str());
    Ok(())
}

/// The manifest of a cargo workspace that the current folder is in.
fn enclosing_workspace() -> Option<PathBuf> {
    let is_workspace = |manifest: &PathBuf| {
        let text = std::fs::read_to_string(manifest).unwrap_or_default();
        text.lines().any(|line| line.trim() == "[workspace]")
    };
    let here = std::env::current_dir().ok()?;
    here.ancestors().map(|folder| folder.join("Cargo.toml")).find(is_workspace)
}

fn print_next_commands(name: &str) {
    let sound = if cfg!(target_os = "linux") { "; README.md says how to turn on sound" } else { "" };
    // The game is made, whether or not anybody reads this.
    let _ = writeln!(
        std::io::stdout(),
        "Made {name}. Next:

    cd {name}
    lutin dev                  # play it while you edit it
    cargo run                  # play it as a player does{sound}
    cargo test                 # replay a run, with no window
    lutin package --for web    # or linux, or windows"
    );
}
