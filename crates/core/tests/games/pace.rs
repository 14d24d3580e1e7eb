//! Slow motion and hit-stop.

use lutin_core::input::Event;
use lutin_core::*;

use crate::rig::{at, map, moving, warnings_at};

/// A pace, and a game around it.
#[derive(Default)]
struct Outer {
    pace: Pace,
    input: Input,
    number: u64,
}

impl Outer {
    fn at_speed(speed: f32) -> Self {
        let mut outer = Self::default();
        outer.pace.set_speed(speed);
        outer
    }

    fn tick(&mut self, events: &[Event], update: impl FnMut(&mut Tick)) -> Outcome {
        self.number += 1;
        self.input.advance(events);
        let mut tick = Tick::new(self.number, 60, &self.input);
        self.pace.run(&mut tick, update);
        tick.finish()
    }

    /// How many ticks the part runs on each of the game's, as digits.
    fn rhythm(&mut self, ticks: usize) -> String {
        let runs_in_a_tick = |_| {
            let mut runs = 0;
            self.tick(&[], |_| runs += 1);
            runs.to_string()
        };
        (0..ticks).map(runs_in_a_tick).collect()
    }
}

const PRESS: Event = Event::Press(input::Button::Key(Key::Space));
const RELEASE: Event = Event::Release(input::Button::Key(Key::Space));

#[test]
fn a_part_gets_its_share_of_the_ticks() {
    assert_eq!(Outer::at_speed(1.0).rhythm(6), "111111");
    assert_eq!(Outer::at_speed(0.25).rhythm(9), "100010001");
    assert_eq!(Outer::at_speed(2.5).rhythm(4), "3232");
    assert_eq!(Outer::at_speed(0.0).rhythm(4), "0000");
}

#[test]
fn full_speed_runs_once_on_every_tick_after_slow_motion() {
    let mut outer = Outer::at_speed(0.3);
    outer.rhythm(4);
    outer.pace.set_speed(1.0);
    assert_eq!(outer.rhythm(40), "1".repeat(40));
}

#[test]
fn the_longest_hit_stop_counts_and_slow_motion_waits_for_it() {
    let mut outer = Outer::default();
    outer.tick(&[], |tick| {
        tick.hit_stop(3);
        tick.hit_stop(1);
        tick.slow_motion(0.25, 12);
    });
    outer.pace.hit_stop(2);
    assert!(outer.pace.is_stopped());
    assert_eq!(outer.pace.speed(), 0.25);
    assert_eq!(outer.rhythm(18), "000100010001011111");
    assert_eq!(outer.pace.speed(), 1.0);
}

#[test]
fn hit_stop_ends_the_rest_of_a_fast_tick() {
    let mut runs = 0;
    Outer::at_speed(4.0).tick(&[], |tick| {
        runs += 1;
        tick.hit_stop(2);
    });
    assert_eq!(runs, 1);
}

#[test]
fn a_jump_has_the_same_arc_at_every_speed() {
    let level = map("........ ........ ........ ########");
    let arc = |speed: f32| {
        let mut body = moving(Rect::new(4.0, 36.0, 8.0, 12.0), vec2(1.3, -4.1));
        let mut points = Vec::new();
        let mut outer = Outer::at_speed(speed);
        while points.len() < 40 {
            outer.tick(&[], |tick| {
                body.fall(0.3, 6.0);
                body.move_through(&level, tick);
                points.push(body.position.get());
            });
        }
        points[..40].to_vec()
    };
    assert_eq!(arc(1.0)[39].y, 36.0);
    assert_eq!(arc(0.13), arc(1.0));
    assert_eq!(arc(3.0), arc(1.0));
}

