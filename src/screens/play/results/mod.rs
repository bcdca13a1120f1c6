//! The end of a level: the run is saved, set against the optimum, and reviewed.

mod view;

use std::sync::Arc;
use std::time::Duration;

use super::assists::Assists;
use super::{Command, Play};
use crate::input::{Action, Key};
use crate::level::Score;
use crate::play::{Endless, Job, Playlist, Stage};
use crate::screens::frame::{Destination, Input, Next, Occasion, Purpose, Shell, Verdict};
use crate::screens::widgets::{Item, Menu, Pick};
use crate::solver::{Loss, Table, review};
use crate::sound::Cue;
use crate::store::{Best, HighScore, Medal};

/// The last egg is seen to land before the panel covers it. Keys work from the first moment.
const REVEAL_SECONDS: f64 = 0.35;
const CELEBRATION_SECONDS: f64 = 1.6;

pub struct Results {
    stage: Arc<Stage>,
    score: Score,
    assists: Assists,
    /// The best of its kind before this run.
    previous_best: Option<Score>,
    /// The endless game with this wave counted.
    game: Option<Endless>,
    losses: Losses,
    menu: Menu<Command>,
    age: f64,
}

enum Losses {
    Finding(Job<Vec<Loss>>),
    Found(Vec<Loss>),
}

impl Results {
    /// Prints and saves the finished run of `play`.
    pub fn record(play: &Play, shell: &mut Shell) -> Self {
        let (stage, score, assisted) = (&play.stage, play.run.state().score(), play.assists.any());
        shell.print_result(stage, score);
        let (mut previous_best, mut game) = (None, None);
        match &play.occasion {
            Occasion::Ordinary => previous_best = save_run(play, shell),
            Occasion::Endless(before) => {
                let after = game.insert(before.clone());
                after.end_wave(score, stage.optimum(), assisted);
                save_high_score(after, shell);
            }
            Occasion::Test => {}
        }

        let (reviewed, route) = (Arc::clone(stage), play.run.route().clone());
        let job = Job::spawn(move || review(&reviewed.level, &reviewed.oracle, &route).collect());
        let losses =
            job.wait(Duration::from_millis(10)).map_or(Losses::Finding(job), Losses::Found);
        let menu = Menu::new(view::MENU, items(play, game.as_ref(), shell));
        Self {
            stage: Arc::clone(stage),
            score,
            assists: play.assists,
            previous_best,
            game,
            losses,
            menu,
            age: 0.0,
        }
    }

    pub fn handle(&mut self, input: Input, shell: &mut Shell) -> Option<Command> {
        // Keys still arriving from the run must not choose anything.
        if input.key() == Some(Key::Space) || matches!(input, Input::Press(press) if press.repeat) {
            return None;
        }
        match self.menu.handle(input, shell)? {
            Pick::Chosen(command) => Some(command),
            Pick::Cancelled => Some(Command::Leave),
            Pick::Adjusted(..) => None,
        }
    }

    pub fn update(&mut self, seconds: f64, shell: &mut Shell) {
        if self.age < REVEAL_SECONDS && self.age + seconds >= REVEAL_SECONDS {
            shell.cue(match self.medal() {
                Some(Medal::Gold) => Cue::Gold,
                _ if self.game.is_some() => Cue::Finish,
                Some(Medal::Silver) => Cue::Silver,
                Some(Medal::Bronze) => Cue::Bronze,
                None => Cue::Finish,
            });
        }
        self.age += seconds;
        if let Losses::Finding(job) = &self.losses
            && let Some(losses) = job.poll()
        {
            self.losses = Losses::Found(losses);
        }
    }

    pub fn next_level(&self, playlist: &Playlist) -> Next {
        let destination = match &self.game {
            Some(game) => game.next_wave().map(Destination::wave),
            None => playlist.next().map(|playlist| Destination::load(playlist, Purpose::PLAY)),
        };
        destination.map_or(Next::Stay, Next::Replace)
    }

    pub fn review(&self, play: &Play, shell: &mut Shell) -> Next {
        let Losses::Found(losses) = &self.losses else {
            shell.refuse("This run is still being reviewed.");
            return Next::Stay;
        };
        Next::Push(Destination::Review(Box::new(Verdict {
            stage: Arc::clone(&self.stage),
            run: play.run.clone(),
            losses: losses.clone(),
            world: play.scene.world,
            may_play_on: self.game.is_none(),
        })))
    }

    pub fn ends_the_game(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.lives == 0)
    }

    pub fn is_moving(&self) -> bool {
        self.age < REVEAL_SECONDS + CELEBRATION_SECONDS
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.losses, Losses::Finding(_))
    }

    fn medal(&self) -> Option<Medal> {
        Medal::won(self.score, self.stage.optimum())
    }
}

/// Returns the score that the run had to beat.
fn save_run(play: &Play, shell: &mut Shell) -> Option<Score> {
    let (id, name, assisted) = (play.stage.id.clone(), play.stage.name.clone(), play.assists.any());
    let previous = shell
        .store
        .progress
        .record(&id)
        .and_then(|record| record.best(assisted))
        .map(|best| best.score);
    let run = Best::new(play.run.route(), play.run.state().score(), play.stage.optimum());
    shell.store.progress.change(move |progress| progress.add_run(&id, &name, &run, assisted));
    previous
}

fn save_high_score(game: &Endless, shell: &mut Shell) {
    let Endless { seed, wave, caught, assisted, .. } = game.clone();
    let entry =
        HighScore { caught, wave, date: (shell.options.today)().to_string(), assisted, seed };
    shell.store.progress.change(move |progress| progress.add_high_score(&entry));
}

/// What to do next, the likeliest first.
fn items(play: &Play, game: Option<&Endless>, shell: &Shell) -> Vec<Item<Command>> {
    let restart = |label| Item::new(Command::Restart, label).showing(shell.key(Action::Restart));
    let review = Item::new(Command::Review, "Review");
    let mut items = match game {
        Some(game) if game.lives > 0 => vec![Item::new(Command::NextLevel, "Next wave"), review],
        Some(_) => vec![restart("New game"), review],
        None => {
            let next = play.playlist.next().map(|_| Item::new(Command::NextLevel, "Next level"));
            if play.run.state().score() == play.stage.optimum() {
                next.into_iter().chain([restart("Retry"), review]).collect()
            } else {
                [review, restart("Retry")].into_iter().chain(next).collect()
            }
        }
    };
    items.push(Item::new(Command::WatchSolution, "Watch the solution"));
    if Table::fits(&play.stage.level).is_ok() {
        items.push(Item::new(Command::Table, "How it is solved"));
    }
    items.push(Item::new(Command::Leave, play.leave_label()));
    items
}
