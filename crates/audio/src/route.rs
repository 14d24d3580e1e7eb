//! What a player needs to know of the strips that it plays through, and what it tells them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use kira::info::Info;
use kira::modulator::ModulatorId;

/// Counts up for as long as anything sounds on a strip.
#[derive(Clone, Default)]
pub(crate) struct Activity(Arc<AtomicU32>);

impl Activity {
    pub fn count(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }
}

/// The way from a player to the output.
#[derive(Clone)]
pub(crate) struct Route {
    strips: Vec<(ModulatorId, Activity)>,
    /// Set by the feed while nobody hears it.
    is_unheard: Arc<AtomicBool>,
}

impl Route {
    /// The end of every route.
    pub fn to_output(is_unheard: Arc<AtomicBool>) -> Self {
        Self { strips: Vec::new(), is_unheard }
    }

    /// The route that leads through one more strip, and then along this one.
    pub fn through(&self, pitch: ModulatorId, activity: Activity) -> Self {
        let mut route = self.clone();
        route.strips.push((pitch, activity));
        route
    }

    /// The factor that the strips put on a player's pitch.
    pub fn pitch(&self, info: &Info) -> f64 {
        self.strips.iter().filter_map(|&(pitch, _)| info.modulator_value(pitch)).product()
    }

    /// Says that a player was heard in this step.
    pub fn note_sound(&self) {
        for (_, Activity(count)) in &self.strips {
            count.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub fn is_unheard(&self) -> bool {
        self.is_unheard.load(Ordering::Relaxed)
    }
}
