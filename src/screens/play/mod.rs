//! Playing a level: a round, and the picture, sound and saving that follow from its events.

mod coach;
mod controls;
mod guidance;
mod pause;
mod results;
mod saving;
mod view;

use std::sync::Arc;

use super::scene::{Motion, Scene, cues_for, music_for};
use super::screen::{
    Context, Destination, Input, Intent, Next, PlayMode, Purpose, Reply, Screen, Tip, WatchMode,
};
use super::widgets::{Dialog, RELOADED};
use crate::canvas::Canvas;
use crate::catalog::{LoadedLevel, Origin, Playlist, Reloader};
use crate::host::Job;
use crate::level::Column;
use crate::round::{Command, Event, Knowledge, Phase, Round, Skip, Terms};
use crate::rules::Route;
use crate::sound::{Cue, Music};
use coach::Coach;
use guidance::Guidance;
use results::Results;

/// What the pause menu and the results can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Resume,
    Hint,
    Skip,
    LookAhead,
    Zoom,
    Restart,
    NextLevel,
    Review,
    WatchSolution,
    Table,
    Edit,
    Settings,
    Leave,
}

/// What takes the input in place of the round.
enum Overlay {
    Menu(Dialog<Choice>),
    /// Paused with the field in full light, and the view free to move.
    Looking,
    Results(Box<Results>),
}

pub struct Play {
    loaded: Arc<LoadedLevel>,
    playlist: Playlist,
    mode: PlayMode,
    round: Round,
    scene: Scene,
    overlay: Option<Overlay>,
    guidance: Guidance,
    /// The player's best run of this level.
    ghost: Option<Route>,
    coach: Option<Coach>,
    /// The place that the mouse last pointed at.
    pointed_at: Option<Column>,
    skip: Option<Job<Option<Skip>>>,
    reloader: Reloader,
}

impl Play {
    pub fn new(
        loaded: Arc<LoadedLevel>,
        playlist: Playlist,
        mode: PlayMode,
        context: &mut Context,
    ) -> Self {
        let pace = context.pace(loaded.level());
        let lives = if let PlayMode::Endless(game) = &mode { Some(game.lives) } else { None };
        let terms = Terms { pace, knowledge: knowledge_of(&loaded, &mode, context), lives };
        let round = Round::new(Arc::clone(&loaded.solved), terms);
        let mut play = Self {
            scene: Scene::new(
                &round,
                playlist.current().world,
                Motion::chosen(context.settings(), pace),
            ),
            overlay: None,
            guidance: Guidance::new(),
            ghost: saving::best_route(&loaded, context),
            coach: Coach::for_newcomer(&loaded, context),
            pointed_at: None,
            skip: None,
            reloader: Reloader::of(&loaded),
            loaded,
            playlist,
            mode,
            round,
        };
        if !context.focused {
            play.wait_for_the_player();
        }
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
        let events = self.round.take_events();
        self.scene.follow(&self.round, &events, seconds);
        context.output.cues.extend(cues_for(&events));
        self.overlay.take_if(|it| matches!(it, Overlay::Results(_)) && !self.round.is_over());
        if events.contains(&Event::Finished) {
            let standing = saving::record(&self.loaded, &self.mode, &self.round, context);
            self.overlay = Some(Overlay::Results(Box::new(Results::new(self, standing, context))));
        }
        self.guidance.follow(&self.round, self.scene.corners()[1].tick(), &context.jobs);
    }

    fn is_endless(&self) -> bool {
        matches!(self.mode, PlayMode::Endless(_))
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
            (Choice::LookAhead, _) => self.pause_with(Overlay::Looking),
            (Choice::Restart, _) if self.is_endless() => {
                return Next::Replace(Destination::new_endless_game(context));
            }
            (Choice::Restart, _) => self.restart(context),
            (Choice::NextLevel, Some(Overlay::Results(results))) => {
                return results.next_level(&self.playlist);
            }
            (Choice::Review, Some(Overlay::Results(results))) => {
                return results.review(self, context);
            }
            (Choice::NextLevel | Choice::Review | Choice::Zoom, _) => {}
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
            (Choice::Settings, _) => return Next::Push(Destination::Settings),
            (Choice::Leave, _) => return Next::Pop(Some(Reply::Reached(self.playlist.index()))),
        }
        Next::Stay
    }

    fn restart(&mut self, context: &Context) {
        self.ghost = saving::best_route(&self.loaded, context);
        self.coach = Coach::for_newcomer(&self.loaded, context);
        (self.overlay, self.skip) = (None, None);
        self.guidance.hide();
        self.round.obey(Command::Restart(knowledge_of(&self.loaded, &self.mode, context)));
    }

    /// Opens a screen that shows the answer, which for a run in progress is a hint.
    fn consult(&mut self, destination: Destination) -> Next {
        self.round.obey(Command::Consult);
        Next::Push(destination)
    }
}

/// Someone's own puzzle is judged by the eggs in sight until they have been through it once.
fn knowledge_of(loaded: &LoadedLevel, mode: &PlayMode, context: &Context) -> Knowledge {
    let is_own = matches!(loaded.origin, Origin::File(..) | Origin::Ready(_));
    let is_new = *mode != PlayMode::Test && context.store.progress.record(&loaded.id).is_none();
    if is_own && is_new { Knowledge::EggsInSight } else { Knowledge::WholeLevel }
}

impl Screen for Play {
    fn listens_for(&self) -> Vec<Intent> {
        self.intents()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let choice = self.interpret(input, context);
        let next = choice.map_or(Next::Stay, |choice| self.choose(choice, context));
        self.react(0.0, context);
        next
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if let Some(loaded) = self.reloader.update(seconds, &context.jobs) {
            context.notify(RELOADED);
            let fresh = Self::new(loaded, self.playlist.clone(), self.mode.clone(), context);
            let old = std::mem::replace(self, fresh);
            if old.round.is_paused() {
                self.wait_for_the_player();
            }
            context.jobs.discard(old);
        }
        if let Some(planned) = self.skip.as_ref().and_then(Job::poll) {
            self.skip = None;
            match planned {
                Ok(Some(skip)) => self.round.obey(Command::Skip(skip)),
                _ => context.cue(Cue::Denied),
            }
        }
        if self.awaited_move().is_none() && self.skip.is_none() {
            self.round.pass(seconds);
        }
        if let Some(Overlay::Results(results)) = &mut self.overlay {
            results.update(seconds, context);
        }
        self.react(seconds, context);
        Next::Stay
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
        self.round.set_pace(context.pace(self.loaded.level()));
        let motion = Motion::chosen(context.settings(), self.round.pace());
        if motion != self.scene.motion {
            self.scene = Scene::new(&self.round, self.scene.world, motion);
        }
        if let Some(Reply::PlayOnBefore(tick)) = reply {
            self.guidance.hide();
            self.ghost = None;
            self.round.obey(Command::PlayOnBefore(tick));
        }
        self.react(0.0, context);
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

    fn holds_input(&self) -> bool {
        self.skip.is_some()
            || matches!(&self.overlay, Some(Overlay::Results(it)) if it.holds_input())
    }
}
