//! Saves that another version of the game wrote.

use std::collections::BTreeMap;
use std::fmt::Debug;

use lutin_core::*;
use lutin_runner::internal::*;
use lutin_runner::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::rig::{Probe, Rig};
use crate::site::{open_tab, put, stored};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Item {
    #[default]
    Stick,
    Sword,
    Potion(u32),
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    coins: u32,
    weapon: Item,
    pack: Vec<Item>,
    belt: [Option<Item>; 2],
    kills: BTreeMap<Item, u32>,
    pets: Vec<Pet>,
    home: Home,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Pet {
    name: String,
    toy: Item,
}

/// It has no `#[serde(default)]`.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Home {
    #[serde(alias = "chambers")]
    rooms: u32,
    door: Vec2,
    is_lit: bool,
}

fn saves_of(rig: &Rig<Probe>) -> Saves {
    rig.runner.session().setup().saves.clone()
}

fn loaded<T: DeserializeOwned + Debug>(value: Value) -> Result<T, SaveError> {
    let simulation = Simulation::new(&Probe::app().with_save("it", &value)).unwrap();
    simulation.setup().saves.load("it").map(Option::unwrap)
}

#[test]
fn an_unknown_variant_costs_only_its_own_place() {
    let progress: Progress = loaded(json!({
        "coins": 7,
        "weapon": "Laser",
        "pack": ["Laser", "Sword", { "Bomb": 2 }, { "Potion": 3 }, "Laser", { "Bomb": 9 }],
        "belt": ["Laser", "Sword"],
        "kills": { "Laser": 4, "Sword": 5 },
        "pets": [{ "name": "Rex", "toy": "Laser" }, { "name": "Tom", "toy": "Sword" }],
    }))
    .unwrap();
    let expected = Progress {
        coins: 7,
        pack: vec![Item::Sword, Item::Potion(3)],
        belt: [None, Some(Item::Sword)],
        kills: BTreeMap::from([(Item::Sword, 5)]),
        pets: vec![Pet { name: "Tom".into(), toy: Item::Sword }],
        ..Progress::default()
    };
    assert_eq!(progress, expected);
}

#[test]
fn thousands_of_items_with_one_fault_are_mended_together() {
    let pet = |number: u32| json!({ "name": number.to_string(), "toy": if number.is_multiple_of(2) { "Laser" } else { "Stick" } });
    let progress: Progress = loaded(json!({ "pets": (0..4000).map(pet).collect::<Vec<_>>() })).unwrap();
    assert!(progress.pets.iter().map(|pet| pet.name.parse::<u32>().unwrap()).eq((1..4000).step_by(2)));
}

#[test]
fn a_field_that_is_new_retyped_or_there_twice_costs_no_other() {
    let progress: Progress =
        loaded(json!({ "coins": "many", "home": { "rooms": 1, "chambers": 4 } })).unwrap();
    assert_eq!(progress, Progress { home: Home { rooms: 4, ..Home::default() }, ..Progress::default() });
}

/// Loads a value as a `T`, and says what that is as JSON.
fn as_loaded<T: DeserializeOwned + Serialize + Debug>(value: Value) -> Value {
    json!(loaded::<T>(value).unwrap())
}

#[test]
fn lists_of_a_fixed_length_and_of_numbers_keep_their_places() {
    assert_eq!(as_loaded::<(f32, u32, bool, String)>(json!([0.5, 2])), json!([0.5, 2, false, ""]));
    assert_eq!(as_loaded::<Vec<[u8; 3]>>(json!([[1, 2], [3, 4]])), json!([[1, 2, 0], [3, 4, 0]]));
    assert_eq!(as_loaded::<Vec<[u8; 1]>>(json!([[1, 2, 9], [3, 4, 9]])), json!([[1], [3]]));
    assert_eq!(as_loaded::<Vec<u8>>(json!([3, 300, 1, 2])), json!([3, 0, 1, 2]));
    assert_eq!(as_loaded::<Vec<(f32, u32)>>(json!(vec![(0.5, 500.0); 999])), json!(vec![(0.5, 500); 999]));
    assert_eq!(as_loaded::<u32>(json!(500.0)), json!(500));
}

