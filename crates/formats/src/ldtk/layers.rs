//! The layers of one level.

use std::collections::BTreeMap;

use lutin_core::internal::{IntGrid, LaidTile, LayerPlan, Order, Rules};
use lutin_core::map::{Content, Layer, Object, Shape};
use lutin_core::world::Room;
use lutin_core::{Color, Flip, Map, Rect, Vec2, uvec2, vec2};

use super::Project;
use super::fields::FieldReader;
use super::rules::RuleReader;
use super::schema::{LayerDef, LayerInstance, LayerType, TileInstance};
use super::tilesets::{Entry, LoadedTileset, Pieces};
use crate::LoadError;
use crate::error::{Place, quoted};
use crate::limits::{Budget, Cost};
use crate::text::TextFile;

/// A cell with a stack of tiles takes the memory of this many plain ones, by which the limit on cells counts.
const CELL_COST: u64 = 7;

pub(super) struct LayerReader<'a> {
    project: &'a Project,
    room: &'a Room,
    file: &'a TextFile,
    pub map: Map,
    pieces: Pieces,
    budget: Budget,
    entities_read: u32,
}

/// A layer of a level, and its definition.
struct Source<'a> {
    def: &'a LayerDef,
    layer: LayerInstance<'a>,
    /// Its part of the file.
    written: &'a str,
}

impl<'a> LayerReader<'a> {
    pub fn new(project: &'a Project, room: &'a Room, file: &'a TextFile, map: Map) -> Self {
        let budget = project.assets.budget();
        Self { project, room, file, map, pieces: project.pieces.clone(), budget, entities_read: 0 }
    }

    /// Reads a layer from a part of the file, and puts it on top.
    pub fn add_layer(&mut self, written: &str) -> Result<(), LoadError> {
        let layer: LayerInstance = self.file.json(written)?;
        let Some(def) = self.project.layer(layer.layer_def_uid) else {
            let cause =
                format!("a layer names the definition {}, which the project lacks", layer.layer_def_uid);
            return Err(self.file.place_of(written).invalid(cause));
        };
        let source = Source { def, layer, written };
        let mut added = match def.kind {
            LayerType::Entities => self.entities(&source)?,
            LayerType::IntGrid | LayerType::Tiles | LayerType::AutoLayer => self.tiles(&source)?,
        };
        added.lasting_id = def.uid.to_string();
        added.visible &= source.layer.visible;
        added.opacity = source.layer.opacity;
        added.offset = vec2(source.layer.offset_x, source.layer.offset_y);
        added.parallax = 1.0 - vec2(def.parallax_factor_x, def.parallax_factor_y);
        if def.parallax_scaling && added.parallax != Vec2::ONE {
            self.warn(def, "it moves by its parallax, but is not scaled by it");
        }
        self.map.layers.push(added);
        Ok(())
    }

    /// Hidden, since a game draws what it makes of them.
    fn entities(&mut self, source: &Source) -> Result<Layer, LoadError> {
        let mut fields = FieldReader {
            file: self.file,
            project_path: &self.project.file.path,
            tilesets: &self.project.tilesets,
            room_ids: &self.project.room_ids,
            pieces: &mut self.pieces,
            map: &mut self.map,
        };
        let mut objects = Vec::new();
        for entity in &source.layer.entity_instances {
            let shape = entity.tile.and_then(|rect| fields.tile(rect)).map_or(Shape::Rectangle, Shape::Tile);
            let mut object = Object::new(
                shape,
                Rect { min: entity.position.into(), size: vec2(entity.width, entity.height) },
            );
            self.entities_read += 1;
            object.id = self.entities_read;
            object.iid.clone_from(&entity.iid);
            object.name.clone_from(&entity.name);
            object.class.clone_from(&entity.name);
            object.anchor = entity.pivot.into();
            object.properties = fields.read(&entity.field_instances, f32::from(source.layer.cell_side))?;
            for tag in &entity.tags {
                if object.properties.get(tag).is_none() {
                    object.properties.set(tag, true);
                }
            }
            objects.push(object);
        }
        let mut layer = Layer::new(&source.def.identifier, Content::Objects(objects.into()));
        layer.visible = false;
        Ok(layer)
    }

