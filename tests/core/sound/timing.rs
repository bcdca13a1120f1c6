//! The beat keeps to the ticks.

use std::ops::Range;

use eggfall::sound::{Music, Track};

use super::ear::{loudness, peak};
use super::studio::{Machine, Recording, WORLDS, paced};

const TOLERANCE: f64 = 0.02;

/// A round whose tick 0 comes `origin` seconds in.
fn steady(track: Track, speed: f64, origin: f64) -> impl Fn(f64) -> Option<Music> {
    move |now| paced(track, (now - origin) * speed, speed, 0)
}

/// Within these seconds there is one pulse for each time `origin + n * gap`, and no other.
#[track_caller]
fn assert_on_the_beat(recording: &Recording, seconds: Range<f64>, origin: f64, gap: f64) {
    let beat_at = |time: f64| (time - origin) / gap;
    let beats = beat_at(seconds.start).ceil() as i64..beat_at(seconds.end).ceil() as i64;
    let mut heard = recording.pulses();
    heard.retain(|&time| beats.contains(&(beat_at(time).round() as i64)));
    assert!(!beats.is_empty());
    assert_eq!(heard.len(), beats.clone().count(), "one every {gap} s: {heard:.3?}");
    let errors = beats.zip(heard).map(|(beat, time)| (origin + beat as f64 * gap - time).abs());
    let worst = errors.fold(0.0, f64::max);
    assert!(worst < TOLERANCE, "{worst} s out, with one every {gap} s");
}

#[test]
fn every_tick_of_the_count_and_of_a_minute_is_heard_within_20_ms() {
    let extremes = [(Track::Night, 3.0), (Track::Meadow, 12.0), (Track::Orchard, 0.1)];
    let device_speeds = [1.001, 0.999].into_iter().cycle();
    for ((track, speed), device_speed) in WORLDS.into_iter().chain(extremes).zip(device_speeds) {
        let machine = Machine { device_speed, ..Machine::USUAL };
        let recording = machine.record(64.0, steady(track, speed, 1.5));
        assert_on_the_beat(&recording, 0.1..63.5, 1.5, 1.0 / speed);
    }
}

#[test]
fn music_for_a_late_speaker_is_played_that_much_early() {
    for (track, speed) in [WORLDS[0], WORLDS[4], (Track::Metronome, 4.0 / 3.0)] {
        let music = steady(track, speed, 1.5);
        let recording = Machine::USUAL.record(10.0, |now| Some(music(now)?.ahead(0.2)));
        assert_on_the_beat(&recording, 0.1..9.4, 1.3, 1.0 / speed);
    }
}

#[test]
fn a_race_is_marked_every_so_many_ticks() {
    for (speed, ticks) in [(20.0, 4.0), (100.0, 32.0), (5000.0, 1024.0)] {
        let recording = Machine::USUAL.record(10.0, steady(Track::Meadow, speed, 0.0));
        assert_on_the_beat(&recording, 0.1..9.5, 0.0, ticks / speed);
    }
}

#[test]
fn far_too_fast_to_follow_a_tune_keeps_its_own_tempo() {
    let [fast, faster] =
        [1e6, 1e9].map(|speed| Machine::USUAL.record(3.0, steady(Track::Night, speed, 0.0)));
    assert!(fast.samples == faster.samples && loudness(&fast.samples) > 0.03);
}

#[test]
fn slow_frames_and_a_deep_buffer_neither_drop_nor_double_a_tick() {
    let slow_frames = Machine { frames: 0.05..0.27, ..Machine::USUAL };
    for machine in [slow_frames, Machine { burst: 10, ..Machine::USUAL }] {
        let recording = machine.record(15.0, steady(Track::Glacier, 6.5, 0.0));
        assert_on_the_beat(&recording, 1.0..14.5, 0.0, 1.0 / 6.5);
    }
}

#[test]
fn the_beat_stops_for_a_pause_and_a_rewind_and_comes_back_on_the_tick() {
    for (track, speed) in [WORLDS[0], WORLDS[4]] {
        let recording = Machine::USUAL.record(64.0, |now| {
            let (played, is_running) = match now {
                ..20.03 => (now, true),
                ..23.4 => (20.03, false),
                ..40.0 => (now - 3.37, true),
                ..42.0 => (36.63 - (now - 40.0) * 5.0, false),
                _ => (now - 15.37, true),
            };
            paced(track, played * speed, if is_running { speed } else { 0.0 }, 0)
        });
        for (seconds, origin) in [(0.1..20.0, 0.0), (23.47..39.9, 3.37), (42.07..63.5, 15.37)] {
            assert_on_the_beat(&recording, seconds, origin, 1.0 / speed);
        }
        assert_eq!(peak(recording.during(20.3..23.4)), 0.0);
        assert_eq!(peak(recording.during(40.3..42.0)), 0.0);
    }
}

#[test]
fn a_change_of_speed_or_a_seek_is_followed_at_once() {
    let recording = Machine::USUAL.record(12.0, |now| match now {
        ..3.1 => paced(Track::Canyon, now * 5.0, 5.0, 0),
        ..6.1 => paced(Track::Canyon, 15.5 + (now - 3.1) * 6.0, 6.0, 0),
        ..9.1 => paced(Track::Canyon, 33.5 + (now - 6.1) * 12.0, 12.0, 0),
        _ => paced(Track::Canyon, 4e9 + (now - 9.1) * 12.0, 12.0, 0),
    });
    assert_on_the_beat(&recording, 3.2..6.0, 3.1 - 0.5 / 6.0, 1.0 / 6.0);
    assert_on_the_beat(&recording, 6.2..9.0, 6.1 - 0.5 / 12.0, 1.0 / 12.0);
    assert_on_the_beat(&recording, 9.2..11.5, 9.1, 1.0 / 12.0);
}

#[test]
fn a_hitch_that_costs_the_game_time_repeats_no_tick() {
    for lost in [0.05, 0.15, 0.3] {
        let recording = Machine::USUAL.record(6.0 + lost, |now| match now - 3.05 {
            ..0.0 => steady(Track::Night, 8.0, 0.0)(now),
            since if since < lost => None,
            _ => steady(Track::Night, 8.0, lost)(now),
        });
        let ticks = recording.pulses().into_iter().filter(|time| (0.1..5.9 + lost).contains(time));
        assert_eq!(ticks.count(), 47, "{lost}");
        assert_on_the_beat(&recording, 3.4 + lost..5.9, lost, 1.0 / 8.0);
    }
}

#[test]
fn the_music_waits_for_a_game_that_has_stalled() {
    let recording = Machine::USUAL.record(8.0, |now| match now {
        ..2.0 => steady(Track::Glacier, 6.0, 0.0)(now),
        ..5.1 => None,
        _ => steady(Track::Glacier, 6.0, 3.1)(now),
    });
    assert_eq!(peak(recording.during(2.7..5.1)), 0.0);
    assert_on_the_beat(&recording, 5.2..7.5, 3.1, 1.0 / 6.0);
}
