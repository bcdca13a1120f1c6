//! The end of a level: a card with what the run came to and what to do next, and a replay beside it.

mod menu;
mod summary;
mod view;

use std::sync::Arc;

pub use menu::{menu_after_level, menu_after_part};
pub use summary::Summary;

use super::Play;
use super::moment::{Moment, Setting};
use crate::canvas::CEREMONY_SECONDS;
use crate::catalog::{Drill, Excerpt, LoadedLevel};
use crate::host::{Job, Task};
use crate::level::Score;
use crate::round::{DrillLevel, GoodTrade, Mistakes, Round, Run, TradeFinder};
use crate::rules::{Assist, Medal};
use crate::sound::Cue;
use crate::store::SavedMistake;
use crate::ui::widgets::{Action, Menu};
use crate::ui::{Context, Destination, Input, ReviewedRun};
use crate::world::World;
use summary::Emblem;
use view::Places;

/// The last egg is seen to land before the results cover it.
const REVEAL_SECONDS: f64 = 0.45;

pub struct Results {
    /// The level to send with the run. If the run was ended early, it is cut off there.
    pub shared_level: Arc<LoadedLevel>,
    loaded: Arc<LoadedLevel>,
    run: Arc<Run>,
    world: World,
    summary: Summary,
    reviewing: Job<Review>,
    review: Option<Review>,
    moment: Option<Moment>,
    menu: Menu<Play>,
    age: f64,
}

/// What the solver makes of a run. It has nothing to say of a duel.
#[derive(Default)]
struct Review {
    mistakes: Arc<Mistakes>,
    trades: Vec<GoodTrade>,
    to_save: Vec<SavedMistake>,
}

/// How a run was played, as far as that changes its review.
#[derive(Clone, Copy)]
struct HowPlayed {
    world: World,
    lives_lost: Option<Score>,
    is_egg_by_egg: bool,
    is_saved: bool,
}

impl Review {
    fn of(loaded: &LoadedLevel, run: &Run, how: HowPlayed, task: &Task) -> Self {
        if loaded.level().is_duel() {
            return Self::default();
        }
        let solved = &loaded.solved;
        let mut mistakes = Mistakes::find(solved, run, how.lives_lost, || task.is_cancelled());
        if how.is_egg_by_egg {
            mistakes = mistakes.made_egg_by_egg();
        }
        let mut to_save = Vec::new();
        if how.is_saved {
            for level in DrillLevel::of_run(solved, run, &mistakes) {
                let drill = Drill::new(level, loaded, how.world);
                if let Some(saved) = drill.to_save(task.host().today()) {
                    to_save.push(saved);
                }
            }
        }
        let (_, trades) = TradeFinder::along(solved, run, run.state().now());
        Self { mistakes: Arc::new(mistakes), trades, to_save }
    }

    /// The costliest mistake or, with none, the best trade.
    fn moment(&self, setting: Setting<'_>) -> Moment {
        let best_trade = self.trades.iter().rev().max_by_key(|trade| trade.gain);
        match (self.mistakes.costliest(), best_trade) {
            (Some(index), _) => Moment::of_mistake(setting, self.mistakes.in_time()[index]),
            (None, Some(&trade)) => Moment::of_trade(setting, trade),
            (None, None) => Moment::of_finish(setting),
        }
    }
}

impl Results {
    pub fn new(
        loaded: Arc<LoadedLevel>,
        round: &Round,
        world: World,
        summary: Summary,
        menu: Menu<Play>,
        context: &Context,
    ) -> Self {
        let level = Arc::clone(&loaded);
        let run = Arc::clone(round.run());
        let how = HowPlayed {
            world,
            lives_lost: round.lives_lost(),
            is_egg_by_egg: round.assists().contains(&Assist::EggByEgg),
            is_saved: round.rules().is_saved,
        };
        Self {
            shared_level: Arc::clone(&loaded),
            loaded,
            run: Arc::clone(round.run()),
            world,
            summary,
            reviewing: context
                .jobs
                .start("Reviewing", move |task| Review::of(&level, &run, how, task)),
            review: None,
            moment: None,
            menu,
            age: 0.0,
        }
    }

    pub fn excerpt(&self) -> Excerpt {
        Excerpt::of_run(&self.shared_level, &self.run, self.run.state().now())
    }

    pub fn is_revealed(&self) -> bool {
        self.age >= REVEAL_SECONDS
    }

    /// Until the results are there, all input was meant for the run, and is dropped.
    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Action<Play>> {
        if self.is_revealed() { self.menu.handle(input, context) } else { None }
    }

    pub fn update(&mut self, seconds: f64, context: &mut Context) {
        if !self.is_revealed() && self.age + seconds >= REVEAL_SECONDS {
            context.input_guard.note_new_view();
            context.cue(match self.summary.emblem {
                Emblem::Medal(Some(Medal::Gold)) => Cue::Gold,
                Emblem::Medal(Some(Medal::Silver)) => Cue::Silver,
                Emblem::Medal(Some(Medal::Bronze)) => Cue::Bronze,
                Emblem::Medal(None) | Emblem::Figure(..) => Cue::Finish,
            });
        }
        self.age += seconds;

        let layout = Places::of(self, context.viewport).replay_layout();
        if let Some(mut review) = self.reviewing.take() {
            let to_save = std::mem::take(&mut review.to_save);
            if !to_save.is_empty() {
                context.store.progress.change(move |progress| progress.mistakes.add(&to_save));
            }
            self.moment = Some(review.moment(Setting {
                solved: &self.loaded.solved,
                run: &self.run,
                world: self.world,
                layout,
                has_reduced_motion: context.settings().reduced_motion,
            }));
            self.review = Some(review);
        }
        if let Some(moment) = &mut self.moment {
            moment.update(if context.has_dialog { 0.0 } else { seconds }, layout);
        }
    }

    /// The screen for this run's mistakes. With none to show, the player is told why.
    pub fn mistakes_screen(&self, context: &mut Context) -> Option<Destination> {
        let refusal = match &self.review {
            None if self.reviewing.is_running() => "This run is still being looked through.",
            None => "This run could not be looked through.",
            Some(review) if review.mistakes.in_time().is_empty() => "There is no mistake to fix.",
            Some(review) => {
                return Some(Destination::Mistakes(ReviewedRun {
                    loaded: Arc::clone(&self.loaded),
                    run: Arc::clone(&self.run),
                    mistakes: Arc::clone(&review.mistakes),
                    is_own: true,
                    world: self.world,
                }));
            }
        };
        context.refuse(refusal);
        None
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        let is_replaying = self.moment.as_ref().is_some_and(|moment| moment.is_playing);
        self.age < REVEAL_SECONDS + CEREMONY_SECONDS
            || (is_replaying && context.focused && !context.has_dialog)
    }
}
