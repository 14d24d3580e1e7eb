//! Several players, their aim, prompts and rumble.

use lutin_core::input::*;
use lutin_core::text::Tags;
use lutin_core::ui::{Control, Controls};
use lutin_core::*;

use PlayerEvent::{Joined, Left, LostPad, Returned};

const DIRECTIONS: [&str; 4] = ["left", "right", "up", "down"];
const FULL: i16 = i16::MAX;

fn actions() -> Actions<&'static str> {
    let dash = Actions::new().with_directions(DIRECTIONS).with("dash", Key::C).with("dash", PadButton::South);
    dash.with("fire", MouseButton::Left).with("fire", PadButton::RightTrigger)
}

fn pad(number: u8, button: PadButton) -> Button {
    Button::Pad(number, button)
}

fn press(button: impl Into<Button>) -> Event {
    Event::Press(button.into())
}

struct Couch {
    players: Players,
    input: Input,
    warnings: Vec<String>,
}

impl Couch {
    fn new(players: Players) -> Self {
        Self { players, input: Input::default(), warnings: Vec::new() }
    }

    /// The keyboard, and then pads 2 and 0.
    fn of_three() -> Self {
        let mut couch = Self::new(Players::new(4));
        couch.tick(&[Event::Plug(0, true), Event::Plug(2, true)]);
        assert_eq!(couch.tap(Key::Space), [Joined(0)]);
        assert_eq!(couch.tap(pad(2, PadButton::South)), [Joined(1)]);
        assert_eq!(couch.tap(pad(0, PadButton::Start)), [Joined(2)]);
        couch
    }

    fn tick(&mut self, events: &[Event]) -> Vec<PlayerEvent> {
        self.input.advance(events);
        let mut tick = Tick::new(1, 60, &self.input);
        let happened = self.players.update(&mut tick);
        self.warnings = tick.finish().warnings;
        happened
    }

    fn tap(&mut self, button: impl Into<Button>) -> Vec<PlayerEvent> {
        let button = button.into();
        self.tick(&[Event::Press(button), Event::Release(button)])
    }

    fn each<T>(&self, read: impl Fn(&Input) -> T) -> Vec<T> {
        self.players.iter().map(|player| read(&player.input(&self.input))).collect()
    }

    fn directions(&self) -> Vec<Vec2> {
        self.each(|input| actions().direction(input, DIRECTIONS))
    }

    fn pressed(&self, action: &'static str) -> Vec<bool> {
        self.each(|input| actions().pressed(input, action))
    }

    fn player(&self, index: usize) -> Player {
        self.players.get(index).unwrap()
    }
}

#[test]
fn one_set_of_actions_serves_each_player() {
    let mut couch = Couch::of_three();
    couch.tick(&[press(Key::W), Event::Tilt(2, PadAxis::LeftX, FULL), press(pad(0, PadButton::South))]);
    assert_eq!(couch.directions(), [Vec2::NEG_Y, Vec2::X, Vec2::ZERO]);
    assert_eq!(couch.pressed("dash"), [false, false, true]);
    assert_eq!(
        couch.each(|input| input.pad(0).map(Pad::left_stick)),
        [None, Some(Vec2::X), Some(Vec2::ZERO)]
    );
}

#[test]
fn the_press_that_joins_does_nothing_else() {
    let mut couch = Couch::new(Players::new(2));
    couch.tap(PadButton::South);
    assert_eq!(couch.pressed("dash"), [false]);
    assert_eq!(couch.tap(PadButton::South), []);
    assert_eq!(couch.pressed("dash"), [true]);
}

