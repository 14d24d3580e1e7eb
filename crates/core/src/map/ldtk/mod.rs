//! What only LDtk's maps have: layers of numbers, tiles that are stacked or off the grid, and the rules that lay them.

pub(crate) mod int_grid;
pub(crate) mod laid_tiles;
pub(crate) mod rules;
