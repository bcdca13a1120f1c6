//! Tells the eggs that were right to let go from those that were lost.
//!
//! A move that lowers the best score still possible runs up a debt, usually well before any egg
//! lands. From that move an imagined basket plays the better route, and the debt is paid with the
//! eggs that it catches and the player does not. So an egg is called lost as it breaks, and the lost
//! eggs add up to the optimum less the score. A duel is not judged.

use std::sync::Arc;

use super::lookahead::{Lookahead, MOST_EGGS_SOLVED, eggs_between, eggs_under};
use super::{Event, Run, SolvedLevel};
use crate::level::{Column, Egg, Score, Spot, Tick};
use crate::rules::{self, Debt, Move, RunStats, State};
use crate::solver::{Blame, Oracle};

/// Eggs that are let go further from the basket than this have no event.
const NOTICED_COLUMNS: Column = 240;

/// After a seek on a large level, only the last few lost eggs are judged again, row by row.
const RECOUNTED_LOSSES: Score = 8;
const RECOUNTED_ROWS: usize = 1500;

/// What the referee may go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    WholeLevel,
    /// The referee then gives away nothing of the eggs to come, but bad luck shows only at the end.
    EggsInSight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Account {
    lost: Score,
    lost_by_mistake: Score,
    /// The score when the streak last broke.
    streak_from: Score,
    debt: Option<Debt>,
}

#[derive(Clone, Debug)]
pub struct Referee {
    solved: Arc<SolvedLevel>,
    knowledge: Knowledge,
    lookahead: Lookahead,
    account: Account,
    /// The account at each tick in which it changed, for rewinding.
    history: Vec<(Tick, Account)>,
}

impl Referee {
    pub fn new(solved: Arc<SolvedLevel>, knowledge: Knowledge) -> Self {
        let lookahead = Lookahead::new(Arc::clone(&solved));
        Self { solved, knowledge, lookahead, account: Account::default(), history: Vec::new() }
    }

    pub fn lookahead(&mut self) -> &mut Lookahead {
        &mut self.lookahead
    }

    pub fn lost(&self) -> Score {
        self.account.lost
    }

    /// The eggs that had been lost when `tick` ended.
    pub fn lost_by(&self, tick: Tick) -> Score {
        let until = self.history.partition_point(|&(changed, _)| changed <= tick);
        self.history[..until].last().map_or(0, |(_, account)| account.lost)
    }

    pub fn lost_by_mistake(&self) -> Score {
        self.account.lost_by_mistake
    }

    pub fn streak(&self, state: State) -> Score {
        state.score() - self.account.streak_from
    }

    pub fn stats(&self, state: State) -> RunStats {
        RunStats { lost: self.account.lost, streak: self.streak(state), debt: self.account.debt }
    }

    /// Goes on with the same level, which now has more eggs on top.
    pub fn lengthen(&mut self, solved: Arc<SolvedLevel>) {
        self.lookahead = Lookahead::new(Arc::clone(&solved));
        self.solved = solved;
    }

    /// Whether what the whole level's oracle says may be shown at `now`.
    pub fn knows_the_level(&self, now: Tick) -> bool {
        let level = &self.solved.level;
        self.knowledge == Knowledge::WholeLevel
            || level.last_in_sight(now) == level.last_tick()
            // With so many in sight, the rest make no difference that anyone could read.
            || level.visible_at(now).eggs().len() > MOST_EGGS_SOLVED
    }

    pub fn clear(&mut self) {
        self.account = Account::default();
        self.history.clear();
    }

    /// Judges the choice of start, and the eggs of tick 0.
    pub fn judge_start(&mut self, start: State, events: &mut Vec<Event>) {
        self.clear();
        if self.solved.level.is_duel() {
            return;
        }
        let oracle = self.oracle(0);
        let best = Spot::new(0, oracle.best_start());
        let cost = oracle.best_including(best) - oracle.best_including(start.basket());
        if cost > 0 {
            let best_in_sight = Spot::new(0, self.lookahead.oracle(0).best_start());
            self.add_debt(cost, best, &[best_in_sight], start.basket());
        }
        self.land_eggs(start, events);
    }

