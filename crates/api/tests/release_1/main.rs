//! A user of release 1: their code, and the files that they stored. None of it may change to pass a test.

mod frozen;
mod game;
mod implementations;
mod stored;
