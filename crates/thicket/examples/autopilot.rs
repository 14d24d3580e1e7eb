//! Plays a whole run with no window, to show what a change of `balance.json` does, and writes its input as a replay.
//!
//! `cargo run --release -p thicket --example autopilot -- PLAYERS SEED REACTION [FILE]`
//!
//! It looks and decides once in REACTION ticks. With 6 it plays very well, and with 30 like a beginner.

use std::error::Error;
use std::f32::consts::TAU;
use std::fmt::Write;

use lutin::input::{Button, Event, PadAxis};
use lutin::prelude::*;
use lutin_testing::Harness;
use thicket::{Glance, HeroGlance, Thicket};

/// A run that lasts for longer than this, 20 minutes, is stuck.
const MOST_TICKS: u64 = 72_000;
const DIRECTIONS: u32 = 12;
/// The cards that it likes, from the best.
const TASTE: [&str; 12] = [
    "Acorns",
    "Thorns",
    "Leaves",
    "Sunbeam",
    "Fireflies",
    "Might",
    "Haste",
    "Bark",
    "Heart",
    "Magnet",
    "Boots",
    "Clover",
];

/// Plays through pads, and writes down all that they do.
struct Pads {
    game: Harness<Thicket>,
    replay: String,
    sticks: [IVec2; 4],
}

impl Pads {
    fn send(&mut self, event: Event, words: &str) {
        self.game.send(event);
        _ = writeln!(self.replay, "{} {words}", self.game.tick() + 1);
    }

    fn tap(&mut self, seat: usize, button: PadButton) {
        let button = Button::Pad(seat as u8, button);
        self.send(Event::Press(button), &format!("+{button}"));
        self.game.run(1);
        self.send(Event::Release(button), &format!("-{button}"));
    }

    fn tilt(&mut self, seat: usize, direction: Vec2) {
        let stick = (direction * 32.0).round().as_ivec2() * 1000;
        for (axis, name) in [(0, PadAxis::LeftX), (1, PadAxis::LeftY)] {
            if stick[axis] != self.sticks[seat][axis] {
                let words = format!("pad{}-{name} {}", seat + 1, stick[axis]);
                self.send(Event::Tilt(seat as u8, name, stick[axis] as i16), &words);
            }
        }
        self.sticks[seat] = stick;
    }

    fn pass_lobby(&mut self, players: usize) {
        for seat in 0..players {
            self.send(Event::Plug(seat as u8, true), &format!("pad{} on", seat + 1));
            self.game.run(30);
            self.tap(seat, PadButton::South);
            self.game.run(30);
        }
        for seat in 0..players {
            self.game.run(15);
            self.tap(seat, PadButton::South);
        }
    }

    fn pick_cards(&mut self, glance: &Glance) {
        glance.heroes.iter().for_each(|hero| self.tilt(hero.seat, Vec2::ZERO));
        self.game.run(30);
        let next = if glance.heroes.len() == 1 { PadButton::Right } else { PadButton::Down };
        for hero in &glance.heroes {
            let rank =
                |card: &String| TASTE.iter().position(|name| card.starts_with(name)).unwrap_or(TASTE.len());
            let Some(best) = (0..hero.cards.len()).min_by_key(|&place| rank(&hero.cards[place])) else {
                continue;
            };
            for _ in 0..best {
                self.tap(hero.seat, next);
                self.game.run(4);
            }
            self.tap(hero.seat, PadButton::South);
        }
    }

    fn fight(&mut self, glance: &Glance, field: &mut FlowField) {
        let Some(map) = &glance.map else { return };
        for hero in glance.heroes.iter().filter(|hero| hero.health > 0.0) {
            let center = hero.body.bounds().center();
            field.update(map, goals(hero, glance));
            let lure = field.direction(center);
            let cost = |direction: Vec2| danger(center, direction, glance, map) - 0.6 * direction.dot(lure);
            let directions =
                (0..DIRECTIONS).map(|step| Vec2::from_angle(TAU * step as f32 / DIRECTIONS as f32));
            let costs = directions.chain([Vec2::ZERO]).map(|direction| (direction, cost(direction)));
            let Some((best, cost)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) else { continue };
            self.tilt(hero.seat, best);
            if cost > 3.0 && hero.can_dash {
                self.tap(hero.seat, PadButton::South);
            }
        }
    }
}

