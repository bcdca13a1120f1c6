//! Work done in the background, so that no frame waits for it.

use std::any::Any;
use std::marker::PhantomData;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::Host;

/// A job that panicked, or could not be started. The player is told of each one.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{what} failed: {cause}")]
pub struct Failure {
    what: &'static str,
    cause: String,
}

/// Starts jobs on a host.
#[derive(Clone)]
pub struct Jobs(Arc<Shared>);

struct Shared {
    host: Arc<dyn Host>,
    started: AtomicU64,
    finished: AtomicU64,
    failures: Mutex<Vec<Failure>>,
    /// Held by the one job that may use much memory.
    turn: Mutex<()>,
}

/// A handle to background work. It is idle by default, and again once it has given its result.
/// Dropping or replacing it cancels the work.
pub struct Job<T>(Option<Running>, PhantomData<fn() -> T>);

/// Results are sent as `Any`, as a channel for each type would make the build a tenth longer.
type Untyped = Box<dyn Any + Send>;

type JobStep = Box<dyn FnMut(&Task) -> Option<Untyped> + Send>;

struct Running {
    result: Receiver<Result<Untyped, Failure>>,
    is_cancelled: Arc<AtomicBool>,
}

/// What a job's work is given: the host, and a way to learn that it has been cancelled.
pub struct Task {
    jobs: Jobs,
    is_cancelled: Arc<AtomicBool>,
}

impl Jobs {
    pub fn new(host: Arc<dyn Host>) -> Self {
        Self(Arc::new(Shared {
            host,
            started: AtomicU64::new(0),
            finished: AtomicU64::new(0),
            failures: Mutex::default(),
            turn: Mutex::new(()),
        }))
    }

    pub fn host(&self) -> &dyn Host {
        &*self.0.host
    }

    /// `what` names the work in a message, as in "Loading".
    pub fn start<T: Send + 'static>(
        &self,
        what: &'static str,
        work: impl FnOnce(&Task) -> T + Send + 'static,
    ) -> Job<T> {
        let mut work = Some(work);
        self.start_in_steps(what, move |task| work.take().map(|work| work(task)))
    }

    /// `step` is run until it has a result. Where there are no threads, frames come between steps.
    pub fn start_in_steps<T: Send + 'static>(
        &self,
        what: &'static str,
        mut step: impl FnMut(&Task) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let step = move |task: &Task| step(task).map(|value| Box::new(value) as Untyped);
        Job(Some(self.run(what, Box::new(step))), PhantomData)
    }

    fn run(&self, what: &'static str, step: JobStep) -> Running {
        let (sender, result) = channel();
        let task = Task { jobs: self.clone(), is_cancelled: Arc::default() };
        let job = Running { result, is_cancelled: Arc::clone(&task.is_cancelled) };
        let jobs = self.clone();
        let finish = move |outcome: Result<Untyped, String>| {
            let outcome = outcome.map_err(|cause| Failure { what, cause });
            if let Err(failure) = &outcome {
                lock_ignoring_poison(&jobs.0.failures).push(failure.clone());
            }
            // Nobody waits for a job that was cancelled.
            drop(sender.send(outcome));
            jobs.0.finished.fetch_add(1, SeqCst);
        };
        self.0.started.fetch_add(1, SeqCst);
        task.spawn(step, finish);
        job
    }

    /// Frees `value` in the background, as giving back a large level's memory takes several frames.
    pub fn discard(&self, value: impl Send + 'static) {
        self.start("Closing", move |_| drop(value));
    }

    pub fn started(&self) -> u64 {
        self.0.started.load(SeqCst)
    }

    pub fn finished(&self) -> u64 {
        self.0.finished.load(SeqCst)
    }

    pub fn take_failures(&self) -> Vec<Failure> {
        std::mem::take(&mut lock_ignoring_poison(&self.0.failures))
    }
}

impl<T: 'static> Job<T> {
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// The result, if it is ready. The player hears of a failure without the caller's help.
    pub fn take(&mut self) -> Option<T> {
        self.poll()?.ok()
    }

    /// Like `take`, for a caller that needs to know of a failure too.
    pub fn poll(&mut self) -> Option<Result<T, Failure>> {
        let outcome = self.0.as_ref()?.result.try_recv().ok()?;
        self.finish(outcome)
    }

    /// Blocks until the result is ready, so it is only for use before the window opens.
    pub fn wait(&mut self, timeout: Duration) -> Option<Result<T, Failure>> {
        let outcome = self.0.as_ref()?.result.recv_timeout(timeout).ok()?;
        self.finish(outcome)
    }

    fn finish(&mut self, outcome: Result<Untyped, Failure>) -> Option<Result<T, Failure>> {
        self.0 = None;
        match outcome {
            Ok(value) => Some(Ok(*value.downcast().ok()?)),
            Err(failure) => Some(Err(failure)),
        }
    }
}

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None, PhantomData)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.is_cancelled.store(true, SeqCst);
    }
}

impl Task {
    fn spawn(
        self,
        mut step: JobStep,
        finish: impl Fn(Result<Untyped, String>) + Clone + Send + 'static,
    ) {
        let jobs = self.jobs.clone();
        let finish_unstarted = finish.clone();
        let spawned = jobs.0.host.spawn(Box::new(move || {
            match panic::catch_unwind(AssertUnwindSafe(|| step(&self))) {
                Ok(Some(value)) => finish(Ok(value)),
                Ok(None) if self.is_cancelled() => finish(Ok(Box::new(()))),
                Ok(None) => self.spawn(step, finish),
                Err(panic) => finish(Err(panic_message(&*panic))),
            }
        }));
        if let Err(error) = spawned {
            finish_unstarted(Err(error.to_string()));
        }
    }

    pub fn host(&self) -> &dyn Host {
        self.jobs.host()
    }

    /// Long work should check this as it goes, and stop early.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(SeqCst)
    }

    /// Makes jobs that use much memory run one at a time. The turn lasts until the guard is dropped.
    pub fn wait_for_turn(&self) -> MutexGuard<'_, ()> {
        lock_ignoring_poison(&self.jobs.0.turn)
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> String {
    match panic.downcast_ref::<&str>() {
        Some(text) => text.to_string(),
        None => panic.downcast_ref::<String>().cloned().unwrap_or_default(),
    }
}

/// A panic in one job must not stop the others.
fn lock_ignoring_poison<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
