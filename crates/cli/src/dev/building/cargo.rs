//! One `cargo build` at a time, which can be stopped.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use super::Project;
use crate::dev::process::in_own_group;
use crate::dev::program::Program;

pub struct Cargo {
    project: Project,
    running: Mutex<Option<Child>>,
    is_stopped: AtomicBool,
}

pub struct Built {
    pub program: Program,
    /// The files that it was built from, embedded assets included.
    pub sources: Vec<PathBuf>,
}

/// One of cargo's lines of JSON.
#[derive(Deserialize)]
struct Line {
    message: Option<Diagnostic>,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

impl Cargo {
    pub fn new(project: Project) -> Self {
        Self { project, running: Mutex::new(None), is_stopped: AtomicBool::new(false) }
    }

    /// `progress` is given each line that cargo prints about itself. An error is the compiler's text.
    pub fn build(&self, progress: &(dyn Fn(&str) + Sync)) -> Result<Built, String> {
        let (output, complaints) = self.spawn()?;
        let mut errors = String::new();
        let mut programs = Vec::new();
        let complaints = std::thread::scope(|scope| {
            let complaints = scope.spawn(|| pass_on(complaints, progress));
            let lines = BufReader::new(output).lines().map_while(Result::ok);
            for Line { message, executable } in lines.filter_map(|line| serde_json::from_str(&line).ok()) {
                programs.extend(executable);
                if let Some(Diagnostic { level, rendered: Some(text) }) = message {
                    let _ = write!(std::io::stderr(), "{text}");
                    errors += if level.starts_with("error") { &text } else { "" };
                }
            }
            complaints.join().unwrap_or_default()
        });
        let has_succeeded =
            self.running().take().is_some_and(|mut cargo| cargo.wait().is_ok_and(|status| status.success()));
        match &programs[..] {
            _ if !has_succeeded => Err(if errors.is_empty() { complaints } else { errors }),
            [path] => Ok(Built {
                program: Program::copy_of(path)
                    .map_err(|error| format!("cannot copy {}: {error}", path.display()))?,
                sources: sources_of(path),
            }),
            _ => Err(format!(
                "error: {} has {} programs; start `lutin dev` with --bin NAME or --example NAME",
                self.project.name,
                programs.len()
            ))
            .inspect_err(|error| _ = writeln!(std::io::stderr(), "{error}")),
        }
    }

    /// Ends the build that is running, with its compilers, and lets no other start.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        if let Some(cargo) = &mut *self.running() {
            // On Windows cargo takes its children with it.
            #[cfg(unix)]
            let _ = rustix::process::kill_process_group(
                rustix::process::Pid::from_child(cargo),
                rustix::process::Signal::KILL,
            );
            let _ = cargo.kill();
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }

    fn spawn(&self) -> Result<(impl Read + use<>, impl Read + Send + use<>), String> {
        let mut command = Command::new("cargo");
        command.args(["build", "--message-format=json", "--color=never"]).args(&self.project.arguments);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = self.running();
        if self.is_stopped() {
            return Err("the build was stopped".into());
        }
        let cargo =
            in_own_group(&mut command).spawn().map_err(|error| format!("cargo did not start: {error}"))?;
        let cargo = running.insert(cargo);
        cargo.stdout.take().zip(cargo.stderr.take()).ok_or("cargo has no pipes".into())
    }

    fn running(&self) -> MutexGuard<'_, Option<Child>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Prints cargo's own lines, and returns those from its first error on.
fn pass_on(complaints: impl Read, progress: &dyn Fn(&str)) -> String {
    let mut errors = String::new();
    for line in BufReader::new(complaints).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        let _ = writeln!(std::io::stderr(), "{line}");
        if line.starts_with("error") || !errors.is_empty() {
            errors += &format!("{line}\n");
        } else {
            progress(line.trim());
        }
    }
    errors
}

/// The files that cargo lists beside a program.
fn sources_of(program: &Path) -> Vec<PathBuf> {
    prerequisites(&std::fs::read_to_string(program.with_extension("d")).unwrap_or_default())
}

/// Those of a rule as `make` has it, in which only a space is escaped.
fn prerequisites(rule: &str) -> Vec<PathBuf> {
    let listed = rule.lines().next().and_then(|line| line.split_once(": ")).unwrap_or_default().1;
    let words = listed.replace("\\ ", "\0");
    words.split_terminator(' ').map(|word| word.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_may_have_spaces_and_a_drive() {
        let paths = prerequisites("C:\\my\\ game\\a.exe: C:\\my\\ game\\main.rs /b.png\r\n");
        assert_eq!(paths, ["C:\\my game\\main.rs", "/b.png"].map(PathBuf::from));
    }
}
