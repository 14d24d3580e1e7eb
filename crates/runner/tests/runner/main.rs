//! The game loop, driven as a backend drives it but on a clock of the test's own.

mod input;
mod replays;
mod rig;
mod time;
mod window;
