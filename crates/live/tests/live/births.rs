//! The parts of a game that play has made.

use lutin_live::carry::{Edit, Merge, births};
use lutin_live::state::{self, Blobs, Path};

use crate::{path, tree, types};

types! {
    struct Game { volume: u8, screens: Vec<Screen>, run: Option<Cave> }
    enum Screen { Title, Question(u8), Cave(Cave) }
    struct Cave { speed: u8, depth: u8, rest: [u8; 30] }
}

const CAVE: Cave = Cave { speed: 1, depth: 0, rest: [0; 30] };

fn game(screens: &[Screen], run: Option<Cave>) -> Game {
    Game { volume: 5, screens: screens.to_vec(), run }
}

#[test]
fn a_large_variant_or_option_that_appears_is_a_birth() {
    let title = tree(&game(&[Screen::Title], None));
    let caves = tree(&game(&[Screen::Cave(CAVE), Screen::Question(1), Screen::Cave(CAVE)], Some(CAVE)));
    assert_eq!(births(&title, &caves), ["screens.0", "screens.2", "run"].map(path));
    assert_eq!(births(&caves, &caves), []);
    assert_eq!(births(&caves, &title), []);
}

#[test]
fn a_part_takes_the_edits_of_the_code_that_made_it() {
    let old = game(&[Screen::Title], None);
    let new = Game { volume: 9, ..old.clone() };
    let mut played = tree(&game(&[Screen::Cave(Cave { depth: 40, ..CAVE })], None));
    let (old_part, new_part) = (Screen::Cave(CAVE), Screen::Cave(Cave { speed: 2, ..CAVE }));
    let trees = [tree(&old), tree(&new), tree(&old_part), tree(&new_part)];
    let (whole, part) = (Path::default(), path("screens.0"));
    let edits = [
        Edit { path: &whole, old: &trees[0], new: &trees[1] },
        Edit { path: &part, old: &trees[2], new: &trees[3] },
    ];
    assert_eq!(Merge::run(&mut played, &edits, &[]), [""; 0]);

    let expected = Game { volume: 9, ..game(&[Screen::Cave(Cave { speed: 2, depth: 40, ..CAVE })], None) };
    assert_eq!(state::read_exactly(&played, &Blobs::default()), Ok(expected));
}
