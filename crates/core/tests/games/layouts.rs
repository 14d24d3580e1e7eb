//! Screens that are not lists.
