//! Burrow, played with no window.

use std::collections::BTreeMap;

use burrow::{Burrow, Cave, Progress};
use lutin::input::Event;
use lutin::prelude::*;
use lutin_testing::Harness;

const WHOLE_GAME: &str = "tests/whole-game.replay";

fn cave(run: &Harness<Burrow>) -> &Cave {
    run.game().cave().expect("the adventure is on")
}

/// Continues a save in which the hero stands in a cell of a room.
fn in_room(name: &str, cell: IVec2) -> Harness<Burrow> {
    let world = Assets::folder("assets").world("caves.ldtk").unwrap();
    let feet = world.room(name).unwrap().position + 16.0 * cell.as_vec2() + vec2(8.0, 12.0);
    let mut progress = Progress { name: "Pip".into(), lamp: Some(feet), ..Progress::default() };
    progress.bag.hearts = 4;
    let mut run = Harness::new(burrow::app().with_save("progress", &progress));
    run.run(1).tap(Key::Enter).run(70);
    run
}

#[test]
fn the_recording_goes_from_the_title_to_the_ending() {
    let mut run = Harness::replay(burrow::app(), WHOLE_GAME);
    let progress = run.game().ending().expect("the ending shows");
    assert_eq!((progress.name.as_str(), progress.bag.doors_opened), ("Zoé", 3));
    assert_eq!(run.warnings(), [] as [String; 0]);
    run.assert_golden("tests/ending.png");
}

#[test]
fn a_tunnel_is_still_there_after_leaving_and_continuing() {
    let mut run = in_room("Root_cellar", ivec2(6, 6));
    let plug = cave(&run).hero.center() + vec2(32.0, 0.0);
    assert_eq!(cave(&run).world.value("Walls", plug), 2);
    run.hold(Key::Right)
        .hold(Key::Space)
        .run_until(200, |game| game.cave().unwrap().hero.center().x > plug.x);
    run.release(Key::Right).release(Key::Space);

    run.tap(Key::Escape).run(1).tap(Key::Up).tap(Key::Enter).run(40);
    assert!(run.game().cave().is_none());
    run.tap(Key::Enter).run(70);
    assert_eq!(cave(&run).world.value("Walls", plug), 0);
}

#[test]
fn a_hero_who_faints_wakes_whole_at_the_lamp() {
    let mut run = in_room("Beetle_nest", ivec2(16, 10));
    let lamp = cave(&run).hero.center();
    run.run_until(3000, |game| game.cave().unwrap().hero.health == 0);
    run.run_until(100, |game| game.cave().unwrap().hero.health == 4);
    assert_eq!(cave(&run).hero.center(), lamp);
}

#[test]
fn the_options_are_kept_and_a_new_key_digs() {
    let mut run = in_room("Root_cellar", ivec2(5, 10));
    run.send(Event::Focus(false)).run(2).send(Event::Focus(true)).tap(Key::Down).tap(Key::Enter).run(1);
    run.tap(Key::Right).tap(Key::Down).tap(Key::Left).tap(Key::Down).tap(Key::Down).tap(Key::Down);
    run.tap(Key::Enter).tap(Key::X).assert_golden("tests/options.png");
    run.tap(Key::Escape).tap(Key::Escape).tap(Key::Space).run(30);
    assert!(run.played("sound/swipe.ogg").is_empty());
    assert_eq!(run.tap(Key::X).played("sound/swipe.ogg").len(), 1);

    let saved: serde_json::Value = run.saves().load("settings").unwrap().unwrap();
    assert_eq!((&saved["language"], &saved["music"]), (&1.into(), &0.4.into()));
}

#[test]
fn a_pad_alone_begins_a_game_and_walks() {
    let mut run = Harness::new(burrow::app());
    run.run(1);
    for _ in 0..20 {
        run.tap(PadButton::South).run(20);
    }
    let start = cave(&run).hero.center();
    assert!(cave(run.hold(PadButton::StickRight).run(30)).hero.center().x > start.x + 20.0);
}

#[test]
fn both_languages_have_every_line_and_every_letter() {
    /// Each text of a file, by its place there.
    fn gather(value: &serde_json::Value, place: String, texts: &mut BTreeMap<String, String>) {
        match value {
            serde_json::Value::Object(members) => {
                members.iter().for_each(|(name, member)| gather(member, format!("{place}/{name}"), texts));
            }
            serde_json::Value::Array(items) => {
                items.iter().enumerate().for_each(|(at, item)| gather(item, format!("{place}/{at}"), texts));
            }
            text => _ = texts.insert(place, text.as_str().unwrap().into()),
        }
    }
    let [english, french] = ["words/en.json", "words/fr.json"].map(|file| {
        let mut texts = BTreeMap::new();
        gather(&Assets::folder("assets").json(file).unwrap(), String::new(), &mut texts);
        texts
    });
    let is_notice = |place: &&String| place.starts_with("/notices/");
    assert!(english.keys().eq(french.keys().filter(|place| !is_notice(place))));
    assert!(
        lutin::SaveNotice::ALL
            .iter()
            .all(|notice| french.contains_key(&format!("/notices/{}", notice.name())))
    );
    let icons = ["left", "right", "up", "down", "dig", "pause"];
    let tags =
        icons.iter().fold(Tags::new(), |tags, name| tags.icon(name, Image::filled(1, 1, Color::WHITE)));
    for (place, text) in english.iter().chain(&french) {
        tags.parse(text).unwrap();
        assert!(text.chars().all(|letter| letter == '\n' || Font::default().contains(letter)), "{text}");
        assert!(!place.ends_with("/then") || english.contains_key(&format!("/talks/{text}/speaker")));
    }
}

#[test]
fn the_rooms_hold_24_gems_and_the_walls_that_their_rules_give() {
    let mut world = Assets::folder("assets").world("caves.ldtk").unwrap();
    let mut gems = 0;
    for room in 0..world.rooms().len() {
        let saved = world.enter(room).unwrap().clone();
        gems += saved.objects().iter().filter(|entity| entity.class == "Gem").count();
        let mut auto_tiled = saved.clone();
        auto_tiled.fill_values("Walls", |_| 0);
        auto_tiled.fill_values("Walls", |cell| saved.value("Walls", cell));
        let picture = |map: &Map| lutin::bake(uvec2(512, 320), |canvas| canvas.map(map)).unwrap();
        assert!(picture(&saved).pixels() == picture(&auto_tiled).pixels(), "{}", world.rooms()[room].name);
    }
    assert_eq!(gems, 24);
}
