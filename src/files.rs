//! Level files on disk.
