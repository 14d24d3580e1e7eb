//! The dialogue box, by what it shows and what it replies.

use lutin_core::input::{Button, Event};
use lutin_core::render::{DrawList, Moment};
use lutin_core::text::{Markup, Tags};
use lutin_core::ui::{Controls, Dialogue, Reply, Speech};
use lutin_core::*;

use crate::rig::*;

/// Within its padding of 2, it holds two lines of five letters.
const AREA: Rect = Rect::new(0.0, 20.0, 14.0, 12.0);
const CANVAS: UVec2 = uvec2(32, 60);

/// The letters r, g and b are dots of those colours, 2 pixels apart on lines of 4.
fn style() -> TextStyle {
    let dot = |color| Glyph::new(Image::filled(1, 1, color).into(), IVec2::ZERO, 2);
    let glyphs = [('r', dot(RED)), ('g', dot(GREEN)), ('b', dot(BLUE)), (' ', dot(Color::TRANSPARENT))];
    TextStyle::new().font(&Font::new(4, glyphs))
}

fn words(text: &str) -> Markup {
    Tags::new().parse(text).unwrap()
}

fn question() -> Speech {
    Speech::new(words("rr")).choices(["g", "bb", "g"].map(words))
}

struct Talk {
    dialogue: Dialogue,
    input: Input,
}

impl Talk {
    /// A box that types a letter every other tick, after the tick on which it opened.
    fn new(area: Rect, speeches: impl IntoIterator<Item = impl Into<Speech>>) -> Self {
        let mut dialogue = Dialogue::new(area, style()).accent(Color::WHITE);
        dialogue.set_speed(30);
        speeches.into_iter().for_each(|speech| dialogue.say(speech));
        let mut talk = Self { dialogue, input: Input::default() };
        talk.tick(&[]);
        talk
    }

    fn tick(&mut self, events: &[Event]) -> Option<Reply> {
        self.input.advance(events);
        self.dialogue.update(&mut Tick::new(1, 60, &self.input))
    }

    fn tap(&mut self, button: impl Into<Button>) -> Option<Reply> {
        let button = button.into();
        self.tick(&[Event::Press(button), Event::Release(button)])
    }

    fn picture(&self) -> Image {
        Rig::limited(CANVAS, 64).still(|canvas| canvas.dialogue(&self.dialogue))
    }

