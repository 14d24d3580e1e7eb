//! What one voice or one bus was last told.

use serde::{Deserialize, Serialize};

use super::{Duck, Mix, SoundCommand};
use crate::base::Vec2;

/// The last command for each setting of a voice or a bus.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Settings {
    last: Vec<Setting>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Setting {
    kind: Kind,
    /// With no fade.
    command: SoundCommand,
    fade_millis: u32,
}

/// A command replaces the last of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Volume,
    Pitch,
    Pan,
    Place,
    Pause,
    LowPass,
    Reverb,
    DuckUnder(Mix),
}

impl Settings {
    /// Keeps a setting, and returns whether it is news. The same value again is news only if it hastens the fade.
    pub fn set(&mut self, command: &SoundCommand) -> bool {
        let Some(new) = Setting::of(command) else { return false };
        match self.last.iter_mut().find(|old| old.kind == new.kind) {
            Some(old) if old.command == new.command && old.fade_millis <= new.fade_millis => return false,
            Some(old) => *old = new,
            None => self.last.push(new),
        }
        true
    }

    /// The commands that bring these settings about at once.
    pub fn commands(&self) -> impl Iterator<Item = &SoundCommand> {
        self.last.iter().map(|setting| &setting.command)
    }

    /// The volume, if one was set.
    pub fn volume(&self) -> Option<f32> {
        self.commands().find_map(|command| match *command {
            SoundCommand::Volume(_, factor, _) => Some(factor),
            _ => None,
        })
    }

    /// The pitch, if one was set.
    pub fn pitch(&self) -> Option<f32> {
        self.commands().find_map(|command| match *command {
            SoundCommand::Pitch(_, factor) | SoundCommand::FadePitch(_, factor, _) => Some(factor),
            _ => None,
        })
    }

    /// The pan, if one was set.
    pub fn pan(&self) -> Option<f32> {
        self.commands().find_map(|command| match *command {
            SoundCommand::Pan(_, side) => Some(side),
            _ => None,
        })
    }

    /// The point in the world, if one was set.
    pub fn place(&self) -> Option<Vec2> {
        self.commands().find_map(|command| match *command {
            SoundCommand::Place(_, point) => Some(point),
            _ => None,
        })
    }

    /// Whether it was paused, and not resumed since.
    pub fn is_paused(&self) -> bool {
        self.commands().any(|command| matches!(command, SoundCommand::Pause(..)))
    }

    /// What it makes way for.
    pub fn ducks(&self) -> impl Iterator<Item = Duck> {
        self.commands().filter_map(|command| match *command {
            SoundCommand::Duck(_, duck) => Some(duck),
            _ => None,
        })
    }
}

impl Setting {
    fn of(command: &SoundCommand) -> Option<Self> {
        let mut command = command.clone();
        let (kind, fade) = match &mut command {
            SoundCommand::Volume(.., millis) => (Kind::Volume, Some(millis)),
            SoundCommand::FadePitch(.., millis) => (Kind::Pitch, Some(millis)),
            SoundCommand::Pause(_, millis) | SoundCommand::Resume(_, millis) => (Kind::Pause, Some(millis)),
            SoundCommand::LowPass(.., millis) => (Kind::LowPass, Some(millis)),
            SoundCommand::Reverb(.., millis) => (Kind::Reverb, Some(millis)),
            SoundCommand::Pitch(..) => (Kind::Pitch, None),
            SoundCommand::Pan(..) => (Kind::Pan, None),
            SoundCommand::Place(..) => (Kind::Place, None),
            SoundCommand::Duck(_, duck) => (Kind::DuckUnder(duck.trigger()), None),
            SoundCommand::Play(..)
            | SoundCommand::Stop(..)
            | SoundCommand::AddBus(..)
            | SoundCommand::Listen(_)
            | SoundCommand::Reset => return None,
        };
        let fade_millis = fade.map_or(0, std::mem::take);
        Some(Self { kind, command, fade_millis })
    }
}
