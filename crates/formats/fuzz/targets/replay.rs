#![no_main]

use lutin::input::{Device, KeyShare, Players};
use lutin::internal::Replay;
use lutin::{Input, Pace, Tick, Vec2};

/// A replay may name any tick, and later ones would only slow the fuzzer down.
const MOST_TICKS: u64 = 64;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(replay) = text.parse::<Replay>() {
        play(&replay);
    }
});

/// Hands the events to all that adds them up, shares them out or keeps them for later.
fn play(replay: &Replay) {
    let mut input = Input::default();
    let mut players = Players::new(4).with_key_shares([KeyShare::LEFT, KeyShare::RIGHT]);
    players.join(Device::Touch);
    let mut pace = Pace::new();
    pace.set_speed(0.3);
    for number in 1..=replay.last_tick().min(MOST_TICKS) {
        input.advance(replay.events(number));
        let tick = &mut Tick::new(number, 60, &input);
        players.update(tick);
        pace.run(tick, |tick| {
            for player in players.iter() {
                let own = player.input(tick.input);
                assert!(own.mouse_motion().is_finite());
                assert!(own.aim(Vec2::ZERO).is_none_or(|aim| aim.is_normalized()));
            }
        });
    }
}
