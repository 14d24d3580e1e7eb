//! The recordings, golden pictures and saves that a user of release 1 stored. Those files must not change to pass a
//! test. The game that plays them is ordinary test code, and follows the API.

mod game;
mod stored;
