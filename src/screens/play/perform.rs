//! From input to actions, and what each action does.

use std::sync::Arc;

use super::action::{Action, Risk};
use super::next_step::NextStep;
use super::stage::Stage;
use super::{Play, hand, looking, menus, work};
use crate::catalog::{Excerpt, LevelKind, Playlist};
use crate::round::{Command, Phase};
use crate::rules::{Assist, Move};
use crate::sound::Cue;
use crate::ui::widgets::{Dialog, Pick};
use crate::ui::{Context, Destination, Input, Next, Purpose, Reply, WatchMode, share};

impl Play {
    pub(super) fn interpret(&mut self, input: Input, context: &mut Context) -> Option<Action> {
        let waits = self.round().pace().waits() && !matches!(self.stage, Stage::Choosing);
        if let Some(command) = hand::holding(input) {
            return self.command(command);
        }
        let action = match (input, input.intent().and_then(|it| self.keymap().action(it))) {
            // In real time the round itself knows what a held key does.
            (Input::Repeat(_), Some(Action::Steer(_) | Action::Undo)) if !waits => return None,
            (Input::FocusLost, _) if self.stage.is_live() && !self.round().pace().waits() => {
                Action::Pause
            }
            (_, None | Some(Action::PassOn)) => return self.pass_on(input, context),
            (_, Some(action)) => action,
        };
        Some(action)
    }

    fn command(&mut self, command: Command) -> Option<Action> {
        self.owner.obey(command);
        None
    }

    /// Gives input to the part that the stage is about.
    fn pass_on(&mut self, input: Input, context: &mut Context) -> Option<Action> {
        match (&mut self.stage, input) {
            (Stage::Results(results), _) => return results.handle(input, context),
            (Stage::Paused(_) | Stage::Submenu(_), _) => return self.pick(input, context),
            (Stage::Asking(dialog, ..), _) => {
                let is_meant = dialog.is_confirmed(input, context)?;
                return self.close_question().filter(|_| is_meant).map(Action::Confirmed);
            }
            (Stage::Looking, _) => {
                looking::look(input, self.owner.round(), &mut self.scene);
                return None;
            }
            (Stage::Choosing | Stage::Turns | Stage::Aiming, Input::Wheel(1..)) => {
                return Some(Action::LookAhead);
            }
            (_, Input::Wheel(_)) => return None,
            // A quick hand need not wait for the basket to get there.
            (Stage::Aiming, Input::Press(_) | Input::Repeat(_) | Input::Click(..)) => {
                self.owner.obey(Command::Arrive);
                _ = self.react(0.0, context);
            }
            _ => {}
        }
        let command =
            self.hand.handle(&self.stage, input, self.owner.round(), &mut self.scene, context)?;
        self.coach.iter_mut().for_each(|coach| coach.notice_mouse());
        self.command(command)
    }

    fn pick(&mut self, input: Input, context: &mut Context) -> Option<Action> {
        let (dialog, if_cancelled) = match &mut self.stage {
            Stage::Paused(dialog) => (dialog, Action::Resume),
            Stage::Submenu(dialog) => (dialog, Action::Pause),
            _ => return None,
        };
        Some(match dialog.menu.handle(input, context)? {
            Pick::Adjusted(_, direction) => Action::Zoom(direction),
            Pick::Chosen(action) => action,
            Pick::Cancelled => if_cancelled,
        })
    }

