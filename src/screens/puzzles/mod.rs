//! The board: a puzzle, or any short level with full sight, standing still. The basket climbs
//! through it by the same rules as ever.

mod card;
mod hints;
mod keys;
mod layout;
mod menus;
mod numbered;
mod pen;
mod picture;
mod reroute;
mod view;

use std::sync::Arc;

use jiff::civil::Date;

pub use numbered::NumberedPuzzles;

use crate::active_run::{ActiveRun, RunEvent};
use crate::canvas::{CEREMONY_SECONDS, Canvas};
use crate::catalog::{LevelKind, LoadedLevel, Playlist, journey, puzzles};
use crate::round::{Command, Mode, Phase, Round};
use crate::rules::{Assist, Move, Route};
use crate::scene::{cues_for, music_for};
use crate::sound::{Cue, Music};
use crate::ui::widgets::RELOADED;
use crate::ui::{Context, Destination, Input, Intent, KeyHint, Next, Purpose, Reply, Screen};
use crate::world::World;
use hints::Hints;
use layout::Layout;
use pen::{Paper, Pen, Stroke};

pub struct Board {
    run: ActiveRun,
    playlist: Playlist,
    stage: Stage,
    /// Whether to offer a choice if the level has a saved run.
    offers_to_resume: bool,
    /// The seconds since it was solved, up to the end of the celebration.
    seconds_solved: f64,
    /// What the answer comes down to, which is told once it is solved.
    idea: Option<String>,
    /// What has been said of the route as it stands.
    remark: Option<String>,
    /// An earlier route, which is drawn faintly.
    last_try: Option<Route>,
    /// The route that Restart took back, which Undo brings again.
    before_restart: Option<Route>,
    hints: Hints,
    pen: Pen,
    /// The row that a scrolling board keeps in view.
    focus: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    ChoosingStart,
    Climbing,
    /// At the top, with too few eggs.
    Short,
    /// At the top of the day's puzzle, which says nothing of a route until it is submitted.
    Unjudged,
    Solved,
}

impl Stage {
    fn of(round: &Round) -> Self {
        match round.phase() {
            Phase::Choosing => Self::ChoosingStart,
            Phase::Over if round.is_solved() => Self::Solved,
            Phase::Over if round.target().is_none() => Self::Unjudged,
            Phase::Over => Self::Short,
            _ => Self::Climbing,
        }
    }
}

impl Board {
    /// The level must fit a board.
    pub fn new(
        loaded: Arc<LoadedLevel>,
        playlist: Playlist,
        purpose: Purpose,
        context: &mut Context,
    ) -> Self {
        journey::note_opened(loaded.id(), &mut context.store.progress);
        let is_test = purpose == Purpose::TestPlay;
        let run = ActiveRun::open(loaded, if is_test { purpose } else { Purpose::Board }, context);
        Self {
            stage: Stage::of(run.round()),
            // A player who has just moved a run to the board wants that run.
            offers_to_resume: purpose != Purpose::Board,
            seconds_solved: 0.0,
            idea: None,
            remark: None,
            last_try: earlier_try(&run, context),
            before_restart: None,
            hints: Hints::default(),
            pen: Pen::default(),
            focus: 0,
            run,
            playlist,
        }
    }

    fn round(&self) -> &Round {
        self.run.round()
    }

    fn route(&self) -> &Route {
        self.round().run().route()
    }

    /// The date, if this is the puzzle of a day that still counts.
    fn date(&self) -> Option<Date> {
        if let Mode::DailyPuzzle(date, _) = self.round().mode() { Some(*date) } else { None }
    }

    fn is_puzzle(&self) -> bool {
        matches!(self.run.loaded().identity.kind, LevelKind::Puzzle(_))
    }

    /// Brings the screen up to date with the round and the store.
    fn sync(&mut self, context: &mut Context) -> Next {
        // Each press is one row or one column, so the round must not take a key for held.
        self.run.apply(Command::ReleaseAll);
        let (events, run_event) = self.run.sync(context);
        // A route that is redrawn makes its earlier catches again, so only the last one is heard.
        if let Some(catch) = cues_for(&events).filter(|cue| matches!(cue, Cue::Catch { .. })).last()
        {
            context.cue(catch);
        }
        let next = match run_event {
            Some(event) => self.handle_run_event(event, context),
            None => Next::Stay,
        };
        let stage = Stage::of(self.round());
        if stage != self.stage {
            self.enter_stage(stage, context);
        }
        next
    }

