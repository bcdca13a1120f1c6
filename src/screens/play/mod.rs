//! The screen on which a level is played as it falls, with its pause menu and its results.

mod actions;
mod aim;
mod coach;
mod ghost;
mod hints;
mod keys;
mod menus;
mod mistakes;
mod moment;
mod next_step;
mod panel;
mod playfield;
mod results;
mod signs;
mod solver_job;
mod versus;
mod view;

use std::sync::Arc;

pub use mistakes::MistakesScreen;
pub use versus::MatchLobby;

use crate::active_run::{ActiveRun, Recorded, RunEvent};
use crate::canvas::{Canvas, Ink};
use crate::catalog::{LevelKind, LoadedLevel, Playlist, journey};
use crate::round::{Command, Phase, Round, SolvedLevel};
use crate::rules::Move;
use crate::scene::{Layout, Remark, music_for};
use crate::sound::{Cue, Music};
use crate::ui::widgets::RELOADED;
use crate::ui::{Context, Destination, Input, Intent, KeyHint, Next, Purpose, Reply, Screen};
use crate::world::World;
use coach::Coach;
use ghost::Ghost;
use hints::Hints;
use next_step::NextStep;
use playfield::Playfield;
use results::{Results, Summary};
use solver_job::{Answer, SolverJob};

const WAVES_IN_A_WORLD: usize = 2;
const TICKS_TO_READ_ENDLESS_RULE: u64 = 8;
/// The first three levels, and the puzzle among them.
const STOPS_WITH_A_KEY_BAR: usize = 4;

pub struct Play {
    field: Playfield,
    playlist: Playlist,
    stage: Stage,
    hints: Hints,
    ghost: Ghost,
    coach: Option<Coach>,
    solver_job: SolverJob,
}

/// The round runs only while the stage is `Playing` and no dialog lies over it.
enum Stage {
    Playing,
    /// Paused with the field in full light, and the view free to move.
    Looking,
    Results(Box<Results>),
}

impl Play {
    pub fn new(
        loaded: Arc<LoadedLevel>,
        playlist: Playlist,
        purpose: Purpose,
        context: &mut Context,
    ) -> Self {
        journey::note_opened(loaded.id(), &mut context.store.progress);
        let mut run = ActiveRun::open(Arc::clone(&loaded), purpose, context);
        if let Some(seconds) = seconds_to_read_advice(&loaded, context) {
            run.apply(Command::AwaitKey(seconds));
        }
        let world = playlist.world_for(loaded.level());
        let mut play = Self {
            field: Playfield::new(run, world, layout_of(&loaded, context), context),
            playlist,
            stage: Stage::Playing,
            hints: Hints::new(),
            ghost: Ghost::of(&loaded, context),
            coach: Coach::for_newcomer(&loaded, context),
            solver_job: SolverJob::default(),
        };
        if !context.focused {
            play.wait_for_the_player();
        }
        play
    }

    fn round(&self) -> &Round {
        self.field.round()
    }

    fn loaded(&self) -> &Arc<LoadedLevel> {
        self.field.run.loaded()
    }

    fn is_playing(&self) -> bool {
        matches!(self.stage, Stage::Playing)
    }

    fn is_worth_zooming(&self) -> bool {
        self.field.scene.is_worth_zooming(self.round().level())
    }

    /// The key that a newcomer must try before time goes on.
    fn awaited_move(&self) -> Option<Move> {
        self.coach.as_ref()?.awaited_move(self.round())
    }

    /// Pauses a round that would otherwise begin by itself, while nobody may be looking.
    fn wait_for_the_player(&mut self) {
        let begins_by_itself = match self.round().phase() {
            Phase::Counting { .. } => true,
            Phase::AwaitingKey { seconds_left } => seconds_left.is_finite(),
            _ => false,
        };
        if begins_by_itself {
            self.stage = Stage::Looking;
        }
    }

    fn lose_focus(&mut self, context: &mut Context) -> Next {
        // A browser's page that is left may never run again.
        self.field.run.save_now(context);
        let is_falling = self.is_playing() && !context.has_dialog && !self.round().pace().waits();
        if is_falling { self.open_pause_menu(context) } else { Next::Stay }
    }

    fn pause_if_covered(&mut self, context: &Context) {
        self.field.set_paused(context.has_dialog || !self.is_playing());
    }

    /// Brings the screen up to date with the round, in which `seconds` have passed.
    fn sync(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.field.run.set_pace(context.pace());
        self.pause_if_covered(context);
        let (_, run_event) = self.field.sync(seconds, layout_of(self.loaded(), context), context);
        let next = match run_event {
            Some(event) => self.handle_run_event(event, context),
            None => Next::Stay,
        };
        self.field.scene.caption = self.caption(context);
        let top_of_view = self.field.scene.corners()[1].tick();
        self.hints.follow(self.field.round(), top_of_view, &context.jobs);
        next
    }

