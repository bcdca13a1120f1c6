//! The level being edited, with undo and redo. An edit too large for a frame is made by a job.

use std::sync::Arc;

use super::edit::Edit;
use super::sheet::{FEW_EGGS, Refusal, Sheet};
use crate::formats::counted;
use crate::host::{Job, Jobs};
use crate::sound::Cue;
use crate::ui::Context;

/// The oldest steps are forgotten when they hold this many eggs in all.
const MOST_REMEMBERED_EGGS: usize = 20_000_000;

const TOO_LARGE: &str =
    "This level is too large to save. Until enough is erased or cut off, nothing can be added.";

/// Whether an edit starts a new undo step, or joins the last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    New,
    /// More of the last step, as when a stroke goes on.
    Continued,
}

type Outcome = Result<Option<Sheet>, Refusal>;

enum Working {
    Opening(Job<Sheet>),
    Editing(Job<Outcome>, Arc<Edit>, Step),
}

pub struct History {
    sheet: Arc<Sheet>,
    past: Vec<Arc<Sheet>>,
    future: Vec<Arc<Sheet>>,
    /// The version that is in a file, or that there is no need to save.
    pub saved: Option<Arc<Sheet>>,
    working: Option<Working>,
}

impl History {
    pub fn new(sheet: Sheet, context: &mut Context) -> Self {
        let shown = Arc::new(sheet.clone());
        let jobs = context.jobs.clone();
        let past = Vec::new();
        let future = Vec::new();
        let working = None;
        let mut history =
            Self { saved: Some(Arc::clone(&shown)), sheet: shown, past, future, working };
        if sheet.is_quick_to_vet() {
            history.open(sheet.vetted(&jobs), context);
        } else {
            let job = context.jobs.start("Opening", move |_| sheet.vetted(&jobs));
            history.working = Some(Working::Opening(job));
        }
        history
    }

    pub fn sheet(&self) -> &Arc<Sheet> {
        &self.sheet
    }

    pub fn is_saved(&self) -> bool {
        self.saved.as_ref().is_some_and(|saved| Arc::ptr_eq(saved, &self.sheet))
    }

    /// While it is, nothing else may be done to it.
    pub fn is_working(&self) -> bool {
        self.working.is_some()
    }

    /// Returns false if the edit is refused.
    pub fn edit(&mut self, edit: Edit, step: Step, context: &mut Context) -> bool {
        if edit.cost(&self.sheet) <= FEW_EGGS {
            let outcome = edit.apply(&self.sheet);
            if !matches!(&outcome, Ok(Some(sheet)) if !sheet.is_quick_to_vet()) {
                return self.take_in(vet(outcome, &context.jobs), &edit, step, context);
            }
        }
        let edit = Arc::new(edit);
        let sheet = Arc::clone(&self.sheet);
        let jobs = context.jobs.clone();
        let to_make = Arc::clone(&edit);
        let job = context.jobs.start("Editing", move |_| vet(to_make.apply(&sheet), &jobs));
        self.working = Some(Working::Editing(job, edit, step));
        true
    }

    /// Takes in what a job has done. Returns false if that is to refuse an edit.
    pub fn update(&mut self, context: &mut Context) -> bool {
        let Some(mut working) = self.working.take() else { return true };
        match &mut working {
            Working::Opening(job) => match job.poll() {
                Some(opened) => opened.into_iter().for_each(|sheet| self.open(sheet, context)),
                None => self.working = Some(working),
            },
            Working::Editing(job, edit, step) => match job.poll() {
                Some(made) => return made.is_ok_and(|it| self.take_in(it, edit, *step, context)),
                None => self.working = Some(working),
            },
        }
        true
    }

    /// Goes back to the saved version for good. Returns false if there is none.
    pub fn discard_changes(&mut self, jobs: &Jobs) -> bool {
        let Some(saved) = self.saved.clone() else { return false };
        let changed = std::mem::replace(&mut self.sheet, saved);
        jobs.discard((changed, std::mem::take(&mut self.past), std::mem::take(&mut self.future)));
        true
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let earlier = self.past.pop();
        earlier.map(|sheet| self.future.push(std::mem::replace(&mut self.sheet, sheet))).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let later = self.future.pop();
        later.map(|sheet| self.past.push(std::mem::replace(&mut self.sheet, sheet))).is_some()
    }

    fn open(&mut self, vetted: Sheet, context: &mut Context) {
        if vetted.is_known_too_large() {
            context.notify(TOO_LARGE);
        }
        self.sheet = Arc::new(vetted);
        self.saved = self.saved.take().map(|_| Arc::clone(&self.sheet));
    }

    fn take_in(
        &mut self,
        outcome: Outcome,
        edit: &Edit,
        step: Step,
        context: &mut Context,
    ) -> bool {
        let sheet = match outcome {
            Ok(Some(sheet)) => Arc::new(sheet),
            Ok(None) => return true,
            Err(refusal) => {
                context.refuse(refusal.to_string());
                return false;
            }
        };
        match (edit, self.sheet.egg_count().saturating_sub(sheet.egg_count())) {
            (Edit::Set(..), 0) => {}
            (Edit::Set(..), lost) => context.notify(format!(
                "{} no longer fit. Undo brings back what was cut.",
                counted(lost as u64, "egg")
            )),
            (_, lost) => context.cue(if lost > 0 { Cue::Erase } else { Cue::Draw }),
        }
        let before = std::mem::replace(&mut self.sheet, sheet);
        if step == Step::New {
            self.past.push(before);
            self.forget(&context.jobs);
        }
        true
    }

    /// Lets go of what was undone, and of the steps that there is no memory for.
    fn forget(&mut self, jobs: &Jobs) {
        let mut weight = 0;
        let last_forgotten = self.past.windows(2).rposition(|pair| {
            weight += pair[0].weight_beside(&pair[1]);
            weight > MOST_REMEMBERED_EGGS
        });
        let mut forgotten = std::mem::take(&mut self.future);
        forgotten.extend(self.past.drain(..last_forgotten.map_or(0, |index| index + 1)));
        if !forgotten.is_empty() {
            jobs.discard(forgotten);
        }
    }
}

fn vet(outcome: Outcome, jobs: &Jobs) -> Outcome {
    match outcome?.map(|sheet| sheet.vetted(jobs)) {
        Some(sheet) if sheet.is_known_too_large() => Err(Refusal::TooLarge),
        vetted => Ok(vetted),
    }
}
