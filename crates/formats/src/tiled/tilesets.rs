//! Tilesets, whether embedded or external, cut from one image or collected from many.

use std::collections::BTreeMap;

use lutin_core::map::{Layout, TileFit, Tileset};
use lutin_core::{Frame, Grid, IRect, Image, Vec2, uvec2, vec2};

use super::element::Node;
use super::gids::Gids;
use super::projection::Projection;
use super::{Reader, cells, properties};
use crate::error::Place;
use crate::limits::Cost;
use crate::{LoadError, images};

/// What the reader remembers of a tileset that is in the map.
pub(super) struct Loaded {
    path: Option<String>,
    /// The index in the map of its first tile.
    pub first_index: u32,
    /// The anchor of its tiles as objects.
    pub anchor: Vec2,
}

impl Reader<'_> {
    /// Adds the tileset that `node` holds or names to the map, if it is new. Returns its place among the map's.
    pub(super) fn read_tileset(&mut self, node: Node) -> Result<usize, LoadError> {
        let Some(path) = node.path("source") else { return self.add_tileset(node, None) };
        match self.tilesets.iter().position(|known| known.path.as_ref() == Some(&path)) {
            Some(known) => Ok(known),
            None => self.follow(node, &path, "tileset", |reader, root| match root.filled("source") {
                Some(_) => reader.read_tileset(root),
                None => reader.add_tileset(root, Some(path.clone())),
            }),
        }
    }

    fn add_tileset(&mut self, node: Node, path: Option<String>) -> Result<usize, LoadError> {
        let frames = match self.read_image(node)? {
            Some(image) => self.cut(node, &image)?,
            None => self.collect(node)?,
        };
        let mut tileset = Tileset::new(node.string("name"), frames.values().cloned());
        tileset.tiles.iter_mut().zip(frames.keys()).for_each(|(tile, &id)| tile.id = id);
        tileset.offset =
            node.child("tileoffset").map_or(Ok(Vec2::ZERO), |offset| offset.vector("x", "y", Vec2::ZERO))?;
        tileset.cell_sized = node.choice("tilerendersize", &[("tile", false), ("grid", true)])?;
        tileset.fit = node.choice(
            "fillmode",
            &[("stretch", TileFit::Stretch), ("preserve-aspect-fit", TileFit::KeepAspect)],
        )?;
        tileset.class = node.string("class");
        tileset.properties = properties::read(node)?;
        node.children("tile").try_for_each(|tile| self.describe(tile, &mut tileset))?;
        project_shapes(node, &mut tileset)?;

        let anchor = self.anchor(node)?;
        self.tilesets.push(Loaded { path, first_index: self.map.add_tileset(tileset), anchor });
        Ok(self.tilesets.len() - 1)
    }

    /// The tiles of one image. Like Tiled, it goes by the image's real size: the declared counts can be stale.
    fn cut(&mut self, node: Node, image: &Image) -> Result<BTreeMap<u32, Frame>, LoadError> {
        let grid = Grid::new(node.side("tilewidth")?, node.side("tileheight")?);
        let grid = grid.margin(node.number_or("margin", 0)?).spacing(node.number_or("spacing", 0)?);
        // An image too small for one tile has none; using one is the error.
        let Ok(frames) = grid.frames(image) else { return Ok(BTreeMap::new()) };
        self.spend(node, Cost::Tiles, frames.len() as u64)?;
        Ok((0..).zip(frames).collect())
    }

    /// The tiles of a collection, each with an image or a part of one.
    fn collect(&mut self, node: Node) -> Result<BTreeMap<u32, Frame>, LoadError> {
        let mut frames = BTreeMap::new();
        for tile in node.children("tile") {
            let Some(image) = self.read_image(tile)? else { continue };
            self.spend(tile, Cost::Tiles, 1)?;
            // As in Tiled, a size of zero means the image's.
            let side =
                |name, whole| tile.number(name).map(|side| side.filter(|&side| side > 0).unwrap_or(whole));
            let (width, height) = (side("width", image.size().x)?, side("height", image.size().y)?);
            let part = IRect::new(tile.number_or("x", 0)?, tile.number_or("y", 0)?, width, height);
            if part.intersection(image.bounds()) != part {
                let size = image.size();
                return Err(tile.invalid(format!(
                    "this tile's rectangle is not inside its {}×{} image",
                    size.x, size.y
                )));
            }
            frames.insert(tile.required("id")?, Frame::new(&image, part));
        }
        Ok(frames)
    }

    /// Adds what a `<tile>` says to its tile. Tiled keeps entries for tiles that the image no longer has.
    fn describe(&mut self, node: Node, tileset: &mut Tileset) -> Result<(), LoadError> {
        let place = |id: u32| tileset.tiles.binary_search_by_key(&id, |tile| tile.id).ok();
        let Some(index) = place(node.required("id")?) else { return Ok(()) };
        let mut animation = Vec::new();
        for frame in node.children("animation").flat_map(|animation| animation.children("frame")) {
            let id = frame.required("tileid")?;
            match place(id) {
                Some(shown) => animation.push((shown, frame.required("duration")?)),
                None => {
                    self.warn(frame, format!("an animation's tile id {id} is out of range, and is left out"))
                }
            }
        }
        let tile = &mut tileset.tiles[index];
        tile.animation.extend(animation);
        tile.class.push_str(node.class().unwrap_or_default());
        properties::read_over(node, &mut tile.properties)?;
        for object in node.children("objectgroup").flat_map(|group| group.children("object")) {
            tile.shapes.push(self.read_object(object, &Gids::default())?);
        }
        Ok(())
    }

    fn anchor(&self, tileset: Node) -> Result<Vec2, LoadError> {
        let usual =
            if matches!(self.map.layout, Layout::Isometric { .. }) { vec2(0.5, 1.0) } else { Vec2::Y };
        let names =
            ["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];
        let anchors = IRect::new(0, 0, 3, 3).points().map(|halves| halves.as_vec2() * 0.5);
        let choices: Vec<_> =
            [("unspecified", usual)].into_iter().chain(names.into_iter().zip(anchors)).collect();
        tileset.choice("objectalignment", &choices)
    }

    /// The image of a tileset, a tile or a layer, from its own file or from data in this one.
    pub(super) fn read_image(&mut self, parent: Node) -> Result<Option<Image>, LoadError> {
        let Some(node) = parent.child("image") else { return Ok(None) };
        let key = node.color("trans")?;
        let keyed = |image: Image| if let Some(key) = key { image.keyed(key) } else { image };
        let Some(path) = node.path("source") else {
            // Finding a line scans the file, so it waits for an error.
            let embedded = |data| {
                let image =
                    images::decode(&cells::base64(data)?, Place::file("embedded image"), &mut self.budget);
                image.map(keyed).map_err(|error| node.place().error(error.kind(), error))
            };
            return node.child("data").map(embedded).transpose();
        };
        let name = (path, key.map(|key| [key.r, key.g, key.b]));
        if !self.images.contains_key(&name) {
            let image = self.assets.image_within(&name.0, &mut self.budget);
            self.images
                .insert(name.clone(), keyed(image.map_err(|error| error.referred_to_by(node.place()))?));
        }
        Ok(self.images.get(&name).cloned())
    }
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
