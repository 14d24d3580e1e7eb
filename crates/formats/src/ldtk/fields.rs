//! The fields of entities and levels, as properties.

use std::collections::BTreeMap;

use lutin_core::map::{Link, Properties, Value};
use lutin_core::{Map, Tile, ivec2};
use serde_json::value::RawValue;

use super::schema::{EntityRef, Field, GridPoint, HexColor, TileRect};
use super::tilesets::{Pieces, Tilesets};
use crate::error::quoted;
use crate::text::TextFile;
use crate::{LoadError, paths};

pub(super) struct FieldReader<'a> {
    /// The file that the fields are in.
    pub file: &'a TextFile,
    /// What paths count from, in a level's own file too.
    pub project_path: &'a str,
    pub tilesets: &'a Tilesets,
    pub room_ids: &'a BTreeMap<String, usize>,
    pub pieces: &'a mut Pieces,
    /// Gets the pieces that fields show.
    pub map: &'a mut Map,
}

impl FieldReader<'_> {
    /// A field with no value is left out. `cell_side` is the pixels that a point's cells have.
    pub fn read(&mut self, fields: &[Field], cell_side: f32) -> Result<Properties, LoadError> {
        let mut properties = Properties::default();
        for field in fields {
            let Some(written) = field.value else { continue };
            let value = match field.kind.strip_prefix("Array<").and_then(|rest| rest.strip_suffix('>')) {
                Some(kind) => Some(self.list(kind, written.get(), cell_side)?),
                None => self.value(&field.kind, written.get(), cell_side)?,
            };
            if let Some(value) = value {
                properties.set(&field.name, value);
            }
        }
        Ok(properties)
    }

    pub fn tile(&mut self, rect: TileRect) -> Option<Tile> {
        self.tilesets.piece(rect, self.pieces, self.map)
    }

    /// An item with no value is empty text, so that the others keep their indices.
    fn list(&mut self, kind: &str, written: &str, cell_side: f32) -> Result<Value, LoadError> {
        let mut items = Vec::new();
        for item in self.file.json::<Vec<Option<&RawValue>>>(written)? {
            let value = item.map(|item| self.value(kind, item.get(), cell_side)).transpose()?;
            items.push(value.flatten().unwrap_or_else(|| "".into()));
        }
        Ok(Value::List(items))
    }

    /// `None` for a tile that cannot be shown, and for a link to a level that was deleted.
    fn value(&mut self, kind: &str, written: &str, cell_side: f32) -> Result<Option<Value>, LoadError> {
        let file = self.file;
        let is_enum = kind.starts_with("LocalEnum.") || kind.starts_with("ExternEnum.");
        Ok(match kind {
            "Int" => Some(Value::Int(file.json(written)?)),
            "Float" => Some(Value::Float(file.json(written)?)),
            "Bool" => Some(Value::Bool(file.json(written)?)),
            "String" | "Multilines" => Some(Value::Text(file.json(written)?)),
            _ if is_enum => Some(Value::Text(file.json(written)?)),
            "Color" => Some(Value::Color(file.json::<HexColor>(written)?.0)),
            "FilePath" => {
                Some(Value::File(paths::resolve(self.project_path, &file.json::<String>(written)?)))
            }
            "Point" => {
                let GridPoint { cx, cy } = file.json(written)?;
                Some(Value::Point((ivec2(cx, cy).as_vec2() + 0.5) * cell_side))
            }
            "Tile" => self.tile(file.json(written)?).map(Value::Tile),
            "EntityRef" => {
                let EntityRef { entity_iid, level_iid } = file.json(written)?;
                self.room_ids.get(&level_iid).map(|&room| Value::Link(Link::new(room, entity_iid)))
            }
            _ => return Err(file.place_of(written).invalid(format!("{} is no type of field", quoted(kind)))),
        })
    }
}
