//! Sparks, dust and smoke.

mod draw;
mod looks;

use std::borrow::Cow;
use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

use super::BirthArea;
use crate::base::shelf;
use crate::base::{Capacity, Color, Position, Rng, Tick, Vec2, finite_or_zero};
use crate::renderer::Blend;
use crate::sprite::{Frame, Sheet, shelf_of_blanks};

/// Throws out particles, each of which runs through a sheet's frames once in its life. Set its fields, then
/// [`emit`](Self::emit) a burst, or a few each tick for a stream. [`advance`](Self::advance) it every tick, and draw it
/// with [`Canvas::particles`](crate::Canvas::particles).
///
/// A particle keeps the colours, sizes and spin that it was born with, so one emitter serves bursts of many looks. Gravity,
/// drag and blend act on all that live.
///
/// A gravity or drag that is NaN or infinite counts as none. No particle is emitted with any other number that is NaN or
/// infinite. Drawing the emitter warns of both.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Emitter {
    /// The frames. Those of a file are saved by its name, so an emitter that is loaded without the game's assets has
    /// none, and must be given its sheet again.
    #[serde(default = "no_frames", deserialize_with = "read_sheet")]
    pub sheet: Sheet,
    /// How long each particle lives, in ticks.
    pub life: RangeInclusive<u32>,
    /// How fast each particle starts, in pixels a tick.
    pub speed: RangeInclusive<f32>,
    /// The direction in which each particle starts, in radians clockwise from the right.
    pub angle: RangeInclusive<f32>,
    /// Where each particle is born, around the point of the burst.
    pub area: BirthArea,
    /// Added to each velocity every tick, in pixels a tick.
    pub gravity: Vec2,
    /// The part of its velocity that each loses every tick, from 0 to 1.
    pub drag: f32,
    /// The tint at birth and at death.
    pub tints: (Color, Color),
    /// How many times as large as its frame each is, at birth and at death.
    pub sizes: (f32, f32),
    /// How fast each turns clockwise, in radians a tick.
    pub spin: RangeInclusive<f32>,
    /// Whether each is born turned to its direction, as a streak should be. Its frames must point to the right.
    pub faces_outwards: bool,
    /// How the particles are blended with what is behind them.
    pub blend: Blend,
    /// The most particles that live at once. No more are emitted until some die.
    pub most: usize,
    particles: Vec<Particle>,
    /// It has its own generator, so that adding an effect does not change the game's other random numbers.
    rng: Rng,
    /// Why a particle was last refused.
    #[serde(skip)]
    mistake: Option<Cow<'static, str>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Particle {
    position: Position,
    /// Pixels a tick.
    velocity: Vec2,
    /// Ticks since its birth.
    age: u32,
    /// The age at which it dies; never 0.
    life: u32,
    tints: (Color, Color),
    sizes: (f32, f32),
    /// Radians at birth.
    rotation: f32,
    /// Radians a tick.
    spin: f32,
}

fn no_frames() -> Sheet {
    Sheet::new(Vec::<Frame>::new())
}

fn read_sheet<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Sheet, D::Error> {
    let read = || Sheet::deserialize(deserializer);
    if shelf::is_lent() { read() } else { shelf_of_blanks().lend(read) }
}

impl Emitter {
    /// An emitter that throws these frames in all directions for about half a second, fading out. For one clip of a
    /// sheet, pass [`Sheet::of_clip`].
    pub fn new(sheet: &Sheet, seed: u64) -> Self {
        Self {
            sheet: sheet.clone(),
            life: 20..=35,
            speed: 0.5..=2.5,
            angle: 0.0..=TAU,
            area: BirthArea::Point,
            gravity: Vec2::ZERO,
            drag: 0.0,
            tints: (Color::WHITE, Color::WHITE.faded(0.0)),
            sizes: (1.0, 1.0),
            spin: 0.0..=0.0,
            faces_outwards: false,
            blend: Blend::Alpha,
            most: 10_000,
            particles: Vec::new(),
            rng: Rng::new(seed),
            mistake: None,
        }
    }

    /// Adds particles at a point. If more than 2²⁷ would be alive, which takes a [`most`](Self::most) above that, it adds
    /// none, and drawing the emitter warns of it.
    pub fn emit(&mut self, at: Vec2, count: usize) {
        self.emit_colored(at, count, Color::WHITE);
    }

    /// Does [`emit`](Self::emit) with both [`tints`](Self::tints) multiplied by a colour, for this burst alone.
    pub fn emit_colored(&mut self, at: Vec2, count: usize, color: Color) {
        let room = self.most.saturating_sub(self.particles.len());
        let births = count.min(room);
        let alive = self.particles.len() + births;
        if alive as u64 > Capacity::EMITTER.most {
            self.mistake = Some(Capacity::EMITTER.refusal(alive).into());
            return;
        }
        let tints = (self.tints.0.tinted(color), self.tints.1.tinted(color));
        for _ in 0..births {
            let angle = self.rng.range(self.angle.clone());
            let speed = self.rng.range(self.speed.clone());
            let life = self.rng.range(self.life.clone()).max(1);
            let direction = Vec2::from_angle(angle);
            // An emitter with no spin and no area draws no numbers for them.
            let spin = if self.spin == (0.0..=0.0) { 0.0 } else { self.rng.range(self.spin.clone()) };
            let particle = Particle {
                position: Position::new(at + self.area.pick(direction, &mut self.rng)),
                velocity: direction * speed,
                age: 0,
                life,
                tints,
                sizes: self.sizes,
                rotation: if self.faces_outwards { angle } else { 0.0 },
                spin,
            };
            match self.area.mistake().or(particle.mistake()) {
                None => self.particles.push(particle),
                Some(mistake) => self.mistake = Some(mistake.into()),
            }
        }
    }

    /// Lets one tick pass.
    pub fn advance(&mut self, tick: &Tick) {
        let gravity = finite_or_zero(self.gravity);
        let part_kept = if self.drag.is_finite() { 1.0 - self.drag } else { 1.0 };
        // The living move up over the dead in the same pass, with no branch on a death, which cannot be predicted.
        let particles = self.particles.as_mut_slice();
        let mut living = 0;
        for index in 0..particles.len() {
            let mut particle = particles[index];
            particle.velocity = particle.velocity * part_kept + gravity;
            particle.position.move_by(particle.velocity, tick);
            particle.age = particle.age.saturating_add(1);
            particles[living] = particle;
            living += usize::from(particle.age < particle.life);
        }
        self.particles.truncate(living);
    }

    /// Where each living particle is.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Vec2> {
        self.particles.iter().map(|particle| particle.position.get())
    }
}

impl Particle {
    fn mistake(&self) -> Option<&'static str> {
        let is_size = |size: f32| (0.0..f32::INFINITY).contains(&size);
        if !self.position.get().is_finite() {
            Some("an emitter was asked to emit at NaN or at infinity")
        } else if !self.velocity.is_finite() {
            Some("an emitter's speed and angle must not be NaN or infinite")
        } else if !self.spin.is_finite() {
            Some("an emitter's spin must not be NaN or infinite")
        } else if !is_size(self.sizes.0) || !is_size(self.sizes.1) {
            Some("an emitter's sizes must not be negative, NaN or infinite")
        } else {
            None
        }
    }
}
