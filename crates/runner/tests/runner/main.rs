//! The game loop, driven as a backend drives it but on a clock of the test's own.

mod dev_tools;
mod format_v1;
mod input;
mod replays;
mod rig;
mod saves;
mod time;
mod window;
