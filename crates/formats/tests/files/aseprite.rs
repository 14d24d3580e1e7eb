//! Aseprite's own files.

use lutin_core::{Color, Rect, Sheet, vec2};
use lutin_formats::LoadError;

use crate::ase::*;
use crate::{B, G, O, R, W, frames, one, refused, steps};

fn load(file: &Ase) -> Result<Sheet, LoadError> {
    one("a.aseprite", file.bytes()).sheet("a.aseprite")
}

fn drawn(file: Ase, chunks: &[Chunk]) -> Vec<Color> {
    frames(&load(&file.frame(100, chunks)).unwrap()).remove(0)
}

#[test]
fn cels_are_placed_and_cut_at_the_canvas() {
    let chunks = [
        layer(PLAIN),
        layer(PLAIN),
        unknown_chunk(),
        Cel { at: [-1, 0], ..on(0) }.row(&[R, G]),
        Cel { at: [1, 1], ..on(1) }.raw([2, 2], &rgba(&[B, R, R, R])),
    ];
    assert_eq!(drawn(Ase::new(2, 2), &chunks), [G, O, O, B]);
}

#[test]
fn a_cel_with_no_area_draws_nothing() {
    let mut cel = on(0).raw([0, 0], &[]);
    // Compressed, but with no stream at all.
    cel[13] = 2;
    assert_eq!(drawn(Ase::new(1, 1), &[layer(PLAIN), cel]), [O]);
}

#[test]
fn grey_pixels_have_an_alpha() {
    let chunks = [layer(PLAIN), on(0).compressed([2, 1], &[90, 255, 30, 100])];
    let pixels = drawn(Ase::new(2, 1).with(|file| file.bits = 16), &chunks);
    assert_eq!(pixels, [Color::rgb(90, 90, 90), Color::rgba(30, 30, 30, 100)]);
}

#[test]
fn the_transparent_index_is_a_colour_only_on_the_background() {
    for (flags, middle) in [(VISIBLE, O), (VISIBLE | BACKGROUND, G)] {
        let file = Ase::new(3, 1).with(|file| (file.bits, file.transparent_index) = (8, 1));
        let chunks =
            [palette(0, &[R, G, B]), layer(Layer { flags, ..PLAIN }), on(0).compressed([3, 1], &[0, 1, 2])];
        assert_eq!(drawn(file, &chunks), [R, middle, B]);
    }
}

#[test]
fn old_palettes_count_only_without_a_new_one() {
    let with = |palettes: &[Chunk]| {
        let chunks = [palettes, &[layer(PLAIN), on(0).raw([1, 1], &[1])]].concat();
        drawn(Ase::new(1, 1).with(|file| file.bits = 8), &chunks)
    };
    assert_eq!(with(&[old_palette(0x04, &[[0; 3], [63, 0, 0]])]), [Color::rgb(63, 0, 0)]);
    assert_eq!(with(&[old_palette(0x11, &[[0; 3], [63, 0, 0]])]), [R]);
    assert_eq!(with(&[palette(0, &[O, B]), old_palette(0x04, &[[0; 3], [63, 0, 0]])]), [B]);
}

#[test]
fn a_linked_cel_has_the_pixels_of_its_frame_and_the_palette_of_its_own() {
    let file = Ase::new(1, 1)
        .with(|file| file.bits = 8)
        .frame(100, &[palette(0, &[O, R]), layer(PLAIN), on(0).compressed([1, 1], &[1])])
        .frame(100, &[])
        .frame(100, &[on(0).linked(0)])
        .frame(100, &[palette(1, &[G]), on(0).linked(0)]);
    assert_eq!(frames(&load(&file).unwrap()), [[R], [O], [R], [G]]);
}

#[test]
fn hidden_and_reference_layers_and_hidden_groups_are_left_out() {
    let layers = [
        Layer { flags: 0, ..PLAIN },
        Layer { flags: VISIBLE | REFERENCE, ..PLAIN },
        Layer { flags: 0, ..GROUP },
        Layer { depth: 1, ..GROUP },
        Layer { depth: 2, ..PLAIN },
        GROUP,
        Layer { depth: 1, ..PLAIN },
    ];
    let cels = [(0, 0), (1, 1), (4, 2), (6, 3)].map(|(layer, x)| Cel { at: [x, 0], ..on(layer) }.row(&[R]));
    assert_eq!(drawn(Ase::new(4, 1), &[&layers.map(layer)[..], &cels].concat()), [O, O, O, R]);
}

