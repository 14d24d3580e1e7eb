//! The glyphs of a bitmap font, by character.

use rustc_hash::FxHashMap;

use crate::text::Glyph;

/// Characters below this are found with no hash. They are Latin-1.
const LISTED: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct GlyphTable {
    listed: Box<[Option<Box<Glyph>>; LISTED]>,
    others: FxHashMap<char, Glyph>,
}

impl GlyphTable {
    /// Of two glyphs for one character, the later counts.
    pub fn new(glyphs: impl IntoIterator<Item = (char, Glyph)>) -> Self {
        let mut table = Self { listed: Box::new([const { None }; LISTED]), others: FxHashMap::default() };
        for (character, glyph) in glyphs {
            if let Some(place) = table.listed.get_mut(character as usize) {
                *place = Some(Box::new(glyph));
            } else {
                table.others.insert(character, glyph);
            }
        }
        table
    }

    /// In the order of the characters.
    pub fn to_list(&self) -> Vec<(char, Glyph)> {
        let listed = (0..=u8::MAX).map(char::from);
        let mut characters: Vec<char> = listed.chain(self.others.keys().copied()).collect();
        characters.sort_unstable();
        characters
            .into_iter()
            .filter_map(|character| Some((character, self.get(character)?.clone())))
            .collect()
    }

    #[inline(always)]
    pub fn get(&self, character: char) -> Option<&Glyph> {
        match self.listed.get(character as usize) {
            Some(listed) => listed.as_deref(),
            None => self.others.get(&character),
        }
    }
}
