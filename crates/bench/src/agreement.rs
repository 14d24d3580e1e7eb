//! How contestants show that they do the same work.

#[derive(Clone, Copy, PartialEq)]
pub enum Agreement {
    /// To the byte.
    Exact,
    /// All but one pixel in 500: a turned texel's edge falls differently in fixed point.
    NearlyAllPixels,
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
        let pixels = ours.len().div_ceil(3);
        let unequal = ours.chunks(3).zip(peers.chunks(3)).filter(|(our, peer)| our != peer).count();
        let allowed = if self == Self::NearlyAllPixels { pixels / 500 } else { 0 };
        if unequal <= allowed { Ok(()) } else { Err(format!("{unequal} of {pixels} pixels differ")) }
    }
}
