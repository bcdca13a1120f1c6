//! Turns a hand, which acts at any moment, into one move a tick.
//!
//! Keys and the mouse only ever move a goal, and each tick makes the move towards it. That move is
//! known from the moment of the press, so the basket can be drawn making it at once.

use super::feel::Leeway;
use super::lookahead::Outlook;
use crate::level::{Column, Field, Spot, Tick};
use crate::rules::Move;

#[derive(Clone, Debug)]
pub struct Steering {
    field: Field,
    /// Where the last tick left the basket.
    place: Column,
    goal: Column,
    /// The move that the coming tick makes whatever the goal, since the goal changed too early.
    committed_move: Option<Move>,
    /// Each key that is down and for how many seconds, the latest last.
    held: Vec<(Move, f64)>,
    /// Whether the mouse or a finger set the goal, and not a key.
    is_pointed_at: bool,
}

/// What steering must know of the coming tick.
#[derive(Clone, Copy)]
pub struct ComingTick<'a> {
    /// The seconds until it, which are negative while it waits for a late press.
    pub due_in: f64,
    pub leeway: Leeway,
    pub outlook: Outlook<'a>,
}

/// What happens next if the hand does nothing.
#[derive(Clone, Copy, Debug)]
pub enum Due {
    HeldStep,
    Tick,
}

impl Steering {
    pub fn new(field: Field, place: Column) -> Self {
        Self {
            field,
            place,
            goal: place,
            committed_move: None,
            held: Vec::new(),
            is_pointed_at: false,
        }
    }

    pub fn goal(&self) -> Column {
        self.goal
    }

    /// Where the coming tick will put the basket.
    pub fn next_place(&self) -> Column {
        self.moved(self.place, self.next_move())
    }

    /// The way that the basket is waiting to go, once it has made its catch.
    pub fn lean(&self) -> Move {
        self.committed_move.map_or(Move::Stay, |_| Move::towards(self.next_place(), self.goal))
    }

    /// The key that has been down for the shortest time, and that time.
    pub fn held(&self) -> Option<(Move, f64)> {
        self.held.last().copied()
    }

    /// Moves the goal one column. A tap the other way cancels the steps not yet made instead.
    pub fn tap(&mut self, step: Move, tick: Option<ComingTick<'_>>) {
        let next = self.next_place();
        let waiting = Move::towards(self.next_place(), self.goal);
        let is_against = waiting != Move::Stay && waiting != step;
        self.head_for(if is_against { next } else { self.moved(self.goal, step) }, tick);
        self.is_pointed_at = false;
    }

    pub fn head_for(&mut self, goal: Column, tick: Option<ComingTick<'_>>) {
        let current = self.next_move();
        self.goal = goal.min(self.field.last_place());
        self.is_pointed_at = true;
        let wanted = Move::towards(self.place, self.goal);
        let is_early = |tick: ComingTick<'_>| {
            tick.due_in <= tick.leeway.early && tick.outlook.is_better_later(current, wanted)
        };
        self.committed_move = tick.is_some_and(is_early).then_some(current);
    }

    pub fn press(&mut self, step: Move) {
        self.held.push((step, 0.0));
    }

    /// Notes a key that was down before steering began.
    pub fn hold(&mut self, step: Move) {
        if !self.held.iter().any(|&(held, _)| held == step) {
            self.press(step);
        }
    }

    pub fn release(&mut self, step: Move) {
        if let Some(index) = self.held.iter().position(|&(held, _)| held == step) {
            self.held.remove(index);
        }
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Forgets the steps that are waiting, but not the one that the basket was seen to take.
    pub fn stop(&mut self) {
        self.goal = self.next_place();
        self.committed_move = None;
    }

    /// The basket has been put at `place` by something else. Keys that are down go on steering.
    pub fn put_at(&mut self, place: Column) {
        self.place = place;
        self.goal = place;
        self.committed_move = None;
    }

    /// If another basket has kept this one at `place`, a key's steps are spent. A pointer's goal stands.
    pub fn hold_back_at(&mut self, place: Column) {
        if self.place != place && !self.is_pointed_at {
            self.goal = place;
        }
        self.place = place;
    }

    pub fn pass(&mut self, seconds: f64) {
        self.held.iter_mut().for_each(|(_, down_for)| *down_for += seconds);
    }

    /// A tick whose move is settled comes on time. Any other waits a moment for the hand.
    pub fn next_due(&self, tick: ComingTick<'_>) -> (f64, Due) {
        let ComingTick { due_in, leeway, outlook } = tick;
        let held = self.held().filter(|&(step, _)| self.moved(self.place, step) != self.place);
        match held {
            _ if self.goal != self.place || self.committed_move.is_some() => (due_in, Due::Tick),
            Some((step, down_for)) => {
                // A key that is about to overshoot gets until the last moment to come up.
                let is_harmful = outlook.is_worse_than_staying(step);
                let step_in = due_in + if is_harmful { leeway.late } else { -leeway.hold_lead };
                (step_in.max(leeway.tap - down_for), Due::HeldStep)
            }
            None if outlook.staying_is_sure() => (due_in, Due::Tick),
            None if outlook.staying_is_best() => (due_in + leeway.idly_late, Due::Tick),
            None => (due_in + leeway.late, Due::Tick),
        }
    }

    /// The move of the coming tick, and for how many of the next `ticks` it goes on.
    pub fn take(&mut self, ticks: Tick) -> (Move, Tick) {
        let step = self.next_move();
        let ticks = match self.committed_move.take() {
            Some(_) => 1,
            None if step == Move::Stay => ticks,
            None => ticks.min(self.place.abs_diff(self.goal).into()),
        };
        self.place = step.repeated(self.field, Spot::new(0, self.place), ticks).column();
        (step, ticks)
    }

    /// Lets a held key carry the basket on for `ticks`, if it has nowhere else to go.
    pub fn carry_on(&mut self, ticks: Tick) {
        if let Some((step, _)) = self.held().filter(|_| self.goal == self.place) {
            self.goal = step.repeated(self.field, Spot::new(0, self.place), ticks).column();
        }
    }

    pub fn next_move(&self) -> Move {
        self.committed_move.unwrap_or(Move::towards(self.place, self.goal))
    }

    fn moved(&self, from: Column, step: Move) -> Column {
        step.repeated(self.field, Spot::new(0, from), 1).column()
    }
}
