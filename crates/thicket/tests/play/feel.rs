//! Aiming, hit-stop, rumble, the mix and the stag's entrance.

use lutin::SoundCommand;
use lutin::input::{Event, PadAxis};
use lutin::prelude::*;
use lutin::window::{CursorMode, WindowCommand};
use lutin_testing::Harness;
use serde_json::json;
use thicket::Outcome;

use crate::rig::*;

fn cursor_mode(play: &Play) -> Option<CursorMode> {
    play.window_commands().iter().rev().find_map(|(_, command)| match command {
        WindowCommand::CursorMode(mode) => Some(*mode),
        _ => None,
    })
}

fn at_the_entrance(app: App<thicket::Thicket>) -> Play {
    let mut play = Harness::new(app.start_in("boss"));
    play.run_until(100, |game| game.glance().is_cutscene);
    play
}

#[test]
fn the_right_stick_aims() {
    let mut play = fight_of_pads(app_with(empty_forest), 1);
    assert!(play.run(30).played("sound/thorn.ogg").is_empty());
    tilt(&mut play, 0, PadAxis::RightY, -1.0);
    assert_eq!(see(play.run(2)).heroes[0].aim, Vec2::NEG_Y);
    assert_eq!(play.played("sound/thorn.ogg").len(), 1);
}

#[test]
fn the_mouse_aims_while_it_is_held_and_is_free_again_in_a_menu() {
    let mut play = Harness::new(app_with(empty_forest).start_in("fight"));
    play.send(Event::MouseMove(ivec2(240, 260))).run(5);
    assert_eq!((see(&play).heroes[0].aim, cursor_mode(&play)), (Vec2::X, Some(CursorMode::Free)));
    play.hold(MouseButton::Left).run(2);
    assert_eq!((see(&play).heroes[0].aim, cursor_mode(&play)), (Vec2::Y, Some(CursorMode::Confined)));
    assert_eq!(cursor_mode(play.tap(Key::Escape)), Some(CursorMode::Free));
}

#[test]
fn a_wound_stops_the_clock_and_shakes_the_pad_unless_rumble_is_off() {
    for rumbles in [true, false] {
        let app = app_with(|balance| {
            one_foe(balance, "stump");
            balance["foes"]["stump"]["health"] = json!(1e9);
        });
        let mut play = fight_of_pads(app.with_save("settings", &json!({"rumbles": rumbles})), 1);
        play.run_until(3000, |game| game.glance().heroes[0].health < 100.0);
        let is_felt = play.rumbles().last().is_some_and(|(tick, _)| *tick == play.tick());
        let wounded_at = see(&play).ticks;
        assert_eq!((is_felt, see(play.run(3)).ticks), (rumbles, wounded_at));
    }
}

#[test]
fn the_stags_roar_bends_the_picture_unless_screen_shake_is_off() {
    /// A strip of bare ground above the stag, in pixels of the output.
    const GROUND: IRect = IRect::new(380, 90, 40, 70);

    for shakes in [true, false] {
        let app = thicket::app().with_save("settings", &json!({"shakes": shakes})).start_in("boss");
        let mut play = Harness::new(app);
        while play.played("sound/roar.ogg").is_empty() {
            assert!(play.run(1).tick() < 1000, "he never roars");
        }
        let is_lit = |color: &Color| color.r > 90 && color.r > color.g.saturating_mul(2);
        let ring_passes = (0..20).any(|_| play.run(1).picture().crop(GROUND).pixels().iter().any(is_lit));
        assert_eq!(ring_passes, shakes);
    }
}

#[test]
fn the_forest_falls_silent_behind_the_pause_menu() {
    let mut play = fight_of_pads(thicket::app(), 1);
    let paused_at = play.tap(pad(0, PadButton::Start)).tick();
    let pauses = play.sounds().iter().filter(|(_, command)| matches!(command, SoundCommand::Pause(..)));
    assert_eq!(pauses.map(|(tick, _)| *tick).collect::<Vec<_>>(), [paused_at]);
}

#[test]
fn a_skip_stops_at_the_stags_question_and_a_taunt_makes_him_stronger() {
    let health_after = |keys: &[Key]| {
        let mut play = at_the_entrance(thicket::app());
        taps(play.tap(Key::Q).run(300), keys.iter().copied());
        assert!(see(&play).is_cutscene);
        play.tap(Key::Q).run_until(A_MOMENT, |game| !game.glance().is_cutscene);
        assert!(play.played("sound/roar.ogg").is_empty());
        assert_eq!(play.played("sound/boss.ogg").len(), 1);
        see(&play).stag.unwrap().1
    };
    assert_eq!(health_after(&[Key::Down, Key::Enter]), 1.6 * health_after(&[Key::Enter]));
}

#[test]
fn giving_up_while_the_stag_falls_is_still_a_win() {
    let mut play = at_the_entrance(app_with(|balance| balance["foes"]["stag"]["health"] = json!(1)));
    play.tap(Key::Q).run(300).tap(Key::Enter).tap(Key::Q);
    play.run_until(600, |game| game.glance().outcome.is_some());
    taps(&mut play, [Key::Escape, Key::Up, Key::Enter, Key::Enter]);
    assert_eq!((see(&play).screen, see(&play).outcome), ("results", Some(Outcome::Won)));
    let grove: serde_json::Value = play.saves().load("grove").unwrap().unwrap();
    assert_eq!(grove["wins"], 1);
}
