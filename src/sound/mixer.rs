//! Cues, music and two volumes in; samples out.

use std::mem::{Discriminant, discriminant};

use super::band::Band;
use super::bus::{BLOCK, Bus};
use super::clock::DeviceClock;
use super::cue::Cue;
use super::effect::Fit;
use super::library::LIBRARY;
use super::music::Music;
use super::notation::Note;
use super::voice::{SAMPLE_RATE, samples};

/// A cue is dropped this soon after one of the same kind, where it would only add a buzz.
const REPEAT_GAP: f64 = 0.04;
const RACING_REPEAT_GAP: f64 = 0.11;

/// More than there are kinds of cue, so that remembering them never allocates.
const RECENT_CUES: usize = 32;

/// The share of its volume that the music keeps under a fanfare, and the seconds of its return.
const DUCKED: f32 = 0.08;
const RETURN_SECONDS: f64 = 0.8;

/// No sample is greater.
const CEILING: f32 = 0.9;
const LIMITER_RECOVERY_SECONDS: f32 = 0.2;

/// Its times are seconds on any one clock that keeps pace with the game's.
#[derive(Debug)]
pub struct Mixer {
    clock: DeviceClock,
    band: Band,
    effects: Bus,
    /// The kinds of cue that began a moment ago, with the seconds until they may again.
    recent: Vec<(Discriminant<Cue>, f64)>,
    /// The seconds until the music is back at its full volume.
    ducked_for: f64,
    /// The limiter's memory of the greatest sample, never below the ceiling.
    peak: f32,
}

impl Default for Mixer {
    /// Silent, at full volume.
    fn default() -> Self {
        // The library is parsed on first use, which would be too slow in an audio callback.
        LIBRARY.get();
        Self {
            clock: DeviceClock::default(),
            band: Band::default(),
            effects: Bus::default(),
            recent: Vec::with_capacity(RECENT_CUES),
            ducked_for: 0.0,
            peak: CEILING,
        }
    }
}

impl Mixer {
    /// Starts a cue, in the key of the music.
    pub fn play(&mut self, cue: Cue) {
        let kind = discriminant(&cue);
        if self.recent.iter().any(|&(recent, _)| recent == kind) {
            return;
        }
        let gap = if self.band.is_racing() { RACING_REPEAT_GAP } else { REPEAT_GAP };
        self.recent.push((kind, gap));
        let tune = LIBRARY.get().tune(self.band.track());
        if let Cue::Catch { tick, streak } = cue {
            let (note, harmony) = self.band.catch(tune, tick, streak);
            self.effects.start(&note, 0);
            if let Some(harmony) = harmony {
                self.effects.start(&harmony, 0);
            }
        } else if let Some(effect) = LIBRARY.get().effect(cue)
            && self.effects.can_play(effect.notes.len())
        {
            let chord = tune.chord_at(self.band.step());
            for &note in &effect.notes {
                let mut pitch = tune.scale.transpose(note.pitch);
                if effect.fit == Fit::InChord {
                    pitch = chord.at_or_below(pitch);
                }
                self.effects.start(&Note { pitch, ..note }, 0);
            }
            if effect.fit == Fit::Alone {
                self.ducked_for = self.ducked_for.max(effect.seconds + RETURN_SECONDS);
            }
        }
    }

    /// `now` is the time at which the pulse was taken. A new track starts from its beginning.
    pub fn set_music(&mut self, music: Option<Music>, now: f64) {
        self.band.set_music(music, now);
    }

    /// Tells the mixer that the music runs this many seconds ahead of the game, for a late speaker.
    pub fn set_sound_delay(&mut self, seconds: f64) {
        self.band.sound_delay = seconds;
    }

    /// Each volume is from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        self.band.bus.set_volume(music);
        self.effects.set_volume(effects);
    }

    /// Fills `out` with the next samples, the first of which will be heard at about `heard_at`.
    pub fn render(&mut self, out: &mut [f32], heard_at: f64) {
        let duration = |samples: &[f32]| samples.len() as f64 / f64::from(SAMPLE_RATE);
        let mut now = self.clock.begin(heard_at, duration(out));
        out.fill(0.0);
        for block in out.chunks_mut(BLOCK) {
            let seconds = duration(block);
            self.band.advance(LIBRARY.get().tune(self.band.track()), now, seconds);
            let ducking = (self.ducked_for / RETURN_SECONDS).min(1.0) as f32;
            self.band.bus.add_to(block, 1.0 - ducking * (1.0 - DUCKED));
            self.effects.add_to(block, 1.0);
            self.limit(block);
            self.count_down(seconds);
            now += seconds;
        }
    }

    fn count_down(&mut self, seconds: f64) {
        // A retry does not wait for the fanfare: its count has to be heard.
        let is_counting = self.band.step() < 0.0;
        self.ducked_for = if is_counting { 0.0 } else { (self.ducked_for - seconds).max(0.0) };
        self.recent.retain_mut(|(_, wait)| {
            *wait -= seconds;
            *wait > 0.0
        });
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
