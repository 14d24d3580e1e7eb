//! The user interface: screens, menus, layouts, dialogue boxes and panels.
//!
//! A [`Menu`] is a list of lines to choose from. A [`Form`] also has toggles, sliders, choices, bindings and text fields.
//! A [`Layout`] has rows, columns and grids of cells that the game draws itself, such as cards or an inventory.

mod controls;
mod dialogue;
mod focus;
mod form;
mod layout;
mod menu;
mod panel;
mod plate;
mod screens;
mod scroll_bar;
mod tooltip;

pub use controls::{Control, Controls};
pub use dialogue::{Dialogue, Reply, Speech};
pub use form::{Form, Response, Rows};
pub use layout::{Anchor, Block, Cell, Layout, LayoutEvent, Slot};
pub use menu::Menu;
pub use panel::Panel;
pub use screens::{Go, Screens};