    /// What the player should be reading now.
    fn caption(&self, context: &Context) -> Option<Remark> {
        let round = self.round();
        if round.is_paused() {
            return None;
        }
        let is_endless = round.mode().endless().is_some();
        if is_endless && round.state().now() < TICKS_TO_READ_ENDLESS_RULE {
            return Some(Remark { words: "Each lost egg costs a life".into(), ink: Ink::White });
        }
        match signs::instruction(round, round.level().about.advice.as_deref(), context) {
            Some(words) => Some(Remark { words, ink: Ink::White }),
            None => self.coach.as_ref()?.remark(round, context.device),
        }
    }

    /// A player who is a few levels into the journey knows the keys.
    fn hides_key_bar(&self, context: &Context) -> bool {
        let is_past_start =
            self.playlist.stop().is_some_and(|stop| stop.place >= STOPS_WITH_A_KEY_BAR);
        is_past_start
            && self.is_playing()
            && self.round().is_ticking()
            && !context.viewport.is_touched
    }

    fn handle_run_event(&mut self, event: RunEvent, context: &mut Context) -> Next {
        match event {
            RunEvent::Recorded(recorded) => {
                self.show_results(&recorded, context);
                Next::CloseDialogs
            }
            RunEvent::OpenedSaved => {
                self.show_resumed_run();
                Next::dialog(menus::resume_offer(self))
            }
            RunEvent::MovedElsewhere => {
                context.notify("This run has gone further in another window.");
                self.show_resumed_run();
                self.wait_for_the_player();
                Next::CloseDialogs
            }
            RunEvent::EndedElsewhere => {
                context.notify("This run has been ended in another window.");
                if self.round().mode().endless().is_some() {
                    return Next::BACK;
                }
                let next = self.restart(context);
                self.wait_for_the_player();
                next
            }
        }
    }

    fn show_resumed_run(&mut self) {
        self.stage = Stage::Playing;
        self.solver_job = SolverJob::default();
        self.coach = None;
        self.hints.hide();
        self.field.reset_view();
    }

    fn show_results(&mut self, recorded: &Recorded, context: &mut Context) {
        let round = self.field.round();
        // An endless game's level has grown since it was opened.
        let loaded = Arc::new(self.loaded().with(Arc::clone(round.solved())));
        if round.mode().endless().is_none() {
            context.print_result(&loaded, round.state());
        }
        let ghost_score = self.loaded().run.as_ref().map(|run| run.state().score());
        let next_step = match recorded.egg {
            Some(world) => Some(NextStep::Egg(world)),
            None => NextStep::after(&loaded, &self.playlist, context),
        };
        let summary = Summary::of_whole(round, &loaded, recorded, ghost_score, context);
        let menu = results::menu_after_level(round, &loaded, recorded, next_step, context);
        let results = Results::new(loaded, round, self.field.scene.world, summary, menu, context);
        self.stage = Stage::Results(Box::new(results));
    }

    /// `solved` is the level, cut off where the run has come to.
    fn show_results_so_far(&mut self, solved: Arc<SolvedLevel>, context: &mut Context) {
        let run = Arc::clone(self.round().run());
        let part = Arc::new(self.loaded().with(solved));
        context.print_result(&part, run.state());
        // Its mistakes are judged against the whole level, where a move may pay off only later.
        let summary = Summary::of_part(&self.field.run);
        let menu = results::menu_after_part(self.round(), context);
        let loaded = Arc::clone(self.loaded());
        let mut results =
            Results::new(loaded, self.round(), self.field.scene.world, summary, menu, context);
        results.shared_level = part;
        self.stage = Stage::Results(Box::new(results));
    }

    fn finish_solver_job(&mut self, context: &mut Context) {
        match self.solver_job.take() {
            Some(Answer::Skip(Some(skip))) => self.field.run.apply(Command::Skip(skip)),
            Some(Answer::Skip(None)) => context.cue(Cue::Denied),
            Some(Answer::FinishedRun(run)) => {
                self.stage = Stage::Playing;
                self.field.run.apply(Command::LeaveToSolver(Arc::new(run)));
                self.field.scene.suit_speed(self.field.run.round());
            }
            Some(Answer::LevelSoFar(solved)) if !self.round().is_over() => {
                self.show_results_so_far(Arc::new(solved), context)
            }
            Some(Answer::LevelSoFar(_)) | None => {}
        }
    }

