//! What the results say of a round, in each mode.

use crate::active_run::{ActiveRun, Recorded};
use crate::canvas::Ink;
use crate::catalog::{LevelKind, LoadedLevel};
use crate::formats::counted;
use crate::level::Score;
use crate::round::{Endless, Round};
use crate::rules::{Medal, RunKind};
use crate::scene::Character;
use crate::store::Record;
use crate::ui::Context;
use crate::ui::widgets::medal_name;
use crate::ui::widgets::words::{compact, grouped};

pub struct Summary {
    pub heading: String,
    pub emblem: Emblem,
    pub score: u64,
    /// The words under the score.
    pub out_of: String,
    /// The most important first, since not all may have room.
    pub news: Vec<(String, Ink)>,
    /// How the run was played, if that is worth a word.
    pub remark: Option<String>,
}

pub enum Emblem {
    Medal(Option<Medal>),
    /// Large, with a few words under it.
    Figure(String, &'static str),
}

impl Summary {
    /// `ghost_score` is that of a run that came with the level.
    pub fn of_whole(
        round: &Round,
        loaded: &LoadedLevel,
        recorded: &Recorded,
        ghost_score: Option<Score>,
        context: &Context,
    ) -> Self {
        let mut summary = Self::plain(round, loaded);
        if let Some(endless) = round.mode().endless() {
            return summary.of_endless(round, endless, context);
        }
        if let Some(rival) = Character::in_round(round) {
            return summary.of_duel(round, rival);
        }
        if let Some(date) = recorded.day {
            let days = counted(context.store.progress.streak_of_days(date) as u64, "day");
            summary.news.push((format!("{days} in a row"), Ink::Lime));
        } else if let LevelKind::Daily(_) = loaded.identity.kind {
            summary.heading = format!("Practice: {}", summary.heading);
        }
        if let Some(ghost_score) = ghost_score {
            summary.news.push(race_news(round.state().score(), ghost_score));
        }
        summary.add_medal_news(round, loaded, &recorded.previous);
        summary
    }

    /// For a run that was ended early. Eggs that are already out of reach count as lost.
    pub fn of_part(run: &ActiveRun) -> Self {
        let round = run.round();
        let score = u64::from(round.state().score());
        let possible = score + u64::from(round.solved().eggs_behind(round.state()));
        let percent = (100 * score).checked_div(possible).unwrap_or(100);
        let mut news = vec![(format!("Up to tick {}", grouped(round.state().now())), Ink::White)];
        if run.is_saved() {
            news.push(("The run is saved".into(), Ink::Lime));
        }
        Self {
            emblem: Emblem::Figure(format!("{percent}%"), "so far"),
            out_of: format!("of {}", grouped(possible)),
            news,
            ..Self::plain(round, run.loaded())
        }
    }

    fn plain(round: &Round, loaded: &LoadedLevel) -> Self {
        let marks_the_run = |&&assist: &&_| round.mode().kind_with(assist) != RunKind::Unassisted;
        let names: Vec<_> =
            round.assists().iter().filter(marks_the_run).map(|assist| assist.name()).collect();
        let names =
            if names.len() > 2 { format!("{} and more", names[0]) } else { names.join(", ") };
        Self {
            heading: loaded.name.clone(),
            emblem: Emblem::Medal(round.medal()),
            score: round.state().score().into(),
            out_of: format!("of {}", grouped(round.solved().optimum().into())),
            news: Vec::new(),
            remark: match round.kind() {
                RunKind::Unassisted => None,
                RunKind::ByTurns => Some(format!("Played {names}")),
                RunKind::Assisted => Some(format!("Assisted: {names}")),
            },
        }
    }

    fn add_medal_news(&mut self, round: &Round, loaded: &LoadedLevel, previous: &Record) {
        let score = round.state().score();
        let optimum = round.solved().optimum();
        let kind = round.kind();

        if let Some(best) = previous.best(kind).filter(|best| score > best.score) {
            let gain = compact((score - best.score).into());
            self.news.push((format!("New best{}, up {gain}!", kind.remark()), Ink::Lime));
        }
        if let Some(alone) = previous.highest_without_help().filter(|_| kind == RunKind::Assisted) {
            self.news
                .push((format!("Best without help: {}", grouped(alone.score.into())), Ink::White));
        }
        let missed = Medal::ALL.into_iter().rev().filter(|medal| medal.needs(optimum) > score);
        self.news.push(match missed.min_by_key(|medal| medal.needs(optimum)) {
            Some(medal) => {
                let ((name, ink), more) = (medal_name(medal), medal.needs(optimum) - score);
                (format!("{} more for {}", compact(more.into()), name.to_lowercase()), ink)
            }
            None => ("Nobody could catch more".into(), Ink::Gold),
        });
        let fair = round.solved().fair.as_ref().map(|run| run.state().score());
        if let Some(fair) = fair.filter(|&fair| fair != optimum && loaded.shows_figures()) {
            self.news.push((format!("Fair score {}", grouped(fair.into())), Ink::Fog));
        }
    }

    fn of_duel(mut self, round: &Round, rival: Character) -> Self {
        let lead = round.state().lead();
        let greatest = round.solved().optimal.state().lead();
        self.out_of = format!("to {}", i64::from(round.state().score()) - lead);
        self.news.push(match lead {
            1.. => (format!("You beat the {} by {lead}!", rival.name), Ink::Lime),
            0 => (format!("A draw with the {}", rival.name), Ink::White),
            _ => (format!("The {} won by {}", rival.name, -lead), Ink::Rose),
        });
        self.news.push(match lead {
            ..=0 => (rival.habit.into(), Ink::White),
            _ if round.medal() == Some(Medal::Bronze) => {
                (format!("Lead by {} for silver", (greatest + 1) / 2), medal_name(Medal::Silver).1)
            }
            _ if lead < greatest => (format!("Lead by {greatest} for gold"), Ink::Gold),
            _ => ("Nobody could lead by more".into(), Ink::Gold),
        });
        self
    }

    fn of_endless(self, round: &Round, endless: &Endless, context: &Context) -> Self {
        let table = context.store.progress.high_scores.table();
        let mut news = Vec::new();
        match table.iter().position(|game| game.seed == endless.seed()) {
            Some(0) => news.push(("New high score!".into(), Ink::Gold)),
            Some(place) => news.push((format!("High score {}", place + 1), Ink::Gold)),
            None => {}
        }
        let eggs = counted(round.state().score().into(), "egg");
        news.push((format!("{eggs}, {} in a row", endless.longest_streak()), Ink::White));
        Self {
            heading: "Game over".into(),
            emblem: Emblem::Figure(endless.wave_number().to_string(), "wave"),
            score: endless.points(),
            out_of: "points".into(),
            news,
            ..self
        }
    }
}

fn race_news(score: Score, rival: Score) -> (String, Ink) {
    match (score.cmp(&rival), grouped(score.abs_diff(rival).into())) {
        (std::cmp::Ordering::Greater, gap) => (format!("You beat the ghost by {gap}!"), Ink::Lime),
        (std::cmp::Ordering::Equal, _) => ("A draw with the ghost".into(), Ink::Lilac),
        (std::cmp::Ordering::Less, gap) => (format!("The ghost won by {gap}"), Ink::Lilac),
    }
}
