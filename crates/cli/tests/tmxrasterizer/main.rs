//! Small generated maps, drawn by `lutin render` and by Tiled's own `tmxrasterizer`, must look the same.

use std::process::Command;

use lutin::formats::encode_png;
use lutin::prelude::*;

/// How close the two pictures must be, in premultiplied channels.
#[derive(Clone, Copy)]
enum Match {
    Exact,
    /// Within 3: Qt rounds to 8 bits at each step.
    Blend,
    /// Within 3 on 99% of the pixels that are drawn: the edges of turned texels can fall either way.
    Edges,
}

/// Texels of `grain` pixels, with no symmetry, and with holes that show what is drawn beneath.
fn art(width: u32, height: u32, grain: i32) -> Vec<u8> {
    let image = Image::from_fn(width as u16, height as u16, |at| match at / grain {
        IVec2 { x, y } if (x + 2 * y) % 5 == 4 => Color::TRANSPARENT,
        IVec2 { x, y } => Color::rgb((x * 37) as u8, (y * 53) as u8, (x * y * 11 + 90) as u8),
    });
    encode_png(&image).unwrap()
}

struct Case {
    /// Attributes of the map, beyond its sizes.
    map: String,
    cells: UVec2,
    cell: UVec2,
    /// The size of each of the four tiles in `tiles.png`.
    tile: UVec2,
    grain: i32,
    /// Attributes and children of the tileset.
    tileset: (String, &'static str),
    /// Where Tiled's picture starts.
    origin: IVec2,
}

impl Case {
    fn new(map: &str, cell: UVec2) -> Self {
        let tileset = (String::new(), "");
        Self {
            map: map.to_owned(),
            cells: uvec2(5, 4),
            cell,
            tile: cell,
            grain: 1,
            tileset,
            origin: IVec2::ZERO,
        }
    }

