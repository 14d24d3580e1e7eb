//! The programs for several players.