    fn handle_run_event(&mut self, event: RunEvent, context: &mut Context) -> Next {
        match event {
            RunEvent::Recorded(_) => {
                context.print_result(self.run.loaded(), self.round().state());
                Next::Stay
            }
            RunEvent::OpenedSaved if self.offers_to_resume && self.route().end().tick() > 0 => {
                Next::dialog(menus::resume_offer(self))
            }
            RunEvent::OpenedSaved => Next::Stay,
            RunEvent::MovedElsewhere => {
                context.notify("This route has gone further in another window.");
                self.before_restart = None;
                Next::CloseDialogs
            }
            RunEvent::EndedElsewhere => {
                context.notify("This route has been ended in another window.");
                self.start_new_run(context);
                Next::CloseDialogs
            }
        }
    }

    fn enter_stage(&mut self, stage: Stage, context: &mut Context) {
        self.stage = stage;
        if stage == Stage::Solved {
            self.seconds_solved = 0.0;
            self.idea = puzzles::idea_of(self.round().level());
            self.hints = Hints::default();
            context.cue(Cue::Gold);
        } else if stage == Stage::Short {
            context.cue(Cue::Finish);
        }
    }

    fn steer(&mut self, step: Move, context: &mut Context) {
        self.note_change();
        self.run.steer(step, context);
        self.finish_if_solved();
    }

    fn undo(&mut self, context: &mut Context) {
        match self.before_restart.take() {
            Some(route) => {
                context.cue(Cue::Undo);
                self.redraw(&route);
            }
            None => {
                self.note_change();
                self.run.undo(context);
            }
        }
    }

    /// Goes back to the first row of the same run, which keeps any help that it has had. Only a
    /// level that is solved gets a new run.
    fn restart(&mut self, context: &mut Context) {
        if self.stage == Stage::Solved {
            self.start_new_run(context);
        } else if self.route().end().tick() > 0 {
            let route = self.route().clone();
            self.go_back_to(0, context);
            if self.round().level().field().starts().count() > 1 {
                self.run.apply(Command::Undo);
            }
            self.before_restart = Some(route);
        }
    }

    fn start_new_run(&mut self, context: &mut Context) {
        self.run.restart(context);
        self.hints = Hints::default();
        self.remark = None;
        self.last_try = None;
        self.before_restart = None;
    }

    fn show_hint(&mut self, context: &mut Context) {
        self.run.apply(Command::TakeHelp(Assist::Hints));
        self.hints.show_more(self.run.round(), &context.jobs);
        context.cue(Cue::Hint);
    }

    fn submit(&mut self, context: &mut Context) {
        match self.run.submit(context) {
            Ok(true) => {}
            Ok(false) => {
                context.cue(Cue::Lost);
                self.say(match self.round().routes_left() {
                    0 => "That was your last route. From here it is practice.",
                    _ => "There is a better route. Go back and look for it.",
                });
            }
            Err(refusal) => context.refuse(refusal.to_string()),
        }
    }

    fn next_puzzle(&mut self, context: &mut Context) -> Next {
        let next = match self.playlist.stop() {
            Some(_) => self.playlist.at(self.playlist.index() + 1),
            None => puzzles::next(self.run.loaded(), &context.store.progress),
        };
        Next::Replace(Destination::Load(next, Purpose::Play))
    }

    /// On the journey, a level follows each puzzle.
    fn is_on_journey(&self) -> bool {
        self.playlist.stop().is_some()
    }

    fn world(&self) -> World {
        self.playlist.world_for(self.round().level())
    }

    fn leave(&mut self, _context: &mut Context) -> Next {
        Next::Pop(Some(Reply::Reached(self.playlist.index())))
    }

    fn say(&mut self, remark: &str) {
        self.hints.words = None;
        self.remark = Some(remark.into());
    }

    /// Takes the mouse or a finger.
    fn point(&mut self, input: Input, context: &mut Context) {
        let level = self.run.round().level();
        let paper = Paper {
            level,
            route: self.run.round().run().route(),
            camera: Layout::of(level, self.focus, context.viewport).camera,
            viewport: context.viewport,
        };
        match self.pen.handle(input, &paper) {
            Some(Stroke::Drawn(route)) => self.redraw(&route),
            Some(Stroke::BackTo(tick)) if tick < self.route().end().tick() => {
                self.go_back_to(tick, context)
            }
            Some(Stroke::OutOfReach) => {
                context.cue(Cue::Denied);
                self.say("Out of reach. Pick a point of your route to go back.");
            }
            Some(Stroke::BackTo(_)) | None => {}
        }
    }

