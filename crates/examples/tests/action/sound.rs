//! The program for buses.
#![expect(dead_code, reason = "each program has a `main`")]

#[path = "../../guide/buses.rs"]
mod buses;

use lutin::SoundCommand;
use lutin::prelude::*;
use lutin::sound::Reverb;
use lutin_testing::Harness;

use crate::rig::{assert_picture, start};

fn has_just_asked<G: Game>(run: &Harness<G>, command: SoundCommand) -> bool {
    run.sounds().contains(&(run.tick(), command))
}

#[test]
fn the_cave_echoes_and_a_pause_holds_the_world_and_muffles_the_music() {
    let world = Mix::from("world");
    let mut cavern = start(buses::app());
    cavern.hold(Key::Right).run(90);
    assert!(has_just_asked(&cavern, SoundCommand::Reverb(world, Reverb::NONE, 500)));
    assert_picture(&mut cavern, "buses");

    cavern.run(40).tap(Key::Space).tap(Key::Enter);
    assert!(has_just_asked(&cavern, SoundCommand::Reverb(world, Reverb::CAVE, 500)));
    assert_eq!(cavern.played("platformer/sound/coin.wav").len(), 300);

    cavern.tap(Key::P);
    assert!(has_just_asked(&cavern, SoundCommand::Pause(world, 50)));
    assert!(has_just_asked(&cavern, SoundCommand::LowPass(Mix::Music, Some(600.0), 300)));
    assert_eq!(cavern.warnings(), [] as [String; 0]);
}

struct Misspelt;

impl Game for Misspelt {
    fn stage(&self) -> Stage {
        Stage::new(8, 8, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.number() == 1 {
            tick.add_bus("world", Mix::Effects);
        }
        tick.set_volume("world", 0.5, 0);
        tick.set_volume("wrold", 0.5, 0);
    }

    fn draw(&self, _: &mut Canvas) {}
}

#[test]
fn a_test_with_no_speakers_hears_once_of_a_bus_that_was_never_made() {
    let mut game = start(App::new(|_: &Setup| Ok(Misspelt)));
    let warning = r#"the bus "wrold" was never made; call tick.add_bus("wrold", Mix::Effects)"#;
    assert_eq!(game.run(3).warnings(), [warning]);
}
