//! BMFont, in its three forms.

use lutin_core::*;
use lutin_formats::{Assets, ErrorKind, Limits, LoadError, encode_png};

use crate::{baked, ink, refused};

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

/// A is a red block on the first page, and V a blue one on the second.
const TEXT: &str = r#"info face="Blocks" size=8 bold=0 italic=0 charset="" unicode=1 stretchH=100 smooth=0 aa=1 padding=0,0,0,0 spacing=1,1 outline=0
common lineHeight=10 base=8 scaleW=8 scaleH=8 pages=2 packed=0 alphaChnl=0 redChnl=0 greenChnl=0 blueChnl=0
page id=0 file="page 0.png"
page id=1 file="page 1.png"
chars count=3
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=3 page=0 chnl=15
char id=65 x=0 y=0 width=4 height=6 xoffset=1 yoffset=2 xadvance=6 page=0 chnl=15
char id=86 x=2 y=1 width=5 height=7 xoffset=0 yoffset=1 xadvance=5 page=1 chnl=15
kernings count=1
kerning first=65 second=86 amount=-1
"#;

fn forms() -> [Vec<u8>; 3] {
    let font = bmfont_rs::text::from_str(TEXT).unwrap();
    [TEXT.into(), bmfont_rs::xml::to_vec(&font).unwrap(), bmfont_rs::binary::to_vec(&font).unwrap()]
}

fn files(descriptor: impl Into<Vec<u8>>, first_page: Color) -> Assets {
    let page = |color| encode_png(&Image::filled(8, 8, color)).unwrap();
    Assets::memory([
        ("ui/blocks.fnt", descriptor.into()),
        ("ui/page 0.png", page(first_page)),
        ("ui/page 1.png", page(BLUE)),
    ])
}

fn load(descriptor: impl Into<Vec<u8>>) -> Result<Font, LoadError> {
    files(descriptor, RED).bitmap_font("ui/blocks.fnt")
}

fn style(descriptor: impl Into<Vec<u8>>) -> TextStyle {
    TextStyle::new().font(&load(descriptor).unwrap())
}

#[track_caller]
fn assert_is_blocks(descriptor: impl Into<Vec<u8>>) {
    let expected = Image::from_fn(200, 80, |at| match (at.x, at.y) {
        (1..5, 2..8) => RED,
        (5..10, 1..8) => BLUE,
        _ => Color::TRANSPARENT,
    });
    assert!(baked("AV", Vec2::ZERO, &style(descriptor)).pixels() == expected.pixels());
}

#[test]
fn each_form_draws_from_both_pages_with_offsets_and_kerning() {
    forms().into_iter().for_each(assert_is_blocks);
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    for form in &forms()[..2] {
        assert_is_blocks(format!("\u{feff}{}", String::from_utf8_lossy(form).replace('\n', "\r\n")));
    }
}

#[test]
fn the_habits_of_other_exporters_are_read() {
    assert_is_blocks(TEXT.replace("spacing=1,1", "spacing=-2,-2"));
    assert_is_blocks(TEXT.replace("chnl=15", "chnl=15 letter=\"\"\""));
    assert_is_blocks(TEXT.replace("chars count=3", "chars count=2"));
    assert_is_blocks(TEXT.replace("kernings count=1", "kernings count=-1"));
    for (usual, bent) in [
        ("id=86 x=2 y=1", "id=86x=2y=1"),
        ("xadvance=6", "xadvance=6.2"),
        ("lineHeight=10", "lineHeight=\"10\" ascent=8"),
        ("file=\"page 0.png\"", "file=\"C:\\fonts\\page 0.png\""),
        ("pages=2", "pages=1"),
        ("chars count=3\n", "metrics ascent=8.0\n\n"),
    ] {
        assert_is_blocks(TEXT.replace(usual, bent));
    }
    let xml = String::from_utf8(forms()[1].clone()).unwrap();
    assert_is_blocks(
        xml.replace("unicode=\"1\"", "unicode=\"\" smooth2=\"true\"").replace("size=\"8\"", "size=\"-8.5\""),
    );
}

