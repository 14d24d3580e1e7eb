//! Numbers and names that make no sense.

use lutin_core::input::Event;
use lutin_core::render::{DrawList, Moment};
use lutin_core::*;
use lutin_soft::bake;

use crate::rig::*;

#[test]
fn a_shape_with_nan_in_it_draws_nothing() {
    let nan = f32::NAN;
    let areas = [[nan, 0.0, 1.0, 1.0], [0.0, nan, 1.0, 1.0], [0.0, 0.0, nan, 1.0], [nan; 4]];
    for [x, y, width, height] in areas {
        let area = Rect::new(x, y, width, height);
        assert_draws("... ...", |canvas| {
            canvas.rect(area, RED);
            canvas.outline(area, RED);
            canvas.line(area.min, area.max(), 1.0, RED);
        });
    }
}

#[test]
fn a_picture_at_nan_draws_nothing() {
    assert_draws("... ...", |canvas| {
        canvas.image(&art("r"), Vec2::NAN);
        canvas.sprite(&sprite(art("r")), Vec2::NAN);
        canvas.text("a", Vec2::NAN, &TextStyle::new());
    });
}

#[test]
fn a_clip_with_nan_in_it_lets_nothing_through() {
    assert_draws("... ...", |canvas| {
        canvas.clip_to(Rect::new(f32::NAN, 0.0, 1.0, 1.0));
        canvas.cover(RED);
    });
}

#[test]
fn a_menu_survives_any_selection() {
    let mut menu = Menu::new(["a", "b", "c"], Vec2::ZERO, TextStyle::new());
    let mut input = Input::default();
    input.advance(&[Event::Press(Key::Down.into()), Event::Press(Key::Enter.into())]);
    // A multiple of three.
    menu.selected = usize::MAX;
    assert_eq!(menu.update(&input), Some(1));
}

/// Measuring every item for every row would be 10¹⁰ measurements.
#[test]
fn a_menu_of_very_many_items_is_drawn_and_clicked() {
    let mut menu = Menu::new(vec!["a"; 100_000], vec2(8.0, 0.0), TextStyle::new());
    let mut input = Input::default();
    let last_row = menu.row(99_999).center().as_ivec2();
    input.advance(&[Event::MouseMove(last_row), Event::Press(MouseButton::Left.into())]);
    assert_eq!(menu.update(&input), Some(99_999));
    let picture = Rig::new(uvec2(16, 16)).still(|canvas| canvas.menu(&menu));
    assert!(picture.pixels().contains(&Color::WHITE));
}

fn draw_two_missing_layers(canvas: &mut Canvas) {
    let map = Map::new(IRect::new(0, 0, 1, 1), uvec2(8, 8));
    canvas.map_layer(&map, "roofs");
    canvas.map_layer(&map, "trees");
    canvas.map_layer(&map, "roofs");
}

const TWO_WARNINGS: [&str; 2] =
    [r#"no layer is named "roofs"; the map has []"#, r#"no layer is named "trees"; the map has []"#];

#[test]
fn a_list_keeps_each_missing_layer_once() {
    let mut list = DrawList::new();
    list.record(Moment::STILL, draw_two_missing_layers);
    let warnings: Vec<String> = std::iter::from_fn(|| list.take_warning()).collect();
    assert_eq!(warnings, TWO_WARNINGS);
}

#[test]
fn a_baked_image_gives_its_warnings_to_the_list_that_draws_it() {
    let baked = bake(uvec2(1, 1), draw_two_missing_layers).unwrap();
    assert_eq!(baked, Image::filled(1, 1, Color::TRANSPARENT), "only the pixels count");
    let baked_again = bake(uvec2(1, 1), |canvas| canvas.image(&baked, Vec2::ZERO)).unwrap();

    let mut list = DrawList::new();
    list.record(Moment::STILL, |canvas| canvas.image(&baked_again, Vec2::ZERO));
    let warnings: Vec<String> = std::iter::from_fn(|| list.take_warning()).collect();
    assert_eq!(warnings, TWO_WARNINGS);
}
