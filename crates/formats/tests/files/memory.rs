//! A small file that is bad, or over a limit, is refused before memory is taken for what it declares.

use std::fmt::Debug;
use std::io::Write;

use flate2::{Compression, Crc, write::ZlibEncoder};
use gif::{Encoder, Frame};
use lutin_core::{Grid, Image, ivec2, uvec2};
use lutin_formats::{Assets, ErrorKind, Limits, LoadError, encode_png};

use crate::ase::*;
use crate::{G, O, R, images, one, refused};

/// Bytes that a refusal may hold at one time, beside the file itself.
const LITTLE: u64 = 3_000_000;
/// Pixels on a side of a square that is just within the default limit.
const HUGE: u16 = 14_000;

/// The most bytes that some work holds at one time.
fn peak(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).bytes_max
}

#[track_caller]
fn refused_within<T: Debug>(most: u64, cause: &str, load: impl FnOnce() -> Result<T, LoadError>) {
    let taken = peak(|| drop(refused(load(), cause)));
    assert!(taken < most, "it took {taken} bytes to say {cause:?}");
}

/// Tries each way in which a picture is read.
#[track_caller]
fn refused_by_every_route(bytes: &[u8], cause: &str) {
    let map = r#"<map width="1" height="1" tilewidth="1" tileheight="1" orientation="orthogonal">
        <imagelayer><image source="1"/></imagelayer></map>"#;
    let sheet = r#"{"frames": [], "meta": {"image": "1"}}"#;
    let assets = Assets::memory([("1", bytes), ("a.tmx", map.as_bytes()), ("a.json", sheet.as_bytes())]);
    refused_within(LITTLE, cause, || assets.image("1"));
    refused_within(LITTLE, cause, || assets.sheet("1"));
    refused_within(LITTLE, cause, || assets.load("1"));
    refused_within(LITTLE, cause, || assets.grid("1", Grid::new(100, 100)));
    refused_within(LITTLE, cause, || assets.sequence("*"));
    refused_within(LITTLE, cause, || assets.sheet("a.json"));
    refused_within(LITTLE, cause, || assets.map("a.tmx"));
}

/// A GIF frame that declares a square, and holds one pixel of the first colour.
fn gif_frame(side: u16) -> Vec<u8> {
    [vec![b','], words(&[0, 0, side, side]), vec![0, 2, 2, 0x44, 1, 0]].concat()
}

/// A square GIF whose colours are red and green.
fn gif(side: u16, frames: &[u8]) -> Vec<u8> {
    [b"GIF89a", &words(&[side, side])[..], &[0x80, 0, 0, 255, 0, 0, 0, 255, 0], frames, b";"].concat()
}

#[test]
fn a_gif_with_a_huge_screen_and_one_pixel_is_refused() {
    let bytes = gif(HUGE, &gif_frame(1));
    assert_eq!(bytes.len(), 35);
    refused_by_every_route(&bytes, "nearly empty");
    let many_screens = one("a", gif(2000, &gif_frame(1).repeat(40)));
    refused_within(LITTLE, "nearly empty", || many_screens.sheet("a"));
}

#[test]
fn a_gif_frame_without_its_pixels_is_refused() {
    refused_by_every_route(&gif(HUGE, &gif_frame(HUGE)), "cut short");
    refused_by_every_route(&gif(1, &gif_frame(10_000)), "cut short");
    refused_by_every_route(&gif(1, &gif_frame(u16::MAX)), "the limit on pixels");
    refused_by_every_route(&gif(HUGE, &[]), "1: ");
}

#[test]
fn a_gif_whose_last_frame_is_bad_is_refused() {
    for last in [gif_frame(500), gif_frame(0)] {
        let assets = one("a", gif(500, &[gif_frame(1).repeat(100), last].concat()));
        refused_within(LITTLE, "damaged", || assets.sheet("a"));
    }
}

#[test]
fn a_gif_with_too_many_frames_is_refused() {
    let bytes = gif(1, &gif_frame(1).repeat(1_000_001));
    let most = bytes.len() as u64 + 2 * LITTLE;
    let assets = one("a", bytes);
    refused_within(most, "the limit on tiles is 1000000", || assets.sheet("a"));
    assert_eq!(assets.image("a").unwrap().pixels(), [R]);
}

