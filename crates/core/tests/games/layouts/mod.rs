//! Screens that are not lists, worked as a player works them.

mod arranging;
mod carrying;
mod drawing;
mod opening;
mod pointing;
mod rig;
mod saving;
mod steering;
