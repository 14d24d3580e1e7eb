//! All that is only for show: particles, rays, numbers and announcements.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use crate::SCREEN;
use crate::content::art::{Art, GOLD, GREY, centered};

/// Pale, so that nobody takes it for a spore.
const SMOKE: Color = Color::hex(0xcdb8f0).faded(0.8);
const RAY_TICKS: u32 = 14;
const NUMBER_TICKS: u32 = 28;
const MOST_NUMBERS: usize = 14;
const ANNOUNCEMENT_TICKS: u32 = 170;
/// Of the ring in a frame of `blast.png`, in pixels.
const BLAST_RADIUS: f32 = 22.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Sparks {
    stars: Emitter,
    trails: Emitter,
    puffs: Emitter,
    litter: Emitter,
    blasts: Emitter,
    rays: Vec<Aging<Segment>>,
    numbers: Vec<Aging<(Vec2, String, Color)>>,
    announcement: Option<Aging<(String, Color)>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Aging<T> {
    what: T,
    /// In ticks.
    age: u32,
}

impl<T> Aging<T> {
    fn new(what: T) -> Self {
        Self { what, age: 0 }
    }

    /// Lets a tick pass, and returns whether it lives on.
    fn advance(&mut self, life_ticks: u32) -> bool {
        self.age += 1;
        self.age < life_ticks
    }

    /// How much of its life has passed in the picture, from 0 to 1.
    fn progress(&self, life_ticks: u32, canvas: &Canvas) -> f32 {
        ((self.age as f32 - canvas.lag()) / life_ticks as f32).clamp(0.0, 1.0)
    }
}

impl Sparks {
    pub fn new(art: &Art, seed: u64) -> Self {
        let emitter = |sheet, most| {
            let mut emitter = Emitter::new(sheet, seed);
            emitter.most = most;
            emitter.tints = (Color::WHITE, Color::WHITE);
            emitter
        };
        let mut stars = emitter(&art.sparks, 300);
        (stars.life, stars.speed, stars.drag) = (8..=16, 0.8..=2.6, 0.1);

        let mut trails = emitter(&art.dots, 300);
        (trails.life, trails.speed, trails.area) = (12..=20, 0.0..=0.2, BirthArea::Circle(3.0));

        let mut puffs = emitter(&art.puffs, 600);
        (puffs.life, puffs.speed, puffs.area) = (12..=22, 0.1..=0.6, BirthArea::Circle(3.0));
        (puffs.gravity, puffs.sizes) = (vec2(0.0, -0.015), (1.0, 1.5));

        let mut litter = emitter(&art.litter, 120);
        (litter.life, litter.speed, litter.drag) = (30..=55, 0.8..=3.0, 0.07);
        (litter.gravity, litter.spin, litter.sizes) = (vec2(0.0, 0.03), -0.2..=0.2, (1.3, 0.5));

        let mut blasts = emitter(&art.blasts, 40);
        (blasts.life, blasts.speed) = (18..=18, 0.0..=0.0);
        // Faint, since the bloom adds to them, and foes must show through.
        blasts.tints = (Color::WHITE.faded(0.5), Color::WHITE.faded(0.1));
        Self {
            stars,
            trails,
            puffs,
            litter,
            blasts,
            rays: Vec::new(),
            numbers: Vec::new(),
            announcement: None,
        }
    }

    pub fn burst(&mut self, at: Vec2, count: usize, color: Color) {
        self.stars.emit_colored(at, count, color);
    }

    pub fn trail(&mut self, at: Vec2, color: Color) {
        self.trails.emit_colored(at, 1, color);
    }

    pub fn puff(&mut self, at: Vec2) {
        self.puffs.emit_colored(at, 1, SMOKE);
    }

    pub fn dust(&mut self, at: Vec2, count: usize) {
        self.puffs.emit_colored(at, count, GREY.faded(0.6));
    }

    pub fn scatter(&mut self, at: Vec2, count: usize, color: Color) {
        self.litter.emit_colored(at, count, color);
    }

    pub fn blast(&mut self, at: Vec2, radius: f32, color: Color) {
        self.blasts.sizes = (radius / BLAST_RADIUS, radius / BLAST_RADIUS);
        self.blasts.emit_colored(at, 1, color);
    }

    pub fn ray(&mut self, ray: Segment) {
        self.rays.push(Aging::new(ray));
    }

    pub fn number(&mut self, at: Vec2, number: u32, color: Color) {
        let is_crowded = self.numbers.iter().any(|other| other.age < 10 && other.what.0.distance(at) < 14.0);
        if self.numbers.len() < MOST_NUMBERS && !is_crowded {
            self.numbers.push(Aging::new((at, number.to_string(), color)));
        }
    }

    pub fn announce(&mut self, words: &str, color: Color) {
        self.announcement = Some(Aging::new((words.to_owned(), color)));
    }

    pub fn advance(&mut self, tick: &Tick) {
        for emitter in
            [&mut self.stars, &mut self.trails, &mut self.puffs, &mut self.litter, &mut self.blasts]
        {
            emitter.advance(tick);
        }
        self.rays.retain_mut(|ray| ray.advance(RAY_TICKS));
        self.numbers.retain_mut(|number| number.advance(NUMBER_TICKS));
        self.announcement.take_if(|announcement| !announcement.advance(ANNOUNCEMENT_TICKS));
    }

    pub fn draw_debris(&self, world: &mut Canvas) {
        world.particles(&self.puffs);
        world.particles(&self.litter);
    }

    /// All that gives off light.
    pub fn draw_lights(&self, world: &mut Canvas) {
        for emitter in [&self.blasts, &self.trails, &self.stars] {
            world.particles(emitter);
        }
        for ray in &self.rays {
            let Segment { from, to, width, .. } = ray.what;
            let left = 1.0 - Ease::Out.apply(ray.progress(RAY_TICKS, world));
            world.line(from, to, width * left, GOLD.faded(0.6));
            world.line(from, to, 0.45 * width * left, Color::WHITE);
        }
    }

    pub fn draw_numbers(&self, world: &mut Canvas) {
        for number in &self.numbers {
            let (at, text, color) = &number.what;
            let rise = 8.0 + 12.0 * Ease::Out.apply(number.progress(NUMBER_TICKS, world));
            world.text(text, *at - vec2(0.0, rise), &centered(*color));
        }
    }

    pub fn draw_announcement(&self, canvas: &mut Canvas) {
        let Some(announcement) = &self.announcement else { return };
        let (ref words, color) = announcement.what;
        let arrival = Ease::Overshoot.apply(announcement.progress(14, canvas));
        canvas.text(words, vec2(SCREEN.center().x, 40.0 + 20.0 * arrival), &centered(color));
    }
}
