//! A session with its files: the replay that drives it, and the recording and the trace that it leaves.

use std::fs::File;

use std::io::{BufWriter, Write};
use std::path::Path;

use lutin_core::input::Event;

use crate::replay::Recorder;
use crate::window::Speakers;
use crate::{App, Error, Game, Options, Replay, Session, say};

pub(crate) struct Play<G> {
    pub session: Session<G>,
    pub options: Options,
    replay: Option<Replay>,
    recorder: Option<Recorder>,
    trace: Option<BufWriter<File>>,
    /// With the faults that were printed.
    speakers: Option<(Box<dyn Speakers>, Vec<String>)>,
    has_begun: bool,
    /// How many of the session's warnings were printed.
    warned: usize,
}

impl<G: Game> Play<G> {
    /// Builds the game. It starts no output yet.
    pub fn new(app: &mut App<G>, replay: Option<Replay>, entropy: u64) -> Result<Self, Error> {
        let session = if replay.is_none() && app.options.ticks.is_none() && !app.options.headless {
            app.options.seed.get_or_insert(entropy);
            Session::for_player(app)?
        } else {
            Session::for_replay(app, replay.as_ref().unwrap_or(&Replay::default()))?
        };
        refuse_shared_files(&app.options, &app.assets.paths())?;
        let options = app.options.clone();
        let is_heard = !options.headless && options.ticks.is_none();
        let speakers = app.speakers.take().filter(|_| is_heard).map(|speakers| (speakers, Vec::new()));
        Ok(Self {
            session,
            options,
            speakers,
            replay,
            recorder: None,
            trace: None,
            has_begun: false,
            warned: 0,
        })
    }

    /// Starts the files with tick 0, if that has not been done.
    pub fn begin(&mut self) -> Result<(), Error> {
        if std::mem::replace(&mut self.has_begun, true) {
            return Ok(());
        }
        if let Some(warning) = self.replay.as_ref().and_then(Replay::warning) {
            say(format_args!("warning: {warning}"));
        }
        if let Some(path) = &self.options.trace {
            self.trace = Some(BufWriter::new(File::create(path).map_err(Error::writing(path))?));
        }
        self.observe()?;
        if let Some(path) = &self.options.record {
            self.recorder = Some(Recorder::create(path, &mut self.session)?);
        }
        Ok(())
    }

    /// Whether the input comes from the player.
    pub fn is_live(&self) -> bool {
        self.replay.is_none()
    }

    /// The tick to stop at, if that is known.
    pub fn last_tick(&self) -> Option<u64> {
        self.options.ticks.or(self.replay.as_ref().map(Replay::last_tick))
    }

    pub fn is_over(&self) -> bool {
        self.session.has_quit() || self.last_tick().is_some_and(|last| self.session.tick() >= last)
    }

    /// Runs one tick, on the replay's events if there is one and else on these.
    pub fn step(&mut self, live: &[Event]) -> Result<(), Error> {
        let tick = self.session.tick() + 1;
        let events = self.replay.as_ref().map_or(live, |replay| replay.events(tick));
        if let Some(recorder) = &mut self.recorder {
            recorder.before_tick(tick, events)?;
        }
        self.session.step(events)?;
        if let Some((speakers, faults)) = &mut self.speakers {
            for fault in self.session.sounds().iter().filter_map(|command| speakers.obey(command).err()) {
                if !faults.contains(&fault) {
                    say(format_args!("warning: {}", faults.push_mut(fault)));
                }
            }
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.after_tick(&mut self.session)?;
        }
        self.observe()
    }

    /// Goes back to an earlier tick by playing a new game up to it; `live` gives the player's events at each tick.
    pub fn rewind(&mut self, goal: u64, live: impl Fn(u64) -> Vec<Event>) -> Result<(), Error> {
        let mut session = self.session.restarted()?;
        for tick in 1..=goal {
            session.step(
                &self.replay.as_ref().map_or_else(|| live(tick), |replay| replay.events(tick).to_vec()),
            )?;
        }
        session.setup().saves.caught_up();
        (self.warned, self.session) = (session.warnings().len(), session);
        self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.rewind(&self.session))
    }

    /// Writes what is buffered.
    pub fn flush(&mut self) -> Result<(), Error> {
        match (&mut self.trace, &self.options.trace) {
            (Some(trace), Some(path)) => trace.flush().map_err(Error::writing(path)),
            _ => Ok(()),
        }
    }

    /// Closes the files.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.recorder.take().map(Recorder::finish).transpose()?;
        self.flush()
    }

    fn observe(&mut self) -> Result<(), Error> {
        for warning in &self.session.warnings()[self.warned..] {
            say(format_args!("warning: {warning}"));
        }
        self.warned = self.session.warnings().len();
        if let (Some(trace), Some(path)) = (&mut self.trace, &self.options.trace) {
            writeln!(trace, "{}", self.session.trace()?).map_err(Error::writing(path))?;
        }
        match &self.replay {
            Some(replay) if !self.options.no_verify => replay.verify(&mut self.session),
            _ => Ok(()),
        }
    }
}

/// One output must not overwrite the replay, another output, or a file that the game has loaded.
fn refuse_shared_files(options: &Options, loaded: &[String]) -> Result<(), Error> {
    let Options { replay, record, trace, screenshot, gif, .. } = options;
    let named =
        [("replay", replay), ("record", record), ("trace", trace), ("screenshot", screenshot), ("gif", gif)];
    let identity =
        |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default();
    let files = named.into_iter().filter_map(|(flag, path)| Some((flag, identity(path.as_ref()?))));
    // Devices such as /dev/null can be shared.
    let files: Vec<_> = files.filter(|(_, path)| path.is_file() || !path.exists()).collect();
    for (index, (flag, path)) in files.iter().enumerate() {
        if let Some((other, _)) = files[..index].iter().find(|(_, other)| other == path) {
            return Err(Error::Usage(format!("--{other} and --{flag} are the same file, {path:?}")));
        }
        if *flag != "replay" && path.is_file() && loaded.iter().any(|file| identity(file.as_ref()) == *path) {
            return Err(Error::Usage(format!("--{flag} would overwrite {path:?}, which the game loads")));
        }
    }
    Ok(())
}
