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

/// The letters in the longest line, and the lines, when each has room for this many.
fn wrapped(style: TextStyle, text: &str, letters: u8) -> [f32; 2] {
    (style.font(&font()).wrap(4.0 * f32::from(letters)).measure(text) / vec2(4.0, 10.0)).to_array()
}

#[test]
fn chinese_and_japanese_break_by_unicodes_rules() {
    for (text, expected) in [
        ("ああああ。", [3.0, 2.0]),
        ("あああっ、", [3.0, 2.0]),
        ("あああ「あ」", [3.0, 2.0]),
        ("a 猫猫猫", [4.0, 2.0]),
        ("猫猫aaa", [3.0, 2.0]),
        ("猫猫猫猫  猫", [4.0, 2.0]),
        ("。。。。。。", [4.0, 2.0]),
    ] {
        assert_eq!(wrapped(TextStyle::new(), text, 4), expected, "{text}");
    }
}

#[test]
fn other_scripts_break_by_unicodes_rules_and_korean_words_stay_whole() {
    for (text, expected) in [
        ("aa-bbb", [3.0, 2.0]),
        ("aa bb !", [4.0, 2.0]),
        ("aa #-(", [3.0, 2.0]),
        ("aa 1-up", [4.0, 2.0]),
        ("aaa\u{200b}bbb", [3.0, 2.0]),
        ("한글 한글한", [3.0, 2.0]),
    ] {
        assert_eq!(wrapped(TextStyle::new(), text, 5), expected, "{text}");
    }
}

#[test]
fn fallbacks_are_asked_in_order_with_their_own() {
    let with_advance = |characters: &str, advance: i32| {
        let glyph = Glyph::new(Image::filled(1, 1, Color::WHITE).into(), IVec2::ZERO, advance);
        Font::new(10, characters.chars().map(|character| (character, glyph.clone())))
    };
    let first = with_advance("ax", 1).with_fallback(&with_advance("xy", 2));
    let font = font().with_fallback(&first).with_fallback(&with_advance("yz", 3));
    assert_eq!(
        ["a", "x", "y", "z", "?"].map(|text| TextStyle::new().font(&font).measure(text).x),
        [4.0, 1.0, 2.0, 3.0, 4.0]
    );
    assert!(font.contains('z') && !font.contains('?'));
}

#[test]
fn fonts_and_styles_cross_threads_and_panics() {
    fn is_plain_data<T: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe>(_: &T) {}
    let style = TextStyle::new().font(&font());
    is_plain_data(&style);
    is_plain_data(&ui::Dialogue::new(Rect::default(), style.clone()));
    assert_eq!(std::thread::spawn(move || style.measure("a")).join().unwrap(), vec2(4.0, 10.0));
}
