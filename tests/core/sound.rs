use std::time::Duration;

use eggfall::sound::{Cue, Mixer, SAMPLE_RATE, Track};

const CUES: [Cue; 20] = [
    Cue::Catch { tick: 0, streak: 1 },
    Cue::BadLuck,
    Cue::Move,
    Cue::Streak,
    Cue::Count,
    Cue::Go,
    Cue::Hint,
    Cue::Undo,
    Cue::Select,
    Cue::Confirm,
    Cue::Back,
    Cue::Denied,
    Cue::Finish,
    Cue::Bronze,
    Cue::Silver,
    Cue::Gold,
    Cue::Lost,
    Cue::Draw,
    Cue::Erase,
    Cue::Saved,
];

fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![f32::NAN; (seconds * SAMPLE_RATE as f32) as usize];
    mixer.render(&mut samples);
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples
}

fn playing(track: Track) -> Mixer {
    let mut mixer = Mixer::default();
    mixer.set_music(Some(track));
    mixer
}

fn effect(cue: Cue, seconds: f32) -> Vec<f32> {
    let mut mixer = Mixer::default();
    mixer.play(cue);
    listen(&mut mixer, seconds)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The semitones above middle C of the strongest note.
fn strongest_note(samples: &[f32]) -> i32 {
    let strength = |&note: &i32| {
        let hertz = 261.63 * (note as f32 / 12.0).exp2();
        let step = std::f32::consts::TAU * hertz / SAMPLE_RATE as f32;
        let (x, y) = samples.iter().enumerate().fold((0.0, 0.0), |(x, y), (index, sample)| {
            let (sin, cos) = (step * index as f32).sin_cos();
            (x + sample * cos, y + sample * sin)
        });
        f32::hypot(x, y) as u32
    };
    (-12..48).max_by_key(strength).unwrap()
}

#[test]
fn every_cue_is_its_own_sound_and_starts_and_ends_without_a_click() {
    let sounds = CUES.map(|cue| effect(cue, 2.5));
    for (cue, sound) in CUES.iter().zip(&sounds) {
        assert!((0.03..0.9).contains(&peak(sound)), "{cue:?} peaks at {}", peak(sound));
        let first = sound.iter().position(|&sample| sample != 0.0).unwrap();
        let last = sound.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!(last < sound.len() - 1000, "{cue:?} does not end");
        assert!(sound[first].abs() < 0.005 && sound[last].abs() < 0.005, "{cue:?} clicks");
        assert_eq!(sounds.iter().filter(|&other| other == sound).count(), 1, "{cue:?}");
    }
}

#[test]
fn a_streak_climbs_the_pentatonic_scale_and_stays_high() {
    let note = |streak| strongest_note(&effect(Cue::Catch { tick: 0, streak }, 0.1)) - 12;
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 11].map(note), [0, 0, 2, 4, 7, 9, 12, 24]);
    for streak in [12, 13, 14, 15, 1000, u32::MAX] {
        assert!([19, 21, 24, 26].contains(&note(streak)));
    }
}

#[test]
fn catches_are_in_the_key_of_the_music() {
    let mut in_g = playing(Track::Meadow);
    in_g.set_volumes(0.0, 1.0);
    in_g.play(Cue::Catch { tick: 0, streak: 1 });
    assert_eq!(strongest_note(&listen(&mut in_g, 0.1)), 7);
}

#[test]
fn every_track_is_long_and_about_as_loud_as_the_others() {
    for track in Track::ALL {
        assert!(track.length() >= Duration::from_secs(60), "{track:?}");
        let opening = listen(&mut playing(track), 4.0);
        assert!((0.05..0.13).contains(&loudness(&opening)), "{track:?}: {}", loudness(&opening));
        assert!((opening.iter().sum::<f32>() / opening.len() as f32).abs() < 0.002, "{track:?}");
    }
}

#[test]
fn a_track_comes_round_to_its_beginning() {
    let mut mixer = playing(Track::Orchard);
    let whole = listen(&mut mixer, Track::Orchard.length().as_secs_f32() + 3.0);
    let second = SAMPLE_RATE as usize;
    let lap = (Track::Orchard.length().as_secs_f64() * f64::from(SAMPLE_RATE)).round() as usize;
    assert_eq!(whole[second..2 * second], whole[lap + second..lap + 2 * second]);
    assert!(whole.chunks(second).all(|part| loudness(part) > 0.02));
    assert!(peak(&whole) < 0.8);
}

#[test]
fn a_storm_of_cues_does_not_clip_and_leaves_nothing_behind() {
    let mut mixer = playing(Track::Title);
    for _ in 0..200 {
        CUES.iter().cycle().take(200).for_each(|&cue| mixer.play(cue));
        assert!(peak(&listen(&mut mixer, 0.01)) <= 0.9);
    }
    mixer.set_music(None);
    listen(&mut mixer, 2.5);
    assert_eq!(peak(&listen(&mut mixer, 0.1)), 0.0);
}

#[test]
fn a_change_of_track_fades_out_and_then_starts_the_new_one() {
    let (mut changed, mut unchanged) = (playing(Track::Title), playing(Track::Title));
    assert_eq!(listen(&mut changed, 1.0), listen(&mut unchanged, 1.0));
    changed.set_music(Some(Track::Calm));
    let (fade, full) = (listen(&mut changed, 0.28), listen(&mut unchanged, 0.28));
    let shares: Vec<_> =
        fade.chunks(960).zip(full.chunks(960)).map(|(a, b)| loudness(a) / loudness(b)).collect();
    assert!(shares.is_sorted_by(|a, b| a > b), "{shares:?}");
    assert!(shares[0] > 0.9 && shares[13] < 0.15, "{shares:?}");

    let calm = listen(&mut playing(Track::Calm), 0.2);
    assert!(listen(&mut changed, 0.3).windows(calm.len()).any(|part| part == calm));
}

#[test]
fn the_sound_is_the_same_however_the_device_asks_for_it() {
    let whole = listen(&mut playing(Track::Canyon), 1.0);
    let (mut mixer, mut pieces) = (playing(Track::Canyon), vec![0.0; whole.len()]);
    for piece in pieces.chunks_mut(441) {
        mixer.set_music(Some(Track::Canyon));
        mixer.set_volumes(1.0, 1.0);
        mixer.render(piece);
    }
    assert_eq!(whole, pieces);
}

#[test]
fn volumes_act_apart_and_survive_nonsense() {
    let heard = |music, effects| {
        let mut mixer = playing(Track::Title);
        mixer.set_volumes(music, effects);
        mixer.play(Cue::Go);
        listen(&mut mixer, 0.3)
    };
    assert_eq!(heard(0.0, 1.0), effect(Cue::Go, 0.3));
    assert_eq!(heard(1.0, 0.0), listen(&mut playing(Track::Title), 0.3));
    assert_eq!(heard(7.0, f32::INFINITY), heard(1.0, 1.0));
    assert_eq!(peak(&heard(-1.0, f32::NAN)), 0.0);
    assert!(loudness(&heard(0.5, 0.5)) < loudness(&heard(1.0, 1.0)) / 2.0);
}

#[test]
fn turning_the_music_off_glides_to_silence() {
    let mut mixer = playing(Track::Title);
    listen(&mut mixer, 0.5);
    mixer.set_volumes(0.0, 1.0);
    assert!(peak(&listen(&mut mixer, 0.02)) > 0.02);
    listen(&mut mixer, 0.2);
    assert_eq!(peak(&listen(&mut mixer, 0.1)), 0.0);
}
