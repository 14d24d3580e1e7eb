//! The text that an artist writes on cels and tags. Its chunk follows that of its owner, and does not name it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::Fault;
use super::bytes::Bytes;
use crate::sheets::{Animation, Event, event_name};

const HAS_TEXT: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct CelPlace {
    pub frame: usize,
    pub layer: usize,
}

/// Whose user data comes next.
#[derive(Default)]
pub(super) enum Owner {
    /// A layer, a slice or the sprite.
    #[default]
    Other,
    Cel(CelPlace),
    /// One chunk comes for each of these, in order.
    Tags(Range<usize>),
}

#[derive(Default)]
pub(super) struct UserData {
    pub owner: Owner,
    of_cels: BTreeMap<CelPlace, Arc<str>>,
}

impl UserData {
    pub fn read(&mut self, mut chunk: Bytes, animation: &mut Animation) {
        // The picture does not need it, so user data that is cut short counts as none.
        let name = read_text(&mut chunk).ok().and_then(|text| event_name(&text));
        match &mut self.owner {
            Owner::Other => {}
            Owner::Cel(place) => self.of_cels.extend(name.map(|name| (*place, name))),
            Owner::Tags(waiting) => {
                if let Some(tag) = waiting.next() {
                    animation.tags[tag].event = name;
                }
            }
        }
    }

    /// Linked cels share their user data, which only the first one stores.
    pub fn link(&mut self, cel: CelPlace, to_frame: usize) {
        if let Some(name) = self.of_cels.get(&CelPlace { frame: to_frame, ..cel }) {
            self.of_cels.insert(cel, name.clone());
        }
    }

    pub fn into_events(self) -> Vec<Event> {
        self.of_cels.into_iter().map(|(place, name)| Event { frame: place.frame, name }).collect()
    }
}

fn read_text(chunk: &mut Bytes) -> Result<String, Fault> {
    if chunk.u32()? & HAS_TEXT == 0 { Ok(String::new()) } else { chunk.string() }
}