    fn orthogonal() -> Self {
        Self::new(r#"orientation="orthogonal""#, uvec2(16, 16))
    }

    /// A full layer whose cells take each of `flags` in turn as their top four bits.
    fn layer(&self, attributes: &str, flags: &[u32]) -> String {
        let UVec2 { x, y } = self.cells;
        let gid = |(place, flags): (u32, &u32)| ((place % 7 % 4 + 1) | flags << 28).to_string();
        let gids = (0..x * y).zip(flags.iter().cycle()).map(gid).collect::<Vec<_>>().join(",");
        format!(r#"<layer width="{x}" height="{y}" {attributes}><data encoding="csv">{gids}</data></layer>"#)
    }

    /// Describes the difference between the two pictures, if there is too much.
    fn fault(&self, layers: &str, closeness: Match) -> Option<String> {
        let Self { map, cells, cell, tile, tileset: (attributes, children), origin, .. } = self;
        let text = format!(
            r#"<map version="1.8" {map} width="{}" height="{}" tilewidth="{}" tileheight="{}">
            <tileset firstgid="1" name="t" tilewidth="{}" tileheight="{}" {attributes}>
            <image source="tiles.png"/>{children}</tileset>{layers}</map>"#,
            cells.x, cells.y, cell.x, cell.y, tile.x, tile.y
        );
        let folder = tempfile::tempdir().unwrap();
        let write = |name, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
        write("map.tmx", text.as_bytes());
        write("tiles.png", &art(tile.x * 2 + 5, tile.y * 2 + 5, self.grain));
        write("small.png", &art(7, 5, 1));
        let draw = |program: &str, arguments: &[&str], picture: &str| {
            let mut command = Command::new(program);
            command.args(arguments).arg(picture).current_dir(&folder).env("QT_QPA_PLATFORM", "offscreen");
            let output = command.output().unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
            assert!(output.status.success(), "{}\n{text}", String::from_utf8_lossy(&output.stderr));
            Assets::folder(folder.path()).image(picture).unwrap()
        };
        let theirs = draw("tmxrasterizer", &["--no-smoothing", "map.tmx"], "theirs.png");
        let region = format!("--region={},{},{},{}", origin.x, origin.y, theirs.size().x, theirs.size().y);
        let ours = draw(env!("CARGO_BIN_EXE_lutin"), &["render", "map.tmx", &region, "-o"], "ours.png");
        assert_eq!(ours.size(), theirs.size());

        let pairs = ours.pixels().iter().zip(theirs.pixels()).filter(|(a, b)| a.a > 0 || b.a > 0);
        let drawn = pairs.clone().count();
        let slack = if matches!(closeness, Match::Exact) { 0 } else { 3 };
        let differs = |(a, b): &(&Color, &Color)| {
            a.premultiplied().into_iter().zip(b.premultiplied()).any(|(a, b)| a.abs_diff(b) > slack)
        };
        let wrong = pairs.filter(differs).count();
        let allowed = if matches!(closeness, Match::Edges) { drawn / 100 } else { 0 };
        (drawn == 0 || wrong > allowed)
            .then(|| format!("{wrong} of {drawn} pixels differ: {map} {attributes}, {cells} cells of {cell}, tiles of {tile}"))
    }

    #[track_caller]
    fn check(&self, layers: &str, closeness: Match) {
        assert_eq!(self.fault(layers, closeness), None, "{layers}");
    }
}

/// Checks a full layer of each case, and reports all that differ.
#[track_caller]
fn check_all(cases: impl IntoIterator<Item = Case>, flags: &[u32], closeness: Match) {
    let faults: Vec<_> =
        cases.into_iter().filter_map(|case| case.fault(&case.layer("", flags), closeness)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn staggers(orientation: &str) -> [String; 4] {
    [("x", "odd"), ("x", "even"), ("y", "odd"), ("y", "even")]
        .map(|(axis, index)| format!(r#"{orientation} staggeraxis="{axis}" staggerindex="{index}""#))
}

/// Even and odd cells, even and odd counts, and tiles that overlap.
fn sizes(map: &str) -> [Case; 5] {
    [
        Case::new(map, uvec2(16, 12)),
        Case { cells: uvec2(4, 5), ..Case::new(map, uvec2(15, 11)) },
        Case { cells: uvec2(3, 3), ..Case::new(map, uvec2(16, 11)) },
        Case { cells: uvec2(1, 1), ..Case::new(map, uvec2(14, 10)) },
        Case { tile: uvec2(27, 30), ..Case::new(map, uvec2(16, 12)) },
    ]
}

const ISOMETRIC: &str = r#"orientation="isometric""#;
const STAGGERED: &str = r#"orientation="staggered""#;
const FLIPS: [u32; 8] = [0, 2, 4, 6, 8, 10, 12, 14];

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn orthogonal_in_every_render_order() {
    let maps = ["right-down", "right-up", "left-down", "left-up"]
        .map(|order| format!(r#"orientation="orthogonal" renderorder="{order}""#));
    check_all(maps.iter().flat_map(|map| sizes(map)), &[0], Match::Exact);
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn isometric() {
    // With an odd cell height every other row falls on half a pixel, and Tiled 1.8 draws those rows one pixel lower.
    check_all(sizes(ISOMETRIC).into_iter().filter(|case| case.cell.y % 2 == 0), &[0], Match::Exact);
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn staggered() {
    check_all(staggers(STAGGERED).iter().flat_map(|map| sizes(map)), &[0], Match::Exact);
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn hexagonal() {
    let maps = [6, 5].map(|side| staggers(&format!(r#"orientation="hexagonal" hexsidelength="{side}""#)));
    // Tiled 1.8 draws columns with an odd side half a pixel further apart than its own grid and picture size have them.
    let odd_sides = maps[1][2..].iter().flat_map(|map| sizes(map));
    // It also rounds an odd height down, where later versions keep it. The reported map `hexagon-odd-sizes` shows that.
    let odd_sides = odd_sides.filter(|case| case.cell.y % 2 == 0);
    check_all(maps[0].iter().flat_map(|map| sizes(map)).chain(odd_sides), &[0], Match::Exact);
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn flips_of_oblong_tiles_with_an_offset() {
    let case = |map: &str| Case {
        tile: uvec2(12, 22),
        tileset: (String::new(), r#"<tileoffset x="3" y="-5"/>"#),
        ..Case::new(map, uvec2(16, 12))
    };
    check_all(
        [r#"orientation="orthogonal""#, ISOMETRIC, &staggers(STAGGERED)[2]].map(case),
        &FLIPS,
        Match::Exact,
    );
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn turned_hexagons() {
    let map = &staggers(r#"orientation="hexagonal" hexsidelength="32""#)[2];
    let case = Case { grain: 16, ..Case::new(map, uvec2(56, 64)) };
    check_all([case], &Vec::from_iter(0..16), Match::Edges);
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn margin_spacing_and_the_first_frame_of_an_animation() {
    let animation = r#"<tile id="0"><animation><frame tileid="3" duration="50"/></animation></tile>"#;
    let case = Case { tileset: (r#"margin="2" spacing="1""#.into(), animation), ..Case::orthogonal() };
    check_all([case], &[0], Match::Exact);
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn offsets_opacity_and_tint_through_groups() {
    let case = Case { origin: ivec2(-4, 0), ..Case::orthogonal() };
    let layers = format!(
        r##"{}<group offsetx="3" offsety="7" opacity="0.8" tintcolor="#ffc080"><group>{}</group></group>
        <group visible="0">{}</group>"##,
        case.layer("", &[0]),
        case.layer(r##"offsetx="-7" opacity="0.5" tintcolor="#80ffff""##, &[8]),
        case.layer("", &[4]),
    );
    case.check(&layers, Match::Blend);
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn repeating_and_keyed_images() {
    for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let layer = format!(
            r#"<imagelayer offsetx="10" offsety="13" repeatx="{x}" repeaty="{y}">
            <image source="small.png" trans="00005a"/></imagelayer>"#
        );
        Case::orthogonal().check(&layer, Match::Exact);
    }
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn tile_objects_in_every_alignment() {
    let objects = r#"<object gid="1" x="40" y="36" width="32" height="16"/><object gid="2147483650" x="34" y="30"/>
        <object gid="1073741827" x="28" y="33" width="16" height="32"/><object gid="4" x="30" y="30" visible="0"/>"#;
    let alignments =
        "unspecified topleft top topright left center right bottomleft bottom bottomright".split(' ');
    for (alignment, order) in alignments.zip(["topdown", "index"].iter().cycle()) {
        for map in [r#"orientation="orthogonal""#, ISOMETRIC] {
            let tileset = (format!(r#"objectalignment="{alignment}""#), r#"<tileoffset x="2" y="1"/>"#);
            let case = Case { tile: uvec2(16, 16), tileset, ..Case::new(map, uvec2(32, 16)) };
            let objects = if map == ISOMETRIC { objects.replace("33", "32") } else { objects.into() };
            // The editor sorts isometric objects by their height on the screen, and tmxrasterizer does not.
            let order = if map == ISOMETRIC { "index" } else { order };
            case.check(&format!(r#"<objectgroup draworder="{order}">{objects}</objectgroup>"#), Match::Exact);
        }
    }
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn turned_tile_objects() {
    let case = Case { grain: 16, ..Case::new(r#"orientation="orthogonal""#, uvec2(64, 64)) };
    for degrees in [90, -180, 33, 400] {
        let object = format!(
            r#"<object gid="2147483649" x="150" y="120" width="128" height="64" rotation="{degrees}"/>"#
        );
        case.check(&format!("<objectgroup>{object}</objectgroup>"), Match::Edges);
    }
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn an_infinite_map_with_negative_chunks() {
    let case = Case {
        origin: ivec2(-64, -64),
        tile: uvec2(7, 9),
        ..Case::new(r#"orientation="orthogonal" infinite="1""#, uvec2(4, 4))
    };
    let gids = ["1,2,3,4"; 64].join(",");
    let chunks = [(0, -16), (-16, -16), (-16, 0)]
        .map(|(x, y)| format!(r#"<chunk x="{x}" y="{y}" width="16" height="16">{gids}</chunk>"#));
    case.check(
        &format!(r#"<layer width="5" height="4"><data encoding="csv">{}</data></layer>"#, chunks.concat()),
        Match::Exact,
    );
}
