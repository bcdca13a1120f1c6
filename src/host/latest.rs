//! Keeps a background result up to date with an input, the "question", that keeps changing.

use super::{Job, Jobs, Task};

/// One job runs at a time, and questions that come and go meanwhile are passed over.
pub struct Latest<Q, A> {
    what: &'static str,
    /// The last question dealt with. It has no answer if the job failed.
    done: Option<(Q, Option<A>)>,
    working: Option<(Q, Job<A>)>,
}

impl<Q: PartialEq, A: Send + 'static> Latest<Q, A> {
    pub fn new(what: &'static str) -> Self {
        Self { what, done: None, working: None }
    }

    /// Call this in every frame. `work` is run only if the question is new and no job is running.
    pub fn ask(
        &mut self,
        question: Q,
        jobs: &Jobs,
        work: impl FnOnce(&Task) -> A + Send + 'static,
    ) {
        if let Some(outcome) = self.working.as_mut().and_then(|(_, job)| job.poll()) {
            self.done = self.working.take().map(|(question, _)| (question, outcome.ok()));
        }
        if self.working.is_none() && !self.has_dealt_with(&question) {
            self.working = Some((question, jobs.start(self.what, work)));
        }
    }

    /// Like `ask`, for work so small that its answer should come in the same frame.
    pub fn ask_now(&mut self, question: Q, work: impl FnOnce() -> A) {
        if !self.has_dealt_with(&question) {
            self.done = Some((question, Some(work())));
            self.working = None;
        }
    }

    /// The newest answer, with its question.
    pub fn answer(&self) -> Option<(&Q, &A)> {
        let (question, answer) = self.done.as_ref()?;
        Some((question, answer.as_ref()?))
    }

    fn has_dealt_with(&self, question: &Q) -> bool {
        self.done.as_ref().is_some_and(|(done, _)| done == question)
    }
}
