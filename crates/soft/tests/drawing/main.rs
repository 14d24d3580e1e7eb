//! Pictures from the software renderer, through the canvas and the painter.

mod atlas;
mod crowds;
mod faults;
mod maps;
mod mistakes;
mod nestings;
mod order;
mod rig;
mod sprites;
mod ui;
