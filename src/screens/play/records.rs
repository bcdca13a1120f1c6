//! What is printed and kept of a finished round, and what the results say of it.

use super::results::{Emblem, Summary};
use super::{Choice, Mode, Play};
use crate::canvas::Ink;
use crate::catalog::{LoadedLevel, career};
use crate::formats::counted;
use crate::host::Job;
use crate::level::Score;
use crate::round::Round;
use crate::rules::{Assist, Medal, Route, RunKind};
use crate::screens::screen::{Context, Destination, Intent};
use crate::screens::widgets::words::{compact, grouped};
use crate::screens::widgets::{Item, medal_name};
use crate::solver::Table;
use crate::store::Best;

impl Play {
    pub(super) fn record(&mut self, context: &mut Context) -> Summary {
        if let Mode::Endless(game) = &self.mode {
            return game.summary(&self.round, context);
        }
        context.print_result(&self.loaded, self.round.state().score());
        let previous_best =
            if matches!(self.mode, Mode::Test) { None } else { self.file_run(context) };
        let mut summary = self.level_summary(previous_best, context);
        match &mut self.mode {
            Mode::Puzzle if self.round.lost() > 0 => summary = self.unsolved_summary(summary),
            Mode::Daily(daily) if daily.counts() => {
                daily.end_try(&self.round, context);
                let days = counted(context.store.progress.streak_of_days(daily.date) as u64, "day");
                summary.news.push((format!("{days} in a row"), Ink::Lime));
                summary.items.retain(|item| item.choice() != Choice::Restart);
                let practise =
                    Item::new(Choice::Restart, "Practise").keyed(Intent::Restart, context);
                summary
                    .items
                    .splice(..0, [Item::new(Choice::CopyResult, "Copy the result"), practise]);
            }
            Mode::Daily(_) => summary.heading = format!("Practice: {}", summary.heading),
            _ => {}
        }
        summary
    }

    /// In a puzzle, taking turns and taking them back is how it is meant to be played.
    pub(super) fn run_kind(&self) -> RunKind {
        let assists = self.round.assists();
        match self.mode {
            Mode::Puzzle
                if assists.contains(&Assist::Hints) || assists.contains(&Assist::Solver) =>
            {
                RunKind::Assisted
            }
            Mode::Puzzle => RunKind::Unassisted,
            _ => RunKind::of(assists),
        }
    }

    /// `round` is this one's part of the level so far.
    pub(super) fn summary_so_far(&self, round: &Round, context: &Context) -> Summary {
        let (score, optimum) = (u64::from(round.state().score()), round.solved().optimum());
        let percent = (100 * score).checked_div(optimum.into()).unwrap_or(100);
        let mut items = vec![
            Item::new(Choice::Review, "Review"),
            Item::new(Choice::Resume, "Play on after all"),
            retry(context),
        ];
        items.extend(self.next_level_item());
        // The best play of a part may differ from the whole level's, which the panel goes by.
        let mut news = vec![("Against the best play so far".into(), Ink::Fog)];
        if self.round.lost() != round.lost() {
            let lost = compact(self.round.lost().into());
            news.push((format!("{lost} lost over the whole level"), Ink::Steel));
        }
        Summary {
            heading: self.loaded.name.clone(),
            emblem: Emblem::Figure(format!("{percent}%"), "so far"),
            score,
            out_of: Some(optimum),
            news,
            figures: vec![("Tick", grouped(round.state().now()))],
            lives_lost: None,
            shows_lapses: true,
            items,
        }
    }

    pub(super) fn next_level_item(&self) -> Option<Item<Choice>> {
        let label = match self.mode {
            Mode::Puzzle => "Next puzzle",
            _ if self.playlist.current().ends_the_campaign() => "The ending",
            _ => "Next level",
        };
        Destination::after(&self.playlist).map(|_| Item::new(Choice::NextLevel, label))
    }