    /// Judges the way from `before` to `after`, between which nothing lands.
    pub fn follow(&mut self, before: State, after: State, events: &mut Vec<Event>) {
        let from = before.basket();
        let to = after.basket();
        let oracle = self.oracle(from.tick());
        let cost = oracle.best_after(from).saturating_sub(oracle.best_including(to));
        if cost > 0 {
            let field = self.solved.level.field();
            self.add_debt(cost, from, &Move::ALL.map(|step| step.repeated(field, from, 1)), to);
        }
        if let Some(mut debt) = self.account.debt {
            let better = Spot::new(from.tick(), debt.better_place);
            let next_catch = self
                .oracle(from.tick())
                .best_catches(better)
                .find(|catch| catch.tick() >= to.tick());
            let goal = next_catch.unwrap_or(to).column();
            debt.better_place = better.heading_for(goal, to.tick()).column();
            self.account.debt = Some(debt);
        }
        self.land_eggs(after, events);
    }

    /// Goes back to an earlier state of `run`.
    pub fn rewind(&mut self, run: &Run, state: State) {
        self.history.truncate(self.history.partition_point(|&(tick, _)| tick <= state.now()));
        match self.history.last() {
            Some(&(_, account)) => self.account = account,
            // A resumed run has no history from before it was left.
            None if !self.is_level_large() || self.knowledge == Knowledge::WholeLevel => {
                self.recount(run, state)
            }
            None => self.count_all_losses(state),
        }
    }

    /// Goes on from where a run stood when it was saved.
    pub fn resume(&mut self, state: State, stats: RunStats) {
        let optimum = self.solved.optimum();
        let last_place = self.solved.level.field().last_place();
        // Anyone can edit a saved file.
        let is_possible = |debt: &Debt| {
            debt.better_place <= last_place && debt.by_mistake.max(debt.by_luck) <= optimum
        };
        self.clear();
        self.account.lost = stats.lost.min(optimum);
        self.account.streak_from = state.score().saturating_sub(stats.streak);
        self.account.debt = stats.debt.filter(is_possible);
        self.remember(state.now());
    }

    /// Works out the account that playing `run` through to `until` would have given.
    pub fn recount(&mut self, run: &Run, until: State) {
        if self.solved.level.is_duel() {
            return;
        }
        let solved = Arc::clone(&self.solved);
        let is_large = self.is_level_large();
        let mut ignored_events = Vec::new();
        let mut state = run.state_at(0);
        self.judge_start(state, &mut ignored_events);
        if is_large && solved.eggs_behind(until) > RECOUNTED_LOSSES {
            let most = solved.eggs_behind(until) - RECOUNTED_LOSSES;
            state = last_state_behind_by(most, &solved, run, until);
            self.count_all_losses(state);
        }
        for _ in 0..=RECOUNTED_ROWS {
            if is_large && self.account.debt.is_none() {
                state = last_state_behind_by(solved.eggs_behind(state), &solved, run, until);
            }
            let Some(next) = rules::landings(&solved.level, run.route(), state, until.now()).next()
            else {
                return;
            };
            self.follow(state, next, &mut ignored_events);
            state = next;
        }
        self.count_all_losses(until);
    }

    /// Judges a stretch of too many rows to follow one by one.
    pub fn leap(&mut self, before: State, after: State) {
        if self.knows_the_level(after.now()) || self.solved.level.is_duel() {
            self.count_all_losses(after);
            return;
        }
        let oracle = self.lookahead.oracle(before.now());
        let possible = |state: State| state.score() + oracle.best_after(state.basket());
        let cost = possible(before).saturating_sub(possible(after));
        let owed = self.account.debt.map_or(0, |debt| debt.by_mistake);
        self.set_lost(self.account.lost + owed + cost, after);
    }

    /// Counts at once all that is known to be lost by `state`, with no egg to show for it.
    pub fn count_all_losses(&mut self, state: State) {
        if self.solved.level.is_duel() {
            return;
        }
        if self.knows_the_level(state.now()) {
            self.set_lost(self.solved.eggs_behind(state), state);
        } else {
            self.set_lost(self.account.lost, state);
        }
    }

    fn set_lost(&mut self, lost: Score, state: State) {
        self.account.streak_from = self.account.streak_from.min(state.score());
        let breaks_streak = lost > self.account.lost && !state.is_over(&self.solved.level);
        if breaks_streak {
            self.account.streak_from = state.score();
            self.account.lost_by_mistake += lost - self.account.lost;
        }
        self.account.lost = lost;
        self.account.debt = None;
        self.remember(state.now());
    }

    fn is_level_large(&self) -> bool {
        self.solved.level.eggs().len() > RECOUNTED_ROWS
    }

    fn oracle(&mut self, now: Tick) -> &Oracle {
        if self.knows_the_level(now) { &self.solved.oracle } else { self.lookahead.oracle(now) }
    }

