//! The images of tilesets, tiles and layers.

use std::collections::BTreeSet;

use lutin_core::{Color, Image};

use super::element::Node;
use super::{Reader, encodings};
use crate::error::Place;
use crate::{LoadError, images};

/// What makes two uses of an image file the same image.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ImageSource {
    path: String,
    /// The red, green and blue that stand for transparent.
    color_key: Option<[u8; 3]>,
}

impl Reader<'_> {
    /// Adds up the sizes of a map's images, so that too many are refused before the first is decoded.
    pub(super) fn check_pixels(&mut self, map: Node) -> Result<(), LoadError> {
        let mut image_paths = BTreeSet::new();
        find_images(map, &mut image_paths);
        let tileset_paths: BTreeSet<_> =
            map.children("tileset").filter_map(|node| node.path("source")).collect();
        for path in tileset_paths {
            // One that is broken is passed over, since reading it in earnest will say why.
            _ = self.read_file(&path, "tileset", |_, root| {
                find_images(root, &mut image_paths);
                Ok(())
            });
        }
        self.assets.check_pixels(&image_paths).map_err(|cause| map.over_limit(cause))
    }

    /// The image of a tileset, a tile or a layer, from its own file or from data in this one.
    pub(super) fn read_image(&mut self, parent: Node) -> Result<Option<Image>, LoadError> {
        let Some(node) = parent.child("image") else { return Ok(None) };
        let color_key = node.color("trans")?;
        if let Some(path) = node.path("source") {
            return self.read_image_file(node, path, color_key).map(Some);
        }
        let Some(data) = node.child("data") else { return Ok(None) };
        let bytes = encodings::base64(data)?;
        // Finding a line scans the file, so the true place waits for an error.
        let image = images::decode(&bytes, Place::file("embedded image"), &mut self.budget)
            .map_err(|error| node.place().error(error.kind(), error))?;
        Ok(Some(keyed(image, color_key)))
    }

    /// Decodes a file the first time that it is used.
    fn read_image_file(
        &mut self,
        node: Node,
        path: String,
        color_key: Option<Color>,
    ) -> Result<Image, LoadError> {
        let source = ImageSource { path, color_key: color_key.map(|key| [key.r, key.g, key.b]) };
        if let Some(known) = self.images.get(&source) {
            return Ok(known.clone());
        }
        let decoded = self
            .assets
            .image_within(&source.path, &mut self.budget)
            .map_err(|error| error.referred_to_by(node.place()))?;
        let image = keyed(decoded.loaded_from(self.assets.file_name(&source.path)), color_key);
        self.images.insert(source, image.clone());
        Ok(image)
    }
}

fn keyed(image: Image, color_key: Option<Color>) -> Image {
    match color_key {
        Some(key) => image.keyed(key),
        None => image,
    }
}

fn find_images(parent: Node, paths: &mut BTreeSet<String>) {
    for node in parent.all_children() {
        match node.name() {
            "image" => paths.extend(node.path("source")),
            "tileset" | "tile" | "group" | "imagelayer" => find_images(node, paths),
            _ => {}
        }
    }
}
