//! The XML of FontBuilder, which it calls Divo. It names no image, and has one.

use lutin_core::{IRect, ivec2};

use super::descriptor::{Character, Descriptor, Kerning};
use crate::LoadError;
use crate::error::quoted;
use crate::xml::Node;

pub(super) fn read(root: Node) -> Result<Descriptor, LoadError> {
    let mut font =
        Descriptor { line_height: root.required::<u16>("height")?.into(), ..Descriptor::default() };
    for node in root.children("Char") {
        let id = code_point(node, "code")?;
        let [x, y, width, height] = numbers(node, "rect")?;
        let [left, top] = numbers(node, "offset")?;
        font.characters.push(Character {
            id,
            page: 0,
            area: IRect::new(x, y, width.max(0) as u32, height.max(0) as u32),
            offset: ivec2(left, top),
            advance: node.required::<i16>("width")?.into(),
        });
        for pair in node.children("Kerning") {
            let pixels = pair.required::<i16>("advance")?.into();
            font.kernings.push(Kerning { first: id, second: code_point(pair, "id")?, pixels });
        }
    }
    Ok(font)
}

/// It writes the character itself.
fn code_point(node: Node, name: &str) -> Result<i32, LoadError> {
    let text = node.text_of(name).unwrap_or_default();
    match text.parse::<char>() {
        Ok(character) => Ok(character as i32),
        Err(_) => Err(node.invalid(format!("{name} must be one character, not {}", quoted(text)))),
    }
}

fn numbers<const COUNT: usize>(node: Node, name: &str) -> Result<[i32; COUNT], LoadError> {
    let text = node.text_of(name).unwrap_or_default();
    let numbers: Option<Vec<i32>> =
        text.split_whitespace().map(|word| word.parse::<i16>().ok().map(i32::from)).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.ok_or_else(|| node.invalid(format!("{name} needs {COUNT} whole numbers, not {}", quoted(text))))
}
