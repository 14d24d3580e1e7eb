//! Tiled's Flare export: `[header]` with a size, then `[layer]` sections whose rows follow `data=`.

use super::span::{Span, lines};
use super::{Matrix, UNNAMED_LAYER, table};
use crate::LoadError;

/// A line of the form `key=value`.
struct Setting<'a> {
    /// Of its line, in bytes from the start of the file.
    offset: usize,
    key: &'a str,
    value: &'a str,
}

pub(super) fn read(code: &str, matrix: &mut Matrix) -> Result<(), LoadError> {
    matrix.first_tile = 1;
    let mut section = "";
    let mut layer_name = UNNAMED_LAYER;
    let mut is_in_data = false;
    let mut declared_sides = Vec::new();
    for line in lines(code) {
        if let Some(title) = line.text.trim().strip_prefix('[') {
            section = title.trim_end_matches(']');
            layer_name = UNNAMED_LAYER;
            is_in_data = false;
        } else if let Some((before, after)) = line.text.split_once('=') {
            let setting = Setting { offset: line.offset, key: before.trim(), value: after.trim() };
            check_is_supported(section, &setting, matrix)?;
            is_in_data = false;
            match (section, setting.key) {
                ("header", "width" | "height") => declared_sides.push(setting),
                ("layer", "type") => layer_name = setting.value,
                ("layer", "data") => {
                    is_in_data = true;
                    matrix.start_layer(layer_name);
                    let first_row = Span { offset: line.offset + before.len() + 1, text: after };
                    matrix.push_row(&table::cells(first_row))?;
                }
                _ => {}
            }
        } else if is_in_data {
            matrix.push_row(&table::cells(line))?;
        }
    }
    for side in &declared_sides {
        check_side(side, matrix)?;
    }
    Ok(())
}

fn check_is_supported(section: &str, setting: &Setting, matrix: &Matrix) -> Result<(), LoadError> {
    let cause = match (section, setting.key) {
        ("header", "orientation") if setting.value != "orthogonal" => {
            "only orthogonal Flare maps can be read; open the Tiled map itself"
        }
        ("layer", "format") if setting.value != "dec" => "only Flare layers with format=dec can be read",
        _ => return Ok(()),
    };
    Err(matrix.error(setting.offset, cause))
}

/// The header's width or height must be the data's.
fn check_side(&Setting { offset, key, value }: &Setting, matrix: &Matrix) -> Result<(), LoadError> {
    let found = if key == "width" { matrix.size().x } else { matrix.size().y };
    if value.parse() != Ok(found) {
        return Err(matrix.error(offset, format!("the {key} is given as {value}, but the data's is {found}")));
    }
    Ok(())
}
