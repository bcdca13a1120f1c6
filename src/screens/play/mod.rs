//! Playing a level. The run and its rules are its owner's; this screen shows them, and gives them
//! the player's commands. Only this file and `perform` see all of its parts.

mod action;
mod aim;
mod attempt;
mod coach;
mod ghost;
mod hand;
mod hints;
mod ladder;
mod lesson;
mod looking;
mod menus;
mod next_step;
mod panel;
mod perform;
mod practice;
mod results;
mod review;
mod signs;
mod stage;
mod view;
mod work;

use std::sync::Arc;

pub use lesson::Lesson;
pub use practice::Practice;
pub use review::Review;

use crate::canvas::Canvas;
use crate::catalog::{LevelKind, LoadedLevel, Playlist, Reloader};
use crate::host::Job;
use crate::owner::{Request, RunEvent, RunOwner};
use crate::round::{Command, Pace, Phase, Round, SolvedLevel, Stake};
use crate::rules::Move;
use crate::scene::{Layout, Motion, Scene, cues_for, music_for};
use crate::sound::{Cue, Music};
use crate::ui::widgets::words::grouped;
use crate::ui::widgets::{RELOADED, draw_reload_error};
use crate::ui::{
    Context, Destination, Input, Intent, KeyHint, Keymap, Next, Purpose, Reply, Screen,
};
use action::{Action, Risk};
use coach::Coach;
use ghost::Ghost;
use hand::Hand;
use hints::Hints;
use next_step::NextStep;
use results::{Results, Summary};
use stage::Stage;
use view::View;
use work::Worked;

pub struct Play {
    owner: RunOwner,
    playlist: Playlist,
    stage: Stage,
    scene: Scene,
    hints: Hints,
    ghost: Ghost,
    coach: Option<Coach>,
    hand: Hand,
    work: Job<Worked>,
    reloader: Reloader,
    /// Until the owner has the round that is to be shown first.
    is_opening: bool,
}

impl Play {
    pub fn new(
        loaded: Arc<LoadedLevel>,
        playlist: Playlist,
        request: Request,
        context: &mut Context,
    ) -> Self {
        let (tempo, number) = (context.tempo(), context.fresh_number());
        let mut owner =
            RunOwner::open(loaded, request, tempo, number, &context.store, &context.jobs);
        if let Some(seconds) = seconds_to_read(owner.loaded(), context) {
            owner.obey(Command::AwaitKey(seconds));
        }
        let (loaded, round) = (owner.loaded(), owner.round());
        let motion = Motion::chosen(context.settings(), round.pace());
        let mut play = Self {
            stage: Stage::of(round),
            scene: Scene::new(round, playlist.current().world, motion, layout_of(loaded, context)),
            hints: Hints::new(),
            ghost: Ghost::of(loaded, context),
            coach: Coach::for_newcomer(loaded, context),
            hand: Hand::default(),
            work: Job::default(),
            reloader: Reloader::of(loaded),
            is_opening: true,
            owner,
            playlist,
        };
        if !context.focused {
            play.wait_for_the_player();
        }
        play
    }

    fn round(&self) -> &Round {
        self.owner.round()
    }

    fn keymap(&self) -> Keymap<Action> {
        let has_aim = self.hand.aim.as_ref().is_none_or(|aim| aim.egg().is_some());
        self.stage.keymap(self.round(), self.scene.is_worth_zooming(self.round().level()), has_aim)
    }

    fn awaited_move(&self) -> Option<Move> {
        self.coach.as_ref()?.awaited_move(self.round())
    }

    fn pause_at(&mut self, stage: Stage) {
        self.owner.obey(Command::Pause);
        self.stage = stage;
    }

    fn unpause(&mut self) {
        self.owner.obey(Command::Resume);
        self.stage = Stage::of(self.round());
        self.hand.forget_pointer();
    }

    /// A run must not be lost while nobody is looking.
    fn wait_for_the_player(&mut self) {
        if matches!(
            self.round().phase(),
            Phase::Counting { .. } | Phase::AwaitingKey { seconds_left: ..f64::INFINITY }
        ) {
            self.pause_at(Stage::Looking);
        }
    }

    /// Chooses the view afresh.
    fn fit_scene(&mut self) {
        self.scene =
            Scene::new(self.round(), self.scene.world, self.scene.motion, self.scene.layout);
    }

