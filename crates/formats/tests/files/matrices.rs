//! Matrices of numbers, in every dialect.

use lutin_core::{Flip, IRect, Image, Rng, Sheet, Tile, ivec2};
use lutin_formats::{LoadError, Matrix};

use crate::{R, one, refused};

pub const FLARE: &str = "[header]\nwidth=3\nheight=2\ntint=#ff00ff\n\n[tilesets]\ntileset=../a.png,8,8,0,0\n\n\
    [layer]\ntype=floor\ndata=\n1,2,3,\n0,0,1\n\n[layer]\ntype=collision\ndata=\n0,0,0,\n1,1,1\n\n\
    [enemy]\n# rat\nlocation=1,1,1,1\n";

fn read(text: impl Into<Vec<u8>>) -> Result<Matrix, LoadError> {
    one("m.txt", text).matrix("m.txt")
}

fn rows(matrix: &Matrix, layer: usize) -> Vec<Vec<i32>> {
    let size = matrix.size().as_ivec2();
    (0..size.y).map(|y| (0..size.x).map(|x| matrix.get(layer, ivec2(x, y)).unwrap()).collect()).collect()
}

#[test]
fn every_dialect_gives_the_same_numbers() {
    for text in [
        "1,2,3\n-1,0,16",
        "\u{feff}1,2,3,\r\n\r\n-1,0,16,\r\n,,,\r\n\u{1a}",
        "1,2,3\r-1,0,16\r",
        "sep=;\n1;2;3\n-1;0;16\n",
        "1\t2\t3\n-1\t0\t16\t\n",
        "1,\t2,\t3\n-1,\t0,\t16\n",
        "1 | 2 | 3\n-1 | 0 | 16\n",
        "  01  02  03\n  -1  00  16\n",
        "\"1\",\"2\",\"3\"\n\"-1\",\"0\",\"16\"\n",
        "1.0,2.00,+3\n−1,0,0x10\n",
        "#level one\n1 2 3 # sky\n#9 9 9\n/* a\nb */ -1 0 16 // {ground}\n",
        "const short m[2][3] = {\n{ 1, 2, 3 },\n{ -1, 0, 16 }\n};\n",
        "#define W 3\nint m[H][W] = {{1,2,3,},{-1,0,0x10,},};",
        "int m[2][3] = {1,2,3,-1,0,16};",
        "#define H 2\n#define W (3)\nint m[H][W] = {\n1,2,\n3,-1,\n0,16};",
        "int m[6] = {\n1,2,3,\n-1,0,16\n};",
        "int m[3*2] = {1,2,3,\n-1,0,16};",
        "long m[][3] = {{1u,2U,3L},{-1L,0,0x10UL}};",
        "int[][] m = new int[][] {{1,2,3},{-1,0,16}};",
        "{1,2,3},\n{-1,0,16},\n",
        "[[1, 2, 3], [-1, 0, 16]]",
        "level = [\n  [1, 2, 3],  # sky\n  [-1, 0, 16],\n]\n",
        "const LEVEL: [[i8; 3]; 2] = [[1, 2, 3], [-1, 0, 16]];",
        "short a_cmap[2] = {0x7fff, 0};\nchar a_blockgfx[1] = {9};\nshort a_map0[6] = {\n1,2,3,\n-1,0,16};\n\
         short * a_map[1] = {a_map0};",
        "[header]\nwidth=3\n[layer]\nformat=dec\ndata=1,2,3,\n-1,0,16\n",
    ] {
        let utf16: Vec<_> = "\u{feff}"
            .encode_utf16()
            .chain(text.trim_start_matches('\u{feff}').encode_utf16())
            .flat_map(u16::to_be_bytes)
            .collect();
        for bytes in [text.into(), utf16] {
            let matrix = read(bytes).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!(rows(&matrix, 0), [[1, 2, 3], [-1, 0, 16]], "{text:?}");
            assert_eq!(matrix.layers().len(), 1, "{text:?}");
        }
    }
}

#[test]
fn each_array_is_a_layer() {
    let matrix = read("int back[2*2] = {-1,-1,-1,-1};\nint front[2][2] = {{1,2},{3,4}};").unwrap();
    assert_eq!(matrix.layers().collect::<Vec<_>>(), ["back", "front"]);
    assert_eq!([rows(&matrix, 0), rows(&matrix, 1)], [[[-1, -1], [-1, -1]], [[1, 2], [3, 4]]]);
    let matrix = read("int m[2][1][2] = {{{1,2}},{{3,4}}};").unwrap();
    assert_eq!([rows(&matrix, 0), rows(&matrix, 1)], [[[1, 2]], [[3, 4]]]);
    assert_eq!(
        [matrix.get(2, ivec2(0, 0)), matrix.get(0, ivec2(2, 0)), matrix.get(0, ivec2(-1, 0))],
        [None; 3]
    );
}

fn kit() -> Sheet {
    Sheet::new(vec![Image::filled(4, 2, R); 3])
}

#[test]
fn a_flare_map_counts_from_1_and_hides_its_collisions() {
    let matrix = read(FLARE).unwrap();
    let map = matrix.to_map(&kit(), matrix.first_tile()).unwrap();
    let floor: Vec<_> =
        IRect::new(0, 0, 3, 2).points().map(|at| map.tile("floor", at).map(Tile::index)).collect();
    assert_eq!(floor, [Some(0), Some(1), Some(2), None, None, Some(0)]);
    let layers: Vec<_> = map.layers.iter().map(|layer| (layer.name.as_str(), layer.visible)).collect();
    assert_eq!(layers, [("floor", true), ("collision", false)]);
}

