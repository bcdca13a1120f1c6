//! A match: a few short levels against a friend or a rival, each played from both sides. It saves
//! nothing.

mod buttons;
mod lobby;

use std::sync::Arc;

pub use lobby::MatchLobby;

use super::playfield::Playfield;
use super::signs;
use crate::active_run::ActiveRun;
use crate::canvas::{Canvas, Ink, Point};
use crate::catalog::LoadedLevel;
use crate::generate::match_level;
use crate::level::Habit;
use crate::round::{Command, Mode, Pace, SolvedLevel};
use crate::rules::Move;
use crate::scene::{Character, Layout, Scoreboard, music_for};
use crate::sound::{Cue, Music};
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, Input, Intent, KeyHint, Next, Purpose, Screen, Viewport};
use crate::world::World;

/// Two levels, each from both sides.
const ROUNDS: u32 = 4;
const SECONDS_BETWEEN_ROUNDS: f64 = 1.2;

pub struct Match {
    /// None if a second player has the other basket.
    rival: Option<Habit>,
    seed: String,
    /// From 0.
    round: u32,
    field: Playfield,
    /// The eggs of the earlier rounds: the first player's, and the other's.
    earlier_scores: [u32; 2],
    seconds_since_round: f64,
    is_over: bool,
}

impl Match {
    fn new(rival: Option<Habit>, context: &mut Context) -> Self {
        let seed = context.fresh_seed();
        let field = field_for(&seed, 0, rival, context);
        Self {
            rival,
            seed,
            round: 0,
            field,
            earlier_scores: [0, 0],
            seconds_since_round: 0.0,
            is_over: false,
        }
    }

    fn scores(&self) -> [u32; 2] {
        let state = self.field.round().state();
        let [first, second] = self.earlier_scores;
        [first + state.score(), second + state.rival().map_or(0, |rival| rival.score)]
    }

    fn names(&self) -> [&'static str; 2] {
        match self.rival {
            Some(habit) => ["You", Character::with(habit).name],
            None => ["Blue", Character::SECOND_PLAYER.name],
        }
    }

    fn end_round(&mut self, context: &mut Context) -> Next {
        if self.round + 1 < ROUNDS {
            self.earlier_scores = self.scores();
            self.round += 1;
            self.field = field_for(&self.seed, self.round, self.rival, context);
            self.seconds_since_round = 0.0;
            return Next::Dissolve;
        }
        self.is_over = true;
        let [first, second] = self.scores();
        let [first_name, second_name] = self.names();
        context.output.lines.push(format!("Match: caught {first}, rival {second}"));
        context.cue(if first > second || self.rival.is_none() { Cue::Gold } else { Cue::Finish });
        let heading = match self.rival {
            _ if first == second => "A draw!".into(),
            Some(_) if first > second => "You win!".into(),
            Some(_) => format!("The {second_name} wins"),
            None => format!("{} wins!", if first > second { first_name } else { second_name }),
        };
        let message = format!("{first_name} {first}, {second_name} {second}");
        let items = vec![Item::new("Rematch", Self::rematch), Item::new("Leave", Self::leave)];
        Next::dialog(Dialog::asking(heading, message, items).on_cancel(Self::leave))
    }

    fn rematch(&mut self, context: &mut Context) -> Next {
        *self = Self::new(self.rival, context);
        Next::Dissolve
    }

    fn leave(&mut self, _context: &mut Context) -> Next {
        Next::BACK
    }

    fn pause_menu() -> Next {
        let items = vec![
            Item::closing("Resume"),
            Item::new("New match", Self::rematch),
            Item::opening("Settings", || Destination::Settings).keeping_dialog(),
            Item::new("Leave", Self::leave),
        ];
        Next::dialog(Dialog::new("Paused", items).on_browser_back(Self::leave))
    }

    fn steer_two_players(&mut self, input: Input) {
        let (Input::Press(intent) | Input::Release(intent)) = input else { return };
        let step = if matches!(intent, Intent::FirstLeft | Intent::SecondLeft) {
            Move::Left
        } else {
            Move::Right
        };
        let is_press = matches!(input, Input::Press(_));
        self.field.run.apply(match intent {
            Intent::FirstLeft | Intent::FirstRight if is_press => Command::Press(step),
            Intent::FirstLeft | Intent::FirstRight => Command::Release(step),
            Intent::SecondLeft | Intent::SecondRight if is_press => Command::PressSecond(step),
            Intent::SecondLeft | Intent::SecondRight => Command::ReleaseSecond(step),
            _ => return,
        });
    }

