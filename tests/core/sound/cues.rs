//! Effects, and catches as notes of the tune.

use eggfall::sound::{Cue, Track};

use super::ear::{Tuner, loudness, peak, strongest_note};
use super::studio::{RATE, Studio, WORLDS, paced};

#[rustfmt::skip]
const CUES: [Cue; 20] = [
    Cue::Catch { tick: 0, streak: 1 }, Cue::Lost, Cue::BadLuck, Cue::Move, Cue::Streak, Cue::Count,
    Cue::Go, Cue::Hint, Cue::Undo, Cue::Select, Cue::Confirm, Cue::Back, Cue::Denied, Cue::Finish,
    Cue::Bronze, Cue::Silver, Cue::Gold, Cue::Draw, Cue::Erase, Cue::Saved,
];

fn alone(cue: Cue) -> Vec<f32> {
    Studio::default().cue(cue).listen(3.0)
}

/// A catch at this tick of a round, with the music turned off.
fn catch((track, speed): (Track, f64), tick: u32) -> Vec<f32> {
    let mut studio = Studio::default().with_volumes(0.0, 1.0);
    studio.set(paced(track, tick.into(), speed, 1)).listen(0.02);
    studio.cue(Cue::Catch { tick: tick.into(), streak: 1 }).listen(0.05)
}

#[test]
fn every_cue_is_its_own_sound_and_starts_and_ends_without_a_click() {
    let sounds = CUES.map(alone);
    for (cue, sound) in CUES.iter().zip(&sounds) {
        assert!((0.02..0.9).contains(&peak(sound)), "{cue:?} peaks at {}", peak(sound));
        let first = sound.iter().position(|&sample| sample != 0.0).unwrap();
        let last = sound.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!(last < sound.len() - 1000, "{cue:?} does not end");
        assert!(sound[first].abs() < 0.005 && sound[last].abs() < 0.005, "{cue:?} clicks");
        assert_eq!(sounds.iter().filter(|&other| other == sound).count(), 1, "{cue:?}");
    }
}

#[test]
fn a_move_is_softer_than_bad_luck_and_bad_luck_than_a_loss() {
    let levels = [Cue::Move, Cue::BadLuck, Cue::Lost].map(|cue| loudness(&alone(cue)));
    assert!(levels.is_sorted_by(|softer, louder| softer * 1.5 < *louder), "{levels:?}");
}

#[test]
fn each_medal_is_grander_than_the_last_and_gold_is_far_above_failure() {
    let ends = [Cue::Finish, Cue::Bronze, Cue::Silver, Cue::Gold].map(alone);
    assert!(ends.iter().map(|end| loudness(end)).is_sorted());
    let failure = &ends[0][20_000..26_000];
    let gold = &ends[3][64_000..70_000];
    assert!(strongest_note(failure) < 0 && Tuner::new(24, 6000).amplitude(gold) > 0.05);
}

#[test]
fn catches_play_the_melody_and_fill_its_gaps_from_the_chord() {
    // The Meadow opens "B4 - D5 B4 G4 - A4 B4" over G major.
    let notes = [0, 1, 2, 3, 4, 5, 6, 7].map(|tick| strongest_note(&catch(WORLDS[0], tick)) - 12);
    assert_eq!(notes, [11, 7, 14, 11, 7, 2, 9, 11]);
    assert_eq!(strongest_note(&catch((Track::Meadow, 8.0), 4)) - 12, 14);
}

#[test]
fn under_a_sound_delay_a_catch_waits_for_the_next_beat_and_plays_its_note() {
    let (track, speed) = WORLDS[0];
    for (delay, ticks_later) in [(0.0, 0), (0.03, 0), (0.1, 1), (0.2, 1), (0.25, 1), (0.4, 2)] {
        let mut studio = Studio::default().with_volumes(0.0, 1.0);
        studio.mixer.set_sound_delay(delay);
        // The egg of tick 2 landed 10 ms ago, and the music is ahead by the delay.
        studio.set(paced(track, 2.0 + delay * speed, speed, 1)).listen(0.01);
        let sound = studio.cue(Cue::Catch { tick: 2, streak: 1 }).listen(0.4);
        let first = sound.iter().position(|&sample| sample != 0.0).unwrap();
        let heard_after_landing = 0.01 + first as f64 / RATE + delay;
        let off_the_beat = heard_after_landing - f64::from(ticks_later) / speed;
        assert!((-0.001..0.045).contains(&off_the_beat), "{delay}: {off_the_beat}");
        let melody = strongest_note(&catch(WORLDS[0], 2 + ticks_later));
        assert_eq!(strongest_note(&sound[first..][..2400]), melody, "{delay}");
    }
}

#[test]
fn turn_by_turn_catches_keep_to_the_chord_that_is_sounding() {
    for (seconds, chord) in [(0.1, [2, 7, 11]), (2.5, [0, 4, 7])] {
        let note = |tick| {
            let mut studio = Studio::playing(Track::Meadow).with_volumes(0.0, 1.0);
            studio.listen(seconds);
            strongest_note(&studio.cue(Cue::Catch { tick, streak: 1 }).listen(0.05)) % 12
        };
        let mut heard: Vec<_> = (0..16).map(note).collect();
        heard.sort_unstable();
        heard.dedup();
        assert_eq!(heard, chord);
    }
}

#[test]
fn the_whole_band_does_not_drown_a_catch() {
    for world in WORLDS {
        let mut band = Studio::default();
        for tick in 0..48 {
            let music = band.round(world, tick..tick + 1, 30);
            let catch = catch(world, tick as u32);
            let tuner = Tuner::new(strongest_note(&catch), catch.len());
            let lead = tuner.amplitude(&catch) / tuner.amplitude(&music[960..]);
            assert!(lead > 2.0, "{world:?} at tick {tick}: {lead}");
        }
    }
}

#[test]
fn the_music_makes_way_for_a_fanfare_and_returns() {
    let mut under = Studio::playing(Track::Title).with_volumes(1.0, 0.01);
    let mut plain = Studio::playing(Track::Title);
    under.cue(Cue::Gold);
    let shares = [0.2, 2.0, 1.0, 1.0]
        .map(|seconds| loudness(&under.listen(seconds)) / loudness(&plain.listen(seconds)));
    assert!(shares[1] < 0.1 && shares[3] > 0.99, "{shares:?}");
}

#[test]
fn a_storm_of_cues_does_not_clip_and_leaves_nothing_behind() {
    let mut studio = Studio::playing(Track::Title);
    for _ in 0..200 {
        for &cue in CUES.iter().cycle().take(200) {
            studio.mixer.play(cue);
        }
        assert!(peak(&studio.listen(0.01)) <= 0.9);
    }
    studio.set(None).listen(3.0);
    assert_eq!(peak(&studio.listen(0.1)), 0.0);
}
