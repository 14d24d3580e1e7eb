//! The heroes together: who plays, how they are steered, and how they fall and get up.

use lutin::input::{Device, Player};
use lutin::prelude::*;

use super::build::Build;
use super::hero::Hero;
use super::{Arena, Outcome};
use crate::content::art::{BLOOD, PAPER, SEAT_COLORS};
use crate::content::names::{Boon, Weapon};
use crate::settings::{Action, Command, DIRECTIONS, Settings};

/// How far apart heroes can be, in pixels. It fits the camera's widest view.
const TETHER: Vec2 = vec2(860.0, 420.0);
/// How near a friend must stand to help a hero up.
pub const HELP_RADIUS: f32 = 26.0;
/// Bark never stops more than this part of a blow.
const MOST_ARMOUR: f32 = 0.8;
const HEARTBEAT_TICKS: u64 = 50;

impl Arena {
    /// Makes the heroes match the seats.
    pub fn seat(&mut self, players: &Players, first_weapons: &[Weapon]) {
        let meeting_place = self.heroes.first().map(Hero::center);
        let leavers: Vec<Hero> =
            self.heroes.extract_if(.., |hero| players.get(hero.seat).is_none()).collect();
        leavers.into_iter().for_each(|hero| self.bench(hero));
        for player in players.iter() {
            let seat = player.index();
            let Err(index) = self.heroes.binary_search_by_key(&seat, |hero| hero.seat) else { continue };
            let in_a_row = self.forest.map.bounds().center() + vec2(22.0 * index as f32, 0.0);
            let center = meeting_place.unwrap_or(in_a_row);
            match self.benched.iter().position(|hero| hero.seat == seat) {
                Some(place) => {
                    let mut hero = self.benched.remove(place);
                    if let Some(center) = meeting_place {
                        hero.body = Body::new(Rect::centered(center, hero.body.size));
                    }
                    self.heroes.insert(index, hero);
                }
                None => {
                    let build = Build::new(first_weapons[seat], &self.loadout);
                    self.heroes.insert(index, Hero::new(seat, center, build, &self.content));
                    self.heroes[index].picks = self.tally.level - 1;
                    self.catch_up(index);
                }
            }
            self.heroes[index].device = player.device();
        }
    }

    /// The last hero standing gives their health to a fallen friend, so that leaving does not end the friend's run.
    fn bench(&mut self, mut hero: Hero) {
        if !self.heroes.iter().any(Hero::is_up)
            && let Some(friend) = self.heroes.first_mut()
        {
            friend.health = std::mem::take(&mut hero.health).min(friend.most_health(&self.content.balance));
        }
        self.benched.push(hero);
    }

    /// Whether a seat's hero has been in this run, and so has a weapon already.
    pub fn has_hero(&self, seat: usize) -> bool {
        self.heroes.iter().chain(&self.benched).any(|hero| hero.seat == seat)
    }

    pub fn is_anyone_in_danger(&self) -> bool {
        self.heroes.iter().any(|hero| hero.is_in_danger(&self.content.balance))
    }

