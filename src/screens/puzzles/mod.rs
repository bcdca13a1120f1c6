//! A puzzle, or any short level with full sight, on a board that stands still. The basket climbs
//! through it by the same rules as ever, and its run has an owner like any other.

mod card;
mod hints;
mod layout;
mod pen;
mod picture;
mod reroute;
mod stage;
mod view;

use std::sync::Arc;

use jiff::civil::Date;

use crate::canvas::{CEREMONY_SECONDS, Canvas};
use crate::catalog::{
    Excerpt, LevelKind, LoadedLevel, MadePuzzle, Origin, Playlist, Reloader, puzzles,
};
use crate::owner::{Request, RunEvent, RunOwner};
use crate::round::{Command, Phase, Round, Tempo};
use crate::rules::{Assist, Move, Route, RunKind};
use crate::scene::{cues_for, music_for};
use crate::sound::{Cue, Music};
use crate::store::{Best, PuzzleDay};
use crate::ui::widgets::{Dialog, MENU_INTENTS, RELOADED};
use crate::ui::{
    Context, Destination, Input, Intent, KeyHint, Keymap, Next, Purpose, Reply, Screen, share,
};
use hints::Hints;
use layout::Layout;
use pen::{Paper, Pen, Stroke};
use stage::{Action, Stage};

pub struct Board {
    owner: RunOwner,
    playlist: Playlist,
    /// The day that routes are handed in for.
    day: Option<Date>,
    stage: Stage,
    /// The seconds for which it has been solved, until the celebration is over.
    age: f64,
    idea: Option<String>,
    /// What was said of the route that was handed in, until it is changed.
    verdict: Option<String>,
    last_try: Option<Route>,
    hints: Hints,
    pen: Pen,
    menu: Option<Dialog<Action>>,
    /// What leads on from here, as last seen, for the keymap.
    onward: Option<(&'static str, Action)>,
    reloader: Reloader,
    /// Until the owner has the round that is to be shown first.
    is_opening: bool,
}

impl Board {
    /// The level must fit a board.
    pub fn new(loaded: Arc<LoadedLevel>, playlist: Playlist, context: &mut Context) -> Self {
        let (number, day) = (context.fresh_number(), day_of(&loaded, context));
        let mut board = Self {
            day,
            stage: Stage::Climbing,
            age: 0.0,
            idea: None,
            verdict: None,
            last_try: earlier_try(&loaded, day, context),
            hints: Hints::default(),
            pen: Pen::default(),
            menu: None,
            onward: None,
            reloader: Reloader::of(&loaded),
            is_opening: true,
            owner: RunOwner::open(
                loaded,
                Request::Play,
                Tempo::Turns,
                number,
                &context.store,
                &context.jobs,
            ),
            playlist,
        };
        board.react(context);
        board
    }

    fn round(&self) -> &Round {
        self.owner.round()
    }

    fn route(&self) -> &Route {
        self.round().run().route()
    }

    fn keymap(&self) -> Keymap<Action> {
        self.stage.keymap(self.round(), self.onward)
    }

    /// None unless this is a day's puzzle that still takes routes. Until then its target is secret.
    fn routes_left(&self, context: &Context) -> Option<usize> {
        let day = context.store.progress.puzzle_day(self.day?);
        Some(day.map_or(PuzzleDay::ROUTES, PuzzleDay::routes_left)).filter(|&left| left > 0)
    }

    fn onward(&self, context: &Context) -> Option<(&'static str, Action)> {
        match (self.day, &self.owner.loaded().identity.kind) {
            (Some(_), _) if self.routes_left(context).is_some() => None,
            (Some(_), _) => Some(("copy the result", Action::CopyResult)),
            (None, LevelKind::Puzzle(_)) => Some(("next puzzle", Action::NextPuzzle)),
            (None, _) => None,
        }
    }

    /// Follows the round and the store.
    fn react(&mut self, context: &mut Context) {
        let (events, news) = self.owner.follow(&mut context.store, &context.jobs);
        // A route that is redrawn makes its earlier catches again, which are not news.
        let catch = cues_for(&events).filter(|cue| matches!(cue, Cue::Catch { .. })).last();
        context.output.cues.extend(catch);
        let is_secret = self.routes_left(context).is_some();
        if matches!(news, Some(RunEvent::TakenUp | RunEvent::EndedElsewhere)) && !self.is_opening {
            context.input_guard.note_surprise();
        }
        self.is_opening &= self.owner.is_busy();
        match news {
            Some(RunEvent::Filed(_)) if !is_secret => {
                context.print_result(self.owner.loaded(), self.round().state().score())
            }
            Some(RunEvent::TakenUp) => context.notify("Your route is as you left it."),
            Some(RunEvent::EndedElsewhere) => {
                context.notify("This route has been ended somewhere else.");
                self.owner.restart(&mut context.store, &context.jobs);
            }
            Some(RunEvent::Filed(_)) | None => {}
        }
        let stage = Stage::of(self.round(), is_secret);
        match (std::mem::replace(&mut self.stage, stage) == stage, stage) {
            (false, Stage::Solved) => {
                (self.age, self.idea) = (0.0, puzzles::idea_of(self.round().level()));
                self.hints = Hints::default();
                context.cue(Cue::Gold);
            }
            (false, Stage::Short) => context.cue(Cue::Finish),
            _ => {}
        }
        self.onward = self.onward(context);
    }

