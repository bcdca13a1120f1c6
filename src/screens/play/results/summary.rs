//! What the results say of a round, in each mode.

use crate::canvas::Ink;
use crate::catalog::{LoadedLevel, Playlist, Role};
use crate::formats::counted;
use crate::level::Score;
use crate::owner::{Filed, RunOwner};
use crate::round::{Endless, Round};
use crate::rules::{Medal, RunKind};
use crate::screens::play::action::{Action, Risk};
use crate::screens::play::menus::{leave_item, next_level_item, restart_item};
use crate::screens::screen::Context;
use crate::screens::widgets::words::{compact, grouped};
use crate::screens::widgets::{Item, best_label, medal_name};
use crate::solver::Table;
use crate::store::Record;

pub struct Summary {
    pub heading: String,
    pub emblem: Emblem,
    pub score: u64,
    pub out_of: Option<Score>,
    pub news: Vec<(String, Ink)>,
    pub figures: Vec<(&'static str, String)>,
    /// How the run was played, if that is worth a word.
    pub remark: Option<String>,
    /// If so, the review is of the mistakes that cost them.
    pub lives_lost: Option<Score>,
    pub shows_lapses: bool,
    /// If not, its review tells nothing of what is still to come.
    pub is_whole: bool,
    pub items: Vec<Item<Action>>,
}

pub enum Emblem {
    Medal(Option<Medal>),
    /// Large, with a few words under it.
    Figure(String, &'static str),
}

impl Summary {
    pub fn of_whole(
        round: &Round,
        loaded: &LoadedLevel,
        filed: &Filed,
        playlist: &Playlist,
        context: &Context,
    ) -> Self {
        let plain = Self::plain(round, &loaded.name);
        let summary = match (round.mode().waves(), filed.day) {
            (Some(endless), _) => plain.of_endless(round, endless, context),
            _ if round.rules().hides_losses && round.lost() > 0 => plain.unsolved(round, playlist),
            (_, Some(date)) => {
                let mut summary = plain.of_level(round, &filed.previous);
                let days = counted(context.store.progress.streak_of_days(date) as u64, "day");
                summary.news.push((format!("{days} in a row"), Ink::Lime));
                let copy = Item::new(Action::CopyResult, "Copy the result");
                summary.led_by([copy, restart_item("Practise", context), review_item()])
            }
            (_, None) => {
                let mut summary = plain.of_level(round, &filed.previous);
                if matches!(loaded.identity.role, Role::Daily(_)) {
                    summary.heading = format!("Practice: {}", summary.heading);
                }
                // The likeliest choice comes first.
                let mut items = vec![review_item(), restart_item("Retry", context)];
                items.extend(next_level_item(round, playlist));
                if round.lost() == 0 {
                    items.reverse();
                }
                summary.led_by(items)
            }
        };
        summary.with_ways_out(round)
    }

    /// `part` is the owner's run, on its level as far as it has come.
    pub fn of_part(part: &Round, owner: &RunOwner, playlist: &Playlist, context: &Context) -> Self {
        let (round, score, optimum) =
            (owner.round(), part.state().score(), part.solved().optimum());
        let percent = (100 * u64::from(score)).checked_div(optimum.into()).unwrap_or(100);
        let mut items = vec![
            review_item(),
            Item::new(Action::Resume, "Play on after all"),
            restart_item("Retry", context),
        ];
        items.extend(next_level_item(round, playlist));
        // The best play of a part may differ from the whole level's, which the panel goes by.
        let mut news = vec![("Against the best play so far".into(), Ink::Fog)];
        if round.lost() != part.lost() {
            news.push((
                format!("{} lost over the whole level", compact(round.lost().into())),
                Ink::Steel,
            ));
        }
        news.extend(owner.outlasts_leaving().then(|| ("The run is kept".into(), Ink::Lime)));
        let summary = Self {
            emblem: Emblem::Figure(format!("{percent}%"), "so far"),
            out_of: Some(optimum),
            news,
            figures: vec![("Tick", grouped(part.state().now()))],
            is_whole: false,
            items,
            ..Self::plain(round, &owner.loaded().name)
        };
        summary.with_ways_out(round)
    }