    /// Shows and sounds what the round has done in the last `seconds`.
    fn react(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.owner.set_tempo(context.tempo());
        let (events, news) = self.owner.follow(&mut context.store, &context.jobs);
        if matches!(news, Some(RunEvent::TakenUp | RunEvent::EndedElsewhere)) && !self.is_opening {
            context.input_guard.note_surprise();
        }
        self.is_opening &= self.owner.is_busy();
        let motion = Motion::chosen(context.settings(), self.round().pace());
        if std::mem::replace(&mut self.scene.motion, motion) != motion {
            self.fit_scene();
        }
        self.scene.fit(layout_of(self.owner.loaded(), context), self.owner.round());
        self.scene.follow(self.owner.round(), &events, seconds);
        context.output.cues.extend(cues_for(&events));
        let next = news.map_or(Next::Stay, |news| self.take_news(news, context));
        let round = self.owner.round();
        if !round.is_over() && !round.is_paused() {
            self.stage = Stage::of(round);
        }
        self.hand.follow(&self.stage, round, &mut self.scene);
        self.hints.follow(round, self.scene.corners()[1].tick(), &context.jobs);
        next
    }

    fn take_news(&mut self, news: RunEvent, context: &mut Context) -> Next {
        match news {
            RunEvent::Filed(filed) => {
                let (round, loaded) = (self.owner.round(), self.owner.loaded());
                let loaded = Arc::new(loaded.with(Arc::clone(round.solved())));
                if round.mode().waves().is_none() {
                    context.print_result(&loaded, round.state().score());
                }
                let race = self.owner.loaded().run.as_ref().map(|run| run.state().score());
                let next = filed
                    .egg
                    .map(NextStep::Egg)
                    .or_else(|| NextStep::after(&loaded, &self.playlist, context));
                let summary = Summary::of_whole(round, &loaded, &filed, race, next, context);
                let results = Results::new(loaded, round, self.scene.world, summary, context);
                self.stage = Stage::Results(Box::new(results));
            }
            RunEvent::TakenUp => {
                (self.stage, self.work, self.coach) =
                    (Stage::of(self.round()), Job::default(), None);
                self.hints.hide();
                self.fit_scene();
                self.wait_for_the_player();
                context.notify(match self.round().rules().stake {
                    Stake::DaysTry => "Your try goes on from where you left it.".into(),
                    Stake::HighScore => "Your game goes on from where you left it.".into(),
                    _ if !self.owner.loaded().shows_figures() => {
                        "Your run goes on from where you left it.".into()
                    }
                    Stake::Nothing | Stake::Record => {
                        format!(
                            "Your run goes on from tick {}.",
                            grouped(self.round().state().now())
                        )
                    }
                });
            }
            RunEvent::EndedElsewhere => {
                context.notify("This run has been ended somewhere else.");
                if self.round().mode().waves().is_some() {
                    return Next::BACK;
                }
                self.restart(context);
                self.wait_for_the_player();
            }
        }
        Next::Stay
    }

    fn restart(&mut self, context: &mut Context) {
        self.owner.restart(&mut context.store, &context.jobs);
        self.ghost = Ghost::of(self.owner.loaded(), context);
        self.coach = Coach::for_newcomer(self.owner.loaded(), context);
        (self.stage, self.work) = (Stage::of(self.round()), Job::default());
        self.hints.hide();
        if self.scene.far_span.is_some() {
            self.fit_scene();
        }
    }

    fn take_in_work(&mut self, context: &mut Context) {
        match self.work.take() {
            Some(Worked::Skip(Some(skip))) => self.owner.obey(Command::Skip(skip)),
            Some(Worked::Skip(None)) => context.cue(Cue::Denied),
            Some(Worked::FinishedBySolver(run)) => {
                self.owner.obey(Command::LeaveToSolver(Arc::new(run)));
                self.scene.suit_speed(self.owner.round());
            }
            Some(Worked::LevelSoFar(solved)) if !self.round().is_over() => {
                self.show_results_so_far(Arc::new(solved), context)
            }
            Some(Worked::LevelSoFar(_)) | None => {}
        }
    }

    fn show_results_so_far(&mut self, solved: Arc<SolvedLevel>, context: &mut Context) {
        let run = Arc::clone(self.round().run());
        let mut part = Round::replaying(Arc::clone(&solved), run, Pace::Turns);
        part.obey(Command::Seek(solved.level.last_tick()));
        let loaded = Arc::new(self.owner.loaded().with(solved));
        context.print_result(&loaded, part.state().score());
        let summary = Summary::of_part(&part, &self.owner, context);
        let results = Results::new(loaded, &part, self.scene.world, summary, context);
        self.stage = Stage::Results(Box::new(results));
    }

