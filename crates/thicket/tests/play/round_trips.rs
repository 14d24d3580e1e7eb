//! The whole game is a value that can be written and read back in the middle of play.

use lutin::prelude::*;
use lutin_testing::Harness;
use serde::{Deserialize, Deserializer, de};
use thicket::Thicket;

use crate::rig::{assert_no_warnings, see};
use crate::whole_run::WHOLE_RUN;

/// The game, which is replaced by its own round trip every so many ticks.
struct Reborn {
    game: Thicket,
    setup: Setup,
    period: u64,
    births: u32,
}

/// Reads a game from MessagePack while `load_with` has the assets at hand. Unlike JSON, a binary format keeps what is going
/// on at this very tick, such as a shake.
struct Unpacked(Thicket);

impl<'de> Deserialize<'de> for Unpacked {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes: Vec<u8> = String::deserialize(deserializer)?.chars().map(|byte| byte as u8).collect();
        rmp_serde::from_slice(&bytes).map(Self).map_err(de::Error::custom)
    }
}

impl Game for Reborn {
    fn stage(&self) -> Stage {
        self.game.stage()
    }

    fn update(&mut self, tick: &mut Tick) {
        self.game.update(tick);
        if tick.number().is_multiple_of(self.period) {
            let Setup { saves, assets, .. } = &self.setup;
            let packed: String =
                rmp_serde::to_vec_named(&self.game).unwrap().into_iter().map(char::from).collect();
            saves.save("all", &packed);
            self.game = saves.load_with::<Unpacked>("all", assets).unwrap().unwrap().0;
            self.births += 1;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }

    fn checksum(&self, state: &mut Checksum) {
        self.game.checksum(state);
    }
}

fn assets() -> Assets {
    Assets::folder("assets")
}

/// Plays a recording, which fails at the first state or picture that differs from it.
fn replay_reborn(recording: &str, period: u64) -> Harness<Reborn> {
    let build = move |setup: &Setup| {
        Ok(Reborn { game: Thicket::new(setup)?, setup: setup.clone(), period, births: 0 })
    };
    let app = App::new(build).assets(assets()).scenes(["title", "fight", "swarm", "boss"]);
    let play = Harness::replay(app, recording);
    assert!(play.game().births >= 10, "only {} round trips", play.game().births);
    assert_eq!(play.warnings(), [] as [String; 0]);
    play
}

#[test]
fn the_whole_run_plays_the_same_through_round_trips() {
    replay_reborn(WHOLE_RUN, 499).assert_golden("tests/pictures/results.png");
}

#[test]
fn the_stags_entrance_plays_the_same_through_round_trips() {
    replay_reborn("tests/entrance.replay", 13).assert_golden("tests/pictures/entrance.png");
}

#[test]
fn a_fight_that_is_saved_as_json_goes_on_as_it_would_have() {
    let mut kept = Harness::replay(thicket::app(), "tests/entrance.replay");
    let mut loaded = Harness::replay(thicket::app(), "tests/entrance.replay");
    loaded.saves().save("all", loaded.game());
    *loaded.game_mut() = loaded.saves().load_with("all", &assets()).unwrap().unwrap();
    for play in [&mut kept, &mut loaded] {
        play.tap(Key::Q).hold(Key::Left).run(300);
    }
    assert_eq!(see(&loaded).foes, see(&kept).foes);
    assert!(loaded.picture() == kept.picture());
    assert_no_warnings(&mut loaded);
}
