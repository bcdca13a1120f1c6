//! Tests of `rating`.