    /// The file has changed, and `loaded` is the level that it holds now.
    fn reload(&mut self, loaded: Arc<LoadedLevel>, context: &mut Context) -> Next {
        if self.field.run.is_saved() {
            context.notify(format!("{RELOADED} Your run waits, in case it changes back."));
        } else {
            context.notify(RELOADED);
        }
        let playlist = self.playlist.clone();
        if let LevelKind::Puzzle(_) = loaded.identity.kind {
            return Next::Replace(Destination::loaded(loaded, playlist, Purpose::Play));
        }
        context.store.read_again();
        self.close(context);
        let old = std::mem::replace(self, Self::new(loaded, playlist, Purpose::Play, context));
        if old.round().is_paused() && !old.round().is_over() {
            self.wait_for_the_player();
        }
        context.jobs.discard(old);
        Next::CloseDialogs
    }

    /// An endless game moves on to another world every few waves.
    fn follow_waves(&mut self) -> Next {
        let Some(endless) = self.round().mode().endless() else { return Next::Stay };
        let world = World::in_turn((endless.wave_number() as usize - 1) / WAVES_IN_A_WORLD);
        if world == self.field.scene.world {
            return Next::Stay;
        }
        self.field.scene.world = world;
        Next::Dissolve
    }
}

fn layout_of(loaded: &LoadedLevel, context: &Context) -> Layout {
    if loaded.shows_figures() {
        Layout::with_figures(context.viewport)
    } else {
        Layout::scenic(context.viewport)
    }
}

/// A level waits for its advice to be read until it has been finished once. One that was given a
/// speed on the command line never waits.
fn seconds_to_read_advice(loaded: &LoadedLevel, context: &Context) -> Option<f64> {
    const SECONDS_A_LETTER: f64 = 0.045;
    let is_endless = matches!(loaded.identity.kind, LevelKind::Endless(_));
    if is_endless
        || context.store.progress.record(loaded.id()).is_some()
        || context.options.speed.is_some()
    {
        return None;
    }
    let advice = loaded.level().about.advice.as_ref()?;
    Some(0.8 + SECONDS_A_LETTER * advice.chars().take(120).count() as f64)
}

impl Screen for Play {
    fn listens_for(&self) -> Vec<Intent> {
        self.keymap().intents()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let next = match input {
            Input::FocusLost => self.lose_focus(context),
            _ => self.handle_input(input, context),
        };
        // Whatever has happened to the run comes before a menu that the key would have opened.
        self.sync(0.0, context).or(next)
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if let Some(loaded) = self.field.run.poll_file(seconds, context) {
            return self.reload(loaded, context);
        }
        self.ghost.update();
        self.finish_solver_job(context);
        self.pause_if_covered(context);
        let is_frozen = self.solver_job.is_running() || self.awaited_move().is_some();
        self.field.run.pass(seconds, is_frozen);
        if let Stage::Results(results) = &mut self.stage {
            results.update(seconds, context);
        }
        let next = self.sync(seconds, context);
        next.or(self.follow_waves())
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match &self.stage {
            Stage::Results(results) if results.is_revealed() => results.draw(canvas, context),
            _ => {
                self.draw_field(canvas, context);
                self.draw_instruction_and_panel(canvas, context);
            }
        }
    }

    fn warning(&self) -> Option<String> {
        self.field.run.reloader().warning()
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        if self.hides_key_bar(context) { Vec::new() } else { self.keymap().key_hints() }
    }

    fn on_return(&mut self, reply: Option<Reply>, context: &mut Context) -> Next {
        // Keys that came up on the other screen were never reported to this one.
        self.field.run.apply(Command::ReleaseAll);
        let next = match reply {
            Some(Reply::PlayAgain) => self.ask_to_restart(context),
            _ => Next::Stay,
        };
        self.sync(0.0, context).or(next)
    }

    fn close(&mut self, context: &mut Context) {
        self.field.run.leave(context);
    }

    fn music(&self) -> Option<Music> {
        let mut music = music_for(self.round(), self.field.scene.world);
        if let Some(pulse) = &mut music.pulse
            && self.awaited_move().is_some()
        {
            pulse.ticks_per_second = 0.0;
        }
        Some(music)
    }

    fn is_moving(&self, context: &Context) -> bool {
        match &self.stage {
            Stage::Results(results) => results.is_moving(context),
            _ => self.field.scene.is_moving() || (!self.round().is_paused() && context.focused),
        }
    }

    fn keeps_awake(&self) -> bool {
        self.round().is_ticking()
    }

    fn follows_finger(&self) -> bool {
        !matches!(self.stage, Stage::Results(_))
    }

    fn holds_input(&self) -> bool {
        self.solver_job.is_running() || self.field.run.is_busy()
    }

    fn is_blank(&self) -> bool {
        self.field.run.is_opening()
    }
}
