//! The programs for cards and inventories.
