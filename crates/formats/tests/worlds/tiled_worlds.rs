//! `.world` files.

use lutin_core::{Rect, Tile, vec2};

use crate::assets;

fn map(gid: u32) -> String {
    format!(
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2">
        <tileset firstgid="1" source="kit.tsx"/><layer name="ground" width="1" height="1"><data encoding="csv">{gid}</data></layer></map>"#
    )
}

fn files(world: &str) -> lutin_formats::Assets {
    let tileset = r#"<tileset name="kit" tilewidth="2" tileheight="2"><image source="kit.png"/></tileset>"#;
    let maps = [("home.tmx", map(1)), ("x1_y-2.tmx", map(2)), ("x0_y0.tmx", map(3))];
    assets(&[&[("a.world", world.into()), ("kit.tsx", tileset.into())], &maps[..]].concat())
}

#[test]
fn maps_are_listed_or_found_by_their_names() {
    let text = r#"{ "maps": [{ "fileName": "home.tmx", "x": -8, "y": 4 }],
        "patterns": [{ "regexp": "x(-?\\d+)_y(-?\\d+)\\.tmx", "multiplierX": 2, "multiplierY": 2, "offsetX": 10 }] }"#;
    let mut world = files(text).world("a.world").unwrap();
    let boxes: Vec<Rect> = world.rooms().iter().map(|room| room.bounds).collect();
    assert_eq!(boxes, [[-8.0, 4.0], [10.0, 0.0], [12.0, -4.0]].map(|[x, y]| Rect::new(x, y, 2.0, 2.0)));
    world.load_near(world.bounds()).unwrap();
    assert_eq!(world.tile("ground", vec2(13.0, -3.0)), Some(Tile::new(1)));
}

#[test]
fn rooms_share_a_tileset_and_its_image() {
    let mut world = files(r#"{ "patterns": [{ "regexp": "x(.)_y(.+)\\.tmx" }] }"#).world("a.world").unwrap();
    let mut tileset = |room| world.enter(room).unwrap().tilesets().as_ptr();
    assert_eq!(tileset(0), tileset(1));
}

#[test]
fn each_fault_is_named() {
    let fault = |text: &str| files(text).world("a.world").unwrap_err().to_string();
    assert_eq!(fault("{}"), "a.world:1:1: not a Tiled world: it has neither maps nor patterns");
    assert!(
        fault(r#"{ "patterns": [{ "regexp": "x(.)" }] }"#)
            .ends_with("needs two groups in brackets, for the column and the row")
    );
    assert!(fault(r#"{ "patterns": [{ "regexp": "(" }] }"#).contains("cannot be read"));
    assert_eq!(
        fault(r#"{ "maps": [{ "fileName": "gone.tmx" }] }"#),
        "gone.tmx: no such file (referred to by a.world)"
    );
    assert!(
        fault(r#"{ "maps": [{ "fileName": "a.world" }] }"#).contains("a world of many maps, not one map")
    );
}