    /// Takes back as little as it can, and then plays the moves of `route`.
    fn redraw(&mut self, route: &Route, context: &Context) {
        let old = self.route().clone();
        if old == *route {
            return;
        }
        let both = 0..=old.end().tick().min(route.end().tick());
        let kept = both.take_while(|&tick| old.place_at(tick) == route.place_at(tick)).last();
        self.note_change(false);
        (kept.unwrap_or(0)..old.end().tick()).for_each(|_| self.owner.obey(Command::Undo));
        if kept.is_none() {
            self.owner.obey(Command::Undo);
            self.owner.obey(Command::HeadFor(route.start().column()));
        }
        if self.round().phase() == Phase::Choosing && route.end().tick() > 0 {
            self.owner.obey(Command::Press(Move::Stay));
        }
        for tick in kept.unwrap_or(0)..route.end().tick() {
            self.owner.obey(Command::Press(route.move_at(tick)));
        }
        self.finish_if_solved(context);
    }

    /// A try is one that came to the top, or that caught something and is `given_up`.
    fn note_change(&mut self, given_up: bool) {
        (self.hints.words, self.verdict) = (None, None);
        if self.round().is_over() || (given_up && self.round().state().score() > 0) {
            self.last_try = Some(self.route().clone());
        }
    }

    /// With the last egg that can be had, the rest of the climb is not asked for.
    fn finish_if_solved(&mut self, context: &Context) {
        let round = self.round();
        if round.state().score() == round.solved().optimum() && self.routes_left(context).is_none()
        {
            while self.round().phase() == Phase::Running {
                self.owner.obey(Command::Press(Move::Stay));
            }
        }
    }

    fn point(&mut self, input: Input, context: &mut Context) {
        let (level, route) = (self.owner.round().level(), self.owner.round().run().route());
        let (camera, viewport) = (Layout::of(level, context.viewport).camera, context.viewport);
        match self.pen.handle(input, &Paper { level, route, camera, viewport }) {
            Some(Stroke::Drawn(route)) => self.redraw(&route, context),
            Some(Stroke::BackTo(tick)) if tick < route.end().tick() => {
                let mut shorter = route.clone();
                shorter.truncate(tick);
                self.note_change(true);
                self.redraw(&shorter, context);
                context.cue(Cue::Undo);
            }
            Some(Stroke::OutOfReach) => {
                context.cue(Cue::Denied);
                self.verdict = Some("Out of reach. Pick a point of your route to go back.".into());
                self.hints.words = None;
            }
            Some(Stroke::BackTo(_)) | None => {}
        }
    }

    fn perform(&mut self, action: Action, context: &mut Context) -> Next {
        let loaded = Arc::clone(self.owner.loaded());
        match action {
            Action::Steer(step) => {
                self.note_change(false);
                context.output.cues.extend((step != Move::Stay).then_some(Cue::Move));
                self.owner.obey(Command::Press(step));
                self.finish_if_solved(context);
            }
            Action::Undo => {
                self.note_change(false);
                context.output.cues.extend((self.round().state().now() > 0).then_some(Cue::Undo));
                self.owner.obey(Command::Undo);
            }
            Action::Restart => {
                self.note_change(true);
                self.last_try.take_if(|_| self.stage == Stage::Solved);
                self.owner.restart(&mut context.store, &context.jobs);
            }
            Action::Hint => {
                self.owner.obey(Command::TakeHelp(Assist::Hints));
                self.hints.show_more(self.owner.round(), &context.jobs);
                context.cue(Cue::Hint);
            }
            Action::Submit => self.submit(context),
            Action::NextPuzzle => {
                let next = puzzles::next(&loaded, &context.store.progress);
                return Next::Replace(Destination::Load(next, Purpose::Play));
            }
            Action::CopyCode => share::copy_code(Excerpt::of_level(&loaded), context),
            Action::CopyRoute => {
                let run = self.round().run();
                share::copy_code(Excerpt::of_run(&loaded, run, run.state().now()), context)
            }
            Action::CopyResult => {
                self.day.into_iter().for_each(|it| share::copy_daily_result(it, context))
            }
            Action::Menu => {
                self.owner.keep(&mut context.store, &context.jobs);
                self.open_menu(context)
            }
            Action::Resume => {}
            Action::Settings => return Next::Push(Destination::Settings),
            Action::Leave => return Next::Pop(Some(Reply::Reached(self.playlist.index()))),
        }
        Next::Stay
    }

