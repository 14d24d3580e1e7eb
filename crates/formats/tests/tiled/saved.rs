//! Files as people save them give the same map as clean ones.

use lutin_formats::Assets;

use crate::fixtures::*;

#[test]
fn encodings_and_line_ends_change_nothing() {
    for text in [RICH_XML, RICH_JSON] {
        let marked = format!("\u{feff}{text}");
        let variants: [Vec<u8>; 6] = [
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\n\n{}\n\n", text.replace(",\n", ",\n\n")).into(),
        ];
        for (place, bytes) in variants.into_iter().enumerate() {
            let map = Assets::memory([("map", bytes), ("kit.png", kit_png())]).map("map").unwrap();
            assert_eq!(dump(&map), dump(&load(text)), "variant {place}");
        }
    }
}

#[test]
fn wrapping_stale_counts_and_unknown_fields_change_nothing() {
    for (text, old, new) in [
        (RICH_XML, "AQAAAAIAAAADAAAA", "\r\n   AQAAAA\r\n\tIAAAADAAAA\n"),
        (RICH_XML, "1,2,3,\n", "1, 2, 3,<!-- row -->&#13;\n"),
        (RICH_XML, r#"tilecount="4" columns="4""#, r#"tilecount="1" columns="9""#),
        (RICH_XML, r#"tilecount="4" columns="4""#, ""),
        (RICH_XML, r#"width="8" height="2""#, r#"width="64" height="64""#),
        (RICH_XML, "<group ", r#"<editorsettings><export target="."/></editorsettings><group mood="odd" "#),
        (RICH_XML, "<map ", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map "),
        (RICH_XML, r#"type="water""#, r#"class="water""#),
        (RICH_JSON, "AQAAAAIAAAADAAAA", r"AQAAAA\r\nIAAAADAAAA"),
        (
            RICH_JSON,
            r#""tilecount":4"#,
            r#""tilecount":99,"wangsets":[{"name":1}],"grid":{"width":1},"x":null"#,
        ),
        (RICH_JSON, r#""width":3"#, r#""width":3.0"#),
    ] {
        assert!(text.contains(old), "{old}");
        assert_eq!(dump(&load(&text.replace(old, new))), dump(&load(text)), "{new}");
    }
}

#[test]
fn paths_may_have_backslashes_accents_spaces_and_the_wrong_case() {
    let assets = Assets::memory([
        (
            "Niveaux/Forêt 1.TMX",
            tmx("", r#"<tileset firstgid="1" source="..\Décors\mon kit.tsx"/>"#).into_bytes(),
        ),
        ("Décors/Mon Kit.TSX", KIT.replace("kit.png", r".\images\ÉTÉ.png").into_bytes()),
        ("Décors/images/été.PNG", kit_png()),
    ]);
    let clean = Assets::memory([
        ("a.tmx", tmx("", r#"<tileset firstgid="1" source="Décors/mon kit.tsx"/>"#).into_bytes()),
        ("Décors/mon kit.tsx", KIT.into()),
        ("Décors/kit.png", kit_png()),
    ]);
    assert_eq!(dump(&assets.map(r"Niveaux\Forêt 1.TMX").unwrap()), dump(&clean.map("a.tmx").unwrap()));
    assert!(matches!(assets.load("Niveaux/Forêt 1.TMX"), Ok(lutin_formats::Asset::Map(_))));
}
