use lutin_core::text::{Markup, Tags};
use lutin_core::*;

fn parse(source: &str) -> Markup {
    Tags::new().parse(source).unwrap()
}

#[test]
fn tags_leave_the_text_and_doubled_brackets_give_one() {
    assert_eq!(parse("[wave]a[ color = red ]b[/][/wave]c").text(), "abc");
    assert_eq!(parse("[[wave]] {{x}} ] } [[[key=e]").text(), "[wave] {x} ] } [\u{fffc}");
    assert_eq!(parse("\u{feff}a").text(), "a");
    assert_eq!(Markup::plain("[wave]{x}").with("x", 1).text(), "[wave]{x}");
}

#[test]
fn what_fills_a_placeholder_stays_text() {
    let greeting = parse("[wave]{name}[/wave], {title} { name }");
    assert_eq!(greeting.text(), "{name}, {title} {name}");
    for name in ["[/wave]", "[key=e]", "{title}", "[[", "[", "", "\u{fffc}", "猫"] {
        let filled = greeting.clone().with("name", name).with("title", "Sir").with("unused", 1);
        let expected = format!("{name}, Sir {name}");
        assert_eq!(filled.text(), expected);
        assert_eq!(filled.measure(&TextStyle::new()), TextStyle::new().measure(&expected));
    }
}

#[test]
fn broken_markup_gives_its_place_and_its_cause() {
    for (source, line, column, cause) in [
        ("é猫 [wave]a", 1, 4, "[wave] is never closed; end it with [/wave]"),
        ("a\r\nb[/wave]", 2, 2, "[/wave] has no tag to close"),
        ("[wave][shake]a[/wave]", 1, 15, "[/wave] comes where [/shake] is due"),
        ("a [wave b [shake]", 1, 3, "this [ has no ]; [[ gives a ["),
        ("{name\n}", 1, 1, "this { has no }"),
        ("{ }", 1, 1, "a placeholder needs a name"),
        ("[bold]", 1, 1, "no tag is named \"bold\"; there are color, font"),
        ("[]", 1, 1, "no tag is named \"\""),
        ("[wave=2]", 1, 1, "[wave] takes no value"),
        ("[color]", 1, 1, "[color] needs a value"),
        ("[color=gold]", 1, 1, "no colour is named \"gold\"; there are: black, blue"),
        ("[color=#f80]", 1, 1, "\"#f80\" is not #rrggbb or #rrggbbaa"),
        ("[color=#+12345]", 1, 1, "is not #rrggbb"),
        ("[font=big]", 1, 1, "no font is named \"big\"; the Tags have none"),
        ("[key=any]", 1, 1, "no key is named \"any\""),
        ("[pad=space]", 1, 1, "no button of a pad is named \"space\""),
    ] {
        let error = Tags::new().parse(source).unwrap_err();
        assert_eq!((error.line(), error.column()), (line, column), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn tags_change_neither_kerning_nor_wrapping() {
    let font = Font::default().with_kerning([('A', 'V', -2)]);
    let markup = parse("A[color=red]V A[/color]V[wave]AV[/wave] [shake]AV[/shake]A");
    for room in 0..80 {
        let style = TextStyle::new().font(&font).wrap(room as f32);
        assert_eq!(markup.measure(&style), style.measure(markup.text()));
    }
}

#[test]
fn any_jumble_is_refused_or_wraps_to_its_room() {
    let pieces = [
        "[", "]", "{", "}", "/", "=", "[wave]", "[/]", "[key=e]", "{x}", "a", " ", "\n", "\r", "猫", "。",
        "「", "-", "\u{200b}", "\u{301}",
    ];
    let mut rng = Rng::new(5);
    let mut parsed = 0;
    for _ in 0..20_000 {
        let source: String = (0..rng.range(0..12)).map(|_| *rng.pick(&pieces).unwrap()).collect();
        let Ok(markup) = Tags::new().parse(&source) else { continue };
        let markup = markup.with("x", rng.pick(&pieces).unwrap());
        let style = TextStyle::new().wrap(rng.range(13.0..40.0));
        assert!(markup.measure(&style).x < 40.0, "{source:?}");
        parsed += 1;
    }
    assert!(parsed > 2000);
}

#[test]
fn deep_nesting_is_no_trouble() {
    let source = "[wave]".repeat(100_000) + "a" + &"[/]".repeat(100_000);
    assert_eq!(parse(&source).text(), "a");
}
