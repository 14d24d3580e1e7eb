use lutin::prelude::*;

use crate::support::{self, *};

/// At the start of the first, second, third or fourth world.
fn world(number: usize) -> Play {
    let mut play = support::start("world");
    for _ in 1..number {
        play.tap(Key::Tab);
    }
    play
}

fn yard() -> Play {
    support::start_with("world", 7, &[("map", &format!("{ASSETS}/world/yard-10x10.csv"))])
}

fn matrix(name: &str) -> Vec<Vec<usize>> {
    let text = std::fs::read_to_string(format!("{ASSETS}/world/{name}.csv")).unwrap();
    text.lines().map(|row| row.split(',').map(|number| number.parse().unwrap()).collect()).collect()
}

/// The middle of a tile, which the grass of its neighbours does not hang over.
fn core(image: &Image, corner: IVec2) -> Vec<Color> {
    image.crop(IRect { min: corner + 8, size: uvec2(16, 16) }).pixels().to_vec()
}

fn kit() -> Vec<Vec<Color>> {
    let kit = image("world/kit.png");
    (0..39).map(|tile| core(&kit, ivec2(tile % 10, tile / 10) * 33)).collect()
}

/// Each cell that is wholly in view and not covered, with its middle.
fn cells(play: &mut Play) -> Vec<(IVec2, Vec<Color>)> {
    let (picture, camera, traveller) = (play.picture(), play.camera().as_ivec2(), play.actor("traveller"));
    let is_clear = |cell: &IVec2| {
        let corner = cell * 32 - camera;
        IRect::new(0, 0, 609, 449).contains(corner)
            && !in_caption(corner)
            && *cell != traveller.center().as_ivec2() / 32
    };
    let cells = IRect::new(0, 0, 100, 64).points().filter(is_clear);
    cells.map(|cell| (cell, core(&picture, cell * 32 - camera))).collect()
}

/// Clicks on a point of the world, and returns the traveller's centre at each tick until it rests.
fn journey(play: &mut Play, goal: Vec2) -> Vec<Vec2> {
    let (mut steps, on_canvas) = (vec![play.actor("traveller").center()], goal - play.camera());
    play.click(on_canvas);
    while steps.last() != Some(&play.actor("traveller").center()) {
        assert!(steps.len() < 2000, "it never arrives");
        steps.push(play.actor("traveller").center());
        play.run(1);
    }
    steps
}

#[test]
fn each_arrow_scrolls_5_and_opposites_cancel() {
    let mut play = world(1);
    assert_eq!(play.camera(), Vec2::ZERO);
    assert_eq!(play.hold(Key::Right).run(4).camera(), vec2(20.0, 0.0));
    assert_eq!(play.hold(Key::Down).run(3).camera(), vec2(35.0, 15.0));
    assert_eq!(play.hold(Key::Left).hold(Key::Up).run(3).camera(), vec2(35.0, 15.0));
    assert_eq!(play.release(Key::Right).release(Key::Down).run(2).camera(), vec2(25.0, 5.0));
    assert_eq!(play.run(20).camera(), Vec2::ZERO);
}

#[test]
fn tab_goes_round_the_four_worlds_and_the_view_stays_inside_each() {
    let (mut play, painting) = (world(1), vec2(1600.0, 1200.0));
    let village = Assets::folder(ASSETS).map("world/village.tmx").unwrap().bounds().size;
    for size in [painting, vec2(100.0, 64.0) * 32.0, vec2(25.0, 25.0) * 32.0, village, painting] {
        assert_eq!(play.hold(Key::Right).hold(Key::Down).run(600).camera(), size - vec2(640.0, 480.0));
        assert_eq!(play.release(Key::Right).release(Key::Down).tap(Key::Tab).camera(), Vec2::ZERO);
    }
}

