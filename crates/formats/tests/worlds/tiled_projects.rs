//! The classes and enums of a `.tiled-project`.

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
        let map = files.with_project("a.tiled-project").unwrap().map(name).unwrap();
        let guards: Vec<Guard> = map.objects().iter().map(|object| object.read().unwrap()).collect();
        let plain = Guard { speed: 2.0, mood: Mood::Wary, purse: Purse { gold: 5, silver: 2 } };
        let changed = Guard { speed: 2.0, mood: Mood::Angry, purse: Purse { gold: 5, silver: 9 } };
        assert_eq!(guards, [plain, changed], "{name}");
    }
    assert_eq!(files.map("a.tmx").unwrap().objects()[0].properties.get("speed"), None);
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
