//! Values that JSON can be given but would not give back.

use std::collections::BTreeMap;

use lutin_core::*;
use lutin_runner::internal::*;
use serde::Serialize;
use serde_json::{Value, json};

use crate::rig::Probe;

/// Saves a value over a good save, which must stay, and returns the warning.
fn refusal(value: impl Serialize) -> String {
    let mut simulation = Simulation::new(&Probe::app().with_save("best", &5)).unwrap();
    let saves = simulation.setup().saves.clone();
    saves.save("best", &value);
    assert_eq!(saves.load("best"), Ok(Some(5)));
    simulation.step(&[]).unwrap();
    simulation.warnings().concat()
}

#[test]
fn nan_and_infinity_leave_the_good_save_wherever_they_are() {
    let warnings = [
        refusal(f32::NAN),
        refusal(f64::NEG_INFINITY),
        refusal(Some(f32::INFINITY)),
        refusal(vec![vec2(1.0, f32::NAN)]),
        refusal(BTreeMap::from([("time", (1, f64::NAN))])),
        refusal(Ok::<f32, ()>(f32::NAN)),
    ];
    for warning in warnings {
        assert!(warning.starts_with("best.json: cannot be written as JSON: "), "{warning}");
        assert!(warning.contains("NaN") || warning.contains("inf"), "{warning}");
    }
}

#[test]
fn a_value_that_is_too_deep_to_read_leaves_the_good_save() {
    let deep = (0..200).fold(Value::Null, |inner, _| json!([inner]));
    assert!(refusal(deep).contains("recursion limit"));
}

#[test]
fn actions_that_are_named_by_strings_come_back() {
    let usual = Actions::new().with("jump", Key::Space).with("jump", PadButton::South).with("fire", Key::X);
    let mut rebound = usual.clone();
    rebound.rebind("jump", Key::Z);
    let simulation = Simulation::new(&Probe::app().with_save("keys", &rebound)).unwrap();
    assert_eq!(usual.with_saved(simulation.setup().saves.load("keys").unwrap()), rebound);
}