    fn sync(&mut self, seconds: f64, context: &mut Context) {
        self.field.sync(seconds, Layout::scenic(context.viewport), context);
    }
}

/// The players keep their sides of the screen and their keys, so it is the level that turns round.
fn field_for(seed: &str, round: u32, rival: Option<Habit>, context: &mut Context) -> Playfield {
    let level = match_level(seed, round / 2, round % 2 == 1, rival.unwrap_or(Habit::Chaser));
    let loaded = LoadedLevel::in_memory(Arc::new(SolvedLevel::new(Arc::new(level))), String::new());
    let mut run = ActiveRun::in_mode(Arc::new(loaded), Purpose::Play, Mode::Match, context);
    // A high speed makes a level brief, but a match has no advice to wait for.
    run.apply(Command::StopAwaitingKey);
    if rival.is_none() {
        run.add_second_player();
        // Two players cannot take turns at one tick.
        if context.pace().waits() {
            run.set_pace(Pace::Scaled(context.settings().speed.share()));
        }
    }
    let world = World::in_turn(seed.len() + round as usize / 2);
    Playfield::new(run, world, Layout::scenic(context.viewport), context)
}

impl Screen for Match {
    fn listens_for(&self) -> Vec<Intent> {
        let mut intents = match self.rival {
            Some(_) => self.field.keymap(()).intents(),
            None => {
                vec![Intent::FirstLeft, Intent::FirstRight, Intent::SecondLeft, Intent::SecondRight]
            }
        };
        intents.push(Intent::Back);
        intents
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Press(Intent::Back) | Input::FocusLost if !context.has_dialog => {
                self.field.run.apply(Command::ReleaseAll);
                return Self::pause_menu();
            }
            _ if self.rival.is_some() => self.field.handle(input, context),
            _ => self.steer_two_players(input),
        }
        self.sync(0.0, context);
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.field.set_paused(context.has_dialog);
        self.field.run.pass(seconds, false);
        self.sync(seconds, context);
        if !self.field.round().is_over() || self.is_over || context.has_dialog {
            return Next::Stay;
        }
        self.seconds_since_round += seconds;
        if self.seconds_since_round < SECONDS_BETWEEN_ROUNDS {
            Next::Stay
        } else {
            self.end_round(context)
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let round = self.field.round();
        let scene = &self.field.scene;
        scene.draw(canvas, round, &[], |_, _| ());
        if !round.is_paused() {
            signs::draw_count(canvas, round, scene);
        }

        let [first, second] = self.scores();
        let [first_name, second_name] = self.names();
        let mut board =
            Scoreboard::of(round, "Match", format!("Round {} of {ROUNDS}", self.round + 1));
        board.score = format!("+{}", first.abs_diff(second));
        board.label = if first > second { first_name } else { second_name };
        if first == second {
            board.score = "0".into();
            board.label = "Even";
        }
        if self.round % 2 == 1 {
            board.notes.push(("Other side".into(), Ink::Gold));
        }
        board.draw(canvas, scene, scene.area(round));

        if self.rival.is_none() && context.viewport.is_touched && !context.has_dialog {
            buttons::draw(canvas, context.viewport);
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let mut hints = match self.rival {
            Some(_) => self.field.keymap(()).key_hints(),
            None if context.viewport.is_touched => return Vec::new(),
            None => vec![
                KeyHint::several([Intent::FirstLeft, Intent::FirstRight], "Blue"),
                KeyHint::several([Intent::SecondLeft, Intent::SecondRight], "Pink"),
            ],
        };
        hints.push(KeyHint::new(Intent::Back, "menu"));
        hints
    }

    fn button_at(&self, point: Point, viewport: Viewport) -> Option<Intent> {
        if self.rival.is_none() { Some(buttons::intent_at(point, viewport)) } else { None }
    }

    fn music(&self) -> Option<Music> {
        Some(music_for(self.field.round(), self.field.scene.world))
    }

    fn is_moving(&self, context: &Context) -> bool {
        !context.has_dialog
    }

    fn keeps_awake(&self) -> bool {
        self.field.round().is_ticking()
    }

    fn follows_finger(&self) -> bool {
        true
    }
}
