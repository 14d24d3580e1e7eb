//! Buses, and sounds at places: what a tick asks for, its warnings, and the stored forms.

use lutin_core::sound::{Bus, Desk, Duck, MOST_BUSES, Reverb};
use lutin_core::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn outcome(number: u64, update: impl FnOnce(&mut Tick)) -> Outcome {
    let input = Input::default();
    let mut tick = Tick::new(number, 60, &input);
    update(&mut tick);
    tick.finish()
}

/// Those of the tick, and then those that a runner would find.
fn warnings(update: impl FnOnce(&mut Tick)) -> Vec<String> {
    let Outcome { mut warnings, sounds, .. } = outcome(1, update);
    let mut desk = Desk::default();
    warnings.extend(sounds.iter().filter_map(|command| desk.follow(command).err()));
    warnings
}

fn hit() -> Sound {
    Sound::new("hit.wav", [])
}

fn view() -> Rect {
    Rect::centered(Vec2::ZERO, vec2(320.0, 180.0))
}

#[test]
fn buses_and_the_last_listener_hold_for_the_whole_tick_and_voices_stay_distinct() {
    let mut voices = Vec::new();
    let mut update = |tick: &mut Tick| {
        voices.push(tick.play_at(&hit().on_bus("world"), Vec2::ZERO));
        tick.listen_from(Rect::default());
        voices.push(tick.play(&hit()));
        tick.add_bus("world", Mix::Effects);
        tick.listen_from(view());
        voices.push(tick.play(&hit()));
    };
    let first = [SoundCommand::Listen(view()), SoundCommand::AddBus("world".into(), Mix::Effects)];
    assert_eq!(outcome(1, &mut update).sounds[..2], first);
    assert_eq!(warnings(&mut update), [] as [String; 0]);
    assert!(voices[0] != voices[1] && voices[1] != voices[2] && voices[0] != voices[2]);
}

#[test]
fn each_mistake_gives_one_warning_that_names_it() {
    type Mistake = fn(&mut Tick, Voice);
    let mistakes: [(Mistake, &str); 22] = [
        (|tick, _| _ = tick.play(&hit().on_bus("wrold")), r#"hit.wav: the bus "wrold" was never made"#),
        (|tick, _| tick.set_volume("wrold", 1.0, 0), r#"the bus "wrold" was never made"#),
        (|tick, _| tick.stop("wrold", 0), r#"the bus "wrold" was never made"#),
        (|tick, _| tick.duck(Mix::Music, Duck::under("wrold", 0.5)), r#"the bus "wrold" was never made"#),
        (|tick, _| tick.duck("world", Duck::under(Mix::Effects, 0.5)), "cannot duck under Effects"),
        (|tick, voice| tick.duck("world", Duck::under(voice, 0.5)), "not for one voice"),
        (|tick, _| tick.duck(Mix::Music, Duck::under("world", f32::NAN)), "duck was given NaN"),
        (|tick, _| tick.add_bus("world", Mix::Music), r#""world" cannot be under both"#),
        (|tick, _| tick.add_bus("foes", "world".into()), r#""foes" must be added under"#),
        (|tick, _| tick.add_bus(&format!("a{}", "é".repeat(15)), Mix::Music), "is too long"),
        (|tick, voice| tick.set_low_pass(voice, 800.0, 0), "set_low_pass is for a bus"),
        (|tick, _| tick.set_low_pass("world", f32::NAN, 0), "set_low_pass was given NaN"),
        (|tick, _| tick.set_reverb("world", Reverb::new(0.5, f32::NAN), 0), "set_reverb was given NaN"),
        (|tick, _| tick.fade_pitch("world", f32::NAN, 0), "fade_pitch was given NaN"),
        (
            |tick, _| _ = tick.play_at(&hit(), Vec2::ZERO),
            "hit.wav is at a place in the world, but nobody listens",
        ),
        (|tick, _| _ = tick.play_at(&hit(), Vec2::NAN), "hit.wav: play_at's point"),
        (|tick, voice| tick.move_voice(voice, Vec2::INFINITY), "move_voice's point"),
        (|tick, _| tick.listen_from(view().moved(Vec2::NAN)), "listen_from's view"),
        (|tick, _| _ = tick.play(&hit().with_reach(-1.0)), "hit.wav: with_reach"),
        (|tick, _| _ = tick.play(&hit().with_varied_pitch(f32::NAN)), "hit.wav: with_varied_pitch"),
        (|tick, _| _ = tick.play(&hit().with_volume(f32::NAN).with_pitch(2.0)), "hit.wav: with_volume"),
        (|tick, _| _ = tick.play(&hit().at_most(0)), "hit.wav: at_most"),
    ];
    for (mistake, words) in mistakes {
        let warnings = warnings(|tick| {
            tick.add_bus("world", Mix::Effects);
            let voice = tick.play(&hit());
            mistake(tick, voice);
        });
        assert!(warnings.len() == 1 && warnings[0].contains(words), "{warnings:?} lacks {words:?}");
    }
}

#[test]
fn a_bus_too_many_is_named() {
    let warnings = warnings(|tick| {
        for number in 0..=MOST_BUSES {
            tick.add_bus(&format!("bus {number}"), Mix::Music);
        }
    });
    assert_eq!(warnings, [r#"the bus "bus 32" was not made, as there are 32 already"#]);
}

#[test]
fn a_varied_pitch_covers_its_range_and_is_the_same_in_every_run() {
    let sound = hit().with_varied_pitch(0.1);
    let mut factors = Vec::new();
    for number in 1..=500 {
        outcome(number, |tick| factors.extend([(); 2].map(|()| sound.pitch_variation(tick.play(&sound)))));
    }
    assert_eq!(factors[..3], [0.97995627, 1.0319659, 0.95915556]);
    factors.sort_by(f32::total_cmp);
    for (index, expected) in [(0, 0.9), (250, 0.95), (500, 1.0), (750, 1.05), (999, 1.1)] {
        assert!((factors[index] - expected).abs() < 0.01, "{}", factors[index]);
    }
}

#[track_caller]
fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

#[test]
fn what_a_game_holds_has_a_stored_form() {
    outcome(7, |tick| assert_stored_as(Mix::from(tick.play(&hit())), r#"{"voice":{"tick":7,"index":0}}"#));
    assert_stored_as([Mix::Effects, Mix::Music, "world".into()], r#"["effects","music",{"bus":"world"}]"#);
    assert_stored_as(Bus::from("world"), r#""world""#);
    assert_stored_as(Reverb::new(0.5, 2.0), r#"{"amount":0.5,"seconds":2.0}"#);
    let duck = r#"{"under":{"bus":"speech"},"volume":0.25,"down_millis":80,"up_millis":500}"#;
    assert_stored_as(Duck::under("speech", 0.25), duck);

    let edited: Reverb = serde_json::from_str(r#"{"amount":9,"seconds":-1}"#).unwrap();
    assert_eq!((edited.amount(), edited.seconds()), (1.0, 0.2));
}
