//! The game loop, driven as a backend drives it but on a clock of the test's own.

mod commands;
mod crashes;
mod cursor;
mod dev_tools;
mod effects;
mod format_v1;
mod format_v3;
mod imports;
mod input;
mod kept_crashes;
mod reloading;
mod replays;
mod rewind;
mod rig;
mod rumble;
mod save_faults;
mod save_updates;
mod saves;
mod shaders;
mod simulation;
mod site;
mod time;
mod touch;
mod typing;
mod unsavable;
mod window;
