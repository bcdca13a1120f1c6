//! The game's one idea, taught by doing: some eggs must be let go, and those are not lost.

use std::sync::Arc;

use super::attempt::Attempt;
use super::signs;
use crate::canvas::{Canvas, Ink};
use crate::catalog::{LoadedLevel, Playlist};
use crate::formats;
use crate::round::{Command, SolvedLevel};
use crate::scene::{Gauge, Scoreboard, marks, music_for};
use crate::sound::Music;
use crate::ui::{Context, Destination, Input, Intent, KeyHint, Next, Purpose, Screen};

const LEVEL: &str = include_str!("../../../assets/lesson.ron");
const CHOICE: &str =
    "The light shows your reach. There is no time for both sides: one egg, or three?";
const AGAIN: &str = "That way loses the three. Head right at once, and let the one go.";
const MORAL: &str =
    "Perfect! An egg that you had to let go is not lost. Only one that you could have had is.";
const SECONDS_ON_A_MISS: f64 = 1.0;
/// The keys that played it must not close its last words.
const SECONDS_TO_READ: f64 = 0.8;

pub struct Lesson {
    attempt: Attempt,
    has_missed: bool,
    /// The level that it comes before.
    then: (Arc<LoadedLevel>, Playlist),
}

impl Lesson {
    pub fn new(loaded: Arc<LoadedLevel>, playlist: Playlist, context: &mut Context) -> Self {
        let level =
            formats::read(LEVEL.as_bytes(), None).expect("the lesson is a valid level").level;
        // It is longer than its eggs need, which leaves room above them for the words.
        let until = level.eggs().last().map_or(0, |egg| egg.tick());
        let solved = Arc::new(SolvedLevel::new(Arc::new(level)));
        let lesson = LoadedLevel::in_memory(solved, "Letting go".into());
        let attempt =
            Attempt::new(lesson, until, false, playlist.current().world, f64::INFINITY, context);
        Self { attempt, has_missed: false, then: (loaded, playlist) }
    }

    fn is_learnt(&self) -> bool {
        self.attempt.round().verdict() == Some(true)
    }
}

impl Screen for Lesson {
    fn listens_for(&self) -> Vec<Intent> {
        match self.is_learnt() {
            true => vec![Intent::Wake],
            false => [self.attempt.keymap().intents(), vec![Intent::Back]].concat(),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let is_read = self.is_learnt() && self.attempt.since_verdict >= SECONDS_TO_READ;
        if input == Input::Press(Intent::Back)
            || (is_read && matches!(input, Input::Press(_) | Input::Click(..)))
        {
            context.store.progress.change(|progress| progress.has_had_lesson = true);
            let (loaded, playlist) = self.then.clone();
            return Next::Replace(Destination::loaded(loaded, playlist, Purpose::Play));
        }
        self.attempt.handle(input, context);
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.attempt.pass(seconds, context);
        if !self.is_learnt() && self.attempt.since_verdict >= SECONDS_ON_A_MISS {
            self.attempt.again(context.pace(), context);
            self.attempt.field.run.apply(Command::AwaitKey(f64::INFINITY));
            self.has_missed = true;
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let round = self.attempt.round();
        let scene = &self.attempt.field.scene;
        self.attempt.draw(canvas, None, Some(""), context);
        let field = scene.area(round);
        if !round.is_over() {
            marks::draw_reach(canvas, scene.camera_on(round), round.state().basket());
        }
        let board = Scoreboard {
            kicker: "Lesson",
            name: "Letting go".into(),
            time: None,
            notes: Vec::new(),
            label: "Caught",
            score: round.state().score().into(),
            target: Some(round.solved().optimum()),
            gauge: Gauge::None,
        };
        board.draw(canvas, scene, field);
        let (words, ink) = match round.verdict() {
            Some(true) => (MORAL, Ink::Lime),
            Some(false) => (AGAIN, Ink::Rose),
            None => (if self.has_missed { AGAIN } else { CHOICE }, Ink::White),
        };
        signs::draw_high_note(canvas, field, words, ink);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        match self.is_learnt() {
            true => vec![KeyHint::new(Intent::Wake, "go on")],
            false => [self.attempt.keymap().key_hints(), vec![KeyHint::new(Intent::Back, "skip")]]
                .concat(),
        }
    }

    fn music(&self) -> Option<Music> {
        Some(music_for(self.attempt.round(), self.attempt.field.scene.world))
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused
    }

    fn follows_finger(&self) -> bool {
        true
    }
}
