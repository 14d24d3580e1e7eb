//! `lutin render`

use lutin::formats::encode_png;
use lutin::prelude::*;

use crate::{B, Folder, G, H, O, R, map};

/// The rows of the picture.
#[track_caller]
fn render(folder: &Folder, arguments: &str) -> Vec<Vec<Color>> {
    assert_eq!(folder.run(&format!("render {arguments} -o out.png")), (0, String::new(), String::new()));
    let image = folder.assets().image("out.png").unwrap();
    image.pixels().chunks(image.size().x as usize).map(<[_]>::to_vec).collect()
}

#[test]
fn images_maps_and_tilesets_keep_their_alpha() {
    let folder = Folder::new();
    assert_eq!(render(&folder, "kit.png"), [[R, G, B, H]]);
    assert_eq!(render(&folder, "map.tmx"), [[R, G, O, H]]);
    assert_eq!(render(&folder, "kit.tsx"), [[R, G], [B, H]]);
}

#[test]
fn a_region_may_reach_outside() {
    let folder = Folder::new();
    assert_eq!(render(&folder, "map.tmx --region=-1,0,3,2"), [[O, R, G], [O, O, O]]);
    assert_eq!(render(&folder, "kit.png --region -1,0,3,1"), [[O, R, G]]);
}

#[test]
fn the_picture_covers_all_that_is_drawn() {
    let folder = Folder::new();
    folder.write("map.tmx", map("", r#"offsetx="2""#));
    assert_eq!(render(&folder, "map.tmx"), [[O, O, R, G, O, H]]);
}

#[test]
fn the_background_can_be_left_out() {
    let folder = Folder::new();
    folder.write("map.tmx", map(r##"backgroundcolor="#0000ff""##, ""));
    assert_eq!(render(&folder, "map.tmx --region=0,0,3,1"), [[R, G, B]]);
    assert_eq!(render(&folder, "map.tmx --region=0,0,3,1 --no-background"), [[R, G, O]]);
}

#[test]
fn parallax_is_from_the_centre_of_the_picture() {
    let folder = Folder::new();
    folder.write("map.tmx", map("", r#"parallaxx="0.5""#));
    assert_eq!(render(&folder, "map.tmx --region=0,0,4,1"), [[O, R, G, O]]);
    assert_eq!(render(&folder, "map.tmx --no-parallax"), [[R, G, O, H]]);
}

#[test]
fn time_moves_animated_tiles() {
    let folder = Folder::new();
    assert_eq!(
        [50, 150, 250].map(|time| render(&folder, &format!("map.tmx --time {time}"))[0][0]),
        [R, B, R]
    );
}

#[test]
fn a_frame_is_untrimmed_and_counts_within_a_clip() {
    let folder = Folder::new();
    assert_eq!(render(&folder, "hero.json"), [[R, O]]);
    assert_eq!(render(&folder, "hero.json --frame 1"), [[O, G]]);
    assert_eq!(render(&folder, "hero.json --clip run --frame 0"), [[G, B]]);
}

#[test]
fn a_clip_is_exported_as_a_gif() {
    let folder = Folder::new();
    let export = |options: &str| {
        assert_eq!(folder.run(&format!("render hero.json -o out.GIF{options}")).0, 0);
        let sheet = folder.assets().sheet("out.GIF").unwrap();
        let step = |(frame, hold): (usize, _)| (sheet.frames()[frame].to_image().pixels().to_vec(), hold);
        sheet.clip("default").unwrap().steps().map(step).collect::<Vec<_>>()
    };
    assert_eq!(export(""), [(vec![R, O], Hold::Millis(50))]);
    assert_eq!(export(" --clip run"), [(vec![G, B], Hold::Millis(200)), (vec![O, G], Hold::Millis(100))]);
    assert_eq!(
        export(" --clip run --region=1,0,1,1"),
        [(vec![B], Hold::Millis(200)), (vec![G], Hold::Millis(100))]
    );
}

#[test]
fn a_matrix_is_drawn_with_a_tileset() {
    let folder = Folder::new();
    assert_eq!(render(&folder, "level.csv --tileset kit.png --tile-size 1"), [[G, B], [O, R]]);
    let wide = render(&folder, "level.csv --tileset kit.png --tile-size 2x1 --first-tile 1");
    assert_eq!(wide, [[R, G, B, H], [O; 4]]);
    let spaced = Image::from_fn(6, 2, |at| if at.y == 1 { [H, B, H, G, H, R][at.x as usize] } else { H });
    folder.write("spaced.png", encode_png(&spaced).unwrap());
    let options = "--tileset spaced.png --tile-size 1 --margin 1 --spacing 1";
    assert_eq!(render(&folder, &format!("level.csv {options}")), [[G, R], [O, B]]);
}

#[test]
fn a_flare_map_counts_from_1_unless_told_otherwise() {
    let folder = Folder::new();
    folder.write("f.txt", "[header]\n[layer]\ndata=\n0,1,2\n");
    assert_eq!(render(&folder, "f.txt --tileset kit.png --tile-size 1"), [[O, R, G]]);
    assert_eq!(render(&folder, "f.txt --tileset kit.png --tile-size 1 --first-tile 0"), [[R, G, B]]);
}

#[test]
fn each_fault_is_one_line_and_writes_nothing() {
    let folder = Folder::new();
    folder.write(
        "vast.tmx",
        r#"<map orientation="orthogonal" width="4000" height="4000" tilewidth="32" tileheight="32"/>"#,
    );
    let kit = folder.assets().bytes("kit.png").unwrap();
    std::fs::hard_link(folder.0.path().join("kit.png"), folder.0.path().join("hard-link.png")).unwrap();
    for (arguments, cause) in [
        ("none.tmx -o out.png", "none.tmx: no such file"),
        ("map.tmx -o out.jpg", "must be a .png or a .gif"),
        ("map.tmx -o none/out.png", "out.png"),
        ("map.tmx -o ./kit.png", "one of the files being drawn"),
        ("map.tmx -o hard-link.png", "one of the files being drawn"),
        ("map.tmx -o out.gif", "is a map, with no frames or clips"),
        ("map.tmx -o out.png --frame 1", "is a map"),
        ("map.tmx -o out.png --clip run", "is a map"),
        ("vast.tmx -o out.png", "128000×128000 pixels"),
        ("map.tmx -o out.png --max-pixels 4 --region=0,0,5,1", "draw a part with --region=X,Y,W,H"),
        ("hero.json -o out.png --frame 3", "has no frame 3: it has 3"),
        ("hero.json -o out.gif --clip fly", r#"no clip named "fly"; it has ["idle", "run"]"#),
        ("hero.json -o out.gif --frame 0", "write it to a .png"),
        ("hero.json -o out.gif --region=0,0,70000,1", "too large"),
        ("hero.json -o out.gif --clip run --max-pixels 1500", "too long to export"),
        ("level.csv -o out.png", "give --tileset and --tile-size"),
        ("level.csv -o out.png --tileset none.png --tile-size 1", "none.png: no such file"),
        ("level.csv -o out.png --tileset kit.png --tile-size 16", "kit.png: "),
        ("thing.tx -o out.png", "no picture of its own"),
    ] {
        folder.refuses(&format!("render {arguments}"), cause);
    }
    assert!(["png", "gif", "jpg"].iter().all(|kind| !folder.0.path().join(format!("out.{kind}")).exists()));
    assert_eq!(folder.assets().bytes("kit.png").unwrap(), kit);
    assert_eq!(render(&folder, "vast.tmx --region=0,0,1,1"), [[O]]);
}

#[test]
fn a_bad_option_exits_2() {
    let folder = Folder::new();
    for (options, cause) in [
        ("--region=0,0,0,1", "four whole numbers"),
        ("--region=1,2,3", "four whole numbers"),
        ("--tileset kit.png --tile-size 0", "such as 16 or 16x32"),
        ("--tileset kit.png", "--tile-size"),
    ] {
        let (code, _, error) = folder.run(&format!("render map.tmx -o out.png {options}"));
        assert!(code == 2 && error.contains(cause), "{options}: {error}");
    }
}
