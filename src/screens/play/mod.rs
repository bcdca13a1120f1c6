//! Playing a level: a round, and the picture, sound and saving that follow from its events.

mod aim;
mod coach;
mod controls;
mod daily;
mod endless;
mod guidance;
mod keeper;
mod mode;
mod pause;
mod records;
mod results;
mod sharing;
mod view;
mod work;

use std::sync::Arc;

use super::scene::{Motion, Scene, cues_for, music_for};
use super::screen::{
    Context, Destination, Input, Intent, Next, PlayMode, Purpose, Reply, Screen, Tip, WatchMode,
};
use super::widgets::{Dialog, RELOADED};
use crate::canvas::Canvas;
use crate::catalog::{LoadedLevel, Playlist, Reloader};
use crate::host::Job;
use crate::level::Column;
use crate::round::{Command, Event, Pace, Phase, Round, is_long};
use crate::rules::{Assist, Route, RunKind};
use crate::sound::Music;
use aim::Aim;
use coach::Coach;
use guidance::Guidance;
use keeper::Keeper;
use mode::Mode;
use results::Results;
use work::Worked;

/// What the pause menu and the results can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Resume,
    Help,
    Hint,
    Skip,
    LookAhead,
    Zoom,
    EggByEgg,
    LeaveToSolver,
    EndHere,
    Restart,
    NextLevel,
    Review,
    WatchSolution,
    Table,
    CopyResult,
    Edit,
    Copy,
    Share,
    SaveRun,
    Settings,
    Leave,
}

/// What takes the input in place of the round.
enum Overlay {
    Menu(Dialog<Choice>),
    HelpMenu(Dialog<Choice>),
    /// Paused with the field in full light, and the view free to move.
    Looking,
    Results(Box<Results>),
}

pub struct Play {
    loaded: Arc<LoadedLevel>,
    playlist: Playlist,
    mode: Mode,
    round: Round,
    scene: Scene,
    overlay: Option<Overlay>,
    guidance: Guidance,
    ghost: Option<Route>,
    coming_ghost: Option<Job<Option<Route>>>,
    coach: Option<Coach>,
    /// The place that the mouse last pointed at.
    pointed_at: Option<Column>,
    aim: Option<Aim>,
    work: Option<Job<Worked>>,
    keeper: Keeper,
    reloader: Reloader,
}

impl Play {
    pub fn new(
        loaded: Arc<LoadedLevel>,
        playlist: Playlist,
        mode: PlayMode,
        context: &mut Context,
    ) -> Self {
        let mode = Mode::new(mode, &loaded, context);
        let round = Round::new(Arc::clone(&loaded.solved), mode.terms(&loaded, context));
        let mut play = Self {
            scene: Scene::new(
                &round,
                playlist.current().world,
                Motion::chosen(context.settings(), round.pace()),
            ),
            overlay: None,
            guidance: Guidance::new(),
            ghost: None,
            coming_ghost: Some(records::ghost(&loaded, context)),
            coach: Coach::for_newcomer(&loaded, context),
            pointed_at: None,
            aim: None,
            work: None,
            keeper: Keeper::new(&round, &mode),
            reloader: Reloader::of(&loaded),
            loaded,
            playlist,
            mode,
            round,
        };
        if !context.focused {
            play.wait_for_the_player();
        }
        records::note_opening(&play.loaded, context);
        play.take_up_unfinished_run(context);
        play.react(0.0, context);
        play
    }

    /// A run must not be lost while nobody is looking.
    fn wait_for_the_player(&mut self) {
        if matches!(self.round.phase(), Phase::Counting { .. }) {
            self.pause_with(Overlay::Looking);
        }
    }

    /// Shows, sounds and saves what the round has done in the last `seconds`.
    fn react(&mut self, seconds: f64, context: &mut Context) {
        let mut events = self.round.take_events();
        match &mut self.mode {
            Mode::Puzzle => events.iter_mut().for_each(keep_loss_secret),
            Mode::Daily(daily) => daily.follow(&self.round, &events, context),
            Mode::Endless(_) => self.follow_endless(&events, context),
            Mode::Ordinary | Mode::Test => {}
        }
        self.scene.hides_breaks = matches!(self.mode, Mode::Puzzle);
        self.scene.follow(&self.round, &events, seconds);
        context.output.cues.extend(cues_for(&events));
        self.overlay.take_if(|_| !self.round.is_over() && !self.round.is_paused());
        if events.contains(&Event::Finished) {
            let summary = self.record(context);
            let results =
                Results::new(self, Arc::clone(&self.loaded), &self.round, summary, context);
            self.overlay = Some(Overlay::Results(Box::new(results)));
        }
        self.take_aim();
        self.guidance.follow(&self.round, self.scene.corners()[1].tick(), &context.jobs);
    }

