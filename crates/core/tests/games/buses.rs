//! Buses, and sounds at places.
