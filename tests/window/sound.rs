//! What the real program gives to ALSA, whose sound card here is a pipe.

use std::fs::{self, File};
use std::io::Read;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread::sleep;
use std::time::Duration;

use eggfall::sound::SAMPLE_RATE;

use crate::EXAMPLE;
use crate::desktop::{Desktop, eventually};

/// Each second of sound. The game waits while nobody takes one.
fn listen(desktop: &Desktop) -> Receiver<Vec<f32>> {
    desktop.run("mkfifo", "card");
    let card = r#"pcm.!default { type file; slave.pcm { type null }; file "card"; format raw }"#;
    fs::write(desktop.path("alsa.conf"), card).unwrap();
    // Open for writing too, it neither waits for the game nor ends when that reopens it.
    let mut pipe = File::options().read(true).write(true).open(desktop.path("card")).unwrap();
    let (sender, seconds) = sync_channel(0);
    std::thread::spawn(move || {
        let mut bytes = vec![0; 4 * SAMPLE_RATE as usize];
        while pipe.read_exact(&mut bytes).is_ok() {
            let samples = bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample));
            let Ok(()) = sender.send(samples.collect()) else { return };
        }
    });
    seconds
}

#[test]
#[ignore = "needs an X server"]
fn searching_for_a_missing_sound_server_leaks_no_descriptor() {
    let desktop = Desktop::new().launch(&["--step"], EXAMPLE);
    // A search holds a few descriptors for a moment, so the lowest of several counts is taken.
    let fewest_in_a_second = || {
        let counts = (0..10).map(|_| {
            sleep(Duration::from_millis(100));
            desktop.open_descriptors()
        });
        counts.min().unwrap()
    };
    sleep(Duration::from_secs(1));
    let before = fewest_in_a_second();
    sleep(Duration::from_secs(5));
    let after = fewest_in_a_second();
    assert!(after <= before, "{before} grew to {after}");
    assert_eq!(desktop.read("errors"), "");
}

#[test]
#[ignore = "needs an X server"]
fn the_music_is_heard_unclipped_and_m_turns_it_off_and_on() {
    let desktop = Desktop::new();
    let seconds = listen(&desktop);
    let desktop = desktop.launch(&["--step"], EXAMPLE);

    let loudness = || {
        let samples = seconds.try_recv().ok()?;
        assert!(samples.iter().all(|sample| sample.abs() <= 0.9));
        Some(
            (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32)
                .sqrt(),
        )
    };
    for _ in 0..2 {
        eventually("a second of music", || loudness().filter(|&level| level > 0.01));
        desktop.xdotool("key m");
        eventually("a second of silence", || loudness().filter(|&level| level < 1e-5));
        desktop.xdotool("key m");
    }
}
