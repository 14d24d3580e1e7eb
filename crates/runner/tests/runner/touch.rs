//! Fingers, and the controls under them, on a phone that is held upright.

use lutin_core::input::{Button, Device, Event, Players, TouchStick};
use lutin_core::*;
use lutin_runner::backend::WindowEvent;
use lutin_testing::Harness;

use crate::rig::*;

/// The canvas is 320×180, so it lies from 210 to 390 down this window, pixel for pixel.
const PHONE: UVec2 = uvec2(320, 600);
const STICK: Vec2 = vec2(67.0, 533.0);
const JUMP: Vec2 = vec2(271.0, 519.0);
const PAUSE: Vec2 = vec2(292.0, 28.0);

/// Two fingers on the picture take them away.
fn offer_controls(tick: &mut Tick) {
    let actions = Key::ALL.iter().fold(Actions::new(), |actions, &key| actions.with(key, key));
    if tick.input.touches().len() < 2 {
        tick.touch_stick(&actions, Key::ARROWS);
        tick.touch_button(&actions, Key::Space, "Jump");
        tick.touch_menu_button(&actions, Key::P, "II");
    }
}

fn touch(rig: &mut Rig<Scripted>, id: u64, at: Vec2) {
    rig.runner.event(WindowEvent::Touch(id, at));
}

fn lift(rig: &mut Rig<Scripted>, id: u64) {
    rig.runner.event(WindowEvent::Lift(id));
}

/// What is down on the next tick.
fn held(rig: &mut Rig<Scripted>) -> Vec<Button> {
    rig.after(20);
    rig.game().input().all_held().to_vec()
}

/// With the controls showing.
fn touched_phone(app: lutin_runner::App<Scripted>) -> Rig<Scripted> {
    let mut rig = Rig::new(app);
    rig.window = PHONE;
    rig.after(20);
    assert_eq!(rig.renderer.pixels().0, uvec2(320, 180), "nothing shows before a touch");
    touch(&mut rig, 7, vec2(160.0, 300.0));
    lift(&mut rig, 7);
    rig.after(40);
    rig
}

#[test]
fn fingers_keep_their_numbers_and_the_first_is_the_mouse() {
    let mut rig = touched_phone(Scripted::app(|_| {}));
    let tap = &rig.game().inputs[1];
    assert!(tap.pressed(MouseButton::Left) && tap.touches()[0].is_new && tap.touches()[0].is_lifted);

    touch(&mut rig, 900, vec2(10.0, 220.0));
    touch(&mut rig, 5, vec2(300.0, 100.0));
    assert_eq!(held(&mut rig), [MouseButton::Left.into()]);
    lift(&mut rig, 900);
    touch(&mut rig, 5, vec2(310.0, 230.0));
    rig.after(40);
    let input = rig.game().input();
    let [only] = input.touches() else { panic!("{input:?}") };
    assert_eq!((only.finger, only.position, only.is_new), (1, vec2(310.0, 20.0), false));
    assert_eq!((input.mouse(), input.held(MouseButton::Left)), (vec2(10.0, 10.0), false));
}

#[test]
fn two_taps_in_one_frame_reach_two_ticks() {
    let mut rig = touched_phone(Scripted::app(|_| {}));
    for x in [10.0, 20.0] {
        touch(&mut rig, 1, vec2(x, 210.0));
        lift(&mut rig, 1);
    }
    rig.after(60);
    let clicks = rig.game().inputs.iter().filter(|input| input.pressed(MouseButton::Left));
    assert_eq!(clicks.map(|input| input.mouse().x).collect::<Vec<_>>(), [160.0, 10.0, 20.0]);
}

#[test]
fn the_controls_press_buttons_and_are_no_touches() {
    let mut rig = touched_phone(Scripted::app(offer_controls));
    touch(&mut rig, 1, STICK + vec2(4.0, 0.0));
    assert_eq!(held(&mut rig), [], "the dead zone");
    touch(&mut rig, 1, STICK + vec2(30.0, 10.0));
    touch(&mut rig, 2, JUMP);
    assert_eq!(held(&mut rig), [Key::Right.into(), Key::Space.into()]);
    assert!(rig.game().input().touches().is_empty());

    // A thumb keeps the stick however far it slides.
    touch(&mut rig, 1, STICK + vec2(200.0, -200.0));
    lift(&mut rig, 2);
    touch(&mut rig, 3, PAUSE);
    assert_eq!(held(&mut rig), [Key::Right, Key::Up, Key::P].map(Button::from));
    rig.runner.event(WindowEvent::Input(Event::Focus(false)));
    assert_eq!(held(&mut rig), []);
}

#[test]
fn a_stick_that_the_game_takes_away_lets_go() {
    let mut rig = touched_phone(Scripted::app(offer_controls));
    touch(&mut rig, 1, STICK - vec2(30.0, 0.0));
    touch(&mut rig, 2, vec2(100.0, 300.0));
    touch(&mut rig, 3, vec2(200.0, 300.0));
    assert!(held(&mut rig).contains(&Key::Left.into()));
    assert!(!held(&mut rig).contains(&Key::Left.into()));
}

