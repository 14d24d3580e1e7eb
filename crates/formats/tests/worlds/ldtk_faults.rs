//! Projects that are broken, or oddly saved.

use lutin_formats::{ErrorKind, Limits};
use serde_json::{Value, json};

use crate::assets;
use crate::ldtk_project::*;

fn good() -> Value {
    project(&[rule(3, &[1])], &[level("A", 0, &["01"], &[])])
}

/// The message for the good project with one value replaced, without the line and column.
fn fault(pointer: &str, value: Value) -> String {
    let mut project = good();
    *project.pointer_mut(pointer).unwrap() = value;
    let message = match open(&project) {
        Ok(mut world) => world.enter(0).unwrap_err().to_string(),
        Err(error) => error.to_string(),
    };
    message.split_once(": ").unwrap().1.to_owned()
}

fn kept_in(path: &str) -> Value {
    with(level("A", 0, &["01"], &[]), json!({ "layerInstances": null, "externalRelPath": path }))
}

#[test]
fn each_fault_is_named() {
    let newer = r#"it is from LDtk "1.6.0", which is newer than the 1.5 that this version of lutin knows"#;
    assert_eq!(fault("/jsonVersion", json!("1.6.0")), newer);
    assert_eq!(fault("/levels/0", kept_in("a/A.ldtkl")), "no such file (referred to by a.ldtk)");
    assert!(fault("/levels/0", kept_in("./a.ldtk")).starts_with("files refer to each other in a cycle"));
    let lost = r#"layer "Ground": its rules name the tileset 5, which the project lacks"#;
    assert_eq!(fault("/defs/tilesets", json!([])), lost);
    let short = r#"layer "Ground": it has 2 cells, but 1 values"#;
    assert_eq!(fault("/levels/0/layerInstances/1/intGridCsv", json!([1])), short);
    let ragged = r#"layer "Ground": rule 103 is 3 cells wide, but has 1 in its pattern"#;
    assert_eq!(fault("/defs/layers/1/autoRuleGroups/0/rules/0/size", json!(3)), ragged);
}

#[test]
fn a_room_that_is_broken_leaves_the_others_as_they_are() {
    let levels = [level("Good", 4, &["01"], &[]), kept_in("gone.ldtkl")];
    let mut world = open(&project(&[], &levels)).unwrap();
    world.enter(0).unwrap();
    assert!(world.load_near(world.bounds()).is_err());
    assert!(world.map(0).is_some() && world.map(1).is_none());
}

#[test]
fn limits_hold() {
    let files = assets(&[("a.ldtk", good().to_string())]);
    let mut limits = Limits::default();
    limits.cells = 1;
    let error = files.clone().with_limits(limits).world("a.ldtk").unwrap().enter(0).unwrap_err();
    assert!(error.to_string().contains("limit"), "{error}");
    limits.tiles = 15;
    assert_eq!(files.with_limits(limits).world("a.ldtk").unwrap_err().kind(), ErrorKind::OverLimit);
}

#[test]
fn a_project_is_read_however_it_was_saved() {
    let tidy = serde_json::to_string_pretty(&good()).unwrap();
    let odd = format!("\u{feff}{}\r\n", tidy.replace('\n', "\r\n").replace("kit.png", ".\\\\KIT.png"));
    let mut map = assets(&[("a.ldtk", odd)]).world("a.ldtk").unwrap().enter(0).unwrap().clone();
    map.run_rules();
    assert_eq!(shown(&map), [".3"]);
}

#[test]
fn nulls_that_the_editor_leaves_behind_count_as_nothing() {
    let mut project = good();
    project["defs"]["entities"] =
        json!([{ "tileRect": { "tilesetUid": null, "x": 0, "y": 0, "w": 2, "h": 2 } }]);
    project["defs"]["layers"][1]["parallaxFactorX"] = Value::Null;
    project["levels"][0]["worldY"] = Value::Null;
    assert_eq!(first_map(&project).value("Ground", lutin_core::ivec2(1, 0)), 1);
}

/// The path of every number in a value.
fn numbers_in(value: &Value, pointer: &str) -> Vec<String> {
    match value {
        Value::Number(_) => vec![pointer.to_owned()],
        Value::Array(items) => items
            .iter()
            .zip(0..)
            .flat_map(|(item, at)| numbers_in(item, &format!("{pointer}/{at}")))
            .collect(),
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, field)| numbers_in(field, &format!("{pointer}/{name}"))).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn no_number_makes_loading_or_auto_tiling_panic() {
    let everything = json!({
        "tileMode": "Stamp", "tileRectsIds": [[1, 2]], "perlinActive": true, "chance": 0.9, "checker": "Vertical",
        "flipX": true, "flipY": true, "xOffset": 0, "yOffset": 0, "tileXOffset": 0, "tileYOffset": 0, "alpha": 1,
        "tileRandomXMin": 0, "tileRandomXMax": 1, "tileRandomYMin": 0, "tileRandomYMax": 1, "outOfBoundsValue": 1,
    });
    let mut good = project(&[with(rule(1, &[1]), everything)], &[level("A", 0, &["1111", "1111"], &[])]);
    good["levels"][0]["layerInstances"][1]["autoLayerTiles"] =
        json!([{ "px": [0, 0], "t": 1, "f": 1, "d": [101, 0] }]);
    good["defs"]["tilesets"][0] =
        with(good["defs"]["tilesets"][0].clone(), json!({ "spacing": 0, "padding": 0 }));
    let mut limits = Limits::default();
    limits.pixels = 100_000;
    let mut played = 0;
    for pointer in numbers_in(&good, "") {
        for extreme in
            [0, -1, 255, 65_535, i32::MIN.into(), i32::MAX.into(), u32::MAX.into(), i64::MIN, i64::MAX]
        {
            let mut project = good.clone();
            *project.pointer_mut(&pointer).unwrap() = json!(extreme);
            println!("{pointer} is {extreme}");
            let Ok(mut world) =
                assets(&[("a.ldtk", project.to_string())]).with_limits(limits).world("a.ldtk")
            else {
                continue;
            };
            let Ok(mut map) = world.enter(0).cloned() else { continue };
            map.set_value("Ground", lutin_core::ivec2(1, 1), 0);
            map.run_rules();
            lutin_soft::bake(lutin_core::uvec2(8, 8), |canvas| canvas.map(&map)).unwrap();
            played += 1;
        }
    }
    assert!(played > 100);
}
