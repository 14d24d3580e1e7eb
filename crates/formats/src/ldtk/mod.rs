//! LDtk's projects.
//!
//! Opening one reads its definitions, its tilesets and where its levels lie. A level's layers are read when its room
//! is loaded, and all levels share the tilesets.

mod background;
mod bands;
mod fields;
mod layers;
mod level;
mod rules;
mod schema;
mod tilesets;
mod values;
mod version;

use std::collections::BTreeMap;

use lutin_core::world::{Room, World};
use lutin_core::{IRect, Image, Map, Rect, UVec2, Vec2, ivec2, uvec2};

use self::background::Backgrounds;
use self::fields::FieldReader;
use self::level::Level;
use self::schema::{Definitions, LayerDef, LayerType, LevelHead, ProjectFile, Uid, WorldDef, WorldLayout};
use self::tilesets::{Pieces, Tilesets};
use self::values::Values;
use self::version::Version;
use crate::limits::{Budget, Cost};
use crate::text::TextFile;
use crate::{Assets, LoadError};

/// The editor's default, in pixels.
const DEFAULT_CELL_SIDE: u16 = 16;

/// All that is needed to load any level.
struct Project {
    assets: Assets,
    /// Its text is kept only if it holds the layers of a level.
    file: TextFile,
    version: Version,
    layers: Vec<LayerDef>,
    tilesets: Tilesets,
    /// By their IntGrid layer.
    values: BTreeMap<Uid, Values>,
    /// A map with the tilesets and no layers, of which each level is a clone.
    bare_map: Map,
    /// The pieces that `bare_map` has.
    pieces: Pieces,
    /// By the id of their room.
    levels: Vec<Level>,
    /// The id of each level's room, by the level's iid.
    room_ids: BTreeMap<String, usize>,
    backgrounds: Backgrounds,
}

pub(crate) fn load(assets: &Assets, path: &str) -> Result<World, LoadError> {
    let (project, rooms) = Project::open(assets, assets.text(path)?.strict()?)?;
    Ok(crate::recent_rooms::world(rooms, move |room| project.load_level(room)))
}

impl Project {
    fn open(assets: &Assets, mut file: TextFile) -> Result<(Self, Vec<Room>), LoadError> {
        let parsed = file.json(&file.text).or_else(|error| Version::check_file(&file).and(Err(error)))?;
        let ProjectFile { json_version, default_grid_size, defs, world_layout, levels, mut worlds } = parsed;
        let version = Version::read(&file, json_version)?;
        if worlds.is_empty() {
            worlds.push(WorldDef { identifier: String::new(), world_layout, levels });
        }

        let mut budget = assets.budget();
        let cell_side = cell_side(&defs, default_grid_size.unwrap_or(DEFAULT_CELL_SIDE));
        let mut bare_map = Map::new(IRect::default(), UVec2::splat(cell_side.into()));
        let tilesets = Tilesets::load(assets, &file, &defs.tilesets, &mut bare_map, &mut budget)?;
        let mut values = BTreeMap::new();
        for layer in defs.layers.iter().filter(|layer| layer.kind == LayerType::IntGrid) {
            let added = Values::add(layer, &mut bare_map, &mut budget);
            values.insert(layer.uid, added.map_err(|cause| assets.place(&file.path).over_limit(cause))?);
        }
        // With the pictures that entities usually have, a level need add nothing to the tilesets that it shares.
        let mut pieces = Pieces::default();
        let enum_values = defs.enums.iter().chain(&defs.external_enums).flat_map(|known| &known.values);
        for rect in defs.entities.iter().chain(enum_values).filter_map(|pictured| pictured.tile_rect) {
            tilesets.piece(rect, &mut pieces, &mut bare_map);
        }

        let heads = || worlds.iter().flat_map(|world| &world.levels);
        let room_ids = heads().enumerate().map(|(id, head)| (head.iid.clone(), id)).collect();
        let mut fields = FieldReader {
            file: &file,
            project_path: &file.path,
            tilesets: &tilesets,
            room_ids: &room_ids,
            pieces: &mut pieces,
            map: &mut bare_map,
        };
        let mut rooms: Vec<Room> = worlds.iter().flat_map(rooms_of).collect();
        let mut levels = Vec::with_capacity(rooms.len());
        for (room, head) in rooms.iter_mut().zip(heads()) {
            room.properties = fields.read(&head.field_instances, f32::from(cell_side))?;
            levels.push(Level::new(head, &file)?);
        }
        if !levels.iter().any(Level::is_in_project) {
            file.text = String::new();
        }

        let project = Self {
            assets: assets.clone(),
            file,
            version,
            layers: defs.layers,
            tilesets,
            values,
            bare_map,
            pieces,
            levels,
            room_ids,
            backgrounds: Backgrounds::default(),
        };
        Ok((project, rooms))
    }

    fn layer(&self, uid: Uid) -> Option<&LayerDef> {
        self.layers.iter().find(|layer| layer.uid == uid)
    }
}

/// Takes from the budget an image that is about to be made. Its sides then fit in 16 bits.
fn reserve_image(size: UVec2, budget: &mut Budget) -> Result<(), String> {
    let longest = Image::MAX_SIDE.min(u16::MAX.into());
    if size.max_element() > longest {
        return Err(format!(
            "it needs an image of {}×{} pixels, and the limit on a side is {longest}",
            size.x, size.y
        ));
    }
    budget.spend(Cost::Pixels, IRect::from_size(size).count())
}

/// The side of a map's cells. Each layer has its own; that of an IntGrid serves collision and paths best.
fn cell_side(defs: &Definitions, default: u16) -> u16 {
    let suitability = |layer: &&LayerDef| (layer.kind != LayerType::IntGrid, layer.grid_size != default);
    defs.layers.iter().min_by_key(suitability).map_or(default, |layer| layer.grid_size)
}

/// In a linear world the file gives no positions, so each level starts where the last ended.
fn rooms_of(world: &WorldDef) -> Vec<Room> {
    let mut end = Vec2::ZERO;
    let room_of = |head: &LevelHead| {
        let size = uvec2(head.px_wid, head.px_hei).as_vec2();
        let min = match world.world_layout {
            Some(WorldLayout::LinearHorizontal) => end * Vec2::X,
            Some(WorldLayout::LinearVertical) => end * Vec2::Y,
            Some(WorldLayout::Free | WorldLayout::GridVania) | None => {
                ivec2(head.world_x, head.world_y).as_vec2()
            }
        };
        end = min + size;
        let mut room = Room::new(&head.identifier, Rect { min, size });
        room.iid.clone_from(&head.iid);
        room.depth = head.world_depth;
        room.world.clone_from(&world.identifier);
        room
    };
    world.levels.iter().map(room_of).collect()
}
