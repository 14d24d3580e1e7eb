//! What a game has changed in a map, in a form that is small to save and that still fits after the map was changed in its
//! editor.
//!
//! [`stored`] is the saved form. [`names`] says how it names layers and tiles, [`objects`] how it names and changes
//! objects, and [`landmarks`] how it finds its cells again in a map that has grown. [`compare`] makes edits, and
//! [`apply`] makes them again.

mod apply;
mod compare;
mod landmarks;
pub(super) mod names;
mod objects;
pub(crate) mod stored;

use std::sync::Arc;

pub(crate) use apply::Unplaced;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::stored::Changes;

/// The cells of a map that were changed, and the objects that were added, changed or taken out. Save it with `serde`.
///
/// It names each layer, tile and object by what its editor keeps for it, so it still fits after they were renamed or
/// put in another order, and after the map or a tileset has grown.
///
/// ```
/// # use lutin_core::{*, map::*};
/// # let kit = Sheet::from_grid(&Image::filled(64, 16, Color::WHITE), Grid::new(16, 16))?;
/// # let original = Map::from_tiles(&kit, Tiles::from_fn(uvec2(20, 10), |_| Some(Tile::new(2))));
/// let mut dug = original.clone();
/// dug.set_tile("tiles", ivec2(3, 8), None);
/// let edits = dug.edits_since(&original);
///
/// let mut again = original.clone();
/// again.apply_edits(&edits);
/// assert_eq!(again.tile("tiles", ivec2(3, 8)), None);
/// # Ok::<(), GridError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Edits {
    #[serde(serialize_with = "write_changes", deserialize_with = "read_changes")]
    pub(crate) changes: Arc<Changes>,
}

// Edits that hold NaN cannot be saved.
impl Eq for Edits {}

impl Edits {
    pub(crate) fn new(changes: Changes) -> Self {
        Self { changes: Arc::new(changes) }
    }
}

fn write_changes<S: Serializer>(changes: &Arc<Changes>, serializer: S) -> Result<S::Ok, S::Error> {
    Changes::serialize(changes, serializer)
}

fn read_changes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Changes>, D::Error> {
    Ok(Arc::new(Changes::deserialize(deserializer)?.upgraded()))
}
