//! The thread that watches the game's files, and has cargo build it.

mod cargo;
mod project;
mod watcher;

use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::thread::JoinHandle;
use std::time::SystemTime;

pub use project::{Project, Target};

use self::cargo::Cargo;
use self::watcher::{Change, Watcher};
use super::command::{Command, Mailbox, Reload};
use super::game::Files;
use super::program::Program;

pub struct Builder {
    cargo: Arc<Cargo>,
    thread: JoinHandle<()>,
}

impl Builder {
    /// `assets` brings the files that the game asks for.
    pub fn start(project: Project, assets: Receiver<Files>, mailbox: Mailbox) -> Self {
        let watcher = Watcher::new(&project, assets);
        let cargo = Arc::new(Cargo::new(project));
        let own_cargo = cargo.clone();
        Self {
            cargo,
            thread: std::thread::spawn(move || build_after_each_edit(&own_cargo, watcher, &mailbox)),
        }
    }

    pub fn stop(self) {
        self.cargo.stop();
        let _ = self.thread.join();
    }
}

fn build_after_each_edit(cargo: &Cargo, mut watcher: Watcher, mailbox: &Mailbox) {
    let mut last_good: Option<Arc<Program>> = None;
    let mut next = Some(Change::first());
    while let Some(change) = next {
        let mut program = last_good.clone();
        if change.has_source {
            mailbox.send(Command::Building(String::new()));
            let since = SystemTime::now();
            match cargo.build(&|line| mailbox.send(Command::Building(line.to_owned()))) {
                Ok(built) => {
                    watcher.follow_build(Some(Files { paths: built.sources, since }));
                    last_good = Some(Arc::new(built.program));
                    program.clone_from(&last_good);
                }
                Err(_) if cargo.is_stopped() => return,
                Err(errors) => {
                    watcher.follow_build(None);
                    mailbox.send(Command::BuildFailed(errors));
                    program = program.filter(|_| change.has_assets);
                }
            }
        }
        if let Some(program) = program {
            mailbox.send(Command::Built(Reload {
                program,
                since: change.since,
                has_new_sounds: change.has_sounds,
            }));
        }
        next = watcher.wait(|| cargo.is_stopped());
    }
}
