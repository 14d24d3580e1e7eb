//! Files to load, and ways to look at the result.

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use lutin_core::{Color, Flip, IRect, Image, Map, Tile};
use lutin_formats::{Assets, encode_png};

/// The four 2×2 tiles of `kit.png`, and the letters for them and their mixtures in drawn pictures.
pub const COLORS: [(char, Color); 7] = [
    ('r', Color::hex(0xff0000)),
    ('g', Color::hex(0x00ff00)),
    ('b', Color::hex(0x0000ff)),
    ('y', Color::hex(0xffff00)),
    ('k', Color::hex(0x000000)),
    ('h', Color::rgba(255, 0, 0, 128)),
    ('.', Color::TRANSPARENT),
];

pub const KIT: &str =
    r#"<tileset firstgid="1" name="kit" tilewidth="2" tileheight="2"><image source="kit.png"/></tileset>"#;
pub const KIT_JSON: &str = r#"{"firstgid":1,"name":"kit","tilewidth":2,"tileheight":2,"image":"kit.png"}"#;

pub fn kit_png() -> Vec<u8> {
    encode_png(&Image::from_fn(8, 2, |at| COLORS[at.x as usize / 2].1)).unwrap()
}

/// These files and `kit.png`.
pub fn assets(files: &[(&str, &str)]) -> Assets {
    Assets::memory(files.iter().map(|&(path, text)| (path, text.into())).chain([("kit.png", kit_png())]))
}

/// A map in either format.
#[track_caller]
pub fn load(text: &str) -> Map {
    assets(&[("map", text)]).map("map").unwrap()
}

/// A map of 3×2 cells of 2×2 pixels, whose body starts on line 2.
pub fn tmx(attributes: &str, body: &str) -> String {
    format!("<map width=\"3\" height=\"2\" tilewidth=\"2\" tileheight=\"2\" {attributes}>\n{body}</map>")
}

/// The same in JSON.
pub fn tmj(fields: &str) -> String {
    format!("{{\"width\":3,\"height\":2,\"tilewidth\":2,\"tileheight\":2,\n{fields}}}")
}

pub fn csv(attributes: &str, gids: &str) -> String {
    format!(r#"<layer name="a" {attributes}><data encoding="csv">{gids}</data></layer>"#)
}

pub fn base64(bytes: &[u8]) -> String {
    base64::engine::general_purpose::STANDARD.encode(bytes)
}

pub fn compress(gids: &[u32], compression: &str) -> Vec<u8> {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => {
            return ruzstd::encoding::compress_to_vec(
                &bytes[..],
                ruzstd::encoding::CompressionLevel::Fastest,
            );
        }
        _ => return bytes,
    }
    packed
}

/// Each encoding and compression, and whether it is written in JSON.
pub const FORMS: [(&str, &str, bool); 11] = [
    ("", "", false),
    ("csv", "", false),
    ("base64", "", false),
    ("base64", "zlib", false),
    ("base64", "gzip", false),
    ("base64", "zstd", false),
    ("csv", "", true),
    ("base64", "", true),
    ("base64", "zlib", true),
    ("base64", "gzip", true),
    ("base64", "zstd", true),
];

