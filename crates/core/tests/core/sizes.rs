//! Absurd sizes are refused with a message, and large ones work.

use lutin_core::map::Tiles;
use lutin_core::*;

fn dot() -> Image {
    Image::filled(1, 1, Color::WHITE)
}

#[test]
#[should_panic(expected = "an image of 65535×65535 pixels is too large: the limit is 2147483648 pixels")]
fn an_absurd_image_is_refused() {
    Image::filled(u16::MAX, u16::MAX, Color::WHITE);
}

#[test]
#[should_panic(expected = "an image of 60000×60000 pixels is too large")]
fn a_frame_with_an_absurd_border_makes_no_image() {
    Frame::from(dot()).untrimmed(IVec2::ZERO, UVec2::splat(60_000)).to_image();
}

#[test]
#[should_panic(
    expected = "a grid of 4294967295×4294967295 cells is too large: the limit is 2147483648 cells"
)]
fn an_absurd_grid_is_refused() {
    Tiles::from_fn(UVec2::MAX, |_| None);
}

#[test]
#[should_panic(expected = "a grid of 4294967295×1 cells is too large: the limit is 2147483648 cells")]
fn a_short_row_is_not_filled_out_to_an_absurd_width() {
    Tiles::from_rows(u32::MAX, vec![None]);
}

#[test]
#[should_panic(expected = "a clip of 4000000000 or more frames is too large: the limit is 134217728 frames")]
fn an_absurd_clip_is_refused() {
    Clip::new(0..4_000_000_000, Hold::Ticks(1));
}

#[test]
#[should_panic(expected = "or more frames is too large: the limit is 134217728 frames")]
fn an_endless_clip_is_refused() {
    Clip::timed([(0, Hold::Ticks(1)), (1, Hold::Ticks(2))].into_iter().cycle());
}

#[test]
#[should_panic(expected = "or more frames is too large: the limit is 67108864 frames")]
fn an_endless_sheet_is_refused() {
    Sheet::new(std::iter::repeat(dot()));
}

#[test]
fn a_grid_of_too_many_frames_is_an_error() {
    let image = Image::from_rgba(uvec2(8193, 8192), vec![0; 8193 * 8192 * 4]).unwrap();
    let error = Sheet::from_grid(&image, Grid::new(1, 1)).unwrap_err();
    assert_eq!(error.to_string(), "a sheet of 67117056 frames is too large: the limit is 67108864 frames");
}

#[test]
fn a_burst_stops_at_the_most_that_may_live() {
    let mut emitter = Emitter::new(&Sheet::new([dot()]), 1);
    emitter.emit(Vec2::ZERO, usize::MAX);
    assert_eq!(emitter.positions().len(), emitter.most);
}

#[test]
#[should_panic(
    expected = "an emitter of 4000000000 particles is too large: the limit is 134217728 particles"
)]
fn an_absurd_burst_with_no_cap_is_refused() {
    let mut emitter = Emitter::new(&Sheet::new([dot()]), 1);
    emitter.most = usize::MAX;
    emitter.emit(Vec2::ZERO, 4_000_000_000);
}

#[test]
fn long_thin_and_empty_sizes_work() {
    assert_eq!(Image::filled(u16::MAX, 2, Color::WHITE).pixels().len(), 131_070);
    assert_eq!(Tiles::from_rows(1_000_000, vec![None]).bounds().size, uvec2(1_000_000, 1));
    assert_eq!(Tiles::from_rows(u32::MAX, Vec::new()).bounds().size, uvec2(u32::MAX, 0));
    assert!(Tiles::from_fn(uvec2(0, u32::MAX), |_| None).bounds().is_empty());
    assert_eq!(Clip::new(0..100_000, Hold::Ticks(1)).steps().count(), 100_000);
}
