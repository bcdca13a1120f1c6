//! A level being played. It takes commands and seconds, and gives back events.
//!
//! A round holds a run and stands at one of its ticks. At the run's end the player makes the next move.
//! Short of it, as with a saved run or the solver's, the moves are already there to be played.

mod better_route;
mod clock;
mod commands;
mod drill_level;
mod duel;
mod egg_by_egg;
mod event;
pub mod feel;
mod hint;
mod length;
mod lookahead;
mod metronome;
mod mistakes;
mod mode;
mod pace;
mod referee;
mod resume;
mod run;
mod rush;
mod skip;
mod solved;
mod steering;
mod trades;

use std::sync::Arc;

pub use better_route::BetterRoute;
pub use drill_level::DrillLevel;
pub use event::{Command, Event};
pub use hint::{Hint, HintRequest};
pub use length::{first_tick_to_show, is_long, is_long_and_sparse, seconds_of, speed_to_watch};
pub use metronome::{Metronome, without_stall};
pub use mistakes::{Group, Mistakes};
pub use mode::{Endless, Mode, MoreWaves, Rules, SubmitError, Wave, WaveEnd};
pub use pace::Pace;
pub use referee::Knowledge;
pub use run::Run;
pub use skip::Skip;
pub use solved::SolvedLevel;
pub use trades::{GoodTrade, TradeFinder};

use crate::level::{Column, Level, Score, Tick};
use crate::rules::{Assists, Medal, Move, Route, RunKind, State};
use crate::store::Best;
use referee::Referee;
use steering::Steering;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// Placing the basket, where the start is free.
    Choosing,
    /// There is something to read first, or the level would be over before it had been seen.
    AwaitingKey {
        seconds_left: f64,
    },
    Counting {
        seconds_left: f64,
    },
    Running,
    Rewinding {
        held: f64,
    },
    Over,
}

#[derive(Clone, Debug)]
pub struct Round {
    solved: Arc<SolvedLevel>,
    mode: Mode,
    chosen_pace: Pace,
    is_egg_by_egg: bool,
    run: Arc<Run>,
    /// Counts the changes to `run`, so that the autosave can tell when there is something new.
    edits: u64,
    state: State,
    /// How far the next tick has come. It passes 1 while that tick waits for a late press.
    progress: f64,
    phase: Phase,
    is_paused: bool,
    /// None while a recorded run is only watched.
    steering: Option<Steering>,
    second_player: Option<Steering>,
    /// Whether a basket was blocked in the last tick of a duel.
    is_pushing: bool,
    solver_took_over_at: Option<Tick>,
    /// The ticks a second of the rush that is being shown, or 0 if there is none.
    rush_speed: f64,
    referee: Referee,
    /// None after a jump in time, until play goes on.
    trades: Option<TradeFinder>,
    assists: Assists,
    events: Vec<Event>,
}

impl Round {
    /// A round for a person to play.
    pub fn new(solved: Arc<SolvedLevel>, mode: Mode, pace: Pace, knowledge: Knowledge) -> Self {
        let field = solved.level.field();
        let run = Arc::new(Run::new(Arc::clone(&solved.level), field.usual_start()));
        let mut round = Self::at_start(solved, run, pace, knowledge);
        round.mode = mode;
        round.steering = Some(Steering::new(field, field.usual_start()));
        // A player who has asked for turns or for a speed gets just that.
        round.is_egg_by_egg = matches!(pace, Pace::Scaled(_)) && is_long_and_sparse(round.level());
        round.start_afresh(feel::FULL_COUNT);
        let is_brief = round.level().last_tick() as f64 <= feel::BRIEF_LEVEL * round.speed();
        if is_brief {
            round.await_key(f64::INFINITY);
        }
        round
    }

    /// A round that plays `run`: the solver's, or one that was saved.
    pub fn replaying(solved: Arc<SolvedLevel>, run: Arc<Run>, pace: Pace) -> Self {
        let mut round = Self::at_start(solved, run, pace, Knowledge::WholeLevel);
        round.referee.judge_start(round.state, &mut round.events);
        round.finish_if_over();
        round
    }

    fn at_start(solved: Arc<SolvedLevel>, run: Arc<Run>, pace: Pace, knowledge: Knowledge) -> Self {
        Self {
            referee: Referee::new(Arc::clone(&solved), knowledge),
            trades: None,
            state: run.state_at(0),
            edits: 0,
            progress: 0.0,
            phase: Phase::Running,
            is_paused: false,
            steering: None,
            second_player: None,
            is_pushing: false,
            solver_took_over_at: None,
            rush_speed: 0.0,
            assists: Assists::new(),
            events: Vec::new(),
            mode: Mode::Ordinary,
            chosen_pace: pace,
            is_egg_by_egg: false,
            solved,
            run,
        }
    }

    /// Begins a new run with no assists, from the start that was chosen.
    pub fn restart(&mut self, mode: Mode, knowledge: Knowledge) {
        self.mode = mode;
        self.referee = Referee::new(Arc::clone(&self.solved), knowledge);
        self.start_afresh(feel::RETRY_COUNT);
    }

