//! The user interface: screens, menus, dialogue boxes and panels.
//!
//! A [`Menu`] is a list of lines to choose from. A [`Form`] also has toggles, sliders, choices, bindings and text fields.

mod controls;
mod dialogue;
mod form;
mod menu;
mod navigation;
mod panel;
mod screens;

pub use controls::{Control, Controls};
pub use dialogue::{Dialogue, Reply, Speech};
pub use form::{Form, Response, Rows};
pub use menu::Menu;
pub use panel::Panel;
pub use screens::{Go, Screens};
