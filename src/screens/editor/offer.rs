//! At the start of a game, offers back each draft that an earlier one left behind.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use crate::canvas::{Backdrop, Canvas, Mood, ellipsised};
use crate::catalog::{LoadError, Origin};
use crate::formats::counted;
use crate::host::Job;
use crate::level::Level;
use crate::screens::screen::{Context, Destination, Input, Intent, Next, Screen, Tip};
use crate::screens::widgets::{Dialog, Item, MENU_INTENTS, Pick};
use crate::store::drafts::Orphan;

const WIDEST_NAME: i32 = 190;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    GoOn,
    Discard,
    Later,
}

pub struct DraftOffer {
    /// The one on offer is the last.
    drafts: Vec<Orphan>,
    dialog: Dialog<Choice>,
    reading: Option<Job<Result<Arc<Level>, LoadError>>>,
}

impl DraftOffer {
    pub fn new(mut drafts: Vec<Orphan>, context: &Context) -> Self {
        drafts.reverse();
        Self { dialog: dialog(&drafts, context), drafts, reading: None }
    }

    /// Takes the draft that is on offer, and offers the next.
    fn take(&mut self, context: &Context) -> Option<Orphan> {
        let draft = self.drafts.pop();
        (self.dialog, self.reading) = (dialog(&self.drafts, context), None);
        draft
    }

    fn read(&mut self, context: &Context) {
        self.reading = self.drafts.last().map(|draft| {
            let origin = Origin::File(draft.file().clone(), None);
            let jobs = &context.jobs;
            jobs.start("Loading", move |task| Ok(origin.read(task, &AtomicU64::new(0))?.0))
        });
    }
}

fn dialog(drafts: &[Orphan], context: &Context) -> Dialog<Choice> {
    let items = vec![
        Item::new(Choice::GoOn, "Go on editing"),
        Item::new(Choice::Discard, "Discard it"),
        Item::new(Choice::Later, "Later"),
    ];
    let heading = match drafts.len() {
        0 | 1 => "Unsaved work".into(),
        count => format!("Unsaved work: {count} drafts"),
    };
    let message = drafts.last().map(|draft| describe(draft, context)).unwrap_or_default();
    Dialog::asking(heading, message, items)
}

fn describe(draft: &Orphan, context: &Context) -> String {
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

impl Screen for DraftOffer {
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match self.dialog.menu.handle(input, context) {
            Some(Pick::Chosen(Choice::GoOn)) => self.read(context),
            Some(Pick::Chosen(Choice::Discard)) => {
                if let Some(draft) = self.take(context) {
                    let id = context.store.drafts.adopt(draft);
                    context.store.drafts.remove(id);
                }
            }
            Some(_) => drop(self.take(context)),
            None => {}
        }
        if self.drafts.is_empty() { Next::BACK } else { Next::Stay }
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        let Some(outcome) = self.reading.as_ref().and_then(Job::poll) else { return Next::Stay };
        self.reading = None;
        match outcome {
            Ok(Ok(level)) => match self.take(context) {
                Some(draft) if self.drafts.is_empty() => {
                    return Next::Replace(Destination::Draft(draft, level));
                }
                Some(draft) => return Next::Push(Destination::Draft(draft, level)),
                None => {}
            },
            Ok(Err(error)) => context.refuse(error.in_short()),
            Err(_) => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        Backdrop::of(super::WORLD).draw(canvas, Mood::default());
        self.dialog.draw(canvas);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        vec![
            Tip::upright("choose"),
            Tip::new(Intent::Choose, "confirm"),
            Tip::new(Intent::Back, "later"),
        ]
    }

    fn holds_input(&self) -> bool {
        self.reading.is_some()
    }
}