/// A map with one layer, `a`, of one block at the origin or, if it is infinite, of any chunks.
pub fn write_map(form: (&str, &str, bool), is_infinite: bool, blocks: &[(IRect, Vec<u32>)]) -> String {
    let (encoding, compression, is_json) = form;
    let block = |(area, gids): &(IRect, Vec<u32>)| {
        let x = area.min.x;
        let y = area.min.y;
        let width = area.size.x;
        let height = area.size.y;
        let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        let rows = gids.chunks(width as usize).map(row).collect::<Vec<_>>().join(",\n");
        let data = match (encoding, is_json) {
            ("", _) => {
                gids.iter().map(|gid| format!(" <tile gid=\"{gid}\"/>\n").replace(" gid=\"0\"", "")).collect()
            }
            ("csv", false) => format!("\n{rows}\n"),
            ("csv", true) => format!("[{rows}]"),
            (_, false) => base64(&compress(gids, compression)),
            (_, true) => format!("\"{}\"", base64(&compress(gids, compression)).replace('/', "\\/")),
        };
        match (is_infinite, is_json) {
            (false, _) => data,
            (true, false) => {
                format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{data}</chunk>"#)
            }
            (true, true) => format!(r#"{{"x":{x},"y":{y},"width":{width},"height":{height},"data":{data}}}"#),
        }
    };
    let [width, height] = blocks[0].0.size.to_array();
    let blocks = blocks.iter().map(block).collect::<Vec<_>>();
    if is_json {
        let data = if is_infinite {
            format!(r#""chunks":[{}]"#, blocks.join(","))
        } else {
            format!(r#""data":{}"#, blocks[0])
        };
        format!(
            r#"{{"width":{width},"height":{height},"tilewidth":2,"tileheight":2,"infinite":{is_infinite},
            "tilesets":[{KIT_JSON}],"layers":[{{"type":"tilelayer","name":"a","encoding":"{encoding}",
            "compression":"{compression}",{data}}}]}}"#
        )
    } else {
        let how =
            format!(r#" encoding="{encoding}" compression="{compression}""#).replace(r#" encoding="""#, "");
        format!(
            r#"<map width="{width}" height="{height}" tilewidth="2" tileheight="2" infinite="{}">
            {KIT}<layer name="a"><data{how}>{}</data></layer></map>"#,
            u8::from(is_infinite),
            blocks.concat()
        )
    }
}

/// The global ids in some cells of layer `a`, if the map's ids have no gaps.
pub fn gids(map: &Map, area: IRect) -> Vec<u32> {
    let gid = |tile: Tile| {
        let Flip { x, y, diagonal } = tile.flip();
        let flags = [x, y, diagonal, tile.has_third_turn()]
            .into_iter()
            .fold(0, |bits, bit| bits * 2 + u32::from(bit));
        flags << 28 | (tile.index() + 1)
    };
    area.points().map(|cell| map.tile("a", cell).map_or(0, gid)).collect()
}

/// Everything about a map, to compare with another.
pub fn dump(map: &Map) -> String {
    format!("{map:#?}")
}

/// A map with something of everything.
pub const RICH_XML: &str = r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" class="cave" orientation="hexagonal" renderorder="left-up" width="3" height="2" tilewidth="2"
 tileheight="2" hexsidelength="1" staggeraxis="x" staggerindex="even" backgroundcolor="#80102030" parallaxoriginx="4">
 <properties>
  <property name="été">one
two &amp; three</property>
 </properties>
 <tileset firstgid="1" name="kit" tilewidth="2" tileheight="2" tilecount="4" columns="4" objectalignment="top">
  <tileoffset x="1" y="-1"/>
  <image source="./kit.png" trans="00ff00" width="8" height="2"/>
  <tile id="2" type="water">
   <properties><property name="depth" type="int" value="3"/></properties>
   <objectgroup><object id="1" x="0.5" y="1" width="1" height="1"><ellipse/></object></objectgroup>
   <animation><frame tileid="2" duration="10"/><frame tileid="3" duration="20"/></animation>
  </tile>
 </tileset>
 <group name="g" offsetx="1.5" opacity="0.5" tintcolor="#ff8000" parallaxy="0.25">
  <layer name="a" width="3" height="2" visible="0" mode="add"><data encoding="csv">
1,2,3,
4,0,2147483649
</data></layer>
  <layer name="b" width="3" height="2"><data encoding="base64">AQAAAAIAAAADAAAABAAAAAAAAAABAAAA</data></layer>
  <imagelayer name="sky" repeatx="1" offsety="2"><image source="kit.png"/></imagelayer>
 </group>
 <objectgroup name="things" draworder="index">
  <object id="2" name="door" gid="3" x="1" y="9" rotation="90"/>
  <object id="3" type="path" x="1" y="2"><polyline points="0,0 1.5,-2"/></object>
  <object id="4" width="9" height="4"><text wrap="1">Hi</text></object>
 </objectgroup>
</map>"##;

/// The same map.
pub const RICH_JSON: &str = r##"{"type":"map","version":"1.10","class":"cave","orientation":"hexagonal",
"renderorder":"left-up","width":3,"height":2,"tilewidth":2,"tileheight":2,"hexsidelength":1,"staggeraxis":"x",
"staggerindex":"even","backgroundcolor":"#80102030","parallaxoriginx":4,"infinite":false,
"properties":[{"name":"été","type":"string","value":"one\ntwo & three"}],
"tilesets":[{"firstgid":1,"name":"kit","tilewidth":2,"tileheight":2,"tilecount":4,"columns":4,"objectalignment":"top",
 "tileoffset":{"x":1,"y":-1},"image":".\/kit.png","transparentcolor":"#00ff00",
 "tiles":[{"id":2,"type":"water","properties":[{"name":"depth","type":"int","value":3}],
  "objectgroup":{"type":"objectgroup","objects":[{"id":1,"x":0.5,"y":1,"width":1,"height":1,"ellipse":true}]},
  "animation":[{"tileid":2,"duration":10},{"tileid":3,"duration":20}]}]}],
"layers":[{"type":"group","name":"g","offsetx":1.5,"opacity":0.5,"tintcolor":"#ff8000","parallaxy":0.25,"layers":[
  {"type":"tilelayer","name":"a","width":3,"height":2,"visible":false,"mode":"add","data":[1, 2, 3, 4, 0, 2147483649]},
  {"type":"tilelayer","name":"b","encoding":"base64","data":"AQAAAAIAAAADAAAABAAAAAAAAAABAAAA"},
  {"type":"imagelayer","name":"sky","repeatx":true,"x":0,"y":0,"offsety":2,"image":"kit.png"}]},
 {"type":"objectgroup","name":"things","draworder":"index","objects":[
  {"id":2,"name":"door","type":"","gid":3,"x":1,"y":9,"rotation":90},
  {"id":3,"type":"path","x":1,"y":2,"polyline":[{"x":0,"y":0},{"x":1.5,"y":-2}]},
  {"id":4,"width":9,"height":4,"text":{"text":"Hi","wrap":true}}]}]}"##;