#[test]
fn font_builders_xml_has_offsets_and_kerning_and_the_png_of_its_name() {
    let xml = r#"<Font height="10"><Char width="6" offset="1 2" rect="0 0 4 6" code="&amp;"><Kerning advance="-2" id="&amp;"/></Char></Font>"#;
    let page = encode_png(&Image::filled(8, 8, RED)).unwrap();
    let font = Assets::memory([("a.xml", xml.into()), ("a.png", page)]).bitmap_font("a.xml").unwrap();
    assert_eq!(ink(&baked("&&", Vec2::ZERO, &TextStyle::new().font(&font))), [1, 2, 9, 8]);
}

#[test]
fn a_font_with_no_space_leaves_a_blank() {
    let style = style(TEXT.replace("id=32", "id=33"));
    assert_eq!(ink(&baked(" \u{a0}A", Vec2::ZERO, &style)), [7, 2, 11, 8]);
}

#[test]
fn text_is_measured_wrapped_and_aligned() {
    let style = style(TEXT);
    assert_eq!(["AV", "VA", "A V"].map(|text| style.measure(text).x), [10.0, 11.0, 14.0]);
    assert_eq!(style.clone().wrap(23.0).measure("AV AV VA"), vec2(23.0, 20.0));
    assert_eq!(style.clone().wrap(22.0).measure("AV AV VA"), vec2(11.0, 30.0));
    let drawn = |align| ink(&baked("VV\nV", vec2(50.0, 0.0), &style.clone().align(align)));
    assert_eq!(
        [Align::Left, Align::Center, Align::Right].map(drawn),
        [[50, 1, 60, 18], [45, 1, 55, 18], [40, 1, 50, 18]]
    );
}

#[test]
fn a_missing_glyph_is_a_box_or_the_fonts_own_placeholder() {
    let picture = baked("é", Vec2::ZERO, &style(TEXT));
    assert_eq!((ink(&picture), picture.pixel(ivec2(2, 4))), ([1, 2, 5, 8], Some(Color::TRANSPARENT)));
    let own = baked("é", Vec2::ZERO, &style(TEXT.replace("id=86", "id=-1")));
    assert_eq!(own.pixel(ivec2(2, 4)), Some(BLUE));
}

#[test]
fn a_grey_page_is_coverage() {
    let font = files(TEXT, Color::rgb(51, 51, 51)).bitmap_font("ui/blocks.fnt").unwrap();
    let picture = baked("A", Vec2::ZERO, &TextStyle::new().font(&font));
    assert_eq!(picture.pixel(ivec2(2, 4)), Some(Color::rgba(255, 255, 255, 51)));
}

#[test]
fn errors_name_the_file_and_the_cause() {
    for (from, to, cause) in [
        ("x=2 y=1", "x=4 y=1", "ui/blocks.fnt: character 86 is not within page 1"),
        ("page=1", "page=2", "ui/blocks.fnt: character 86 is not within page 2"),
        ("page 1.png", "lost.png", "ui/lost.png: no such file (referred to by ui/blocks.fnt)"),
        ("packed=0", "packed=1", "packed in colour channels"),
        ("xadvance=6", "xadvance=six", "ui/blocks.fnt:7:1: a damaged BMFont: xadvance cannot be"),
        ("chars count=3", "chars count=4", "a damaged BMFont"),
        ("info", "hello", "does not start as a BMFont"),
    ] {
        refused(load(TEXT.replace(from, to)), cause);
    }
    refused(load("<font>".repeat(200_000)), "nested too deeply");
}

#[test]
fn the_pages_share_the_pixel_limit() {
    let mut limits = Limits::default();
    limits.pixels = 100;
    let error = refused(files(TEXT, RED).with_limits(limits).bitmap_font("ui/blocks.fnt"), "page 1.png");
    assert_eq!(error.kind(), ErrorKind::OverLimit);
}

#[test]
fn a_file_that_is_cut_or_damaged_anywhere_does_not_panic() {
    for form in forms() {
        for at in 0..form.len() {
            match load(&form[..at]) {
                Ok(font) => assert!(at > form.len() / 2 && font.contains('A'), "{at} bytes gave a font"),
                Err(error) => assert_eq!(error.file(), "ui/blocks.fnt"),
            }
            for byte in [0, b'9', 0xff] {
                let mut damaged = form.clone();
                damaged[at] = byte;
                match load(damaged) {
                    Ok(font) => assert!(font.line_height() > 0),
                    Err(error) => assert!(error.to_string().contains("ui/blocks.fnt"), "{error}"),
                }
            }
        }
    }
}