#[test]
fn seats_keep_their_numbers_and_fill_from_the_lowest() {
    let mut couch = Couch::of_three();
    assert_eq!(couch.tap(pad(2, PadButton::Back)), [Left(1)]);
    assert_eq!(couch.players.iter().map(|player| player.index()).collect::<Vec<_>>(), [0, 2]);
    let all_at_once = [3, 4, 5].map(|number| press(pad(number, PadButton::South)));
    assert_eq!(couch.tick(&all_at_once), [Joined(1), Joined(3)]);

    couch.players.set_open(false);
    assert_eq!(couch.tap(Key::Backspace), []);
    assert_eq!(couch.players.remove(0).map(|player| player.device()), Some(Device::Keyboard));
    assert_eq!(couch.tap(Key::Enter), []);
    assert_eq!(
        (couch.players.remove(0), couch.players.remove(99), couch.players.get(99)),
        (None, None, None)
    );
}

#[test]
fn one_button_can_both_join_and_leave() {
    let buttons = Actions::new().with(Seating::Join, PadButton::North).with(Seating::Leave, PadButton::North);
    let mut couch = Couch::new(Players::new(2).with_buttons(buttons));
    assert_eq!(couch.tap(PadButton::South), []);
    assert_eq!(couch.tap(PadButton::North), [Joined(0)]);
    assert_eq!(couch.tap(PadButton::North), [Left(0)]);
}

#[test]
fn two_share_a_keyboard_with_no_bindings_of_their_own() {
    let mut couch = Couch::new(Players::new(4).with_key_shares([KeyShare::LEFT, KeyShare::RIGHT]));
    assert_eq!(couch.tap(Key::Enter), [Joined(0)]);
    assert_eq!(couch.tap(Key::Space), [Joined(1)]);
    couch.tick(&[press(Key::Left), press(Key::S), press(Key::Enter), press(MouseButton::Left)]);
    assert_eq!(couch.directions(), [Vec2::NEG_X, Vec2::Y]);
    assert_eq!([couch.pressed("dash"), couch.pressed("fire")], [[true, false], [false, true]]);
    assert_eq!(couch.warnings, [] as [String; 0]);

    let buttons = |action| [0, 1].map(|index| actions().button_on(couch.player(index).device(), action));
    assert_eq!(buttons("dash"), [Some(Key::Enter.into()), Some(Key::Space.into())]);
    assert_eq!(buttons("fire"), [Some(Key::RightBracket.into()), Some(MouseButton::Left.into())]);
}

#[test]
fn a_lost_pad_keeps_its_seat_until_it_or_another_is_there() {
    let mut couch = Couch::of_three();
    couch.players.set_open(false);
    couch.tick(&[Event::Tilt(2, PadAxis::LeftX, FULL)]);
    assert_eq!(couch.tick(&[Event::Plug(2, false)]), [LostPad(1)]);
    assert!(couch.player(1).has_lost_pad() && couch.directions()[1] == Vec2::ZERO);
    assert_eq!(couch.tap(pad(0, PadButton::South)), [], "that pad has its own seat");
    assert_eq!(couch.tick(&[Event::Plug(2, true)]), [Returned(1)]);

    assert_eq!(couch.tick(&[Event::Plug(2, false), Event::Plug(1, true)]), [LostPad(1)]);
    assert_eq!(couch.tap(pad(1, PadButton::South)), [Returned(1)]);
    assert_eq!((couch.player(1).device(), couch.pressed("dash")[1]), (Device::Pad(1), false));
    assert_eq!(couch.tick(&[Event::Plug(2, true)]), []);
}

#[test]
fn a_lone_player_moves_between_devices_once_nobody_can_join() {
    let mut couch = Couch::new(Players::new(4).with_key_shares([KeyShare::LEFT, KeyShare::RIGHT]));
    couch.tap(Key::Space);
    couch.tap(pad(1, PadButton::Left));
    assert_eq!(couch.pressed("left"), [false], "it may be a friend who is about to join");

    couch.players.set_open(false);
    couch.tap(Key::C);
    assert_eq!((couch.player(0).device(), couch.pressed("dash")), (Device::Keyboard, vec![true]));
    couch.tap(pad(1, PadButton::South));
    assert_eq!(couch.player(0).device(), Device::Pad(1));
    assert_eq!(couch.each(|input| input.pressed(PadButton::South)), [true]);
    assert_eq!(couch.tick(&[Event::Plug(1, false)]), [LostPad(0)]);
    assert_eq!(couch.tick(&[Event::Touch(0, ivec2(5, 5))]), [Returned(0)]);
    assert_eq!(couch.player(0).device(), Device::Touch);

    couch.tap(Key::A);
    couch.players.set_open(true);
    assert_eq!(couch.player(0).device(), Device::KeyShare(KeyShare::LEFT));
    assert_eq!(couch.tap(Key::Enter), [Joined(1)]);
}

