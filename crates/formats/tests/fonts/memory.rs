//! A small font that is bad, or over a limit, is refused before memory is taken for what it declares.

use lutin_core::{Color, Font, Image};
use lutin_formats::{Assets, Limits, LoadError, encode_png};

use crate::refused;

/// Bytes that a refusal may hold at one time.
const LITTLE: u64 = 2_000_000;

#[track_caller]
fn refused_cheaply(cause: &str, load: impl FnOnce() -> Result<Font, LoadError>) {
    let taken = allocation_counter::measure(|| drop(refused(load(), cause))).bytes_max;
    assert!(taken < LITTLE, "it took {taken} bytes to say {cause:?}");
}

#[test]
fn a_count_that_the_file_cannot_hold_is_refused() {
    for text in [
        "info\nchars count=10000000\n",
        "info\nkernings count=10000000\n",
        "info\n  chars\tcount = \"+10000000\"\n",
        r#"<font><chars count="10000000"/></font>"#,
        r#"<font><kernings count = '&#49;0000000'></kernings></font>"#,
    ] {
        let assets = Assets::memory([("a.fnt", text)]);
        refused_cheaply("a damaged BMFont", || assets.bitmap_font("a.fnt"));
    }
}

#[test]
fn text_that_looks_like_the_end_of_a_tag_hides_no_nesting() {
    let assets = Assets::memory([("a.fnt", "<font>/>".repeat(200))]);
    refused_cheaply("nested too deeply", || assets.bitmap_font("a.fnt"));
}

#[test]
fn pages_are_added_up_before_the_first_is_decoded() {
    let mut text = "info\ncommon lineHeight=10 pages=20\nchar id=65 xadvance=1\n".to_owned();
    for id in 0..20 {
        text += &format!("page id={id} file=\"a.png\"\n");
    }
    let page = encode_png(&Image::filled(500, 500, Color::WHITE)).unwrap();
    let mut limits = Limits::default();
    limits.pixels = 19 * 500 * 500;
    let assets = Assets::memory([("a.fnt", text.into()), ("a.png", page)]).with_limits(limits);
    refused_cheaply("the limit on pixels", || assets.bitmap_font("a.fnt"));
}

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_be_bytes()).collect()
}

/// A TrueType font whose glyph 1 is a triangle, and whose later glyphs are each two copies of the one before. Its
/// only letter, A, is the last of them.
fn doubling_font(doublings: u16) -> Assets {
    let mut glyphs = words(&[1, 0, 0, 500, 500, 2, 0, 0x0101, 0x0100]);
    // Three bytes of flags leave the coordinates on an odd byte.
    glyphs.pop();
    glyphs.extend(words(&[0, 500, 0, 0, 0, 500]));
    glyphs.push(0);
    let mut starts = vec![0, 0, glyphs.len() as u16 / 2];
    for part in 1..=doublings {
        glyphs.extend(words(&[u16::MAX, 0, 0, 500, 500, 0x22, part, 0, 0x02, part, 0]));
        starts.push(glyphs.len() as u16 / 2);
    }
    let mut head = [0; 27];
    head[9] = 1000;
    let mut metrics = [0; 18];
    metrics[2] = 800;
    let tables = [
        (b"cmap", words(&[0, 1, 0, 3, 0, 12, 6, 12, 0, 65, 1, doublings + 1])),
        (b"glyf", glyphs),
        (b"head", words(&head)),
        (b"hhea", words(&metrics)),
        (b"loca", words(&starts)),
        (b"maxp", words(&[0, 0x5000, doublings + 2])),
    ];
    let mut directory = words(&[1, 0, tables.len() as u16, 0, 0, 0]);
    let mut contents = Vec::new();
    for (tag, table) in &tables {
        let start = 12 + 16 * tables.len() + contents.len();
        directory.extend(*tag);
        directory.extend(words(&[0, 0, 0, start as u16, 0, table.len() as u16]));
        contents.extend(table);
    }
    Assets::memory([("a.ttf", [directory, contents].concat())])
}

#[test]
fn a_glyph_of_copies_of_copies_is_refused_when_they_are_too_many() {
    assert!(doubling_font(4).font("a.ttf", 16.0).unwrap().contains('A'));
    let assets = doubling_font(18);
    refused_cheaply("too many points", || assets.font("a.ttf", 16.0));
}