#[test]
fn each_tap_reaches_exactly_one_tick_of_the_part() {
    for speed in [0.2, 1.0, 3.0] {
        let mut outer = Outer::at_speed(speed);
        let (mut presses, mut releases) = (0, 0);
        for number in 0..75 {
            let events: &[Event] = match number % 7 {
                1 if number < 63 => &[PRESS],
                2 if number < 63 => &[RELEASE],
                _ => &[],
            };
            outer.tick(events, |tick| {
                presses += u32::from(tick.input.pressed(Key::Space));
                releases += u32::from(tick.input.released(Key::Space));
            });
        }
        assert_eq!((presses, releases), (9, 9), "at {speed}");
    }
}

#[test]
fn a_touch_and_the_wheel_wait_through_hit_stop() {
    let mut outer = Outer::default();
    outer.pace.hit_stop(3);
    outer.tick(&[Event::Touch(0, ivec2(3, 4)), Event::Wheel(1)], |_| panic!("stopped"));
    outer.tick(&[Event::Lift(0), Event::Wheel(2)], |_| panic!("stopped"));
    outer.tick(&[], |_| panic!("stopped"));
    let mut seen = None;
    outer.tick(&[], |tick| seen = Some((tick.input.touches().to_vec(), tick.input.wheel())));
    let (touches, wheel) = seen.unwrap();
    assert!(matches!(touches[..], [touch] if touch.is_new && touch.is_lifted), "{touches:?}");
    assert_eq!(wheel, 3);
}

#[test]
fn a_press_in_a_pause_or_before_one_does_not_wait() {
    let assert_unpressed = |outer: &mut Outer| {
        let mut is_pressed = None;
        outer.tick(&[], |tick| is_pressed = Some(tick.input.pressed(Key::Space)));
        assert_eq!(is_pressed, Some(false));
    };
    let mut paused = Outer::at_speed(0.0);
    paused.tick(&[PRESS], |_| {});
    paused.pace.set_speed(1.0);
    assert_unpressed(&mut paused);

    let mut left_for_a_menu = Outer::default();
    left_for_a_menu.pace.hit_stop(1);
    left_for_a_menu.tick(&[PRESS], |_| {});
    left_for_a_menu.number += 100;
    assert_unpressed(&mut left_for_a_menu);
}

#[test]
fn touch_controls_and_text_fields_stay_on_the_ticks_that_a_part_skips_or_doubles() {
    let actions = Actions::new().with("jump", Key::Space);
    for speed in [0.25, 3.0] {
        let mut outer = Outer::at_speed(speed);
        for _ in 0..6 {
            let outcome = outer.tick(&[Event::Touch(0, IVec2::ZERO)], |tick| {
                tick.touch_button(&actions, "jump", "Jump");
                tick.take_text(Rect::new(0.0, 0.0, 9.0, 9.0));
            });
            assert_eq!(outcome.touch_controls.buttons.len(), 1, "at {speed}");
            assert!(outcome.text_area.is_some());
        }
    }
}

#[test]
fn parts_of_two_paces_never_share_a_voice() {
    let sound = Sound::new("step.wav", []);
    let mut voices = Vec::new();
    let mut outer = Outer::default();
    outer.tick(&[], |tick| voices.push(tick.play(&sound)));
    outer.pace = Pace::new();
    outer.tick(&[], |tick| voices.push(tick.play(&sound)));
    assert_ne!(voices[0], voices[1]);
}

#[test]
fn a_pace_inside_a_pace_multiplies_it() {
    let mut inner = Pace::new();
    inner.set_speed(0.5);
    let mut outer = Outer::at_speed(0.5);
    let mut numbers = Vec::new();
    for _ in 0..12 {
        outer.tick(&[], |tick| inner.run(tick, |tick| numbers.push(tick.number())));
    }
    assert_eq!(numbers, [1, 2, 3]);
}

