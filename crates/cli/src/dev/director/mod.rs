//! The thread that owns the timeline and the game, and does what the author asks.
//!
//! [`playing`] runs each frame, [`steering`] moves through time, [`reloading`] hands the moment to a new build,
//! [`inspecting`] serves the inspector and [`saving`] writes moments and tests.

mod inspecting;
mod playing;
mod reloading;
mod saving;
mod steering;

use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use lutin::internal::{FrameClock, Queue, Ticker};
use lutin_live::message::Request;
use lutin_live::state::{Blob, Path};

use self::inspecting::Inspection;
use self::playing::Meters;
use self::reloading::Candidate;
use super::command::{Command, Inbox, Mailbox};
use super::devices::Devices;
use super::errand::{Errand, Kit};
use super::game::{Game, Health, Launch};
use super::process::GivesUp;
use super::program::Program;
use super::timeline::Timeline;
use super::view::{Mode, SharedView};
use crate::{print_line, print_problem};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// On a machine with fewer cores than this, frames are that long while cargo builds, so that they do not slow it down.
const FEW_CORES: usize = 4;
const FRAME_BESIDE_A_BUILD: Duration = Duration::from_millis(100);
/// A game that takes longer to answer is shown as hanging, and yields to the author's next move.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Director {
    launch: Launch,
    mailbox: Mailbox,
    view: SharedView,
    timeline: Timeline,

    game: Option<Game>,
    /// The build before, while a stretch is looped.
    ghost: Option<Game>,
    /// The build that is starting.
    candidate: Option<Candidate>,
    /// The last program that was built, whether or not it took over.
    newest: Option<Arc<Program>>,
    devices: Option<Devices>,
    /// The tests that are being recorded.
    recordings: Vec<Errand>,

    /// The values that were set in the inspector during this loop.
    loop_edits: Vec<(Path, Blob)>,

    is_playing: bool,
    /// Whether the last tick had the author's own input, so that the queue follows on from it.
    is_live: bool,
    /// The tick that the game is on its way to.
    goal: Option<u64>,
    /// After a fault, whether the game was playing then, and so goes on after the next reload.
    resumes_after_reload: bool,
    /// Whether the game is on its way back from a fault, and must not be sent back again if that fails too.
    is_recovering: bool,
    /// Whether the speakers sound as they should at the present tick.
    is_heard: bool,
    needs_picture: bool,
    /// Whether cargo is building on a machine that has no core to spare.
    is_sparing: bool,
    next_snapshot: Instant,
    speed: f32,
    queue: Queue,
    ticker: Ticker,
    clock: FrameClock,
    meters: Meters,
    inspection: Inspection,
}

impl Director {
    pub fn start(
        launch: Launch,
        moment: Option<(Timeline, u64)>,
        inbox: Inbox,
        mailbox: Mailbox,
        view: SharedView,
    ) -> JoinHandle<()> {
        let (timeline, goal) = moment.unzip();
        let director = Self {
            launch,
            mailbox,
            view,
            timeline: timeline.unwrap_or_default(),
            game: None,
            ghost: None,
            candidate: None,
            newest: None,
            devices: None,
            recordings: Vec::new(),
            loop_edits: Vec::new(),
            is_playing: goal.is_none(),
            is_live: false,
            goal,
            resumes_after_reload: false,
            is_recovering: false,
            is_heard: false,
            needs_picture: false,
            is_sparing: false,
            next_snapshot: Instant::now(),
            speed: 1.0,
            queue: Queue::default(),
            ticker: Ticker::default(),
            clock: FrameClock::default(),
            meters: Meters::new(),
            inspection: Inspection::default(),
        };
        std::thread::spawn(move || director.run(&inbox))
    }

    fn run(mut self, inbox: &Inbox) {
        let start = Instant::now();
        let (mut last_frame, mut next_frame) = (Duration::ZERO, Duration::ZERO);
        loop {
            while let Some(command) = inbox.next(next_frame.saturating_sub(start.elapsed())) {
                if matches!(command, Command::Quit) {
                    return self.quit();
                }
                let was_sparing = self.is_sparing;
                self.obey(command);
                if was_sparing && !self.is_sparing {
                    next_frame = start.elapsed();
                }
                // A drag sends commands for as long as it lasts, and must still be seen.
                if start.elapsed() > next_frame + 4 * FRAME && !self.mailbox.has_urgent() {
                    break;
                }
            }
            let now = start.elapsed();
            self.frame(now - last_frame);
            last_frame = now;
            next_frame = self.clock.frame(now, FRAME);
            if self.is_sparing && self.goal.is_none() {
                next_frame = now + FRAME_BESIDE_A_BUILD;
            }
        }
    }

