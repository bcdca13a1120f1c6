//! What the real program gives to ALSA, whose sound card here is a pipe.

use std::fs::{self, File};
use std::io::Read;
use std::sync::mpsc::{Receiver, sync_channel};

use eggfall::sound::SAMPLE_RATE;

use crate::desktop::{BASKET, Desktop, eventually};
use crate::waiting::Process;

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
            let samples = bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it));
            let Ok(()) = sender.send(samples.collect()) else { return };
        }
    });
    seconds
}

#[test]
#[ignore = "needs an X server"]
fn the_music_is_heard_unclipped_and_m_turns_it_off_and_on() {
    let desktop = Desktop::new();
    let seconds = listen(&desktop);
    let mut game = desktop.command(env!("CARGO_BIN_EXE_eggfall"));
    game.env("ALSA_CONFIG_PATH", desktop.path("alsa.conf"));
    // Or a sound server would be preferred, and the music heard in the room.
    game.env("PULSE_SERVER", desktop.path("no-server"));
    fs::write(desktop.path("level.in"), crate::EXAMPLE).unwrap();
    let _game = Process(game.args(["--step", "level.in"]).spawn().unwrap());
    eventually("the basket", || desktop.patch_of(BASKET));
    desktop.xdotool("search --onlyvisible --name ^Eggfall$ windowfocus --sync");

    let loudness = || {
        let samples = seconds.try_recv().ok()?;
        assert!(samples.iter().all(|sample| sample.abs() <= 0.9));
        Some((samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt())
    };
    for _ in 0..2 {
        eventually("a second of music", || loudness().filter(|&it| it > 0.01));
        desktop.xdotool("key m");
        eventually("a second of silence", || loudness().filter(|&it| it < 1e-5));
        desktop.xdotool("key m");
    }
}
