//! Telling whether a map's file still gives the cells and objects that it gave.

use std::fmt::{self, Debug, Write};

use crate::map::edits::names::Parts;
use crate::map::{Content, Map, Object};

/// FNV-1a over words, with the high bits folded down. It is the same on every machine.
#[derive(Clone, Copy, Debug)]
pub(in crate::map) struct Checksum(u64);

impl Checksum {
    /// Of all that gives a meaning to "this cell", "this tile" and "the third object".
    pub(super) fn of_contents(map: &Map) -> Self {
        let mut checksum = Self(0xcbf2_9ce4_8422_2325);
        checksum.add_debug(&(map.cells, map.cell_size, map.layout, &map.kit.columns));
        checksum.add_debug(&(Parts::layers_of(map), Parts::tilesets_of(map)));
        for tileset in map.tilesets() {
            checksum.add_word(tileset.tiles.len() as u32);
            tileset.tiles.iter().for_each(|kind| checksum.add_word(kind.id));
        }
        for layer in map.all_layers() {
            match &layer.content {
                Content::Tiles(tiles) => tiles.add_to(&mut checksum),
                Content::Objects(objects) => objects.iter().for_each(|object| checksum.add_object(object)),
                Content::Picture(_) | Content::Group(_) => {}
            }
            checksum.add_word(0);
        }
        checksum
    }

    pub fn add_words(&mut self, words: &[u32]) {
        words.iter().for_each(|&word| self.add_word(word));
    }

    pub fn add_bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.add_word(byte.into()));
    }

    /// Adds a value's `Debug` text. Should a later build word that otherwise, the file merely counts as edited.
    pub fn add_debug(&mut self, value: &dyn Debug) {
        // Writing to a checksum cannot fail.
        let _ = write!(self, "{value:?}");
    }

    pub(super) fn add_object(&mut self, object: &Object) {
        // Where its file lies differs from one machine to the next.
        self.add_debug(&Object { file: Default::default(), ..object.clone() });
    }

    /// As text, since a JSON number cannot hold 64 bits.
    pub(super) fn to_text(self) -> String {
        format!("{:016x}", self.0)
    }

    fn add_word(&mut self, word: u32) {
        let product = (self.0 ^ u64::from(word)).wrapping_mul(0x0100_0000_01b3);
        self.0 = product ^ (product >> 32);
    }
}

impl Write for Checksum {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.add_bytes(text.as_bytes());
        Ok(())
    }
}
