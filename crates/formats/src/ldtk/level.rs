//! Loading one level as a map.

use std::collections::BTreeMap;
use std::ops::Range;

use lutin_core::internal::name_file_of_objects;
use lutin_core::world::Room;
use lutin_core::{Color, IRect, Map, UVec2, uvec2};
use serde_json::value::RawValue;

use super::Project;
use super::background::Background;
use super::layers::LayerReader;
use super::schema::{LevelHead, Uid};
use crate::error::quoted;
use crate::text::TextFile;
use crate::{LoadError, paths};

/// What the project says of a level.
pub(super) struct Level {
    /// In pixels.
    size: UVec2,
    color: Option<Color>,
    picture: Option<Box<Background>>,
    /// The names of its fields, by their definitions.
    pub field_names: BTreeMap<Uid, String>,
    layers: LayerSource,
}

enum LayerSource {
    /// These bytes of the project's text.
    Project(Range<usize>),
    /// A file at this path.
    File(String),
}

impl Level {
    pub fn new(head: &LevelHead, project: &TextFile) -> Result<Self, LoadError> {
        let layers = match (head.layer_instances, head.external_rel_path) {
            (Some(layers), _) => {
                let start = project.offset_of(layers.get()).unwrap_or(0);
                LayerSource::Project(start..start + layers.get().len())
            }
            (None, Some(path)) => {
                LayerSource::File(paths::resolve(&project.path, &project.json::<String>(path.get())?))
            }
            (None, None) => {
                let cause = format!("level {} has neither layers nor a file", quoted(&head.identifier));
                return Err(project.place(0).invalid(cause));
            }
        };
        let fields = head.field_instances.iter();
        Ok(Self {
            size: uvec2(head.px_wid, head.px_hei),
            color: head.background.map(|color| color.0),
            picture: Background::of(head, &project.path).map(Box::new),
            field_names: fields.filter_map(|field| Some((field.def_uid?, field.name.clone()))).collect(),
            layers,
        })
    }

    pub fn is_in_project(&self) -> bool {
        matches!(self.layers, LayerSource::Project(_))
    }
}

impl Project {
    pub(super) fn load_level(&self, room: &Room) -> Result<Map, LoadError> {
        let path = match &self.levels[room.id].layers {
            LayerSource::Project(bytes) => {
                return self.read_level(room, &self.file, &self.file.text[bytes.clone()]);
            }
            LayerSource::File(path) => path,
        };
        let named_by_project = |error: LoadError| error.referred_to_by(self.assets.place(&self.file.path));
        let file = self.assets.text(path).and_then(TextFile::strict).map_err(named_by_project)?;
        let not_a_level = |cause: &str| named_by_project(file.place(0).invalid(cause));
        if *path == self.file.path {
            let cause = format!(
                "files refer to each other in a cycle: level {} names the project as its file",
                quoted(&room.name)
            );
            return Err(not_a_level(&cause));
        }
        let head: LevelHead = file.json(&file.text).map_err(named_by_project)?;
        let layers =
            head.layer_instances.ok_or_else(|| not_a_level("a level's own file has to hold its layers"))?;
        self.read_level(room, &file, layers.get())
    }

    /// `layers` is a part of `file`.
    fn read_level(&self, room: &Room, file: &TextFile, layers: &str) -> Result<Map, LoadError> {
        let level = &self.levels[room.id];
        let mut map = self.bare_map.clone();
        let cell_side = map.cell_size().x;
        map.set_cells(IRect::from_size(level.size.map(|pixels| pixels.div_ceil(cell_side))));
        map.background = level.color;
        map.parallax_origin = level.size.as_vec2() * 0.5;
        map.properties = room.properties.clone();

        let mut reader = LayerReader::new(self, room, file, map);
        if let Some(picture) = &level.picture {
            let layer = self.backgrounds.layer(picture, level.size, &self.assets, &self.file.path)?;
            reader.map.layers.extend(layer);
        }
        for written in file.json::<Vec<&RawValue>>(layers)?.into_iter().rev() {
            reader.add_layer(written.get())?;
        }
        let mut map = reader.map;
        name_file_of_objects(&mut map, &format!("{}, level {}", file.name, quoted(&room.name)));
        Ok(map)
    }
}
