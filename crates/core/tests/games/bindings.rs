//! Actions and pads.

use lutin_core::input::*;
use lutin_core::*;

fn actions() -> Actions<&'static str> {
    Actions::new().with("jump", Key::Space).with("jump", PadButton::South).with("fire", Key::X)
}

fn names(actions: &Actions<&'static str>) -> [String; 2] {
    ["jump", "fire"]
        .map(|action| actions.buttons(action).map(|button| button.to_string()).collect::<Vec<_>>().join(" "))
}

#[test]
fn an_action_is_released_with_the_last_of_its_buttons() {
    let (actions, mut input, key, pad) =
        (actions(), Input::default(), Key::Space.into(), PadButton::South.into());
    let mut after = |events: &[Event]| {
        input.advance(events);
        assert!(!actions.held(&input, "fire"));
        [actions.pressed(&input, "jump"), actions.held(&input, "jump"), actions.released(&input, "jump")]
    };
    assert_eq!(after(&[Event::Press(key), Event::Press(pad)]), [true, true, false]);
    assert_eq!(after(&[Event::Release(key)]), [false, true, false]);
    assert_eq!(after(&[Event::Release(pad)]), [false, false, true]);
    assert_eq!(after(&[Event::Press(key), Event::Release(key)]), [true, false, true]);
}

#[test]
fn rebinding_replaces_one_kind_and_swaps_a_taken_button() {
    let mut actions = actions();
    actions.rebind("jump", Key::Z);
    assert_eq!(names(&actions), ["pad1-south z", "x"]);
    actions.rebind("jump", Key::X);
    assert_eq!(names(&actions), ["pad1-south x", "z"]);
    actions.rebind("jump", Key::X);
    assert_eq!(names(&actions), ["pad1-south x", "z"]);
    actions.rebind("fire", PadButton::South);
    assert_eq!(names(&actions), ["x", "z pad1-south"]);
}

#[test]
fn rebinding_leaves_no_action_without_a_button() {
    let mut actions = Actions::new().with("jump", Key::Space).with("fire", MouseButton::Left);
    actions.rebind("jump", MouseButton::Left);
    assert_eq!(names(&actions), ["space mouse-left", "mouse-left"]);
}

