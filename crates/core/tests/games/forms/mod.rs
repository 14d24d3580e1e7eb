//! Forms, worked as a player works them.

mod controls;
mod dialogue;
mod drawing;
mod mouse;
mod rig;
mod rows;
mod typing;
