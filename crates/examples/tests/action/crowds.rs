//! The programs for crowds and for maps made in code.
