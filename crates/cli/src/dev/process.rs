//! A process of the game's program, which answers each request once. It ends when it is dropped, or when `lutin dev` does.

use std::io::{self, BufReader};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use lutin_live::message::{GREETING, Part, VARIABLE};
use lutin_live::wire;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::program::Program;

/// How often a wait for an answer asks whether it should end.
const POLL: Duration = Duration::from_millis(20);
/// A game greets before it loads anything, so one that takes this long is not going to.
const LONGEST_GREETING: Duration = Duration::from_secs(20);
/// Bytes that are read from the pipe at once.
const BUFFER: usize = 1 << 16;

const ADVICE: &str =
    "it must call `lutin::run`, have debug assertions, and use the same lutin as this command";

/// Given how long a request has waited, it says whether to end the process instead.
pub type GivesUp = Arc<dyn Fn(Duration) -> bool + Send + Sync>;

pub struct Process<A> {
    child: Child,
    requests: ChildStdin,
    answers: Receiver<(A, Vec<u8>)>,
    /// What it said first, once it has.
    greeting: Arc<Mutex<Option<String>>>,
    pub gives_up: GivesUp,
    pub program: Arc<Program>,
}

impl<A: DeserializeOwned + Send + 'static> Process<A> {
    /// `prepare` adds the arguments.
    pub fn start(
        program: Arc<Program>,
        part: Part,
        gives_up: GivesUp,
        prepare: impl FnOnce(&mut Command),
    ) -> Result<Self, String> {
        let mut command = Command::new(program.path());
        command.env(VARIABLE, part.name()).stdin(Stdio::piped()).stdout(Stdio::piped());
        prepare(in_own_group(&mut command));
        let mut child = command.spawn().map_err(|error| format!("the game did not start: {error}"))?;
        let (Some(requests), Some(output)) = (child.stdin.take(), child.stdout.take()) else {
            return Err("the game has no pipes".into());
        };

        let (sender, answers) = mpsc::channel();
        let greeting = Arc::new(Mutex::new(None));
        let heard = greeting.clone();
        std::thread::spawn(move || {
            let mut output = BufReader::with_capacity(BUFFER, output);
            let Ok((text, _)) = wire::receive::<String>(&mut output, &mut io::stdout()) else { return };
            let is_understood = text == GREETING;
            *heard.lock().unwrap_or_else(PoisonError::into_inner) = Some(text);
            while is_understood && let Ok(answer) = wire::receive(&mut output, &mut io::stdout()) {
                let _ = sender.send(answer);
            }
        });
        Ok(Self { child, requests, answers, greeting, gives_up, program })
    }

    /// The answer, and the bytes that come with it. After an error the process has ended.
    pub fn ask(&mut self, request: &impl Serialize) -> Result<(A, Vec<u8>), String> {
        // If this fails the process has gone, and the wait says how.
        let _ = wire::send(&mut self.requests, request, &[]);
        let start = Instant::now();
        loop {
            match self.answers.recv_timeout(POLL) {
                Ok(answer) => return Ok(answer),
                Err(RecvTimeoutError::Disconnected) => return Err(self.end()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if start.elapsed() > LONGEST_GREETING && self.greeting().is_none() {
                return Err(self.end());
            }
            if (self.gives_up)(start.elapsed()) {
                self.end();
                return Err(format!(
                    "the game was stopped after {:.0} s with no answer",
                    start.elapsed().as_secs_f32()
                ));
            }
        }
    }

    fn greeting(&self) -> Option<String> {
        self.greeting.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Ends it, if it has not ended by itself, and says why it is gone.
    fn end(&mut self) -> String {
        let _ = self.child.kill();
        let status = self.child.wait().map_or_else(|error| error.to_string(), |status| status.to_string());
        match self.greeting() {
            Some(greeting) if greeting == GREETING => format!("the game's process has ended ({status})"),
            Some(greeting) => {
                format!("the game speaks {greeting:?}, and this command {GREETING:?}; {ADVICE}")
            }
            None => format!("the game did not answer `lutin dev` ({status}); {ADVICE}"),
        }
    }
}

impl<A> Drop for Process<A> {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Keeps Ctrl-C from a child, so that `lutin dev` ends it in good order.
pub fn in_own_group(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
    command
}
