//! Markup, outlines and fallbacks in bitmap fonts. Outline fonts are tested with their loader.

use std::collections::BTreeSet;

use lutin_core::input::Button;
use lutin_core::render::Moment;
use lutin_core::text::{Tags, button_icon};
use lutin_core::*;

use crate::rig::*;

/// Each of these characters is a white bar, a pixel wide, from the top of the line down to the baseline.
fn bars(characters: &str, height: u16, below: u32) -> Font {
    let bar = Glyph::new(Image::filled(1, height, Color::WHITE).into(), IVec2::ZERO, 2);
    let glyphs = characters.chars().map(|character| (character, bar.clone()));
    Font::new(u32::from(height) + below, glyphs).with_baseline(height.into())
}

fn dots() -> TextStyle {
    TextStyle::new().font(&bars("ab。", 1, 1))
}

fn tags() -> Tags {
    let colors = Tags::new().color("r", RED).color("g", GREEN);
    colors.font("tall", &bars("a", 3, 0)).icon("flag", art("rg bb")).icon("pole", art("b b b b"))
}

#[track_caller]
fn assert_markup_draws(expected: &str, source: &str, style: &TextStyle) {
    assert_draws(expected, |canvas| canvas.markup(&tags().parse(source).unwrap(), Vec2::ZERO, style));
}

#[test]
fn colours_nest_and_last_across_lines() {
    assert_markup_draws("w.r.g.r.w", "a[color=r]a[color=g]a[/color]a[/]a", &dots());
    assert_markup_draws("w.b ... b.w", "a[colour=#0000ff]aa[/colour]a", &dots().wrap(4.0));
}

#[test]
fn a_blank_has_the_look_around_it_however_long_its_value() {
    let mut markup = tags().parse("[color=r]{x}[/color]b[color=g]{x}[/color]").unwrap();
    for (value, expected) in [("aa", "r.r.w.g.g"), ("", "w........"), ("。", "r.w.g....")] {
        markup.set("x", value);
        assert_draws(expected, |canvas| canvas.markup(&markup, Vec2::ZERO, &dots()));
    }
}

#[test]
fn fonts_share_a_baseline_and_only_their_line_grows() {
    let expected = "..w ..w w.w ... w.. ...";
    assert_markup_draws(expected, "a[font=tall]a[/font]\na", &dots());
    let style = TextStyle::new().font(&bars("a", 1, 1).with_fallback(&bars("ab", 3, 0)));
    assert_draws(expected, |canvas| canvas.text("ab\na", Vec2::ZERO, &style));
    assert_eq!(style.measure("ab\na"), vec2(4.0, 6.0));
}

#[test]
fn what_a_tags_font_lacks_comes_from_the_styles() {
    assert_markup_draws("w.. w.. w.w", "[font=tall]ab[/font]", &dots());
}

#[test]
fn an_icon_keeps_its_colours_and_sits_in_the_middle_of_the_line() {
    assert_markup_draws("r.rgr ..bb.", "a[icon=flag]a", &dots().color(RED));
    assert_markup_draws("..b w.b ..b ..b w..", "a[icon=pole]\na", &dots());
}

#[test]
fn reveal_counts_characters_and_icons_but_not_tags() {
    for (count, expected) in [(0, "......"), (1, "r....."), (2, "r.rg.."), (3, "r.rgw.")] {
        assert_markup_draws(expected, "[color=r]。[/color][icon=flag]a", &dots().reveal(count));
    }
}

#[test]
fn the_styles_alpha_fades_tagged_colours_and_icons() {
    let markup = tags().parse("[color=r]a[/color][icon=flag]").unwrap();
    let faded = dots().color(GREEN.faded(0.5));
    let picture = Rig::new(uvec2(3, 1)).still(|canvas| canvas.markup(&markup, Vec2::ZERO, &faded));
    assert_eq!(picture.pixels(), [Color::rgb(128, 0, 0), Color::BLACK, Color::rgb(128, 0, 0)]);
}

#[test]
fn an_outline_goes_round_every_glyph_and_casts_the_shadow() {
    let style = dots().outline(RED);
    assert_draws("rrrrr. rwrwr. rrrrr. ......", |canvas| canvas.text("aa", Vec2::ONE, &style));
    assert_draws("rrr. rwrb rrrb .bbb", |canvas| canvas.text("a", Vec2::ONE, &style.clone().shadow(BLUE)));
    assert_draws("rrrrrr rrrrrr rrwwrr rrwwrr rrrrrr rrrrrr", |canvas| {
        canvas.text("a", Vec2::splat(2.0), &style.clone().scale(2));
    });
    assert_eq!(style.measure("aa"), dots().measure("aa"));
}

#[test]
fn japanese_takes_a_character_down_with_its_full_stop() {
    let style = TextStyle::new().font(&bars("あ。「", 1, 1)).wrap(6.0);
    assert_draws("w.w... ...... w.w.w.", |canvas| canvas.text("あああ。あ", Vec2::ZERO, &style));
    assert_draws("w.w... ...... w.w...", |canvas| canvas.text("ああ「あ", Vec2::ZERO, &style));
    assert_markup_draws("w.w... ...... r.w...", "ああ[color=r]あ[/color]。", &style);
}

/// Where a moving letter is, at each fiftieth of a second for two seconds.
fn path_of(source: &str) -> Vec<IVec2> {
    let markup = tags().parse(source).unwrap();
    let mut rig = Rig::limited(uvec2(9, 9), 64);
    let place_at = |millis: u64| {
        let picture =
            rig.at(Moment::new(0, millis), |canvas| canvas.markup(&markup, Vec2::splat(4.0), &dots()));
        find(&picture, Color::WHITE) - 4
    };
    (0..2000).step_by(20).map(place_at).collect()
}

#[test]
fn a_wave_goes_up_and_down_once_a_second() {
    let path = path_of("[wave]a[/wave]");
    assert_eq!([0, 12, 25, 37].map(|step| path[step]), [0, -1, 0, 1].map(|y| ivec2(0, y)));
    assert_eq!(path[..50], path[50..]);
}

#[test]
fn a_shake_stays_near_and_is_the_same_in_every_run() {
    let path = path_of("[shake]a[/shake]");
    let places: BTreeSet<[i32; 2]> = path.iter().map(IVec2::to_array).collect();
    assert_eq!(places.len(), 8);
    assert!(path.iter().all(|place| place.abs().max_element() <= 1));
    assert_eq!(path[3..9], [ivec2(0, 0), ivec2(0, 0), ivec2(0, -1), ivec2(0, -1), ivec2(0, -1), ivec2(0, 0)]);
}

#[test]
fn every_button_has_an_icon_of_its_own_that_fits_a_line() {
    let keys = Key::ALL.iter().map(|&key| Button::from(key));
    let mouse = MouseButton::ALL.iter().map(|&button| Button::from(button));
    let pad = PadButton::ALL.iter().map(|&button| Button::from(button));
    let mut seen = Vec::new();
    for button in keys.chain(mouse).chain(pad) {
        let icon = button_icon(button);
        let markup = Tags::new().parse(&format!("[key={button}]")).unwrap();
        assert_eq!(markup.measure(&TextStyle::new()), vec2(icon.size().x as f32, 13.0), "{button}");
        assert!(!seen.contains(&icon), "{button} looks like another");
        seen.push(icon);
    }
}
