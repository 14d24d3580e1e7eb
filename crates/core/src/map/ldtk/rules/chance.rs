//! The random numbers of LDtk, which depend on a seed and a cell alone.

use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

use super::gradients::GRADIENTS;
use crate::base::IVec2;

/// The noise repeats after this many of its own cells.
const NOISE_PERIOD: i64 = 50;
/// What the editor multiplies each gradient by.
const GRADIENT_SCALE: f64 = 2.12;

/// A number below `count`, which is at least 1.
pub(super) fn roll(seed: i64, cell: IVec2, count: u32) -> u32 {
    let from_cell = cell.x.wrapping_mul(374_761_393).wrapping_add(cell.y.wrapping_mul(668_265_263));
    let sum = (seed as i32).wrapping_add(from_cell);
    // The editor multiplies in JavaScript, which rounds the product to 53 bits before it is cut to 32.
    let product = (f64::from(sum ^ (sum >> 13)) * 1_274_126_177.0) as i64 as i32;
    (product ^ (product >> 16)) as u32 % count
}

/// Perlin noise, which makes patches.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Noise {
    /// Added to the layer's seed.
    pub seed: i64,
    /// Cells of the noise to one cell of the layer.
    pub scale: f64,
    /// How many times finer noise is added, the first time included.
    pub octaves: u8,
}

impl Noise {
    /// From about -1 to 1.
    pub(super) fn at(self, layer_seed: i64, cell: IVec2) -> f64 {
        let mut point = cell.as_dvec2() * self.scale;
        let mut weight = 1.0;
        let mut total = 0.0;
        for octave in 0..self.octaves {
            let seed = layer_seed.wrapping_add(self.seed).wrapping_add(i64::from(octave));
            total += weight * one_octave(seed, point);
            weight /= 2.0;
            point *= 2.0;
        }
        total
    }
}

fn one_octave(seed: i64, point: DVec2) -> f64 {
    let corner = point.trunc();
    let slope_from = |step: DVec2| slope(seed, corner + step, point);
    let across = ease(point.x - corner.x);
    let top = mix(slope_from(dvec2(0.0, 0.0)), slope_from(dvec2(1.0, 0.0)), across);
    let bottom = mix(slope_from(dvec2(0.0, 1.0)), slope_from(dvec2(1.0, 1.0)), across);
    mix(top, bottom, ease(point.y - corner.y))
}

/// How high the gradient of a corner has risen at a point.
fn slope(seed: i64, corner: DVec2, point: DVec2) -> f64 {
    let column = (corner.x as i64).rem_euclid(NOISE_PERIOD);
    let row = (corner.y as i64).rem_euclid(NOISE_PERIOD);
    let hash = seed.wrapping_mul(1013).wrapping_add(column * 1619 + row * 31337) as u32;
    let [x, y] = GRADIENTS[((hash ^ (hash >> 8)) & 255) as usize];
    x * GRADIENT_SCALE * (point.x - corner.x) + y * GRADIENT_SCALE * (point.y - corner.y)
}

fn ease(share: f64) -> f64 {
    share * share * share * (6.0 * (share * share) - 15.0 * share + 10.0)
}

fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + share * (to - from)
}
