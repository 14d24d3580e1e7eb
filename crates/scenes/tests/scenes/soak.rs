//! Long runs on random input.

use std::collections::BTreeSet;

use lutin::input::{Button, Event, PadAxis};
use lutin::internal::Session;
use lutin::prelude::*;

const TICKS: u64 = 100_000;
const TICKS_PER_PICTURE: u64 = 1_000;
/// What a scene may hold more at the end than half way, in bytes: 2 a tick, so any leak of an allocation a tick shows.
const SLACK: i64 = 100_000;

/// Everything but what would leave the scene.
fn buttons() -> Vec<Button> {
    let stays = |key: &&Key| **key != Key::Escape && !(Key::Digit0..=Key::Digit7).contains(key);
    let common = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Space].repeat(12);
    let keys = Key::ALL.iter().filter(stays).chain(&common).map(|&key| key.into());
    keys.chain(MouseButton::ALL.iter().map(|&button| button.into()))
        .chain(PadButton::ALL.iter().map(|&button| button.into()))
        .collect()
}

fn soak(scene: &str) {
    let (mut rng, buttons) = (Rng::new(11), buttons());
    let mut session = Session::new(&scenes::app().start_in(scene).seed(3)).unwrap();
    // The place of `balls` among its counts of 1, 50 and 1,000; Up would go on to 10,000.
    let (mut crowd, mut pictures) = (1_u8, BTreeSet::new());
    let mut half = || {
        for _ in 0..TICKS / 2 {
            let button = *rng.pick(&buttons).unwrap();
            let event = match rng.range(0..12) {
                0 if scene == "balls" && button == Key::Up.into() && crowd == 2 => None,
                0 => Some(Event::Press(button)),
                1 | 2 => Some(Event::Release(button)),
                3 => Some(Event::MouseMove(ivec2(rng.range(-50..850), rng.range(-50..650)))),
                4 => Some(Event::Tilt(0, *rng.pick(PadAxis::ALL).unwrap(), rng.range(i16::MIN..=i16::MAX))),
                _ => None,
            };
            session.step(event.as_slice()).unwrap();
            crowd = (crowd + u8::from(session.input().pressed(Key::Up)))
                .min(2)
                .saturating_sub(session.input().pressed(Key::Down).into());
            if session.tick().is_multiple_of(TICKS_PER_PICTURE) {
                pictures.insert(
                    session.picture().unwrap().as_rgba().iter().map(|&byte| u64::from(byte)).sum::<u64>(),
                );
            }
        }
    };
    half();
    let growth = allocation_counter::measure(half).bytes_current;
    assert!(growth < SLACK, "{scene} grew by {growth} bytes");
    assert_eq!((session.tick(), session.stage().scene, session.warnings()), (TICKS, Some(scene), &[][..]));
    assert!(pictures.len() > 20, "{scene} stood still: it showed {} different pictures", pictures.len());
}

macro_rules! soaks {
    ($($scene:ident)*) => {$(
        #[test]
        fn $scene() {
            soak(stringify!($scene));
        }
    )*};
}

soaks!(walk hero balls menagerie world platformer pong);
