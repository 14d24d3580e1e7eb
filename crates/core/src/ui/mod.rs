//! What surrounds the play: screens, menus and panels.

mod controls;
mod menu;
mod panel;
mod screens;

pub use controls::{Control, Controls};
pub use menu::Menu;
pub use panel::Panel;
pub use screens::{Go, Screens};
