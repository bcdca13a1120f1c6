//! An endless game on screen: new waves as they are needed, their banners, and the high score.

use std::sync::Arc;

use super::results::{Emblem, Summary};
use super::{Choice, Mode, Play};
use crate::canvas::Ink;
use crate::catalog::LoadedLevel;
use crate::host::Job;
use crate::level::Level;
use crate::round::{Command, Endless, Event, Pace, Round, SolvedLevel, Wave, WaveEnd};
use crate::rules::{Assist, RunKind};
use crate::screens::screen::{Context, Intent};
use crate::screens::widgets::Item;
use crate::screens::widgets::words::grouped;
use crate::sound::Cue;
use crate::store::HighScore;
use crate::world::World;

const WAVES_IN_A_WORLD: usize = 2;
/// A wave is announced for this many of its ticks, in which its first eggs are still high up.
const ANNOUNCING_TICKS: u64 = 6;

pub struct EndlessGame {
    pub tally: Endless,
    last_wave_end: Option<WaveEnd>,
    more: Option<Job<(SolvedLevel, Vec<Wave>)>>,
}

impl EndlessGame {
    pub fn new(seed: String, first: &Level) -> Self {
        Self { tally: Endless::new(seed, first), last_wave_end: None, more: None }
    }

    pub fn world(&self) -> World {
        World::in_turn((self.tally.wave_number() as usize - 1) / WAVES_IN_A_WORLD)
    }

    /// How the last wave went, while the new one is being announced.
    pub fn announcement(&self, round: &Round) -> Option<WaveEnd> {
        self.last_wave_end
            .filter(|_| round.state().now() < self.tally.wave().first_tick + ANNOUNCING_TICKS)
    }

    /// Files the game so far among the high scores, and returns its place there, from 0.
    pub fn keep(&self, round: &Round, context: &mut Context) -> Option<usize> {
        let kind = RunKind::of(round.assists());
        let entry = HighScore {
            points: Some(self.tally.points()).filter(|&points| points > 0)?,
            caught: round.state().score(),
            wave: self.tally.wave_number(),
            date: context.jobs.host().today().to_string(),
            assisted: kind == RunKind::Assisted,
            by_turns: kind == RunKind::ByTurns,
            seed: self.tally.seed().into(),
        };
        let (progress, filed) = (&mut context.store.progress, entry.clone());
        if !progress.high_scores().contains(&entry) {
            progress.change(move |progress| progress.add_high_score(&filed));
        }
        progress.high_scores().iter().position(|other| *other == entry)
    }

    pub fn summary(&self, round: &Round, context: &mut Context) -> Summary {
        let (tally, lives_lost) = (&self.tally, self.tally.lives_lost(round));
        let news = self.keep(round, context).map(|place| match place {
            0 => ("Your best game!".into(), Ink::Gold),
            _ => (format!("High score {}", place + 1), Ink::Gold),
        });
        let won_back = Some(tally.lives_won()).filter(|&lives| lives > 0);
        let figures = [
            ("Eggs caught", Some(round.state().score())),
            ("Longest streak", Some(tally.longest_streak())),
            ("Lives won back", won_back),
        ];
        Summary {
            heading: "Game over".into(),
            emblem: Emblem::Figure(tally.wave_number().to_string(), "Wave reached"),
            score: tally.points(),
            out_of: None,
            news: news.into_iter().collect(),
            figures: figures
                .into_iter()
                .filter_map(|(label, value)| Some((label, grouped(value?.into()))))
                .collect(),
            lives_lost: Some(lives_lost),
            shows_lapses: true,
            items: vec![
                Item::new(Choice::Restart, "New game").keyed(Intent::Restart, context),
                Item::new(Choice::Review, "Review"),
            ],
        }
    }
}

impl Play {
    pub(super) fn follow_endless(&mut self, events: &[Event], context: &mut Context) {
        let Mode::Endless(game) = &mut self.mode else { return };
        if let Some(made) = game.more.as_ref().and_then(Job::poll) {
            game.more = None;
            // Without more waves the game ends with the last one, and the player has been told why.
            if let Some((solved, waves)) = made.ok().filter(|_| !self.round.is_over()) {
                let solved = Arc::new(solved);
                self.round.lengthen(Arc::clone(&solved));
                self.loaded =
                    Arc::new(LoadedLevel { name: "Endless".into(), ..self.loaded.with(solved) });
                game.tally.set_waves(waves);
            }
        } else if game.more.is_none()
            && game.tally.needs_more_waves()
            && events.iter().any(|it| *it != Event::Finished)
        {
            let (tally, level) = (game.tally.clone(), Arc::clone(self.loaded.level()));
            game.more = Some(context.jobs.start("Making waves", move |_| {
                let (level, waves) = tally.lengthened(&level);
                (SolvedLevel::new(Arc::new(level)), waves)
            }));
        }
        if let Some(end) = game.tally.follow(&mut self.round, events) {
            game.last_wave_end = Some(end);
            game.keep(&self.round, context);
            context.cue(if end == WaveEnd::Flawed { Cue::Go } else { Cue::Streak });
            self.round.set_pace(context.pace(game.tally.wave().speed));
        }
        if matches!(self.round.pace(), Pace::Steady(speed) if speed < game.tally.wave().speed)
            && self.round.is_ticking()
        {
            self.round.obey(Command::Note(Assist::Slower));
        }
    }
}
