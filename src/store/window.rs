//! The size that the window had last time.

use std::io::Read;

use serde::{Deserialize, Serialize};

use super::Persistent;
use super::writer::{SaveFailure, SaveNotice, Writer};
use crate::host::{Host, IfPresent, Jobs, Location};

const LONGEST_FILE: u64 = 4096;
/// A size is written once it has lasted this long, so that dragging a corner writes one file.
const LASTING_SECONDS: f64 = 0.5;

/// In the units in which the system takes a window's size: points on macOS, and pixels elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
}

pub struct SavedWindow {
    file: Location,
    size: Option<WindowSize>,
    writer: Writer<()>,
}

impl SavedWindow {
    /// A file that makes no sense is as good as none.
    pub(super) fn open(host: &dyn Host, file: Location) -> Self {
        let input = host.stamp(&file).and_then(|_| host.open(&file).ok());
        let mut text = String::new();
        let read = input.and_then(|input| input.take(LONGEST_FILE).read_to_string(&mut text).ok());
        let size = read.and_then(|_| ron::from_str(text.trim_start_matches('\u{FEFF}')).ok());
        Self { file, size, writer: Writer::new() }
    }

    pub fn size(&self) -> Option<WindowSize> {
        self.size
    }

    pub fn set_size(&mut self, size: WindowSize) {
        self.size = Some(size);
        self.writer.request();
        self.writer.delay(LASTING_SECONDS);
    }
}

/// A size that cannot be kept is not worth a word to the player.
impl Persistent for SavedWindow {
    fn update(&mut self, seconds: f64, jobs: &Jobs, notices: &mut Vec<SaveNotice>) {
        self.writer.finish(seconds, false, String::new, notices);
        if self.writer.is_due()
            && let Some(Ok(text)) = self.size.as_ref().map(ron::to_string)
        {
            let file = self.file.clone();
            self.writer.start(jobs, move |host| {
                let written = host.write(&file, (text + "\n").as_bytes(), IfPresent::Replace);
                written.map_err(|cause| SaveFailure::Permanent(cause.to_string()))
            });
        }
    }

    fn retry_now(&mut self) {
        self.writer.delay(0.0);
    }

    fn is_saving(&self) -> bool {
        self.writer.is_busy()
    }

    fn failure(&self) -> Option<&str> {
        None
    }
}