#[test]
fn opacities_multiply_where_the_header_allows() {
    let chunks = [layer(Layer { opacity: 128, ..PLAIN }), Cel { opacity: 128, ..on(0) }.row(&[R])];
    assert_eq!(drawn(Ase::new(1, 1), &chunks), [Color::rgba(255, 0, 0, 64)]);
    assert_eq!(drawn(Ase::new(1, 1).with(|file| file.flags = 0), &chunks), [Color::rgba(255, 0, 0, 128)]);
}

#[test]
fn a_group_that_is_composed_apart_fades_as_one() {
    let member = layer(Layer { depth: 1, ..PLAIN });
    let chunks =
        [layer(Layer { opacity: 128, ..GROUP }), member.clone(), member, on(1).row(&[R]), on(2).row(&[B])];
    assert_eq!(drawn(Ase::new(1, 1).with(|file| file.flags = 3), &chunks), [Color::rgba(0, 0, 255, 128)]);
    assert_eq!(drawn(Ase::new(1, 1), &chunks), [B]);
}

#[test]
fn a_z_index_moves_a_cel_past_that_many_layers() {
    for (z, top) in [([0, 0, 0], B), ([1, 0, 0], B), ([2, 0, 0], R), ([0, 0, -1], G), ([9, 9, 0], G)] {
        let cels = [0, 1, 2].map(|index| Cel { z: z[index], ..on(index as u16) }.row(&[[R, G, B][index]]));
        assert_eq!(drawn(Ase::new(1, 1), &[[PLAIN; 3].map(layer), cels].concat()), [top], "{z:?}");
    }
}

#[test]
fn tiles_flip() {
    for (cell, expected) in [
        (0, [O; 4]),
        (1, [R, G, B, W]),
        (1 | FLIP_X, [G, R, W, B]),
        (1 | FLIP_Y, [B, W, R, G]),
        (1 | FLIP_X | FLIP_Y, [W, B, G, R]),
        (1 | FLIP_DIAGONAL, [R, B, G, W]),
        (1 | FLIP_DIAGONAL | FLIP_X, [B, R, W, G]),
    ] {
        let cel = Cel { at: [-2, 0], ..on(0) }.tiles(&[1, cell]);
        let chunks = [tileset(&[[O; 4], [R, G, B, W]]), layer(TILE_MAP), cel];
        assert_eq!(drawn(Ase::new(2, 2), &chunks), expected, "{cell:x}");
    }
}

#[test]
fn blend_modes_give_their_worked_values() {
    let under = Color::rgb(200, 100, 50);
    let over = Color::rgb(51, 102, 255);
    let blend = |mode, under| {
        drawn(
            Ase::new(1, 1),
            &[layer(PLAIN), layer(Layer { mode, ..PLAIN }), on(0).row(&[under]), on(1).row(&[over])],
        )
    };
    // The upper colour is 0.2, 0.4 and 1.
    for (name, mode, [r, g, b]) in [
        ("multiply", 1, [40, 40, 50]),
        ("screen", 2, [211, 162, 255]),
        ("overlay", 3, [167, 80, 100]),
        ("darken", 4, [51, 100, 50]),
        ("lighten", 5, [200, 102, 255]),
        ("dodge", 6, [250, 167, 255]),
        ("difference", 10, [149, 2, 205]),
        ("addition", 16, [251, 202, 255]),
        ("subtract", 17, [149, 0, 0]),
        ("divide", 18, [255, 250, 50]),
    ] {
        assert_eq!(blend(mode, under), [Color::rgb(r, g, b)], "{name}");
        assert_eq!(blend(mode, O), [over], "{name} over nothing");
    }
    // Luminosity: 0.3 × 51 + 0.59 × 102 + 0.11 × 255 is 103.5.
    assert_eq!(blend(15, Color::rgb(9, 9, 9)), [Color::rgb(103, 103, 103)]);
}

fn three_frames(first: &[Chunk]) -> Ase {
    Ase::new(8, 8).frame(10, first).frame(20, &[]).frame(0, &[])
}

#[test]
fn without_tags_all_frames_are_one_clip() {
    // A duration of 0 is the header's.
    assert_eq!(steps(&load(&three_frames(&[])).unwrap(), "default"), [(0, 10), (1, 20), (2, 70)]);
}

