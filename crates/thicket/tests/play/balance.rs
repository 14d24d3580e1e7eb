//! Edits of `balance.json`, and the forests that seeds give.

use lutin::crowd::Regions;
use lutin::prelude::*;
use lutin_testing::Harness;
use serde_json::{Value, json};

use crate::rig::*;

#[test]
#[should_panic(expected = "balance.json: \"foes\" lacks \"moth\"")]
fn a_missing_foe_is_named() {
    Harness::new(app_with(|balance| _ = balance["foes"].as_object_mut().unwrap().remove("moth")));
}

#[test]
#[should_panic(expected = "the wave at second 30 has nobody in its mix")]
fn an_empty_wave_is_named() {
    Harness::new(app_with(|balance| balance["waves"][1]["mix"] = json!({})));
}

#[test]
fn a_pattern_that_never_waits_is_a_warning() {
    let app = app_with(|balance| {
        one_foe(balance, "boar");
        balance["foes"]["boar"]["pattern"] = json!({"steps": [{"forever": [{"do": {"play": "dance"}}]}]});
    });
    let warnings = Harness::new(app.start_in("fight")).run(70).warnings().join("\n");
    assert!(warnings.contains("no clip named \"dance\"") && warnings.contains("forever"), "{warnings}");
}

/// The place of each number in some JSON.
fn numbers_in(value: &Value, path: String) -> Vec<String> {
    match value {
        Value::Number(_) => vec![path],
        Value::Array(items) => numbers_in(&items[items.len() - 1], format!("{path}/{}", items.len() - 1)),
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, field)| numbers_in(field, format!("{path}/{name}"))).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn zeros_anywhere_in_the_balance_never_stop_the_game() {
    let balance: Value = Assets::folder("assets").json("balance.json").unwrap();
    let mut paths = numbers_in(&balance, String::new());
    paths.retain(|path| !["weight", "width", "second"].iter().any(|refused| path.ends_with(refused)));
    paths.retain(|path| !path.contains("/mix/") && path != "/hero/health" && path != "/hero/speed");
    let mut rng = Rng::new(3);
    for _ in 0..12 {
        let app = app_with(|balance| {
            for path in paths.iter().filter(|_| rng.chance(0.3)) {
                *balance.pointer_mut(path).unwrap() = json!(0);
            }
        });
        let mut play = Harness::new(app.start_in("swarm"));
        for _ in 0..8 {
            play.run(30).tap(Key::Space).picture();
        }
        let end = see(&play);
        assert!(end.heroes.iter().all(|hero| hero.health >= 0.0 && hero.body.position.get().is_finite()));
        assert!(end.foes.iter().all(|foe| foe.position.get().is_finite()));
    }
}

#[test]
fn every_open_cell_of_a_forest_can_be_reached_from_its_clearing() {
    for seed in 0..12 {
        let start = see(&Harness::new(thicket::app().seed(seed).start_in("fight")));
        let map = start.map.unwrap();
        let (regions, clearing) = (Regions::of(&map), map.cell_at(start.heroes[0].body.bounds().center()));
        let open: Vec<IVec2> = map.cells().points().filter(|&cell| regions.is_open(cell)).collect();
        assert!(
            open.len() > 6000 && open.iter().all(|&cell| regions.connects(clearing, cell)),
            "seed {seed}"
        );
    }
}
