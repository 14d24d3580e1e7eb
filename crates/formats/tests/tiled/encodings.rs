//! The cells of layers.

use lutin_core::{IRect, ivec2};

use crate::fixtures::*;

const AREA: IRect = IRect::new(0, 0, 3, 2);
const GIDS: [u32; 6] = [1, 0, 0x8000_0002, 0x4000_0003, 0x2000_0004, 0xf000_0001];

#[test]
fn every_encoding_gives_the_same_cells() {
    for form in FORMS {
        assert_eq!(gids(&load(&write_map(form, false, &[(AREA, GIDS.into())])), AREA), GIDS, "{form:?}");
    }
}

#[test]
fn a_layer_longer_than_a_buffer_is_read_whole() {
    let area = IRect::new(0, 0, 9001, 4);
    let cells: Vec<u32> = (0..9001 * 4).map(|place| place % 5).collect();
    for form in FORMS {
        assert!(gids(&load(&write_map(form, false, &[(area, cells.clone())])), area) == cells, "{form:?}");
    }
}

#[test]
fn zlib_and_gzip_may_be_called_each_other() {
    for (real, said) in [("gzip", "zlib"), ("zlib", "gzip")] {
        let text = write_map(("base64", real, false), false, &[(AREA, GIDS.into())]).replace(real, said);
        assert_eq!(gids(&load(&text), AREA), GIDS);
    }
}

#[test]
fn an_infinite_map_spans_only_the_chunks_that_have_tiles() {
    let near = IRect::new(-1, -1, 3, 2);
    let far = IRect::new(1_000_000, 32, 3, 2);
    let blocks = [(near, GIDS.into()), (far, GIDS.into()), (IRect::new(-99, 99, 1, 1), vec![0])];
    for form in FORMS {
        let map = load(&write_map(form, true, &blocks));
        assert_eq!([gids(&map, near), gids(&map, far)], [GIDS; 2], "{form:?}");
        assert_eq!(map.cells(), IRect::new(-16, -16, 1_000_032, 64));
    }
}

#[test]
fn a_layer_of_an_infinite_map_may_be_empty() {
    let json = tmj(r#""infinite":true,"layers":[{"type":"tilelayer","name":"a","chunks":[]}]"#);
    for text in [tmx(r#"infinite="1""#, &csv("", "\n")), json] {
        assert!(load(&text).layer("a").unwrap().tiles().unwrap().bounds().is_empty());
    }
}

#[test]
fn flipped_tiles_may_be_negative_numbers() {
    let object = r#"<objectgroup><object gid="-2147483646"/></objectgroup>"#;
    let map = load(&tmx("", &[KIT, &csv("", "-2147483646,0,0,0,0,0"), object].concat()));
    assert_eq!(gids(&map, AREA)[0], 0x8000_0002);
    assert_eq!(map.objects()[0].shape, lutin_core::map::Shape::Tile(map.tile("a", ivec2(0, 0)).unwrap()));
}

#[test]
fn a_json_array_may_be_wrapped_anywhere() {
    let text = write_map(("csv", "", true), false, &[(IRect::new(0, 0, 2, 3), vec![1, 2, 3, 4, 1, 2])]);
    let wrapped = text.replace("3,4,\n1,2", "3,4,1,\n2");
    assert_ne!(wrapped, text);
    assert_eq!(dump(&load(&wrapped)), dump(&load(&text)));
}

#[test]
fn ids_may_have_gaps_and_a_grown_tileset_keeps_out_of_the_next() {
    let collection = r#"<tileset firstgid="3" name="odd"><tile id="0"><image source="kit.png"/></tile>
        <tile id="70"><image source="kit.png"/></tile></tileset>"#;
    let map = load(&tmx("", &[collection, KIT, &csv("", "2,3,73,0,0,0")].concat()));
    let found =
        [("kit", 1), ("odd", 0), ("odd", 70)].map(|(name, id)| Some(map.find_tile(name, id).unwrap()));
    assert_eq!([0, 1, 2].map(|x| map.tile("a", ivec2(x, 0))), found);
}