#[test]
fn a_large_gif_with_a_small_drawing_loads() {
    let dot = one("a", gif(4096, &gif_frame(1))).image("a").unwrap();
    assert_eq!(dot.size(), uvec2(4096, 4096));
    assert_eq!(dot.pixels()[..2], [R, O]);

    // Only its second frame shows why the screen is so large.
    let mut encoder = Encoder::new(Vec::new(), 4200, 4200, &[255, 0, 0, 0, 255, 0]).unwrap();
    encoder.write_frame(&Frame::from_indexed_pixels(1, 1, [0], None)).unwrap();
    encoder.write_frame(&Frame::from_indexed_pixels(100, 100, [1; 10_000], None)).unwrap();
    let assets = one("a", encoder.into_inner().unwrap());
    assert_eq!(assets.image("a").unwrap().pixels()[..2], [R, O]);
    assert_eq!(assets.sheet("a").unwrap().frames()[1].pixel(ivec2(99, 99)), G);
}

#[test]
fn a_higher_limit_lets_a_nearly_empty_picture_through() {
    let assets = one("a", gif(4100, &gif_frame(1)));
    assert_eq!(refused(assets.image("a"), "nearly empty").kind(), ErrorKind::OverLimit);
    let mut limits = Limits::default();
    limits.pixels = 16 * 4100 * 4100;
    assert_eq!(assets.with_limits(limits).image("a").unwrap().pixels()[..2], [R, O]);
}

/// A square BMP of 8-bit runs whose one colour is red.
fn run_length_bmp(side: u16, runs: &[u8]) -> Vec<u8> {
    let sizes = longs(&[0, 0, 58, 40, side.into(), side.into()]);
    [b"BM", &sizes[..], &words(&[1, 8]), &longs(&[1, 0, 0, 0, 1, 0]), &[0, 0, 255, 0], runs].concat()
}

#[test]
fn a_bmp_without_its_rows_is_refused() {
    refused_by_every_route(&images::bmp(HUGE.into(), HUGE.into()), "cut short");
    refused_by_every_route(&run_length_bmp(HUGE, &[9, 0, 0, 0]), "cut short");
    refused_by_every_route(&run_length_bmp(HUGE, &[9, 0, 0, 1]), "nearly empty");
    let skips_past_the_top = [0, 2, 0, 255].repeat(20);
    refused_by_every_route(&run_length_bmp(4000, &skips_past_the_top), "damaged");
}

#[test]
fn a_large_bmp_of_few_runs_loads() {
    // A run, a skip up and to the right, three single pixels, the end of the row, and the end.
    let runs = [2, 0, 0, 2, 1, 1, 0, 3, 0, 0, 0, 0, 0, 0, 0, 1];
    let image = one("a", run_length_bmp(2000, &runs)).image("a").unwrap();
    assert_eq!(image.pixels().iter().filter(|&&pixel| pixel == R).count(), 5);
    assert_eq!(image.pixel(ivec2(5, 1998)), Some(R));
}

fn png_chunk(kind: &[u8], data: &[u8]) -> Vec<u8> {
    let mut crc = Crc::new();
    crc.update(kind);
    crc.update(data);
    [&(data.len() as u32).to_be_bytes(), kind, data, &crc.sum().to_be_bytes()].concat()
}

fn deflated_zeros(count: usize) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&vec![0; count]).unwrap();
    encoder.finish().unwrap()
}

/// A square RGBA PNG with a chunk after its header, whose rows are so many zero bytes.
fn clear_png(side: u16, extra_chunk: &[u8], row_bytes: usize) -> Vec<u8> {
    let side = u32::from(side).to_be_bytes();
    let header = png_chunk(b"IHDR", &[&side[..], &side, &[8, 6, 0, 0, 0]].concat());
    let rows = png_chunk(b"IDAT", &deflated_zeros(row_bytes));
    [b"\x89PNG\r\n\x1a\n", &header[..], extra_chunk, &rows, &png_chunk(b"IEND", &[])].concat()
}

#[test]
fn a_png_loads_only_with_all_its_rows() {
    refused_by_every_route(&clear_png(HUGE, &[], 100), "damaged");
    let all_rows = 2000 * (1 + 2000 * 4);
    refused_by_every_route(&clear_png(2000, &[], all_rows - 1), "damaged");
    assert_eq!(one("a", clear_png(2000, &[], all_rows)).image("a").unwrap(), Image::filled(2000, 2000, O));
}

#[test]
fn a_huge_colour_profile_is_passed_over() {
    let profile = png_chunk(b"iCCP", &[b"name\0\0", &deflated_zeros(50_000_000)[..]].concat());
    let assets = one("1", clear_png(1, &profile, 5));
    let taken = peak(|| assert_eq!(assets.sequence("*").unwrap().frames()[0].to_image().pixels(), [O]));
    assert!(taken < 4 * LITTLE, "it took {taken} bytes");
}

