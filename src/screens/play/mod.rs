//! Playing a level, from choosing the start to the results.

mod assists;
mod clock;
mod coach;
mod controls;
mod guidance;
mod pause;
mod results;
mod view;

use std::sync::Arc;

use super::frame::{
    Destination, Input, Next, Occasion, Programme, Purpose, Reply, Screen, Shell, Tip,
};
use super::scene::{Scene, track_of};
use super::widgets::RELOADED;
use crate::canvas::Canvas;
use crate::level::{Column, Score, Start, Tick};
use crate::play::{Metronome, Playlist, Reloader, Run, Stage, Steering};
use crate::rules::{Move, Route, State};
use crate::sound::{Cue, Track};
use crate::store::{Best, Timing};
use assists::Assists;
use coach::Coach;
use guidance::Guidance;
use pause::Pause;
use results::Results;

/// In real time, playing on from a mistake starts this many ticks before it.
const RUN_UP: Tick = 3;

enum Phase {
    /// Placing the basket, with the seconds for which a key has been held.
    Choosing(f64),
    /// With the seconds left.
    Counting(f64),
    Running,
    /// With the seconds for which the key has been held.
    Rewinding(f64),
    Over(Box<Results>),
}

/// What the pause menu and the results can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Command {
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

pub struct Play {
    stage: Arc<Stage>,
    playlist: Playlist,
    occasion: Occasion,
    run: Run,
    phase: Phase,
    pause: Option<Pause>,
    scene: Scene,
    steering: Steering,
    /// Turn by turn, the move whose key may repeat: not one still held from a menu.
    repeatable: Option<Move>,
    metronome: Metronome,
    guidance: Guidance,
    assists: Assists,
    /// The eggs short of the optimum so far, brought up to date as each one breaks.
    eggs_lost: Score,
    /// The player's best run of this level.
    ghost: Option<Route>,
    coach: Option<Coach>,
    reloader: Reloader,
}

impl Play {
    pub fn new(
        stage: Arc<Stage>,
        playlist: Playlist,
        occasion: Occasion,
        shell: &mut Shell,
    ) -> Self {
        let run = Run::new(Arc::clone(&stage.level), stage.level.field().usual_start());
        let mut play = Self {
            scene: Scene::new(&stage.level, run.state(), playlist.current().world),
            guidance: Guidance::new(Arc::clone(&stage)),
            coach: None,
            reloader: Reloader::of(&stage),
            phase: Phase::Running,
            pause: None,
            steering: Steering::default(),
            repeatable: None,
            metronome: Metronome::default(),
            assists: Assists::default(),
            eggs_lost: 0,
            ghost: None,
            stage,
            playlist,
            occasion,
            run,
        };
        play.begin(clock::FULL_COUNT, shell);
        if !shell.focused {
            play.wait_for_the_player();
        }
        play
    }

    /// A run must not be lost while nobody is looking.
    fn wait_for_the_player(&mut self) {
        if matches!(self.phase, Phase::Counting(_)) {
            self.pause = Some(Pause::Looking);
        }
    }

    /// Goes back to tick 0 with a clean record, keeping the start that was chosen.
    fn begin(&mut self, count: f64, shell: &mut Shell) {
        self.ghost =
            self.standing_best(shell).and_then(|(best, _)| best.route(self.stage.level.field()));
        self.coach = Coach::for_newcomer(&self.stage, shell);
        (self.assists, self.pause) = (Assists::default(), None);
        self.guidance.hide();
        self.place_at_start(self.run.route().start().column());
        match self.stage.level.field().start() {
            Start::Free => self.phase = Phase::Choosing(0.0),
            Start::At(_) => self.count_in(count, shell),
        }
        self.refresh(shell);
    }

