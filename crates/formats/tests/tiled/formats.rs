//! XML and JSON, old and new, and files that refer to files.

use lutin_core::map::{Content, Layout, RenderOrder, Stagger, Value};
use lutin_core::{Blend, Color, Tile, ivec2, vec2};

use crate::fixtures::*;

#[test]
fn what_a_map_says_is_read() {
    let map = load(RICH_XML);
    assert_eq!(map.layout, Layout::Hexagonal { stagger: Stagger::EvenColumns, side: 1 });
    assert_eq!((map.render_order, map.background), (RenderOrder::LeftUp, Some(Color::rgba(16, 32, 48, 128))));
    assert_eq!((&*map.class, map.parallax_origin), ("cave", vec2(-4.0, 0.0)));
    assert_eq!(map.properties.text("été"), Some("one\ntwo & three"));
    let group = map.layer("g").unwrap();
    let layer = map.layer("a").unwrap();
    assert_eq!((group.offset, group.parallax), (vec2(1.5, 0.0), vec2(1.0, 0.25)));
    assert_eq!((group.opacity, group.tint), (0.5, Color::hex(0xff8000)));
    assert_eq!((layer.visible, layer.blend), (false, Blend::Add));
    assert_eq!(map.kind(Tile::new(2)).unwrap().animation, [(2, 10), (3, 20)]);
    assert_eq!(map.kind(Tile::new(1)).unwrap().frame.pixel(ivec2(0, 0)).a, 0);
}

#[test]
fn xml_and_json_give_the_same_map() {
    assert_eq!(dump(&load(RICH_JSON)), dump(&load(RICH_XML)));
}

#[test]
fn formats_mix_and_paths_start_from_the_file_that_has_them() {
    let files = [
        ("sets/k.tsx", &*KIT.replace("kit.png", "../kit.png")),
        ("sets/k.tsj", &*KIT_JSON.replace("kit.png", "../kit.png")),
        (
            "t/a.tx",
            r#"<template><tileset firstgid="5" source="../sets/k.tsj"/><object name="a" gid="6"/></template>"#,
        ),
        (
            "t/b.tj",
            r#"{"type":"template","tileset":{"firstgid":1,"source":"../sets/k.tsx"},"object":{"name":"b","gid":4}}"#,
        ),
        (
            "x.tmx",
            &*tmx(
                "",
                r#"<tileset firstgid="1" source="sets/k.tsx"/>
            <objectgroup><object template="t/a.tx"/><object template="t/b.tj"/></objectgroup>"#,
            ),
        ),
        (
            "j.json",
            &*tmj(r#""tilesets":[{"firstgid":1,"source":"sets/k.tsx"}],
            "layers":[{"type":"objectgroup","objects":[{"template":"t/a.tx"},{"template":"t/b.tj"}]}]"#),
        ),
    ];
    for name in ["x.tmx", "j.json"] {
        let map = assets(&files).map(name).unwrap();
        assert_eq!(map.tilesets().len(), 2, "a tileset that the map has is not loaded again");
        let shapes = ["a", "b"].map(|name| map.object(name).unwrap().shape);
        assert_eq!(shapes, [5, 3].map(|index| lutin_core::map::Shape::Tile(Tile::new(index))));
    }
}

#[test]
fn json_from_before_1_2_keys_its_tiles_and_properties() {
    let map = load(&tmj(r##""version":1,"properties":{"c":"#ff010203","n":2,"s":"7"},
        "propertytypes":{"c":"color","n":"float"},
        "tilesets":[{"firstgid":1,"tilewidth":2,"tileheight":2,"image":"kit.png",
            "tiles":{"1":{"type":"ice","terrain":[0,0,0,-1],"animation":[{"tileid":0,"duration":5}]}},
            "tileproperties":{"1":{"f":"kit.png"}},"tilepropertytypes":{"1":{"f":"file"}}},
          {"firstgid":5,"name":"loose","tiles":{"10":{"image":"kit.png"},"2":{"image":"kit.png"}}}]"##));
    let values: Vec<_> = map.properties.iter().map(|(_, value)| value.clone()).collect();
    assert_eq!(values, [Value::Color(Color::hex(0x010203)), Value::Float(2.0), Value::Text("7".into())]);
    let ice = map.kind(Tile::new(1)).unwrap();
    assert_eq!((&*ice.class, &ice.animation[..]), ("ice", &[(0, 5)][..]));
    assert_eq!(ice.properties.get("f"), Some(&Value::File("kit.png".into())));
    assert_eq!(map.find_tile("loose", 10), Some(Tile::new(5)));
}

#[test]
fn an_image_layer_may_embed_its_image_and_have_an_old_position() {
    let image =
        format!(r#"<image format="png"><data encoding="base64">{}</data></image>"#, base64(&kit_png()));
    let map = load(&tmx("", &format!(r#"<imagelayer x="3" y="4">{image}</imagelayer>"#)));
    let Content::Picture(picture) = &map.layers[0].content else { panic!("not a picture") };
    assert_eq!((picture.image.pixel(ivec2(7, 1)), map.layers[0].offset), (Some(COLORS[3].1), vec2(3.0, 4.0)));
}

#[test]
fn what_is_not_drawn_is_named_once() {
    let text = tmj(
        r#""layers":[{"type":"objectgroup","mode":"overlay"},{"type":"objectgroup","mode":"overlay"},
        {"type":"objectgroup","objects":[{"text":{"text":"a"},"rotation":9},{"text":{"text":"b"},"rotation":9}]},
        {"type":"voxels"}]"#,
    );
    let assets = assets(&[("map", &text)]);
    assert_eq!(assets.map("map").unwrap().layers[0].blend, Blend::Alpha);
    let expected = [
        r#"map:2:11: the blend mode "overlay" is drawn as normal"#,
        "map:3:42: text objects are not drawn turned",
        r#"map:4:9: a layer of the unknown type "voxels" is left out"#,
    ];
    assert_eq!(assets.take_warnings(), expected);
}
