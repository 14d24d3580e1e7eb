//! Pixels of what Tiled 1.8's `tmxrasterizer` cannot judge.

use lutin_core::{Camera, Color, IRect, Image, Map, Rect};

use crate::fixtures::*;

fn bake(map: &Map, view: IRect, millis: u64) -> Image {
    let mut camera = Camera::new(view.size);
    camera.teleport(view.min.as_vec2());
    let picture = lutin_soft::bake(view.size, |canvas| {
        canvas.set_time(millis);
        canvas.through(&camera).map(map);
    });
    picture.unwrap()
}

/// A letter for each pixel, and a space between rows.
fn letters(map: &Map, view: IRect, millis: u64) -> String {
    let letter =
        |pixel: &Color| COLORS.iter().find(|(_, color)| color == pixel).map_or('?', |&(letter, _)| letter);
    let picture = bake(map, view, millis);
    let rows = picture.pixels().chunks(view.size.x as usize).map(|row| row.iter().map(letter).collect());
    rows.collect::<Vec<String>>().join(" ")
}

fn whole(attributes: &str, body: &[&str]) -> String {
    let map = load(&tmx(attributes, &body.concat()));
    letters(&map, map.drawn_bounds().round_out(), 0)
}

#[test]
fn an_oblique_tile_stands_on_the_bottom_left_corner_of_its_cell() {
    let layer = csv("", "1,2,3,4,0,1");
    assert_eq!(
        whole(r#"orientation="oblique" skewx="1""#, &[KIT, &layer]),
        ".rrggbb. .rrggbb. ..yy..rr ..yy..rr"
    );
    assert_eq!(
        whole(r#"orientation="oblique" skewy="1""#, &[KIT, &layer]),
        "rr.... rrgg.. yyggbb yy..bb ....rr ....rr ......"
    );
}

#[test]
fn a_tile_may_be_part_of_an_image() {
    let tileset = r#"<tileset firstgid="1"><tile id="0" x="3" y="1" width="2" height="1"><image source="kit.png"/></tile>
        <tile id="1" width="0" height="0"><image source="kit.png"/></tile></tileset>"#;
    assert_eq!(whole("", &[tileset, &csv("", "1,0,0,2,0,0")]), "........ gb...... rrggbbyy rrggbbyy");
}

#[test]
fn a_tile_may_be_stretched_or_fitted_to_the_grid() {
    let draw = |how: &str| {
        let text = format!(
            r#"<map width="1" height="1" tilewidth="4" tileheight="4"><tileset firstgid="1" tilerendersize="grid" {how}>
            <tile id="0" x="1" width="2" height="1"><image source="kit.png"/></tile></tileset>{}</map>"#,
            csv("", "1")
        );
        letters(&load(&text), IRect::new(0, 0, 4, 4), 0)
    };
    assert_eq!(draw(""), "rrgg rrgg rrgg rrgg");
    assert_eq!(draw(r#"fillmode="preserve-aspect-fit""#), ".... rrgg rrgg ....");
}

#[test]
fn a_tile_object_has_its_own_opacity_and_its_tilesets_fill_mode() {
    let tileset = KIT.replace("name=", r#"fillmode="preserve-aspect-fit" name="#);
    let objects = r#"<objectgroup><object gid="1" y="2" width="6" height="2" opacity="0.5"/></objectgroup>"#;
    assert_eq!(whole("", &[&tileset, objects]), "..hh.. ..hh.. ...... ......");
}

#[test]
fn layers_add_and_multiply() {
    let draw = |mode| whole("", &[KIT, &csv("", "1,4,4,0,0,0"), &csv(mode, "2,2,0,0,0,0")]);
    assert_eq!(draw(r#"mode="normal""#), "ggggyy ggggyy ...... ......");
    assert_eq!(draw(r#"mode="add""#), "yyyyyy yyyyyy ...... ......");
    assert_eq!(draw(r#"mode="multiply""#), "kkggyy kkggyy ...... ......");
}

#[test]
fn parallax_multiplies_through_groups_and_is_still_at_its_origin() {
    let group =
        format!(r#"{KIT}<group parallaxx="0.5">{}</group>"#, csv(r#"parallaxx="0.5""#, "1,2,3,0,0,0"));
    let map = load(&tmx(r#"parallaxoriginx="-3""#, &group));
    let at = |x| letters(&map, IRect::new(x, 0, 6, 1), 0);
    assert_eq!([at(0), at(4), at(-8)], ["rrggbb", "rggbb.", "..rrgg"]);
}

#[test]
fn an_animation_follows_the_time() {
    let frames = r#"<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/>
        </animation></tile></tileset>"#;
    let map = load(&tmx("", &(KIT.replace("</tileset>", frames) + &csv("", "1,0,0,0,0,0"))));
    let shown = [0, 99, 100, 149, 150, 15_100].map(|millis| letters(&map, IRect::new(0, 0, 1, 1), millis));
    assert_eq!(shown.concat(), "ggbbgb");
}

#[test]
fn an_animation_skips_a_tile_that_is_gone_and_stops_on_a_frame_of_no_length() {
    let frames = r#"<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="9" duration="100"/>
        <frame tileid="2" duration="0"/><frame tileid="3" duration="100"/></animation></tile></tileset>"#;
    let assets = assets(&[("map", &tmx("", &(KIT.replace("</tileset>", frames) + &csv("", "1,0,0,0,0,0"))))]);
    let map = assets.map("map").unwrap();
    let shown = [0, 99, 100, 250, 15_000].map(|millis| letters(&map, IRect::new(0, 0, 1, 1), millis));
    assert_eq!(shown.concat(), "ggbbb");
    assert!(
        matches!(&assets.take_warnings()[..], [warning] if warning.contains("tile id 9 is out of range"))
    );
}

#[test]
fn a_tile_layers_x_and_y_are_in_cells() {
    let map = load(&tmx("", &[KIT, &csv(r#"x="2" y="-1""#, "0,0,0,1,0,0,")].concat()));
    assert_eq!(letters(&map, IRect::new(0, 0, 6, 1), 0), "....rr");
}

#[test]
fn a_repeating_picture_of_one_pixel_fills_a_large_view() {
    let dot = lutin_formats::encode_png(&Image::filled(1, 1, Color::WHITE)).unwrap();
    let layer = r#"<imagelayer repeatx="1" repeaty="1"><image source="dot.png"/></imagelayer>"#;
    let assets = lutin_formats::Assets::memory([("map", tmx("", layer).into_bytes()), ("dot.png", dot)]);
    let picture = bake(&assets.map("map").unwrap(), IRect::new(-50, -50, 2100, 2100), 0);
    assert!(picture.pixels().iter().all(|&pixel| pixel == Color::WHITE));
}

#[test]
fn the_drawn_bounds_cover_moved_layers_but_not_hidden_ones() {
    let layers =
        [r#"offsetx="-3" offsety="5""#, r#"offsetx="90" visible="0""#].map(|how| csv(how, "1,0,0,0,0,0"));
    assert_eq!(
        load(&tmx("", &[KIT, &layers.concat()].concat())).drawn_bounds(),
        Rect::new(-3.0, 0.0, 9.0, 7.0)
    );
}