#[test]
fn bindings_survive_saving() {
    let mut actions = Actions::new().with(0_u8, Key::Z).with(1, MouseButton::Right);
    actions.rebind(1, Button::Pad(1, PadButton::StickUp));
    let saved = serde_json::to_string(&actions).unwrap();
    assert_eq!(saved, r#"[[0,"z"],[1,"mouse-right"],[1,"pad2-stickup"]]"#);
    assert_eq!(serde_json::from_str::<Actions<u8>>(&saved).unwrap(), actions);
    assert!(serde_json::from_str::<Actions<u8>>(r#"[[0,"pad0-south"]]"#).is_err());
}

#[test]
fn a_sticks_first_fifth_is_dead_in_every_direction() {
    let actions = Actions::new().with("left", PadButton::StickLeft).with("right", PadButton::StickRight);
    for (x, y, expected) in [
        (6500, 0, Vec2::ZERO),
        (-4600, 4600, Vec2::ZERO),
        (19660, 0, vec2(0.5, 0.0)),
        (i16::MIN, 0, -Vec2::X),
        (i16::MAX, i16::MAX, Vec2::ONE.normalize()),
    ] {
        let mut input = Input::default();
        input.advance(&[Event::Tilt(0, PadAxis::LeftX, x), Event::Tilt(0, PadAxis::LeftY, y)]);
        assert!(input.pad(0).unwrap().left_stick().abs_diff_eq(expected, 1e-4), "{x}, {y}");
        assert!((actions.axis(&input, "left", "right") - expected.x).abs() < 1e-4, "{x}, {y}");
        assert_eq!(input.pad(0).unwrap().right_stick(), Vec2::ZERO);
    }
}

#[test]
fn a_trigger_does_not_chatter_as_a_button() {
    let mut input = Input::default();
    let held = [16000, 17000, 16000, 12000, 11000, 16000].map(|tilt| {
        input.advance(&[Event::Tilt(0, PadAxis::LeftTrigger, tilt)]);
        input.held(PadButton::LeftTrigger)
    });
    assert_eq!(held, [false, true, true, true, false, false]);
}

#[test]
fn unplugging_lets_go_of_that_pad_alone() {
    let (mut input, other) = (Input::default(), Button::Pad(1, PadButton::South));
    input.advance(&[
        Event::Tilt(0, PadAxis::LeftX, i16::MAX),
        Event::Press(PadButton::South.into()),
        Event::Press(other),
    ]);
    input.advance(&[Event::Plug(0, false)]);
    assert!(
        input.pad(0).is_none() && input.released(PadButton::South) && input.released(PadButton::StickRight)
    );
    input.advance(&[Event::Plug(0, true)]);
    assert_eq!((input.all_held(), input.pad(0)), (&[other][..], Some(&Pad::default())));
}

fn saved(json: &str) -> Option<Actions<String>> {
    Some(serde_json::from_str(json).unwrap())
}

#[test]
fn a_new_action_gets_a_key_that_the_player_does_not_use() {
    let usual = Actions::new().with("jump", Key::Space).with("fire", Key::C);
    assert_eq!(names(&usual.clone().with_saved(saved(r#"[["jump", "z"]]"#))), ["z", "c"]);
    assert_eq!(names(&usual.clone().with_saved(saved(r#"[["jump", "c"]]"#))), ["c", "space"]);
    let on_mouse = Actions::new().with("jump", MouseButton::Left).with("fire", Key::C);
    assert_eq!(names(&on_mouse.with_saved(saved(r#"[["jump", "c"]]"#))), ["c mouse-left", "a"]);
    let shared = Actions::new().with("jump", Key::Up).with("fire", Key::Up);
    assert_eq!(names(&shared.with_saved(saved(r#"[["jump", "up"]]"#))), ["up", "up"]);

    let both_new = Actions::new().with("walk", Key::W).with("jump", Key::C).with("fire", Key::C);
    assert_eq!(names(&both_new.with_saved(saved(r#"[["walk", "c"]]"#))), ["w", "w"]);

    let usual = Actions::new().with(0_u8, Key::Space).with(1, Key::C);
    let merged = Actions::new().with(0, Key::C).with_usual(&usual);
    assert_eq!(merged, Actions::new().with(0, Key::C).with(1, Key::Space));
}

#[test]
fn a_new_pad_button_reaches_a_player_who_has_saved_their_keys() {
    assert_eq!(
        names(&actions().with_saved(saved(r#"[["fire", "x"], ["jump", "z"]]"#))),
        ["z pad1-south", "x"]
    );
    let mut before = actions();
    before.rebind("jump", Key::Z);
    let usual = actions().with("jump", PadButton::East);
    assert_eq!(names(&before.with_usual(&usual)), ["pad1-south z pad1-east", "x"]);
}

#[test]
fn what_the_player_chose_is_unchanged_by_loading() {
    let usual = Actions::new().with_directions(["left", "right", "up", "down"]).with("jump", Key::Space);
    for action in ["left", "up", "down", "jump"] {
        for button in
            [Key::A.into(), Key::W.into(), Key::Down.into(), Key::J.into(), Button::from(PadButton::Up)]
        {
            let mut rebound = usual.clone();
            rebound.rebind(action, button);
            assert_eq!(rebound.clone().with_usual(&usual), rebound, "{action} on {button}");
        }
    }
}

/// The numbers of the pads on which a button works an action.
fn pads_heard(actions: &Actions<u8>, action: u8, button: PadButton) -> Vec<u8> {
    let is_heard = |&pad: &u8| {
        let mut input = Input::default();
        input.advance(&[Event::Press(Button::Pad(pad, button))]);
        let is_down = actions.pressed(&input, action) && actions.held(&input, action);
        assert_eq!(actions.strength(&input, action), f32::from(is_down));
        input.advance(&[Event::Release(Button::Pad(pad, button))]);
        is_down && actions.released(&input, action)
    };
    (0..3).filter(is_heard).collect()
}

#[test]
fn a_bare_pad_button_is_heard_on_any_pad_and_a_named_pad_alone_also_after_saving() {
    use PadButton::South;
    let choices: [(Binding, &[u8]); 3] = [
        (South.into(), &[0, 1, 2]),
        (Button::Pad(0, South).into(), &[0]),
        (Button::Pad(1, South).into(), &[1]),
    ];
    for (first, pads) in choices {
        for (second, _) in choices {
            let actions = Actions::new().with(0, first).with(1, second);
            assert_eq!(pads_heard(&actions, 0, South), pads);
            let saved = serde_json::to_string(&actions).unwrap();
            assert_eq!(serde_json::from_str::<Actions<u8>>(&saved).unwrap(), actions, "{saved}");
        }
    }
}

#[test]
fn any_pads_stick_gives_its_tilt() {
    let mut input = Input::default();
    input.advance(&[Event::Plug(0, true), Event::Tilt(2, PadAxis::LeftX, 13107)]);
    let strength = Actions::new().with((), PadButton::StickRight).strength(&input, ());
    assert!((strength - 0.25).abs() < 1e-4, "{strength}");
}

#[test]
fn a_saved_first_pad_is_any_pad_unless_the_game_has_a_pad_for_each_player() {
    let load = |text: &str| serde_json::from_str::<Actions<u8>>(text).unwrap();
    let alone = load(r#"[[0,"pad1-east"]]"#);
    assert_eq!(pads_heard(&alone, 0, PadButton::East), [0, 1, 2]);
    assert_eq!(serde_json::to_string(&alone).unwrap(), r#"[[0,"pad1-east"]]"#);

    let together = load(r#"[[0,"pad1-east"],[1,"pad2-east"]]"#);
    assert_eq!([0, 1].map(|player| pads_heard(&together, player, PadButton::East)), [[0], [1]]);

    let first_player = alone.with_usual(&Actions::new().with(0, Button::Pad(0, PadButton::South)));
    assert_eq!(pads_heard(&first_player, 0, PadButton::East), [0]);
    assert_eq!(pads_heard(&first_player, 0, PadButton::South), [0; 0]);
}

#[test]
fn rebinding_on_one_pad_swaps_the_buttons_of_all() {
    let mut actions = Actions::new().with(0, PadButton::South).with(1, PadButton::East);
    actions.rebind(0, Button::Pad(1, PadButton::East));
    assert_eq!(actions, Actions::new().with(1, PadButton::South).with(0, PadButton::East));
}

#[test]
fn rebinding_leaves_each_player_their_own_pad() {
    let on = |pad, button| Binding::from(Button::Pad(pad, button));
    let usual = Actions::new()
        .with("first", on(0, PadButton::South))
        .with("second", on(1, PadButton::South))
        .with("pause", PadButton::Start);
    let players_after = |action, binding| {
        let mut actions = usual.clone();
        actions.rebind(action, binding);
        ["first", "second"].map(|player| actions.bindings(player).collect::<Vec<_>>())
    };
    assert_eq!(
        players_after("pause", on(1, PadButton::South)),
        [[on(0, PadButton::South)], [on(1, PadButton::Start)]]
    );
    assert_eq!(
        players_after("pause", PadButton::South.into()),
        [[on(0, PadButton::Start)], [on(1, PadButton::Start)]]
    );
    assert_eq!(
        players_after("second", PadButton::East.into()),
        [[on(0, PadButton::South)], [on(1, PadButton::East)]]
    );
}
