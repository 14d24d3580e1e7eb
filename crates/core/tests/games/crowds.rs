//! Flow fields, pushing apart and queries.
