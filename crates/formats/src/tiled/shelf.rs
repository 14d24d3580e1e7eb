//! What the maps of one world share.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lutin_core::{Image, Map};

use super::Reader;
use super::element::Node;
use super::pictures::ImageSource;
use super::project::Project;
use super::tilesets::LoadedTileset;
use crate::{Assets, LoadError, paths};

#[derive(Default)]
pub(super) struct Shelf(Mutex<Stock>);

#[derive(Default)]
struct Stock {
    /// The images of tilesets, which maps share even if each embeds its own tileset.
    images: BTreeMap<ImageSource, Image>,
    kits: BTreeMap<KitKey, Kit>,
    /// By the folder of the maps that they apply to.
    projects: BTreeMap<String, Arc<Project>>,
}

/// All that the tiles of a map depend on, if its tilesets are in files of their own.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct KitKey {
    cell_size: [u32; 2],
    orientation: String,
    project_path: String,
    tileset_paths: Vec<String>,
}

struct Kit {
    /// A map with the tilesets and no layers. Its clones share the tilesets.
    map: Map,
    tilesets: Vec<LoadedTileset>,
}

impl Shelf {
    /// Looks once for each folder, so that loading a room does not list all the other rooms' files.
    pub(super) fn project_for(&self, assets: &Assets, map_path: &str) -> Result<Arc<Project>, LoadError> {
        let folder = paths::folder(map_path);
        if let Some(known) = self.stock().projects.get(folder) {
            return Ok(known.clone());
        }
        let project = Project::for_file(assets, map_path)?;
        self.stock().projects.insert(folder.to_owned(), project.clone());
        Ok(project)
    }

    fn stock(&self) -> MutexGuard<'_, Stock> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Reader<'_> {
    /// Starts from what earlier maps have read. Returns whether the map now has all its tilesets.
    pub(super) fn take_from_shelf(&mut self, root: Node) -> bool {
        let Some(stock) = self.shelf.map(Shelf::stock) else { return false };
        self.images = stock.images.clone();
        let Some(kit) = self.kit_key(root).and_then(|key| stock.kits.get(&key)) else { return false };
        self.map = kit.map.clone();
        self.tilesets = kit.tilesets.clone();
        true
    }

    /// Call it when the map has its tilesets and no layers.
    pub(super) fn put_on_shelf(&self, root: Node) {
        let Some(mut stock) = self.shelf.map(Shelf::stock) else { return };
        stock.images = self.images.clone();
        if let Some(key) = self.kit_key(root) {
            stock.kits.insert(key, Kit { map: self.map.clone(), tilesets: self.tilesets.clone() });
        }
    }

    fn kit_key(&self, root: Node) -> Option<KitKey> {
        Some(KitKey {
            cell_size: self.map.cell_size().to_array(),
            orientation: root.string("orientation"),
            project_path: self.project.path.clone(),
            tileset_paths: root
                .children("tileset")
                .map(|tileset| tileset.path("source"))
                .collect::<Option<_>>()?,
        })
    }
}
