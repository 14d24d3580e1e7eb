//! What the parts that draw keep from one picture to the next, so that a steady frame allocates nothing.
//!
//! A draw list holds one value of each type that is asked for. It knows none of those types, so a new effect adds its
//! cache in its own file.

use std::any::{Any, TypeId};
use std::fmt::Debug;

/// Something that is kept in a draw list. It starts as its default when it is first asked for.
pub(crate) trait Cache: Any + Debug + Send {
    /// Called before each picture, to drop what is no longer needed.
    fn begin_picture(&mut self) {}
}

/// There are only a few, so a search of the list is quicker than a hash.
#[derive(Debug, Default)]
pub(crate) struct Caches(Vec<(TypeId, Box<dyn Cache>)>);

impl Caches {
    pub fn begin_picture(&mut self) {
        for (_, cache) in &mut self.0 {
            cache.begin_picture();
        }
    }

    /// The cache of this type.
    #[inline]
    pub fn get<C: Cache + Default>(&mut self) -> &mut C {
        let cache = self.find_or_add(TypeId::of::<C>(), || Box::new(C::default()));
        cache.downcast_mut().expect("each cache is filed under its own type")
    }

    fn find_or_add(&mut self, wanted: TypeId, make: fn() -> Box<dyn Cache>) -> &mut dyn Any {
        let index = self.0.iter().position(|(kind, _)| *kind == wanted).unwrap_or_else(|| {
            self.0.push((wanted, make()));
            self.0.len() - 1
        });
        &mut *self.0[index].1
    }
}
