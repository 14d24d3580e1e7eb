//! Rumbles as gilrs's force feedback.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Ticks};
use gilrs::{GamepadId, Gilrs};
use lutin_core::input::Rumble;

/// gilrs looks at its effects this often.
const STEP: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Effects {
    /// The last of each pad, by its number, with when it was started. An effect stops when it is dropped.
    playing: BTreeMap<u8, (Effect, Instant)>,
}

impl Effects {
    /// `id` is `None` for a pad that is gone. One that has no motors refuses, and the game goes on all the same.
    pub fn play(&mut self, rumble: Rumble, id: Option<GamepadId>, gilrs: &mut Gilrs) {
        let Some(id) = id.filter(|_| rumble.millis > 0) else { return self.stop(rumble.pad) };
        let [low, high] = rumble.steps();
        let motor = |kind| BaseEffect { kind, ..BaseEffect::default() };
        let effect = EffectBuilder::new()
            .add_effect(motor(BaseEffectType::Strong { magnitude: low }))
            .add_effect(motor(BaseEffectType::Weak { magnitude: high }))
            .repeat(Repeat::For(Ticks::from_ms(rumble.millis)))
            .gamepads(&[id])
            .finish(gilrs);
        if let Ok(effect) = effect {
            _ = effect.play();
            self.playing.insert(rumble.pad, (effect, Instant::now()));
        }
    }

    fn stop(&mut self, pad: u8) {
        match self.playing.get(&pad) {
            // gilrs may not have begun it yet, and would never do so. It gets the shortest time that there is.
            Some((effect, start)) if start.elapsed() < STEP => {
                _ = effect.set_repeat(Repeat::For(Ticks::from_ms(0)))
            }
            _ => _ = self.playing.remove(&pad),
        }
    }
}
