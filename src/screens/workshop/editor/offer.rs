//! At the start of a game, offers back each draft that an earlier one left behind.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use crate::canvas::ellipsised;
use crate::catalog::{Identity, LoadError, Origin};
use crate::formats::counted;
use crate::host::{Job, Task};
use crate::level::Level;
use crate::store::drafts::OrphanedDraft;
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, Next, Question};
use crate::world::World;

const WIDEST_NAME: i32 = 190;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    GoOn,
    Discard,
    Later,
}

pub struct DraftOffer {
    /// The one on offer is the last.
    drafts: Vec<OrphanedDraft>,
    reading: Job<Result<(Arc<Level>, Identity), LoadError>>,
}

impl DraftOffer {
    pub fn new(mut drafts: Vec<OrphanedDraft>) -> Self {
        drafts.reverse();
        Self { drafts, reading: Job::default() }
    }
}

fn describe(draft: &OrphanedDraft, context: &Context) -> String {
    let Some(label) = &draft.label else {
        return format!("{} was left in your drafts folder.", draft.file().name());
    };
    let (name, eggs) = (ellipsised(&label.name, WIDEST_NAME), counted(label.eggs as u64, "egg"));
    let home = match label.home(&context.store.levels) {
        Some(home) => format!("Its changes are not yet in {}.", home.file.name()),
        None => "It has no file among your levels yet.".into(),
    };
    format!("{name}, with {eggs}, was open in the editor when Eggfall stopped. {home}")
}

impl Question for DraftOffer {
    type Answer = Choice;
    const BACK: Option<&'static str> = Some("later");

    fn world(&self) -> World {
        super::view::WORLD
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Choice>> {
        let items = vec![
            Item::new(Choice::GoOn, "Go on editing"),
            Item::new(Choice::Discard, "Discard it"),
            Item::new(Choice::Later, "Later"),
        ];
        let heading = match self.drafts.len() {
            1 => "Unsaved work".into(),
            count => format!("Unsaved work: {count} drafts"),
        };
        Some(Dialog::asking(heading, describe(self.drafts.last()?, context), items))
    }

    fn answer(&mut self, answer: Option<Choice>, context: &mut Context) -> Next {
        match (answer, self.drafts.pop()) {
            (Some(Choice::GoOn), Some(draft)) => {
                let origin = Origin::File(draft.file().clone(), None);
                let read = move |task: &Task| {
                    let level = origin.read(task, &AtomicU64::new(0))?.0;
                    Ok((Arc::clone(&level), Identity::of(&level, &origin, task.host().today())))
                };
                self.reading = context.jobs.start("Loading", read);
                self.drafts.push(draft);
            }
            (Some(Choice::Discard), Some(draft)) => {
                let id = context.store.drafts.adopt(draft);
                context.store.drafts.remove(id);
            }
            _ => {}
        }
        if self.drafts.is_empty() { Next::BACK } else { Next::Stay }
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        match self.reading.take() {
            Some(Ok((level, identity))) => {
                let go = if self.drafts.len() == 1 { Next::Replace } else { Next::Push };
                return self
                    .drafts
                    .pop()
                    .map_or(Next::BACK, |it| go(Destination::Draft(it, level, identity)));
            }
            Some(Err(error)) => context.refuse(error.in_short()),
            None => {}
        }
        Next::Stay
    }

    fn is_working(&self) -> bool {
        self.reading.is_running()
    }
}