#[test]
fn one_who_has_left_does_not_steer_the_last_player() {
    let mut couch = Couch::of_three();
    couch.players.set_open(false);
    couch.players.remove(1);
    couch.players.remove(2);
    couch.players.set_open(false);
    couch.tap(pad(2, PadButton::South));
    assert_eq!(couch.pressed("dash"), [false]);
}

#[test]
fn a_touch_screen_plays_beside_the_keyboard_whose_keys_it_presses() {
    let mut couch = Couch::new(Players::new(2));
    couch.tap(Key::Space);
    assert_eq!(couch.tick(&[Event::Touch(0, ivec2(9, 9)), Event::Lift(0)]), [Joined(1)]);
    assert_eq!(couch.pressed("fire"), [false, false]);

    couch.tick(&[Event::OnScreen(Key::Left.into(), FULL / 4), Event::OnScreen(Key::C.into(), FULL)]);
    assert!(
        couch.directions()[0] == Vec2::ZERO && couch.directions()[1].abs_diff_eq(vec2(-0.25, 0.0), 0.001)
    );
    assert_eq!(couch.pressed("dash"), [false, true]);
    assert!(couch.input.held(Key::C) && !couch.input.held(Key::Left));
    couch.tick(&[press(Key::C), press(Key::Left)]);
    assert_eq!((couch.pressed("dash"), couch.directions()[0]), (vec![true, false], Vec2::NEG_X));
}

#[test]
fn each_player_aims_with_their_own_device() {
    let mut couch = Couch::of_three();
    couch.players.join(Device::Touch);
    let aims = |couch: &Couch| couch.each(|input| input.aim(vec2(100.0, 100.0)));
    couch.tick(&[Event::Tilt(0, PadAxis::RightX, FULL / 10)]);
    assert_eq!(aims(&couch), [None; 4], "a mouse that was never seen, and a stick that drifts");
    couch.tick(&[
        Event::MouseMove(ivec2(100, 40)),
        Event::Tilt(2, PadAxis::RightX, -FULL / 2),
        Event::OnScreenAim(0, FULL),
    ]);
    assert_eq!(aims(&couch), [Some(Vec2::NEG_Y), Some(Vec2::NEG_X), None, Some(Vec2::Y)]);
    assert_eq!(couch.each(|input| input.aim(Vec2::NAN))[0], None);
}

#[test]
fn a_mouse_that_lies_still_does_not_aim_for_a_pad() {
    let mut input = Input::default();
    let mut aim_after = |event| {
        input.advance(&[event]);
        input.aim(Vec2::ZERO)
    };
    assert_eq!(aim_after(Event::MouseMove(ivec2(9, 0))), Some(Vec2::X));
    assert_eq!(aim_after(Event::Tilt(1, PadAxis::RightY, FULL)), Some(Vec2::Y));
    assert_eq!(aim_after(Event::Tilt(1, PadAxis::RightY, 0)), None);
    assert_eq!(aim_after(Event::MouseMove(ivec2(-9, 0))), Some(Vec2::NEG_X));
    assert_eq!(aim_after(Event::Touch(0, ivec2(0, -9))), Some(Vec2::NEG_Y));
    assert_eq!(aim_after(Event::Lift(0)), None);
}

