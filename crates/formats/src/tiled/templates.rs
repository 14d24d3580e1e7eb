//! Templates: objects in files of their own, from which a map's objects start.

use lutin_core::map::{Object, Shape};

use super::element::Node;
use super::{Reader, properties};
use crate::LoadError;

/// A template that was read.
pub(super) struct Template {
    object: Object,
    /// Roughly the memory that a copy of the object takes.
    bytes: u64,
}

impl Template {
    fn new(object: Object) -> Self {
        let shape_bytes = match &object.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&points[..]),
            Shape::Text(text) => text.words.len(),
            _ => 0,
        };
        let own_bytes = shape_bytes + object.name.len() + object.class.len();
        let bytes = own_bytes as u64 + properties::bytes(&object.properties);
        Self { object, bytes }
    }
}

impl Reader<'_> {
    pub(super) fn read_template(&mut self, root: Node) -> Result<Object, LoadError> {
        let gids = self.read_tilesets(root)?;
        let node = root.child("object").ok_or_else(|| root.invalid("this template has no object"))?;
        self.read_object(node, &gids)
    }

    /// A copy of the template that `node` names. Its file is read only the first time.
    pub(super) fn copy_template(&mut self, node: Node, path: &str) -> Result<Object, LoadError> {
        if !self.templates.contains_key(path) {
            let object = self.follow(node, path, "template", Self::read_template)?;
            self.templates.insert(path.to_owned(), Template::new(object));
        }
        self.spend_on_copy(node, self.templates[path].bytes)?;
        Ok(self.templates[path].object.clone())
    }
}