    /// The loss is a mistake if one of the `choices` both looked better than `chosen` and was.
    /// Otherwise it is bad luck.
    fn add_debt(&mut self, cost: Score, fork: Spot, choices: &[Spot], chosen: Spot) {
        let is_better = |oracle: &Oracle, choice: Spot| {
            oracle.best_including(choice) > oracle.best_including(chosen)
        };
        let is_mistake = choices.iter().any(|&choice| {
            is_better(self.oracle(fork.tick()), choice)
                && is_better(self.lookahead.oracle(fork.tick()), choice)
        });
        let nothing_owed = Debt { by_mistake: 0, by_luck: 0, better_place: fork.column() };
        let debt = self.account.debt.get_or_insert(nothing_owed);
        if is_mistake {
            debt.by_mistake += cost;
        } else {
            debt.by_luck += cost;
        }
    }

    /// Adds an event for each egg that lands in `state`. The catches come first, since they count
    /// before any break in the streak.
    fn land_eggs(&mut self, state: State, events: &mut Vec<Event>) {
        let level = Arc::clone(&self.solved.level);
        let basket = state.basket();
        let is_missed = |egg: Egg| !level.field().covered(basket.column()).contains(&egg.column());

        let caught = eggs_under(&level, basket);
        let mut streak = self.streak(state) - caught.len() as Score;
        for (egg, eggs) in cells(caught) {
            streak += eggs;
            events.push(Event::Caught { egg, eggs, streak });
        }

        let mut lost = Vec::new();
        if let Some(debt) = self.account.debt {
            let better = Spot::new(basket.tick(), debt.better_place);
            for (egg, eggs) in cells(eggs_under(&level, better)) {
                if is_missed(egg) && self.pay_debt(egg, eggs, state.score(), events) {
                    lost.push(egg);
                }
            }
        }

        let left = basket.column().saturating_sub(NOTICED_COLUMNS);
        let right = basket.column().saturating_add(NOTICED_COLUMNS);
        for (egg, _) in cells(eggs_between(&level, basket.tick(), left, right)) {
            if is_missed(egg) && !lost.contains(&egg) {
                events.push(Event::LetGo { egg });
            }
        }

        // Once the two baskets meet again, the eggs that are still owed will never be lost.
        if let Some(debt) = self.account.debt
            && (debt.by_mistake + debt.by_luck == 0 || debt.better_place == basket.column())
        {
            self.account.debt = None;
        }
        self.remember(state.now());
    }

    /// Pays the debt with up to `eggs` of one cell, and says whether there was any to pay.
    fn pay_debt(&mut self, egg: Egg, eggs: Score, score: Score, events: &mut Vec<Event>) -> bool {
        let Some(debt) = &mut self.account.debt else { return false };
        let by_mistake = eggs.min(debt.by_mistake);
        let by_luck = (eggs - by_mistake).min(debt.by_luck);
        debt.by_mistake -= by_mistake;
        debt.by_luck -= by_luck;
        self.account.lost += by_mistake + by_luck;
        if by_mistake > 0 {
            self.account.lost_by_mistake += by_mistake;
            self.account.streak_from = score;
            events.push(Event::Lost { egg, eggs: by_mistake, blame: Blame::Mistake });
        }
        if by_luck > 0 {
            events.push(Event::Lost { egg, eggs: by_luck, blame: Blame::BadLuck });
        }
        by_mistake + by_luck > 0
    }

    fn remember(&mut self, now: Tick) {
        if self.history.last().is_none_or(|&(_, account)| account != self.account) {
            self.history.push((now, self.account));
        }
    }
}

/// The last state of `run`, up to `until`, in which it is at most `most` eggs behind the best play.
fn last_state_behind_by(most: Score, solved: &SolvedLevel, run: &Run, until: State) -> State {
    let mut low = 0;
    let mut high = until.now();
    while low < high {
        let tick = (low + high).div_ceil(2);
        if solved.eggs_behind(run.state_at(tick)) <= most {
            low = tick;
        } else {
            high = tick - 1;
        }
    }
    run.state_at(low)
}

/// Each cell that holds some of the sorted `eggs`, with how many.
fn cells(mut eggs: &[Egg]) -> impl Iterator<Item = (Egg, Score)> {
    std::iter::from_fn(move || {
        let &first = eggs.first()?;
        let count = eggs.partition_point(|&egg| egg == first);
        eggs = &eggs[count..];
        Some((first, count as Score))
    })
}
