//! The end of a level: the run set against the optimum, and what to do next.

mod view;

use std::sync::Arc;

use super::{Choice, Play};
use crate::canvas::{CEREMONY_SECONDS, Ink};
use crate::catalog::LoadedLevel;
use crate::host::Job;
use crate::level::Score;
use crate::round::{Lapses, Round, Run};
use crate::rules::{Medal, RunKind};
use crate::screens::screen::{Context, Destination, Device, FinishedRun, Input, Intent};
use crate::screens::widgets::{Item, Menu, Pick};
use crate::sound::Cue;
use crate::world::World;

/// The last egg is seen to land before the panel covers it. Keys work from the first moment.
/// A tap, or a pad's A, that comes this soon was meant for the run.
const STRAY_TAP_SECONDS: f64 = 0.6;
const REVEAL_SECONDS: f64 = 0.45;

/// What a mode has to say of a finished round.
pub struct Summary {
    pub heading: String,
    pub emblem: Emblem,
    pub score: u64,
    pub out_of: Option<Score>,
    pub news: Vec<(String, Ink)>,
    pub figures: Vec<(&'static str, String)>,
    /// If so, the review is of the mistakes that cost them.
    pub lives_lost: Option<Score>,
    pub shows_lapses: bool,
    pub items: Vec<Item<Choice>>,
}

pub enum Emblem {
    Medal(Option<Medal>),
    /// Large, with a few words under it.
    Figure(String, &'static str),
}

pub struct Results {
    loaded: Arc<LoadedLevel>,
    run: Arc<Run>,
    world: World,
    summary: Summary,
    /// How the run was played, if that is worth a word.
    remark: Option<String>,
    review: Review,
    menu: Menu<Choice>,
    /// Stands in for the menu until something is picked from it.
    sharing: Option<Menu<Choice>>,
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
        round: &Round,
        mut summary: Summary,
        context: &Context,
    ) -> Self {
        let mut items = std::mem::take(&mut summary.items);
        items.push(Item::new(Choice::Share, "Share this run…"));
        items.push(Item::new(Choice::Leave, play.leave_label()));
        let names =
            || play.round.assists().iter().map(|it| it.name()).collect::<Vec<_>>().join(", ");
        let remark = match play.run_kind() {
            RunKind::Unassisted => None,
            RunKind::ByTurns => Some(format!("Played {}", names())),
            RunKind::Assisted => Some(format!("Assisted: {}", names())),
        };
        Self {
            loaded,
            run: Arc::clone(round.run()),
            world: play.scene.world,
            review: Review::Finding(context.start_review(round, summary.lives_lost)),
            menu: Menu::new(view::MENU, items),
            summary,
            remark,
            sharing: None,
            age: 0.0,
        }
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Choice> {
        let chooses =
            matches!(input, Input::Hover(_) | Input::Click(..) | Input::Press(Intent::Confirm));
        if chooses && context.device != Device::Keyboard && self.age < STRAY_TAP_SECONDS {
            return None;
        }
        let pick = self.sharing.as_mut().unwrap_or(&mut self.menu).handle(input, context)?;
        let was_sharing = self.sharing.take().is_some();
        match pick {
            Pick::Chosen(Choice::Share) | Pick::Cancelled if was_sharing => None,
            Pick::Chosen(Choice::Share) => {
                self.sharing = Some(Menu::new(view::MENU, super::sharing::items(context)));
                None
            }
            Pick::Chosen(choice) => Some(choice),
            Pick::Cancelled => Some(Choice::Leave),
            Pick::Adjusted(..) => None,
        }
    }

    pub fn update(&mut self, seconds: f64, context: &mut Context) {
        if self.age < REVEAL_SECONDS && self.age + seconds >= REVEAL_SECONDS {
            context.cue(match self.summary.emblem {
                Emblem::Medal(Some(Medal::Gold)) => Cue::Gold,
                Emblem::Medal(Some(Medal::Silver)) => Cue::Silver,
                Emblem::Medal(Some(Medal::Bronze)) => Cue::Bronze,
                Emblem::Medal(None) | Emblem::Figure(..) => Cue::Finish,
            });
        }
        self.age += seconds;
        if let Review::Finding(job) = &self.review
            && let Some(lapses) = job.poll()
        {
            self.review = lapses.map_or(Review::Failed, Review::Found);
        }
    }

    pub fn review(&self, context: &mut Context) -> Option<Destination> {
        match &self.review {
            Review::Finding(_) => context.refuse("This run is still being reviewed."),
            Review::Failed => context.refuse("This run could not be reviewed."),
            Review::Found(lapses) => {
                return Some(Destination::Review(FinishedRun {
                    loaded: Arc::clone(&self.loaded),
                    run: Arc::clone(&self.run),
                    lapses: Arc::clone(lapses),
                    world: self.world,
                    may_play_on: self.summary.lives_lost.is_none(),
                }));
            }
        }
        None
    }

    pub fn is_moving(&self) -> bool {
        self.age < REVEAL_SECONDS + CEREMONY_SECONDS
    }

    /// A key that comes before the panel does may be asking for the review.
    pub fn holds_input(&self) -> bool {
        matches!(self.review, Review::Finding(_)) && self.age < REVEAL_SECONDS / 4.0
    }
}