    /// Changes the mode and keeps the run.
    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
    }

    /// Adds the assists that this run has had in another window.
    pub fn add_assists(&mut self, assists: &Assists) {
        self.assists.extend(assists);
    }

    /// What has happened since this was last called. It is the same at any frame rate.
    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events = std::mem::take(&mut self.events);
        // With free undo, knowing which egg was the wrong one to let go would solve a puzzle.
        if self.rules().is_on_board {
            events.retain(|event| !matches!(event, Event::GoodTrade(_)));
            for event in &mut events {
                *event = event.without_judgement();
            }
        }
        events
    }

    pub fn solved(&self) -> &Arc<SolvedLevel> {
        &self.solved
    }

    pub fn level(&self) -> &Level {
        &self.solved.level
    }

    pub fn run(&self) -> &Arc<Run> {
        &self.run
    }

    /// A number that changes whenever the run does.
    pub fn edits(&self) -> u64 {
        self.edits
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// How far the next tick has come: from 0, to a little over 1 while it waits for a late press.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn rules(&self) -> Rules {
        self.mode.rules()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Where the basket is to be seen: the place that the coming tick will find it in.
    pub fn basket_place(&self) -> Column {
        if let Some([place, _]) = self.duel_places() {
            return place;
        }
        match &self.steering {
            Some(steering) if !self.is_replaying() => steering.next_place(),
            _ => self.place_along(self.run.route()),
        }
    }

    /// Where a basket that follows `route` is to be seen.
    pub fn place_along(&self, route: &Route) -> Column {
        route.place_at(self.state.now() + u64::from(self.progress >= feel::RECORDED_STEP))
    }

    /// Where the basket is bound, if that is further than it is seen to be.
    pub fn goal(&self) -> Option<Column> {
        let goal = self.steering.as_ref().filter(|_| !self.is_replaying())?.goal();
        (goal != self.basket_place()).then_some(goal)
    }

    /// The way that the player is steering, by a held key or towards a goal.
    pub fn heading(&self) -> Move {
        let Some(steering) = &self.steering else { return Move::Stay };
        match steering.held() {
            Some((step, _)) => step,
            None => Move::towards(self.state.place(), steering.goal()),
        }
    }

    /// Whether the optimum can still be reached.
    pub fn is_faultless(&self) -> bool {
        self.solved.eggs_behind(self.state) == 0
    }

    /// The way that the basket will go as soon as it has made its catch.
    pub fn lean(&self) -> Move {
        self.steering.as_ref().map_or(Move::Stay, Steering::lean)
    }

    /// The eggs caught since the last one that a mistake lost or, in a duel, the lead.
    pub fn streak(&self) -> Score {
        if self.level().is_duel() {
            return self.state.lead().max(0) as Score;
        }
        if self.hides_losses() { self.state.score() } else { self.referee.streak(self.state) }
    }

    pub fn lost(&self) -> Score {
        if self.hides_losses() { 0 } else { self.referee.lost() }
    }

    pub fn lives(&self) -> Option<Score> {
        Some(self.total_lives()? - self.lives_lost()?)
    }

    pub fn lives_lost(&self) -> Option<Score> {
        Some(self.referee.lost_by_mistake().min(self.total_lives()?))
    }

    pub fn assists(&self) -> &Assists {
        &self.assists
    }

    /// What the run's assists make of it, in this mode.
    pub fn kind(&self) -> RunKind {
        let kinds = self.assists.iter().map(|&assist| self.mode.kind_with(assist));
        kinds.max().unwrap_or(RunKind::Unassisted)
    }

    /// The run in the form in which a record holds it.
    pub fn as_best(&self) -> Best {
        // The record of a duel is the lead. With no rival, that is the score.
        Best::with_medal(self.run.route(), self.state.lead().max(0) as Score, self.medal())
    }

    /// The medal that the score has reached.
    pub fn medal(&self) -> Option<Medal> {
        self.solved.medal(self.state)
    }

    /// Whether all that is not yet lost can still be caught, whatever is out of sight.
    pub fn knows_what_is_left(&self) -> bool {
        self.referee.knows_the_level(self.state.now())
    }

    fn total_lives(&self) -> Option<Score> {
        Some(self.rules().lives? + self.mode.endless().map_or(0, Endless::lives_won))
    }

    fn hides_losses(&self) -> bool {
        self.rules().is_on_board && !self.is_over()
    }

    /// Whether the next move is already in the run.
    fn is_replaying(&self) -> bool {
        self.state.now() < self.run.state().now()
    }

    fn finish_if_over(&mut self) {
        let is_at_end = self.state.is_over(&self.solved.level);
        if is_at_end {
            self.referee.count_all_losses(self.state);
        }
        if is_at_end || self.lives() == Some(0) || self.verdict().is_some() {
            self.finish();
        }
    }

    fn finish(&mut self) {
        if !self.is_over() {
            self.phase = Phase::Over;
            self.progress = 0.0;
            self.events.push(Event::Finished);
        }
    }
}
