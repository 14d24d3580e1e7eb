//! Rules that run while the game does.

use lutin_core::{Map, Rng, ivec2, uvec2};
use serde_json::{Value, json};

use crate::ldtk_project::*;

/// 1 is a wall's top, 2 its left or right side, and 3 its inside.
fn wall_rules() -> Vec<Value> {
    let side = with(rule(2, &[0, 0, 0, -1, 1, 0, 0, 0, 0]), json!({ "flipX": true }));
    vec![rule(1, &[0, -1, 0, 0, 1, 0, 0, 0, 0]), side, rule(3, &[1])]
}

fn auto_tiled(rules: &[Value], rows: &[&str]) -> Map {
    let mut map = first_map(&project(rules, &[level("A", 0, rows, &[])]));
    map.run_rules();
    map
}

#[test]
fn digging_and_building_mend_the_tiles_around() {
    let mut map = auto_tiled(&wall_rules(), &["00000", "11111", "11111", "11111"]);
    assert_eq!(shown(&map), [".....", "11111", "33333", "33333"]);
    assert!(map.set_value("Ground", ivec2(2, 2), 0));
    assert_eq!(shown(&map), [".....", "11111", "32.23", "33133"]);
    assert!(map.set_value("Ground", ivec2(2, 2), 1));
    assert_eq!(shown(&map), [".....", "11111", "33333", "33333"]);
}

#[test]
fn an_edit_that_names_nothing_changes_nothing() {
    let mut map = auto_tiled(&wall_rules(), &["11"]);
    assert!(!map.set_value("Ground", ivec2(0, 0), 9));
    assert!(!map.set_value("Ground", ivec2(2, 0), 0));
    assert!(!map.set_value("Things", ivec2(0, 0), 0));
    assert!(!map.fill_values("Ground", |cell| 9 * cell.x as u32));
    assert_eq!(shown(&map), ["33"]);
}

#[test]
fn any_edits_give_what_running_all_rules_gives() {
    let mut far = [0; 49];
    [far[0], far[24], far[47]] = [1, -1, 1_000_001];
    let stamp = json!({ "tileMode": "Stamp", "tileRectsIds": [[5, 6, 7]], "pivotX": 0.5, "chance": 0.3, "flipX": true });
    let scattered =
        json!({ "tileRandomXMin": -7, "tileRandomXMax": 5, "tileYOffset": 4, "breakOnMatch": false });
    let noisy = json!({ "perlinActive": true, "tileRectsIds": [[9], [10], [11]], "xModulo": 2, "checker": "Horizontal" });
    let mut rules = vec![
        with(rule(4, &far), json!({ "flipY": true, "outOfBoundsValue": 1 })),
        with(rule(5, &[2]), stamp),
        with(rule(8, &[4]), scattered),
        with(rule(9, &[1]), noisy),
    ];
    rules.extend(wall_rules());
    let mut map = auto_tiled(&rules, &["000000000000"; 9]);
    let mut rng = Rng::new(3);
    let mut seen = String::new();
    for edit in 0..400 {
        let cell = ivec2(rng.range(0..12), rng.range(0..9));
        assert!(map.set_value("Ground", cell, rng.range(0..5)));
        let mut whole = map.clone();
        whole.run_rules();
        assert_eq!(shown(&map), shown(&whole), "after edit {edit}");
        seen += &shown(&map).concat();
    }
    assert!("123456789ab".chars().all(|tile| seen.contains(tile)), "every rule laid its tiles");
}

#[test]
fn a_level_made_in_code_is_auto_tiled_by_the_same_rules() {
    let mut map = auto_tiled(&wall_rules(), &["1"]).emptied(uvec2(5, 4));
    assert!(map.fill_values("Ground", |cell| u32::from(cell.y > 0 && cell != ivec2(2, 2))));
    assert_eq!(shown(&map), [".....", "11111", "32.23", "33133"]);
    assert_eq!(map.value("Ground", ivec2(4, 3)), 1);
}
