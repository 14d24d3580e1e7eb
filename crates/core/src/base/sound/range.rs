//! The values that each number of a sound may take.

/// From the least value to the most.
pub(in crate::base) struct Span {
    least: f32,
    most: f32,
    /// What NaN counts as.
    fallback: f32,
}

pub(in crate::base) const VOLUME: Span = Span { least: 0.0, most: 4.0, fallback: 0.0 };
pub(in crate::base) const PITCH: Span = Span { least: 1.0 / 16.0, most: 16.0, fallback: 1.0 };
pub(in crate::base) const PAN: Span = Span { least: -1.0, most: 1.0, fallback: 0.0 };
/// Of a low-pass filter, in hertz.
pub(in crate::base) const CUTOFF: Span = Span { least: 20.0, most: 20_000.0, fallback: 20_000.0 };
pub(super) const VARIATION: Span = Span { least: 0.0, most: 0.5, fallback: 0.0 };
pub(super) const REVERB_AMOUNT: Span = Span { least: 0.0, most: 1.0, fallback: 0.0 };
pub(super) const REVERB_SECONDS: Span = Span { least: 0.2, most: 10.0, fallback: 1.5 };
pub(super) const DUCKED_VOLUME: Span = Span { least: 0.0, most: 1.0, fallback: 1.0 };

/// The pitch of a voice on its bus. Both together keep to the range of one, since the mixer's work grows with it.
pub fn combined_pitch(of_voice: f32, of_bus: f32) -> f32 {
    PITCH.clamp(of_voice * of_bus)
}

impl Span {
    pub fn clamp(&self, value: f32) -> f32 {
        if value.is_nan() { self.fallback } else { value.clamp(self.least, self.most) }
    }
}
