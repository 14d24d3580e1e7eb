//! Thicket, played with no window, and once in one.

mod balance;
mod careless;
mod feel;
mod party;
mod rig;
mod round_trips;
mod saves;
mod whole_run;
mod window;
