//! Pictures from the software renderer, through the canvas and the painter.

mod atlas;
mod cameras;
mod chunks;
mod crowds;
mod dialogue;
mod effect_mistakes;
mod faults;
mod figures;
mod finer_output;
mod layers;
mod light;
mod looks;
mod maps;
mod mistakes;
mod nestings;
mod order;
mod pace;
mod particles;
mod rig;
mod sprites;
mod text;
mod threads;
mod transitions;
mod ui;
mod viewports;
