//! At the start of a game, offers back each draft that an earlier one left behind.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::Editor;
use crate::canvas::ellipsised;
use crate::catalog::{LoadError, Origin};
use crate::formats::counted;
use crate::host::{Job, Task};
use crate::level::Level;
use crate::store::drafts::OrphanedDraft;
use crate::store::own_levels;
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, DialogPage, Next};
use crate::world::World;

const WIDEST_NAME: i32 = 190;

pub struct DraftOffer {
    /// The one on offer is the last.
    drafts: Vec<OrphanedDraft>,
    reading: Job<Result<Arc<Level>, LoadError>>,
}

impl DraftOffer {
    pub fn new(mut drafts: Vec<OrphanedDraft>) -> Self {
        drafts.reverse();
        Self { drafts, reading: Job::default() }
    }

    fn start_reading(&mut self, context: &mut Context) {
        let Some(draft) = self.drafts.last() else { return };
        let origin = Origin::File(draft.file().clone(), None);
        self.reading = context.jobs.start("Loading", move |task: &Task| {
            let (level, _name) = origin.read(task, &AtomicU64::new(0))?;
            Ok(level)
        });
    }

    fn open_editor(&mut self, level: Arc<Level>, context: &mut Context) -> Next {
        let Some(draft) = self.drafts.pop() else { return Next::BACK };
        let editor = Destination::built(Editor::resuming(draft, level, context));
        if self.drafts.is_empty() { Next::Replace(editor) } else { Next::Push(editor) }
    }

    fn discard(&mut self, context: &mut Context) -> Next {
        if let Some(draft) = self.drafts.pop() {
            let id = context.store.drafts.adopt(draft);
            context.store.drafts.remove(id);
        }
        self.offer_next()
    }

    fn postpone(&mut self, _context: &mut Context) -> Next {
        self.drafts.pop();
        self.offer_next()
    }

    fn offer_next(&self) -> Next {
        if self.drafts.is_empty() { Next::BACK } else { Next::Stay }
    }
}

fn describe(draft: &OrphanedDraft, context: &Context) -> String {
    let Some(label) = &draft.label else {
        return format!("{} was left in your drafts folder.", draft.file().name());
    };
    let name = ellipsised(&label.name, WIDEST_NAME);
    let eggs = counted(label.eggs as u64, "egg");
    let levels = &context.store.levels;
    let about_file = match label.own_file(levels) {
        Some(own) => {
            format!("Its changes are not yet in {}.", own_levels::path_to_show(levels, &own.file))
        }
        None => "It has no file among your levels yet.".into(),
    };
    format!("{name}, with {eggs}, was open in the editor when Eggfall stopped. {about_file}")
}

impl DialogPage for DraftOffer {
    const BACK_LABEL: Option<&'static str> = Some("later");

    fn world(&self) -> World {
        super::view::WORLD
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<Self>> {
        let items = vec![
            Item::doing("Go on editing", Self::start_reading),
            Item::new("Discard it", Self::discard),
            Item::new("Later", Self::postpone),
        ];
        let heading = match self.drafts.len() {
            1 => "Unsaved work".into(),
            count => format!("Unsaved work: {count} drafts"),
        };
        let message = describe(self.drafts.last()?, context);
        Some(Dialog::asking(heading, message, items).on_cancel(Self::postpone))
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        match self.reading.take() {
            Some(Ok(level)) => return self.open_editor(level, context),
            Some(Err(error)) => context.refuse(error.in_short()),
            None => {}
        }
        Next::Stay
    }

    fn is_working(&self) -> bool {
        self.reading.is_running()
    }
}
