//! The one screen for mistakes. Each replays beside its better route, until the player takes over
//! and tries it again.

mod advice;
mod attempt;
mod ladder;
mod view;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::moment::{Moment, Setting};
use crate::canvas::Canvas;
use crate::catalog::Drill;
use crate::host::Job;
use crate::round::{DrillLevel, Run};
use crate::rules::Move;
use crate::scene::{Layout, Timeline, music_for};
use crate::solver::{Mistake, review};
use crate::sound::{Cue, Music, Track};
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{
    Button, Context, Input, Intent, KeyHint, Keymap, Next, Reply, ReviewedRun, Screen, Viewport,
};
use attempt::{Attempt, Outcome};

enum Source {
    Run(ReviewedRun),
    /// From earlier runs of any levels.
    Saved(Vec<Drill>),
}

pub struct MistakesScreen {
    source: Source,
    /// The mistake on show, by its place in time.
    index: usize,
    moment: Moment,
    /// Cuts the drill out of its level. It gives None where that cannot be done.
    cutting: Job<Option<Drill>>,
    /// The click that took over, which the drill must hear of too.
    first_click: Option<Input>,
    attempt: Option<Attempt>,
    fixed: BTreeSet<usize>,
}

#[derive(Clone, Copy)]
enum Action {
    TakeOver,
    Steer,
    Turn(i64),
    Step(i64),
    Zoom(i32),
    PlayOrPause,
    StartAgain,
    Watch,
    Leave,
}

fn layout(viewport: Viewport) -> Layout {
    Layout::with_panel(viewport, 112, 80)
}

impl Source {
    fn count(&self) -> usize {
        match self {
            Self::Run(run) => run.mistakes.in_time().len(),
            Self::Saved(drills) => drills.len(),
        }
    }

    fn can_be_fixed(&self, index: usize) -> bool {
        match self {
            Self::Run(run) => run.mistakes.in_time()[index].cause.is_avoidable(),
            Self::Saved(_) => true,
        }
    }

    fn moment(&self, index: usize, context: &Context) -> Moment {
        let moment = |solved, run, world, mistake| {
            let has_reduced_motion = context.settings().reduced_motion;
            let layout = layout(context.viewport);
            Moment::of_mistake(Setting { solved, run, world, layout, has_reduced_motion }, mistake)
        };
        match self {
            Self::Run(ReviewedRun { loaded, run, mistakes, world, .. }) => {
                moment(&loaded.solved, run, *world, mistakes.in_time()[index])
            }
            Self::Saved(drills) => {
                let Drill { level, world, .. } = &drills[index];
                let run =
                    Arc::new(Run::along(Arc::clone(&level.solved.level), level.own_route.clone()));
                moment(&level.solved, &run, *world, mistake_in(level))
            }
        }
    }
}

/// The player's route in a saved drill, as a mistake of the drill's own level.
fn mistake_in(drill: &DrillLevel) -> Mistake {
    let losses: Vec<_> =
        review(&drill.solved.level, &drill.solved.oracle, &drill.own_route).collect();
    Mistake {
        first: losses.first().map_or(0, |loss| loss.tick),
        last: losses.last().map_or(0, |loss| loss.tick),
        eggs: drill.cost,
        cause: drill.cause,
    }
}

impl MistakesScreen {
    /// It opens on the costliest, which the results have been showing.
    pub fn of_run(run: ReviewedRun, context: &Context) -> Self {
        let index = run.mistakes.costliest().unwrap_or(0);
        Self::new(Source::Run(run), index, context)
    }

    pub fn of_saved(drills: Vec<Drill>, context: &mut Context) -> Self {
        let ids: Vec<_> = drills.iter().map(Drill::id).collect();
        context.store.progress.change(move |progress| progress.mistakes.note_offered(&ids));
        Self::new(Source::Saved(drills), 0, context)
    }

    fn new(source: Source, index: usize, context: &Context) -> Self {
        Self {
            moment: source.moment(index, context),
            source,
            index,
            cutting: Job::default(),
            first_click: None,
            attempt: None,
            fixed: BTreeSet::new(),
        }
    }

    fn keymap(&self) -> Keymap<Action> {
        use Action::*;
        if let Some(attempt) = &self.attempt {
            let keymap = attempt.field.keymap(Steer).key(Intent::Back, "pause", Watch);
            return keymap.hidden([(Intent::Skip, Turn(1)), (Intent::Restart, StartAgain)]);
        }
        let has_others = self.source.count() > 1;
        let directions = [Move::Left, Move::Right].map(|step| (Intent::Steer(step), TakeOver));
        let mut keymap = Keymap::default();
        if self.source.can_be_fixed(self.index) {
            keymap = keymap.keys("take over", directions).key(Intent::Confirm, "try it", TakeOver);
        }
        keymap
            .keys_shown_if(has_others, "earlier", [(Intent::Rewind, Turn(-1))])
            .keys_shown_if(has_others, "next", [(Intent::Skip, Turn(1))])
            .keys("step", [(Intent::Up, Step(1)), (Intent::Down, Step(-1))])
            .key(Intent::Back, "back", Leave)
            .hidden([
                (Intent::PlayOrPause, PlayOrPause),
                (Intent::PageDown, Turn(-1)),
                (Intent::PageUp, Turn(1)),
            ])
            .hidden([(Intent::ZoomIn, Zoom(1)), (Intent::ZoomOut, Zoom(-1))])
            .hidden(directions)
    }

    fn show(&mut self, index: usize, context: &Context) {
        self.index = index;
        self.moment = self.source.moment(index, context);
        self.attempt = None;
    }

