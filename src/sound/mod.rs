//! Effects and music, synthesised.
