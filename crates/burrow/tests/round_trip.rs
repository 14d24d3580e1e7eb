//! The whole of Burrow is a value that can be saved in the middle of play.

use burrow::Burrow;
use lutin::Checksum;
use lutin::prelude::*;
use lutin_testing::Harness;
use serde::{Deserialize, Deserializer, de};

/// Between round trips. It is prime, so that they fall on every phase of the game's own timers.
const TICKS_APART: u64 = 61;

/// Burrow, which is now and then saved and replaced by what loads.
struct Reloading {
    game: Burrow,
    saves: Saves,
    assets: Assets,
    round_trips: u64,
}

/// Reads MessagePack, a letter for each byte, while `load_with` has the assets at hand. JSON would leave out the camera's
/// shake, which the recorded pictures show.
struct Unpacked(Burrow);

impl<'de> Deserialize<'de> for Unpacked {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes: Vec<u8> = String::deserialize(deserializer)?.chars().map(|byte| byte as u8).collect();
        rmp_serde::from_slice(&bytes).map(Self).map_err(de::Error::custom)
    }
}

impl Reloading {
    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            game: Burrow::new(setup)?,
            saves: setup.saves.clone(),
            assets: setup.assets.clone(),
            round_trips: 0,
        })
    }
}

impl Game for Reloading {
    fn stage(&self) -> Stage {
        self.game.stage()
    }

    fn update(&mut self, tick: &mut Tick) {
        self.game.update(tick);
        if tick.number().is_multiple_of(TICKS_APART) {
            let packed: String =
                rmp_serde::to_vec_named(&self.game).unwrap().into_iter().map(char::from).collect();
            self.saves.save("everything", &packed);
            self.game = self.saves.load_with::<Unpacked>("everything", &self.assets).unwrap().unwrap().0;
            self.round_trips += 1;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }

    fn checksum(&self, state: &mut Checksum) {
        self.game.checksum(state);
    }
}

#[test]
fn the_recording_still_matches_when_the_game_is_replaced_by_its_own_save_every_second() {
    let app = App::new(Reloading::new)
        .assets(Assets::folder("assets"))
        .scenes(["title", "caves"])
        .saves("lutin-burrow");
    let mut run = Harness::replay(app, "tests/whole-game.replay");
    assert!(run.game().round_trips > 90);
    assert!(run.game().game.ending().is_some());
    assert_eq!(run.warnings(), [] as [String; 0]);
    run.assert_golden("tests/ending.png");
}
