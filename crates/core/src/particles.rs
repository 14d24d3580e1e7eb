//! Sparks, dust and smoke.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use crate::{Blend, Canvas, Color, Flip, Lerp, Position, Rng, Sheet, Tick, Vec2};

/// Throws out particles, each of which runs through a sheet's frames once in its life. Set its fields, then
/// [`emit`](Self::emit) a burst, or a few each tick for a stream.
#[derive(Clone, Debug)]
pub struct Emitter {
    /// Ticks that each lives.
    pub life: RangeInclusive<u32>,
    /// Pixels a tick at which each starts.
    pub speed: RangeInclusive<f32>,
    /// Radians clockwise from the right at which each starts.
    pub angle: RangeInclusive<f32>,
    /// Added to each velocity every tick, in pixels a tick.
    pub gravity: Vec2,
    /// The part of its velocity that each loses every tick, from 0 to 1.
    pub drag: f32,
    /// The tint at birth and at death.
    pub tints: (Color, Color),
    /// How they are laid on.
    pub blend: Blend,
    /// The most that live at once; more are not born.
    pub most: usize,
    sheet: Sheet,
    particles: Vec<Particle>,
    /// Its own, so that adding an effect does not change the game's other random numbers.
    rng: Rng,
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    position: Position,
    velocity: Vec2,
    age: u32,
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
    pub fn emit(&mut self, at: Vec2, count: usize) {
        for _ in 0..count.min(self.most.saturating_sub(self.particles.len())) {
            let velocity =
                Vec2::from_angle(self.rng.range(self.angle.clone())) * self.rng.range(self.speed.clone());
            self.particles.push(Particle {
                position: at.into(),
                velocity,
                age: 0,
                life: self.rng.range(self.life.clone()).max(1),
            });
        }
    }

    /// Lets one tick pass.
    pub fn advance(&mut self, tick: &Tick) {
        self.particles.retain_mut(|particle| {
            particle.velocity = particle.velocity * (1.0 - self.drag) + self.gravity;
            particle.position.move_by(particle.velocity, tick);
            particle.age += 1;
            particle.age < particle.life
        });
    }

    /// Where each living particle is.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Vec2> {
        self.particles.iter().map(|particle| particle.position.get())
    }
}

impl Canvas<'_> {
    /// Draws an emitter's particles.
    pub fn particles(&mut self, emitter: &Emitter) {
        let (mut canvas, frames) = (self.scope(), emitter.sheet.frames());
        canvas.set_blend(emitter.blend);
        for particle in &emitter.particles {
            let part = particle.age as f32 / particle.life as f32;
            let Some(frame) = frames.get((part * frames.len() as f32) as usize) else { continue };
            let dest = canvas
                .sized(canvas.point(particle.position), frame.content().moved(frame.size().as_vec2() * -0.5));
            canvas.stretch(
                frame,
                dest,
                Flip::NONE,
                emitter.tints.0.lerp(emitter.tints.1, part),
                dest.max().y,
            );
        }
    }
}
