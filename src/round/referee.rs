//! Tells the eggs that were right to let go from those that were lost.
//!
//! A move that lowers the best score still possible runs up a debt, usually well before any egg
//! lands. From that move a rival plays the better route, and the debt is paid with the eggs that
//! the rival catches and the player does not. So an egg is called lost as it breaks, and the lost
//! eggs add up to the optimum less the score.

use std::sync::Arc;

use super::lookout::{Lookout, MOST_EGGS_SOLVED, eggs_between, eggs_under};
use super::{Event, Run, SolvedLevel};
use crate::level::{Column, Egg, Score, Spot, Tick};
use crate::rules::{self, Move, Standing, State};
use crate::solver::{Blame, Oracle};

/// Eggs that are let go further from the basket than this are not told of.
const NOTICED_COLUMNS: Column = 240;

/// After a seek on a large level, only the last few lost eggs are judged again, row by row.
const RECOUNTED_LOSSES: Score = 8;
const RECOUNTED_ROWS: usize = 1500;

/// What the referee may go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    WholeLevel,
    /// Its calls then tell nothing of the eggs to come, but bad luck shows only at the end.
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

/// Eggs that are already out of reach, but have yet to land. `rival` is a basket on a route that
/// still catches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Debt {
    by_mistake: Score,
    by_luck: Score,
    rival: Spot,
}

#[derive(Clone, Debug)]
pub struct Referee {
    solved: Arc<SolvedLevel>,
    knowledge: Knowledge,
    lookout: Lookout,
    account: Account,
    /// The account from each tick at which it changed, for rewinding.
    history: Vec<(Tick, Account)>,
}

impl Referee {
    pub fn new(solved: Arc<SolvedLevel>, knowledge: Knowledge) -> Self {
        let lookout = Lookout::new(Arc::clone(&solved));
        Self { solved, knowledge, lookout, account: Account::default(), history: Vec::new() }
    }

