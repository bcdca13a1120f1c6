//! Cues, a track and two volumes in; samples out.

use std::mem::{Discriminant, discriminant};

use super::library::{self, Library};
use super::tune::Tune;
use super::voice::{Note, Voice};
use super::{Cue, SAMPLE_RATE, Track, samples};

/// Samples mixed at a time.
const BLOCK: usize = 256;

/// Room is made for this many once, since a device's callback should not allocate.
const MAX_VOICES: usize = 96;

/// A cue is dropped within this many seconds of its like, where it would only add a buzz.
const REPEAT_GAP: f32 = 0.04;

const FADE_OUT_SECONDS: f32 = 0.3;
const VOLUME_CHANGE_SECONDS: f32 = 0.05;

/// A glide slows as the gain falls, but no further than for this gain, so that it ends.
const SLOWEST_GLIDE: f32 = 0.1;

/// No sample is greater.
const CEILING: f32 = 0.9;
const LIMITER_RECOVERY_SECONDS: f32 = 0.2;

/// The semitones that a streak climbs: the major pentatonic scale, which suits every chord of a key.
const STREAK_SCALE: [i32; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/// Past the top a streak circles these notes, rather than growing shrill or stuck.
const STREAK_CROWN: [i32; 4] = [19, 21, 24, 26];

#[derive(Debug)]
pub struct Mixer {
    library: &'static Library,
    wanted: Option<Track>,
    playing: Option<Track>,
    /// Where the playing tune is, in samples.
    position: u32,
    music: Bus,
    effects: Bus,
    /// The kinds of cue that began a moment ago, with the samples until they may again.
    recent: Vec<(Discriminant<Cue>, u32)>,
    /// The limiter's memory of the greatest sample, never below the ceiling.
    peak: f32,
}

impl Default for Mixer {
    /// Silent, at full volume.
    fn default() -> Self {
        Self {
            library: library::get(),
            wanted: None,
            playing: None,
            position: 0,
            music: Bus::new(),
            effects: Bus::new(),
            recent: Vec::with_capacity(MAX_VOICES),
            peak: CEILING,
        }
    }
}

impl Mixer {
    /// Starts an effect, in the key of the music.
    pub fn play(&mut self, cue: Cue) {
        let (kind, notes) = (discriminant(&cue), self.library.effect(cue));
        if self.effects.is_muted()
            || self.effects.voices.len() + notes.len() > MAX_VOICES
            || self.recent.iter().any(|&(recent, _)| recent == kind)
        {
            return;
        }
        self.recent.push((kind, samples(REPEAT_GAP)));
        let key = self.wanted.map_or(0, |track| self.library.tune(track).key);
        let rise = if let Cue::Catch { streak, .. } = cue { streak_rise(streak) } else { 0 };
        self.effects.voices.extend(notes.iter().map(|&note| {
            Voice::new(&Note { pitch: note.pitch.raised(key + rise), ..note }, note.start)
        }));
    }

    /// Fades out any other track, then plays this one from its beginning.
    pub fn set_music(&mut self, track: Option<Track>) {
        self.wanted = track;
    }

    /// Each is from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.music.set_volume(music);
        self.effects.set_volume(effects);
    }

    /// Fills `out` with the next samples.
    pub fn render(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        for block in out.chunks_mut(BLOCK) {
            self.add_music(block);
            self.effects.add_to(block, self.effects.volume, VOLUME_CHANGE_SECONDS);
            self.limit(block);
            self.recent.retain_mut(|(_, wait)| {
                *wait = wait.saturating_sub(block.len() as u32);
                *wait > 0
            });
        }
    }

    fn add_music(&mut self, block: &mut [f32]) {
        if self.playing != self.wanted && (self.playing.is_none() || self.music.gain == 0.0) {
            (self.playing, self.position) = (self.wanted, 0);
            self.music.voices.clear();
            self.music.gain = self.music.volume;
        }
        let Some(track) = self.playing.filter(|_| !self.music.is_muted()) else { return };
        self.start_notes(self.library.tune(track), block.len() as u32);
        if self.playing == self.wanted {
            self.music.add_to(block, self.music.volume, VOLUME_CHANGE_SECONDS);
        } else {
            self.music.add_to(block, 0.0, FADE_OUT_SECONDS);
        }
    }

    /// Gives a voice to each note of the next `count` samples, going round the loop.
    fn start_notes(&mut self, tune: &Tune, count: u32) {
        let (early, late) =
            tune.notes.split_at(tune.notes.partition_point(|note| note.start < self.position));
        let delay = |note: &Note| (note.start + tune.length - self.position) % tune.length;
        let due = late.iter().chain(early).take_while(|note| delay(note) < count);
        self.music.voices.extend(due.map(|note| Voice::new(note, delay(note))));
        self.position = (self.position + count) % tune.length;
    }

    /// Turns a crowd of sounds down as a whole, which keeps their shape where clipping would not.
    fn limit(&mut self, block: &mut [f32]) {
        if self.peak == CEILING && block.iter().all(|sample| sample.abs() <= CEILING) {
            return;
        }
        let recovery = 1.0 - 1.0 / samples(LIMITER_RECOVERY_SECONDS) as f32;
        for sample in block {
            self.peak = (self.peak * recovery).max(sample.abs()).max(CEILING);
            *sample = *sample / self.peak * CEILING;
        }
    }
}

fn streak_rise(streak: u32) -> i32 {
    let step = streak.saturating_sub(1) as usize;
    let crown = || STREAK_CROWN[(step - STREAK_SCALE.len()) % STREAK_CROWN.len()];
    STREAK_SCALE.get(step).copied().unwrap_or_else(crown)
}

/// Voices under one volume.
#[derive(Debug)]
struct Bus {
    voices: Vec<Voice>,
    volume: f32,
    /// Glides after the volume, since a jump would click.
    gain: f32,
}

impl Bus {
    fn new() -> Self {
        Self { voices: Vec::with_capacity(MAX_VOICES), volume: 1.0, gain: 1.0 }
    }

    fn set_volume(&mut self, setting: f32) {
        // Squared, so that equal steps of the setting sound about equal.
        self.volume = if setting > 0.0 { setting.min(1.0).powi(2) } else { 0.0 };
        if self.voices.is_empty() {
            self.gain = self.volume;
        }
    }

    fn is_muted(&self) -> bool {
        self.volume == 0.0 && self.gain == 0.0
    }

    /// Adds the voices to `block`, with the gain gliding to `target` in about `seconds`.
    fn add_to(&mut self, block: &mut [f32], target: f32, seconds: f32) {
        if self.voices.is_empty() {
            self.gain = target;
            return;
        }
        let mut dry = [0.0; BLOCK];
        self.voices.retain_mut(|voice| voice.add_to(&mut dry[..block.len()]));
        let glide = self.volume.max(self.gain).max(SLOWEST_GLIDE) / (seconds * SAMPLE_RATE as f32);
        for (sample, dry) in block.iter_mut().zip(dry) {
            self.gain += (target - self.gain).clamp(-glide, glide);
            *sample += dry * self.gain;
        }
    }
}