    pub(super) fn perform(&mut self, action: Action, context: &mut Context) -> Next {
        let (loaded, world) = (Arc::clone(self.owner.loaded()), self.scene.world);
        let alone = Playlist::single(loaded.origin.clone(), world);
        match action {
            Action::PassOn => {}
            Action::Steer(step) => self.steer(step, context),
            Action::Undo if !self.round().rules().has_undo => {
                context.refuse("Endless has no undo.")
            }
            Action::Undo => {
                if matches!(
                    (&self.stage, &loaded.identity.kind),
                    (Stage::Results(_), LevelKind::Daily(_))
                ) {
                    context.notify("Your try has been counted. This is practice.");
                }
                context.output.cues.extend((self.round().state().now() > 0).then_some(Cue::Undo));
                self.owner.obey(Command::Undo);
            }
            Action::Hint => {
                if !matches!(self.stage, Stage::Looking) {
                    self.unpause();
                }
                self.owner.obey(Command::TakeHelp(Assist::Hints));
                self.hints.show_more();
                context.cue(Cue::Hint);
            }
            Action::Skip => {
                self.unpause();
                self.work = work::skip(self.round(), &context.jobs);
            }
            Action::ToTheEnd => self.owner.obey(Command::Arrive),
            Action::Zoom(0) => {}
            Action::Zoom(direction) => {
                self.scene.zoom(direction, self.owner.round());
                let items = menus::file_items(self.round(), &self.scene, &self.playlist, context);
                if let Stage::Submenu(dialog) = &mut self.stage
                    && dialog.menu.offers(Action::Zoom(0))
                {
                    dialog.menu.set_items(items);
                }
            }
            Action::SwitchEggByEgg if self.round().is_long() => {
                self.owner.obey(Command::SwitchEggByEgg);
                self.unpause();
            }
            Action::SwitchEggByEgg => {}
            Action::Pause => {
                self.pause_at(Stage::Paused(menus::pause(self.round(), &loaded, context)))
            }
            Action::More => {
                let items = menus::file_items(self.round(), &self.scene, &self.playlist, context);
                self.pause_at(Stage::Submenu(Dialog::new("This file", items)));
            }
            Action::Resume => self.unpause(),
            Action::LookAhead => self.pause_at(Stage::Looking),
            Action::Help => {
                self.pause_at(Stage::Submenu(menus::help(self.round(), &loaded, context)))
            }
            Action::ScoreSoFar => {
                self.owner.obey(Command::Arrive);
                self.work = work::level_so_far(self.round(), &context.jobs);
            }
            Action::Ask(risk) => return self.ask(risk, context),
            Action::Confirmed(risk) => return self.take_risk(risk, context),
            Action::NextStep => {
                let step = match &self.stage {
                    Stage::Results(results) => results.next_step(),
                    _ => NextStep::after(&loaded, &self.playlist, context),
                };
                return step.map_or(Next::Stay, |step| Next::Replace(step.destination()));
            }
            Action::Practise => {
                let Stage::Results(results) = &self.stage else { return Next::Stay };
                return results.practice(context).map_or(Next::Stay, Next::Push);
            }
            Action::Review => {
                let Stage::Results(results) = &self.stage else { return Next::Stay };
                return results.review(context).map_or(Next::Stay, Next::Push);
            }
            Action::WatchSolution | Action::Table => {
                self.owner.obey(Command::TakeHelp(Assist::Solution));
                let screen = match action {
                    Action::Table => {
                        let now =
                            if self.round().is_over() { 0 } else { self.round().state().now() };
                        Destination::table(loaded, now, world)
                    }
                    _ => {
                        Some(Destination::Ready(loaded, alone, Purpose::Watch(WatchMode::Solution)))
                    }
                };
                return screen.map_or(Next::Stay, Next::Push);
            }
            Action::Board => {
                return Next::Replace(Destination::Board(loaded, self.playlist.clone()));
            }
            Action::Edit => return Next::Push(Destination::Open(loaded, alone, Purpose::Edit)),
            Action::CopyCode => match self.excerpt() {
                Some(excerpt) => share::copy_code(excerpt, context),
                None => context.refuse("This game has a code once it is over."),
            },
            Action::CopyResult => {
                if let LevelKind::Daily(date) = loaded.identity.kind {
                    share::copy_daily_result(date, context);
                }
            }
            Action::SaveRun => {
                self.excerpt().into_iter().for_each(|it| share::save_run(it, &loaded.name, context))
            }
            Action::Settings => return Next::Push(Destination::Settings),
        }
        Next::Stay
    }

    fn steer(&mut self, step: Move, context: &mut Context) {
        if let (Phase::Running, Some(coach)) = (self.owner.round().phase(), &mut self.coach) {
            coach.notice(step);
        }
        if step != Move::Stay {
            context.cue(Cue::Move);
        }
        self.owner.obey(Command::Press(step));
    }

    /// The run once it has its results, and until then the level.
    fn excerpt(&self) -> Option<Excerpt> {
        match &self.stage {
            Stage::Results(results) => Some(results.excerpt()),
            _ => {
                self.round().rules().offers_solution.then(|| Excerpt::of_level(self.owner.loaded()))
            }
        }
    }

    /// Every way to lose play comes through here, so that none goes unasked.
    fn ask(&mut self, risk: Risk, context: &mut Context) -> Next {
        let is_harmless = risk == Risk::Leave && self.owner.outlasts_leaving();
        if is_harmless || !self.owner.has_much_to_lose() {
            return self.take_risk(risk, context);
        }
        let before = Box::new(std::mem::replace(&mut self.stage, Stage::Looking));
        self.pause_at(Stage::Asking(menus::question(risk, self.round()), risk, before));
        Next::Stay
    }

    /// Goes back to the stage before it, and returns what was asked about.
    fn close_question(&mut self) -> Option<Risk> {
        let Stage::Asking(_, risk, before) = std::mem::replace(&mut self.stage, Stage::Looking)
        else {
            return None;
        };
        if before.is_live() {
            self.unpause()
        } else {
            self.stage = *before
        }
        Some(risk)
    }

    fn take_risk(&mut self, risk: Risk, context: &mut Context) -> Next {
        match risk {
            Risk::Restart if self.round().mode().waves().is_some() => {
                self.owner.give_up(&mut context.store, &context.jobs);
                return Next::Replace(Destination::new_endless_game(context));
            }
            Risk::Restart => self.restart(context),
            Risk::EndGame => self.owner.obey(Command::GiveUp),
            Risk::LeaveToSolver => {
                self.owner.obey(Command::Arrive);
                // Whoever leaves part of the way through has still seen the best route.
                self.owner.obey(Command::TakeHelp(Assist::Solver));
                self.work = work::finish(self.round(), &context.jobs);
            }
            Risk::Leave => return Next::Pop(Some(Reply::Reached(self.playlist.index()))),
        }
        Next::Stay
    }
}