#[test]
fn a_saved_pace_goes_on_as_it_would_have() {
    let mut outer = Outer::at_speed(0.5);
    outer.pace.slow_motion(0.5, 9);
    outer.rhythm(2);
    outer.pace.hit_stop(2);
    let saved =
        r#"{"speed":0.5,"ticks":1,"behind":32768,"stop":2,"slow_motion":{"speed":0.5,"ticks":9,"left":7}}"#;
    assert_eq!(serde_json::to_string(&outer.pace).unwrap(), saved);
    let mut loaded = Outer { pace: serde_json::from_str(saved).unwrap(), ..Outer::default() };
    assert_eq!(loaded.rhythm(30), outer.rhythm(30));
}

#[test]
fn a_bad_speed_is_named_and_taken_for_one() {
    for speed in [f32::NAN, -1.0, f32::INFINITY, 17.0] {
        let mut outer = Outer::at_speed(speed);
        outer.pace.slow_motion(speed, 10);
        let warnings = outer.tick(&[], |_| {}).warnings;
        let expected = ["set_speed", "slow_motion"]
            .map(|name| format!("{name}'s speed must be from 0 to 16, not {speed}"));
        assert_eq!(warnings, expected);
        assert_eq!(outer.rhythm(3), "111");
    }
}

#[test]
fn hit_stop_with_no_pace_says_what_it_needs() {
    let warnings = warnings_at(1, |tick| tick.hit_stop(3));
    assert_eq!(warnings, ["hit_stop works only in a part of the game that Pace::run runs"]);
}

#[test]
fn a_tween_glides_through_the_values_that_it_advances_through() {
    let mut tween = Tween::new(0.0, 8.0, 2, Ease::Linear);
    assert_eq!([1, 2, 3].map(|number| at(number, |tick| tween.glide(tick))), [4.0, 8.0, 8.0]);
}

#[test]
fn a_click_in_hit_stop_stays_where_it_was_made() {
    let mut outer = Outer::default();
    outer.pace.hit_stop(3);
    let click = [Event::MouseMove(ivec2(10, 10)), Event::Press(MouseButton::Left.into())];
    let mut seen = Vec::new();
    for events in [&click[..], &[Event::MouseMove(ivec2(90, 10))], &[], &[], &[]] {
        outer.tick(events, |tick| seen.push((tick.input.pressed(MouseButton::Left), tick.input.mouse().x)));
    }
    assert_eq!(seen, [(true, 10.0), (false, 90.0)]);
}

#[test]
fn a_press_that_was_claimed_or_took_a_seat_outside_is_known_as_such_in_a_slowed_part() {
    for pressed_at in 1..=4 {
        let (mut outer, mut players) = (Outer::at_speed(0.25), input::Players::new(2));
        let mut seen = Vec::new();
        for number in 1..=12 {
            outer.input.advance(if number == pressed_at { &[PRESS] } else { &[] });
            let tick = &mut Tick::new(number, 60, &outer.input);
            if !players.update(tick).is_empty() {
                tick.claim_input();
            }
            outer.pace.run(tick, |tick| {
                if tick.input.pressed(Key::Space) {
                    let has_fired = players.iter().any(|player| player.input(tick.input).pressed(Key::Space));
                    seen.push((tick.is_input_claimed(), has_fired));
                }
            });
        }
        assert_eq!(seen, [(true, false)], "pressed at {pressed_at}");
    }
}

#[test]
fn a_pace_a_layout_and_boxes_that_are_misused_are_named() {
    let warnings = warnings_at(1, |tick| {
        let mut pace = Pace::new();
        let mut layout = ui::Layout::new(Rect::new(0.0, 0.0, 99.0, 99.0), ui::Block::row((), 1, Vec2::ONE));
        for _ in 0..2 {
            pace.run(tick, |_| {});
            layout.update(tick);
        }
        let mut boxes = Overlaps::new();
        boxes.fill([Rect::new(f32::NAN, 0.0, 1.0, 1.0)]);
        boxes.warn_of_mistakes(tick);
    });
    for name in ["Pace was run twice", "Layout was updated twice", "Overlaps::fill"] {
        assert!(warnings.iter().any(|warning| warning.contains(name)), "{name}: {warnings:?}");
    }
}