    fn go_back_to(&mut self, tick: u64, context: &mut Context) {
        let mut route = self.route().clone();
        if self.round().state().score() > 0 {
            self.last_try = Some(route.clone());
        }
        route.truncate(tick);
        self.redraw(&route);
        context.cue(Cue::Undo);
    }

    /// Takes back as few moves as it can, and then plays those of `route`.
    fn redraw(&mut self, route: &Route) {
        let old = self.route().clone();
        if old == *route {
            return;
        }
        self.note_change();
        let ticks_in_both = 0..=old.end().tick().min(route.end().tick());
        let last_shared =
            ticks_in_both.take_while(|&tick| old.place_at(tick) == route.place_at(tick)).last();
        let from = last_shared.unwrap_or(0);
        for _ in from..old.end().tick() {
            self.run.apply(Command::Undo);
        }
        // Where even the start differs, one more undo goes back to choosing it.
        if last_shared.is_none() {
            self.run.apply(Command::Undo);
            self.run.apply(Command::HeadFor(route.start().column()));
        }
        if self.round().phase() == Phase::Choosing && route.end().tick() > 0 {
            self.run.apply(Command::Press(Move::Stay));
        }
        for tick in from..route.end().tick() {
            self.run.apply(Command::Press(route.move_at(tick)));
        }
        self.finish_if_solved();
    }

    /// Call it before the route changes.
    fn note_change(&mut self) {
        self.hints.words = None;
        self.remark = None;
        self.before_restart = None;
        if self.round().is_over() {
            self.last_try = Some(self.route().clone());
        }
    }

    /// With the last egg that can be had, the player need not climb the rest of the way.
    fn finish_if_solved(&mut self) {
        if self.round().target() == Some(self.round().state().score()) {
            while self.round().phase() == Phase::Running {
                self.run.apply(Command::Press(Move::Stay));
            }
        }
    }
}

/// A run that came with the level, or else the player's own best, unless that is the answer.
fn earlier_try(run: &ActiveRun, context: &Context) -> Option<Route> {
    let loaded = run.loaded();
    if let Some(given) = &loaded.run {
        return Some(given.route().clone());
    }
    let best = match run.round().mode() {
        Mode::DailyPuzzle(_, day) => day.routes().last()?,
        _ => context.store.progress.record(loaded.id())?.highest()?.0,
    };
    if best.is_perfect() { None } else { best.route(loaded.level()) }
}

impl Screen for Board {
    fn listens_for(&self) -> Vec<Intent> {
        self.keymap(false).intents()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let next = self.handle_input(input, context);
        self.sync(context).or(next)
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if let Some(loaded) = self.run.poll_file(seconds, context) {
            context.notify(RELOADED);
            let stays_on_board = !self.is_puzzle() && puzzles::fits_a_board(loaded.level());
            let purpose = if stays_on_board { Purpose::Board } else { Purpose::Play };
            return Next::Replace(Destination::loaded(loaded, self.playlist.clone(), purpose));
        }
        self.seconds_solved = (self.seconds_solved + seconds).min(CEREMONY_SECONDS);
        self.run.pass(seconds, true);
        self.hints.update();
        // The board must not move under a finger that is drawing on it.
        if !context.is_finger_down {
            self.focus = self.route().end().tick();
        }
        self.sync(context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context);
    }

    fn warning(&self) -> Option<String> {
        self.run.reloader().warning()
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        self.keymap(context.viewport.is_touched).key_hints()
    }

    fn close(&mut self, context: &mut Context) {
        self.run.leave(context);
    }

    fn music(&self) -> Option<Music> {
        Some(music_for(self.round(), self.world()))
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.stage == Stage::Solved && self.seconds_solved < CEREMONY_SECONDS
    }

    fn follows_finger(&self) -> bool {
        self.stage != Stage::Solved
    }

    fn holds_input(&self) -> bool {
        self.run.is_busy() || self.hints.is_finding()
    }

    fn is_blank(&self) -> bool {
        self.run.is_opening()
    }
}
