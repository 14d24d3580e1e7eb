//! What lasts from run to run: amber, what it has bought, and the records.

use std::collections::BTreeSet;

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::balance::{Balance, Gift, Ware};
use crate::content::names::Weapon;

pub const WORN_SLOTS: usize = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Grove {
    pub amber: u32,
    /// The ids of wares. One that this build does not know is kept.
    owned: BTreeSet<String>,
    pub worn: [Option<String>; WORN_SLOTS],
    pub most_kills: u32,
    pub wins: u32,
}

impl Grove {
    pub const SAVE: &str = "grove";

    pub fn load(saves: &Saves) -> Self {
        // lutin tells the player of a save that cannot be loaded, and asks before it is replaced.
        saves.load(Self::SAVE).unwrap_or_default().unwrap_or_default()
    }

    pub fn owns(&self, ware: &Ware) -> bool {
        self.owned.contains(&ware.id)
    }

    pub fn can_buy(&self, ware: &Ware) -> bool {
        !self.owns(ware) && self.amber >= ware.price
    }

    /// A new charm is put on at once, if there is room.
    pub fn buy(&mut self, ware: &Ware) {
        if !self.can_buy(ware) {
            return;
        }
        self.amber -= ware.price;
        self.owned.insert(ware.id.clone());
        if let (Gift::Charm { .. }, Some(slot)) = (ware.gives, self.free_slot()) {
            self.wear(&ware.id, slot);
        }
    }

    pub fn free_slot(&self) -> Option<usize> {
        self.worn.iter().position(Option::is_none)
    }

    /// If the charm is worn in another slot, the two slots change places.
    pub fn wear(&mut self, id: &str, slot: usize) {
        match self.worn.iter().position(|worn| worn.as_deref() == Some(id)) {
            Some(old_slot) => self.worn.swap(old_slot, slot),
            None => self.worn[slot] = Some(id.to_owned()),
        }
    }

    pub fn worn_in<'a>(&self, slot: usize, balance: &'a Balance) -> Option<&'a Ware> {
        balance.ware(self.worn[slot].as_deref()?)
    }

    /// The charms that are owned and not worn.
    pub fn pouch<'a>(&self, balance: &'a Balance) -> Vec<&'a Ware> {
        let is_worn = |ware: &Ware| self.worn.iter().flatten().any(|id| *id == ware.id);
        let charms = balance.wares.iter().filter(|ware| matches!(ware.gives, Gift::Charm { .. }));
        charms.filter(|ware| self.owns(ware) && !is_worn(ware)).collect()
    }

    pub fn has_unlocked(&self, weapon: Weapon, balance: &Balance) -> bool {
        balance.wares.iter().all(|ware| ware.gives != Gift::Weapon(weapon) || self.owns(ware))
    }
}
