//! Tilesets, whether embedded or external, cut from one image or collected from many.

use std::collections::BTreeMap;

use lutin_core::map::{Layout, TileFit, Tileset};
use lutin_core::{Frame, Grid, IRect, Image, Tile, Vec2, uvec2, vec2};

use super::element::Node;
use super::gids::{Absent, Gids, NumberedTileset};
use super::projection::Projection;
use super::{Reader, properties};
use crate::limits::Cost;
use crate::{ErrorKind, LoadError};

const FILL_MODES: [(&str, TileFit); 2] =
    [("stretch", TileFit::Stretch), ("preserve-aspect-fit", TileFit::KeepAspect)];

/// With more, a collection counts as missing as a whole. Each one costs a search of its file for its line.
const MOST_ABSENT_TILES: usize = 100;

/// The pictures of a tileset's tiles, by id.
type Frames = BTreeMap<u32, Frame>;

/// What the reader remembers of a tileset that is in the map.
#[derive(Clone)]
pub(super) struct LoadedTileset {
    /// Its file, unless it is embedded.
    path: Option<String>,
    /// The index in the map of its first tile.
    first_index: u32,
    /// The anchor of its tiles as objects.
    pub anchor: Vec2,
    pub absent: Vec<Absent>,
}

impl Reader<'_> {
    /// Reads the tilesets of a map or a template, and returns how that file numbers their tiles.
    pub(super) fn read_tilesets(&mut self, parent: Node) -> Result<Gids, LoadError> {
        let mut first_gids = Vec::new();
        let mut indices = Vec::new();
        for node in parent.children("tileset") {
            first_gids.push(node.positive("firstgid")?);
            indices.push(match self.read_tileset(node) {
                Err(error) if error.kind() == ErrorKind::Missing => self.add_absent_tileset(node, error),
                read => read?,
            });
        }
        let numbered = first_gids.into_iter().zip(indices).map(|(first_gid, index)| NumberedTileset {
            tileset: &self.map.tilesets()[index],
            first_gid,
            first_index: self.tilesets[index].first_index,
            absent: &self.tilesets[index].absent,
        });
        Ok(Gids::new(numbered.collect()))
    }

    /// Adds the tileset that `node` holds or names to the map, if it is new. Returns its index among the map's.
    pub(super) fn read_tileset(&mut self, node: Node) -> Result<usize, LoadError> {
        let Some(path) = node.path("source") else { return self.add_tileset(node, None) };
        if let Some(index) = self.tilesets.iter().position(|known| known.path.as_ref() == Some(&path)) {
            return Ok(index);
        }
        self.follow(node, &path, "tileset", |reader, root| {
            let names_another_file = root.filled("source").is_some();
            if names_another_file {
                reader.read_tileset(root)
            } else {
                reader.add_tileset(root, Some(path.clone()))
            }
        })
    }

    /// The tileset that a tile of the map is from.
    pub(super) fn tileset_of(&self, tile: Tile) -> Option<&LoadedTileset> {
        let started = self.tilesets.partition_point(|tileset| tileset.first_index <= tile.index());
        self.tilesets[..started].last()
    }

    /// Maps often keep a tileset that they no longer use, long after its file or its image has gone.
    fn add_absent_tileset(&mut self, node: Node, error: LoadError) -> usize {
        let first_index = self.map.add_tileset(Tileset::new(node.string("name"), Vec::<Frame>::new()));
        let absent = vec![Absent { ids: 0..u32::MAX, error }];
        self.tilesets.push(LoadedTileset {
            path: node.path("source"),
            first_index,
            anchor: Vec2::ZERO,
            absent,
        });
        self.tilesets.len() - 1
    }

    fn add_tileset(&mut self, node: Node, path: Option<String>) -> Result<usize, LoadError> {
        let mut absent = Vec::new();
        let frames = match self.read_image(node)? {
            Some(image) => self.cut_frames(node, &image)?,
            None => self.collect_frames(node, &mut absent)?,
        };
        let mut tileset = read_plain_tileset(node, &frames)?;
        // Tiled gives a tileset no id, so its file stands in, or else its picture.
        let picture = node.children("image").next().and_then(|image| image.path("source"));
        tileset.lasting_id = path.clone().or(picture).unwrap_or_default();
        tileset.properties = properties::read(node, &self.project)?;
        for tile in node.children("tile") {
            self.read_tile_details(tile, &mut tileset)?;
        }
        project_shapes(node, &mut tileset)?;
        tileset.terrain_sets = self.read_terrain_sets(node, &tileset)?;
        self.complete_tileset(node, &mut tileset)?;

        let anchor = read_anchor(node, self.map.layout)?;
        let first_index = self.map.add_tileset(tileset);
        self.tilesets.push(LoadedTileset { path, first_index, anchor, absent });
        Ok(self.tilesets.len() - 1)
    }

    /// The tiles of one image. Like Tiled, it goes by the image's real size: the declared counts can be stale.
    fn cut_frames(&mut self, node: Node, image: &Image) -> Result<Frames, LoadError> {
        let grid = Grid::new(node.side("tilewidth")?, node.side("tileheight")?)
            .margin(node.number_or("margin", 0)?)
            .spacing(node.number_or("spacing", 0)?);
        // An image too small for one tile has none; using one is the error.
        let Ok(frames) = grid.frames(image) else { return Ok(Frames::new()) };
        self.spend(node, Cost::Tiles, frames.len() as u64)?;
        Ok((0..).zip(frames).collect())
    }

    /// The tiles of a collection, each with an image or a part of one.
    fn collect_frames(&mut self, node: Node, absent: &mut Vec<Absent>) -> Result<Frames, LoadError> {
        let mut frames = Frames::new();
        for tile in node.children("tile") {
            let image = match self.read_image(tile) {
                Err(error) if error.kind() == ErrorKind::Missing && absent.len() < MOST_ABSENT_TILES => {
                    let id: u32 = tile.required("id")?;
                    absent.push(Absent { ids: id..id.saturating_add(1), error });
                    continue;
                }
                read => read?,
            };
            let Some(image) = image else { continue };
            self.spend(tile, Cost::Tiles, 1)?;
            let part = read_image_part(tile, &image)?;
            frames.insert(tile.required("id")?, Frame::new(&image, part));
        }
        Ok(frames)
    }

    /// Adds what a `<tile>` says to its tile. Tiled keeps entries for tiles that the image no longer has.
    fn read_tile_details(&mut self, node: Node, tileset: &mut Tileset) -> Result<(), LoadError> {
        let Some(index) = index_of(tileset, node.required("id")?) else { return Ok(()) };
        self.read_animation(node, tileset, index)?;
        let tile = &mut tileset.tiles[index];
        tile.class.push_str(node.class().unwrap_or_default());
        properties::read_over(node, &mut tile.properties, &self.project)?;
        for object in node.children("objectgroup").flat_map(|group| group.children("object")) {
            let shape = self.read_object(object, &Gids::default())?;
            tile.shapes.push(shape);
        }
        if tile.animation.is_empty() {
            tileset.tiles[index].animation = animation_in_properties(tileset, index);
        }
        Ok(())
    }

    /// Adds the animation of a `<tile>` to the tile at `index`.
    fn read_animation(&mut self, node: Node, tileset: &mut Tileset, index: usize) -> Result<(), LoadError> {
        for frame in node.children("animation").flat_map(|animation| animation.children("frame")) {
            let id = frame.required("tileid")?;
            let Some(shown) = index_of(tileset, id) else {
                self.warn(frame, &format!("an animation's tile id {id} is out of range, and is left out"));
                continue;
            };
            let millis = frame.required("duration")?;
            tileset.tiles[index].animation.push((shown, millis));
        }
        Ok(())
    }
}

