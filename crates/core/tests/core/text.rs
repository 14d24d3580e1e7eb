use lutin_core::*;

/// Ten pixels a line, and four for each letter.
fn font() -> Font {
    let glyph = Glyph::new(Image::filled(3, 8, Color::WHITE).into(), IVec2::ZERO, 4);
    Font::new(10, "abé \u{fffd}".chars().map(|letter| (letter, glyph.clone())))
}

#[test]
fn the_built_in_font_has_all_of_latin_1() {
    let font = Font::default();
    let missing: String =
        (' '..='~').chain('\u{a0}'..='ÿ').filter(|&letter| !font.contains(letter)).collect();
    assert_eq!(missing, "");
    assert!(!font.contains('猫'));
}

#[test]
fn text_measures_its_longest_line() {
    let style = TextStyle::new().font(&font());
    assert_eq!(style.measure(""), Vec2::ZERO);
    assert_eq!(style.measure("a\r\n\né猫b"), vec2(12.0, 30.0));
    assert_eq!(style.scale(3).measure("ab"), vec2(24.0, 30.0));
    let kerned = TextStyle::new().font(&font().with_kerning([('a', 'b', -1)]));
    assert_eq!((kerned.measure("ab").x, kerned.measure("ba").x), (7.0, 8.0));
}

#[test]
fn wrapping_breaks_at_spaces_and_cuts_long_words() {
    for (text, room, letters, lines) in [
        ("aa bb", 20.0, 5.0, 1.0),
        ("aa bb", 19.0, 2.0, 2.0),
        ("aa bb aa", 20.0, 5.0, 2.0),
        ("aa     bb", 12.0, 2.0, 2.0),
        ("ééééééé", 12.0, 3.0, 3.0),
        ("ab", 0.0, 1.0, 2.0),
        (" aaaa", 12.0, 3.0, 2.0),
        ("  aaaa", 12.0, 3.0, 2.0),
    ] {
        let size = TextStyle::new().font(&font()).wrap(room).measure(text);
        assert_eq!(size, vec2(letters * 4.0, lines * 10.0), "{text:?} in {room}");
    }
}