#[test]
fn the_hidden_layers_show_only_after_l() {
    let [painting, river, rails] =
        ["painting", "river", "rails"].map(|name| image(&format!("world/{name}.png")));
    assert!([&painting, &river, &rails].iter().all(|image| image.size() == uvec2(1600, 1200)));
    assert!(river.pixels().iter().all(|color| [Color::BLACK, Color::WHITE].contains(color)));
    let mut play = world(1);
    play.hold(Key::Right).run(20).release(Key::Right);
    let view = IRect::new(100, 0, 640, 480);
    let (painting, river, rails) = (painting.crop(view), river.crop(view), rails.crop(view));
    for shows in [false, true, false] {
        let (picture, actors) = (play.picture(), play.state().actors);
        let is_covered = |point: IVec2| {
            let in_world = (point + view.min).as_vec2();
            in_caption(point)
                || actors.iter().any(|actor| (actor.center() - in_world).abs().max_element() <= 16.0)
        };
        for point in picture.bounds().points().filter(|&point| !is_covered(point)) {
            let [shown, paint, river, rail] =
                [&picture, &painting, &river, &rails].map(|it| it.pixel(point).unwrap());
            if !shows {
                assert_eq!(shown, paint, "{point}");
            } else if rail == Color::BLACK {
                assert_eq!(shown.g < 64, river == Color::BLACK, "{point}");
            } else {
                assert!(shown.r >= rail.r && shown.g >= rail.g && shown.b >= rail.b, "{point}");
            }
        }
        play.tap(Key::L);
    }
}

#[test]
fn the_cart_goes_round_on_the_hidden_rails() {
    let (mut play, rails) = (world(1), image("world/rails.png"));
    let places: Vec<_> = (0..3000).map(|_| play.run(1).actor("cart").center()).collect();
    for pair in places.windows(2) {
        let color = rails.pixel(pair[0].as_ivec2()).unwrap();
        assert!(pair[0] != pair[1] && color != Color::BLACK && color != Color::WHITE, "{pair:?}");
    }
    assert!(places.iter().any(|place| place.distance(places[0]) > 640.0));
    assert!(places[200..].iter().any(|place| place.distance(places[0]) < 5.0));
}

#[test]
fn the_traveller_wades_at_half_speed() {
    let (steps, river) = (journey(&mut world(1), vec2(420.0, 404.0)), image("world/river.png"));
    let [dry, wet] = [Color::WHITE, Color::BLACK].map(|mask| {
        let strides = steps.windows(2).filter(|pair| river.pixel(pair[0].as_ivec2()) == Some(mask));
        strides.map(|pair| pair[0].distance(pair[1])).reduce(f32::max).unwrap()
    });
    assert!((wet / dry - 0.5).abs() < 0.001, "{wet} and {dry}");
}

#[test]
fn the_traveller_takes_a_bridge_only_where_that_is_cheaper_than_wading() {
    let river = image("world/river.png");
    for (from, to, wades) in
        [(vec2(428.0, 164.0), vec2(556.0, 164.0), false), (vec2(356.0, 436.0), vec2(476.0, 436.0), true)]
    {
        let mut play = world(1);
        journey(&mut play, from);
        let steps = journey(&mut play, to);
        assert_eq!((steps[0], steps[steps.len() - 1]), (from, to));
        assert_eq!(steps.iter().any(|step| river.pixel(step.as_ivec2()) == Some(Color::BLACK)), wades);
    }
}

#[test]
fn a_click_draws_the_path_and_sends_the_traveller_there_in_every_world() {
    for number in 1..=4 {
        let (mut play, mut idle) = (world(number), world(number));
        for play in [&mut play, &mut idle] {
            play.hold(Key::Right).hold(Key::Down).run(10).release(Key::Right).release(Key::Down);
        }
        // The first of these that is not a wall.
        let start = play.actor("traveller").center();
        let goal = (0..8).map(|row| vec2(112.0, 208.0 + 32.0 * row as f32)).find(|&goal| {
            idle.run(1);
            play.click(goal - 50.0).actor("traveller").center() != start
        });
        let goal = goal.unwrap_or_else(|| panic!("world {number}"));
        let drawn = differences(&play.picture(), &idle.picture());
        for spot in [goal, (start + goal) / 2.0] {
            let reach = if spot == goal { 8.0 } else { start.distance(goal) / 2.0 - 24.0 };
            assert!(
                drawn.iter().any(|point| point.as_vec2().distance(spot - 50.0) < reach),
                "world {number}"
            );
        }
        assert!(play.run(900).actor("traveller").center().distance(goal) < 6.0, "world {number}");
    }
}

