//! Parsing the assets again when their source files change.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, SystemTime};

use super::files::entries;
use super::{Files, Reload};

const POLL: Duration = Duration::from_millis(250);

/// The assets in use, each after those that it is made from.
static IN_USE: Mutex<Vec<&'static dyn Reload>> = Mutex::new(Vec::new());

pub(super) fn register(asset: &'static dyn Reload) {
    IN_USE.lock().unwrap_or_else(PoisonError::into_inner).push(asset);
}

/// In a debug build, follows the source folder from now on, in a thread of its own. A file that
/// does not parse is reported on standard error, and its last good value stays.
pub fn watch() {
    if !cfg!(debug_assertions) {
        return;
    }
    thread::spawn(|| {
        let mut watcher = Watcher::new(concat!(env!("CARGO_MANIFEST_DIR"), "/assets").as_ref());
        loop {
            let in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner).clone();
            for cause in watcher.poll(&in_use) {
                eprintln!("{cause}");
            }
            thread::sleep(POLL);
        }
    });
}

/// Each file, with when it was written and its length.
type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

struct Watcher {
    folder: PathBuf,
    stamps: Stamps,
    /// How many of the assets in use were parsed from the files as stamped.
    fresh: usize,
}

impl Watcher {
    fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), stamps: Stamps::new(), fresh: 0 }
    }

    /// Reloads what may be out of date, and returns the errors.
    fn poll(&mut self, in_use: &[&dyn Reload]) -> Vec<String> {
        let stamps = stamps(&self.folder);
        let stale = if stamps == self.stamps { &in_use[self.fresh..] } else { in_use };
        self.stamps = stamps;
        self.fresh = in_use.len();
        let files = Files::in_folder(&self.folder);
        stale.iter().filter_map(|asset| asset.reload(&files).err()).collect()
    }
}

fn stamps(path: &Path) -> Stamps {
    if path.is_dir() {
        return entries(path).iter().flat_map(|entry| stamps(entry)).collect();
    }
    let stamp = path.metadata().and_then(|about| Ok((about.modified()?, about.len())));
    vec![(path.to_owned(), stamp.ok())]
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::assets::Asset;

    #[test]
    fn an_edit_is_reloaded_and_a_broken_one_is_reported_once() {
        static FIRST_LINE: Asset<String> = Asset::new(|files| {
            files.parse("palette.txt", |text| Ok(text.lines().next().ok_or("empty")?.to_owned()))
        });
        assert!(FIRST_LINE.get().starts_with('#'));
        let folder = tempfile::tempdir().unwrap();
        let mut watcher = Watcher::new(folder.path());
        let mut save = |text: Option<&str>| {
            if let Some(text) = text {
                fs::write(folder.path().join("palette.txt"), text).unwrap();
            }
            (watcher.poll(&[&FIRST_LINE]), FIRST_LINE.get().as_str())
        };
        assert_eq!(save(Some("one")), (vec![], "one"));
        assert_eq!(save(Some("")), (vec!["assets/palette.txt: empty".to_owned()], "one"));
        assert_eq!(save(None), (vec![], "one"));
        assert_eq!(save(Some("mended")), (vec![], "mended"));
    }
}