    fn submit(&mut self, context: &mut Context) {
        let (Some(date), Some(left)) = (self.day, self.routes_left(context)) else { return };
        // After midnight a new route is not marked for the help that the day has had.
        let has_had_help = !context.store.progress.help(self.owner.loaded().id(), date).is_empty();
        let (round, kind) =
            (self.round(), if has_had_help { RunKind::Assisted } else { self.round().kind() });
        let route = Best::new(self.route(), round.state().score(), round.solved().optimum());
        if context.store.progress.puzzle_day(date).is_some_and(|day| day.routes().contains(&route))
        {
            return context.refuse("You have handed this route in already.");
        }
        context.output.cues.extend((!route.is_perfect()).then_some(Cue::Lost));
        context.store.progress.change(move |progress| progress.submit(date, &route, kind));
        self.hints.words = None;
        self.verdict = Some(match left {
            1 => "That was your last route. From here it is practice.".into(),
            _ => "There is a better route. Go back and look for it.".into(),
        });
    }
}

/// A pasted puzzle counts for today or, from a later time zone, tomorrow. One opened from the daily
/// page counts even if midnight passes while it loads.
fn day_of(loaded: &LoadedLevel, context: &Context) -> Option<Date> {
    let LevelKind::Puzzle(Some(MadePuzzle::OfTheDay(date))) = loaded.identity.kind else {
        return None;
    };
    (date >= context.today() || matches!(loaded.origin, Origin::Generated(_))).then_some(date)
}

/// A run that came with the level, or else the player's own best, unless that is the answer.
fn earlier_try(loaded: &LoadedLevel, day: Option<Date>, context: &Context) -> Option<Route> {
    let progress = &context.store.progress;
    let own = || match day {
        Some(date) => progress.puzzle_day(date)?.routes().last(),
        None => Some(progress.record(loaded.id())?.highest()?.0),
    };
    let own =
        own().filter(|best| !best.is_perfect()).and_then(|it| it.route(loaded.level().field()));
    loaded.run.as_ref().map(|run| run.route().clone()).or(own)
}

impl Screen for Board {
    fn listens_for(&self) -> Vec<Intent> {
        match self.menu {
            Some(_) => [&MENU_INTENTS[..], &[Intent::Restart, Intent::CopyCode]].concat(),
            None => self.keymap().intents(),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let is_over = self.round().is_over();
        let action = match (&mut self.menu, input) {
            (Some(_), Input::Press(Intent::Restart)) => Some(Action::Restart),
            (Some(_), Input::Press(Intent::CopyCode)) => Some(Action::CopyCode),
            (Some(menu), _) => menu.answer(input, context).map(|it| it.unwrap_or(Action::Resume)),
            // A pad's A waits a row, so it may still be being pressed at the top.
            (None, Input::Press(Intent::Confirm))
                if is_over && context.input_guard.is_too_soon(input) =>
            {
                None
            }
            (
                None,
                Input::Press(intent) | Input::Repeat(intent @ (Intent::Steer(_) | Intent::Rewind)),
            ) => self.keymap().action(intent),
            (None, _) if self.stage == Stage::Solved => None,
            (None, _) => {
                self.point(input, context);
                None
            }
        };
        let next = action.map_or(Next::Stay, |action| {
            (self.menu, self.pen) = (None, Pen::default());
            self.perform(action, context)
        });
        // Each press is one row or one column, so the round must not take a key for held.
        self.owner.obey(Command::ReleaseAll);
        self.react(context);
        // A page that is left may never run again.
        if input == Input::FocusLost {
            self.owner.keep(&mut context.store, &context.jobs);
        }
        next
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if let Some(loaded) = self.reloader.update(seconds, &context.jobs) {
            context.notify(RELOADED);
            let stays =
                self.owner.loaded().shows_figures() && puzzles::fits_a_board(loaded.level());
            return Next::Replace(match stays {
                true => Destination::Board(loaded, self.playlist.clone()),
                false => Destination::Open(loaded, self.playlist.clone(), Purpose::Play),
            });
        }
        self.age = (self.age + seconds).min(CEREMONY_SECONDS);
        self.owner.pass(seconds, true);
        self.hints.update();
        self.react(context);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        if self.menu.is_some() { KeyHint::for_menu() } else { self.keymap().key_hints() }
    }

    fn close(&mut self, context: &mut Context) {
        self.owner.leave(&mut context.store, &context.jobs);
    }

    fn music(&self) -> Option<Music> {
        Some(music_for(self.round(), self.playlist.current().world))
    }

    fn is_moving(&self, _context: &Context) -> bool {
        self.stage == Stage::Solved && self.age < CEREMONY_SECONDS
    }

    fn follows_finger(&self) -> bool {
        self.menu.is_none() && self.stage != Stage::Solved
    }

    fn holds_input(&self) -> bool {
        self.owner.is_busy() || self.hints.is_finding()
    }

    fn is_blank(&self) -> bool {
        self.is_opening
    }
}
