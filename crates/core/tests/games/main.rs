//! What a game is made of, through the public API: collision, controllers, camera, input, screens and effects.

mod bad_numbers;
mod bindings;
mod classic_faults;
mod clutter;
mod controllers;
mod far_away;
mod following;
mod forms;
mod groups;
mod index;
mod random_maps;
mod rays;
mod rig;
mod solids;
mod surroundings;
mod terrain;
mod tile_objects;