    fn obey(&mut self, command: Command) {
        let shows_nothing_new = matches!(command, Command::Input(_) | Command::Building(_));
        match command {
            Command::Building(_) => {
                self.is_sparing =
                    std::thread::available_parallelism().is_ok_and(|cores| cores.get() < FEW_CORES)
            }
            Command::BuildFailed(_) | Command::Prepared(..) => self.is_sparing = false,
            _ => {}
        }
        match command {
            Command::Building(line) => {
                self.view.change(|view| (view.building, view.build_error) = (Some(line), None))
            }
            Command::BuildFailed(errors) => {
                self.view.change(|view| (view.building, view.build_error) = (None, Some(errors)));
                print_line("the build failed");
            }
            Command::Built(reload) => self.prepare(reload),
            Command::Prepared(number, game) => self.hand_over(number, *game),
            Command::Surveyed(number, values) => self.take_survey(number, values),
            Command::FoundChange(number, tick) => self.go_to_change(number, tick),
            Command::Tell(news) => self.tell(news),
            Command::Input(event) => self.hear(event),
            Command::Reach if self.is_playing && self.is_live => {}
            Command::Reach => self.reach(),
            Command::TakeOver => self.take_over(),
            Command::LetGo => self.queue.release_all(),
            Command::TogglePause => self.toggle_pause(),
            Command::Step(ticks) => self.seek(self.present().saturating_add_signed(ticks)),
            Command::Seek(tick) => self.seek(tick),
            Command::SetSpeed(speed) => self.speed = speed,
            Command::ToggleLoop => self.toggle_loop(),
            Command::LoopFromHere => self.loop_from_here(),
            Command::LoopToHere => self.loop_to_here(),
            Command::Restart => self.restart(),
            Command::Set(path, value) => self.set(path, &value),
            Command::Watch(path) => self.watch(path),
            Command::FindLastChange => self.find_last_change(),
            Command::SaveMoment(name) => self.save_moment(&name),
            Command::SaveTest(name) => self.save_test(&name),
            Command::Stop | Command::Redraw | Command::Quit => {}
        }
        self.needs_picture |= !shows_nothing_new;
    }

    fn quit(mut self) {
        let is_at_the_end = self.present() == self.timeline.end();
        if self.launch.has_real_saves
            && let Some(game) =
                self.game.as_mut().filter(|game| game.health == Health::Placed && is_at_the_end)
        {
            game.process.gives_up = Arc::new(|waited| waited > 5 * PATIENCE);
            if let Err(cause) = game.ask(&Request::Finish) {
                print_problem("error", cause);
            }
        }
    }

    /// The tick that the game is at, or is on its way to.
    fn present(&self) -> u64 {
        self.goal.or(self.game.as_ref().map(Game::tick)).unwrap_or(0)
    }

    /// The game, if it is at a tick of the timeline and is not on its way to another.
    fn settled_game(&mut self) -> Option<&mut Game> {
        self.game.as_mut().filter(|game| game.health == Health::Placed && self.goal.is_none())
    }

    fn mode(&self) -> Mode {
        match (self.is_playing, &self.timeline.stretch) {
            (true, Some(_)) => Mode::Looping,
            _ if self.goal.is_some() => Mode::Seeking,
            (true, None) if self.present() < self.timeline.end() => Mode::Replaying,
            (true, None) => Mode::Live,
            (false, _) => Mode::Paused,
        }
    }

    /// Prints a line, and shows it.
    fn tell(&self, news: Result<String, String>) {
        match &news {
            Ok(line) => print_line(line),
            Err(problem) => print_problem("error", problem),
        }
        self.view.change(|view| view.news = Some(news));
    }

    fn kit(&self, program: Arc<Program>) -> Kit {
        Kit {
            program,
            launch: self.launch.clone(),
            timeline: self.timeline.clone(),
            is_cancelled: Arc::default(),
        }
    }

    /// The same, for this game's build and for work that must not touch a real save.
    fn kit_for_errand(&self, game: &Game) -> Kit {
        let mut kit = self.kit(game.process.program.clone());
        kit.launch.has_real_saves = false;
        kit
    }

    /// A slow game is waited for without end, as it may be at a breakpoint, until the author wants something else.
    fn gives_up(&self) -> GivesUp {
        let (view, mailbox) = (self.view.clone(), self.mailbox.clone());
        Arc::new(move |waited| {
            if waited > PATIENCE {
                view.change(|view| view.silence = Some(waited));
            }
            waited > PATIENCE && mailbox.has_urgent()
        })
    }
}
