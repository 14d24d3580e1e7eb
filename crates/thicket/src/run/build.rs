//! A hero's weapons and boons.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::balance::{Balance, Gift};
use crate::content::names::{Boon, Weapon};
use crate::grove::{Grove, WORN_SLOTS};

/// What the grove gives to a run.
#[derive(Clone, Serialize, Deserialize)]
pub struct Loadout {
    /// Those that can come up on a card.
    pub weapons: Vec<Weapon>,
    /// The steps of each boon that the worn charms give.
    pub charms: BTreeMap<Boon, u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Build {
    pub weapons: BTreeMap<Weapon, Arm>,
    /// How many cards of each have been taken.
    pub boons: BTreeMap<Boon, usize>,
    charms: BTreeMap<Boon, u32>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Arm {
    pub level: usize,
    /// Ticks until it can fire. Haste takes more than one off each tick.
    pub rest: f32,
}

impl Loadout {
    pub fn new(grove: &Grove, balance: &Balance) -> Self {
        let mut charms = BTreeMap::new();
        for ware in (0..WORN_SLOTS).filter_map(|slot| grove.worn_in(slot, balance)) {
            if let Gift::Charm { boon, steps } = ware.gives {
                *charms.entry(boon).or_default() += steps;
            }
        }
        let weapons = Weapon::ALL.into_iter().filter(|&weapon| grove.has_unlocked(weapon, balance));
        Self { weapons: weapons.collect(), charms }
    }
}

impl Build {
    pub fn new(weapon: Weapon, loadout: &Loadout) -> Self {
        let weapons = BTreeMap::from([(weapon, Arm { level: 1, rest: 0.0 })]);
        Self { weapons, boons: BTreeMap::new(), charms: loadout.charms.clone() }
    }

    /// It is 0 for a weapon that the hero lacks.
    pub fn weapon_level(&self, weapon: Weapon) -> usize {
        self.weapons.get(&weapon).map_or(0, |arm| arm.level)
    }

    pub fn boon_level(&self, boon: Boon) -> usize {
        self.boons.get(&boon).copied().unwrap_or(0)
    }

    /// All that a boon adds, from cards and from charms.
    pub fn bonus(&self, boon: Boon, balance: &Balance) -> f32 {
        let charm_steps = self.charms.get(&boon).copied().unwrap_or(0);
        (self.boon_level(boon) as f32 + charm_steps as f32) * balance.boons[&boon].step
    }

    pub fn count(&self) -> usize {
        self.weapons.values().map(|arm| arm.level).chain(self.boons.values().copied()).sum()
    }
}
