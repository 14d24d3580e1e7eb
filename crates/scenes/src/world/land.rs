//! The worlds, and what it costs to cross each of their cells.

use lutin::formats::Asset;
use lutin::map::{Content, Layer, Picture, Tiles};
use lutin::prelude::*;

use super::kit;

/// The painting is divided into cells of this many pixels for finding paths.
const PAINTING_CELL: u32 = 8;
/// In cells.
const RANDOM_MAP_SIZE: UVec2 = uvec2(100, 64);
/// How many cells from where the traveller should start an open one is looked for.
const START_REACH: u32 = 8;

#[derive(Clone)]
pub struct Land {
    pub name: &'static str,
    pub map: Map,
    pub ground: Ground,
}

/// Where a land's costs come from. It is never the visible picture.
#[derive(Clone)]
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
        let mut lands = Vec::new();
        if let Some(land) = users_map(setup)? {
            lands.push(land);
        }

        let assets = &setup.assets;
        let mut rng = setup.rng();
        let sheet = kit::load(assets)?;
        let random = Tiles::from_fn(RANDOM_MAP_SIZE, |_| Some(Tile::new(rng.range(0..kit::TILE_COUNT))));
        let mut meadow = assets.matrix("world/meadow-25x25.csv")?.to_map(&sheet, 0)?;
        kit::sow_flowers(&mut meadow, &mut rng);

        lands.push(Self::painting(assets)?);
        lands.push(Self::from_kit("Random", Map::from_tiles(&sheet, random), assets)?);
        lands.push(Self::from_kit("Matrix", meadow, assets)?);
        lands.push(Self::from_editor("Editor", assets.map("world/village.tmx")?));
        Ok(lands)
    }

    fn painting(assets: &Assets) -> Result<Self, Error> {
        let picture = assets.image("world/painting.png")?;
        let cells = IRect::from_size(picture.size() / PAINTING_CELL);
        let mut map = Map::new(cells, UVec2::splat(PAINTING_CELL));
        map.layers.push(Layer::new("painting", Content::Picture(Picture::new(picture))));
        let river = assets.image("world/river.png")?;
        let rails = assets.image("world/rails.png")?;
        Ok(Self { name: "Painting", map, ground: Ground::Masks { river, rails } })
    }

    fn from_kit(name: &'static str, mut map: Map, assets: &Assets) -> Result<Self, Error> {
        kit::add_fringe(&mut map, assets)?;
        Ok(Self { name, map, ground: Ground::Kit })
    }

    fn from_editor(name: &'static str, mut map: Map) -> Self {
        // The traveller is at z 0, and so passes under these.
        map.visit_layers_mut(|layer| layer.z = if layer.properties.flag("overhead") { 1 } else { 0 });
        Self { name, map, ground: Ground::Properties }
    }

    /// What it costs to enter a cell, or `None` if something is in the way.
    pub fn cost(&self, cell: IVec2) -> Option<u32> {
        match &self.ground {
            Ground::Masks { rails, .. } => {
                let center = self.map.cell_bounds(cell).center();
                if rails.pixel(center.as_ivec2())? == Color::WHITE {
                    None
                } else if self.is_water(center) {
                    Some(2)
                } else {
                    Some(1)
                }
            }
            Ground::Kit => kit::cost(&self.map, cell),
            Ground::Properties => {
                let property = self.map.tile_property(cell, "cost");
                let cost = property.and_then(|value| value.number()).unwrap_or(1.0);
                if cost > 0.0 { Some(cost as u32) } else { None }
            }
        }
    }

    pub fn is_water(&self, point: Vec2) -> bool {
        match &self.ground {
            Ground::Masks { river, .. } => river.pixel(point.as_ivec2()) == Some(Color::BLACK),
            Ground::Kit | Ground::Properties => false,
        }
    }

    pub fn has_rails(&self) -> bool {
        matches!(self.ground, Ground::Masks { .. })
    }

    /// The open cell nearest to the object named `start`, or else to the middle of the view.
    pub fn start(&self, view: Rect) -> Vec2 {
        let wanted_point = match self.map.object("start") {
            Some(start) => start.bounds().center(),
            None => view.center(),
        };
        let wanted = self.map.cell_at(wanted_point);
        let around = IRect {
            min: wanted.saturating_sub(IVec2::splat(START_REACH as i32)),
            size: UVec2::splat(2 * START_REACH + 1),
        };
        let open_cells = around.intersection(self.map.cells()).points().filter(|&cell| self.is_open(cell));
        let nearest = open_cells.min_by_key(|cell| cell.distance_squared(wanted));
        self.map.cell_bounds(nearest.unwrap_or(wanted)).center()
    }

    /// Whether a cell can be entered, and left to the right and downwards.
    fn is_open(&self, cell: IVec2) -> bool {
        [cell, cell + IVec2::X, cell + IVec2::Y].into_iter().all(|cell| self.cost(cell).is_some())
    }
}

/// The land that `--map` names.
pub fn users_map(setup: &Setup) -> Result<Option<Land>, Error> {
    let Some(path) = setup.setting::<String>("map")? else { return Ok(None) };
    let assets = &setup.assets;
    let land = match assets.in_folder("").load(&path)? {
        Asset::Map(map) => Land::from_editor("Your map", map),
        Asset::Matrix(matrix) => {
            let map = matrix.to_map(&kit::load(assets)?, 0)?;
            Land::from_kit("Your map", map, assets)?
        }
        _ => return Err(Error::Usage(format!("{path:?} is neither a Tiled map nor a matrix of numbers"))),
    };
    Ok(Some(land))
}