/// Before Tiled had animations, The Mana World kept them in properties, which Tiled still turns into one.
fn animation_in_properties(tileset: &Tileset, index: usize) -> Vec<(usize, u32)> {
    const MILLIS_PER_DELAY: u32 = 10;
    let whole_number = |name: String| {
        let value = tileset.tiles[index].properties.get(&name)?;
        value.number().map(|number| number as u32).or_else(|| value.text()?.trim().parse().ok())
    };
    let frame = |index: u32| {
        let id = whole_number(format!("animation-frame{index}"))?;
        let delay = whole_number(format!("animation-delay{index}"))?;
        Some((index_of(tileset, id)?, delay.saturating_mul(MILLIS_PER_DELAY)))
    };
    (0..).map_while(frame).collect()
}

/// The tileset with its own settings, and tiles that are only pictures.
fn read_plain_tileset(node: Node, frames: &Frames) -> Result<Tileset, LoadError> {
    let mut tileset = Tileset::new(node.string("name"), frames.values().cloned());
    for (tile, &id) in tileset.tiles.iter_mut().zip(frames.keys()) {
        tile.id = id;
    }
    if let Some(offset) = node.child("tileoffset") {
        tileset.offset = offset.vector("x", "y", Vec2::ZERO)?;
    }
    tileset.cell_sized = node.choice("tilerendersize", &[("tile", false), ("grid", true)])?;
    tileset.fit = node.choice("fillmode", &FILL_MODES)?;
    tileset.class = node.string("class");
    Ok(tileset)
}