#[test]
fn clicking_again_on_the_way_never_turns_the_traveller_back() {
    let mut play = world(3);
    journey(&mut play, vec2(48.0, 80.0));
    for _ in 0..60 {
        let before = play.actor("traveller").x;
        assert!(play.click(vec2(600.0, 80.0)).actor("traveller").x > before);
    }
}

#[test]
fn the_random_world_uses_the_whole_kit_and_follows_the_seed() {
    let (mut play, kit) = (world(2), kit());
    let mut seen = cells(&mut play);
    assert!(seen != cells(support::start_with("world", 8, &[]).tap(Key::Tab)));
    seen.extend(cells(play.hold(Key::Right).hold(Key::Down).run(600)));
    assert_eq!(seen.iter().find(|(_, core)| !kit.contains(core)).map(|(cell, _)| cell), None);
    assert_eq!(kit.iter().position(|tile| seen.iter().all(|(_, core)| core != tile)), None);
}

#[test]
fn a_matrix_shows_the_tiles_that_it_numbers() {
    let (kit, mut meadow) = (kit(), world(3));
    meadow.hold(Key::Right).hold(Key::Down).run(100);
    for (mut play, name) in [(world(3), "meadow-25x25"), (meadow, "meadow-25x25"), (yard(), "yard-10x10")] {
        let numbers = matrix(name);
        for (cell, core) in
            cells(&mut play).into_iter().filter(|(cell, _)| cell.max_element() < numbers.len() as i32)
        {
            let number = numbers[cell.y as usize][cell.x as usize];
            let is_flower = number == 2 && kit[10..30].contains(&core);
            assert!(core == kit[number] || is_flower, "{name} {cell}");
        }
    }
}

#[test]
fn a_world_smaller_than_the_view_is_centred() {
    let mut play = yard();
    assert_eq!(play.hold(Key::Right).hold(Key::Up).run(10).camera(), vec2(-160.0, -80.0));
    let picture = play.picture();
    let ground = Image::filled(640, 480, picture.pixel(ivec2(639, 479)).unwrap());
    let drawn = differences(&picture, &ground).into_iter().filter(|&point| !in_caption(point));
    assert_eq!(Rect::around(drawn.map(|point| point.as_vec2())), Rect::new(160.0, 80.0, 319.0, 319.0));
}

#[test]
fn walls_water_and_fences_are_in_the_way_and_a_bridge_is_not() {
    let (mut play, numbers) = (yard(), matrix("yard-10x10"));
    let middle = |x: f32, y: f32| vec2(x, y) * 32.0 + 16.0;
    journey(&mut play, middle(8.0, 8.0));
    for blocked in [middle(0.0, 0.0), middle(5.0, 4.0), middle(4.0, 1.0), middle(-2.0, 3.0)] {
        assert_eq!(journey(&mut play, blocked), [middle(8.0, 8.0)]);
    }
    let steps = journey(&mut play, middle(1.0, 8.0));
    assert_eq!(steps.last(), Some(&middle(1.0, 8.0)));
    let trodden: Vec<_> =
        steps.iter().map(|step| numbers[step.y as usize / 32][step.x as usize / 32]).collect();
    assert!(trodden.contains(&6) && trodden.iter().all(|tile| [1, 2, 6].contains(tile)), "{trodden:?}");
}

#[test]
fn the_editors_map_is_animated_and_opens_as_a_users_map_too() {
    let mut play = world(4);
    let first = play.picture();
    let mut own = support::start_with("menu", 7, &[("map", &format!("{ASSETS}/world/village.tmx"))]);
    assert_shows(&own.run(3).picture(), &first);
    assert!(!differences(&first, &play.run(10).picture()).is_empty());
}
