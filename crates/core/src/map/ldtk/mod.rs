//! What only LDtk's maps have.
//!
//! | file | job |
//! |---|---|
//! | `int_grid` | layers whose cells hold numbers |
//! | `stacks` | tiles that are stacked, faded or off the grid |
//! | `stored_stacks` | their saved form |
//! | `rules` | auto-tiling, which lays those tiles from the numbers |
//! | `plan` | builds a layer from all three, for the loader |

mod int_grid;
pub(crate) mod plan;
pub(crate) mod rules;
pub(crate) mod stacks;
pub(super) mod stored_stacks;