#[test]
fn flip_bits_apply_signed_or_not() {
    let map = read("-1,0,-2147483646,1073741825").unwrap().to_map(&kit(), 0).unwrap();
    let flipped = |index, flip| Some(Tile::new(index).with_flip(flip));
    let tiles = [0, 1, 2, 3].map(|x| map.tile("tiles", ivec2(x, 0)));
    assert_eq!(tiles, [None, Some(Tile::new(0)), flipped(2, Flip::X), flipped(1, Flip::Y)]);
}

#[test]
fn a_number_past_the_tiles_is_refused_by_line() {
    let result = read("1,1\n\n1,4\n").unwrap().to_map(&kit(), 1);
    refused(result, "m.txt:3:1: 4 in column 2 is no tile: they run from 1 to 3");
}

#[test]
fn what_is_broken_or_ambiguous_is_refused_by_line() {
    for (text, line, cause) in [
        ("", 1, "no numbers"),
        ("1,2\r\n\r\n3,4,5", 3, "this row has 3 numbers, but the first has 2"),
        ("1,2,3\n4,,6", 2, "a cell is empty"),
        ("1\t\t2\t3\n4\t5\t\t6", 1, "a cell is empty"),
        ("1\t2\t\n\t3\t4\n", 2, "a cell is empty"),
        ("#define H 3\nint m[H][2] = {{1,2},{3,4}};", 2, "declared with 6 numbers, but has 4"),
        ("x,y\n1,2", 1, "\"x\" is not a whole number"),
        ("1;2\n3,5;4", 2, "\"3,5\""),
        ("1\t2\n3,5\t4", 2, "\"3,5\""),
        ("1,2\n1.000,2", 2, "\"1.000\""),
        ("1,4294967296", 1, "fits 32 bits"),
        ("1,2\n#REF!,4", 2, "#REF!"),
        ("1,2\n#NUM!,4", 2, "#NUM!"),
        ("1;2\n#NV;4", 2, "#NV"),
        ("1\n#N/A\n", 2, "#N/A"),
        ("0000\n0010", 1, "a row of digits"),
        ("1,2\n/* note\n3,4", 2, "this comment has no */"),
        ("{{1,2},\n{3,010}}", 2, "octal"),
        ("{{1,2},\n{3,4}", 2, "cut short"),
        ("{{1,2}}\n}", 2, "closes nothing"),
        ("{{1,2},\n{}}", 2, "row is empty"),
        ("{{1,2},\n7,{3,4}}", 2, "outside the rows"),
        ("int m[6] =\n{1,2,3,4,5,6};", 2, "width of this flat array is unclear"),
        ("[1,2,3,4]", 1, "width of this flat array is unclear"),
        ("int m[2][1][2] =\n{1,2,3,4};", 2, "layers of this array are unclear"),
        ("int m[3][2] = {\n{1,2},{3,4}};", 2, "declared with 6 numbers, but has 4"),
        ("a = {{1},{2}};\nb = {{1}};", 2, "layer \"b\" has 1 rows"),
        (&FLARE.replace("height=2", "height=3"), 3, "given as 3, but the data's is 2"),
        (&FLARE.replace("tint=#ff00ff", "orientation=isometric"), 4, "only orthogonal"),
        (&FLARE.replace("type=floor", "format=hex"), 10, "format=dec"),
    ] {
        assert_eq!(refused(read(text), cause).line(), Some(line), "{text:?}");
    }
}

#[test]
fn random_matrices_in_random_dialects_read_back_equal() {
    for seed in 0..2000 {
        let mut rng = Rng::new(seed);
        let width = rng.range(1..7);
        let height = rng.range(1..7);
        let most = *rng.pick(&[2, 300, i32::MAX]).unwrap();
        let numbers: Vec<Vec<i32>> =
            (0..height).map(|_| (0..width).map(|_| rng.range(-most..most)).collect()).collect();
        let dialect = rng.range(0..5) as usize;
        let mut pick = |options: &[&'static str]| *rng.pick(options).unwrap();
        let head = match dialect {
            0 => String::new(),
            1 | 2 => format!("int m[{height}][{width}] = {{"),
            3 => "m = [".into(),
            _ => format!("[header]\nwidth={width}\nheight={height}\n[layer]\ndata="),
        };
        let open = ["", "{", "", "[", ""][dialect];
        let close = match dialect {
            0 => pick(&["", ",", " "]),
            1 => pick(&["},", ", },"]),
            3 => "],",
            _ => ",",
        };
        let tail = ["", "};", "};", "]", ""][dialect];
        let separator =
            if dialect == 0 { pick(&[",", ";", "\t", " ", "  ", "|", "; "]) } else { pick(&[",", " , "]) };
        let newline = pick(&["\n", "\r\n", "\r"]);
        let mut text = format!("{}{head}\n", pick(&["", "\u{feff}", "\n"]));
        for row in &numbers {
            let row = row.iter().map(i32::to_string).collect::<Vec<_>>().join(separator);
            let indent = pick(&["", " ", "\t"]);
            let note = pick(&["", "\n", " // 1,{", " /* é */", " # [x]"]);
            text += &format!("{indent}{open}{row}{close}{note}\n");
        }
        let text = (text + tail).replace('\n', newline);
        let matrix = read(text.clone()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(rows(&matrix, 0), numbers, "{text:?}");
    }
}
