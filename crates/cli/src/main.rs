//! The `lutin` command: start, edit and package a game, and render, check and view its files.

mod check;
mod dev;
mod input;
mod linked;
mod new;
mod render;
mod ship;
mod view;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use lutin::prelude::Assets;

/// Renders, checks and shows Tiled maps, Aseprite sprites, sheets, images and number matrices, and builds lutin games for the web.
#[derive(Parser)]
#[command(name = "lutin", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Make a small, whole game in a new folder, to start from
    New(new::Arguments),
    /// Run the game in this folder, and take each edit of its code and files into it without losing the moment
    Dev(dev::Arguments),
    /// Draw a map, a sprite frame or an image as PNG, or a clip as GIF
    Render(render::Arguments),
    /// Load each file with all that it refers to, and print a summary or the fault
    Check(check::Arguments),
    /// Show a file in a window, with pan, zoom and clip playback, and reload it when it is saved
    View(view::Arguments),
    /// Build the game in this folder for a browser, as a folder of static files
    Web(ship::web::Arguments),
    /// Build the game in this folder for its players, as one archive
    Package(ship::package::Arguments),
}

fn main() -> ExitCode {
    // On Windows the shell leaves `*.tmx` to the program.
    let result = match Arguments::parse_from(wild::args_os()).command {
        Command::New(arguments) => new::run(&arguments),
        Command::Dev(arguments) => dev::run(arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Check(arguments) => return check::run(&arguments),
        Command::View(arguments) => view::run(arguments),
        Command::Web(arguments) => ship::web::run(arguments),
        Command::Package(arguments) => ship::package::run(arguments),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print_problem("error", error);
            ExitCode::FAILURE
        }
    }
}

fn print_warnings(assets: &Assets) {
    for warning in assets.take_warnings() {
        print_problem("warning", warning);
    }
}

fn print_line(line: &str) {
    // A reader such as `head` may have gone already.
    let _ = writeln!(std::io::stdout(), "{}", line.replace(char::is_control, "?"));
}

fn print_problem(level: &str, message: impl std::fmt::Display) {
    // With nobody left to read it there is nothing more to do.
    let _ = writeln!(std::io::stderr(), "{level}: {message}");
}
