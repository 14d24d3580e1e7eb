//! Ways to get the game to where a test begins.

use std::fs;

use lutin::input::{Button, Event, PadAxis};
use lutin::prelude::*;
use lutin_testing::Harness;
use serde_json::{Value, json};
use thicket::{Glance, Thicket};

pub type Play = Harness<Thicket>;

/// Long enough for any fade, and for the guard on cards and results.
pub const A_MOMENT: u64 = 60;

/// The game with an edited `balance.json`.
pub fn app_with(edit: impl FnOnce(&mut Value)) -> App<Thicket> {
    let mut balance: Value = Assets::folder("assets").json("balance.json").unwrap();
    edit(&mut balance);
    let mut files = vec![("balance.json".to_owned(), balance.to_string().into_bytes())];
    for folder in ["", "sound/"] {
        for entry in fs::read_dir(format!("assets/{folder}")).unwrap().map(Result::unwrap) {
            let name = format!("{folder}{}", entry.file_name().display());
            if entry.path().is_file() && name != "balance.json" {
                files.push((name, fs::read(entry.path()).unwrap()));
            }
        }
    }
    thicket::app().assets(Assets::memory(files))
}

pub fn empty_forest(balance: &mut Value) {
    balance["waves"] = json!([]);
    balance["ambushes"] = json!([]);
}

/// One foe of a kind comes after a second, and no other.
pub fn one_foe(balance: &mut Value, kind: &str) {
    empty_forest(balance);
    balance["ambushes"] = json!([{"second": 1, "kind": kind, "count": 1}]);
}

pub fn see(play: &Play) -> Glance {
    play.game().glance()
}

pub fn pad(number: u8, button: PadButton) -> Button {
    Button::Pad(number, button)
}

pub fn tilt(play: &mut Play, number: u8, axis: PadAxis, part: f32) {
    play.send(Event::Tilt(number, axis, (part * 32767.0) as i16));
}

/// Taps buttons one after another, with a tick between.
pub fn taps<B: Into<Button>>(play: &mut Play, buttons: impl IntoIterator<Item = B>) {
    for button in buttons {
        play.tap(button).run(2);
    }
}

pub fn touch(play: &mut Play, at: Vec2) {
    play.send(Event::Touch(0, at.as_ivec2())).run(2).send(Event::Lift(0)).run(2);
}

pub fn wait_for(play: &mut Play, screen: &str, most_ticks: u64) {
    play.run_until(most_ticks, |game| game.glance().screen == screen);
}

pub fn lobby_of_pads(app: App<Thicket>, pads: u8) -> Play {
    let mut play = Harness::new(app);
    for number in 0..pads {
        play.send(Event::Plug(number, true)).run(1).tap(pad(number, PadButton::South)).run(A_MOMENT);
    }
    play
}

pub fn fight_of_pads(app: App<Thicket>, pads: u8) -> Play {
    let mut play = lobby_of_pads(app, pads);
    taps(&mut play, (0..pads).map(|number| pad(number, PadButton::South)));
    wait_for(&mut play, "fight", A_MOMENT);
    play.run(25);
    play
}

pub fn assert_no_warnings(play: &mut Play) {
    play.picture();
    assert_eq!(play.warnings(), [] as [String; 0]);
}