    fn take_over(&mut self, context: &mut Context) {
        if !self.source.can_be_fixed(self.index) {
            context.refuse("This was bad luck, so there is nothing to fix.");
            return;
        }
        let index = self.index;
        self.cutting = match &self.source {
            Source::Saved(drills) => {
                let drill = drills[index].clone();
                context.jobs.start("Opening a drill", move |_| Some(drill))
            }
            Source::Run(reviewed) => {
                let ReviewedRun { loaded, run, mistakes, world, .. } = reviewed.clone();
                context.jobs.start("Cutting a drill", move |_| {
                    let mistake = mistakes.in_time()[index];
                    let level = DrillLevel::of_mistake(&loaded.solved, &run, &mistakes, mistake)?;
                    Some(Drill::new(level, &loaded, world))
                })
            }
        };
    }

    fn start_attempt(&mut self, drill: Option<Drill>, context: &mut Context) {
        let first_click = self.first_click.take();
        let Some(drill) = drill else {
            context.refuse("This one depends on too much of the level to be played by itself.");
            return;
        };
        let mut attempt = Attempt::new(drill, layout(context.viewport), context);
        if let Some(click) = first_click.filter(|_| !attempt.round().pace().waits()) {
            attempt.handle(click, context);
        }
        self.attempt = Some(attempt);
    }

    /// Goes on to the next mistake that is not yet fixed, or else says that all are.
    fn after_fix(&mut self, context: &mut Context) -> Next {
        self.fixed.insert(self.index);
        let count = self.source.count();
        let mut others = (1..count).map(|ahead| (self.index + ahead) % count);
        if let Some(next) =
            others.find(|it| !self.fixed.contains(it) && self.source.can_be_fixed(*it))
        {
            self.show(next, context);
            return Next::Dissolve;
        }
        self.show(self.index, context);
        context.cue(Cue::Silver);
        let back = Item::new("Back", |_, _| Next::BACK);
        let (message, items) = match &self.source {
            Source::Run(run) if run.is_own => {
                let again = Item::new("Play it again", |_, _| Next::Pop(Some(Reply::PlayAgain)));
                ("Now try the whole level.", vec![again, back])
            }
            Source::Run(_) => ("", vec![back]),
            Source::Saved(_) => (
                "Pass a mistake at the first try on another day, and it is gone for good.",
                vec![back],
            ),
        };
        Next::dialog(Dialog::<Self>::asking("All fixed!", message.into(), items))
    }

    fn timeline(&self, layout: Layout) -> Timeline {
        Timeline::above_field(layout, self.moment.playback.round.run().state().now())
    }

    /// The wheel steps through the replay. A click on the timeline picks a mistake, and one on the
    /// field takes over.
    fn follow_pointer(&mut self, input: Input, context: &mut Context) {
        match (input, &self.source) {
            (Input::Wheel(notches), _) => self.moment.step(notches.into()),
            (Input::Click(Button::Main, point), _)
                if layout(context.viewport).field.contains(point) =>
            {
                self.first_click = Some(input);
                self.take_over(context);
            }
            (Input::Click(Button::Main, point), Source::Run(run)) => {
                let timeline = self.timeline(layout(context.viewport));
                let Some(tick) = timeline.tick_under(point) else { return };
                let mistakes = run.mistakes.in_time();
                let nearest =
                    (0..mistakes.len()).min_by_key(|&it| mistakes[it].first.abs_diff(tick));
                self.show(nearest.unwrap_or(self.index), context);
            }
            _ => {}
        }
    }
}

impl Screen for MistakesScreen {
    fn listens_for(&self) -> Vec<Intent> {
        self.keymap().intents()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let action = input.intent().and_then(|intent| self.keymap().action(intent));
        match (action, &mut self.attempt) {
            (Some(Action::Leave), _) => return Next::BACK,
            (Some(Action::Watch), _) => self.show(self.index, context),
            (_, Some(_)) if input == Input::FocusLost => self.show(self.index, context),
            (Some(Action::Turn(direction)), _) => {
                let count = self.source.count() as i64;
                self.show((self.index as i64 + direction).rem_euclid(count) as usize, context);
                context.cue(Cue::Select);
            }
            (Some(Action::StartAgain), Some(attempt)) => attempt.start_again(context),
            (_, Some(attempt)) => attempt.handle(input, context),
            (Some(Action::TakeOver), None) if matches!(input, Input::Press(_)) => {
                self.take_over(context)
            }
            (Some(Action::Step(steps)), None) => self.moment.step(steps),
            (Some(Action::PlayOrPause), None) => self.moment.play_or_pause(),
            (Some(Action::Zoom(direction)), None) => {
                self.moment.playback.scene.zoom(direction, &self.moment.playback.round)
            }
            (_, None) => self.follow_pointer(input, context),
        }
        self.update(0.0, context)
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if let Some(drill) = self.cutting.take() {
            self.start_attempt(drill, context);
        }
        let layout = layout(context.viewport);
        let Some(attempt) = &mut self.attempt else {
            self.moment.update(seconds, layout);
            return Next::Stay;
        };
        match attempt.update(seconds, layout, context) {
            Some(Outcome::Fixed) => return self.after_fix(context),
            Some(Outcome::Abandoned) => self.show(self.index, context),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, layout(context.viewport));
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        self.keymap().key_hints()
    }

    fn music(&self) -> Option<Music> {
        Some(match &self.attempt {
            Some(attempt) => music_for(attempt.round(), attempt.field.scene.world),
            None => Track::Calm.into(),
        })
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused && (self.attempt.is_some() || self.moment.is_playing)
    }

    fn keeps_awake(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.round().is_ticking())
    }

    fn follows_finger(&self) -> bool {
        true
    }

    fn holds_input(&self) -> bool {
        self.cutting.is_running()
    }
}
