//! How letters wave and shake. It depends only on the game's time, so it is the same in every run.

use std::f32::consts::TAU;

use super::letters::Letter;
use crate::base::{Rng, Vec2, vec2};

/// The time in which a letter goes up and down once.
const WAVE_MILLIS: u64 = 1000;
/// From crest to crest, in line heights.
const WAVE_LENGTH: f32 = 4.0;
/// From the middle to a crest, in line heights.
const WAVE_HEIGHT: f32 = 0.13;
/// How long a shaken letter stays in one place.
const SHAKE_MILLIS: u64 = 50;
/// The farthest that it goes on each axis, in line heights.
const SHAKE_REACH: f32 = 0.05;

/// How far a letter is from its place, in the font's pixels.
pub(super) fn displacement(letter: Letter, millis: u64) -> Vec2 {
    let line_height = letter.font.line_height().max(1) as f32;
    let mut moved = Vec2::ZERO;
    if letter.look.waves {
        let turns_of_time = (millis % WAVE_MILLIS) as f32 / WAVE_MILLIS as f32;
        let turns_of_place = letter.x / (WAVE_LENGTH * line_height);
        let sine = Vec2::from_angle(TAU * (turns_of_time - turns_of_place)).y;
        moved.y -= sine * (WAVE_HEIGHT * line_height).max(1.0);
    }
    if letter.look.shakes {
        let step = millis / SHAKE_MILLIS;
        let mut rng = Rng::new(step.rotate_left(32) ^ letter.index as u64);
        let direction = vec2(rng.range(-1.0..1.0), rng.range(-1.0..1.0));
        moved += direction * (SHAKE_REACH * line_height).max(0.9);
    }
    moved
}