    /// The file holds another level now, which is played as what it is.
    fn reload(&mut self, loaded: Arc<LoadedLevel>, context: &mut Context) {
        let kept = " Your run waits, in case it changes back.";
        context.notify([RELOADED, if self.owner.outlasts_leaving() { kept } else { "" }].concat());
        context.store.read_again();
        self.close(context);
        let fresh = Self::new(loaded, self.playlist.clone(), Request::Play, context);
        let old = std::mem::replace(self, fresh);
        if old.round().is_paused() {
            self.wait_for_the_player();
        }
        context.jobs.discard(old);
    }
}

fn layout_of(loaded: &LoadedLevel, context: &Context) -> Layout {
    if loaded.shows_figures() {
        Layout::with_figures(context.viewport)
    } else {
        Layout::scenic(context.viewport)
    }
}

/// For the advice of a level that is new to the player, unless a speed of their own says hurry.
fn seconds_to_read(loaded: &LoadedLevel, context: &Context) -> Option<f64> {
    const SECONDS_A_LETTER: f64 = 0.045;
    let is_new =
        context.store.progress.record(loaded.id()).is_none() && context.options.speed.is_none();
    let advice = loaded.level().about.advice.as_ref().filter(|_| is_new)?;
    Some(0.8 + SECONDS_A_LETTER * advice.chars().take(120).count() as f64)
}

impl Screen for Play {
    fn listens_for(&self) -> Vec<Intent> {
        self.keymap().intents()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let action = self.interpret(input, context);
        let next = action.map_or(Next::Stay, |action| self.perform(action, context));
        let forced = self.react(0.0, context);
        // A page that is left may never run again.
        if input == Input::FocusLost {
            self.owner.keep(&mut context.store, &context.jobs);
        }
        next.or(forced)
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if let Some(loaded) = self.reloader.update(seconds, &context.jobs) {
            if let LevelKind::Puzzle(_) = loaded.identity.kind {
                context.notify(RELOADED);
                return Next::Replace(Destination::Open(
                    loaded,
                    self.playlist.clone(),
                    Purpose::Play,
                ));
            }
            self.reload(loaded, context);
        }
        self.ghost.update();
        self.take_in_work(context);
        let stands_still =
            self.is_opening || self.work.is_running() || self.awaited_move().is_some();
        self.owner.pass(seconds, stands_still);
        if let Stage::Results(results) = &mut self.stage {
            results.update(seconds, context);
        }
        let next = self.react(seconds, context);
        let world = self.round().mode().waves().map_or(self.scene.world, view::world_of);
        let has_moved_on = std::mem::replace(&mut self.scene.world, world) != world;
        next.or(if has_moved_on { Next::Dissolve } else { Next::Stay })
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let view = View {
            loaded: self.owner.loaded(),
            round: self.round(),
            stage: &self.stage,
            scene: &self.scene,
            hints: &self.hints,
            ghost: self.ghost.route(),
            coach: self.coach.as_ref(),
            aim: self.hand.aim.as_ref(),
            context,
        };
        match &self.stage {
            Stage::Results(results) if results.is_revealed() => results.draw(canvas, context),
            _ => {
                view.draw(canvas);
                panel::draw(canvas, &view);
                view.draw_dialog(canvas);
            }
        }
        draw_reload_error(canvas, &self.reloader);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        self.keymap().key_hints()
    }

    fn resume(&mut self, reply: Option<Reply>, context: &mut Context) -> Next {
        // Keys let go on the other screen were never heard of here.
        self.owner.obey(Command::ReleaseAll);
        let next = match reply {
            Some(Reply::PlayAgain) => self.perform(Action::Ask(Risk::Restart), context),
            _ => Next::Stay,
        };
        next.or(self.react(0.0, context))
    }

    fn keeps_awake(&self) -> bool {
        self.stage.is_live() && self.round().is_ticking()
    }

    fn close(&mut self, context: &mut Context) {
        self.owner.leave(&mut context.store, &context.jobs);
    }

    fn music(&self) -> Option<Music> {
        let mut music = music_for(self.round(), self.scene.world);
        if let (Some(pulse), Some(_)) = (&mut music.pulse, self.awaited_move()) {
            pulse.ticks_per_second = 0.0;
        }
        Some(music)
    }

    fn is_moving(&self, context: &Context) -> bool {
        match &self.stage {
            Stage::Results(results) => results.is_moving(),
            stage => self.scene.is_moving() || (stage.is_live() && context.focused),
        }
    }

    fn follows_finger(&self) -> bool {
        self.stage.is_live() || matches!(self.stage, Stage::Looking)
    }

    fn holds_input(&self) -> bool {
        self.is_opening || self.work.is_running() || self.owner.is_busy()
    }

    fn is_blank(&self) -> bool {
        self.is_opening
    }
}
