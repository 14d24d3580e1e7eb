//! Painting with Wang sets.

use lutin_core::{IVec2, Map, Rng, ivec2};

use crate::assets;

/// Five by four cells of tile 0. A tile's number has a bit for each of four sides that is of the second terrain.
fn field(kind: &str, first_side: usize) -> Map {
    let tile = |id: usize| {
        let mut sides = [0; 8];
        for bit in 0..4 {
            sides[first_side + 2 * bit] = 1 + (id >> bit & 1);
        }
        format!(r#"<wangtile tileid="{id}" wangid="{}"/>"#, sides.map(|side| side.to_string()).join(","))
    };
    let tiles: String = (0..16).map(tile).collect();
    let cells = ["1"; 20].join(",");
    let text = format!(
        r#"<map orientation="orthogonal" width="5" height="4" tilewidth="2" tileheight="2">
        <tileset firstgid="1" name="kit" tilewidth="2" tileheight="2"><image source="kit.png"/><wangsets>
        <wangset name="land" type="{kind}"><wangcolor name="grass"/><wangcolor name="sand"/>{tiles}</wangset></wangsets></tileset>
        <layer name="ground" width="5" height="4"><data encoding="csv">{cells}</data></layer></map>"#
    );
    assets(&[("a.tmx", text)]).map("a.tmx").unwrap()
}

fn rows(map: &Map) -> Vec<String> {
    let digit = |cell: IVec2| format!("{:x}", map.tile("ground", cell).unwrap().index());
    (0..4).map(|y| (0..5).map(|x| digit(ivec2(x, y))).collect()).collect()
}

#[test]
fn painting_a_cell_mends_its_neighbours_and_painting_back_undoes_it() {
    let mut map = field("corner", 1);
    let mut rng = Rng::new(1);
    assert!(map.paint("ground", ivec2(1, 1), "sand", &mut rng));
    assert_eq!(rows(&map), ["26400", "3fc00", "19800", "00000"]);
    assert!(map.paint("ground", ivec2(1, 1), "land/grass", &mut rng));
    assert_eq!(rows(&map), ["00000"; 4]);
}

#[test]
fn painting_on_bare_cells_does_not_flood_the_layer() {
    let mut map = field("corner", 1);
    for cell in map.cells().points() {
        map.set_tile("ground", cell, None);
    }
    assert!(map.paint("ground", ivec2(1, 1), "sand", &mut Rng::new(1)));
    assert_eq!(map.cells().points().filter_map(|cell| map.tile("ground", cell)).count(), 9);
}

#[test]
fn a_road_is_painted_from_cell_to_cell() {
    let mut map = field("edge", 0);
    let mut rng = Rng::new(1);
    assert!(map.paint_between("ground", [ivec2(1, 1), ivec2(2, 1)], "sand", &mut rng));
    assert!(map.paint_between("ground", [ivec2(2, 1), ivec2(2, 2)], "sand", &mut rng));
    assert_eq!(rows(&map), ["00000", "02c00", "00100", "00000"]);
}

#[test]
fn a_stroke_that_names_nothing_changes_nothing() {
    let mut map = field("edge", 0);
    let mut rng = Rng::new(1);
    assert!(!map.paint("ground", ivec2(1, 1), "lava", &mut rng));
    assert!(!map.paint("ground", ivec2(5, 1), "sand", &mut rng));
    assert!(!map.paint_between("ground", [ivec2(1, 1), ivec2(2, 2)], "sand", &mut rng));
    assert_eq!(rows(&map), ["00000"; 4]);
}