    /// The letters on the canvas, with a space between lines.
    fn shown(&self) -> String {
        let rows = letters(&self.picture()).replace(['.', '?', 'w'], "");
        rows.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn it_types_then_waits_then_turns_the_page() {
    let mut talk = Talk::new(AREA, [words("rrr ggg bb")]);
    let typed: Vec<String> =
        (0..6).map(|_| talk.tick(&[]).map_or(talk.shown(), |_| "a reply".into())).collect();
    assert_eq!(typed, ["r", "r", "rr", "rr", "rrr", "rrr"]);
    (0..100).for_each(|_| assert_eq!(talk.tick(&[]), None));
    assert_eq!((talk.shown().as_str(), talk.dialogue.is_typing()), ("rrr ggg", false));

    assert_eq!(talk.tap(Key::Enter), None);
    assert_eq!((talk.shown().as_str(), talk.dialogue.is_typing()), ("", true));
    assert_eq!(talk.tap(Button::Pad(3, PadButton::South)), None);
    assert_eq!(talk.shown(), "bb");
    assert_eq!(talk.tap(MouseButton::Left), Some(Reply::Closed));
    assert!(!talk.dialogue.is_open() && talk.picture().pixels().iter().all(|&pixel| pixel == Color::BLACK));
    assert_eq!(talk.tap(Key::Enter), None);
}

#[test]
fn speeches_queue_and_no_page_is_only_empty_lines() {
    let mut talk = Talk::new(AREA, ["r\ng\n \n\nb\n\n \n", "gg"].map(words));
    talk.dialogue.set_speed(0);
    talk.tick(&[]);
    for (page, reply) in [("r g", None), ("b", None), ("gg", Some(Reply::Closed))] {
        assert_eq!(talk.shown(), page);
        assert_eq!(talk.tap(Key::Space), reply);
    }
}

#[test]
fn the_press_that_opens_it_skips_nothing() {
    let mut talk = Talk::new(AREA, Vec::<Speech>::new());
    talk.dialogue.say(words("rrrr"));
    talk.tap(Key::Enter);
    assert!(talk.dialogue.is_typing());
}

#[test]
fn choices_come_after_the_words_and_the_selection_wraps() {
    let mut talk = Talk::new(AREA, [question()]);
    talk.tap(Key::Down);
    assert_eq!(talk.shown(), "r");
    talk.tap(Key::Enter);
    assert_eq!(talk.shown(), "g bb g rr");
    talk.tap(Key::Up);
    assert_eq!(talk.tap(Key::Enter), Some(Reply::Chose(2)));
    assert!(!talk.dialogue.is_open());
}

#[test]
fn choices_go_below_a_box_at_the_top() {
    let mut talk = Talk::new(Rect { min: Vec2::ZERO, ..AREA }, [question()]);
    talk.dialogue.advance();
    assert_eq!(talk.shown(), "rr g bb g");
}

#[test]
fn only_a_click_on_a_choice_takes_it() {
    let mut talk = Talk::new(AREA, [question()]);
    talk.tap(MouseButton::Left);
    assert_eq!(talk.tap(MouseButton::Left), None);
    talk.tick(&[Event::MouseMove(find(&talk.picture(), BLUE))]);
    assert_eq!(talk.dialogue.clone().advance(), Some(Reply::Chose(1)));
    talk.tap(Key::Down);
    talk.tick(&[]);
    assert_eq!(talk.dialogue.clone().advance(), Some(Reply::Chose(2)));
    assert_eq!(talk.tap(MouseButton::Left), Some(Reply::Chose(1)));
}

#[test]
fn back_skips_to_the_choices_but_not_past_them() {
    let long = Speech::new(words("bbbb bbbb bbbb bbbb bbbb"));
    let mut talk = Talk::new(AREA, [long.clone(), question(), long.clone(), long]);
    for _ in 0..2 {
        assert_eq!(talk.tap(Key::Escape), None);
        assert_eq!(talk.shown(), "g bb g rr");
    }
    assert_eq!(talk.tap(Key::Enter), Some(Reply::Chose(0)));
    assert_eq!(talk.tap(Key::Escape), Some(Reply::Closed));
}

#[test]
fn a_games_actions_work_it_in_place_of_the_usual_keys() {
    let actions = Actions::new().with("down", Key::J).with("use", Key::E);
    let mut talk = Talk::new(AREA, [question()]);
    talk.dialogue.set_controls(Controls::from_actions(
        &actions,
        ["left", "right", "up", "down"],
        "use",
        "back",
    ));
    let replies = [Key::E, Key::Enter, Key::J, Key::E].map(|key| talk.tap(key));
    assert_eq!(replies, [None, None, None, Some(Reply::Chose(1))]);
}

#[test]
fn a_portrait_and_a_name_take_room_from_the_words() {
    let speech = Speech::new(words("rr rr")).speaker("g").portrait(Image::filled(2, 2, BLUE));
    let mut talk = Talk::new(AREA, [speech]);
    talk.dialogue.advance();
    let picture = talk.picture();
    assert_eq!(
        [BLUE, GREEN, RED].map(|color| find(&picture, color)),
        [ivec2(2, 25), ivec2(6, 22), ivec2(6, 26)]
    );
    assert_eq!(talk.shown(), "g bb bbrr");
}

#[test]
fn an_area_that_makes_no_sense_gives_a_warning_and_still_ends() {
    for (size, warning) in
        [(-5.0, "has no room"), (0.0, "has no room"), (f32::NAN, "NaN"), (f32::INFINITY, "NaN")]
    {
        let mut talk = Talk::new(Rect::new(0.0, 0.0, size, size), [question()]);
        let mut list = DrawList::new();
        list.begin(CANVAS, Color::BLACK);
        list.record(Moment::STILL, |canvas| canvas.dialogue(&talk.dialogue));
        assert!(list.take_warning().unwrap().contains(warning), "{size}");
        assert_eq!((0..9).find_map(|_| talk.tap(Key::Enter)), Some(Reply::Chose(0)));
    }
}
