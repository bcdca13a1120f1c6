//! The text files under `assets`, built into the binary. A debug build follows their edits.

mod files;
mod watch;

use std::sync::{OnceLock, PoisonError, RwLock};

pub use files::Files;
pub use watch::watch;

/// A value parsed from asset files, to be kept in a `static`.
///
/// After its first use, `get` neither reads files nor allocates, so the audio thread can call it.
pub struct Asset<T: 'static> {
    parse: fn(&Files) -> Result<T, String>,
    current: OnceLock<RwLock<&'static T>>,
}

impl<T: Sync> Asset<T> {
    pub const fn new(parse: fn(&Files) -> Result<T, String>) -> Self {
        Self { parse, current: OnceLock::new() }
    }

    /// The latest value that parsed. An earlier one is never freed, so it can be held for any time.
    ///
    /// # Panics
    /// If the built-in files do not parse.
    pub fn get(&'static self) -> &'static T {
        let current = self.current.get_or_init(|| {
            let value = (self.parse)(&Files::BUILT_IN).unwrap_or_else(|cause| panic!("{cause}"));
            // Registering after the parse makes it reload after the assets that it is made from.
            watch::register(self);
            RwLock::new(Box::leak(Box::new(value)))
        });
        *current.read().unwrap_or_else(PoisonError::into_inner)
    }
}

trait Reload: Sync {
    fn reload(&self, files: &Files) -> Result<(), String>;
}

impl<T: Sync> Reload for Asset<T> {
    fn reload(&self, files: &Files) -> Result<(), String> {
        let value = Box::leak(Box::new((self.parse)(files)?));
        *self.current.wait().write().unwrap_or_else(PoisonError::into_inner) = value;
        Ok(())
    }
}
