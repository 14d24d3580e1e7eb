//! Real worlds, projects and Wang sets, from the folder that `LUTIN_CORPUS` names.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;

use lutin_core::map::{TerrainSides, Value};
use lutin_core::{IVec2, Map, Rng, ivec2};
use lutin_formats::Assets;

fn corpus() -> Option<Assets> {
    let folder = std::env::var_os("LUTIN_CORPUS").filter(|folder| !folder.is_empty());
    if folder.is_none() {
        // Written past the harness, which hides what a passing test prints.
        std::io::stderr().write_all(b"the corpus was skipped: LUTIN_CORPUS is not set\n").unwrap();
    }
    Some(Assets::folder(Path::new(&folder?).join("tiled-more")))
}

/// Without its header.
fn table(corpus: &Assets, name: &str) -> Vec<Vec<String>> {
    let text = String::from_utf8(corpus.bytes(name).unwrap()).unwrap();
    let rows: Vec<_> =
        text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
fn maps_lie_where_tiled_puts_them() {
    let Some(corpus) = corpus() else { return };
    for rows in table(&corpus, "worlds.tsv").chunk_by(|row, next| row[0] == next[0]) {
        let world = corpus.world(&rows[0][0]).unwrap();
        let found =
            world.rooms().iter().map(|room| format!("{} {} {}", room.name, room.position.x, room.position.y));
        assert_eq!(found.collect::<Vec<_>>(), rows.iter().map(|row| row[1..].join(" ")).collect::<Vec<_>>());
    }
}

/// The sides of each cell whose tile is in the set.
fn painting(map: &Map, layer: &str, set_name: &str) -> BTreeMap<[i32; 2], TerrainSides> {
    let sides_at = |cell: IVec2| {
        let tile = map.tile(layer, cell)?;
        let kind = map.kind(tile)?;
        let tileset =
            map.tilesets().iter().find(|tileset| tileset.tiles.iter().any(|own| std::ptr::eq(own, kind)))?;
        let set = tileset.terrain_sets.iter().find(|set| set.name == set_name)?;
        Some((cell.to_array(), set.sides(kind.id, tile.flip())?))
    };
    map.layer(layer).unwrap().tiles().unwrap().bounds().points().filter_map(sides_at).collect()
}

/// For each two cells that share a side, whether they agree along it.
fn fits(painting: &BTreeMap<[i32; 2], TerrainSides>) -> Vec<bool> {
    let mut fits = Vec::new();
    for (&[x, y], own) in painting {
        fits.extend(
            painting.get(&[x + 1, y]).map(|right| [own[1], own[2], own[3]] == [right[7], right[6], right[5]]),
        );
        fits.extend(
            painting.get(&[x, y + 1]).map(|below| [own[5], own[4], own[3]] == [below[7], below[0], below[1]]),
        );
    }
    fits
}

#[test]
fn wang_sets_of_every_age_give_the_known_figures() {
    let Some(corpus) = corpus() else { return };
    for row in table(&corpus, "wang.tsv") {
        let painting = painting(&corpus.map(&row[0]).unwrap(), &row[1], &row[2]);
        let distinct = painting.values().collect::<BTreeSet<_>>().len();
        let fits = fits(&painting);
        let figures = [painting.len(), distinct, fits.len(), fits.iter().filter(|&&fits| fits).count()];
        assert_eq!(figures.map(|figure| figure.to_string()), row[4..], "{row:?}");
    }
}

#[test]
fn a_real_map_still_fits_together_after_a_stroke_anywhere() {
    let Some(corpus) = corpus() else { return };
    let row = table(&corpus, "wang.tsv").remove(0);
    let drawn = corpus.map(&row[0]).unwrap();
    let terrains = &drawn.tilesets()[0].terrain_sets[0].terrains;
    let mut rng = Rng::new(5);
    let before = painting(&drawn, &row[1], &row[2]);
    for stroke in 0..100 {
        let mut map = drawn.clone();
        let cell = ivec2(rng.range(0..45), rng.range(0..31));
        let terrain = stroke % terrains.len();
        assert!(map.paint(&row[1], cell, &terrains[terrain], &mut rng));
        let painting = painting(&map, &row[1], &row[2]);
        assert_eq!(usize::from(painting[&cell.to_array()][1]), terrain + 1);

        // No tile of this set has three terrains, so where three already meet there may be no way to fit.
        let is_near =
            |other: &[i32; 2], reach: i32| (IVec2::from(*other) - cell).abs().max_element() <= reach;
        let near = before.iter().filter(|(other, _)| is_near(other, 2));
        let is_crowded = near
            .flat_map(|(_, sides)| [1, 3, 5, 7].map(|corner| sides[corner]))
            .collect::<BTreeSet<_>>()
            .len()
            > 2;
        let is_local = before.iter().all(|(other, sides)| is_near(other, 1) || painting[other] == *sides);
        let is_seamless = fits(&painting).iter().all(|&fits| fits);
        assert!(is_seamless || is_crowded && is_local, "stroke {stroke} at {cell}");
    }
}

#[test]
fn real_projects_fill_in_their_maps() {
    let Some(corpus) = corpus() else { return };
    let folder = "tileson/content/test-maps/project-v1.9";
    let path = format!("{folder}/maps/map1.json");
    let map = corpus.map(&path).unwrap();
    let numbered = map.object("TestObjectEnum").unwrap();
    assert_eq!(numbered.properties.get("num_enum"), Some(&"GetNumber".into()));
    assert_eq!(
        numbered.properties.get("num_enum_flags"),
        Some(&"HasCalculatorFlag,HasInvisibilityFlag".into())
    );

    let project =
        corpus.with_project("bevy_ecs_tiled/assets/projects/demo_platformer.tiled-project").unwrap();
    let map = project.map("bevy_ecs_tiled/assets/demo_platformer/demo.tmx").unwrap();
    let zones: Vec<_> =
        map.objects().iter().filter_map(|object| object.properties.get("TriggerZone").cloned()).collect();
    // The first zone sets only its variant.
    assert!(matches!(&zones[0], Value::Class(_, members) if members.get("Teleport").is_some()), "{zones:?}");
}
