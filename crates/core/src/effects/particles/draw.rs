//! Drawing an emitter's particles.

use super::looks::{HANDFUL, Looks, MOST_FRAMES};
use super::{Emitter, Particle};
use crate::base::{Lerp, Rect};
use crate::draw::{Canvas, turned_plainly, turns_plainly};
use crate::sprite::{Frame, Look};

/// With fewer particles than this, working out a whole handful takes longer than drawing them one by one.
const FEWEST_TOGETHER: usize = 6;

impl Canvas<'_> {
    /// Draws an emitter's particles.
    pub fn particles(&mut self, emitter: &Emitter) {
        let frames = emitter.sheet.frames();
        if let Some(mistake) = &emitter.mistake {
            self.warn(mistake);
        }
        if !emitter.gravity.is_finite() || !emitter.drag.is_finite() {
            self.warn("an emitter's gravity and drag must not be NaN or infinite");
        }
        if frames.is_empty() && !emitter.particles.is_empty() {
            return self.warn("an emitter's sheet has no frames; one that was loaded needs its sheet again");
        }
        let mut canvas = self.scope();
        canvas.set_blend(emitter.blend);
        if emitter.particles.len() < FEWEST_TOGETHER || frames.len() > MOST_FRAMES {
            return emitter.particles.iter().for_each(|particle| canvas.one_particle(particle, frames));
        }
        let mut looks = Looks::default();
        for handful in emitter.particles.chunks(HANDFUL) {
            looks.work_out(handful, &canvas.pen.moment, frames.len(), canvas.pen.tint);
            canvas.handful_of_particles(handful, &looks, frames);
        }
    }

    /// The plain way, which takes any particle.
    #[cold]
    fn one_particle(&mut self, particle: &Particle, frames: &[Frame]) {
        let age = (particle.age as f32 - particle.position.lag(&self.pen.moment)).max(0.0);
        let part_lived = age / particle.life as f32;
        let Some(frame) = frames.get((part_lived * frames.len() as f32) as usize) else { return };
        let look = Look::CENTERED
            .tinted(particle.tints.0.lerp(particle.tints.1, part_lived))
            .scaled(particle.size(part_lived))
            .turned(particle.rotation(age));
        self.particle(frame, particle.position, &look);
    }

    /// Records the quads that [`one_particle`](Self::one_particle) would.
    #[inline(never)]
    fn handful_of_particles(&mut self, particles: &[Particle], looks: &Looks, frames: &[Frame]) {
        for (index, particle) in particles.iter().take(HANDFUL).enumerate() {
            let size = particle.size(looks.parts_lived[index]);
            let Some(frame) = frames.get(looks.frames[index] as usize).filter(|_| size >= 0.0) else {
                self.scope().one_particle(particle, frames);
                continue;
            };
            let at = self.point(particle.position);
            let Rect { min, size: sides } = frame.content();
            let area = Rect { min: (min - frame.extent() * 0.5) * size, size: sides * size };
            let upright = frame.quad(self.sized(at, area), looks.tint(index));
            let rotation = particle.rotation(looks.ages[index]);
            if rotation == 0.0 {
                self.push_tinted(&frame.image, upright, upright.dest.max().y, 0);
            } else if turns_plainly(rotation, self.pen.origin) {
                let turned = turned_plainly(upright, at, rotation);
                self.push_tinted(&frame.image, turned, turned.dest.max().y, 0);
            } else {
                let mut turned = upright;
                self.turn(&mut turned, at, rotation);
                self.push_tinted(&frame.image, turned, turned.dest.max().y, 0);
            }
        }
    }
}

impl Particle {
    /// How many times as large as its frame it is.
    #[inline(always)]
    fn size(&self, part_lived: f32) -> f32 {
        let (birth_size, death_size) = self.sizes;
        birth_size + (death_size - birth_size) * part_lived
    }

    /// In radians, at an age in ticks.
    #[inline(always)]
    fn rotation(&self, age: f32) -> f32 {
        self.rotation + self.spin * age
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Color, IRect, Image, Input, Tick, ivec2, uvec2, vec2};
    use crate::draw::twins::{TICK, any_color, assert_same_quads};
    use crate::sprite::Sheet;

    #[test]
    fn handfuls_are_drawn_as_single_particles_are() {
        let image = Image::filled(8, 8, Color::WHITE);
        let trimmed = Frame::new(&image, IRect::new(1, 2, 5, 3)).untrimmed(ivec2(2, 1), uvec2(9, 7));
        let frames = [trimmed, Frame::new(&image, IRect::new(0, 0, 0, 4)), image.into()];
        assert_same_quads(|canvas, rng, is_quick| {
            let frames = &frames[..rng.range(1..=frames.len())];
            let mut emitter = Emitter::new(&Sheet::new(frames.to_vec()), rng.range(0..1000));
            emitter.life = 1..=30;
            emitter.speed = 0.0..=6.0;
            for tick in 1..=TICK {
                emitter.advance(&Tick::new(tick, 60, &Input::default()));
                emitter.tints = (any_color(rng), any_color(rng));
                emitter.sizes = (rng.range(0.0..3.0), rng.range(0..3) as f32);
                emitter.spin = if rng.chance(0.5) { 0.0..=0.0 } else { -0.3..=0.3 };
                emitter.emit(vec2(50.0, 40.0), 3);
            }
            // Only a save that was edited has such particles.
            emitter.particles[0].life = 0;
            emitter.particles[1].sizes = (-1.0, -2.0);
            emitter.particles[2].age = u32::MAX;
            if is_quick {
                canvas.particles(&emitter);
            } else {
                emitter.particles.iter().for_each(|particle| canvas.one_particle(particle, frames));
            }
        });
    }
}
