//! Ways to record the mixer: plainly, or between an uneven game and an uneven device.

use std::ops::Range;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use eggfall::sound::{Cue, Mixer, Music, Pulse, SAMPLE_RATE, Track};

pub const RATE: f64 = SAMPLE_RATE as f64;
const PERIOD: usize = 480;

/// Each world's tune, with a speed from the middle of its levels.
pub const WORLDS: [(Track, f64); 5] = [
    (Track::Meadow, 4.0),
    (Track::Orchard, 5.0),
    (Track::Canyon, 5.5),
    (Track::Glacier, 6.25),
    (Track::Night, 7.0),
];

pub fn paced(track: Track, tick: f64, ticks_per_second: f64, streak: u32) -> Option<Music> {
    Some(Music { track, pulse: Some(Pulse { tick, ticks_per_second, streak }) })
}

/// A mixer whose clock is exact.
#[derive(Default)]
pub struct Studio {
    pub mixer: Mixer,
    now: f64,
}

impl Studio {
    pub fn playing(track: Track) -> Self {
        let mut studio = Self::default();
        studio.set(Some(track.into()));
        studio
    }

    pub fn with_volumes(mut self, music: f32, effects: f32) -> Self {
        self.mixer.set_volumes(music, effects);
        self
    }

    pub fn set(&mut self, music: Option<Music>) -> &mut Self {
        self.mixer.set_music(music, self.now);
        self
    }

    pub fn cue(&mut self, cue: Cue) -> &mut Self {
        self.mixer.play(cue);
        self
    }

    pub fn listen(&mut self, seconds: f64) -> Vec<f32> {
        let mut samples = vec![f32::NAN; (seconds * RATE).round() as usize];
        self.mixer.render(&mut samples, self.now);
        self.now += samples.len() as f64 / RATE;
        assert!(samples.iter().all(|sample| sample.is_finite()));
        samples
    }

    /// Plays these ticks of a round, with a pulse at each.
    pub fn round(&mut self, world: (Track, f64), ticks: Range<i32>, streak: u32) -> Vec<f32> {
        let (track, speed) = world;
        let tick =
            |tick: i32| self.set(paced(track, tick.into(), speed, streak)).listen(1.0 / speed);
        ticks.flat_map(tick).collect()
    }
}

/// A machine on which nothing comes quite on time.
pub struct Machine {
    /// The least and the most seconds between frames.
    pub frames: Range<f64>,
    /// The device's clock, against the game's.
    pub device_speed: f64,
    /// The device asks for this many periods in a row.
    pub burst: usize,
}

pub struct Recording {
    pub samples: Vec<f32>,
    rate: f64,
}

impl Recording {
    /// The seconds, by the game's clock, at which the pulse is heard.
    pub fn pulses(&self) -> Vec<f64> {
        super::ear::pulses(&self.samples).into_iter().map(|at| at as f64 / self.rate).collect()
    }

    pub fn during(&self, seconds: Range<f64>) -> &[f32] {
        &self.samples[(seconds.start * self.rate) as usize..(seconds.end * self.rate) as usize]
    }
}

impl Machine {
    pub const USUAL: Self = Self { frames: 0.004..0.03, device_speed: 1.001, burst: 2 };

    /// `game` gives the music at a time, or nothing for a frame that never came.
    pub fn record(&self, seconds: f64, game: impl Fn(f64) -> Option<Music>) -> Recording {
        let mut dice = ChaCha8Rng::seed_from_u64(1);
        let mut roll = |range: &Range<f64>| {
            range.start + (range.end - range.start) * f64::from(dice.next_u32()) / 2f64.powi(32)
        };
        let mut mixer = Mixer::default();
        let rate = RATE * self.device_speed;
        let mut samples = vec![0.0; (seconds * rate) as usize];
        let mut frame = 0.0;
        let period = PERIOD as f64 / rate;
        let usual_lead = period * (self.burst + 2) as f64 / 2.0;
        for (index, burst) in samples.chunks_mut(PERIOD * self.burst).enumerate() {
            let asked_at = (index * self.burst) as f64 * period - period - roll(&(0.0..period));
            while frame <= asked_at {
                // A pulse is stamped only once the frame's work is done.
                if let Some(music) = game(frame) {
                    mixer.set_music(Some(music), frame + roll(&(0.0..0.004)));
                }
                frame += roll(&self.frames);
            }
            for out in burst.chunks_mut(PERIOD) {
                mixer.render(out, asked_at + usual_lead);
            }
        }
        Recording { samples, rate }
    }
}