    fn tiles(&mut self, source: &Source) -> Result<Layer, LoadError> {
        let Source { def, layer, .. } = source;
        let cells = u64::from(layer.columns) * u64::from(layer.rows);
        let spent = self.budget.spend(Cost::Cells, cells.saturating_mul(CELL_COST));
        spent.map_err(|cause| self.place(source).over_limit(about(def, &cause)))?;

        let stored = if def.kind == LayerType::Tiles { &layer.grid_tiles } else { &layer.auto_layer_tiles };
        let mut plan = LayerPlan {
            size: uvec2(layer.columns, layer.rows),
            cell_side: layer.cell_side.into(),
            tile_side: layer.cell_side.into(),
            int_grid: if def.kind == LayerType::IntGrid { Some(self.values(source, cells)?) } else { None },
            tiles: Vec::new(),
            rules: None,
        };
        if let Some(tileset) = self.tileset(source, !stored.is_empty())? {
            let rules = RuleReader { project: self.project, room: self.room, def, tileset }.read(layer);
            plan.rules = rules.map_err(|cause| self.place(source).invalid(about(def, &cause)))?;
            plan.tile_side = tileset.grid.side;
            plan.tiles = laid_tiles(stored, tileset, plan.rules.as_ref());
        }

        // The colours of an IntGrid are for the editor, unless the game shows the layer.
        let is_only_colors = plan.int_grid.is_some() && plan.rules.is_none();
        let mut added = Layer::new(&def.identifier, Content::Tiles(plan.build(&self.map)));
        added.visible = !is_only_colors;
        Ok(added)
    }

    fn values(&self, source: &Source, cells: u64) -> Result<IntGrid, LoadError> {
        let numbers = &source.layer.int_grid_csv;
        if numbers.len() as u64 != cells {
            let cause = format!("it has {cells} cells, but {} values", numbers.len());
            return Err(self.place(source).invalid(about(source.def, &cause)));
        }
        let values = self.project.values.get(&source.def.uid);
        let tiles: Vec<_> = numbers.iter().map(|&number| values?.tile(number)).collect();
        if let Some((lost, _)) =
            numbers.iter().zip(&tiles).find(|&(&number, tile)| number != 0 && tile.is_none())
        {
            self.warn(source.def, &format!("it has no value {lost}, so cells that hold it are empty"));
        }
        Ok(IntGrid { values: values.map_or(0..0, |values| values.indices()), cells: tiles })
    }

    /// `None` if the layer has none that can be drawn.
    fn tileset(&self, source: &Source, has_tiles: bool) -> Result<Option<&'a LoadedTileset>, LoadError> {
        let Some(uid) = source.layer.tileset else { return Ok(None) };
        match self.project.tilesets.get(uid) {
            Some(Entry::Loaded(tileset)) => Ok(Some(tileset)),
            Some(Entry::Missing(error)) if has_tiles => Err(error.clone()),
            Some(Entry::Imageless) if has_tiles => {
                self.warn(source.def, "its tiles are the editor's own icons, which are not drawn");
                Ok(None)
            }
            Some(_) => Ok(None),
            None => {
                let users = if source.def.kind == LayerType::Tiles { "tiles" } else { "rules" };
                let cause = format!("its {users} name the tileset {uid}, which the project lacks");
                Err(self.place(source).invalid(about(source.def, &cause)))
            }
        }
    }

    fn place(&self, source: &Source) -> Place {
        self.file.place_of(source.written)
    }

    /// Once for the project, and not for each level.
    fn warn(&self, def: &LayerDef, cause: &str) {
        let assets = &self.project.assets;
        assets.warn(assets.place(&self.project.file.path), about(def, cause));
    }
}

fn about(def: &LayerDef, cause: &str) -> String {
    format!("layer {}: {cause}", quoted(&def.identifier))
}

/// A layer's tiles in the order in which they are stored, and such that its rules can take back those that they laid.
fn laid_tiles(stored: &[TileInstance], tileset: &LoadedTileset, rules: Option<&Rules>) -> Vec<LaidTile> {
    let from_last = rules.into_iter().flat_map(|rules| rules.list.iter().rev());
    let ranks: BTreeMap<i64, u32> = from_last.map(|rule| rule.id).zip(0..).collect();
    let lay = |(tile, part): (&TileInstance, u32)| {
        let order = match tile.origin[..] {
            [rule, cell] => Order { rule: ranks.get(&rule).copied().unwrap_or(0), cell: cell as u32, part },
            _ => Order { rule: 0, cell: 0, part },
        };
        let flip = Flip { x: tile.flips & 1 != 0, y: tile.flips & 2 != 0, diagonal: false };
        let alpha = Color::WHITE.faded(tile.alpha).a;
        LaidTile { tile: tileset.tile(tile.id).with_flip(flip), position: tile.position.into(), alpha, order }
    };
    let mut tiles: Vec<LaidTile> = stored.iter().zip(0..).map(lay).collect();
    // Tiles that were stored before the rules last changed are still drawn as they were stored.
    if !tiles.is_sorted_by_key(|tile| tile.order) {
        for tile in &mut tiles {
            tile.order.rule = tile.order.part;
        }
    }
    tiles
}
