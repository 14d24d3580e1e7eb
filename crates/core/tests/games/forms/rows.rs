use lutin_core::input::{Button, Event};
use lutin_core::ui::{Form, Response};
use lutin_core::*;

use super::rig::*;

#[test]
fn a_toggle_flips_and_left_and_right_set_it() {
    let mut rig = Rig::at(SHAKE);
    let seen = [Key::Enter, Key::Space, Key::Right, Key::Right, Key::Left].map(|key| rig.tap(key).shakes);
    assert_eq!(seen, [true, false, true, true, false]);
    assert_eq!(rig.tap(Key::Left).response, None);
}

#[test]
fn a_slider_goes_by_exact_steps_and_stops_at_its_ends() {
    let mut rig = Rig::at(MUSIC);
    assert_eq!([(); 6].map(|()| rig.tap(Key::Right).music), [0.6, 0.7, 0.8, 0.9, 1.0, 1.0]);
    assert_eq!(rig.response, None);
    assert_eq!(rig.hold(Key::Left).run(120).music, 0.0);
    rig.music = f32::NAN;
    assert_eq!(rig.tap(Key::Right).music, 0.1);
}

#[test]
fn a_choice_goes_round_and_mends_a_place_that_is_too_high() {
    let mut rig = Rig::at(LEVEL);
    assert_eq!([Key::Left, Key::Right, Key::Enter].map(|key| rig.tap(key).level), [2, 0, 1]);
    rig.level = 9;
    assert_eq!((rig.run(1).level, rig.response), (2, Some(Response::Changed)));
}

#[test]
fn a_binding_takes_the_next_press_and_nothing_else_hears_it() {
    let mut rig = Rig::at(JUMP);
    assert_eq!(rig.tap(Key::Enter).jump_buttons(), "space pad1-south");
    assert!(rig.is_claimed && !rig.takes_text);
    assert_eq!(rig.hold(Key::Down).jump_buttons(), "pad1-south down");
    assert!(rig.is_claimed && rig.response == Some(Response::Changed));
    assert_eq!((rig.run(60).selected(), rig.is_claimed), (JUMP, false));

    rig.tap(PadButton::South).tap(Button::Pad(1, PadButton::East));
    assert_eq!((rig.jump_buttons().as_str(), rig.response), ("down pad1-east", Some(Response::Changed)));
    assert!([0, 1].iter().all(|&pad| rig.actions.is_bound("jump", Button::Pad(pad, PadButton::East))));
}

#[test]
fn a_binding_is_canceled_by_escape_by_a_click_and_by_waiting() {
    let mut rig = Rig::at(JUMP);
    assert_eq!(rig.tap(Key::Enter).tap(Key::Escape).response, Some(Response::Canceled));
    assert_eq!(rig.click(JUMP, 0.9).click(JUMP, 0.9).response, Some(Response::Canceled));
    assert_eq!(rig.tap(Key::Enter).run(299).response, None);
    assert_eq!(rig.run(1).response, Some(Response::Canceled));
    assert_eq!(rig.tap(Key::Z).jump_buttons(), "space pad1-south");

    rig.tap(Key::Enter).tap(MouseButton::Right).tap(Key::Enter).tap(MouseButton::Left);
    assert_eq!(rig.jump_buttons(), "space pad1-south mouse-left");
}

#[test]
fn a_copy_goes_its_own_way() {
    let mut first = Rig::at(NAME);
    first.tap(Key::Enter).type_text("pa");
    let mut second = first.clone();
    assert_eq!(first.tap(Key::Escape).name, "Pip");
    assert_eq!(second.type_text("!").name, "Pippa!");
}

#[test]
fn numbers_that_make_no_sense_are_named_and_change_nothing() {
    let mut input = Input::default();
    input.advance(&[Event::Press(Key::Right.into()), Event::Press(Key::Down.into()), Event::Wheel(i32::MIN)]);
    let mut tick = Tick::new(1, 60, &input);
    let mut form = Form::new(Rect::new(0.0, f32::NAN, -4.0, f32::INFINITY), TextStyle::new().scale(0));
    let mut value = 0.5;
    for _ in 0..2 {
        form.update(&mut tick, |rows, _| {
            rows.slider("Flat", &mut value, 1.0..=1.0, 10);
            rows.slider("Endless", &mut value, 0.0..=f32::INFINITY, 10);
            rows.slider("Stuck", &mut value, 0.0..=1.0, 0);
            rows.choice("Empty", &mut 0, &[""; 0]);
        });
    }
    tick.take_text(Rect::new(f32::NAN, 0.0, 1.0, 1.0));
    let mut warnings = tick.finish().warnings;
    warnings.drain(5..10);
    let causes = [
        "form's area",
        "\"Flat\": its range",
        "\"Endless\": its range",
        "its steps",
        "its options",
        "take_text's area",
    ];
    assert_eq!(warnings.len(), causes.len());
    for (warning, cause) in warnings.iter().zip(causes) {
        assert!(warning.contains(cause), "{warning}");
    }
    assert_eq!(value, 0.5);
}

#[test]
fn a_reset_puts_the_usual_bindings_back() {
    let usual = Actions::new().with("jump", Key::Space);
    let mut actions = Actions::new().with("jump", Key::Z);
    let mut form = lutin_core::ui::Form::new(Rect::new(0.0, 0.0, 99.0, 99.0), TextStyle::new());
    let input = Input::default();
    for response in [Some(Response::Changed), None] {
        form.activate(0);
        let tick = &mut Tick::new(1, 60, &input);
        assert_eq!(
            form.update(tick, |rows, _| _ = rows.reset_bindings("Reset", &mut actions, &usual)),
            response
        );
        assert_eq!(actions, usual);
    }
}
