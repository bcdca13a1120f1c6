//! Tunes, their layers, and their volume.

use eggfall::sound::{Cue, Track};

use super::ear::{loudness, peak, pulses, sharpest_edge};
use super::studio::{RATE, Studio, WORLDS, paced};

fn difference(one: &[f32], other: &[f32]) -> Vec<f32> {
    one.iter().zip(other).map(|(one, other)| one - other).collect()
}

#[test]
fn left_to_themselves_the_tracks_are_about_as_loud_as_each_other() {
    for track in Track::ALL {
        let opening = Studio::playing(track).listen(4.0);
        assert!((0.05..0.13).contains(&loudness(&opening)), "{track:?}: {}", loudness(&opening));
        assert!((opening.iter().sum::<f32>() / opening.len() as f32).abs() < 0.002, "{track:?}");
    }
}

#[test]
fn a_tune_comes_round_to_its_beginning() {
    const LAP: i32 = 48 * 8;
    let [first, second] = [0, LAP].map(|from| {
        let mut studio = Studio::default();
        studio.round(WORLDS[0], from - 16..from + 8, 20);
        studio.round(WORLDS[0], from + 8..from + 24, 20)
    });
    assert!(loudness(&difference(&first, &second)) < loudness(&first) / 10.0);
}

#[test]
fn layers_join_as_the_streak_grows_until_20() {
    for world in WORLDS {
        let mixes =
            [0, 3, 6, 10, 15, 20, 200].map(|streak| Studio::default().round(world, 0..32, streak));
        assert!(loudness(&mixes[0]) > 0.04, "{world:?}: {}", loudness(&mixes[0]));
        for pair in mixes[..6].windows(2) {
            assert!(peak(&difference(&pair[0], &pair[1])) > 0.02, "{world:?}");
        }
        assert!(mixes[5] == mixes[6] && peak(&mixes[6]) < 0.8, "{world:?}");
    }
}

#[test]
fn a_lost_streak_leaves_just_the_bare_tune() {
    for world in WORLDS {
        let [dropped, bare] = [30, 0].map(|streak| {
            let mut studio = Studio::default();
            studio.round(world, 0..9, streak);
            studio.round(world, 9..10, 0);
            studio.round(world, 10..20, 0)
        });
        assert!(peak(&difference(&dropped, &bare)) < 1e-5, "{world:?}");
    }
}

#[test]
fn a_pause_fades_every_note_without_a_click() {
    for world @ (track, speed) in WORLDS {
        let [paused, unpaused] = [0.0, speed].map(|speed_now| {
            let mut studio = Studio::default();
            studio.round(world, 0..16, 30);
            let mut sound = studio.listen(0.05);
            sound.extend(studio.set(paced(track, 16.0 + 0.05 * speed, speed_now, 30)).listen(0.3));
            sound
        });
        let at = (0.05 * RATE) as usize;
        let change = difference(&paused, &unpaused);
        assert!(peak(&change[..at + 48]) < 0.01, "{track:?}");
        assert!(sharpest_edge(&paused[at + 5700..]) < 0.002, "{track:?}");
        assert_eq!(peak(&paused[at + 6000..]), 0.0, "{track:?}");
    }
}

#[test]
fn a_new_track_starts_at_once_while_the_old_one_fades() {
    let mut changed = Studio::playing(Track::Title);
    changed.listen(1.0);
    let changed = changed.set(Some(Track::Calm.into())).listen(0.4);
    let old = difference(&changed, &Studio::playing(Track::Calm).listen(0.4));
    assert!(peak(&old[..1000]) > 0.05 && peak(&old[6000..]) < 1e-5);
}

#[test]
fn a_retry_is_counted_in_aloud_even_during_a_fanfare() {
    let mut studio = Studio::playing(Track::Meadow).with_volumes(1.0, 0.01);
    studio.cue(Cue::Gold).listen(0.3);
    studio.round(WORLDS[0], -4..-3, 0);
    assert_eq!(pulses(&studio.round(WORLDS[0], -3..0, 0)[..35_000]).len(), 3);
}

#[test]
fn any_pulse_at_all_is_survived() {
    let odd = [f64::NAN, f64::INFINITY, f64::MIN, f64::MAX, -1.0, 0.0, 1e-300, 0.01, 5.0, 1e19];
    let mut studio = Studio::default();
    for (tick, speed) in odd.into_iter().flat_map(|tick| odd.map(|speed| (tick, speed))) {
        studio.set(paced(Track::Night, tick, speed, u32::MAX)).listen(0.03);
        studio.cue(Cue::Catch { tick: u64::MAX, streak: u32::MAX }).listen(0.02);
    }
    studio.set(None).listen(0.5);
    assert_eq!(peak(&studio.listen(0.1)), 0.0);
    assert!(loudness(&studio.round(WORLDS[4], 0..8, 0)) > 0.03);
}

#[test]
fn volumes_act_apart_and_survive_nonsense() {
    let heard = |music, effects| {
        Studio::playing(Track::Title).with_volumes(music, effects).cue(Cue::Hint).listen(0.3)
    };
    assert_eq!(heard(0.0, 1.0), Studio::default().cue(Cue::Hint).listen(0.3));
    assert_eq!(heard(1.0, 0.0), Studio::playing(Track::Title).listen(0.3));
    assert_eq!(heard(7.0, f32::INFINITY), heard(1.0, 1.0));
    assert_eq!(peak(&heard(-1.0, f32::NAN)), 0.0);
    assert!(loudness(&heard(0.5, 0.5)) < loudness(&heard(1.0, 1.0)) / 2.0);
}

#[test]
fn turning_the_music_off_glides_to_silence() {
    let mut studio = Studio::playing(Track::Title);
    studio.listen(0.5);
    let mut studio = studio.with_volumes(0.0, 1.0);
    assert!(peak(&studio.listen(0.02)) > 0.02);
    studio.listen(0.2);
    assert_eq!(peak(&studio.listen(0.1)), 0.0);
}