    pub fn lookout(&mut self) -> &mut Lookout {
        &mut self.lookout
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

    pub fn lengthen(&mut self, solved: Arc<SolvedLevel>) {
        (self.lookout, self.solved) = (Lookout::new(Arc::clone(&solved)), solved);
    }

    pub fn streak(&self, state: State) -> Score {
        state.score() - self.account.streak_from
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
        (self.account, self.history) = (Account::default(), Vec::new());
    }

    /// Judges the choice of start, and the eggs of tick 0.
    pub fn open(&mut self, start: State, events: &mut Vec<Event>) {
        self.clear();
        let oracle = self.oracle(0);
        let best = Spot::new(0, oracle.best_start());
        let cost = oracle.best_including(best) - oracle.best_including(start.basket());
        if cost > 0 {
            let seeming = Spot::new(0, self.lookout.oracle(0).best_start());
            self.run_up(cost, best, &[seeming], start.basket());
        }
        self.land(start, events);
    }

    /// Judges the way from `before` to `after`, between which nothing lands.
    pub fn follow(&mut self, before: State, after: State, events: &mut Vec<Event>) {
        let (from, to) = (before.basket(), after.basket());
        let oracle = self.oracle(from.tick());
        let cost = oracle.best_after(from).saturating_sub(oracle.best_including(to));
        if cost > 0 {
            let field = self.solved.level.field();
            self.run_up(cost, from, &Move::ALL.map(|step| step.repeated(field, from, 1)), to);
        }
        if let Some(mut debt) = self.account.debt {
            let catch = (self.oracle(from.tick()).best_catches(debt.rival))
                .find(|catch| catch.tick() >= to.tick());
            debt.rival = debt.rival.heading_for(catch.unwrap_or(to).column(), to.tick());
            self.account.debt = Some(debt);
        }
        self.land(after, events);
    }

    /// Goes back to an earlier state of the run.
    pub fn rewind(&mut self, state: State) {
        self.history.truncate(self.history.partition_point(|&(tick, _)| tick <= state.now()));
        match self.history.last() {
            Some(&(_, account)) => self.account = account,
            None => self.settle(state),
        }
    }

    /// Goes on from where a run stood when it was left.
    pub fn take_up(&mut self, state: State, Standing { lost, streak }: Standing) {
        self.clear();
        self.account.lost = lost.min(self.solved.optimum());
        self.account.streak_from = state.score().saturating_sub(streak);
        self.settle(state);
    }

    /// Comes to the account that playing `run` through to `until` would have given.
    pub fn recount(&mut self, run: &Run, until: State) {
        let (solved, untold) = (Arc::clone(&self.solved), &mut Vec::new());
        let behind = |state: State| {
            solved.optimum() - state.score() - solved.oracle.best_after(state.basket())
        };
        let last_behind_by = |most: Score| {
            let (mut low, mut high) = (0, until.now());
            while low < high {
                let tick = (low + high).div_ceil(2);
                if behind(run.state_at(tick)) <= most { low = tick } else { high = tick - 1 }
            }
            run.state_at(low)
        };
        let (mut state, is_large) = (run.state_at(0), solved.level.eggs().len() > RECOUNTED_ROWS);
        self.open(state, untold);
        if is_large && behind(until) > RECOUNTED_LOSSES {
            state = last_behind_by(behind(until) - RECOUNTED_LOSSES);
            self.settle(state);
        }
        for _ in 0..=RECOUNTED_ROWS {
            if is_large && self.account.debt.is_none() {
                state = last_behind_by(behind(state));
            }
            let Some(next) = rules::landings(&solved.level, run.route(), state, until.now()).next()
            else {
                return;
            };
            self.follow(std::mem::replace(&mut state, next), next, untold);
        }
        self.settle(until);
    }

    /// Judges a stretch of too many rows to follow one by one.
    pub fn leap(&mut self, before: State, after: State) {
        if self.knows_the_level(after.now()) {
            return self.settle(after);
        }
        let oracle = self.lookout.oracle(before.now());
        let possible = |state: State| state.score() + oracle.best_after(state.basket());
        let cost = possible(before).saturating_sub(possible(after));
        let owed = self.account.debt.map_or(0, |debt| debt.by_mistake);
        self.write_off(self.account.lost + owed + cost, after);
    }

    /// Counts all that is known to be lost by `state` at once, with no egg to show for it.
    pub fn settle(&mut self, state: State) {
        let lost = if self.knows_the_level(state.now()) {
            self.solved.optimum() - state.score() - self.solved.oracle.best_after(state.basket())
        } else {
            self.account.lost
        };
        self.write_off(lost, state);
    }

    fn write_off(&mut self, lost: Score, state: State) {
        self.account.streak_from = self.account.streak_from.min(state.score());
        let is_unbroken = lost <= self.account.lost || state.is_over(&self.solved.level);
        if !is_unbroken {
            self.account.streak_from = state.score();
            self.account.lost_by_mistake += lost - self.account.lost;
        }
        (self.account.lost, self.account.debt) = (lost, None);
        self.remember(state.now());
    }

    fn oracle(&mut self, now: Tick) -> &Oracle {
        if self.knows_the_level(now) { &self.solved.oracle } else { self.lookout.oracle(now) }
    }

    /// It is a mistake if one of the `choices` both looked better than `chosen` and was.
    fn run_up(&mut self, cost: Score, fork: Spot, choices: &[Spot], chosen: Spot) {
        let beats = |oracle: &Oracle, choice: Spot| {
            oracle.best_including(choice) > oracle.best_including(chosen)
        };
        let is_avoidable = choices.iter().any(|&choice| {
            beats(self.oracle(fork.tick()), choice)
                && beats(self.lookout.oracle(fork.tick()), choice)
        });
        let debt = self.account.debt.get_or_insert(Debt { by_mistake: 0, by_luck: 0, rival: fork });
        *if is_avoidable { &mut debt.by_mistake } else { &mut debt.by_luck } += cost;
    }

    /// Tells what becomes of the eggs that land in `state`: the catches first, as they come before
    /// any break in the streak.
    fn land(&mut self, state: State, events: &mut Vec<Event>) {
        let (level, basket) = (Arc::clone(&self.solved.level), state.basket());
        let caught = eggs_under(&level, basket);
        let mut streak = self.streak(state) - caught.len() as Score;
        for (egg, eggs) in cells(caught) {
            streak += eggs;
            events.push(Event::Caught { egg, eggs, streak });
        }
        let is_missed = |egg: Egg| !level.field().covered(basket.column()).contains(&egg.column());
        let rivals = self.account.debt.map_or(&[][..], |debt| eggs_under(&level, debt.rival));
        let lost: Vec<_> = cells(rivals)
            .filter(|&(egg, eggs)| is_missed(egg) && self.pay(egg, eggs, state.score(), events))
            .map(|(egg, _)| egg)
            .collect();
        let left = basket.column().saturating_sub(NOTICED_COLUMNS);
        let right = basket.column().saturating_add(NOTICED_COLUMNS);
        let near = cells(eggs_between(&level, basket.tick(), left, right)).map(|(egg, _)| egg);
        let let_go = near.filter(|&egg| is_missed(egg) && !lost.contains(&egg));
        events.extend(let_go.map(|egg| Event::LetGo { egg }));

        // Once the best route and the player's meet again, eggs still expected to be lost never will be.
        self.account
            .debt
            .take_if(|debt| debt.by_mistake + debt.by_luck == 0 || debt.rival == basket);
        self.remember(state.now());
    }

    /// Pays the debt with up to `eggs` in one cell, and says whether there was any to pay.
    fn pay(&mut self, egg: Egg, mut eggs: Score, score: Score, events: &mut Vec<Event>) -> bool {
        let Account { lost, lost_by_mistake, streak_from, debt: Some(debt) } = &mut self.account
        else {
            return false;
        };
        let lost_before = *lost;
        for (owed, blame) in
            [(&mut debt.by_mistake, Blame::Mistake), (&mut debt.by_luck, Blame::BadLuck)]
        {
            let paid = eggs.min(*owed);
            if paid > 0 {
                (*owed, eggs, *lost) = (*owed - paid, eggs - paid, *lost + paid);
                events.push(Event::Lost { egg, eggs: paid, blame });
                if blame == Blame::Mistake {
                    (*streak_from, *lost_by_mistake) = (score, *lost_by_mistake + paid);
                }
            }
        }
        *lost > lost_before
    }

    fn remember(&mut self, now: Tick) {
        if self.history.last().is_none_or(|&(_, account)| account != self.account) {
            self.history.push((now, self.account));
        }
    }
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
