//! The numbers and rules of the seven scenes, checked from outside: input in, traces and pictures out.

mod balls;
mod demo;
mod explorer;
mod hero;
mod menagerie;
mod platformer;
mod pong;
mod recordings;
mod soak;
mod stray_taps;
mod support;
mod walk;
mod whole_game;
mod world;
