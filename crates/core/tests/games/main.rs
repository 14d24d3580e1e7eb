//! What a game is made of, through the public API: collision, controllers, camera, input, screens and effects.

mod bad_numbers;
mod bindings;
mod buses;
mod classic_faults;
mod clutter;
mod controllers;
mod crowds;
mod far_away;
mod following;
mod forms;
mod framing;
mod groups;
mod index;
mod layouts;
mod pace;
mod particles;
mod players;
mod random_maps;
mod rays;
mod rig;
mod scripts;
mod solids;
mod stored_forms;
mod surroundings;
mod terrain;
mod tile_objects;