/// The index in a tileset of the tile with this id. The reader adds tiles in order of id.
pub(super) fn index_of(tileset: &Tileset, id: u32) -> Option<usize> {
    tileset.tiles.binary_search_by_key(&id, |tile| tile.id).ok()
}

/// The part of its image that a tile of a collection shows. As in Tiled, a size of zero means the image's.
fn read_image_part(tile: Node, image: &Image) -> Result<IRect, LoadError> {
    let whole = image.size();
    let width = tile.number("width")?.filter(|&width| width > 0).unwrap_or(whole.x);
    let height = tile.number("height")?.filter(|&height| height > 0).unwrap_or(whole.y);
    let part = IRect::new(tile.number_or("x", 0)?, tile.number_or("y", 0)?, width, height);
    if part.intersection(image.bounds()) != part {
        let cause = format!("this tile's rectangle is not inside its {}×{} image", whole.x, whole.y);
        return Err(tile.invalid(cause));
    }
    Ok(part)
}

/// The anchor of a tileset's tiles as objects.
fn read_anchor(tileset: Node, layout: Layout) -> Result<Vec2, LoadError> {
    let is_isometric = matches!(layout, Layout::Isometric { .. });
    let usual = if is_isometric { vec2(0.5, 1.0) } else { vec2(0.0, 1.0) };
    let anchors = [
        ("unspecified", usual),
        ("topleft", vec2(0.0, 0.0)),
        ("top", vec2(0.5, 0.0)),
        ("topright", vec2(1.0, 0.0)),
        ("left", vec2(0.0, 0.5)),
        ("center", vec2(0.5, 0.5)),
        ("right", vec2(1.0, 0.5)),
        ("bottomleft", vec2(0.0, 1.0)),
        ("bottom", vec2(0.5, 1.0)),
        ("bottomright", vec2(1.0, 1.0)),
    ];
    tileset.choice("objectalignment", &anchors)
}

/// Moves collision shapes that were drawn on an isometric `<grid>` into the pixels of their tiles' pictures.
fn project_shapes(node: Node, tileset: &mut Tileset) -> Result<(), LoadError> {
    let Some(grid) = node.child("grid") else { return Ok(()) };
    if grid.text_of("orientation") != Some("isometric") {
        return Ok(());
    }
    let declared = uvec2(grid.number_or("width", 0)?, grid.number_or("height", 0)?);
    for tile in &mut tileset.tiles {
        let picture = tile.frame.size();
        let cell = if declared.min_element() > 0 { declared } else { picture };
        let projection = Projection::of_tile(cell, picture);
        for shape in &mut tile.shapes {
            projection.apply_to_collision_shape(shape);
        }
    }
    Ok(())
}
