//! Pictures from the software renderer, through the canvas and the painter.

mod atlas;
mod cameras;
mod chunks;
mod crowds;
mod dialogue;
mod effect_mistakes;
mod faults;
mod figure_scenes;
mod figures;
mod finer_output;
mod kept;
mod laid_layers;
mod layers;
mod light;
mod looks;
mod maps;
mod meshes;
mod mistakes;
mod nestings;
mod order;
mod pace;
mod particles;
mod patches;
mod rig;
mod sprites;
mod text;
mod threads;
mod transitions;
mod ui;
mod viewports;

/// What `figure_scenes` draws with, which has another name in the other crate that includes it.
use lutin_core as library;
use lutin_soft::SoftRenderer;