    /// Returns the score that the run had to beat.
    fn file_run(&self, context: &mut Context) -> Option<Score> {
        let (id, name, kind) = (self.loaded.id.clone(), self.loaded.name.clone(), self.run_kind());
        let progress = &mut context.store.progress;
        let previous = progress.record(&id).and_then(|record| Some(record.best(kind)?.score));
        let run = Best::new(
            self.round.run().route(),
            self.round.state().score(),
            self.loaded.solved.optimum(),
        );
        progress.change(move |progress| progress.add_run(&id, &name, &run, kind));
        previous
    }

    /// What matters most comes first, and no figure is said twice.
    fn level_summary(&self, previous_best: Option<Score>, context: &Context) -> Summary {
        let (solved, score) = (&self.loaded.solved, self.round.state().score());
        let optimum = solved.optimum();
        let gain = previous_best.filter(|&best| score > best).map(|best| score - best);
        let new_best =
            gain.map(|gain| (format!("A new best, by {}!", compact(gain.into())), Ink::Lime));
        let missed = Medal::ALL.into_iter().rev().filter(|medal| medal.needs(optimum) > score);
        let goal = match missed.min_by_key(|medal| medal.needs(optimum)) {
            Some(medal) => {
                let ((name, ink), more) = (medal_name(medal), medal.needs(optimum) - score);
                (format!("{} more for {}", compact(more.into()), name.to_lowercase()), ink)
            }
            None => ("Nobody could have caught more".into(), Ink::Gold),
        };
        let fair = solved.fair.as_ref().map(|run| run.state().score());
        let figures = [
            ("Your best", previous_best.filter(|&best| best > score)),
            ("Fair score", fair.filter(|&fair| fair != optimum)),
        ];

        // The likeliest choice comes first.
        let mut items = vec![Item::new(Choice::Review, "Review"), retry(context)];
        items.extend(self.next_level_item());
        if score == optimum {
            items.reverse();
        }
        items.push(Item::new(Choice::WatchSolution, "Watch the solution"));
        items.extend(
            Table::fits(&solved.level).ok().map(|()| Item::new(Choice::Table, "How it is solved")),
        );
        Summary {
            heading: self.loaded.name.clone(),
            emblem: Emblem::Medal(self.round.medal()),
            score: score.into(),
            out_of: Some(optimum),
            news: new_best.into_iter().chain([goal]).collect(),
            figures: figures
                .into_iter()
                .filter_map(|(label, value)| Some((label, compact(value?.into()))))
                .collect(),
            lives_lost: None,
            shows_lapses: true,
            items,
        }
    }

    /// Where the eggs were lost is the puzzle's answer, so it is given only if asked for.
    fn unsolved_summary(&self, summary: Summary) -> Summary {
        let mut items = vec![Item::new(Choice::Restart, "Try again")];
        items.extend(self.next_level_item());
        items.push(Item::new(Choice::Review, "Show me where").showing("hint"));
        let news =
            vec![(format!("There is a way to catch {} more", self.round.lost()), Ink::White)];
        Summary {
            emblem: Emblem::Figure("?".into(), "Not yet"),
            news,
            figures: Vec::new(),
            shows_lapses: false,
            items,
            ..summary
        }
    }
}

/// Remembers where in the campaign the player is.
pub fn note_opening(loaded: &LoadedLevel, context: &mut Context) {
    let id = Some(loaded.id.clone());
    if career::is_in_campaign(loaded.level()) && context.store.progress.last_played != id {
        context.store.progress.change(move |progress| progress.last_played = id.clone());
    }
}

fn retry(context: &Context) -> Item<Choice> {
    Item::new(Choice::Restart, "Retry").keyed(Intent::Restart, context)
}

pub fn best<'a>(loaded: &LoadedLevel, context: &'a Context) -> Option<&'a Best> {
    Some(context.store.progress.record(&loaded.id)?.standing()?.0)
}

/// The run to race: the one that came with the level, or else the player's best. A long one takes
/// several frames to read.
pub fn ghost(loaded: &LoadedLevel, context: &Context) -> Job<Option<Route>> {
    let (given, field) = (loaded.run.clone(), loaded.level().field());
    let own_best = best(loaded, context).cloned();
    context.jobs.start("Reading the best run", move |_| {
        given.map(|run| run.route().clone()).or_else(|| own_best?.route(field))
    })
}
