//! What surrounds the play: screens, menus and panels.

mod menu;
mod panel;
mod screens;

pub use menu::Menu;
pub use panel::Panel;
pub use screens::{Go, Screens};
