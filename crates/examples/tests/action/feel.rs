//! The programs for slow motion, scripts and looks.
