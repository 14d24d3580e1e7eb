//! Pads that are heard with no window.

use lutin_core::input::{Event, Rumble};

/// A backend's pads, for a process that has no window. See [`App::pads`](crate::App::pads).
pub trait Pads {
    /// Calls `emit` with each event since the last call. The first call tells of the pads that are plugged in already.
    fn poll(&mut self, emit: &mut dyn FnMut(Event));

    /// Has these pads' motors do this from now on.
    fn rumble(&mut self, rumbles: &[Rumble]);
}
