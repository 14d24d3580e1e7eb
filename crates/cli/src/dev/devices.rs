//! The thread that talks to the process with the speakers and the pads. Opening a device can take a second.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use lutin::input::Event;
use lutin_live::message::{Feedback, Part};

use super::command::{Command, Mailbox};
use super::game::Launch;
use super::process::Process;
use super::program::Program;

/// How often the pads are asked while there is no sound to send.
const POLL: Duration = Duration::from_millis(8);

pub struct Devices {
    feedback: Sender<Feedback>,
    is_ending: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Devices {
    pub fn start(program: Arc<Program>, launch: &Launch, mailbox: Mailbox) -> Result<Self, String> {
        let is_ending = Arc::new(AtomicBool::new(false));
        let ends = is_ending.clone();
        let gives_up = Arc::new(move |_| ends.load(Ordering::Relaxed));
        let mut process = Process::<Vec<Event>>::start(program, Part::Devices, gives_up, |command| {
            command.args(&launch.arguments);
        })?;
        let (feedback, to_send) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            while !(process.gives_up)(Duration::ZERO)
                && let Ok((events, _)) = process.ask(&to_send.recv_timeout(POLL).unwrap_or_default())
            {
                for event in events {
                    if matches!(event, Event::Press(_)) {
                        mailbox.send(Command::Reach);
                    }
                    mailbox.send(Command::Input(event));
                }
            }
        });
        Ok(Self { feedback, is_ending, thread: Some(thread) })
    }

    pub fn send(&self, feedback: Feedback) {
        if feedback.is_reset || feedback.sounds.is_some() || !feedback.rumbles.is_empty() {
            // If the process has gone, the next build starts another.
            let _ = self.feedback.send(feedback);
        }
    }

    pub fn has_ended(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for Devices {
    fn drop(&mut self) {
        self.is_ending.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
