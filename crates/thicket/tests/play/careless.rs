//! Players who press everything at every moment, by keys, pads and fingers.

use std::collections::BTreeSet;

use lutin::input::{Event, PadAxis};
use lutin::prelude::*;
use lutin_testing::Harness;
use serde_json::json;

use crate::rig::*;

const KEYS: [Key; 14] = {
    use Key::*;
    [Enter, Enter, Space, Escape, Tab, Backspace, Q, Up, Down, Left, Right, W, D, Equals]
};

fn fumble(play: &mut Play, rng: &mut Rng) {
    let number = rng.range(0..5u8);
    let point = ivec2(rng.range(-20..500), rng.range(-20..290));
    let button = match rng.range(0..4) {
        0 => pad(number, *rng.pick(PadButton::ALL).unwrap()),
        1 => pad(number, PadButton::South),
        2 => (*rng.pick(MouseButton::ALL).unwrap()).into(),
        _ => (*rng.pick(&KEYS).unwrap()).into(),
    };
    match rng.range(0..100) {
        0..45 => play.tap(button),
        45..50 => play.hold(button),
        50..60 => play.release(button),
        60..72 => {
            play.send(Event::Tilt(number, *rng.pick(PadAxis::ALL).unwrap(), rng.range(-32767..32767) as i16))
        }
        72..78 => play.send(Event::MouseMove(point)),
        78..84 => play.send(Event::Touch(number % 2, point)),
        84..92 => play.send(Event::Lift(number % 2)),
        92..98 => play.send(Event::Plug(number, rng.chance(0.7))),
        98 => play.send(Event::Wheel(rng.range(-3..4))),
        _ => play.send(Event::Focus(false)).run(1).send(Event::Focus(true)),
    };
}

/// Whatever they have done, one pad and the mouse must be able to get back to the title.
fn find_the_title(play: &mut Play) {
    play.send(Event::Lift(0)).send(Event::Lift(1)).send(Event::Focus(false)).run(1).send(Event::Focus(true));
    for _ in 0..40 {
        match see(play.run(A_MOMENT)).screen {
            "title" => return,
            "pause" => _ = play.click(vec2(240.0, 172.0)),
            _ => taps(play, [Key::Escape, Key::Backspace]),
        }
        if see(play).screen == "lobby" {
            for number in 0..5 {
                play.send(Event::Plug(number, false));
            }
            // A finger's seat has only its own button to leave by.
            for seat in see(play).seats {
                touch(play, vec2(60.0 + 119.0 * seat as f32, 212.0));
            }
        }
    }
    panic!("stuck at {}", see(play).screen);
}

#[test]
fn nothing_that_players_press_breaks_the_game_or_loses_amber() {
    let mut screens = BTreeSet::new();
    for seed in 0..24 {
        let scene = ["title", "fight", "swarm", "boss"][seed as usize % 4];
        let app = thicket::app().seed(seed).start_in(scene).with_save("grove", &json!({"amber": 300}));
        let (mut play, mut rng) = (Harness::new(app), Rng::new(seed));
        let mut amber = 300;
        for step in 0..700 {
            let was_shopping = see(&play).screen == "charms";
            fumble(&mut play, &mut rng);
            let now = see(play.run(rng.range(0..6)));
            screens.insert(now.screen);

            let in_a_wall = |body: &Body| now.map.iter().any(|map| Solids::new(map).overlaps(body.bounds()));
            assert!(!now.heroes.iter().any(|hero| in_a_wall(&hero.body)), "seed {seed}, step {step}");
            let grove: serde_json::Value = play.saves().load("grove").unwrap().unwrap();
            let saved = grove["amber"].as_u64().unwrap();
            assert!(saved >= amber || was_shopping, "seed {seed}, step {step}");
            amber = saved;
            if step % 50 == 0 {
                assert_no_warnings(&mut play);
            }
        }
        if !play.has_quit() {
            find_the_title(&mut play);
        }
    }
    assert_eq!(screens.len(), 8, "they came only to {screens:?}");
}
