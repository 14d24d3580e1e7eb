//! The classes and enums of a `.tiled-project`.

use lutin_core::Map;
use lutin_formats::Assets;
use serde::Deserialize;

use crate::assets;

const PROJECT: &str = r#"{ "propertyTypes": [
    { "name": "Guard", "type": "class", "members": [
        { "name": "speed", "type": "float", "value": 2 },
        { "name": "mood", "type": "int", "propertyType": "Mood", "value": 1 },
        { "name": "purse", "type": "class", "propertyType": "Purse", "value": { "gold": 5 } }] },
    { "name": "Purse", "type": "class", "members": [
        { "name": "gold", "type": "int", "value": 1 }, { "name": "silver", "type": "int", "value": 2 }] },
    { "name": "Mood", "type": "enum", "storageType": "int", "values": ["Calm", "Wary", "Angry"] }] }"#;

const XML: &str = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2"><objectgroup>
    <object id="1" type="Guard"/>
    <object id="2" type="Guard"><properties><property name="mood" type="int" propertytype="Mood" value="2"/>
        <property name="purse" type="class" propertytype="Purse"><properties>
        <property name="silver" type="int" value="9"/></properties></property></properties></object>
    </objectgroup></map>"#;

const JSON: &str = r#"{ "type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 2, "tileheight": 2,
    "layers": [{ "type": "objectgroup", "objects": [{ "id": 1, "type": "Guard" }, { "id": 2, "type": "Guard", "properties": [
        { "name": "mood", "type": "int", "propertytype": "Mood", "value": 2 },
        { "name": "purse", "type": "class", "propertytype": "Purse", "value": { "silver": 9 } }] }] }] }"#;

#[derive(Debug, PartialEq, Deserialize)]
struct Guard {
    speed: f32,
    mood: Mood,
    purse: Purse,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Mood {
    Calm,
    Wary,
    Angry,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Purse {
    gold: u32,
    silver: u32,
}

#[test]
fn objects_get_the_defaults_of_their_class() {
    let files = assets(&[("a.tiled-project", PROJECT.into()), ("a.tmx", XML.into()), ("a.tmj", JSON.into())]);
    for name in ["a.tmx", "a.tmj"] {
        let map = files.map(name).unwrap();
        let guards: Vec<Guard> = map.objects().iter().map(|object| object.read().unwrap()).collect();
        let plain = Guard { speed: 2.0, mood: Mood::Wary, purse: Purse { gold: 5, silver: 2 } };
        let changed = Guard { speed: 2.0, mood: Mood::Angry, purse: Purse { gold: 5, silver: 9 } };
        assert_eq!(guards, [plain, changed], "{name}");
    }
}

/// The speed of a guard that does not set its own.
fn speed(map: &Map) -> Option<f32> {
    map.objects()[0].read::<Guard>().ok().map(|guard| guard.speed)
}

fn with_speed(speed: u32) -> String {
    PROJECT.replace(r#""float", "value": 2"#, &format!(r#""float", "value": {speed}"#))
}

#[test]
fn the_nearest_project_applies_to_a_map_and_to_a_room() {
    let world = r#"{ "maps": [{ "fileName": "far/down/a.tmx" }, { "fileName": "near/a.tmx", "x": 2 }] }"#;
    let files = [
        ("levels/.tiled-project", with_speed(3)),
        ("levels/near/own.tiled-project", with_speed(4)),
        ("levels/all.world", world.into()),
        ("levels/far/down/a.tmx", XML.into()),
        ("levels/near/a.tmx", XML.into()),
        ("a.tmx", XML.into()),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in &files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    for assets in [assets(&files), Assets::folder(folder.path())] {
        let maps = ["levels/far/down/a.tmx", "Levels/NEAR/a.tmx", "a.tmx"];
        assert_eq!(maps.map(|path| speed(&assets.map(path).unwrap())), [Some(3.0), Some(4.0), None]);
        let mut world = assets.world("levels/all.world").unwrap();
        assert_eq!([0, 1].map(|room| speed(world.enter(room).unwrap())), [Some(3.0), Some(4.0)]);
        assert_eq!(assets.take_warnings(), [""; 0]);
    }
}

#[test]
fn of_two_projects_in_a_folder_the_game_must_name_one() {
    let files = assets(&[
        ("a.tiled-project", with_speed(3)),
        ("b.tiled-project", with_speed(4)),
        ("a.tmx", XML.into()),
    ]);
    assert_eq!(speed(&files.map("a.tmx").unwrap()), None);
    let warning = files.take_warnings().concat();
    assert!(warning.contains(r#""a.tiled-project" and "b.tiled-project" could both apply"#), "{warning}");

    assert_eq!(speed(&files.with_project("b.tiled-project").unwrap().map("a.tmx").unwrap()), Some(4.0));
    assert_eq!(files.take_warnings(), [""; 0]);
}

#[test]
fn a_broken_project_is_an_error_that_names_it_and_the_map() {
    let files = assets(&[("a.tiled-project", "{ nonsense".into()), ("a.tmx", XML.into())]);
    let error = files.map("a.tmx").unwrap_err().to_string();
    assert!(error.contains("a.tiled-project") && error.contains("a.tmx"), "{error}");
}

#[test]
fn classes_that_hold_each_other_are_refused() {
    let cycle = PROJECT.replace(
        r#""silver", "type": "int", "value": 2"#,
        r#""owner", "type": "class", "propertyType": "Guard", "value": {}"#,
    );
    let error =
        assets(&[("a.tiled-project", cycle)]).with_project("a.tiled-project").unwrap_err().to_string();
    assert!(error.ends_with(r#"classes hold each other in a cycle: "Guard" → "Purse" → "Guard""#), "{error}");
}
