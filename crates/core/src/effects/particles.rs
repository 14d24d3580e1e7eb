//! Sparks, dust and smoke.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use crate::base::{Capacity, Color, Flip, Lerp, Position, Rng, Tick, Vec2, finite_or_zero};
use crate::draw::Canvas;
use crate::renderer::Blend;
use crate::sprite::Sheet;

/// Throws out particles, each of which runs through a sheet's frames once in its life. Set its fields, then
/// [`emit`](Self::emit) a burst, or a few each tick for a stream. [`advance`](Self::advance) it every tick, and draw it
/// with [`Canvas::particles`].
///
/// A gravity or drag that is NaN or infinite counts as none. No particle is emitted with a position or a velocity that
/// is NaN or infinite.
#[derive(Clone, Debug)]
pub struct Emitter {
    /// How long each particle lives, in ticks.
    pub life: RangeInclusive<u32>,
    /// How fast each particle starts, in pixels a tick.
    pub speed: RangeInclusive<f32>,
    /// The direction in which each particle starts, in radians clockwise from the right.
    pub angle: RangeInclusive<f32>,
    /// Added to each velocity every tick, in pixels a tick.
    pub gravity: Vec2,
    /// The part of its velocity that each loses every tick, from 0 to 1.
    pub drag: f32,
    /// The tint at birth and at death.
    pub tints: (Color, Color),
    /// How the particles are blended with what is behind them.
    pub blend: Blend,
    /// The most particles that live at once. No more are emitted until some die.
    pub most: usize,
    sheet: Sheet,
    particles: Vec<Particle>,
    /// It has its own generator, so that adding an effect does not change the game's other random numbers.
    rng: Rng,
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    position: Position,
    /// Pixels a tick.
    velocity: Vec2,
    /// Ticks since its birth.
    age: u32,
    /// The age at which it dies; never 0.
    life: u32,
}

impl Emitter {
    /// An emitter that throws these frames in all directions for about half a second, fading out.
    pub fn new(sheet: &Sheet, seed: u64) -> Self {
        Self {
            life: 20..=35,
            speed: 0.5..=2.5,
            angle: 0.0..=TAU,
            gravity: Vec2::ZERO,
            drag: 0.0,
            tints: (Color::WHITE, Color::WHITE.faded(0.0)),
            blend: Blend::Alpha,
            most: 10_000,
            sheet: sheet.clone(),
            particles: Vec::new(),
            rng: Rng::new(seed),
        }
    }

    /// Adds particles at a point.
    ///
    /// # Panics
    /// If more than 2²⁷ would be alive, which takes a [`most`](Self::most) above that.
    #[track_caller]
    pub fn emit(&mut self, at: Vec2, count: usize) {
        let room = self.most.saturating_sub(self.particles.len());
        let births = count.min(room);
        Capacity::EMITTER.check(self.particles.len() + births);
        for _ in 0..births {
            let angle = self.rng.range(self.angle.clone());
            let speed = self.rng.range(self.speed.clone());
            let life = self.rng.range(self.life.clone()).max(1);
            let velocity = Vec2::from_angle(angle) * speed;
            if at.is_finite() && velocity.is_finite() {
                self.particles.push(Particle { position: at.into(), velocity, age: 0, life });
            }
        }
    }

    /// Lets one tick pass.
    pub fn advance(&mut self, tick: &Tick) {
        let gravity = finite_or_zero(self.gravity);
        let part_kept = if self.drag.is_finite() { 1.0 - self.drag } else { 1.0 };
        for particle in &mut self.particles {
            particle.velocity = particle.velocity * part_kept + gravity;
            particle.position.move_by(particle.velocity, tick);
            particle.age += 1;
        }
        self.particles.retain(|particle| particle.age < particle.life);
    }

    /// Where each living particle is.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Vec2> {
        self.particles.iter().map(|particle| particle.position.get())
    }
}

impl Canvas<'_> {
    /// Draws an emitter's particles.
    pub fn particles(&mut self, emitter: &Emitter) {
        let frames = emitter.sheet.frames();
        let (birth_tint, death_tint) = emitter.tints;
        let mut canvas = self.scope();
        canvas.set_blend(emitter.blend);
        for particle in &emitter.particles {
            let part_lived = particle.age as f32 / particle.life as f32;
            let Some(frame) = frames.get((part_lived * frames.len() as f32) as usize) else { continue };
            let centered = frame.content().moved(frame.size().as_vec2() * -0.5);
            let dest = canvas.sized(canvas.point(particle.position), centered);
            let tint = birth_tint.lerp(death_tint, part_lived);
            canvas.stretch(frame, dest, Flip::NONE, tint, dest.max().y);
        }
    }
}