#[test]
fn a_new_field_needs_no_default_wherever_it_is() {
    #[derive(Debug, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Tagged {
        Cat { name: String, lives: u32 },
    }
    #[derive(Debug, Serialize, Deserialize)]
    struct Flat {
        coins: u32,
        #[serde(flatten)]
        pet: Pet,
    }

    assert_eq!(as_loaded::<Vec<Pet>>(json!([{ "name": "Rex" }])), json!([{ "name": "Rex", "toy": "Stick" }]));
    let homes = as_loaded::<Vec<Vec<Pet>>>(json!(vec![vec![json!({ "name": "Rex" }); 8]; 8]));
    assert_eq!(homes[7][7]["toy"], "Stick");
    let cats = as_loaded::<Vec<Tagged>>(json!([{ "kind": "Cat", "name": "Tom" }]));
    assert_eq!(cats, json!([{ "kind": "Cat", "name": "Tom", "lives": 0 }]));
    for flat in [json!({ "coins": 3, "name": "Rex" }), json!({ "coins": 3, "name": "Rex", "toy": "Laser" })] {
        assert_eq!(as_loaded::<Flat>(flat), json!({ "coins": 3, "name": "Rex", "toy": "Stick" }));
    }
}

#[test]
fn the_player_is_told_once_of_a_field_that_was_renamed_or_that_an_upgrade_leaves_out() {
    put("it.json", r#"{"gold": 500}"#);
    for notice in [Some(SaveNotice::PartLost), None] {
        let mut rig = open_tab(Probe::app());
        let progress: Progress = saves_of(&rig).load("it").unwrap().unwrap();
        saves_of(&rig).save("it", &progress);
        rig.after(20);
        assert!(rig.runner.save_notice() == notice && stored("it.json").contains(r#""gold":500"#));
    }

    let mut rig = open_tab(Probe::app().upgrade_save("it", 2, |progress: Progress| progress.coins));
    saves_of(&rig).load::<u32>("it").unwrap();
    rig.after(20);
    assert_eq!(rig.runner.save_notice(), Some(SaveNotice::PartLost));
}

#[test]
fn a_save_of_another_type_altogether_is_an_error() {
    assert!(loaded::<Home>(json!({ "volume": 3 })).unwrap_err().to_string().contains("missing field"));
    assert!(loaded::<Vec<u32>>(json!(["a", "b"])).is_err() && loaded::<(u32, u32)>(json!([1, "b"])).is_err());
}

#[test]
fn any_change_to_a_save_loads_the_rest_of_it() {
    let whole = json!({
        "coins": 7, "weapon": "Sword", "pack": ["Sword", { "Potion": 3 }], "belt": [null, "Sword"], "kills": { "Sword": 5 },
        "pets": [{ "name": "Tom", "toy": "Sword" }], "home": { "rooms": 2, "door": [1.5, 2.0], "is_lit": true },
    });
    let places = "/weapon /pack /pack/0 /pack/1/Potion /belt /belt/1 /kills/Sword /pets/0 /pets/0/toy /home /home/door/0";
    for place in places.split(' ') {
        for junk in [json!(null), json!(-1), json!("?"), json!([[], 1, 2]), json!({ "a": { "b": 1 } })] {
            let mut changed = whole.clone();
            *changed.pointer_mut(place).unwrap() = junk;
            let again = serde_json::to_value(loaded::<Progress>(changed.clone()).unwrap()).unwrap();
            let is_untouched = |name: &&String| !place[1..].starts_with(*name);
            for name in whole.as_object().unwrap().keys().filter(is_untouched) {
                assert_eq!(again[name], whole[name], "{changed}");
            }
        }
    }
}

#[test]
fn a_field_that_the_game_lacks_stays_in_the_file() {
    put("it.json", r#"{"rooms": 1, "door": [0, 0], "is_lit": false, "garden": {"roses": 3}}"#);
    for rooms in [2, 3] {
        let mut rig = open_tab(Probe::app());
        let home: Home = saves_of(&rig).load("it").unwrap().unwrap();
        saves_of(&rig).save("it", &Home { rooms: 0, ..home });
        saves_of(&rig).load::<Home>("it").unwrap();
        saves_of(&rig).save("it", &Home { rooms, ..home });
        rig.after(20);
        let text = stored("it.json");
        assert!(
            text.contains(r#""garden":{"roses":3}"#) && text.contains(&format!(r#""rooms":{rooms}"#)),
            "{text}"
        );
        assert!(rig.runner.session().warnings()[0].ends_with("no field for these parts: `garden`"));
        assert_eq!((rig.runner.save_notice(), stored("it.json.kept-1")), (None, String::new()));
    }
}

#[test]
fn a_look_at_part_of_a_save_brings_nothing_back() {
    #[derive(Deserialize)]
    struct Heading {}

    put("it.json", r#"{"sword": 1, "shield": 1}"#);
    let saves = saves_of(&open_tab(Probe::app()));
    saves.load::<BTreeMap<String, u32>>("it").unwrap();
    saves.load::<Heading>("it").unwrap();
    saves.save("it", &BTreeMap::from([("sword", 1)]));
    assert_eq!(stored("it.json"), r#"{"sword":1}"#);
}

#[test]
fn a_save_with_parts_that_cannot_stay_is_kept_whole() {
    let with_unknown_item = (r#"{"coins":7,"pack":["Laser"]}"#, Some(SaveNotice::PartLost));
    let with_member_in_list = (r#"{"pets":[{"name":"Tom","toy":"Sword","age":3}]}"#, None);
    for (text, notice) in [with_unknown_item, with_member_in_list] {
        put("it.json", text);
        let mut rig = open_tab(Probe::app());
        let progress: Progress = saves_of(&rig).load("it").unwrap().unwrap();
        (0..5).for_each(|coins| {
            saves_of(&rig).save(
                "it",
                &Progress { coins, pets: Vec::new(), pack: progress.pack.clone(), ..Progress::default() },
            )
        });
        rig.after(20);
        assert_eq!((rig.runner.save_notice(), stored("it.json.kept-1")), (notice, text.into()));
    }
}

fn upgraded_app() -> App<Probe> {
    Probe::app()
        .upgrade_save("it", 3, |(rooms, is_lit)| Home { rooms, door: Vec2::ONE, is_lit })
        .upgrade_save("it", 2, |rooms: u32| (rooms, true))
}

#[test]
fn a_save_goes_through_each_upgrade_that_it_lacks_once() {
    for old in ["4", r#"{"lutin-version":2,"value":[4,true]}"#] {
        put("it.json", old);
        for _ in 0..2 {
            let saves = saves_of(&open_tab(upgraded_app()));
            let home: Home = saves.load("it").unwrap().unwrap();
            assert_eq!(home, Home { rooms: 4, door: Vec2::ONE, is_lit: true });
            saves.save("it", &home);
            assert_eq!(saves.load("it"), Ok(Some(home)));
        }
        assert_eq!(
            stored("it.json"),
            r#"{"lutin-version":3,"value":{"rooms":4,"door":[1.0,1.0],"is_lit":true}}"#
        );
        assert_eq!(stored("it.json.kept-1"), old);
    }
    let given = Simulation::new(&upgraded_app().with_save("it", &Home::default())).unwrap();
    assert_eq!(given.setup().saves.load("it"), Ok(Some(Home::default())));
    let error = Simulation::new(&Probe::app().upgrade_save("it", 3, |rooms: u32| rooms)).unwrap_err();
    assert!(error.to_string().contains("one to version 2 is needed"), "{error}");
    assert!(Simulation::new(&upgraded_app().upgrade_save("it", 3, |home: Home| home)).is_err());
}

#[test]
fn the_harness_fails_if_a_folder_of_saves_does_not_load_whole() {
    let verdict = |files: &[(&str, &str)]| {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
        let open = || {
            _ = lutin_testing::Harness::open_saves(Probe::app(), folder.path()).saves().load::<Progress>("it")
        };
        std::panic::catch_unwind(open).err().map(|panic| *panic.downcast::<String>().unwrap())
    };
    assert_eq!(verdict(&[("it.json", "\u{feff}{\"coins\": 3}\r\n"), ("it.json.backup-1", "?")]), None);
    for (files, cause) in [
        (&[("it.json", r#"{"gold": 3}"#)][..], "it.json: the game drops `gold`"),
        (&[("it.json", r#"{"coins": 1, "pack": ["Laser"]}"#)], "drops `pack[0]` (unknown variant `Laser`"),
        (&[("it.json", "{")], "all of it (it is cut short)"),
        (&[("it.json", "{}"), ("slot.json", "1")], "slot.json: the game never loaded it"),
        (&[], "has no saves"),
    ] {
        assert!(
            verdict(files).is_some_and(|message| message.contains(cause)),
            "{cause}: {:?}",
            verdict(files)
        );
    }
}