#[test]
fn tags_keep_their_direction_and_repeat() {
    let cases: [(u8, u16, &[usize]); 8] = [
        (0, 0, &[0, 1, 2]),
        (1, 0, &[2, 1, 0]),
        (2, 0, &[0, 1, 2, 1]),
        (3, 0, &[2, 1, 0, 1]),
        (0, 2, &[0, 1, 2, 0, 1, 2]),
        (1, 1, &[2, 1, 0]),
        (2, 2, &[0, 1, 2, 1, 0]),
        (3, 3, &[2, 1, 0, 1, 2, 1, 0]),
    ];
    for (direction, repeat, order) in cases {
        let sheet = load(&three_frames(&[tags(&[("épée", 0, 2, direction, repeat)])])).unwrap();
        let expected: Vec<_> = order.iter().map(|&frame| (frame, [10, 20, 70][frame])).collect();
        assert_eq!(steps(&sheet, "épée"), expected);
        assert_eq!((sheet.clips().len(), sheet.clip("épée").unwrap().is_looped()), (1, repeat == 0));
    }
}

#[test]
fn odd_tags_give_warnings() {
    let assets = one("a.ase", three_frames(&[tags(&[("a", 1, 9, 0, 0), ("a", 0, 0, 0, 0)])]).bytes());
    assert_eq!(steps(&assets.sheet("a.ase").unwrap(), "a"), [(1, 20), (2, 70)]);
    assert_eq!(
        assets.take_warnings(),
        [
            "a.ase: tag \"a\" reaches past the last frame, 2, and is cut there",
            "a.ase: tag \"a\" is there twice; the first is used"
        ]
    );
}

#[test]
fn slices_last_from_key_to_key() {
    let body = slice("body", 3, &[&[0, 1, 2, 4, 5, 1, 1, 2, 3, 2, 5], &[2, 0, 0, 3, 3, 0, 0, 1, 1, 1, 1]]);
    let hit = slice("hit", 0, &[&[1, 5, 5, 2, 2], &[2, 0, 0, 0, 0]]);
    let sheet = load(&three_frames(&[body, hit])).unwrap();
    let body = sheet.frames()[1].slice("body").unwrap();
    assert_eq!(
        (body.bounds, body.center),
        (Rect::new(1.0, 2.0, 4.0, 5.0), Some(Rect::new(2.0, 3.0, 2.0, 3.0)))
    );
    let pivots: Vec<_> = sheet.frames().iter().map(|frame| frame.pivot().unwrap()).collect();
    assert_eq!(pivots, [vec2(3.0, 7.0), vec2(3.0, 7.0), vec2(1.0, 1.0)]);
    let hits: Vec<_> = sheet.frames().iter().map(|frame| frame.slice("hit").map(|hit| hit.bounds)).collect();
    assert_eq!(hits, [None, Some(Rect::new(5.0, 5.0, 2.0, 2.0)), None]);
}

#[test]
fn faults_are_refused_by_byte() {
    for (chunks, cause) in [
        (vec![on(3).row(&[R])], "layer 3, which is not there"),
        (vec![layer(PLAIN), on(0).linked(0)], "linked to frame 0"),
        (vec![layer(PLAIN), on(0).compressed([2, 2], &[0; 15])], "not the 16 bytes"),
        (vec![layer(PLAIN), on(0).raw([2, 2], &[0; 15])], "cut short"),
        (vec![layer(Layer { mode: 19, ..PLAIN })], "unknown blend mode"),
        (vec![layer(Layer { depth: 1, ..PLAIN })], "a group that is not there"),
        (vec![layer(TILE_MAP), on(0).tiles(&[0])], "tileset is not in this file"),
        (vec![tags(&[("a", 0, 0, 4, 0)])], "unknown direction"),
    ] {
        let error = refused(load(&Ase::new(2, 2).frame(1, &chunks)), cause);
        assert!(error.to_string().starts_with("a.aseprite: at byte "), "{error}");
    }
    refused(load(&Ase::new(2, 2)), "no frames");
    refused(load(&Ase::new(0, 2).frame(1, &[])), "a side is zero");
    refused(load(&Ase::new(2, 2).with(|file| file.bits = 24)), "24 bits");
    refused(one("a.ase", "ASEF swatches").sheet("a.ase"), "does not start as a .ase file does");
}
