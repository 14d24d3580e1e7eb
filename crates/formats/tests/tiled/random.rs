//! Properties that hold for any seed.

use lutin_core::{IRect, Rng, uvec2};

use crate::fixtures::*;

/// A map in a random form, and the blocks that it holds.
fn random_map(rng: &mut Rng) -> (String, Vec<(IRect, Vec<u32>)>) {
    let form = *rng.pick(&FORMS).unwrap();
    let is_infinite = rng.chance(0.5);
    let block = |place: i32| {
        let x = if is_infinite { place * 50 - rng.range(50..70) } else { 0 };
        let y = if is_infinite { rng.range(-999..999) } else { 0 };
        let area = IRect::new(x, y, rng.range(1..20), rng.range(1..20));
        let gid = |_| if rng.chance(0.3) { 0 } else { rng.range(1..5u32) | rng.range(0..16u32) << 28 };
        (area, area.points().map(gid).collect())
    };
    let blocks: Vec<_> = (0..if is_infinite { 3 } else { 1 }).map(block).collect();
    (write_map(form, is_infinite, &blocks), blocks)
}

#[test]
fn what_is_written_is_read_back() {
    for seed in 0..300 {
        let (text, blocks) = random_map(&mut Rng::new(seed));
        let map = load(&text);
        for (area, written) in blocks {
            assert_eq!(gids(&map, area), written, "seed {seed}");
        }
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused_at_a_line() {
    let random = (0..200).map(|seed| {
        let mut rng = Rng::new(seed);
        let text = random_map(&mut rng).0;
        text[..rng.range(0..text.len())].to_owned()
    });
    let rich = [RICH_XML, RICH_JSON]
        .into_iter()
        .flat_map(|text| text.char_indices().map(|(end, _)| text[..end].to_owned()));
    for text in random.chain(rich) {
        assert!(assets(&[("map", &text)]).map("map").expect_err(&text).line().is_some(), "{text}");
    }
}

#[test]
fn a_mutated_file_is_drawn_or_refused_in_one_line() {
    let numbers = [
        "0",
        "-1",
        "65535",
        "1073741823",
        "2147483647",
        "-2147483648",
        "4294967295",
        "3e38",
        "-3e38",
        "1e-40",
    ];
    let layouts = ["hexagonal", "staggered", "isometric", "orthogonal", "oblique"];
    let mut drawn = 0;
    let mut refused = 0;
    for seed in 0..6000 {
        let mut rng = Rng::new(seed);
        let mut text = match seed % 3 {
            0 => random_map(&mut rng).0,
            1 => RICH_XML.replace("visible=\"0\"", "").replace("parallaxoriginx=", "skewx=\"1\" skewy="),
            _ => RICH_JSON.replace("\"visible\":false,", ""),
        }
        .replace("hexagonal", rng.pick(&layouts).unwrap());
        for _ in 0..rng.range(1..4) {
            let at = text.floor_char_boundary(rng.range(0..text.len()));
            match text[at..].find(|c: char| c.is_ascii_digit()).filter(|_| rng.chance(0.8)) {
                Some(digit) => text.replace_range(at + digit..=at + digit, rng.pick(&numbers).unwrap()),
                None => {
                    let end = text.floor_char_boundary(at + rng.range(0..9usize));
                    text.replace_range(
                        at..end,
                        rng.pick(&["", "<", "\"", "é", "&", "[", "}", "\\", "\n"]).unwrap(),
                    );
                }
            }
        }
        let outcome = std::panic::catch_unwind(|| {
            assets(&[("map", &text)]).map("map").map(|map| {
                map.cell_at(map.drawn_bounds().center());
                lutin_soft::bake(uvec2(16, 16), |canvas| canvas.map(&map)).unwrap();
            })
        });
        match outcome.unwrap_or_else(|_| panic!("seed {seed}: {text}")) {
            Ok(()) => drawn += 1,
            Err(error) => {
                assert_eq!(error.to_string().lines().count(), 1, "seed {seed}");
                refused += 1;
            }
        }
    }
    assert!(drawn > 500 && refused > 500, "the mutations are one-sided: {drawn} drawn, {refused} refused");
}
