//! The window's size: its first, and the one that it had last time.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::canvas::SCREEN;
use crate::files;

const FILE: &str = "window.ron";
const LONGEST_FILE: u64 = 4096;
/// The zoom of a first window at a display scale of 100%.
const FIRST_ZOOM: f32 = 3.0;
/// The share of the monitor that a first window may take, which leaves room for its title bar.
const FIRST_SHARE: f32 = 0.95;
const SMALLEST: Size = Size { width: 160, height: 90 };
const LARGEST: Size = Size { width: 8192, height: 8192 };
/// A size is written once it has lasted this long, so that dragging a corner writes one file.
const LASTING: Duration = Duration::from_millis(500);

/// In the units in which the system takes a window's size: points on macOS, and pixels elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    fn fits(self, room: Self) -> bool {
        self.width <= room.width && self.height <= room.height
    }

    fn suits(self, room: Self) -> bool {
        SMALLEST.fits(self) && self.fits(room)
    }
}

#[derive(Clone, Copy)]
pub struct Monitor {
    /// 1.25 at a display scale of 125%.
    pub scale: f32,
    pub size: Option<Size>,
}

/// The size that the window last had, unless that is unknown or does not suit this monitor.
pub fn opening_size(folder: &Path, monitor: Monitor) -> Size {
    let room = monitor.size.unwrap_or(LARGEST);
    read(&folder.join(FILE)).filter(|size| size.suits(room)).unwrap_or_else(|| {
        let most = |room: u32, side: i32| (FIRST_SHARE * room as f32 / side as f32).floor();
        let most = most(room.width, SCREEN.width).min(most(room.height, SCREEN.height));
        let zoom = (FIRST_ZOOM * monitor.scale).round().min(most).max(1.0) as u32;
        Size { width: zoom * SCREEN.width as u32, height: zoom * SCREEN.height as u32 }
    })
}

fn read(path: &Path) -> Option<Size> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LONGEST_FILE)?;
    ron::from_str(fs::read_to_string(path).ok()?.trim_start_matches('\u{FEFF}')).ok()
}

/// Saves each new size on a thread of its own. Dropping it waits for the last.
pub struct SizeKeeper {
    last: Size,
    writer: Option<(Sender<Size>, JoinHandle<()>)>,
}

impl SizeKeeper {
    pub fn new(folder: PathBuf, opened: Size) -> Self {
        let (sender, sizes) = mpsc::channel();
        Self { last: opened, writer: Some((sender, thread::spawn(move || keep(&folder, &sizes)))) }
    }

    pub fn note(&mut self, size: Size) {
        if size != self.last
            && size.suits(LARGEST)
            && let Some((sender, _)) = &self.writer
        {
            self.last = size;
            sender.send(size).ok();
        }
    }
}

impl Drop for SizeKeeper {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}

fn keep(folder: &Path, sizes: &Receiver<Size>) {
    while let Ok(mut size) = sizes.recv() {
        while let Ok(newer) = sizes.recv_timeout(LASTING) {
            size = newer;
        }
        // A size that cannot be kept is not worth a word to the player.
        write(folder, size).ok();
    }
}

fn write(folder: &Path, size: Size) -> io::Result<()> {
    let text = ron::to_string(&size).map_err(io::Error::other)?;
    fs::create_dir_all(folder)?;
    files::write_atomically(&folder.join(FILE), |file| writeln!(file, "{text}"))
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    const FIRST: Size = Size { width: 960, height: 540 };

    fn monitor(scale: f32, width: u32, height: u32) -> Monitor {
        Monitor { scale, size: Some(Size { width, height }) }
    }

    #[test]
    fn the_first_size_follows_the_scale_and_fits_the_monitor() {
        let home = TempDir::new().unwrap();
        let width = |monitor| opening_size(home.path(), monitor).width;
        assert_eq!(width(monitor(1.0, 1920, 1080)), 960);
        assert_eq!(width(monitor(1.25, 1920, 1080)), 1280);
        assert_eq!(width(monitor(2.0, 3840, 2160)), 1920);
        assert_eq!(width(monitor(2.0, 1920, 1080)), 1600);
        assert_eq!(width(monitor(0.0, 200, 100)), 320);
    }

    #[test]
    fn the_last_sensible_size_comes_back_and_an_unchanged_one_writes_nothing() {
        let home = TempDir::new().unwrap();
        let folder = home.path().join("eggfall");
        SizeKeeper::new(folder.clone(), FIRST).note(FIRST);
        assert!(!folder.exists());

        let mut keeper = SizeKeeper::new(folder.clone(), FIRST);
        for (width, height) in [(1000, 600), (1283, 777), (1, 1)] {
            keeper.note(Size { width, height });
        }
        drop(keeper);
        let size = opening_size(&folder, monitor(1.0, 1920, 1080));
        assert_eq!(size, Size { width: 1283, height: 777 });
    }

    #[test]
    fn a_bad_or_absurd_file_is_ignored() {
        let home = TempDir::new().unwrap();
        let opened = |text: &str| {
            fs::write(home.path().join(FILE), text).unwrap();
            opening_size(home.path(), monitor(1.0, 1920, 1080))
        };
        for text in ["", "(width: 7", "(width: -5, height: 500)", "(width: 0, height: 0)"] {
            assert_eq!(opened(text), FIRST, "{text}");
        }
        assert_eq!(opened("(width: 3000, height: 500)"), FIRST);
        assert_eq!(opened("\u{FEFF}(width: 700, height: 500)\r\n").width, 700);
    }
}
