//! Levels, and the cards that each of them deals.

use lutin::Frame;
use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::Arena;
use super::build::Build;
use crate::content::Content;
use crate::content::names::{Boon, Weapon};

const CARDS_IN_HAND: usize = 3;
/// How many times as often a weapon is dealt as a boon.
const WEAPON_ODDS: usize = 2;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Card {
    Weapon(Weapon),
    Boon(Boon),
    /// These two fill the hand of a hero who has nearly everything.
    Berry,
    Amber,
}

/// What a card shows.
pub struct Face<'a> {
    pub icon: &'a Frame,
    pub title: String,
    pub says: String,
    pub is_new_weapon: bool,
}

impl Card {
    pub fn face<'a>(self, build: &Build, content: &'a Content) -> Face<'a> {
        let Content { art, balance, .. } = content;
        let numbered =
            |name: &str, level| if level > 1 { format!("{name} {level}") } else { name.to_owned() };
        let (icon, title, says) = match self {
            Self::Weapon(weapon) => {
                let level = build.weapon_level(weapon) + 1;
                let title = numbered(&balance.weapons[&weapon].name, level);
                (&art.weapon_icons[&weapon], title, balance.weapon(weapon, level).says.clone())
            }
            Self::Boon(boon) => {
                let rules = &balance.boons[&boon];
                (&art.boon_icons[&boon], numbered(&rules.name, build.boon_level(boon) + 1), rules.says(1))
            }
            Self::Berry => (&art.berry_icon, "Berries".into(), "Heal all your wounds".into()),
            Self::Amber => (&art.amber_icon, "Amber".into(), "To spend on charms".into()),
        };
        let is_new_weapon = matches!(self, Self::Weapon(weapon) if build.weapon_level(weapon) == 0);
        Face { icon, title, says, is_new_weapon }
    }
}

impl Arena {
    pub fn dew_for_next_level(&self) -> u32 {
        let balance = &self.content.balance;
        let dew = balance.dew_for_level.at(self.tally.level) * self.for_party(balance.each_extra_player.dew);
        (dew as u32).max(1)
    }

    pub fn gain_dew(&mut self, dew: u32, tick: &mut Tick) {
        self.tally.dew = self.tally.dew.saturating_add(dew);
        while self.tally.dew >= self.dew_for_next_level() {
            self.tally.dew -= self.dew_for_next_level();
            self.tally.level += 1;
            self.owe_cards(tick);
        }
    }

    /// Gives every hero one more pick, and those on the bench too.
    pub fn owe_cards(&mut self, tick: &mut Tick) {
        for hero in self.heroes.iter_mut().chain(&mut self.benched) {
            hero.picks += 1;
        }
        if self.tally.outcome.is_none() {
            tick.play(&self.content.sounds.level);
        }
    }

    pub fn has_cards_to_pick(&self) -> bool {
        !self.story.is_playing()
            && self.tally.outcome.is_none()
            && self.heroes.iter().any(|hero| hero.picks > 0)
    }

    /// Gives a hand to each hero who has a pick and no cards.
    pub fn deal(&mut self) {
        for index in 0..self.heroes.len() {
            if self.heroes[index].picks > 0 && self.heroes[index].hand.is_empty() {
                self.heroes[index].hand = self.draw_hand(index);
            }
        }
    }

    /// Has a hero take the card at a place in their hand.
    pub fn pick(&mut self, index: usize, place: usize) {
        let balance = &self.content.balance;
        let hero = &mut self.heroes[index];
        let Some(&card) = hero.hand.get(place) else { return };
        hero.hand.clear();
        hero.picks -= 1;
        match card {
            Card::Weapon(weapon) => hero.build.weapons.entry(weapon).or_default().level += 1,
            Card::Boon(boon) => {
                let most_before = hero.most_health(balance);
                *hero.build.boons.entry(boon).or_default() += 1;
                hero.heal(hero.most_health(balance) - most_before, balance);
            }
            Card::Berry => hero.heal(f32::INFINITY, balance),
            Card::Amber => self.tally.amber += balance.prizes.card_amber,
        }
    }

    /// Takes all of a newcomer's picks for them, so that the others need not wait.
    pub fn catch_up(&mut self, index: usize) {
        while self.heroes[index].picks > 0 {
            self.heroes[index].hand = self.draw_hand(index);
            self.pick(index, 0);
        }
    }

    fn draw_hand(&mut self, index: usize) -> Vec<Card> {
        let (balance, build) = (&self.content.balance, &self.heroes[index].build);
        let mut deck = Vec::new();
        for &weapon in &self.loadout.weapons {
            if build.weapon_level(weapon) < balance.weapons[&weapon].levels.len() {
                deck.extend([Card::Weapon(weapon); WEAPON_ODDS]);
            }
        }
        let boons = Boon::ALL.into_iter().filter(|&boon| build.boon_level(boon) < balance.boons[&boon].most);
        deck.extend(boons.map(Card::Boon));

        let mut hand = Vec::new();
        while let Some(&card) = self.rng.pick(&deck).filter(|_| hand.len() < CARDS_IN_HAND) {
            deck.retain(|other| *other != card);
            hand.push(card);
        }
        hand.extend([Card::Berry, Card::Amber]);
        hand.truncate(CARDS_IN_HAND);
        hand
    }
}
