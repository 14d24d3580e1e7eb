//! Kerning from a font's `GPOS` table, as `ttf-parser` reads it. Only pairs are kerned, with no regard to what is
//! around them.

use std::collections::BTreeSet;

use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::opentype_layout::{LayoutTable, Lookup};
use ttf_parser::{Face, GlyphId, Tag};

const KERN: Tag = Tag::from_bytes(b"kern");
/// The most entries that are read from each kind of list. Real fonts have hundreds at most, but lists may share their
/// bytes, so a small file could claim billions.
const MOST_ENTRIES: usize = 4096;

/// The numbers of the lookups that kern a font, in the order in which they apply.
pub(super) struct PairLookups(Vec<u16>);

impl PairLookups {
    /// Those of the `kern` feature, for the default language of each script.
    pub fn find(file: &[u8]) -> Self {
        let Some(table) = table_of(file) else { return Self(Vec::new()) };
        let languages = table.scripts.into_iter().filter_map(|script| script.default_language);
        let features = languages.flat_map(|language| language.feature_indices).take(MOST_ENTRIES);
        let kerning =
            features.filter_map(|number| table.features.get(number)).filter(|feature| feature.tag == KERN);
        let numbers: BTreeSet<u16> =
            kerning.flat_map(|feature| feature.lookup_indices).take(MOST_ENTRIES).collect();

        let mut subtables = 0;
        let is_within_limit = |&number: &u16| {
            subtables += table.lookups.get(number).map_or(0, |lookup| usize::from(lookup.subtables.len()));
            subtables <= MOST_ENTRIES
        };
        Self(numbers.into_iter().take_while(is_within_limit).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The font units to add between two glyphs of the file in which these were found.
    pub fn kerning(&self, file: &[u8], left: u16, right: u16) -> i32 {
        let Some(table) = table_of(file) else { return 0 };
        let lookups = self.0.iter().filter_map(|&number| table.lookups.get(number));
        lookups.filter_map(|lookup| kerning_in(lookup, GlyphId(left), GlyphId(right))).map(i32::from).sum()
    }
}

fn table_of(file: &[u8]) -> Option<LayoutTable<'_>> {
    Face::parse(file, 0).ok()?.tables().gpos
}

/// The first of a lookup's subtables that has the pair decides.
fn kerning_in(lookup: Lookup, left: GlyphId, right: GlyphId) -> Option<i16> {
    lookup.subtables.into_iter().find_map(|subtable| {
        let PositioningSubtable::Pair(pairs) = subtable else { return None };
        let place_of_left = pairs.coverage().get(left)?;
        let (for_left, _) = match pairs {
            PairAdjustment::Format1 { sets, .. } => sets.get(place_of_left)?.get(right)?,
            PairAdjustment::Format2 { classes: (left_classes, right_classes), matrix, .. } => {
                matrix.get((left_classes.get(left), right_classes.get(right)))?
            }
        };
        Some(for_left.x_advance)
    })
}
