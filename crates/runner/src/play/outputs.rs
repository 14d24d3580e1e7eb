//! What a run gives as it goes: warnings, sound, commands to the window and a trace.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use lutin_core::SoundCommand;
use lutin_core::window::WindowCommand;

use super::sound::SoundOutput;
use crate::app::Speakers;
use crate::console::print_warning;
use crate::error::Error;
use crate::game::Game;
use crate::simulation::Simulation;

pub(super) struct Outputs {
    /// How many of the simulation's warnings have been printed.
    warnings_seen: usize,
    sound: Option<SoundOutput>,
    /// Whether the speakers are silent after a jump to another tick, until the game goes on.
    is_behind: bool,
    /// The last of each kind that the window has not taken.
    pub window: Vec<WindowCommand>,
    trace: Option<TraceFile>,
}

struct TraceFile {
    path: PathBuf,
    writer: BufWriter<File>,
}

impl Outputs {
    pub fn new(speakers: Option<Box<dyn Speakers>>) -> Self {
        let sound = speakers.map(SoundOutput::new);
        Self { warnings_seen: 0, sound, is_behind: false, window: Vec::new(), trace: None }
    }

    pub fn trace_to(&mut self, path: &Path) -> Result<(), Error> {
        let file = File::create(path).map_err(Error::writing(path))?;
        self.trace = Some(TraceFile { path: path.to_owned(), writer: BufWriter::new(file) });
        Ok(())
    }

    /// Passes on what the last tick gave.
    pub fn observe<G: Game>(&mut self, simulation: &Simulation<G>) -> Result<(), Error> {
        if !self.is_behind {
            self.sound(simulation.sounds());
        }
        for command in simulation.window_commands() {
            self.window.retain(|earlier| discriminant(earlier) != discriminant(command));
            self.window.push(command.clone());
        }
        self.print_warnings(simulation);
        if let Some(TraceFile { path, writer }) = &mut self.trace {
            writeln!(writer, "{}", simulation.trace()?).map_err(Error::writing(path))?;
        }
        Ok(())
    }

    pub fn print_warnings<G: Game>(&mut self, simulation: &Simulation<G>) {
        for warning in &simulation.warnings()[self.warnings_seen..] {
            print_warning(warning);
        }
        self.warnings_seen = simulation.warnings().len();
    }

    /// The game has jumped to another tick.
    pub fn fall_behind(&mut self) {
        if !std::mem::replace(&mut self.is_behind, true) {
            self.silence();
        }
    }

    /// After a jump, takes up the buses, the music and the loops of the tick that the game goes on from.
    pub fn catch_up<G: Game>(&mut self, simulation: &Simulation<G>) {
        if std::mem::take(&mut self.is_behind) {
            self.sound(&simulation.lasting_sounds());
        }
    }

    fn sound(&mut self, commands: &[SoundCommand]) {
        if let Some(sound) = &mut self.sound {
            sound.send(commands);
        }
    }

    /// The game was built again, and played as far as an earlier tick.
    pub fn rewind<G: Game>(&mut self, simulation: &Simulation<G>) {
        self.warnings_seen = 0;
        self.fall_behind();
        self.catch_up(simulation);
    }

    /// The game was built again, and is at tick 0.
    pub fn restart(&mut self) {
        self.warnings_seen = 0;
        self.silence();
    }

    pub fn silence(&mut self) {
        if let Some(sound) = &mut self.sound {
            sound.reset();
        }
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        let Some(TraceFile { path, writer }) = &mut self.trace else { return Ok(()) };
        writer.flush().map_err(Error::writing(path))
    }
}
