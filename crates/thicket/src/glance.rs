//! What a player can see, as plain values: for the tests and the autopilot.

use lutin::prelude::*;

use crate::screens::Screen;
use crate::{Outcome, Thicket};

/// The game at one tick. Before the first run, only the screen and the seats say anything.
#[derive(Clone, Debug, Default)]
pub struct Glance {
    /// The name of the screen on top, such as `title`, `lobby`, `fight`, `cards` or `pause`.
    pub screen: &'static str,
    /// The seats that are taken.
    pub seats: Vec<usize>,
    /// The clock of the run.
    pub ticks: u32,
    /// The level that the heroes share.
    pub level: u32,
    /// How many foes have fallen.
    pub kills: u32,
    /// What this run has won.
    pub amber: u32,
    /// How the run has ended, if it has.
    pub outcome: Option<Outcome>,
    /// Whether the stag's entrance or an ending is showing.
    pub is_cutscene: bool,
    /// Those who are playing.
    pub heroes: Vec<HeroGlance>,
    /// The body of each foe.
    pub foes: Vec<Body>,
    /// The body of each shot that can hurt a hero.
    pub spores: Vec<Body>,
    /// The lanes and circles of the attacks that are about to come.
    pub warnings: Vec<Segment>,
    /// Where the pickups lie.
    pub pickups: Vec<Vec2>,
    /// Where the shrines stand that are awake.
    pub shrines: Vec<Vec2>,
    /// Where the stag is, and his health.
    pub stag: Option<(Vec2, f32)>,
    /// The forest.
    pub map: Option<Map>,
}

/// One hero in a [`Glance`].
#[derive(Clone, Debug)]
pub struct HeroGlance {
    /// The seat of their player.
    pub seat: usize,
    /// Where they are.
    pub body: Body,
    /// They are down at 0.
    pub health: f32,
    /// The way that their weapons point.
    pub aim: Vec2,
    /// Whether a press would start a dash.
    pub can_dash: bool,
    /// How many upgrades they have, with their first weapon.
    pub upgrades: usize,
    /// The titles of the cards that they are choosing from.
    pub cards: Vec<String>,
}

impl Thicket {
    /// What there is to see.
    pub fn glance(&self) -> Glance {
        let screen = self.screens.top();
        let seats = self.kit.players.iter().map(|player| player.index()).collect();
        let menus = Glance { screen: screen.name(), seats, ..Glance::default() };
        let Some(arena) = self.kit.run.as_ref().map(|run| &run.arena) else { return menus };

        let heroes = arena.heroes.iter().map(|hero| {
            let hand = if matches!(screen, Screen::Cards(_)) { &hero.hand[..] } else { &[] };
            HeroGlance {
                seat: hero.seat,
                body: hero.body,
                health: hero.health,
                aim: hero.aim,
                can_dash: hero.can_dash(),
                upgrades: hero.build.count(),
                cards: hand.iter().map(|card| card.face(&hero.build, &arena.content).title).collect(),
            }
        });
        Glance {
            ticks: arena.tally.ticks,
            level: arena.tally.level,
            kills: arena.tally.kills,
            amber: arena.tally.amber,
            outcome: arena.tally.outcome,
            is_cutscene: arena.story.is_playing(),
            heroes: heroes.collect(),
            foes: arena.horde.foes.iter().map(|foe| foe.body).collect(),
            spores: arena.spores.iter().map(|spore| spore.body).collect(),
            warnings: arena.horde.foes.iter().filter_map(|foe| Some(foe.warning?.zone)).collect(),
            pickups: arena.pickups.iter().map(|pickup| pickup.position.get()).collect(),
            shrines: arena
                .shrines
                .iter()
                .filter(|shrine| shrine.is_awake())
                .map(|shrine| shrine.feet)
                .collect(),
            stag: arena.horde.stag().map(|stag| (stag.center(), stag.health)),
            map: Some(arena.forest.map.clone()),
            ..menus
        }
    }
}
