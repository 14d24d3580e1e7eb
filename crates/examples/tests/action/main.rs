//! Plays the guide's programs for action games, and holds its pictures to what they draw.

mod crowds;
mod feel;
mod layouts;
mod players;
mod rig;
mod sound;
