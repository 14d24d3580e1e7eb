//! Pictures from the software renderer, through the canvas and the painter.

mod atlas;
mod crowds;
mod faults;
mod maps;
mod rig;
mod sprites;
mod ui;
