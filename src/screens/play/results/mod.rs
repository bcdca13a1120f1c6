//! The end of a level: the run set against the optimum, and what to do next.

mod view;

use std::sync::Arc;

use super::saving::Standing;
use super::{Choice, Play};
use crate::canvas::CEREMONY_SECONDS;
use crate::catalog::{LoadedLevel, Playlist};
use crate::host::Job;
use crate::round::{Endless, Lapses, Round};
use crate::rules::{Assists, Medal};
use crate::screens::screen::{Context, Destination, FinishedRun, Input, Intent, Next, Purpose};
use crate::screens::widgets::{Item, Menu, Pick};
use crate::solver::Table;
use crate::sound::Cue;

/// The last egg is seen to land before the panel covers it. Keys work from the first moment.
const REVEAL_SECONDS: f64 = 0.45;

pub struct Results {
    loaded: Arc<LoadedLevel>,
    round: Round,
    assists: Assists,
    standing: Standing,
    review: Review,
    menu: Menu<Choice>,
    age: f64,
}

enum Review {
    Finding(Job<Arc<Lapses>>),
    Found(Arc<Lapses>),
    Failed,
}

impl Results {
    /// `loaded` and `round` are those of `play`, or their parts up to where the run was ended.
    pub fn new(
        play: &Play,
        loaded: Arc<LoadedLevel>,
        round: Round,
        standing: Standing,
        context: &Context,
    ) -> Self {
        let review = Review::Finding(context.start_review(&round));
        Self {
            loaded,
            round,
            assists: play.round.assists().clone(),
            review,
            menu: Menu::new(view::MENU, items(play, &standing, context)),
            standing,
            age: 0.0,
        }
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Choice> {
        match self.menu.handle(input, context)? {
            Pick::Chosen(choice) => Some(choice),
            Pick::Cancelled => Some(Choice::Leave),
            Pick::Adjusted(..) => None,
        }
    }

    pub fn update(&mut self, seconds: f64, context: &mut Context) {
        if self.age < REVEAL_SECONDS && self.age + seconds >= REVEAL_SECONDS {
            context.cue(match self.round.medal() {
                _ if matches!(self.standing, Standing::EndedEarly) => Cue::Finish,
                Some(Medal::Gold) => Cue::Gold,
                _ if self.game().is_some() => Cue::Finish,
                Some(Medal::Silver) => Cue::Silver,
                Some(Medal::Bronze) => Cue::Bronze,
                None => Cue::Finish,
            });
        }
        self.age += seconds;
        if let Review::Finding(job) = &self.review
            && let Some(lapses) = job.poll()
        {
            self.review = lapses.map_or(Review::Failed, Review::Found);
        }
    }

    pub fn next_level(&self, playlist: &Playlist) -> Next {
        let destination = match self.game() {
            Some(game) => game.next_wave().map(Destination::wave),
            None => playlist.next().map(|playlist| Destination::Load(playlist, Purpose::PLAY)),
        };
        destination.map_or(Next::Stay, Next::Replace)
    }

    pub fn review(&self, play: &Play, context: &mut Context) -> Next {
        match &self.review {
            Review::Finding(_) => context.refuse("This run is still being reviewed."),
            Review::Failed => context.refuse("This run could not be reviewed."),
            Review::Found(lapses) => {
                return Next::Push(Destination::Review(FinishedRun {
                    loaded: Arc::clone(&self.loaded),
                    run: Arc::clone(self.round.run()),
                    lapses: Arc::clone(lapses),
                    world: play.scene.world,
                    may_play_on: self.game().is_none(),
                }));
            }
        }
        Next::Stay
    }

    pub fn is_moving(&self) -> bool {
        self.age < REVEAL_SECONDS + CEREMONY_SECONDS
    }

    /// A key that comes before the panel does may be asking for the review.
    pub fn holds_input(&self) -> bool {
        matches!(self.review, Review::Finding(_)) && self.age < REVEAL_SECONDS / 4.0
    }

    fn game(&self) -> Option<&Endless> {
        if let Standing::Endless(game) = &self.standing { Some(game) } else { None }
    }
}

/// What to do next, the likeliest first.
fn items(play: &Play, standing: &Standing, context: &Context) -> Vec<Item<Choice>> {
    let restart = |label| Item::new(Choice::Restart, label).showing(context.label(Intent::Restart));
    let review = Item::new(Choice::Review, "Review");
    let mut items = match standing {
        Standing::Endless(game) if game.lives > 0 => {
            vec![Item::new(Choice::NextLevel, "Next wave"), review]
        }
        Standing::Endless(_) => vec![restart("New game"), review],
        Standing::EndedEarly => {
            let next = play.playlist.next().map(|_| Item::new(Choice::NextLevel, "Next level"));
            [review, Item::new(Choice::Resume, "Play on after all"), restart("Retry")]
                .into_iter()
                .chain(next)
                .collect()
        }
        Standing::Level { .. } => {
            let next = play.playlist.next().map(|_| Item::new(Choice::NextLevel, "Next level"));
            if play.round.medal() == Some(Medal::Gold) {
                next.into_iter().chain([restart("Retry"), review]).collect()
            } else {
                [review, restart("Retry")].into_iter().chain(next).collect()
            }
        }
    };
    items.push(Item::new(Choice::WatchSolution, "Watch the solution"));
    if Table::fits(play.round.level()).is_ok() && play.round.is_over() {
        items.push(Item::new(Choice::Table, "How it is solved"));
    }
    items.push(Item::new(Choice::Leave, play.leave_label()));
    items
}
