//! The end of a level: the run set against the optimum, and what to do next.

mod summary;
mod view;

use std::sync::Arc;

pub use summary::Summary;

use super::action::{Action, Risk};
use crate::canvas::CEREMONY_SECONDS;
use crate::catalog::{Excerpt, LoadedLevel};
use crate::host::Job;
use crate::round::{Lapses, Round, Run};
use crate::rules::Medal;
use crate::screens::screen::{Context, Destination, FinishedRun, Input, Intent};
use crate::screens::widgets::{Item, Menu, Pick};
use crate::sound::Cue;
use crate::world::World;
use summary::Emblem;

/// The last egg is seen to land before the panel covers it.
const REVEAL_SECONDS: f64 = 0.45;

pub struct Results {
    loaded: Arc<LoadedLevel>,
    run: Arc<Run>,
    world: World,
    summary: Summary,
    review: Review,
    menu: Menu<Action>,
    /// Stands in for the menu until something is picked from it.
    sharing: Option<Menu<Action>>,
    age: f64,
}

enum Review {
    Finding(Job<Arc<Lapses>>),
    Found(Arc<Lapses>),
    Failed,
}

impl Results {
    /// `loaded` and `round` may be only the part of the level up to where the run was ended.
    pub fn new(
        loaded: Arc<LoadedLevel>,
        round: &Round,
        world: World,
        mut summary: Summary,
        context: &Context,
    ) -> Self {
        Self {
            loaded,
            run: Arc::clone(round.run()),
            world,
            review: Review::Finding(FinishedRun::find_lapses(
                round,
                summary.lives_lost,
                &context.jobs,
            )),
            menu: Menu::new(view::MENU, std::mem::take(&mut summary.items)).needing_a_look(),
            summary,
            sharing: None,
            age: 0.0,
        }
    }

    pub fn excerpt(&self) -> Excerpt {
        Excerpt::of_run(&self.loaded, &self.run, self.run.state().now())
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Action> {
        // Until the panel is there, all input was meant for the run.
        if self.age < REVEAL_SECONDS {
            return None;
        }
        let pick = self.sharing.as_mut().unwrap_or(&mut self.menu).handle(input, context)?;
        let was_sharing = self.sharing.take().is_some();
        match pick {
            Pick::Chosen(Action::Share) | Pick::Cancelled if was_sharing => None,
            Pick::Chosen(Action::Share) => {
                let items = vec![
                    Item::new(Action::CopyCode, "Copy code").keyed(Intent::CopyCode, context),
                    Item::new(Action::SaveRun, "Save to a file"),
                    Item::new(Action::Share, "Back"),
                ];
                self.sharing = Some(Menu::new(view::MENU, items));
                None
            }
            Pick::Chosen(action) => Some(action),
            Pick::Cancelled => Some(Action::Ask(Risk::Leave)),
            Pick::Adjusted(..) => None,
        }
    }

    pub fn update(&mut self, seconds: f64, context: &mut Context) {
        if self.age < REVEAL_SECONDS && self.age + seconds >= REVEAL_SECONDS {
            context.haste.note_new_view();
            context.cue(match self.summary.emblem {
                Emblem::Medal(Some(Medal::Gold)) => Cue::Gold,
                Emblem::Medal(Some(Medal::Silver)) => Cue::Silver,
                Emblem::Medal(Some(Medal::Bronze)) => Cue::Bronze,
                Emblem::Medal(None) | Emblem::Figure(..) => Cue::Finish,
            });
        }
        self.age += seconds;
        if let Review::Finding(job) = &mut self.review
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
                    is_whole: self.summary.is_whole,
                }));
            }
        }
        None
    }

    pub fn is_moving(&self) -> bool {
        self.age < REVEAL_SECONDS + CEREMONY_SECONDS
    }
}
