//! The level being edited, with undo and redo.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::level::Level;

/// Each step keeps a whole level, so the oldest are forgotten past this many eggs in all.
const MOST_REMEMBERED_EGGS: usize = 20_000_000;

pub struct Draft {
    level: Arc<Level>,
    past: VecDeque<Arc<Level>>,
    future: Vec<Arc<Level>>,
    saved: Arc<Level>,
}

impl Draft {
    pub fn new(level: Arc<Level>) -> Self {
        Self { saved: Arc::clone(&level), level, past: VecDeque::new(), future: Vec::new() }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn is_saved(&self) -> bool {
        Arc::ptr_eq(&self.level, &self.saved)
    }

    pub fn mark_saved(&mut self) {
        self.saved = Arc::clone(&self.level);
    }

    /// A change that one undo takes back.
    pub fn change(&mut self, level: Level) {
        if level == *self.level {
            return;
        }
        self.past.push_back(Arc::clone(&self.level));
        while self.past.len() > 1 && self.past.len() * level.eggs().len() > MOST_REMEMBERED_EGGS {
            self.past.pop_front();
        }
        self.amend(level);
    }

    /// More of the last change, as when a stroke goes on.
    pub fn amend(&mut self, level: Level) {
        self.level = Arc::new(level);
        self.future.clear();
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let earlier = self.past.pop_back();
        earlier.map(|level| self.future.push(std::mem::replace(&mut self.level, level))).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let later = self.future.pop();
        later.map(|level| self.past.push_back(std::mem::replace(&mut self.level, level))).is_some()
    }
}
