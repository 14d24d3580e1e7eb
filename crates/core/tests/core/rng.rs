//! The answers come from a separate xoshiro256++ seeded by SplitMix64, and from sines and cosines in double precision.

use std::array::from_fn;

use lutin_core::Rng;

#[test]
fn the_raw_stream_is_pinned() {
    for (seed, expected) in [
        (0, [0x53175d61490b23df, 0x61da6f3dc380d507, 0x5c0fdf91ec9a7bfc, 0x02eebf8c3bbe5e1a]),
        (42, [0xd0764d4f4476689f, 0x519e4174576f3791, 0xfbe07cfb0c24ed8c, 0xb37d9f600cd835b8]),
        (u64::MAX, [0x56ccf8ce948e27b2, 0xe68588432e5a5b90, 0xe3e9b5a48119ca8b, 0x460f19495532ae73]),
    ] {
        let mut rng = Rng::new(seed);
        assert_eq!(from_fn(|_| rng.range(0..=u64::MAX)), expected, "seed {seed}");
    }
}

#[test]
fn the_mapping_to_ranges_is_pinned() {
    let [mut dice, mut signed, mut real, mut coin, mut picker] = from_fn(|_| Rng::new(42));
    assert_eq!(from_fn(|_| dice.range(1..=6)), [5, 2, 6, 5, 5, 4, 1, 4]);
    assert_eq!(from_fn(|_| signed.range(-100..100)), [62, -37, 96, 40, 58, 17, -75, 21]);
    assert_eq!(
        from_fn(|_| real.range(0.0..=16_777_216.0_f32) as u32),
        [13661773, 5348929, 16507004, 11763103]
    );
    assert_eq!(from_fn(|_| coin.chance(0.6)), [false, true, false, false, false, true, true, false]);
    assert_eq!(from_fn(|_| *picker.pick(&[0, 1, 2]).unwrap()), [2, 0, 2, 2, 2, 1, 0, 1]);
}

#[test]
fn directions_are_pinned_bit_for_bit() {
    let mut rng = Rng::new(42);
    let expected = [
        [0x3ec9494f, 0xbf6b6306],
        [0xbed68fac, 0x3f686fd3],
        [0x3f7eb0b8, 0xbdcee566],
        [0xbe9abcfe, 0xbf74075b],
        [0x3e8a379f, 0xbf767ed4],
        [0xbf59c577, 0xbf06945a],
        [0x3f349e3c, 0x3f356b71],
        [0xbf4a28ad, 0xbf1d0f50],
    ];
    assert_eq!(from_fn(|_| rng.direction().to_array().map(f32::to_bits)), expected);
}

#[test]
fn empty_ranges_give_their_start() {
    let mut rng = Rng::new(0);
    assert_eq!((rng.range(5..5), rng.range(2.0..2.0_f32), rng.pick::<u8>(&[])), (5, 2.0, None));
}
