//! The numbers of the game, from `balance.json`. Lengths are in pixels, and speeds in pixels a tick.

use std::collections::BTreeMap;
use std::fmt::Debug;

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::names::{Boon, Kind, Weapon, spelling};
use crate::run::Move;

const FILE: &str = "balance.json";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Balance {
    pub hero: HeroRules,
    pub dew_for_level: Curve,
    pub each_extra_player: ExtraPlayer,
    pub prizes: Prizes,
    pub weapons: BTreeMap<Weapon, WeaponRules>,
    pub boons: BTreeMap<Boon, BoonRules>,
    pub wares: Vec<Ware>,
    pub foes: BTreeMap<Kind, FoeRules>,
    pub most_foes: usize,
    pub waves: Vec<Wave>,
    pub ambushes: Vec<Ambush>,
    pub boss: BossRules,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroRules {
    pub health: f32,
    pub speed: f32,
    /// How near dew must be to fly to a hero.
    pub reach: f32,
    /// How long a hero cannot be hurt after a blow.
    pub grace_ticks: u32,
    pub revive_ticks: u32,
    pub dash_speed: f32,
    pub dash_ticks: u32,
    pub dash_rest_ticks: u32,
    /// How often a blow does double damage, from 0 to 1.
    pub critical_chance: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curve {
    base: f32,
    linear: f32,
    cubic: f32,
}

/// The part by which each of these grows for every player after the first.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtraPlayer {
    pub dew: f32,
    pub foes: f32,
    pub health: f32,
    pub boss_health: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prizes {
    pub berry_health: f32,
    pub card_amber: u32,
    pub shrine_amber: u32,
    pub boss_amber: u32,
    /// How long a hero must stand by a shrine.
    pub shrine_ticks: u32,
    /// When each of the five wakes.
    pub shrine_seconds: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponRules {
    pub name: String,
    pub levels: Vec<WeaponLevel>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeaponLevel {
    pub says: String,
    pub damage: f32,
    /// Between volleys. For leaves, it is between cuts of one foe.
    pub rest_ticks: u32,
    pub count: u32,
    /// The width of a dart or a ray, or the radius of a burst or of the ring of leaves.
    pub size: f32,
    /// How many foes a dart or a firefly strikes before it is spent.
    #[serde(default)]
    pub hits: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoonRules {
    pub name: String,
    /// `{}` stands for the amount, and `{}%` for it in hundredths.
    says: String,
    /// What each card adds.
    pub step: f32,
    pub most: usize,
}

/// Something that amber buys. A weapon that is among the wares is locked until then.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    /// Saves hold this, so it must never change.
    pub id: String,
    pub name: String,
    pub price: u32,
    pub gives: Gift,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Gift {
    Weapon(Weapon),
    /// While it is worn, each hero starts with so many steps of a boon.
    Charm {
        boon: Boon,
        steps: u32,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeRules {
    pub health: f32,
    pub speed: f32,
    pub damage: f32,
    pub width: f32,
    pub height: f32,
    /// The heavier it is, the less it is pushed by its neighbours and by blows.
    pub weight: f32,
    pub dew: u32,
    /// How many of each it drops, on average.
    #[serde(default)]
    pub berry: f32,
    #[serde(default)]
    pub dandelion: f32,
    #[serde(default)]
    pub amber: f32,
    #[serde(default)]
    pub flies: bool,
    #[serde(default)]
    pub is_elite: bool,
    /// With none, it only chases.
    pub pattern: Option<Script<Move>>,
}

/// Who comes from a second of the run on.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub second: u32,
    pub each_second: f32,
    /// Multiplies their health.
    pub toughness: f32,
    /// The odds of each kind.
    pub mix: BTreeMap<Kind, u16>,
}

/// Foes that come all at once, from every side.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ambush {
    pub second: u32,
    pub kind: Kind,
    pub count: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossRules {
    pub second: u32,
    /// These multiply his health and his amber, if the players taunt him.
    pub enraged_health: f32,
    pub enraged_amber: u32,
}

impl Balance {
    pub fn load(assets: &Assets) -> Result<Self, Error> {
        let balance: Self = assets.json(FILE)?;
        balance.check().map_err(|fault| Error::game(format!("{FILE}: {fault}")))?;
        Ok(balance)
    }

    /// A weapon's numbers at a level, which counts from 1.
    pub fn weapon(&self, weapon: Weapon, level: usize) -> &WeaponLevel {
        let levels = &self.weapons[&weapon].levels;
        &levels[level.clamp(1, levels.len()) - 1]
    }

    pub fn ware(&self, id: &str) -> Option<&Ware> {
        self.wares.iter().find(|ware| ware.id == id)
    }

    /// Holds what the rest of the game takes for granted.
    fn check(&self) -> Result<(), String> {
        check_all_are_in(&self.weapons, &Weapon::ALL, "weapons")?;
        check_all_are_in(&self.boons, &Boon::ALL, "boons")?;
        check_all_are_in(&self.foes, &Kind::ALL, "foes")?;
        if self.hero.health <= 0.0 || self.hero.speed <= 0.0 {
            return Err("the hero's health and speed must be above 0".into());
        }
        if let Some(weapon) = self.weapons.values().find(|weapon| weapon.levels.is_empty()) {
            return Err(format!("the weapon {} has no levels", weapon.name));
        }
        if let Some((kind, _)) = self.foes.iter().find(|(_, foe)| foe.weight <= 0.0 || foe.width <= 0.0) {
            return Err(format!("the weight and the width of {} must be above 0", spelling(kind)));
        }
        if let Some(wave) = self.waves.iter().find(|wave| wave.mix.values().all(|&odds| odds == 0)) {
            return Err(format!("the wave at second {} has nobody in its mix", wave.second));
        }
        if !self.waves.is_sorted_by_key(|wave| wave.second) {
            return Err("the waves must be in the order of their seconds".into());
        }
        Ok(())
    }
}

impl BoonRules {
    /// What so many steps of it do.
    pub fn says(&self, steps: u32) -> String {
        let amount = self.step * steps as f32;
        self.says.replace("{}%", &format!("{:.0}%", 100.0 * amount)).replace("{}", &format!("{amount:.0}"))
    }
}

impl Curve {
    pub fn at(&self, level: u32) -> f32 {
        let level = level as f32;
        self.base + self.linear * level + self.cubic * level * level * level
    }
}

fn check_all_are_in<K: Ord + Debug, V>(table: &BTreeMap<K, V>, all: &[K], title: &str) -> Result<(), String> {
    match all.iter().find(|name| !table.contains_key(name)) {
        Some(missing) => Err(format!("\"{title}\" lacks \"{}\"", spelling(missing))),
        None => Ok(()),
    }
}
