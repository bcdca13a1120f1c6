//! What the results say of a round, in each mode.

use crate::canvas::Ink;
use crate::catalog::{LevelKind, LoadedLevel};
use crate::formats::counted;
use crate::level::Score;
use crate::owner::{Filed, RunOwner};
use crate::round::{Endless, Round, Stake};
use crate::rules::{Medal, RunKind};
use crate::screens::play::action::Action;
use crate::screens::play::menus::{edit_item, leave_item, restart_item, table_item, watch_item};
use crate::screens::play::next_step::NextStep;
use crate::store::Record;
use crate::ui::widgets::words::{compact, grouped};
use crate::ui::widgets::{Item, medal_name};
use crate::ui::{Context, Intent};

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
    /// If not, its review tells nothing of what is still to come.
    pub is_whole: bool,
    pub next_step: Option<NextStep>,
    /// The first is the one to take.
    pub items: Vec<Item<Action>>,
    pub more: Vec<Item<Action>>,
}

pub enum Emblem {
    Medal(Option<Medal>),
    /// Large, with a few words under it.
    Figure(String, &'static str),
}

impl Summary {
    /// `race` is the score of a ghost that came with the level.
    pub fn of_whole(
        round: &Round,
        loaded: &LoadedLevel,
        filed: &Filed,
        race: Option<Score>,
        next_step: Option<NextStep>,
        context: &Context,
    ) -> Self {
        let mut summary = Self { next_step, ..Self::plain(round, loaded, context) };
        if let Some(endless) = round.mode().waves() {
            return summary.of_endless(round, endless, context);
        }
        summary.news.extend(race.map(|rival| race_news(round.state().score(), rival)));
        summary.add_medal_news(round, loaded, &filed.previous);
        let is_daily = matches!(loaded.identity.kind, LevelKind::Daily(_));
        let mut retry =
            Some(restart_item(if is_daily { "Play it again" } else { "Retry" }, context));
        let mut practise = practise_item(round, context);
        let mut next = summary.next_item();
        let first = match filed.day {
            Some(date) => {
                let days = counted(context.store.progress.streak_of_days(date) as u64, "day");
                summary.news.insert(0, (format!("{days} in a row"), Ink::Lime));
                Some(Item::new(Action::CopyResult, "Copy the result"))
            }
            // With no medal, the next step is to get better at this one.
            None if round.medal().is_none() && filed.egg.is_none() => {
                practise.take().or(retry.take())
            }
            None if round.lost() == 0 => next.take().or(Some(leave_item(round))),
            None => next.take(),
        };
        if is_daily && filed.day.is_none() {
            summary.heading = format!("Practice: {}", summary.heading);
        }
        let review = (round.lost() > 0).then(review_item);
        summary.offering([first, practise, retry, review, next])
    }

    /// `part` is the owner's run, on its level as far as it has come.
    pub fn of_part(part: &Round, owner: &RunOwner, context: &Context) -> Self {
        let (round, score, optimum) =
            (owner.round(), part.state().score(), part.solved().optimum());
        let percent = (100 * u64::from(score)).checked_div(optimum.into()).unwrap_or(100);
        let mut news = vec![(format!("Up to tick {}", grouped(part.state().now())), Ink::White)];
        news.extend(owner.outlasts_leaving().then(|| ("The run is kept".into(), Ink::Lime)));
        // The best play of a part may differ from the whole level's, which the panel goes by.
        if round.lost() != part.lost() {
            news.push((
                format!("{} lost over the whole level", compact(round.lost().into())),
                Ink::Fog,
            ));
        }
        let summary = Self {
            emblem: Emblem::Figure(format!("{percent}%"), "so far"),
            out_of: format!("of {}", grouped(optimum.into())),
            news,
            is_whole: false,
            ..Self::plain(round, owner.loaded(), context)
        };
        let (go_on, retry) = (Item::new(Action::Resume, "Play on"), restart_item("Retry", context));
        summary.offering([
            (part.lost() > 0).then(review_item),
            practise_item(part, context),
            Some(go_on),
            Some(retry),
        ])
    }

    fn plain(round: &Round, loaded: &LoadedLevel, context: &Context) -> Self {
        let rules = round.rules();
        let assists =
            round.assists().iter().filter(|&&it| (rules.kind_with)(it) != RunKind::Unassisted);
        let names = assists.map(|it| it.name()).collect::<Vec<_>>().join(", ");
        let more = [
            rules.offers_solution.then(watch_item),
            table_item(loaded),
            Some(
                Item::new(Action::CopyCode, "Copy this run's code")
                    .keyed(Intent::CopyCode, context),
            ),
            Some(Item::new(Action::SaveRun, "Save this run")),
            edit_item(round),
        ];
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
            is_whole: true,
            next_step: None,
            items: Vec::new(),
            more: more.into_iter().flatten().collect(),
        }
    }

    fn add_medal_news(&mut self, round: &Round, loaded: &LoadedLevel, previous: &Record) {
        let (score, optimum, kind) =
            (round.state().score(), round.solved().optimum(), round.kind());
        let is_at_stake = round.rules().stake != Stake::Nothing;
        if let Some(best) = previous.best(kind).filter(|best| score > best.score && is_at_stake) {
            let gain = compact((score - best.score).into());
            self.news.push((format!("New best{}, up {gain}!", kind.remark()), Ink::Lime));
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

    fn of_endless(self, round: &Round, endless: &Endless, context: &Context) -> Self {
        let (mut table, kind) =
            (context.store.progress.high_scores.table(round.kind()), round.kind());
        let place = table.position(|game| game.seed == endless.seed()).map(|place| match place {
            0 => (format!("New high score{}!", kind.remark()), Ink::Gold),
            _ => (format!("High score {}{}", place + 1, kind.remark()), Ink::Gold),
        });
        let (eggs, streak) =
            (counted(round.state().score().into(), "egg"), endless.longest_streak());
        let summary = Self {
            heading: "Game over".into(),
            emblem: Emblem::Figure(endless.wave_number().to_string(), "waves"),
            score: endless.points(),
            out_of: "points".into(),
            news: place
                .into_iter()
                .chain([(format!("{eggs}, {streak} in a row"), Ink::White)])
                .collect(),
            ..self
        };
        summary.offering([
            Some(restart_item("New game", context)),
            practise_item(round, context),
            Some(review_item()),
        ])
    }

    fn next_item(&self) -> Option<Item<Action>> {
        self.next_step.as_ref().map(|step| Item::new(Action::NextStep, step.label()))
    }

    fn offering(self, items: impl IntoIterator<Item = Option<Item<Action>>>) -> Self {
        let items = items.into_iter().flatten().chain([Item::new(Action::More, "More…")]);
        Self { items: items.collect(), ..self }
    }
}

fn race_news(score: Score, rival: Score) -> (String, Ink) {
    match (score.cmp(&rival), grouped(score.abs_diff(rival).into())) {
        (std::cmp::Ordering::Greater, gap) => (format!("You beat the ghost by {gap}!"), Ink::Lime),
        (std::cmp::Ordering::Equal, _) => ("A draw with the ghost".into(), Ink::Lilac),
        (std::cmp::Ordering::Less, gap) => (format!("The ghost won by {gap}"), Ink::Lilac),
    }
}

fn practise_item(round: &Round, context: &Context) -> Option<Item<Action>> {
    (round.lost() > 0)
        .then(|| Item::new(Action::Practise, "Fix mistakes").keyed(Intent::Practise, context))
}

fn review_item() -> Item<Action> {
    Item::new(Action::Review, "See lost eggs")
}
