//! Builds LDtk projects whose cells are 2 pixels wide.

use lutin_core::world::World;
use lutin_core::{Camera, Map};
use lutin_formats::LoadError;
use serde_json::{Value, json};

use crate::assets;

/// `base` with the fields of `changes` in place of its own.
pub fn with(mut base: Value, changes: Value) -> Value {
    for (name, value) in changes.as_object().unwrap() {
        base[name] = value.clone();
    }
    base
}

/// It lays a tile wherever a square pattern fits.
pub fn rule(tile: u32, pattern: &[i64]) -> Value {
    json!({
        "uid": 100 + tile, "size": pattern.len().isqrt(), "pattern": pattern, "tileRectsIds": [[tile]],
        "tileMode": "Single", "chance": 1, "flipX": false, "flipY": false, "checker": "None", "xModulo": 1, "yModulo": 1,
        "pivotX": 0, "pivotY": 0, "perlinActive": false, "perlinSeed": 7, "perlinScale": 0.2, "perlinOctaves": 2,
    })
}

/// Its layers are `Things` and `Ground`, whose values are 1 `wall`, 2 `Ladder`, 3 `one_way` and 4 `lava`.
pub fn project(rules: &[Value], levels: &[Value]) -> Value {
    let value = |number: u32, name: &str| json!({ "value": number, "identifier": name, "color": "#102030" });
    let ground = json!({
        "uid": 1, "identifier": "Ground", "__type": "IntGrid", "gridSize": 2,
        "intGridValues": [value(1, "wall"), value(2, "Ladder"), value(3, "one_way"), value(4, "lava")],
        "autoRuleGroups": [{ "uid": 9, "rules": rules }],
    });
    let things = json!({ "uid": 2, "identifier": "Things", "__type": "Entities", "gridSize": 2 });
    let kit = json!({
        "uid": 5, "identifier": "Kit", "relPath": "kit.png", "pxWid": 32, "pxHei": 2, "tileGridSize": 2,
        "enumTags": [{ "enumValueId": "Hot", "tileIds": [3] }], "customData": [{ "tileId": 3, "data": "ouch" }],
    });
    json!({
        "jsonVersion": "1.5.3", "worldLayout": "Free", "defs": { "layers": [things, ground], "tilesets": [kit] },
        "levels": levels,
    })
}

/// Each row is a digit for each cell. `x` is in pixels.
pub fn level(name: &str, x: i32, rows: &[&str], entities: &[Value]) -> Value {
    let values: Vec<u32> = rows.concat().chars().map(|digit| digit.to_digit(10).unwrap()).collect();
    let layer = json!({ "__cWid": rows[0].len(), "__cHei": rows.len(), "__gridSize": 2 });
    let things = with(layer.clone(), json!({ "layerDefUid": 2, "entityInstances": entities }));
    let ground =
        with(layer, json!({ "layerDefUid": 1, "__tilesetDefUid": 5, "seed": 77, "intGridCsv": values }));
    json!({
        "identifier": name, "iid": name, "worldX": x, "worldY": 0, "pxWid": 2 * rows[0].len(), "pxHei": 2 * rows.len(),
        "layerInstances": [things, ground],
    })
}

pub fn open(project: &Value) -> Result<World, LoadError> {
    assets(&[("a.ldtk", project.to_string())]).world("a.ldtk")
}

pub fn first_map(project: &Value) -> Map {
    open(project).unwrap().enter(0).unwrap().clone()
}

/// For each row of cells, the number of the tile that is seen in each, or a dot.
pub fn shown(map: &Map) -> Vec<String> {
    let size = map.bounds().size.as_uvec2();
    let picture = lutin_soft::bake(size, |canvas| canvas.through(&Camera::new(size)).map(map)).unwrap();
    let letter = |color: &lutin_core::Color| {
        if color.a == 0 { '.' } else { char::from_digit(color.r.into(), 16).unwrap() }
    };
    picture
        .pixels()
        .chunks(size.x as usize)
        .step_by(2)
        .map(|row| row.iter().step_by(2).map(letter).collect())
        .collect()
}
