//! A glyph costs nothing until it is seen, and nothing more after that.

use lutin_core::render::{DrawList, Moment, Painter, Stats};
use lutin_core::text::Tags;
use lutin_core::ui::{Dialogue, Speech};
use lutin_core::*;
use lutin_soft::SoftRenderer;

use crate::{JAPANESE, LATIN, baked, examples_fonts};

const KANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねの";

#[derive(Default)]
struct Screen {
    list: DrawList,
    painter: Painter,
    renderer: SoftRenderer,
}

impl Screen {
    fn record(&mut self, tick: u64, draw: impl FnOnce(&mut Canvas)) {
        self.list.begin(uvec2(200, 100), Color::BLACK);
        self.list.record(Moment::new(tick, 16 * tick), draw);
    }

    fn show(&mut self, tick: u64, draw: impl FnOnce(&mut Canvas)) -> Stats {
        self.record(tick, draw);
        self.painter.paint(&self.list, &mut self.renderer).unwrap()
    }
}

#[test]
fn only_glyphs_in_view_are_drawn_and_they_go_with_their_font() {
    for plain in [TextStyle::new(), TextStyle::new().sharp()] {
        let mut screen = Screen::default();
        let mut style = None;
        // A glyph of this size takes over 100 kB.
        let loading = allocation_counter::measure(|| {
            style = Some(plain.font(&examples_fonts().font(JAPANESE, 250.0).unwrap()));
        });
        assert!(loading.bytes_max < 300_000, "{loading:?}");

        let drawing = allocation_counter::measure(|| {
            screen.record(0, |canvas| canvas.text(KANA, Vec2::ZERO, style.as_ref().unwrap()));
        });
        assert!((100_000..300_000).contains(&drawing.bytes_current), "{drawing:?}");

        drop(style);
        let next_picture = allocation_counter::measure(|| screen.record(1, |_| {}));
        assert!(next_picture.bytes_current < -100_000, "{next_picture:?}");
    }
}

#[test]
fn a_font_that_is_full_keeps_no_more_and_draws_the_same() {
    let load = || TextStyle::new().font(&examples_fonts().font(LATIN, 1000.0).unwrap());
    let at = vec2(-100.0, -600.0);
    let full = load();
    let filling = allocation_counter::measure(|| {
        for letter in 'A'..='P' {
            Screen::default().record(0, |canvas| canvas.text(&letter.to_string(), at, &full));
        }
    });
    assert!((16_000_000..20_000_000).contains(&filling.bytes_current), "{filling:?}");
    let expected = baked("g", at, &load());
    assert!(baked("g", at, &full) == expected && expected.pixels().contains(&Color::WHITE));
}

#[test]
fn outlined_glyphs_of_several_fonts_make_one_batch() {
    let japanese = examples_fonts().font(JAPANESE, 12.0).unwrap();
    let style =
        TextStyle::new().font(&Font::default().with_fallback(&japanese)).outline(Color::BLACK).wrap(190.0);
    let stats = Screen::default().show(0, |canvas| canvas.text(&format!("Kana{KANA}"), Vec2::ONE, &style));
    assert_eq!((stats.quads, stats.batches), (2 * 29, 1));
}

#[test]
fn a_steady_frame_of_markup_and_dialogue_allocates_nothing() {
    let japanese = examples_fonts().font(JAPANESE, 9.0).unwrap();
    let font = examples_fonts().font(LATIN, 10.0).unwrap().with_fallback(&japanese);
    let style = TextStyle::new().font(&font).sharp().outline(Color::BLACK).shadow(Color::BLACK).wrap(90.0);
    let tags = Tags::new().font("small", &Font::default());
    let source = "[wave]あいうえお、かきくけこ。[/wave][key=e] [shake][font=small]AV[/font][/shake] {score}";
    let mut markup = tags.parse(source).unwrap();
    let mut dialogue = Dialogue::new(Rect::new(0.0, 50.0, 200.0, 50.0), style.clone());
    dialogue.say(Speech::new(markup.clone()).speaker("Wren").choices([tags.parse("Yes").unwrap()]));

    let input = Input::default();
    let mut screen = Screen::default();
    let mut frame = |tick: u64| {
        markup.set("score", tick % 100);
        dialogue.update(&mut Tick::new(tick, 60, &input));
        let stats = screen.show(tick, |canvas| {
            canvas.markup(&markup, Vec2::ONE, &style);
            canvas.dialogue(&dialogue);
        });
        assert!(stats.quads > 60);
    };
    assert!(allocation_counter::measure(|| (0..100).for_each(&mut frame)).count_total > 0);
    assert_eq!(allocation_counter::measure(|| (100..200).for_each(&mut frame)).count_total, 0);
}
