//! What the players choose on the options screen.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Dash,
}

/// These have buttons that cannot be changed, so that no rebinding can lock a player out of a menu.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    /// While this is held, the mouse aims.
    Aim,
    Pause,
    /// Skips the stag's entrance.
    Skip,
    /// Splits the keyboard between two players, in the lobby.
    ShareKeys,
}

pub const DIRECTIONS: [Action; 4] = [Action::Left, Action::Right, Action::Up, Action::Down];

#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A volume, from 0 to 1.
    pub music: f32,
    /// Likewise.
    pub effects: f32,
    pub is_fullscreen: bool,
    pub shakes: bool,
    pub rumbles: bool,
    pub actions: Actions<Action>,
    #[serde(skip)]
    pub commands: Actions<Command>,
}

impl Default for Settings {
    fn default() -> Self {
        let actions = Actions::new()
            .with_directions(DIRECTIONS)
            .with(Action::Dash, Key::Space)
            .with(Action::Dash, PadButton::South)
            .with(Action::Dash, PadButton::RightTrigger)
            .with(Action::Dash, PadButton::LeftTrigger);
        let commands = Actions::new()
            .with(Command::Aim, MouseButton::Left)
            .with(Command::Pause, Key::Escape)
            .with(Command::Pause, PadButton::Start)
            .with(Command::Skip, Key::Q)
            .with(Command::Skip, PadButton::North)
            .with(Command::ShareKeys, Key::Tab);
        Self {
            music: 0.7,
            effects: 0.8,
            is_fullscreen: false,
            shakes: true,
            rumbles: true,
            actions,
            commands,
        }
    }
}

impl Settings {
    pub const SAVE: &str = "settings";

    pub fn load(saves: &Saves) -> Self {
        // lutin tells the player of a save that cannot be loaded, so the game may start without it.
        let mut settings: Self = saves.load(Self::SAVE).unwrap_or_default().unwrap_or_default();
        settings.actions = settings.actions.with_usual(&Self::default().actions);
        settings
    }

    pub fn apply(&self, tick: &mut Tick) {
        tick.set_volume(Mix::Music, self.music, 0);
        tick.set_volume(Mix::Effects, self.effects, 0);
        let began_fullscreen = tick.number() == 1 && tick.input.is_fullscreen();
        tick.set_fullscreen(self.is_fullscreen || began_fullscreen);
    }
}