#[test]
fn the_controls_lie_beside_the_unchanged_picture_until_a_key_is_used() {
    let mut rig = touched_phone(Scripted::app(offer_controls));
    let picture = Harness::new(Scripted::app(|_| {})).picture();
    let (size, pixels) = rig.renderer.pixels();
    assert_eq!(size, PHONE);
    assert!(pixels[210 * 320..390 * 320].as_flattened() == picture.as_rgba());
    let is_black = |at: Vec2| pixels[at.y as usize * 320 + at.x as usize] == [0, 0, 0, 255];
    assert_eq!(
        [STICK, JUMP - 15.0, PAUSE - 10.0, vec2(2.0, 208.0)].map(is_black),
        [false, false, false, true]
    );

    tap(&mut rig, Key::A);
    assert_eq!(rig.renderer.pixels().0, uvec2(320, 180));
}

#[test]
fn a_run_by_touch_replays_in_any_window() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let recording = options(|options| options.record = Some(path.clone()));
    let mut rig = touched_phone(Scripted::app(offer_controls).options(recording));
    touch(&mut rig, 1, JUMP);
    rig.after(20);
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(text.starts_with("replay 3\n") && text.contains("2 touch 1 160 90\n2 lift 1\n"), "{text}");
    let again = Harness::replay(Scripted::app(offer_controls), &path);
    assert_eq!(format!("{:?}", again.game().inputs), format!("{:?}", rig.game().inputs));
}

/// On the canvas, which starts 210 down the window.
const PLACED_STICK: Vec2 = vec2(260.0, 90.0);

fn offer_analog_sticks(tick: &mut Tick) {
    let actions = Key::ALL.iter().fold(Actions::new(), |actions, &key| actions.with(key, key));
    tick.touch_move_stick(&actions, Key::ARROWS, TouchStick::LEFT.floating().with_radius(100.0));
    tick.touch_aim_stick(TouchStick::RIGHT.at(PLACED_STICK).with_radius(20.0));
    tick.touch_button_at(&actions, Key::Space, "Jump", vec2(200.0, -100.0));
}

#[test]
fn two_analog_sticks_work_at_once_and_are_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let recording = options(|options| options.record = Some(path.clone()));
    let mut rig = touched_phone(Scripted::app(offer_analog_sticks).options(recording));
    let direction = |rig: &mut Rig<Scripted>| {
        rig.after(20);
        (rig.game().input().direction(Key::ARROWS) * 100.0).round()
    };
    let landing = vec2(40.0, 100.0);
    touch(&mut rig, 1, landing);
    assert_eq!(direction(&mut rig), Vec2::ZERO, "it has come to the thumb");
    touch(&mut rig, 1, landing + vec2(37.0, 0.0));
    touch(&mut rig, 2, PLACED_STICK + vec2(0.0, 210.0 - 20.0));
    touch(&mut rig, 3, vec2(200.0, 110.0));
    assert_eq!(direction(&mut rig), vec2(25.0, 0.0));
    let input = rig.game().input();
    assert_eq!((input.aim(Vec2::ZERO), input.device()), (Some(Vec2::NEG_Y), Device::Touch));
    assert_eq!(input.all_held(), [Key::Space.into()]);

    touch(&mut rig, 1, landing + vec2(0.0, 400.0));
    assert_eq!(direction(&mut rig), vec2(0.0, 100.0));
    touch(&mut rig, 1, landing + vec2(0.0, 200.0));
    assert_eq!(direction(&mut rig), vec2(0.0, -100.0), "it has trailed the thumb");
    rig.runner.event(WindowEvent::Input(Event::Focus(false)));
    assert_eq!((direction(&mut rig), rig.game().input().aim(Vec2::ZERO)), (Vec2::ZERO, None));

    let again = Harness::replay(Scripted::app(offer_analog_sticks), &path);
    assert_eq!(format!("{:?}", again.game().inputs), format!("{:?}", rig.game().inputs));
}

#[test]
fn sticks_of_an_absurd_size_or_place_are_drawn_and_push_nothing() {
    let mut rig = touched_phone(Scripted::app(|tick| {
        let actions = Key::ALL.iter().fold(Actions::new(), |actions, &key| actions.with(key, key));
        tick.touch_move_stick(&actions, Key::ARROWS, TouchStick::LEFT.floating().with_radius(f32::MAX));
        tick.touch_aim_stick(TouchStick::RIGHT.at(Vec2::MAX));
    }));
    touch(&mut rig, 1, STICK);
    touch(&mut rig, 1, JUMP);
    assert_eq!(held(&mut rig), []);
    let input = rig.game().input();
    assert_eq!((input.direction(Key::ARROWS), input.aim(Vec2::ZERO)), (Vec2::ZERO, None));
}

#[test]
fn two_taps_on_a_button_in_one_frame_reach_two_ticks() {
    let mut rig = touched_phone(Scripted::app(offer_controls));
    for _ in 0..2 {
        touch(&mut rig, 1, JUMP);
        lift(&mut rig, 1);
    }
    rig.after(60);
    assert_eq!(rig.game().inputs.iter().filter(|input| input.pressed(Key::Space)).count(), 2);
}

#[test]
fn another_players_keys_do_not_hide_the_controls() {
    let mut rig = touched_phone(Scripted::app(|tick| {
        let mut players = Players::new(2);
        players.join(Device::Touch);
        players.update(tick);
        offer_controls(tick);
    }));
    tap(&mut rig, Key::A);
    assert_eq!(rig.renderer.pixels().0, PHONE);
}
