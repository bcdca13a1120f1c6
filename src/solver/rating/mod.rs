//! How hard a level is.
