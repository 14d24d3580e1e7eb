//! `lutin dev`: a window that stays open while the game in it is built, run and replaced.
//!
//! ```text
//! building ── programs ──► director ◄── commands ── window
//!                          │  │   └──── the view ───►
//!                   timeline  game, devices, errands: processes of the game's program
//! ```
//!
//! The first three each have a thread, so that neither cargo nor a game that hangs can stop the window.

// Each part uses only those above it.

// A copy of the game's program, and a process of it.
mod process;
mod program;
// What has been played, and a game that moves through it.
mod game;
mod moment;
mod timeline;
// What the threads tell each other.
mod command;
mod view;
// Work that has a process of its own.
mod devices;
mod errand;
// The threads.
mod building;
mod director;
mod window;

use std::ffi::OsString;
use std::sync::mpsc;

use lutin::Error;

use self::building::{Builder, Project};
use self::command::Mailbox;
use self::director::Director;
use self::game::Launch;
use self::view::SharedView;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    target: building::Target,
    /// Start from a moment that was saved in the window, by its name or its file
    #[arg(long, value_name = "NAME")]
    moment: Option<String>,
    /// Load and write the player's real saves, where they would be kept in memory
    #[arg(long, conflicts_with = "moment")]
    real_saves: bool,
    /// Arguments for the game, such as `-- level --seed 7`
    #[arg(last = true, value_name = "ARGUMENTS")]
    arguments: Vec<OsString>,
}

pub fn run(arguments: Arguments) -> Result<(), Error> {
    let project = Project::find(arguments.target)?;
    let has_replay = arguments.arguments.iter().any(|word| word.as_encoded_bytes().starts_with(b"--replay"));
    if arguments.moment.is_some() && has_replay {
        return Err("a moment has its own input, so --moment cannot go with --replay".into());
    }
    let moment = arguments.moment.map(|name| moment::load(&project.folder, &name)).transpose()?;
    let display = window::Display::open()?;

    let view = SharedView::default();
    let (mailbox, inbox) = Mailbox::new();
    let (files, files_to_watch) = mpsc::channel();
    let launch = Launch {
        folder: project.folder.clone(),
        arguments: arguments.arguments,
        has_real_saves: arguments.real_saves,
        files,
    };
    let title = project.name.clone();
    let builder = Builder::start(project, files_to_watch, mailbox.clone());
    let director = Director::start(launch, moment, inbox, mailbox.clone(), view.clone());

    let shown = display.show(&title, view, mailbox.clone());
    mailbox.send(command::Command::Quit);
    builder.stop();
    // A panic in that thread has been printed already.
    let ended = director.join().map_err(|_| "lutin dev has crashed".into());
    shown.and(ended)
}
