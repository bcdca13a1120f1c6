//! Attract mode is left running for hours, so it must not grow. This test has a binary of its own
//! because it counts every allocation in the process.

use std::alloc::System;
use std::sync::Arc;

use cap::Cap;
use eggfall::app::App;
use eggfall::host::Jobs;
use eggfall::platform::DesktopHost;
use eggfall::ui::{Destination, Options};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

const FRAMES_A_MINUTE: u32 = 20 * 60;

#[test]
fn ten_minutes_of_attract_mode_leave_memory_flat() {
    let home = tempfile::TempDir::new().unwrap();
    let options = Options { step: false, speed: None, entropy: 0, full_screen: false, mute: false };
    let mut app = App::new(
        Jobs::new(Arc::new(DesktopHost::within(home.path()))),
        options,
        vec![Destination::Title],
    );
    // The least of each minute, since levels differ in size.
    let least = [(); 11].map(|()| {
        let frames = (0..FRAMES_A_MINUTE).map(|frame| {
            app.update(60.0 / f64::from(FRAMES_A_MINUTE));
            while app.is_busy() {
                app.update(0.0);
            }
            app.draw();
            app.take_output();
            // The first minute begins on the title, before the levels and their art are read.
            if frame < FRAMES_A_MINUTE / 2 { usize::MAX } else { HEAP.allocated() }
        });
        frames.min().unwrap()
    });
    assert!(app.is_moving());
    assert!(least[10] < least[0] + 20_000, "{least:?}");
}