    /// Chooses the view afresh.
    fn fit_scene(&mut self) {
        self.scene = Scene::new(&self.round, self.scene.world, self.scene.motion);
    }

    fn set_pace(&mut self, pace: Pace, context: &Context) {
        self.round.set_pace(pace);
        let motion = Motion::chosen(context.settings(), pace);
        if std::mem::replace(&mut self.scene.motion, motion) != motion {
            self.fit_scene();
        }
    }

    /// An endless game grows long, but is never played as a long level.
    fn is_long(&self) -> bool {
        is_long(self.round.level()) && !self.is_endless()
    }

    fn is_ended_early(&self) -> bool {
        matches!(self.overlay, Some(Overlay::Results(_))) && !self.round.is_over()
    }

    fn is_endless(&self) -> bool {
        matches!(self.mode, Mode::Endless(_))
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Next {
        let (loaded, world) = (Arc::clone(&self.loaded), self.scene.world);
        let alone = Playlist::single(loaded.origin.clone(), world);
        match (choice, &self.overlay) {
            (Choice::Resume, _) => self.unpause(),
            (Choice::Hint, _) => {
                self.unpause();
                self.show_hint(context);
            }
            (Choice::Skip, _) => {
                self.unpause();
                self.plan_skip(context);
            }
            (Choice::Help, _) => self.open_help_menu(context),
            (Choice::EggByEgg, _) if self.round.is_playing_out() => {}
            (Choice::EggByEgg, _) => {
                self.round.obey(Command::Arrive);
                self.round.obey(Command::Pause);
                let is_on = self.round.pace() == Pace::EggByEgg;
                self.set_pace(
                    if is_on { self.mode.pace(&loaded, context) } else { Pace::EggByEgg },
                    context,
                );
                self.unpause();
            }
            (Choice::LeaveToSolver, _) => self.leave_to_solver(context),
            (Choice::EndHere, _) => self.end_here(context),
            (Choice::LookAhead, _) => self.pause_with(Overlay::Looking),
            (Choice::Restart, _) if self.is_endless() => {
                return Next::Replace(Destination::new_endless_game(context));
            }
            (Choice::Restart, _) => self.restart(context),
            (Choice::Review, Some(Overlay::Results(results))) => {
                let is_hint = matches!(self.mode, Mode::Puzzle) && self.round.lost() > 0;
                let Some(review) = results.review(context) else { return Next::Stay };
                return if is_hint { self.consult(review) } else { Next::Push(review) };
            }
            (Choice::NextLevel, _) => {
                return Destination::after(&self.playlist).map_or(Next::Stay, Next::Replace);
            }
            (Choice::CopyResult, _) => {
                if let Mode::Daily(daily) = &self.mode {
                    context.copy_daily_result(daily.date);
                }
            }
            (Choice::Review | Choice::Zoom, _) => {}
            (Choice::WatchSolution, _) => {
                return self.consult(Destination::Open(
                    loaded,
                    alone,
                    Purpose::Watch(WatchMode::Solution),
                ));
            }
            (Choice::Table, _) => {
                return Destination::table(loaded, world)
                    .map_or(Next::Stay, |table| self.consult(table));
            }
            (Choice::Edit, _) => {
                return self.consult(Destination::Open(loaded, alone, Purpose::Edit));
            }
            (Choice::Copy, _) => context.copy_code(self.excerpt()),
            (Choice::SaveRun, _) => self.save_run(context),
            (Choice::Share, _) => {}
            (Choice::Settings, _) => return Next::Push(Destination::Settings),
            (Choice::Leave, _) => return Next::Pop(Some(Reply::Reached(self.playlist.index()))),
        }
        Next::Stay
    }

    fn restart(&mut self, context: &mut Context) {
        if let Mode::Daily(daily) = &mut self.mode {
            daily.end_try(&self.round, context);
        }
        // A puzzle's answer, once seen, is not forgotten by starting again.
        let was_shown = matches!(self.mode, Mode::Puzzle) && self.run_kind() == RunKind::Assisted;
        self.coming_ghost = Some(records::ghost(&self.loaded, context));
        self.coach = Coach::for_newcomer(&self.loaded, context);
        self.overlay = None;
        self.guidance.hide();
        self.round.obey(Command::Restart(self.mode.terms(&self.loaded, context).knowledge));
        if was_shown {
            self.round.obey(Command::Note(Assist::Hints));
        }
        if self.scene.far_span.is_some() {
            self.fit_scene();
        }
    }

    /// Opens a screen that shows the answer, which for a run in progress is a hint.
    fn consult(&mut self, destination: Destination) -> Next {
        self.round.obey(Command::Note(Assist::Hints));
        Next::Push(destination)
    }
}

/// With free undo, knowing which egg was the wrong one to let go would solve a puzzle.
fn keep_loss_secret(event: &mut Event) {
    match *event {
        Event::Lost { egg, .. } => *event = Event::LetGo { egg },
        Event::Caught { egg, eggs, .. } => *event = Event::Caught { egg, eggs, streak: eggs },
        _ => {}
    }
}

impl Screen for Play {
    fn listens_for(&self) -> Vec<Intent> {
        self.intents()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let choice = self.interpret(input, context);
        let next = choice.map_or(Next::Stay, |choice| self.choose(choice, context));
        self.react(0.0, context);
        // A page that is left may never run again.
        if input == Input::FocusLost && !self.is_ended_early() {
            self.keeper.keep(&self.loaded, &self.round, context);
        }
        next
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if let Some(loaded) = self.reloader.update(seconds, &context.jobs) {
            context.notify(RELOADED);
            self.close(context);
            let fresh =
                Self::new(loaded, self.playlist.clone(), self.mode.for_another_level(), context);
            let old = std::mem::replace(self, fresh);
            if old.round.is_paused() {
                self.wait_for_the_player();
            }
            context.jobs.discard(old);
        }
        if let Some(ghost) = self.coming_ghost.as_ref().and_then(Job::poll) {
            (self.ghost, self.coming_ghost) = (ghost.ok().flatten(), None);
        }
        self.take_in_work(context);
        if self.awaited_move().is_none() && self.work.is_none() {
            self.round.pass(seconds);
        }
        if let Some(Overlay::Results(results)) = &mut self.overlay {
            results.update(seconds, context);
        }
        self.react(seconds, context);
        if !self.is_ended_early() {
            self.keeper.update(seconds, &self.loaded, &self.round, context);
        }
        match &self.mode {
            Mode::Endless(game) if game.world() != self.scene.world => {
                self.scene.world = game.world();
                Next::Dissolve
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        self.key_tips()
    }

    fn resume(&mut self, reply: Option<Reply>, context: &mut Context) {
        // Keys let go on the other screen were never heard of here, and the settings may be new.
        self.round.obey(Command::ReleaseAll);
        let is_by_eggs = self.round.pace() == Pace::EggByEgg;
        self.set_pace(
            if is_by_eggs { Pace::EggByEgg } else { self.mode.pace(&self.loaded, context) },
            context,
        );
        if let Some(Reply::PlayOnBefore(tick)) = reply {
            self.guidance.hide();
            (self.ghost, self.coming_ghost) = (None, None);
            self.round.obey(Command::PlayOnBefore(tick));
        }
        self.react(0.0, context);
    }

    fn close(&mut self, context: &mut Context) {
        if self.is_ended_early() {
            return;
        }
        match &mut self.mode {
            Mode::Endless(game) => _ = game.keep(&self.round, context),
            Mode::Daily(daily) => daily.end_try(&self.round, context),
            _ => self.keeper.keep(&self.loaded, &self.round, context),
        }
    }

    fn music(&self) -> Option<Music> {
        let mut music = music_for(&self.round, self.scene.world);
        if let (Some(pulse), Some(_)) = (&mut music.pulse, self.awaited_move()) {
            pulse.ticks_per_second = 0.0;
        }
        Some(music)
    }

    fn is_moving(&self, context: &Context) -> bool {
        match &self.overlay {
            Some(Overlay::Results(results)) => results.is_moving(),
            overlay => self.scene.is_moving() || (overlay.is_none() && context.focused),
        }
    }

    fn follows_finger(&self) -> bool {
        matches!(self.overlay, None | Some(Overlay::Looking))
    }

    fn holds_input(&self) -> bool {
        self.work.is_some()
            || matches!(&self.overlay, Some(Overlay::Results(it)) if it.holds_input())
    }
}