#[test]
fn the_mouse_tells_its_motion_whether_or_not_it_is_captured() {
    let mut input = Input::default();
    let mut motion_after = |events: &[Event]| {
        input.advance(events);
        input.mouse_motion()
    };
    assert_eq!(motion_after(&[Event::MouseMove(ivec2(50, 50))]), Vec2::ZERO);
    assert_eq!(motion_after(&[Event::MouseMove(ivec2(53, 48))]), vec2(3.0, -2.0));
    let captured = [Event::MouseMotion(ivec2(640, 0)), Event::MouseMove(ivec2(55, 48))];
    assert_eq!(motion_after(&captured), vec2(2.5, 0.0));
    assert_eq!(motion_after(&[]), Vec2::ZERO);
    assert_eq!(motion_after(&[Event::Touch(0, ivec2(1, 1))]), Vec2::ZERO);
}

#[test]
fn only_one_player_works_a_menu_and_can_still_rumble() {
    let mut couch = Couch::of_three();
    couch.tick(&[press(Key::Down), press(pad(0, PadButton::Up)), press(pad(2, PadButton::South))]);
    let mut tick = Tick::new(1, 60, &couch.input);
    let mut controls = Controls::new();
    tick.as_player(couch.player(1), |tick| {
        controls.update(tick);
        tick.rumble(couch.player(1), 1.0, 50);
        assert!(couch.player(1).input(tick.input).pressed(PadButton::South));
        assert!(couch.player(2).input(tick.input).all_held().is_empty());
    });
    let pressed = [Control::Up, Control::Down, Control::Accept].map(|control| controls.pressed(control));
    assert_eq!(pressed, [false, false, true]);
    assert!(tick.input.held(Key::Down));
    assert_eq!(tick.finish().rumbles, [Rumble::new(2, 1.0, 1.0, 50)]);
}

#[test]
fn only_pads_that_are_there_rumble() {
    let mut couch = Couch::of_three();
    couch.tick(&[Event::Plug(2, false)]);
    let mut tick = Tick::new(1, 60, &couch.input);
    for player in couch.players.iter() {
        tick.rumble_motors(player, 7.0, 0.25, 100);
    }
    tick.rumble(Device::Pad(0), f32::NAN, 100);
    tick.rumble(Device::Pad(0), -1.0, 100);
    tick.rumble(Device::Pad(0), 0.5, u32::MAX);
    let outcome = tick.finish();
    assert_eq!(outcome.rumbles, [Rumble::new(0, 1.0, 0.25, 100), Rumble::new(0, 0.5, 0.5, 5000)]);
    assert_eq!(
        outcome.warnings,
        [
            "a rumble's strength is NaN; it must be from 0 to 1",
            "a rumble's strength is negative; it must be from 0 to 1",
            "a rumble of 4294967295 milliseconds is cut to 5000",
            "Device::Pad(2) cannot rumble, since it is not plugged in",
        ]
    );
}

#[test]
fn a_prompt_shows_the_button_of_the_device() {
    let picture = |markup: &text::Markup| {
        let draw = |canvas: &mut Canvas| canvas.markup(markup, Vec2::ZERO, &TextStyle::new());
        lutin_soft::bake(uvec2(99, 20), draw).unwrap()
    };
    for (device, expected) in [
        (Device::Keyboard, "[key=c] Dash"),
        (Device::KeyShare(KeyShare::RIGHT), "[key=enter] Dash"),
        (Device::Pad(3), "[pad=south] Dash"),
        (Device::Touch, "Dash"),
    ] {
        let expected = Tags::new().parse(expected).unwrap();
        assert!(picture(&actions().prompt(device, "dash", "Dash")) == picture(&expected), "{device:?}");
    }
    let hint = Tags::new().parse("{it}!").unwrap().with_button("it", Some(Key::C.into()));
    assert!(picture(&hint.with("it", "Go")) == picture(&text::Markup::plain("Go!")));
}