    fn plain(round: &Round, name: &str) -> Self {
        let kind_with = round.rules().kind_with;
        let assists = round.assists().iter().filter(|&&it| kind_with(it) != RunKind::Unassisted);
        let names = assists.map(|it| it.name()).collect::<Vec<_>>().join(", ");
        Self {
            heading: name.into(),
            emblem: Emblem::Medal(round.medal()),
            score: round.state().score().into(),
            out_of: Some(round.solved().optimum()),
            news: Vec::new(),
            figures: Vec::new(),
            remark: match round.kind() {
                RunKind::Unassisted => None,
                RunKind::ByTurns => Some(format!("Played {names}")),
                RunKind::Assisted => Some(format!("Assisted: {names}")),
            },
            lives_lost: round.lives_lost(),
            shows_lapses: true,
            is_whole: true,
            items: Vec::new(),
        }
    }

    /// What matters most comes first, and no figure is said twice.
    fn of_level(mut self, round: &Round, previous: &Record) -> Self {
        let (solved, score, kind) = (round.solved(), round.state().score(), round.kind());
        let optimum = solved.optimum();
        if let Some(best) = previous.best(kind).filter(|best| score > best.score) {
            let gain = compact((score - best.score).into());
            self.news.push((format!("A new best {}, up {gain}!", kind.name()), Ink::Lime));
        }
        let missed = Medal::ALL.into_iter().rev().filter(|medal| medal.needs(optimum) > score);
        self.news.push(match missed.min_by_key(|medal| medal.needs(optimum)) {
            Some(medal) => {
                let ((name, ink), more) = (medal_name(medal), medal.needs(optimum) - score);
                (format!("{} more for {}", compact(more.into()), name.to_lowercase()), ink)
            }
            None => ("Nobody could have caught more".into(), Ink::Gold),
        });
        let best = previous.highest().filter(|(best, _)| best.score > score);
        self.figures
            .extend(best.map(|(best, kind)| (best_label(kind), compact(best.score.into()))));
        let fair = solved.fair.as_ref().map(|run| run.state().score()).filter(|&it| it != optimum);
        self.figures.extend(fair.map(|fair| ("Fair score", compact(fair.into()))));
        self.items.push(Item::new(Action::WatchSolution, "Watch the solution"));
        if Table::fits(&solved.level).is_ok() {
            self.items.push(Item::new(Action::Table, "How it is solved"));
        }
        self
    }

    /// Where the eggs were lost is the puzzle's answer, so it is given only if asked for.
    fn unsolved(mut self, round: &Round, playlist: &Playlist) -> Self {
        self.items.push(Item::new(Action::Ask(Risk::Restart), "Try again"));
        self.items.extend(next_level_item(round, playlist));
        self.items.push(Item::new(Action::Review, "Show me where").showing("hint"));
        self.news.push((format!("There is a way to catch {} more", round.lost()), Ink::White));
        Self { emblem: Emblem::Figure("?".into(), "Not yet"), shows_lapses: false, ..self }
    }

    fn of_endless(self, round: &Round, endless: &Endless, context: &Context) -> Self {
        let (mut table, kind) =
            (context.store.progress.high_scores.table(round.kind()), round.kind());
        let news = table.position(|game| game.seed == endless.seed()).map(|place| match place {
            0 => (format!("Your best game {}!", kind.name()), Ink::Gold),
            _ => (format!("High score {}{}", place + 1, kind.remark()), Ink::Gold),
        });
        let figures = [
            ("Eggs caught", Some(round.state().score())),
            ("Longest streak", Some(endless.longest_streak())),
            ("Lives won back", Some(endless.lives_won()).filter(|&lives| lives > 0)),
        ];
        let figure = |(label, value): (_, Option<Score>)| Some((label, grouped(value?.into())));
        Self {
            heading: "Game over".into(),
            emblem: Emblem::Figure(endless.wave_number().to_string(), "Wave reached"),
            score: endless.points(),
            out_of: None,
            news: news.into_iter().collect(),
            figures: figures.into_iter().filter_map(figure).collect(),
            items: vec![restart_item("New game", context), review_item()],
            ..self
        }
    }

    fn led_by(mut self, items: impl IntoIterator<Item = Item<Action>>) -> Self {
        self.items.splice(..0, items);
        self
    }

    fn with_ways_out(mut self, round: &Round) -> Self {
        self.items.extend([Item::new(Action::Share, "Share this run…"), leave_item(round)]);
        self
    }
}

fn review_item() -> Item<Action> {
    Item::new(Action::Review, "Review")
}
