//! Saved edits, after a level was changed in its editor.

use std::collections::BTreeMap;

use lutin_core::map::{Content, Edits, Link};
use lutin_core::world::World;
use lutin_core::{IVec2, Map, ivec2, vec2};
use lutin_formats::Assets;
use serde_json::{Value, json};

use crate::assets;
use crate::ldtk_project::{level, open, project, with};

fn files() -> Assets {
    Assets::folder("tests/worlds/saves")
}

fn saved(world: &World) -> BTreeMap<String, Edits> {
    serde_json::from_str(&serde_json::to_string(&world.edits()).unwrap()).unwrap()
}

fn take_coin(world: &mut World, room: usize) {
    let coin = world.enter(room).unwrap().object("Coin").unwrap();
    assert!(world.map_mut(room).unwrap().remove_object(coin.id));
}

/// The left edge of each room that has no coin.
fn rooms_without_coin(world: &mut World) -> Vec<f32> {
    let rooms = world.rooms().to_vec();
    let bare = rooms.iter().filter(|room| world.enter(room.id).unwrap().object("Coin").is_none());
    bare.map(|room| room.position.x).collect()
}

fn values(map: &Map, layer: &str) -> String {
    map.cells().points().map(|cell| map.value(layer, cell).to_string()).collect()
}

#[test]
fn the_entity_that_was_taken_stays_gone_when_the_entities_change_their_order() {
    let mut before = files().world("entity-order-v1.ldtk").unwrap();
    take_coin(&mut before, 0);
    let mut after = files().world("entity-order-v2.ldtk").unwrap();
    let mut expected = after.enter(0).unwrap().objects();
    expected.retain(|entity| entity.name != "Coin");
    assert!(after.apply_edits(&saved(&before)).unwrap());
    assert_eq!(after.enter(0).unwrap().objects(), expected);
    assert!(expected.iter().any(|entity| entity.name == "Exit"));
}

#[test]
fn edits_stay_with_their_level_when_one_is_inserted_and_the_rest_are_renamed() {
    let mut before = files().world("level-order-v1.ldtk").unwrap();
    take_coin(&mut before, 1);
    let mut after = files().world("level-order-v2.ldtk").unwrap();
    let had_none = rooms_without_coin(&mut after.clone());
    assert!(after.apply_edits(&saved(&before)).unwrap());
    let lost: Vec<f32> =
        rooms_without_coin(&mut after).into_iter().filter(|x| !had_none.contains(x)).collect();
    assert_eq!(lost, [64.0]);
}

/// The samples are as the first release with worlds wrote them, and may not change.
#[test]
fn the_first_form_of_edits_applies_and_is_then_saved_by_lasting_ids() {
    let mut world = files().world("level-order-v1.ldtk").unwrap();
    assert!(world.apply_edits(&files().json("first-form-edits.json").unwrap()).unwrap());
    let mut updated = files().world("level-order-v2.ldtk").unwrap();
    assert!(updated.apply_edits(&saved(&world)).unwrap());
    for mut world in [world, updated] {
        let room = world.room_at(vec2(70.0, 8.0)).unwrap().id;
        let map = world.enter(room).unwrap();
        assert_eq!((values(map, "Ground").as_str(), map.object("Coin")), ("00011011", None));
    }
}

#[test]
fn a_saved_link_finds_its_entity_after_a_level_was_inserted() {
    let link: Link = files().json("link.json").unwrap();
    let mut world = files().world("level-order-v2.ldtk").unwrap();
    let room = world.room_of(&link).unwrap().unwrap().clone();
    assert!(room.id != link.room && room.position.x == 64.0);
    assert_eq!(world.follow(&link).unwrap().unwrap().position, vec2(80.0, 0.0));
    take_coin(&mut world, room.id);
    assert_eq!(world.follow(&link).unwrap(), None);
    assert!(files().world("entity-order-v1.ldtk").unwrap().room_of(&link).unwrap().is_none());
}

#[test]
fn a_hole_stays_where_it_was_dug_in_a_level_that_grew_moved_or_was_renamed() {
    let mut before = open(&project(&[], &[level("Cave", 100, &["411141"], &[])])).unwrap();
    before.enter(0).unwrap();
    assert!(before.set_value("Ground", vec2(105.0, 1.0), 0));

    for (x, row, expected) in [
        (94, "111411141", "111410141"),
        (100, "411141111", "410141111"),
        (500, "411141", "410141"),
        (500, "11411141111", "11410141111"),
        // With no ground left to go by, the level's place in the world tells.
        (94, "222222222", "222220222"),
        (102, "11141", "10141"),
    ] {
        let renamed = with(level("Cave", x, &[row], &[]), json!({ "identifier": "Grotto" }));
        let mut changed = project(&[], &[renamed]);
        changed["defs"]["layers"][1]["identifier"] = Value::from("Earth");
        let mut after = open(&changed).unwrap();
        assert!(after.apply_edits(&saved(&before)).unwrap());
        assert_eq!(values(after.enter(0).unwrap(), "Earth"), expected, "{row} at {x}");
        assert_eq!(after.unplaced_edits().count(), 0);
    }
}

/// A map of two cells with these layers, each an id and a name, and two tilesets of one name in this order.
fn tiled(layers: &[(u32, &str)], tile_widths: [u32; 2]) -> Map {
    let tileset = |width| {
        format!(
            r#"<tileset name="kit" tilewidth="{width}" tileheight="2"><image source="kit.png"/></tileset>"#
        )
    };
    let layer = |(id, name): &(u32, &str)| {
        format!(
            r#"<layer id="{id}" name="{name}" width="2" height="1"><data encoding="csv">0,0</data></layer>"#
        )
    };
    let [first, second] = tile_widths;
    let layers: String = layers.iter().map(layer).collect();
    let map = format!(
        r#"<map orientation="orthogonal" width="2" height="1" tilewidth="2" tileheight="2">
        <tileset firstgid="1" source="{first}.tsx"/><tileset firstgid="100" source="{second}.tsx"/>{layers}</map>"#
    );
    assets(&[("a.tmx", map), ("2.tsx", tileset(2)), ("4.tsx", tileset(4))]).map("a.tmx").unwrap()
}

#[test]
fn in_tiled_namesakes_keep_their_edits_when_they_change_places() {
    let original = tiled(&[(1, "ground"), (2, "ground")], [2, 4]);
    let mut map = original.clone();
    let Content::Tiles(upper) = &mut map.layers[1].content else { panic!() };
    upper.set(ivec2(1, 0), Some(lutin_core::Tile::new(16 + 3)));
    let edits = map.edits_since(&original);

    let mut swapped = tiled(&[(2, "ground"), (1, "ground")], [4, 2]);
    assert!(swapped.apply_edits(&edits));
    let tile_of = |layer: usize| swapped.layers[layer].tiles().unwrap().get(IVec2::X);
    let kind = swapped.kind(tile_of(0).unwrap()).unwrap();
    assert_eq!((kind.id, kind.frame.size().x, tile_of(1)), (3, 4, None));

    let mut halved = tiled(&[(1, "ground")], [2, 4]);
    assert!(!halved.apply_edits(&edits) && halved.tile("ground", IVec2::X).is_none());
}