#[test]
fn a_jpeg_with_too_little_data_for_its_size_is_refused() {
    let mut bytes = images::jpeg();
    let frame_header = bytes.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    bytes[frame_header + 5..][..4].copy_from_slice(&HUGE.to_be_bytes().repeat(2));
    refused_by_every_route(&bytes, "cut short");
}

#[test]
fn a_huge_aseprite_canvas_that_is_bad_or_nearly_empty_is_refused() {
    for (chunks, cause) in [
        (vec![], "nearly empty"),
        (vec![layer(PLAIN), on(0).compressed([500, 500], &[0; 4])], "not the 1000000 bytes"),
        (vec![layer(PLAIN), on(0).raw([500, 500], &[0; 4])], "cut short"),
        (vec![layer(TILE_MAP), on(0).tiles(&[0])], "tileset is not in this file"),
        (vec![tileset(&[[R; 4]]), layer(TILE_MAP), on(0).tiles(&[0, 7])], "nearly empty"),
    ] {
        refused_by_every_route(&Ase::new(HUGE, HUGE).frame(1, &chunks).bytes(), cause);
    }
}

/// An Aseprite file of 1000×1000 pixels, with a red dot in each of its frames.
fn dotted(frames: usize) -> Ase {
    let mut file = Ase::new(1000, 1000).frame(1, &[layer(PLAIN), on(0).row(&[R])]);
    for _ in 1..frames {
        file = file.frame(1, &[on(0).linked(0)]);
    }
    file
}

#[test]
fn aseprite_frames_are_drawn_only_when_all_are_good_and_within_the_limits() {
    let bad_at_the_end = one("a", dotted(20).frame(1, &[on(0).compressed([2, 2], &[0])]).bytes());
    refused_within(LITTLE, "not the 16 bytes", || bad_at_the_end.sheet("a"));

    let mut limits = Limits::default();
    limits.tiles = 19;
    let too_many = one("a", dotted(20).bytes()).with_limits(limits);
    refused_within(LITTLE, "the limit on tiles", || too_many.sheet("a"));

    let many_tags = tags(&vec![("tag", 0, 0, 0, 0); 25_000]);
    let too_many_tags = one("a", dotted(20).frame(1, &[many_tags]).bytes());
    refused_within(3 * LITTLE, "the limit on decompressed_bytes", || too_many_tags.sheet("a"));
}

#[test]
fn an_aseprite_file_as_an_image_draws_one_frame() {
    let assets = one("a", dotted(20).bytes());
    let taken = peak(|| assert_eq!(assets.image("a").unwrap().pixels()[..2], [R, O]));
    assert!(taken < 4_000_000 + LITTLE, "it took {taken} bytes");
}

#[test]
fn a_large_aseprite_canvas_with_a_small_drawing_loads() {
    // The bad tile is outside the canvas, so it is never drawn.
    let cel = Cel { at: [4998, 0], ..on(0) }.tiles(&[0, 7]);
    let file = Ase::new(5000, 5000).frame(1, &[tileset(&[[G; 4]]), layer(TILE_MAP), cel]);
    assert_eq!(one("a", file.bytes()).image("a").unwrap().pixels()[4997..5000], [O, G, G]);
}

#[test]
fn a_json_sheet_adds_up_its_pages_and_rotated_frames_first() {
    let page = encode_png(&Image::filled(500, 500, R)).unwrap();
    let rotated = r#"{"frame": {"x": 0, "y": 0, "w": 500, "h": 500}, "rotated": true}"#;
    let many_frames = format!(r#"{{"meta": {{"image": "a"}}, "frames": [{}]}}"#, [rotated; 50].join(","));
    let many_pages = format!(r#"{{"textures": [{}]}}"#, [r#"{"image": "a", "frames": []}"#; 50].join(","));
    let mut limits = Limits::default();
    limits.pixels = 10_000_000;
    for json in [many_frames, many_pages] {
        let assets = Assets::memory([("a", page.clone()), ("a.json", json.into())]).with_limits(limits);
        refused_within(LITTLE, "the limit on pixels", || assets.sheet("a.json"));
    }
}

#[test]
fn a_sequence_adds_up_its_aseprite_files_first() {
    let mut limits = Limits::default();
    limits.pixels = 10_000_000;
    let files = (0..11).map(|number| (number.to_string(), dotted(1).bytes()));
    let assets = Assets::memory(files).with_limits(limits);
    refused_within(LITTLE, "the limit on pixels", || assets.sequence("*"));
}
