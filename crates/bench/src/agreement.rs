//! How contestants show that they do the same work.

use crate::everyday::VIEW;

#[derive(Clone, Copy, PartialEq)]
pub enum Agreement {
    /// To the byte.
    Exact,
    /// All but one pixel in 500: a turned texel's edge falls differently in fixed point.
    NearlyAllPixels,
    /// Within a GPU's tolerance for four passes of a shader: 8 a channel, in all but one pixel in 200.
    Shaded,
    /// Each square of 4 pixels has about the same colour. Rasterisers differ along edges, so this part of the light may
    /// be misplaced.
    Shapes(f64),
    /// Each square of 80 pixels has about the same colour, since each side has its own random numbers.
    Cloud,
    /// After five seconds, each figure of the walkers' or the horde's tally is within a fifth.
    Tally,
    /// They do not do the same work.
    None,
}

impl Agreement {
    /// Enough for movement and animation to be in the result.
    pub fn frames_first(self) -> u64 {
        if self == Self::Tally { 299 } else { 9 }
    }

    /// The error says how two results differ.
    pub fn check(self, ours: &[u8], peers: &[u8]) -> Result<(), String> {
        if ours.len() != peers.len() {
            return Err(format!("{} bytes against {}", peers.len(), ours.len()));
        }
        if self == Self::Tally {
            let figures =
                |bytes: &[u8]| bytes.as_chunks().0.iter().map(|&figure| f32::from_le_bytes(figure)).collect();
            let (ours, peers): (Vec<f32>, Vec<f32>) = (figures(ours), figures(peers));
            let is_near = ours.iter().zip(&peers).all(|(our, peer)| (peer / our - 1.0).abs() <= 0.2);
            return if is_near { Ok(()) } else { Err(format!("{peers:?} against {ours:?}")) };
        }
        match self {
            Self::Shapes(allowed) => return check_squares(ours, peers, 4, allowed),
            Self::Cloud => return check_squares(ours, peers, 80, 0.05),
            _ => {}
        }
        let pixels = ours.len().div_ceil(3);
        let (rounding, allowed) = match self {
            Self::Shaded => (8, pixels / 200),
            Self::NearlyAllPixels => (0, pixels / 500),
            _ => (0, 0),
        };
        let differs = |(our, peer): &(&[u8], &[u8])| {
            our.iter().zip(*peer).any(|(our, &peer)| our.abs_diff(peer) > rounding)
        };
        let unequal = ours.chunks(3).zip(peers.chunks(3)).filter(differs).count();
        if unequal <= allowed { Ok(()) } else { Err(format!("{unequal} of {pixels} pixels differ")) }
    }
}

/// Checks that the light in the squares of two pictures differs by no more than a part of all the light in ours.
fn check_squares(ours: &[u8], peers: &[u8], side: usize, allowed: f64) -> Result<(), String> {
    let (ours, peers) = (light_by_square(ours, side), light_by_square(peers, side));
    let misplaced: u64 = ours.iter().zip(&peers).map(|(&our, &peer)| our.abs_diff(peer)).sum();
    let part = misplaced as f64 / ours.iter().sum::<u64>() as f64;
    if part <= allowed { Ok(()) } else { Err(format!("{:.1}% of the light is misplaced", 100.0 * part)) }
}

/// The sums of red, green and blue in each square of a picture that is as wide as [`VIEW`].
fn light_by_square(picture: &[u8], side: usize) -> Vec<u64> {
    let width = VIEW.x as usize;
    let columns = width.div_ceil(side);
    let mut sums = vec![0; 3 * columns * picture.len().div_ceil(3 * width * side)];
    for (index, &channel) in picture.iter().enumerate() {
        let (x, y) = (index / 3 % width, index / 3 / width);
        sums[3 * (y / side * columns + x / side) + index % 3] += u64::from(channel);
    }
    sums
}
