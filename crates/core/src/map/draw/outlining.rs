//! Handing each map that is drawn to a later layer, which outlines it for debugging.

use crate::draw::{Cache, Canvas, View};
use crate::map::Map;

#[derive(Debug, Default)]
pub(crate) struct MapOutliner {
    pub outline: Option<fn(&mut Canvas, &Map)>,
    /// The address of each map that was outlined in this picture, and its view. A map may be drawn a layer at a time.
    done: Vec<(usize, View)>,
}

impl Cache for MapOutliner {
    fn begin_picture(&mut self) {
        self.done.clear();
    }
}

impl Canvas<'_> {
    #[cold]
    pub(super) fn outline_map(&mut self, map: &Map) {
        let drawn = (std::ptr::from_ref(map).addr(), self.outline_view());
        let outliner = self.list.caches.get::<MapOutliner>();
        if let Some(outline) = outliner.outline
            && !outliner.done.contains(&drawn)
        {
            outliner.done.push(drawn);
            outline(self, map);
        }
    }
}