#[test]
fn mistakes_are_named() {
    for (players, expected) in [
        (Players::new(0), "Players::new(0): there must be from 1 to 16 seats"),
        (Players::new(usize::MAX), "there must be from 1 to 16 seats"),
        (
            Players::new(2).with_key_shares([KeyShare::LEFT, KeyShare::RIGHT.with(Key::W, PadButton::West)]),
            "the key w is in two shares",
        ),
    ] {
        let mut couch = Couch::new(players);
        couch.tick(&[]);
        assert!(couch.warnings[0].contains(expected), "{:?}", couch.warnings);
    }

    let input = Input::default();
    let mut tick = Tick::new(1, 60, &input);
    tick.touch_aim_stick(TouchStick::RIGHT.with_radius(-3.0));
    tick.touch_move_stick(&actions(), DIRECTIONS, TouchStick::LEFT.at(Vec2::NAN));
    tick.touch_aim_stick(TouchStick::RIGHT.floating_in(Rect::new(0.0, 0.0, -1.0, 5.0)));
    tick.touch_button_at(&actions(), "dash", "Dash", Vec2::INFINITY);
    let warnings = tick.finish().warnings;
    let faults =
        ["a radius of -3", "its middle at [NaN, NaN]", "an area of [-1, 5]", "\"Dash\" is at [inf, inf]"];
    assert!(warnings.len() == 4 && warnings.iter().zip(faults).all(|(said, fault)| said.contains(fault)));
}

#[test]
fn the_stored_form_stays() {
    let stored = concat!(
        r#"{"seats":[{"device":{"key_share":{"keys":{"south":"j"},"mouse":true}},"lost_pad":false,"all_devices":false},"#,
        r#"null,{"device":{"pad":2},"lost_pad":true,"all_devices":false},"#,
        r#"{"device":"touch","lost_pad":false,"all_devices":false}],"#,
        r#""key_shares":[{"keys":{"south":"j"},"mouse":true}],"buttons":[["join","pad1-south"]],"open":false}"#
    );
    let share = KeyShare::new().with(Key::J, PadButton::South).with_mouse(true);
    let buttons = Actions::new().with(Seating::Join, PadButton::South);
    let mut couch = Couch::new(Players::new(4).with_key_shares([share]).with_buttons(buttons));
    for device in [Device::Keyboard, Device::Pad(0), Device::Pad(2), Device::Touch] {
        couch.players.join(device);
    }
    couch.players.remove(1);
    couch.players.set_open(false);
    couch.tick(&[]);
    assert_eq!(serde_json::to_string(&couch.players).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Players>(stored).unwrap(), couch.players);
    assert_eq!(serde_json::to_string(&Device::Keyboard).unwrap(), r#""keyboard""#);

    let error = |text: &str| serde_json::from_str::<Players>(text).unwrap_err().to_string();
    assert!(error(&stored.replace(r#""j""#, r#""jj""#)).contains("jj"));
    assert!(error(r#"{"seats":[],"key_shares":[],"buttons":[],"open":true}"#).contains("0 seats"));
}

#[test]
fn the_keyboard_is_split_and_made_whole_while_players_sit() {
    let mut couch = Couch::of_three();
    let devices = |couch: &Couch| couch.players.iter().map(|player| player.device()).collect::<Vec<_>>();
    let (left, right) = (Device::KeyShare(KeyShare::LEFT), Device::KeyShare(KeyShare::RIGHT));
    assert_eq!(couch.players.free_keyboard(), None);

    couch.players.set_key_shares([KeyShare::LEFT, KeyShare::RIGHT]);
    assert_eq!(couch.players.free_keyboard(), Some(right));
    assert_eq!(couch.tap(Key::Enter), [Joined(3)]);
    assert_eq!(devices(&couch), [left, Device::Pad(2), Device::Pad(0), right]);

    couch.players.set_key_shares([]);
    assert_eq!(devices(&couch), [Device::Keyboard, Device::Pad(2), Device::Pad(0)]);
    couch.players.remove(0);
    assert_eq!(couch.players.free_keyboard(), Some(Device::Keyboard));
}
