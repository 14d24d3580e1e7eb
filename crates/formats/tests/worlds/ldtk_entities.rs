//! Entities, and their fields in a game's own types.

use lutin_core::map::Link;
use lutin_core::world::World;
use lutin_core::{Color, Rect, Tile, Vec2, vec2};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::ldtk_project::*;

#[derive(Debug, PartialEq, Deserialize)]
enum Loot {
    GoldKey,
    Apple,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Chest {
    hit_points: u8,
    weight: f32,
    locked: bool,
    note: String,
    tint: Color,
    loot: Vec<Loot>,
    path: Vec<Vec2>,
    icon: Tile,
    sound: String,
    opens: Link,
    owner: Option<String>,
}

fn field(name: &str, kind: &str, value: Value) -> Value {
    json!({ "__identifier": name, "__type": kind, "__value": value })
}

fn entity(name: &str, fields: &[Value]) -> Value {
    json!({
        "__identifier": name, "iid": name, "px": [2, 4], "__pivot": [0.5, 1], "width": 2, "height": 4,
        "fieldInstances": fields,
    })
}

/// A door in the first room, and a chest in the second, which is entered.
fn vault() -> World {
    let fields = [
        field("HitPoints", "Int", json!(200)),
        field("weight", "Float", json!(3)),
        field("Locked", "Bool", json!(true)),
        field("Note", "Multilines", json!("one\ntwo")),
        field("Tint", "Color", json!("#FF8000")),
        field("Loot", "Array<LocalEnum.Loot>", json!(["Gold_key", "Apple"])),
        field("Path", "Array<Point>", json!([{ "cx": 0, "cy": 1 }])),
        field("Icon", "Tile", json!({ "tilesetUid": 5, "x": 6, "y": 0, "w": 2, "h": 2 })),
        field("Sound", "FilePath", json!("sound/../creak.wav")),
        field("Opens", "EntityRef", json!({ "entityIid": "Door", "levelIid": "A" })),
        field("Owner", "String", Value::Null),
    ];
    let first = level("A", -50, &["00", "00"], &[entity("Door", &[])]);
    let second = level("B", 100, &["00", "00"], &[entity("Chest", &fields)]);
    let mut world = open(&project(&[], &[first, second])).unwrap();
    world.enter(1).unwrap();
    world
}

#[test]
fn every_type_of_field_fills_a_struct() {
    let world = vault();
    let object = world.objects(1).remove(0);
    assert_eq!(object.bounds(), Rect::new(101.0, 0.0, 2.0, 4.0));
    let chest: Chest = object.read().unwrap();
    assert_eq!(world.follow(&chest.opens).unwrap().unwrap().position, vec2(-48.0, 4.0));
    let expected = Chest {
        hit_points: 200,
        weight: 3.0,
        locked: true,
        note: "one\ntwo".into(),
        tint: Color::rgb(255, 128, 0),
        loot: vec![Loot::GoldKey, Loot::Apple],
        path: vec![vec2(101.0, 3.0)],
        icon: Tile::new(3),
        sound: "creak.wav".into(),
        opens: chest.opens.clone(),
        owner: None,
    };
    assert_eq!(chest, expected);
}

#[test]
fn an_error_names_the_file_the_object_and_the_field() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct Weak {
        hit_points: i8,
    }
    #[derive(Debug, PartialEq, Deserialize)]
    struct Counted {
        loot: Vec<u32>,
    }
    #[derive(Debug, PartialEq, Deserialize)]
    struct Priced {
        price: u32,
    }
    let object = vault().objects(1).remove(0);
    let errors = [object.read::<Weak>().err(), object.read::<Counted>().err(), object.read::<Priced>().err()];
    let causes = [
        r#""HitPoints": invalid value: integer `200`, expected i8"#,
        r#""Loot[0]": invalid type: string "Gold_key", expected u32"#,
        r#""price": it is missing or has no value"#,
    ];
    let expected =
        causes.map(|cause| format!(r#"a.ldtk, level "B": object 1 "Chest" at (102, 4): field {cause}"#));
    assert_eq!(errors.map(|error| error.unwrap().to_string()), expected);
}
