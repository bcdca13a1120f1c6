//! The window, the keyboard and the sound device.

pub mod speaker;
