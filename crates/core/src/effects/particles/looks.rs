//! How a handful of particles look at a moment. Each quantity has an array of its own, and no step branches, so that the
//! compiler works them out for several particles at once.

use super::Particle;
use crate::base::{Color, Moment, Pixel, small_floor, small_to_u32};

/// Particles that are worked out together.
pub(super) const HANDFUL: usize = 32;
/// The most frames that a sheet may have, since their numbers are rounded as small ones.
pub(super) const MOST_FRAMES: usize = 1 << 23;

/// Each array has the particles in their order.
#[derive(Default)]
pub(super) struct Looks {
    /// In ticks, with a fraction.
    pub ages: [f32; HANDFUL],
    /// From 0 to 1, which is death.
    pub parts_lived: [f32; HANDFUL],
    /// Their numbers in the sheet. The dead have one past the last.
    pub frames: [u32; HANDFUL],
    /// Red, green, blue and alpha, from 0 to 255 and whole.
    channels: [[f32; HANDFUL]; 4],
    /// The bytes of each [`Pixel`], with red lowest.
    tints: [u32; HANDFUL],
}

impl Looks {
    /// `tint` is the canvas's.
    pub fn work_out(&mut self, particles: &[Particle], moment: &Moment, frame_count: usize, tint: Color) {
        let mut lives = [1.0; HANDFUL];
        let mut birth_tints = [0; HANDFUL];
        let mut death_tints = [0; HANDFUL];
        for (index, particle) in particles.iter().take(HANDFUL).enumerate() {
            self.ages[index] = particle.age as f32 - particle.position.lag(moment);
            lives[index] = particle.life as f32;
            birth_tints[index] = u32::from_le_bytes(bytemuck::cast(particle.tints.0));
            death_tints[index] = u32::from_le_bytes(bytemuck::cast(particle.tints.1));
        }
        self.age(&lives, frame_count as f32);
        self.fade(&birth_tints, &death_tints);
        if !tint.is_white() {
            self.multiply_by(tint);
        }
        self.premultiply();
    }

    /// As a quad takes it.
    #[inline(always)]
    pub fn tint(&self, index: usize) -> Pixel {
        self.tints[index].to_le_bytes()
    }

    fn age(&mut self, lives: &[f32; HANDFUL], frame_count: f32) {
        for (index, life) in lives.iter().enumerate() {
            self.ages[index] = self.ages[index].max(0.0);
            self.parts_lived[index] = (self.ages[index] / life).min(1.0);
            self.frames[index] = small_to_u32(small_floor(self.parts_lived[index] * frame_count));
        }
    }

    /// Does what `Color::lerp` does.
    fn fade(&mut self, birth_tints: &[u32; HANDFUL], death_tints: &[u32; HANDFUL]) {
        for (channel, shift) in self.channels.iter_mut().zip([0, 8, 16, 24]) {
            for (index, &part) in self.parts_lived.iter().enumerate() {
                let of = |tints: &[u32; HANDFUL]| (tints[index] >> shift & 255) as f32;
                channel[index] = small_floor(of(birth_tints) * (1.0 - part) + of(death_tints) * part + 0.5);
            }
        }
    }

    /// Does what `Color::tinted` does.
    fn multiply_by(&mut self, tint: Color) {
        for (channel, by) in self.channels.iter_mut().zip([tint.r, tint.g, tint.b, tint.a]) {
            *channel = channel.map(|level| multiply(level, by.into()) as f32);
        }
    }

    fn premultiply(&mut self) {
        for (index, tint) in self.tints.iter_mut().enumerate() {
            let [r, g, b, a] = self.channels.each_ref().map(|channel| channel[index]);
            *tint = multiply(r, a) | multiply(g, a) << 8 | multiply(b, a) << 16 | small_to_u32(a) << 24;
        }
    }
}

/// a × b ÷ 255, to the nearest. That is never within 1 ÷ 510 of a half, so the rounding of floats cannot tip it.
#[inline(always)]
fn multiply(a: f32, b: f32) -> u32 {
    small_to_u32(a * b * (1.0 / 255.0))
}
