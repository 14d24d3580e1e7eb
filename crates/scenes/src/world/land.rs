//! The worlds, and what it costs to cross each of their cells.

use lutin::formats::Asset;
use lutin::map::{Content, Layer, Picture, Tiles, Tileset};
use lutin::prelude::*;

/// The painting is divided into cells of this many pixels for finding paths.
const PAINTING_CELL: u32 = 8;
const GRASS: u32 = 2;

pub struct Land {
    pub name: &'static str,
    pub map: Map,
    pub ground: Ground,
}

/// Where a land's costs come from. It is never the visible picture.
pub enum Ground {
    /// Hidden pictures: black is water in one, and white is in the way in the other.
    Masks { river: Image, rails: Image },
    /// The numbers of the kit's tiles.
    Kit,
    /// The tiles' `cost` property, where 0 is in the way.
    Properties,
}

impl Land {
    /// The user's own map, if there is one, then the four worlds.
    pub fn all(setup: &Setup) -> Result<Vec<Self>, Error> {
        let (assets, mut rng) = (&setup.assets, setup.rng());
        let kit = kit(assets)?;
        let mut lands = Vec::from_iter(users_map(setup)?);
        let random = Tiles::from_fn(uvec2(100, 64), |_| Some(Tile::new(rng.range(0..39))));
        let mut meadow = assets.matrix("world/meadow-25x25.csv")?.to_map(&kit, 0)?;
        sow_flowers(&mut meadow, &mut rng);
        lands.extend([
            Self::painting(assets)?,
            Self::of_kit("Random", Map::from_tiles(&kit, random), assets)?,
            Self::of_kit("Matrix", meadow, assets)?,
            Self::edited("Editor", assets.map("world/village.tmx")?),
        ]);
        Ok(lands)
    }

    fn painting(assets: &Assets) -> Result<Self, Error> {
        let picture = assets.image("world/painting.png")?;
        let mut map = Map::new(IRect::from_size(picture.size() / PAINTING_CELL), UVec2::splat(PAINTING_CELL));
        map.layers.push(Layer::new("painting", Content::Picture(Picture::new(picture))));
        let ground = Ground::Masks {
            river: assets.image("world/river.png")?,
            rails: assets.image("world/rails.png")?,
        };
        Ok(Self { name: "Painting", map, ground })
    }

    fn of_kit(name: &'static str, map: Map, assets: &Assets) -> Result<Self, Error> {
        let fringe = assets.grid("world/fringe.png", Grid::new(32, 32))?;
        Ok(Self { name, map: with_fringe(map, &fringe), ground: Ground::Kit })
    }

    fn edited(name: &'static str, mut map: Map) -> Self {
        map.visit_layers_mut(|layer| layer.z = layer.properties.flag("overhead").into());
        Self { name, map, ground: Ground::Properties }
    }

    /// What it costs to enter a cell, or `None` if something is in the way.
    pub fn cost(&self, cell: IVec2) -> Option<u32> {
        let center = self.map.cell_bounds(cell).center();
        match &self.ground {
            Ground::Masks { rails, .. } if rails.pixel(center.as_ivec2())? == Color::WHITE => None,
            Ground::Masks { .. } => Some(if self.is_water(center) { 2 } else { 1 }),
            Ground::Kit => match self.map.layers[0].tiles()?.get(cell)?.index() {
                1 | 6 | 7 => Some(1),
                GRASS | 10..=29 => Some(2),
                4 | 5 => Some(3),
                _ => None,
            },
            Ground::Properties => {
                let cost = self.map.tile_property(cell, "cost").and_then(|cost| cost.number()).unwrap_or(1.0);
                (cost > 0.0).then_some(cost as u32)
            }
        }
    }

    pub fn is_water(&self, point: Vec2) -> bool {
        matches!(&self.ground, Ground::Masks { river, .. } if river.pixel(point.as_ivec2()) == Some(Color::BLACK))
    }

    /// The object named `start`, or else the open cell nearest to the middle of the view.
    pub fn start(&self, view: Rect) -> Vec2 {
        let wanted = self.map.object("start").map_or(view.center(), |start| start.bounds().center());
        let middle = self.map.cell_at(wanted);
        let is_open = |&cell: &IVec2| {
            [IVec2::ZERO, IVec2::X, IVec2::Y].iter().all(|&step| self.cost(cell + step).is_some())
        };
        let near = IRect { min: middle.saturating_sub(IVec2::splat(8)), size: UVec2::splat(17) }
            .intersection(self.map.cells());
        let cell = near.points().filter(is_open).min_by_key(|cell| cell.distance_squared(middle));
        self.map.cell_bounds(cell.unwrap_or(middle)).center()
    }
}

/// The land that `--map` names.
pub fn users_map(setup: &Setup) -> Result<Option<Land>, Error> {
    let (Some(path), assets) = (setup.setting::<String>("map")?, &setup.assets) else { return Ok(None) };
    Ok(Some(match assets.in_folder("").load(&path)? {
        Asset::Map(map) => Land::edited("Your map", map),
        Asset::Matrix(matrix) => Land::of_kit("Your map", matrix.to_map(&kit(assets)?, 0)?, assets)?,
        _ => return Err(Error::Usage(format!("{path:?} is neither a Tiled map nor a matrix of numbers"))),
    }))
}

fn kit(assets: &Assets) -> Result<Sheet, Error> {
    Ok(assets.grid("world/kit.png", Grid::new(32, 32).spacing(1).columns(10).count(39))?)
}

/// Edits a map while running: some plain grass becomes grass with something on it.
fn sow_flowers(map: &mut Map, rng: &mut Rng) {
    for cell in map.cells().points() {
        if map.tile("tiles", cell) == Some(Tile::new(GRASS)) && rng.chance(0.3) {
            map.set_tile("tiles", cell, Some(Tile::new(rng.range(10..30))));
        }
    }
}

/// Adds a layer in which grass hangs over its bare neighbours. A fringe tile's number has a bit for each grassy side.
fn with_fringe(mut map: Map, fringe: &Sheet) -> Map {
    let first = map.add_tileset(Tileset::new("fringe", fringe.frames().iter().cloned()));
    let number = |cell| map.layers[0].tiles()?.get(cell).map(Tile::index);
    let tiles = Tiles::from_fn(map.cells().size, |cell| {
        let sides = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X].into_iter().zip([1, 2, 4, 8]);
        let grassy = sides
            .filter(|&(side, _)| matches!(number(cell + side), Some(GRASS | 5 | 8..)))
            .map(|(_, bit)| bit);
        matches!(number(cell)?, 1 | 3 | 4 | 7).then(|| Tile::new(first + grassy.sum::<u32>()))
    });
    map.layers.insert(1, Layer::new("fringe", Content::Tiles(tiles)));
    map
}
