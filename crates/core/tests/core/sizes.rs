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
#[should_panic(expected = "or more frames is too large: the limit is 67108864 frames")]
fn an_endless_tileset_is_refused() {
    map::Tileset::new("endless", std::iter::repeat(Frame::from(dot())));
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
fn long_thin_and_empty_sizes_work() {
    assert_eq!(Image::filled(u16::MAX, 2, Color::WHITE).pixels().len(), 131_070);
    assert_eq!(Tiles::from_rows(1_000_000, vec![None]).bounds().size, uvec2(1_000_000, 1));
    assert_eq!(Tiles::from_rows(u32::MAX, Vec::new()).bounds().size, uvec2(u32::MAX, 0));
    assert!(Tiles::from_fn(uvec2(0, u32::MAX), |_| None).bounds().is_empty());
    assert_eq!(Clip::new(0..100_000, Hold::Ticks(1)).steps().count(), 100_000);
}

#[test]
fn a_map_takes_no_memory_for_its_cells() {
    let everywhere = IRect { min: IVec2::MIN, size: UVec2::MAX };
    let map = Map::new(everywhere, UVec2::MAX);
    assert!(map.bounds().max().is_finite());
    assert_eq!(Map::new(everywhere, UVec2::ZERO).cell_size(), UVec2::ONE);
}

#[test]
fn an_infinite_grid_holds_tiles_in_its_farthest_cells() {
    let mut tiles = Tiles::infinite();
    let tile = Some(Tile::new(1));
    for cell in [IVec2::MIN, IVec2::MAX - 1] {
        assert!(tiles.set(cell, tile));
        assert_eq!(tiles.get(cell), tile);
    }
    let mut visited = Vec::new();
    tiles.visit(tiles.bounds(), |cell, _| visited.push(cell));
    assert_eq!(visited, [IVec2::MIN, IVec2::MAX - 1]);
}

#[test]
fn paths_are_found_at_the_ends_of_the_largest_area() {
    let finder = PathFinder::new(IRect { min: IVec2::MIN, size: UVec2::MAX }).diagonals();
    for corner in [IVec2::MIN, IVec2::MAX - 3] {
        assert_eq!(finder.find(corner, corner + 2, |_| Some(1)), Some(vec![corner, corner + 1, corner + 2]));
    }
    assert_eq!(finder.limit(1000).find(IVec2::MIN, IVec2::MAX - 1, |_| Some(1)), None);
}

#[test]
fn a_path_that_costs_more_than_can_be_counted_is_found() {
    // A little over 2⁶⁴ thousandths at the highest price.
    let length = 4_300_000;
    let finder = PathFinder::new(IRect::new(0, 0, length as u32, 1));
    let path = finder.find(IVec2::ZERO, ivec2(length - 1, 0), |_| Some(u32::MAX));
    assert_eq!(path.map(|cells| cells.len()), Some(length as usize));
}

#[test]
fn a_search_has_a_limit_from_the_start() {
    // Running into it takes gigabytes, so this only checks that it is set.
    let finder = PathFinder::new(IRect { min: IVec2::MIN, size: UVec2::MAX });
    assert_eq!(format!("{finder:?}"), format!("{:?}", finder.limit(1 << 26)));
}
