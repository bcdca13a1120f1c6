//! Plays the music: the layers that the streak has earned, the pulse, and the notes of catches.

use super::bus::Bus;
use super::harmony::OCTAVE;
use super::music::{Music, Track};
use super::notation::Note;
use super::playhead::{Playhead, StepSpan, TickGrid};
use super::tune::{Layered, Tune};

/// With no pulse a tune has the layers of this streak: its melody, but not its drums.
const RESTING_STREAK: u32 = 10;

/// Up to this many ticks a second each is marked. Beyond, each step is.
const FASTEST_MARKED: f64 = 13.0;
const MARK_SECONDS: f64 = 0.04;
const OFF_BEAT_LOUDNESS: f32 = 0.7;

const CATCH_SECONDS: f64 = 0.16;
/// A catch that is this many seconds behind a beat still passes for being on it.
const CATCH_TOLERANCE: f64 = 0.045;

/// From this streak a catch has a second, lower note.
const HARMONY_STREAK: u32 = 10;
const HARMONY_LOUDNESS: f32 = 0.45;

/// Notes that are cut short fade over this many seconds.
const CUT_SECONDS: f32 = 0.12;

#[derive(Debug, Default)]
pub struct Band {
    pub bus: Bus,
    /// The seconds by which the music runs ahead of the game.
    pub sound_delay: f64,
    music: Option<Music>,
    /// When `music` was set.
    music_set_at: f64,
    playhead: Playhead,
    /// The streak whose layers are sounding, if any are.
    streak: Option<u32>,
}

impl Band {
    /// With no music, cues still need a key: they take the title's.
    pub fn track(&self) -> Track {
        self.music.map_or(Track::Title, |music| music.track)
    }

    pub fn step(&self) -> f64 {
        self.playhead.step()
    }

    pub fn set_music(&mut self, music: Option<Music>, now: f64) {
        if music.map(|music| music.track) != self.music.map(|music| music.track) {
            self.playhead = Playhead::default();
            self.fade_out();
        }
        self.music = music;
        self.music_set_at = now;
    }

    /// Starts the notes of the `seconds` that begin at `now`.
    pub fn advance(&mut self, tune: &Tune, now: f64, seconds: f64) {
        let Some(Music { pulse, .. }) = self.music else { return };
        let Some(span) = self.playhead.advance(seconds, tune.tempo, pulse, now - self.music_set_at)
        else {
            self.fade_out();
            return;
        };
        if span.is_cut {
            self.fade_out();
        }
        let streak = pulse.map_or(RESTING_STREAK, |pulse| pulse.streak);
        self.set_layers(tune, streak, &span);
        for layered in tune.starting(span.due.clone()) {
            if layered.joins <= streak {
                self.start(layered, &span);
            }
        }
        if let Some(grid) = self.playhead.grid() {
            self.mark_ticks(tune, grid, &span);
        }
    }

    /// The note of a catch, an octave above the melody so that it stands clear, and its harmony if
    /// the streak has earned one.
    pub fn catch(&self, tune: &Tune, tick: u64, streak: u32) -> (Note, Option<Note>) {
        let mut start = 0.0;
        let (chord, pitch) = match self.playhead.grid() {
            Some(grid) => {
                let (step, wait) = self.beat_for_catch(tick, grid);
                start = wait;
                (tune.chord_at(step), tune.line_at(step, grid.stride()))
            }
            // The ticks give the tune's shape, and what is sounding gives the harmony.
            None => {
                let chord = tune.chord_at(self.step());
                (chord, chord.at_or_below(tune.line_at(tick as f64, 1.0)))
            }
        };
        let note = Note { start, ..Note::new(tune.catch, pitch.raised(OCTAVE), CATCH_SECONDS) };
        let harmony = Note { pitch: chord.under(note.pitch), loudness: HARMONY_LOUDNESS, ..note };
        (note, (streak >= HARMONY_STREAK).then_some(harmony))
    }

    /// The step on which a catch at `tick` sounds, and the seconds until then.
    ///
    /// With a sound delay the music has passed the catch's own step by the time that the catch is
    /// known. The catch then takes the first step that is still to come, so that it keeps the beat.
    fn beat_for_catch(&self, tick: u64, grid: TickGrid) -> (f64, f64) {
        let own_step = tick as f64 * grid.steps_a_tick;
        if self.sound_delay <= CATCH_TOLERANCE {
            return (own_step, 0.0);
        }
        let steps_passed = (self.sound_delay - CATCH_TOLERANCE) * grid.steps_per_second();
        let step = own_step + (steps_passed / grid.stride()).ceil() * grid.stride();
        let steps_to_wait = (step - self.step()).clamp(0.0, grid.stride());
        (step, steps_to_wait / grid.steps_per_second())
    }

    /// Whether ticks come too fast to be told apart by ear.
    pub fn is_racing(&self) -> bool {
        let pulse = self.music.and_then(|music| music.pulse);
        pulse.is_some_and(|pulse| pulse.ticks_per_second > FASTEST_MARKED)
    }

    fn fade_out(&mut self) {
        if self.streak.is_some() {
            self.streak = None;
            self.bus.fade_layers(0.., CUT_SECONDS);
        }
    }

    fn set_layers(&mut self, tune: &Tune, streak: u32, span: &StepSpan) {
        let before = self.streak.replace(streak);
        if Some(streak) < before {
            self.bus.fade_layers(streak + 1.., CUT_SECONDS);
        } else if Some(streak) > before {
            for layered in tune.swelling(span.due.start) {
                if before < Some(layered.joins) && layered.joins <= streak {
                    self.start(layered, span);
                }
            }
        }
    }

    fn mark_ticks(&mut self, tune: &Tune, grid: TickGrid, span: &StepSpan) {
        let spacing = if self.is_racing() { 1.0 } else { grid.steps_a_tick };
        let first_from = |step: f64| (step / spacing).ceil() as i64;
        let mark = Note::new(tune.pulse, tune.pulse.home, MARK_SECONDS * span.steps_per_second);
        for index in first_from(span.due.start)..first_from(span.due.end) {
            let start = index as f64 * spacing;
            let loudness = if start % tune.steps_a_beat == 0.0 { 1.0 } else { OFF_BEAT_LOUDNESS };
            self.start(Layered { note: Note { start, loudness, ..mark }, joins: 0 }, span);
        }
    }

    fn start(&mut self, Layered { note, joins }: Layered, span: &StepSpan) {
        let start = (note.start - span.origin).max(0.0) / span.steps_per_second;
        let length = note.length / span.steps_per_second;
        self.bus.start(&Note { start, length, ..note }, joins);
    }
}
