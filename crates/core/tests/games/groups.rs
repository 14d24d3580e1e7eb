//! A group's marks hold for the layers in it.

use lutin_core::map::*;
use lutin_core::*;

use crate::rig::*;

type Flag = Option<(&'static str, bool)>;

fn marked(mut layer: Layer, flag: Flag) -> Layer {
    if let Some((name, value)) = flag {
        layer.properties.set(name, value);
    }
    layer
}

fn group(name: &str, member: Layer) -> Layer {
    Layer::new(name, Content::Group(vec![member]))
}

/// Two layers that fill the first cell: one with a plain tile, and one with an object.
fn fillings() -> [Content; 2] {
    let object = Object::new(Shape::Rectangle, Rect::new(0.0, 0.0, 16.0, 16.0));
    [map("#").layers.remove(0).content, Content::Objects(vec![object].into())]
}

fn map_with(layers: Vec<Layer>) -> Map {
    let mut map = map(".");
    map.layers = layers.into();
    map
}

#[test]
fn a_layer_takes_the_marks_of_every_group_around_it() {
    for (group_name, group_flag, layer_name, layer_flag, expected) in [
        ("scenery", None, "walls", None, Blocks::Nothing),
        ("collision", None, "walls", None, Blocks::All),
        ("Solids", None, "walls", None, Blocks::All),
        ("scenery", Some(("collides", true)), "walls", None, Blocks::All),
        ("scenery", Some(("one_way", true)), "walls", None, Blocks::FromAbove),
        ("scenery", Some(("ladder", true)), "walls", None, Blocks::FromAbove),
        ("scenery", None, "solid", None, Blocks::All),
        ("collision", None, "walls", Some(("one_way", true)), Blocks::FromAbove),
        ("collision", None, "walls", Some(("ladder", true)), Blocks::FromAbove),
        ("collision", None, "walls", Some(("solid", false)), Blocks::Nothing),
        ("scenery", Some(("solid", false)), "solid", None, Blocks::Nothing),
    ] {
        for content in fillings() {
            let layer = marked(Layer::new(layer_name, content), layer_flag);
            let map = map_with(vec![marked(group(group_name, group("inner", layer)), group_flag)]);
            assert_eq!(blocks(&map), expected, "{layer_name} {layer_flag:?} in {group_name} {group_flag:?}");
        }
    }
}

#[test]
fn a_group_of_ladders_is_climbed() {
    for content in fillings() {
        let map = map_with(vec![marked(group("ivy", Layer::new("north", content)), Some(("ladder", true)))]);
        assert_eq!(Solids::new(&map).ladder(Rect::new(4.0, 4.0, 2.0, 2.0)), Some(map.bounds()));
    }
}

#[test]
fn a_group_does_not_mark_the_layers_after_it() {
    for content in fillings() {
        let empty = Layer::new("collision", Content::Group(Vec::new()));
        assert_eq!(blocks(&map_with(vec![empty, Layer::new("grass", content)])), Blocks::Nothing);
    }
}
