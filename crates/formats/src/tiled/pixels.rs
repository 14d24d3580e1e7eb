//! Adding up the sizes of a map's images, so that too many are refused before the first is decoded.

use std::collections::BTreeSet;

use super::Reader;
use super::element::Node;
use crate::{ErrorKind, LoadError};

impl Reader<'_> {
    pub(super) fn check_pixels(&mut self, map: Node) -> Result<(), LoadError> {
        let mut images = BTreeSet::new();
        find_images(map, &mut images);
        let tilesets: BTreeSet<_> = map.children("tileset").filter_map(|node| node.path("source")).collect();
        for path in tilesets {
            // One that is broken is passed over, since reading it in earnest will say why.
            _ = self.read_file(&path, "tileset", |_, root| {
                find_images(root, &mut images);
                Ok(())
            });
        }
        self.assets.check_pixels(&images).map_err(|cause| map.place().error(ErrorKind::OverLimit, cause))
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