/// Where a hero would like to be.
fn goals(hero: &HeroGlance, glance: &Glance) -> Vec<Vec2> {
    let center = hero.body.bounds().center();
    let near = |points: &[Vec2], range: f32| -> Vec<Vec2> {
        points.iter().copied().filter(|point| point.distance(center) < range).collect()
    };
    let fallen = glance.heroes.iter().filter(|friend| friend.health == 0.0);
    let leader = glance.heroes[0].body.bounds().center();
    let wishes = [
        fallen.map(|friend| friend.body.bounds().center()).collect(),
        Vec::from_iter((leader.distance(center) > 110.0).then_some(leader)),
        Vec::from_iter(glance.stag.map(|(stag, _)| stag + (center - stag).normalize_or_zero() * 75.0)),
        near(&glance.shrines, 120.0),
        near(&glance.pickups, 130.0),
        glance.shrines.clone(),
    ];
    wishes.into_iter().find(|points| !points.is_empty()).unwrap_or_else(|| glance.pickups.clone())
}

/// How bad the next third of a second would be, if a hero ran this way. A sure wound is about 4.
fn danger(center: Vec2, direction: Vec2, glance: &Glance, map: &Map) -> f32 {
    let mut sum = 0.0;
    for ticks in [8.0, 20.0] {
        let spot = center + direction * 1.4 * ticks;
        for body in glance.foes.iter().chain(&glance.spores) {
            let gap = (body.bounds().center() + body.velocity * ticks).distance(spot) - body.size.x / 2.0;
            let nearness = (1.0 - gap / 24.0).clamp(0.0, 1.0);
            sum += 2.0 * nearness * nearness;
        }
        sum += 2.0 * glance.warnings.iter().filter(|zone| zone.hits(Circle::new(spot, 10.0))).count() as f32;
        if Solids::new(map).overlaps(Rect::centered(spot, vec2(6.0, 4.0))) {
            sum += if ticks < 10.0 { 3.0 + sum } else { 0.3 };
        }
    }
    sum
}

fn report(glance: &Glance) {
    let health: Vec<u32> = glance.heroes.iter().map(|hero| hero.health as u32).collect();
    let (seconds, foes) = (glance.ticks / 60, glance.foes.len());
    let stag = glance.stag.map_or(0.0, |(_, health)| health.max(0.0));
    println!(
        "{seconds:3} s  level {:2}  foes {foes:4}  fallen {:5}  amber {:3}  stag {stag:5.0}  health {health:?}",
        glance.level, glance.kills, glance.amber
    );
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [players, seed, reaction, file @ ..] = &arguments[..] else {
        return Err("give PLAYERS SEED REACTION [FILE]".into());
    };
    let reaction = reaction.parse::<u64>()?.max(1);
    let (players, seed) = (players.parse::<usize>()?.clamp(1, 4), seed.parse()?);
    let game = Harness::new(thicket::app().seed(seed));
    let mut pads = Pads { game, replay: format!("replay 3\nseed {seed}\n"), sticks: [IVec2::ZERO; 4] };
    pads.pass_lobby(players);

    let (mut field, mut next_report) = (FlowField::new(), 1800);
    let mut glance = pads.game.game().glance();
    while glance.screen != "results" && pads.game.tick() < MOST_TICKS {
        if glance.screen == "cards" {
            pads.pick_cards(&glance);
        } else if glance.is_cutscene {
            (0..players).for_each(|seat| pads.tilt(seat, Vec2::ZERO));
            if glance.outcome.is_none() {
                pads.game.run(60);
                pads.tap(0, PadButton::South);
            }
        } else {
            pads.fight(&glance, &mut field);
        }
        glance = pads.game.run(reaction).game().glance();
        if glance.ticks >= next_report {
            next_report += 1800;
            report(&glance);
        }
    }
    report(&glance);
    println!("{:?}", glance.outcome.ok_or("the run did not end")?);
    if let [file] = file {
        std::fs::write(file, format!("{}{} end\n", pads.replay, pads.game.tick()))?;
    }
    Ok(())
}
