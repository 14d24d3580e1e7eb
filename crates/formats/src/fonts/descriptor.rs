//! What a bitmap font's file says, in any of its forms.

use std::collections::BTreeMap;

use lutin_core::{IRect, IVec2, ivec2};

use super::{bmfont, font_builder};
use crate::xml::{self, Node};
use crate::{Assets, LoadError};

#[derive(Default)]
pub(super) struct Descriptor {
    pub line_height: u32,
    /// Pixels below the top of the line.
    pub baseline: Option<i32>,
    /// Whether each colour channel has characters of its own.
    pub is_packed: bool,
    /// The image of each page, by its id. An empty name means the PNG that is named like the font.
    pub pages: BTreeMap<i32, String>,
    pub characters: Vec<Character>,
    pub kernings: Vec<Kerning>,
}

pub(super) struct Character {
    /// Its code point, or −1 for the glyph that stands for missing characters.
    pub id: i32,
    pub page: i32,
    pub area: IRect,
    pub offset: IVec2,
    pub advance: i32,
}

pub(super) struct Kerning {
    pub first: i32,
    pub second: i32,
    pub pixels: i32,
}

pub(super) fn read(assets: &Assets, path: &str) -> Result<Descriptor, LoadError> {
    let bytes = assets.bytes(path)?;
    if bytes.starts_with(b"BMF") {
        return from_binary(&bytes).map_err(|error| bmfont::damaged(assets.place(path), error));
    }
    let file = assets.text(path)?;
    if !file.text.trim_start().starts_with('<') {
        return bmfont::from_text(&file);
    }
    let tree = xml::parse(&file, assets.limits())?;
    let root = Node::new(&tree, &file);
    if root.child("Char").is_some() { font_builder::read(root) } else { bmfont::from_xml(root) }
}

fn from_binary(bytes: &[u8]) -> bmfont_rs::Result<Descriptor> {
    let font = bmfont_rs::binary::from_bytes(bytes)?;
    let character = |entry: &bmfont_rs::Char| Character {
        id: entry.id.cast_signed(),
        page: entry.page.into(),
        area: IRect::new(entry.x.into(), entry.y.into(), entry.width.into(), entry.height.into()),
        offset: ivec2(entry.xoffset.into(), entry.yoffset.into()),
        advance: entry.xadvance.into(),
    };
    let kerning = |pair: &bmfont_rs::Kerning| Kerning {
        first: pair.first.cast_signed(),
        second: pair.second.cast_signed(),
        pixels: pair.amount.into(),
    };
    Ok(Descriptor {
        line_height: font.common.line_height.into(),
        baseline: Some(font.common.base.into()),
        is_packed: font.common.packed,
        characters: font.chars.iter().map(character).collect(),
        kernings: font.kernings.iter().map(kerning).collect(),
        pages: (0..).zip(font.pages).collect(),
    })
}
