//! Giving all that has a class the members that the project defines for it.

use lutin_core::map::{Content, Object, Properties, Tileset};

use super::Reader;
use super::element::Node;
use super::project::Project;
use crate::LoadError;
use crate::limits::Budget;

/// Completes the properties in one file, until the budget runs out.
struct Completer<'a> {
    project: &'a Project,
    file: &'a str,
    budget: &'a mut Budget,
    outcome: Result<(), String>,
}

impl Reader<'_> {
    /// The map, its layers and their objects.
    pub(super) fn complete_classes(&mut self, root: Node) -> Result<(), LoadError> {
        let Some(mut completer) = Completer::new(&self.project, root, &mut self.budget) else {
            return Ok(());
        };
        completer.complete(&mut self.map.properties, &self.map.class);
        self.map.visit_layers_mut(|layer| {
            completer.complete(&mut layer.properties, &layer.class);
            if let Content::Objects(objects) = &mut layer.content {
                completer.complete_objects(objects);
            }
        });
        completer.outcome.map_err(|cause| root.over_limit(cause))
    }

    /// A tileset, its tiles and their shapes.
    pub(super) fn complete_tileset(&mut self, node: Node, tileset: &mut Tileset) -> Result<(), LoadError> {
        let Some(mut completer) = Completer::new(&self.project, node, &mut self.budget) else {
            return Ok(());
        };
        completer.complete(&mut tileset.properties, &tileset.class);
        for tile in &mut tileset.tiles {
            completer.complete(&mut tile.properties, &tile.class);
            completer.complete_objects(&mut tile.shapes);
        }
        completer.outcome.map_err(|cause| node.over_limit(cause))
    }
}

impl<'a> Completer<'a> {
    /// `None` if there is nothing to do.
    fn new(project: &'a Project, node: Node<'a>, budget: &'a mut Budget) -> Option<Self> {
        project.has_classes().then(|| Self { project, file: node.file_path(), budget, outcome: Ok(()) })
    }

    fn complete(&mut self, properties: &mut Properties, class: &str) {
        if self.outcome.is_ok() {
            let completed = self.project.complete(properties, class, self.file, self.budget);
            self.outcome = completed.map(|completed| *properties = completed);
        }
    }

    fn complete_objects(&mut self, objects: &mut [Object]) {
        for object in objects {
            self.complete(&mut object.properties, &object.class);
        }
    }
}
