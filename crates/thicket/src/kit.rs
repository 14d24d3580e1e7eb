//! What every screen shares: the files, the players, the saves and the run.

use std::rc::Rc;

use lutin::input::Device;
use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::content::art::HEROES;
use crate::content::names::Weapon;
use crate::grove::Grove;
use crate::run::{Loadout, Outcome, Run};
use crate::settings::{Command, Settings};

pub const SEATS: usize = HEROES.len();

#[derive(Clone, Serialize, Deserialize)]
pub struct Kit {
    pub content: Rc<Content>,
    pub settings: Settings,
    pub saves: Saves,
    pub grove: Grove,
    pub players: Players,
    /// The one that was used last, for prompts that are nobody's in particular.
    pub device: Device,
    /// What each seat chose in the lobby.
    pub first_weapons: [Weapon; SEATS],
    /// The latest run. It stays after its end, so that it can be drawn while the picture fades.
    pub run: Option<Run>,
    /// Gives each run its seed.
    rng: Rng,
}

impl Kit {
    pub fn load(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            content: Rc::new(Content::load(&setup.assets)?),
            settings: Settings::load(&setup.saves),
            saves: setup.saves.clone(),
            grove: Grove::load(&setup.saves),
            players: Players::new(SEATS),
            device: Device::Keyboard,
            first_weapons: [Weapon::Thorns, Weapon::Leaves, Weapon::Acorns, Weapon::Thorns],
            run: None,
            rng: setup.rng(),
        })
    }

    pub fn update(&mut self, tick: &mut Tick) {
        self.device = tick.input.device();
        if tick.input.saved_elsewhere() {
            self.grove = Grove::load(&self.saves);
        }
        for event in self.players.update(tick) {
            if let PlayerEvent::Joined(seat) | PlayerEvent::Returned(seat) = event {
                tick.play(&self.content.sounds.join);
                if let Some(player) = self.players.get(seat).filter(|_| self.settings.rumbles) {
                    tick.rumble(player, 0.5, 120);
                }
            }
        }
    }

    /// Whether anyone has just given a command. A share of the keyboard has buttons of its own.
    pub fn pressed(&self, command: Command, input: &Input) -> bool {
        let commands = &self.settings.commands;
        commands.pressed(input, command)
            || self.players.iter().any(|player| commands.pressed(&player.input(input), command))
    }

    pub fn change_grove(&mut self, change: impl FnOnce(&mut Grove)) {
        change(&mut self.grove);
        self.saves.save(Grove::SAVE, &self.grove);
    }

    pub fn start_run(&mut self, second: u32, level: u32) {
        let loadout = Loadout::new(&self.grove, &self.content.balance);
        let mut run = Run::new(&self.content, loadout, self.rng.range(0..u64::MAX));
        run.arena.skip_to(second, level);
        run.arena.seat(&self.players, &self.first_weapons);
        self.run = Some(run);
    }

    /// Puts what the run has won since the last call into the grove, so that leaving at any moment loses nothing.
    pub fn save_run(&mut self) {
        let Some(run) = &mut self.run else { return };
        let tally = &run.arena.tally;
        let new_amber = tally.amber - run.saved_amber;
        let is_new_win = tally.outcome == Some(Outcome::Won) && !run.is_win_saved;
        let kills = tally.kills;
        run.saved_amber = tally.amber;
        run.is_win_saved |= is_new_win;
        if new_amber > 0 || is_new_win || kills > self.grove.most_kills {
            self.change_grove(|grove| {
                grove.amber = grove.amber.saturating_add(new_amber);
                grove.wins = grove.wins.saturating_add(is_new_win.into());
                grove.most_kills = grove.most_kills.max(kills);
            });
        }
    }
}
