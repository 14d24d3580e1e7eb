//! Edits of the types themselves.

use lutin_core::Image;

use crate::{carry, types};

mod old {
    super::types! {
        pub struct Game { pub score: u32, pub foes: Vec<Foe> }
        pub struct Foe { pub health: u32, pub kind: Kind }
        pub enum Kind { Rat, Bat { height: f32 } }
    }

    pub const SET_UP: Game = Game { score: 0, foes: Vec::new() };

    pub fn played() -> Game {
        Game {
            score: 7,
            foes: vec![
                Foe { health: 300, kind: Kind::Rat },
                Foe { health: 2, kind: Kind::Bat { height: 1.0 } },
            ],
        }
    }
}

#[test]
fn a_new_field_needs_no_attribute() {
    types! {
        struct Game { lives: u8, score: u32, foes: Vec<Foe>, boss: Foe }
        struct Foe { armour: u32, health: u32, kind: Kind }
        enum Kind { Rat, Bat { height: f32, is_asleep: bool } }
    }
    let boss = Foe { armour: 5, health: 9, kind: Kind::Rat };
    let (game, notes) =
        carry(&old::SET_UP, &old::played(), &Game { lives: 3, score: 0, foes: Vec::new(), boss });
    assert_eq!((game.lives, game.score, game.boss.health), (3, 7, 9));
    assert_eq!(game.foes[1], Foe { armour: 5, health: 2, kind: Kind::Bat { height: 1.0, is_asleep: false } });
    assert_eq!(
        notes,
        ["`Bat.is_asleep` is new, and set-up makes no such struct, so it starts at zero or empty"]
    );
}

#[test]
fn serdes_own_default_and_alias_are_obeyed() {
    types! {
        #[serde(deny_unknown_fields)]
        struct Game { #[serde(alias = "score")] points: u32, foes: Vec<Foe> }
        struct Foe { health: u32, #[serde(default = "four")] legs: u8 }
    }
    fn four() -> u8 {
        4
    }
    let (game, notes) = carry(&old::SET_UP, &old::played(), &Game { points: 0, foes: Vec::new() });
    assert_eq!((game.points, &game.foes[0]), (7, &Foe { health: 300, legs: 4 }));
    assert_eq!(notes, ["`Foe.kind` is gone, and so is its value"]);
}

#[test]
fn a_number_may_change_its_type_or_become_optional() {
    types! {
        struct Game { score: f32, foes: Vec<Foe> }
        struct Foe { health: Option<i64>, kind: old::Kind }
    }
    let (game, notes) = carry(&old::SET_UP, &old::played(), &Game { score: 0.0, foes: Vec::new() });
    assert_eq!((game.score, game.foes[0].health, notes.len()), (7.0, Some(300), 0), "{notes:?}");
}

#[test]
fn what_no_longer_fits_starts_afresh_and_is_named() {
    types! {
        struct Game { score: String, foes: Vec<Foe> }
        struct Foe { health: u8, kind: Kind }
        enum Kind { Mole, Rat }
    }
    let (game, notes) = carry(&old::SET_UP, &old::played(), &Game { score: "none".into(), foes: Vec::new() });
    assert_eq!(game.score, "none");
    assert_eq!(game.foes, [Foe { health: 0, kind: Kind::Rat }, Foe { health: 0, kind: Kind::Mole }]);
    let expected = [
        "`score` has another type now, so it starts afresh",
        "`Foe.health` starts afresh: 300 does not fit in a u8",
        "`Foe.kind` was `Bat`, which is gone, so it starts afresh",
    ];
    assert_eq!(notes, expected);
}

#[test]
fn things_that_cannot_be_given_their_new_picture_are_dropped_and_the_rest_is_kept() {
    types! {
        struct Game { score: u32, foes: Vec<Foe> }
        struct Foe { health: u32, kind: old::Kind, face: Image }
    }
    let (game, notes) = carry(&old::SET_UP, &old::played(), &Game { score: 0, foes: Vec::new() });
    assert_eq!(game, Game { score: 7, foes: Vec::new() });
    assert!(notes.last().unwrap().starts_with("`Game.foes` starts afresh"), "{notes:?}");
}

#[test]
fn a_longer_array_keeps_what_play_has_put_in_it() {
    types! {
        struct Bag<Slots> { slots: Slots }
    }
    let carried = carry(&Bag { slots: [0, 0] }, &Bag { slots: [8, 0] }, &Bag { slots: [0, 0, 6] });
    assert_eq!(carried, (Bag { slots: [8, 0, 6] }, Vec::new()));
}
