use lutin_core::*;

/// The top-left pixel of each frame that the grid cuts from an image.
fn corners(width: u16, height: u16, grid: Grid) -> Vec<(u8, u8)> {
    let image = Image::from_fn(width, height, |at| Color::rgb(at.x as u8, at.y as u8, 0));
    let sheet = Sheet::from_grid(&image, grid).unwrap();
    sheet.frames().iter().map(|frame| shown(frame)[0]).map(|[x, y, ..]| (x, y)).collect()
}

/// The texels that a renderer is told to draw for a frame, row by row.
fn shown(frame: &Frame) -> Vec<render::Pixel> {
    use render::*;

    #[derive(Default)]
    struct Spy {
        texels: std::collections::HashMap<IVec2, Pixel>,
        drawn: Vec<Pixel>,
    }

    impl Renderer for Spy {
        fn create_texture(&mut self, _: UVec2) -> Result<TextureId, RenderError> {
            Ok(TextureId(0))
        }
        fn update_texture(&mut self, _: TextureId, area: IRect, pixels: &[Pixel]) -> Result<(), RenderError> {
            self.texels.extend(area.points().zip(pixels.iter().copied()));
            Ok(())
        }
        fn free_texture(&mut self, _: TextureId) {}
        fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
            let [x, y, width, height] = pass.quads[0].source;
            let source = IRect::new(x.into(), y.into(), width.into(), height.into());
            self.drawn = source.points().map(|at| self.texels[&at]).collect();
            Ok(())
        }
        fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
            unreachable!()
        }
        fn write_pixels(&mut self, _: UVec2, _: &[Pixel]) -> Result<(), RenderError> {
            unreachable!()
        }
        fn present(&mut self, _: IRect) -> Result<(), RenderError> {
            unreachable!()
        }
        fn create_layer(&mut self, _: UVec2) -> Result<TextureId, RenderError> {
            unreachable!()
        }
        fn draw_layer(&mut self, _: TextureId, _: &Pass) -> Result<(), RenderError> {
            unreachable!()
        }
        fn mask_layer(&mut self, _: TextureId, _: &Masking) -> Result<(), RenderError> {
            unreachable!()
        }
    }

    let mut list = DrawList::new();
    let mut spy = Spy::default();
    list.begin(frame.size(), Color::BLACK);
    list.record(Moment::STILL, |canvas| canvas.frame(frame, Vec2::ZERO));
    Painter::new().paint(&list, &mut spy).unwrap();
    spy.drawn
}

#[test]
fn a_grid_counts_across_then_down_and_leaves_out_partial_frames() {
    assert_eq!(corners(19, 9, Grid::new(8, 4)), [(0, 0), (8, 0), (0, 4), (8, 4)]);
}

#[test]
fn origin_margin_and_spacing_add_up() {
    assert_eq!(corners(20, 10, Grid::new(4, 4).origin(10, 5)), [(10, 5), (14, 5)]);
    assert_eq!(corners(9, 9, Grid::new(4, 4).spacing(1)), [(0, 0), (5, 0), (0, 5), (5, 5)]);
    assert_eq!(corners(16, 9, Grid::new(4, 4).origin(3, 1).margin(2).spacing(3)), [(5, 3), (12, 3)]);
}

#[test]
fn columns_and_count_narrow_a_grid() {
    assert_eq!(corners(16, 8, Grid::new(4, 4).columns(2).count(3)), [(0, 0), (4, 0), (0, 4)]);
}

#[test]
fn a_grid_that_does_not_fit_says_what_there_is_room_for() {
    let image = Image::filled(16, 8, Color::WHITE);
    let error = |grid| Sheet::from_grid(&image, grid).unwrap_err().to_string();
    assert_eq!(
        error(Grid::new(4, 4).count(9)),
        "the 16×8 image has room for 4 columns and 2 rows of 4×4 frames, but the grid needs 4 and 3"
    );
    let cell = Grid::new(4, 4);
    for grid in [Grid::new(0, 4), Grid::new(17, 4), cell.origin(13, 0), cell.margin(u32::MAX)] {
        assert!(error(grid).contains("room for 0 columns"), "{grid:?}");
    }
    assert!(error(cell.columns(5)).ends_with("needs 5 and 2"));
}

#[test]
fn each_colour_key_replaces_the_last() {
    let red = Color::hex(0xff0000);
    let blue = Color::hex(0x0000ff);
    let clear = Color::TRANSPARENT;
    let image = Image::from_fn(4, 1, |at| [red, blue, blue, red][at.x as usize]);
    let plain = Sheet::from_grid(&image, Grid::new(2, 1)).unwrap();
    let mut sheet = plain.with_clip("idle", Clip::new([1], Hold::Ticks(1)));
    for (key, expected) in [
        (ColorKey::TopLeft, [clear, blue, clear, red]),
        (ColorKey::Color(red), [clear, blue, blue, clear]),
        (ColorKey::Color(blue), [red, clear, clear, red]),
        (ColorKey::None, [red, blue, blue, red]),
    ] {
        sheet = sheet.keyed(key);
        let pixels: Vec<_> = sheet.frames().iter().flat_map(shown).collect();
        assert_eq!(pixels, expected.map(Color::premultiplied), "{key:?}");
        assert!(sheet.clip("idle").is_some());
    }
}

#[test]
fn a_transparent_corner_does_not_key_out_black() {
    let image = Image::from_fn(2, 1, |at| [Color::TRANSPARENT, Color::BLACK][at.x as usize]);
    let sheet = Sheet::new([image]).keyed(ColorKey::TopLeft);
    assert_eq!(shown(&sheet.frames()[0]), [[0; 4], [0, 0, 0, 255]]);
}

#[test]
fn bytes_that_do_not_fill_an_image_are_refused() {
    let short = Image::from_rgba(uvec2(2, 2), vec![0; 15]);
    assert_eq!(short, Err(ImageError::WrongLength { expected: 16, found: 15 }));
    assert_eq!(Image::from_rgba(uvec2(65536, 0), Vec::new()), Err(ImageError::TooLarge(uvec2(65536, 0))));
}

#[test]
fn a_hit_box_flips_and_scales_with_its_sprite() {
    let frame = Frame::from(Image::filled(16, 8, Color::WHITE));
    let mut hero =
        Sprite::new(&Sheet::new([frame.with_slice(Slice::new("hit", Rect::new(12.0, 2.0, 4.0, 2.0)))]));
    (hero.pivot, hero.flip, hero.scale) = (Pivot::Feet, Flip::X, vec2(2.0, 2.0));
    assert_eq!(hero.bounds(vec2(100.0, 100.0)), Rect::new(84.0, 84.0, 32.0, 16.0));
    assert_eq!(hero.slice("hit", vec2(100.0, 100.0)), Some(Rect::new(84.0, 88.0, 8.0, 4.0)));
}