    pub fn nearest_hero(&self, point: Vec2) -> Option<&Hero> {
        let distance = |hero: &Hero| hero.center().distance_squared(point);
        self.heroes.iter().filter(|hero| hero.is_up()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub fn move_heroes(&mut self, players: &Players, settings: &Settings, tick: &mut Tick) {
        for index in 0..self.heroes.len() {
            let Some(player) = players.get(self.heroes[index].seat) else { continue };
            let wish = self.hear(index, player, settings, tick);
            let others = Rect::around(self.heroes.iter().map(Hero::center));
            let range = Rect::between(others.max() - TETHER, others.min + TETHER);

            let hero = &mut self.heroes[index];
            hero.walk(wish, range, &self.forest.map, &self.content.balance, tick);
            hero.animate(self.tally.outcome == Some(Outcome::Won), tick);
            if hero.dash.is_running() {
                self.sparks.trail(hero.center(), SEAT_COLORS[hero.seat]);
            }
        }
        if tick.number().is_multiple_of(HEARTBEAT_TICKS) && self.is_anyone_in_danger() {
            tick.play(&self.content.sounds.heartbeat);
        }
    }

    /// Lets a player aim and dash, and returns the way that they wish to run.
    fn hear(&mut self, index: usize, player: Player, settings: &Settings, tick: &mut Tick) -> Vec2 {
        let (input, actions) = (player.input(tick.input), &settings.actions);
        let hero = &mut self.heroes[index];
        hero.device = player.device();
        hero.rumbles = settings.rumbles && !player.has_lost_pad();
        hero.is_aiming = false;
        if self.story.is_playing() || !hero.is_up() {
            return Vec2::ZERO;
        }

        let has_mouse = matches!(hero.device, Device::Keyboard | Device::KeyShare(_));
        if (!has_mouse || settings.commands.held(&input, Command::Aim))
            && let Some(aim) = input.aim(self.view.camera.to_canvas(hero.center()))
        {
            (hero.aim, hero.is_aiming) = (aim, true);
            self.view.is_mouse_in_use |= has_mouse;
        }
        if hero.try_to_dash(actions.pressed(&input, Action::Dash), &self.content.balance) {
            tick.play_at(&self.content.sounds.dash, hero.center());
            hero.rumble(0.0, 0.35, 70, tick);
            self.sparks.dust(hero.body.bounds().feet(), 5);
        }
        actions.direction(&input, DIRECTIONS).clamp_length_max(1.0)
    }

    /// Does nothing to a hero who is dashing, or was just hurt.
    pub fn hurt_hero(&mut self, index: usize, damage: f32, tick: &mut Tick) {
        let content = self.content.clone();
        let hero = &mut self.heroes[index];
        if !hero.is_up() || hero.grace.is_running() || hero.dash.is_running() {
            return;
        }
        let armour = hero.build.bonus(Boon::Bark, &content.balance).min(MOST_ARMOUR);
        hero.health = (hero.health - damage * (1.0 - armour)).max(0.0);
        hero.grace = Timer::after(content.balance.hero.grace_ticks);
        hero.sting = Timer::after(12);

        let center = hero.center();
        self.sparks.burst(center, 10, BLOOD);
        if hero.is_up() {
            tick.play_at(&content.sounds.hurt, center);
            hero.rumble(0.7, 0.4, 160, tick);
            self.view.shake(4.0, 12, tick);
            tick.hit_stop(3);
            // Room to breathe, or one touch of a crowd would be the end.
            self.shove(Circle::new(center, 30.0), 3.0);
        } else {
            tick.play_at(&content.sounds.down, center);
            hero.rumble(1.0, 0.6, 500, tick);
            self.view.shake(8.0, 24, tick);
            self.view.shock(center, 110.0, BLOOD);
            tick.hit_stop(10);
            tick.slow_motion(0.35, 60);
        }
    }

    pub fn revive_heroes(&mut self, tick: &mut Tick) {
        let content = self.content.clone();
        for index in 0..self.heroes.len() {
            let center = self.heroes[index].center();
            let is_helped = self
                .nearest_hero(center)
                .is_some_and(|friend| friend.center().distance(center) < HELP_RADIUS);
            let hero = &mut self.heroes[index];
            if hero.is_up() {
                continue;
            }
            hero.help = if is_helped { hero.help + 1 } else { hero.help.saturating_sub(1) };
            if is_helped && hero.help >= content.balance.hero.revive_ticks {
                hero.help = 0;
                hero.health = hero.most_health(&content.balance) / 2.0;
                hero.grace = Timer::after(3 * content.balance.hero.grace_ticks);
                hero.rumble(0.3, 0.6, 250, tick);
                tick.play(&content.sounds.revive);
                self.sparks.blast(center, 48.0, PAPER);
                self.view.shock(center, 90.0, PAPER);
                self.shove(Circle::new(center, 70.0), 6.0);
            }
        }
    }
}
