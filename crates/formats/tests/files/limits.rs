//! Each limit, at its edge and far past it.

use lutin_core::Grid;
use lutin_formats::{Assets, ErrorKind, Limits, LoadError};

use crate::ase::*;
use crate::{R, gifs, images, json, one, png, refused};

/// The load passes with the limit at `needed`, and is refused one below.
#[track_caller]
fn edge<T: std::fmt::Debug>(
    assets: Assets,
    name: &str,
    needed: u64,
    load: impl Fn(Assets) -> Result<T, LoadError>,
) {
    let within = |most| {
        let mut limits = Limits::default();
        match name {
            "cells" => limits.cells = most,
            "pixels" => limits.pixels = most,
            "tiles" => limits.tiles = most,
            "nesting" => limits.nesting = most as u32,
            _ => limits.decompressed_bytes = most,
        }
        load(assets.clone().with_limits(limits))
    };
    within(needed).unwrap();
    let error = refused(within(needed - 1), &format!("the limit on {name} is {}", needed - 1));
    assert_eq!(error.kind(), ErrorKind::OverLimit);
}

fn sequence() -> Assets {
    Assets::memory([("1.png", png(2, &[R; 2])), ("2.png", png(3, &[R; 3]))])
}

#[test]
fn cells_count_in_all_layers() {
    edge(one("a", "a = {{1,2}}; b = {{3,4}};"), "cells", 4, |assets| assets.matrix("a"));
}

#[test]
fn pixels_count_in_all_frames() {
    edge(one("a", png(2, &[R; 6])), "pixels", 6, |assets| assets.image("a"));
    edge(sequence(), "pixels", 5, |assets| assets.sequence("*.png"));
    edge(one("a", gifs::written(&[([R, R], 50), ([R, crate::G], 50)])), "pixels", 4, |assets| {
        assets.sheet("a")
    });
    edge(one("a", Ase::new(2, 3).frame(1, &[]).frame(1, &[]).bytes()), "pixels", 12, |assets| {
        assets.sheet("a")
    });
}

#[test]
fn tiles_count_the_frames_of_any_sheet() {
    edge(json::beside(json::tagged()), "tiles", 3, |assets| assets.sheet("s.json"));
    edge(one("a", png(2, &[R; 6])), "tiles", 6, |assets| assets.grid("a", Grid::new(1, 1)));
    edge(sequence(), "tiles", 2, |assets| assets.sequence("*.png"));
}

#[test]
fn nesting_counts_groups() {
    let groups = [0, 1, 2, 3].map(|depth| layer(Layer { depth, ..GROUP }));
    edge(one("a", Ase::new(1, 1).frame(1, &groups).bytes()), "nesting", 3, |assets| assets.sheet("a"));
}

#[test]
fn a_linked_cel_counts_each_time_that_it_is_inflated() {
    let first = Ase::new(1, 1).frame(1, &[layer(PLAIN), on(0).compressed([100, 100], &[0; 40_000])]);
    let mut limits = Limits::default();
    limits.decompressed_bytes = 50_000;
    one("a", first.bytes()).with_limits(limits).sheet("a").unwrap();
    let many = (0..9).fold(first, |file, _| file.frame(1, &[on(0).linked(0)]));
    refused(
        one("a", many.bytes()).with_limits(limits).sheet("a"),
        "the limit on decompressed_bytes is 50000",
    );
}

#[test]
fn huge_declared_sizes_are_refused_without_their_data() {
    let mut gif = gifs::written(&[([R], 50)]);
    gif[6..10].fill(255);
    for bytes in [
        gif,
        images::bmp(60_000, 60_000),
        Ase::new(65_535, 65_535).frame(1, &[]).bytes(),
        Ase::new(1, 1).frame(1, &[layer(PLAIN), on(0).compressed([65_535; 2], &[])]).bytes(),
    ] {
        assert_eq!(refused(one("a", bytes).load("a"), "the limit on pixels").kind(), ErrorKind::OverLimit);
    }
}
