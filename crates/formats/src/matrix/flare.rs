//! Tiled's Flare export: `[header]` with a size, then `[layer]` sections whose rows follow `data=`.

use super::{Matrix, lines, table};
use crate::LoadError;

pub(super) fn read(code: &str, matrix: &mut Matrix) -> Result<(), LoadError> {
    let (mut section, mut name, mut in_data) = ("", "tiles", false);
    let mut declared = Vec::new();
    matrix.first_tile = 1;
    for (start, line) in lines(code) {
        if let Some(title) = line.trim().strip_prefix('[') {
            (section, name, in_data) = (title.trim_end_matches(']'), "tiles", false);
        } else if let Some((key, value)) = line.split_once('=') {
            in_data = (section, key.trim()) == ("layer", "data");
            match (section, key.trim()) {
                ("header", side @ ("width" | "height")) => declared.push((start, side, value.trim())),
                ("header", "orientation") if value.trim() != "orthogonal" => {
                    return Err(matrix
                        .error(start, "only orthogonal Flare maps can be read; open the Tiled map itself"));
                }
                ("layer", "type") => name = value.trim(),
                ("layer", "format") if value.trim() != "dec" => {
                    return Err(matrix.error(start, "only Flare layers with format=dec can be read"));
                }
                ("layer", "data") => {
                    matrix.start_layer(name);
                    matrix.push_row(&table::cells(start + key.len() + 1, value))?;
                }
                _ => {}
            }
        } else if in_data {
            matrix.push_row(&table::cells(start, line))?;
        }
    }
    for (start, side, value) in declared {
        let found = if side == "width" { matrix.size().x } else { matrix.size().y };
        if value.parse() != Ok(found) {
            return Err(
                matrix.error(start, format!("the {side} is given as {value}, but the data's is {found}"))
            );
        }
    }
    Ok(())
}