    fn standing_best<'a>(&self, shell: &'a Shell) -> Option<(&'a Best, bool)> {
        shell.store.progress.record(&self.stage.id)?.standing()
    }

    fn place_at_start(&mut self, place: Column) {
        self.run = Run::new(Arc::clone(&self.stage.level), place);
        self.scene.jump(self.run.state());
    }

    /// Makes one move for a number of ticks.
    fn advance(&mut self, step: Move, ticks: Tick, shell: &mut Shell) {
        let before = self.run.state();
        self.run.repeat(step, ticks);
        self.assists.note_pace(&self.stage.level, shell);
        shell.output.cues.extend(self.scene.advance(&self.stage.level, before, self.run.state()));
        if self.is_endless() {
            self.charge_lives(before, shell);
        }
        self.finish_if_over(shell);
    }

    /// A life goes when an egg is seen to break, not at the earlier move that doomed it.
    fn charge_lives(&mut self, before: State, shell: &mut Shell) {
        let (level, state) = (&self.stage.level, self.run.state());
        let broken = |state: State| {
            (level.eggs().len() - state.falling(level).len()) as Score - state.score()
        };
        let possible = state.score() + self.stage.oracle.best_after(state.basket());
        let lost =
            (self.stage.optimum() - possible).min(self.eggs_lost + broken(state) - broken(before));
        if std::mem::replace(&mut self.eggs_lost, lost) < lost {
            shell.cue(Cue::Lost);
        }
    }

    fn finish_if_over(&mut self, shell: &mut Shell) {
        let is_out_of_lives =
            matches!(&self.occasion, Occasion::Endless(game) if self.eggs_lost >= game.lives);
        if self.run.is_over() || is_out_of_lives {
            self.phase = Phase::Over(Box::new(Results::record(self, shell)));
        }
    }

    fn rewind_to(&mut self, tick: Tick) {
        self.assists.undo = true;
        self.run.rewind_to(tick);
        self.scene.jump(self.run.state());
    }

    /// Brings the hints up to date with the run and the view.
    fn refresh(&mut self, shell: &Shell) {
        let is_choosing = matches!(self.phase, Phase::Choosing(_));
        self.guidance.refresh(
            self.run.state(),
            is_choosing,
            self.scene.corners()[1].tick(),
            shell.settings().meter,
        );
    }

    fn is_endless(&self) -> bool {
        matches!(self.occasion, Occasion::Endless(_))
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) -> Next {
        let (stage, world) = (Arc::clone(&self.stage), self.scene.world);
        let alone = Playlist::single(Arc::clone(&stage.level), world);
        match (command, &self.phase) {
            (Command::Resume, _) => self.unpause(shell),
            (Command::Hint, _) => {
                self.unpause(shell);
                self.show_hint(shell);
            }
            (Command::Skip, _) => {
                self.unpause(shell);
                self.skip(shell);
            }
            (Command::LookAhead, _) => self.pause = Some(Pause::Looking),
            (Command::Restart, _) if self.is_endless() => {
                return Next::Replace(Destination::new_endless_game(shell));
            }
            (Command::Restart, _) => self.begin(clock::RETRY_COUNT, shell),
            (Command::NextLevel, Phase::Over(results)) => {
                return results.next_level(&self.playlist);
            }
            (Command::Review, Phase::Over(results)) => return results.review(self, shell),
            (Command::NextLevel | Command::Review | Command::Zoom, _) => {}
            (Command::WatchSolution, _) => {
                return self.consult(Destination::Open(
                    stage,
                    alone,
                    Purpose::Watch(Programme::Solution),
                ));
            }
            (Command::Table, _) => {
                return Destination::lesson(stage, world)
                    .map_or(Next::Stay, |lesson| self.consult(lesson));
            }
            (Command::Edit, _) => {
                return self.consult(Destination::Open(stage, alone, Purpose::Edit));
            }
            (Command::Settings, _) => return Next::Push(Destination::Settings),
            (Command::Leave, _) => return Next::Pop(Some(Reply::Reached(self.playlist.index()))),
        }
        Next::Stay
    }

    /// Opens a screen that shows the answer, which for a run in progress is a hint.
    fn consult(&mut self, destination: Destination) -> Next {
        self.assists.hints = true;
        Next::Push(destination)
    }
}

impl Screen for Play {
    fn handle(&mut self, input: Input, shell: &mut Shell) -> Next {
        let command = self.interpret(input, shell);
        let next = command.map_or(Next::Stay, |command| self.obey(command, shell));
        self.refresh(shell);
        next
    }

    fn update(&mut self, seconds: f64, shell: &mut Shell) -> Next {
        if let Some(stage) = self.reloader.update(seconds) {
            shell.notify(RELOADED);
            let was_paused = self.pause.is_some();
            *self = Self::new(Arc::new(stage), self.playlist.clone(), self.occasion.clone(), shell);
            if was_paused {
                self.wait_for_the_player();
            }
        }
        self.scene.update(seconds);
        if self.pause.is_none() {
            self.pass_time(seconds, shell);
        }
        self.refresh(shell);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_view(canvas, shell);
    }

    fn tips(&self, shell: &Shell) -> Vec<Tip> {
        self.key_tips(shell)
    }

    fn resume(&mut self, reply: Option<Reply>, shell: &mut Shell) {
        // Keys let go on the other screen were never heard of here.
        self.steering = Steering::default();
        let Some(Reply::PlayOnBefore(tick)) = reply else { return };
        let run_up = if shell.timing() == Timing::RealTime { RUN_UP } else { 0 };
        self.guidance.hide();
        self.ghost = None;
        self.rewind_to(tick.saturating_sub(1 + run_up));
        match tick {
            0 => self.phase = Phase::Choosing(0.0),
            _ => self.count_in(clock::FULL_COUNT, shell),
        }
    }

    fn track(&self) -> Option<Track> {
        Some(track_of(self.scene.world))
    }

    fn is_moving(&self, shell: &Shell) -> bool {
        match &self.phase {
            Phase::Over(results) => results.is_moving(),
            _ => self.scene.is_moving() || (self.pause.is_none() && shell.focused),
        }
    }

    fn is_busy(&self) -> bool {
        self.reloader.is_busy() || matches!(&self.phase, Phase::Over(results) if results.is_busy())
    }
}
