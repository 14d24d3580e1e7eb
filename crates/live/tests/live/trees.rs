//! Writing a value and reading it back.

use std::collections::BTreeMap;

use lutin_core::internal::shelf::Shelf;
use lutin_core::{Color, Image, Rng, Sheet, Sprite};
use lutin_live::state::{self, Blobs, Value};
use serde::Serialize;

use crate::{path, tree, types};

types! {
    struct Everything {
        numbers: (i8, u64, i128, u128, f32, f64),
        text: (char, String),
        options: Vec<Option<Option<bool>>>,
        cases: Vec<Case>,
        by_cell: BTreeMap<(i32, i32), Wrapper>,
        tagged: Vec<Tagged>,
        flat: Flat,
    }
    enum Case { Plain, One(u8), Two(u8, ()), Named { inner: Box<Case> } }
    struct Wrapper(f32);
    #[serde(tag = "kind")]
    enum Tagged { Bat { case: Case, depth: i32 }, Rat }
    struct Flat { own: u8, #[serde(flatten)] more: Level }
    struct Level { depth: Option<i32> }
}

fn everything() -> Everything {
    let cases = vec![Case::Plain, Case::One(1), Case::Two(2, ()), Case::Named { inner: Case::Plain.into() }];
    Everything {
        numbers: (i8::MIN, u64::MAX, i128::MIN, u128::MAX, f32::NEG_INFINITY, 0.1),
        text: ('é', "a\nb".into()),
        options: vec![None, Some(None), Some(Some(true))],
        tagged: cases
            .iter()
            .map(|case| Tagged::Bat { case: case.clone(), depth: -1 })
            .chain([Tagged::Rat])
            .collect(),
        cases,
        by_cell: [((-1, 2), Wrapper(0.5)), ((3, 4), Wrapper(1.5))].into(),
        flat: Flat { own: 1, more: Level { depth: Some(3) } },
    }
}

#[test]
fn all_that_serde_has_comes_back_the_same() {
    let bytes = state::to_bytes(&everything()).unwrap();
    assert_eq!(state::from_bytes::<Everything>(&bytes).unwrap(), everything());
    let floats: (f32, f32) = state::from_bytes(&state::to_bytes(&(f32::NAN, -0.0_f32)).unwrap()).unwrap();
    assert!(floats.0.is_nan() && floats.1.is_sign_negative());
}

#[test]
fn writing_only_one_path_gives_the_same_value_there() {
    let whole = tree(&everything());
    for text in ["numbers.4", "cases.3.inner", "by_cell.1", "options.2", "tagged"] {
        let write = |writer: state::Writer| everything().serialize(writer);
        let part = state::write(Some(&path(text)), &mut Blobs::default(), &write).unwrap();
        assert!(whole.at(&path(text)).is_some(), "{text}");
        assert_eq!(part.at(&path(text)), whole.at(&path(text)), "{text}");
        assert_eq!(part.at(&path("text")), Some(&Value::Unit));
    }
}

#[test]
fn a_thousand_sprites_of_one_sheet_hold_it_once_and_share_it_again() {
    let sheet = Sheet::new([Image::filled(64, 64, Color::WHITE)]);
    let sprites = vec![Sprite::new(&sheet); 1000];
    let mut blobs = Blobs::default();
    let written = state::write(None, &mut blobs, &|writer| sprites.serialize(writer)).unwrap();
    assert!(blobs.0.iter().map(|blob| blob.bytes().len()).sum::<usize>() < 2 * 64 * 64 * 4);

    let read: Vec<Sprite> = Shelf::new(|_| None).lend(|| state::read_exactly(&written, &blobs)).unwrap();
    assert!(std::ptr::eq(read[0].sheet.frames(), read[999].sheet.frames()));
}

#[test]
fn nesting_with_no_end_is_an_error() {
    let deep = (0..500).fold(Case::Plain, |inner, _| Case::Named { inner: inner.into() });
    assert!(state::to_bytes(&deep).unwrap_err().contains("nested"));
    assert!(Value::from_bytes(&[9; 100_000]).unwrap_err().contains("damaged"));
}

#[test]
fn damaged_bytes_never_panic() {
    let bytes = state::to_bytes(&everything()).unwrap();
    for length in 0..bytes.len() {
        assert!(state::from_bytes::<Everything>(&bytes[..length]).is_err(), "{length}");
    }
    let mut rng = Rng::new(1);
    let mut refused = 0;
    for _ in 0..5000 {
        let mut damaged = bytes.clone();
        damaged[rng.range(0..bytes.len())] = rng.range(0..256_u32) as u8;
        refused += usize::from(state::from_bytes::<Everything>(&damaged).is_err());
    }
    assert!(refused > 2500, "{refused}");
}
