//! Two whole games on one store, under random play, help, pasting, leaving and kills in every mode.
//!
//! Play is by turns, so that a plain model knows every move. After each step the store must hold
//! the model's runs to within a second, with just the help that they have had, and no record may be worse.

use std::collections::BTreeMap;
use std::sync::Arc;

use eggfall::campaign;
use eggfall::canvas::scatter;
use eggfall::catalog::{Recipe, code};
use eggfall::input::Event;
use eggfall::level::{Level, Spot};

use eggfall::rules::{self, Assist, Move, Route, RunKind};
use eggfall::solver::Oracle;
use eggfall::store::{LevelId, Progress, Record, SavedRun, Store};
use jiff::civil::Date;

use crate::harness::{EXAMPLE, Game, TURNS, level};
use crate::long::FIVE_EGGS;

const SEEDS: u32 = 12;
const STEPS: usize = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Ordinary,
    Puzzle,
    Daily(Date),
    Endless,
}

/// A level that is open, or can be. For an endless game, its first wave.
#[derive(Clone)]
struct Subject {
    id: LevelId,
    level: Arc<Level>,
    kind: Kind,
}

struct Run {
    subject: Subject,
    route: Route,
    /// What the store may still hold: the routes of the last second.
    recent: Vec<Route>,
    is_helped: bool,
}

struct Window {
    game: Game,
    open: Vec<Subject>,
}

struct Model {
    /// The first has the focus.
    windows: [Window; 2],
    runs: BTreeMap<LevelId, Run>,

    progress: Progress,
    roll: u32,
    /// How often each thing worth testing has happened.
    counts: BTreeMap<String, u32>,
}

impl Model {
    fn roll(&mut self, sides: usize) -> usize {
        self.roll = scatter(self.roll);
        self.roll as usize / 16 % sides
    }

    fn game(&mut self) -> &mut Game {
        &mut self.windows[0].game
    }

    fn store(&self) -> Store {
        self.windows[0].game.stored()
    }

    fn today(&self) -> Date {
        *self.windows[0].game.host.today.lock().unwrap()
    }

    fn count(&mut self, what: &str, subject: &Subject) {
        let kind = format!("{:?}", subject.kind);
        *self.counts.entry(format!("{what} {}", &kind[..5])).or_default() += 1;
    }

    fn any_level(&mut self) -> Subject {
        let (level, kind) = match self.roll(4) {
            0 => (level(EXAMPLE), Kind::Ordinary),
            1 => (level(FIVE_EGGS), Kind::Ordinary),
            2 => (Arc::clone(&campaign::puzzles()[7]), Kind::Puzzle),
            _ => (Arc::new(Recipe::Daily(self.today()).level()), Kind::Daily(self.today())),
        };
        Subject { id: LevelId::of(&level), level, kind }
    }

    fn step(&mut self) {
        let top = self.windows[0].open.last().cloned();
        let roll = self.roll(24);
        println!("{roll} on {:?}", top.as_ref().map(|top| top.kind));
        match (roll, top) {
            (0..3, _) => self.switch_windows(),
            (3, top) => self.kill(top),
            (4, top) => self.watch_a_copy(top),
            (5, _) => self.wait_a_second(),
            (6, _) if self.roll(4) == 0 => self.pass_midnight(),
            (7..12, None) => self.open_endless(),
            (7..9, Some(_)) | (_, None) => self.paste_a_level(),
            (9 | 10, Some(top)) => self.leave(&top),
            (11, Some(top)) => self.restart(&top),
            (12, Some(top)) => self.take_hint(&top),
            (13, Some(top)) => self.undo(&top),
            (roll, Some(top)) => {
                let moves = 1 + self.roll(if roll < 17 { 120 } else { 6 });
                self.play(&top, moves);
            }
        }
        self.check();
    }

    fn switch_windows(&mut self) {
        self.windows.swap(0, 1);
        let [front, back] = &mut self.windows;
        front.game.focus_from(&mut back.game);
        self.note_all_saved();
        self.leave_ended_endless();
    }

    fn kill(&mut self, top: Option<Subject>) {
        if let Some(top) = top {
            self.count("killed", &top);
        }
        self.windows[0] = Window { game: self.windows[0].game.another(None), open: Vec::new() };
        let store = self.store();
        self.runs.retain(|id, run| {
            run.recent.clear();
            store.runs.run(id).is_some_and(|saved| {
                run.route = saved.route(&run.subject.level).unwrap();
                true
            })
        });
    }

    fn wait_a_second(&mut self) {
        // A stray letter keeps the title from going into attract mode.
        self.windows.iter_mut().for_each(|it| _ = it.game.send(Event::Typed('x')).wait(1.1));
        self.note_all_saved();
    }

    fn pass_midnight(&mut self) {
        let tomorrow = self.today().tomorrow().unwrap();
        self.windows.iter().for_each(|it| *it.game.host.today.lock().unwrap() = tomorrow);
    }

    fn paste_a_level(&mut self) {
        let subject = self.any_level();
        self.game().paste(&code::write(&subject.level, None).unwrap());
        self.note_all_saved();
        if let Some(run) = self.runs.get(&subject.id) {
            // A board that is back at its first row has nothing to ask about.
            if subject.kind != Kind::Puzzle || run.route.end().tick() > 0 {
                self.game().resume();
            }
            self.count("resumed", &subject);
        }
        self.windows[0].open.push(subject);
    }

    fn watch_a_copy(&mut self, top: Option<Subject>) {
        let top = top.filter(|top| top.kind != Kind::Endless);
        let subject = top.unwrap_or_else(|| self.any_level());
        let route = Oracle::new(&subject.level).optimal_route(&subject.level);
        self.game().paste(&code::write(&subject.level, Some(&route)).unwrap());
        self.game().expect("Replay").keys("!");
        self.note_all_saved();
    }

    fn open_endless(&mut self) {
        self.game().choose("Endless");
        self.enter_endless();
    }

    /// A new game is known by the seed that its first move leaves in the store.
    fn enter_endless(&mut self) {
        let known = self.runs.values().find(|run| run.subject.kind == Kind::Endless);
        let subject = known.map(|run| run.subject.clone());
        if let Some(subject) = &subject {
            self.game().resume();
            self.count("resumed", subject);
        }
        let subject = subject.unwrap_or_else(|| {
            let store = self.game().keys("v").stored();
            let seed = store.waiting_endless_game().unwrap();
            let level = Arc::new(Recipe::Endless(seed.into()).level());
            let subject = Subject { id: LevelId::of_endless(seed), level, kind: Kind::Endless };
            self.note_move(&subject, Move::Stay);
            subject
        });
        self.windows[0].open.push(subject);
    }

    /// One that was ended in the other window has gone back to the title.
    fn leave_ended_endless(&mut self) {
        let is_ended =
            |it: &mut Subject| it.kind == Kind::Endless && !self.runs.contains_key(&it.id);
        if self.windows[0].open.pop_if(is_ended).is_some() {
            self.game().expect("Two players");
        }
    }

    fn leave(&mut self, top: &Subject) {
        self.game().leave();
        self.close();
        // Only a run that is just like a new one may go.
        if self.runs.get(&top.id).is_some_and(|run| run.route.end().tick() == 0 && !run.is_helped) {
            self.runs.remove(&top.id);
        }
        self.note_all_saved();
        self.leave_ended_endless();
    }

    fn close(&mut self) {
        self.windows[0].open.pop();
        self.game().read();
    }

    fn restart(&mut self, top: &Subject) {
        if top.kind == Kind::Puzzle {
            self.game().keys("r");
            self.go_back_to(top, 0);
            return;
        }
        let must_ask = self.is_try(top);
        if self.game().keys("r").offers("Keep playing") {
            self.check();
            self.count("asked", top);
            let yes = ["Start again", "End it and", "Start a new"]
                .into_iter()
                .find(|it| self.game().offers(it));
            self.game().choose(yes.unwrap());
        } else {
            assert!(!must_ask);
        }
        self.runs.remove(&top.id);
        if top.kind == Kind::Endless {
            self.windows[0].open.pop();
            self.enter_endless();
        }
    }

    fn take_hint(&mut self, top: &Subject) {
        self.play(top, 1);
        let Some(run) = self.runs.get_mut(&top.id) else { return };
        run.is_helped = true;
        self.count("helped", top);
        if top.kind == Kind::Puzzle {
            self.game().keys("h");
        } else {
            self.game().keys("!").choose("Help…").choose("Hint");
        }
    }

    fn undo(&mut self, top: &Subject) {
        self.play(top, 1);
        let Some(run) = self.runs.get_mut(&top.id) else { return };
        if top.kind != Kind::Endless {
            run.is_helped |= top.kind != Kind::Puzzle;
            let tick = run.route.end().tick() - 1;
            self.go_back_to(top, tick);
        }
        self.game().keys("~");
    }

    fn go_back_to(&mut self, top: &Subject, tick: u64) {
        if let Some(run) = self.runs.get_mut(&top.id) {
            run.recent.push(run.route.clone());
            run.route.truncate(tick);
        }
    }

    fn play(&mut self, top: &Subject, moves: usize) {
        // Where the start is free, this accepts it.
        self.game().keys("\n").lines.clear();
        let (oracle, before) = (Oracle::new(&top.level), self.store());
        let was_try = self.is_try(top);
        for _ in 0..moves {
            let end = self.runs.get(&top.id).map(|run| run.route.end());
            if top.kind == Kind::Puzzle
                && end.is_some_and(|end| end.tick() == top.level.last_tick())
            {
                return;
            }
            let best = end.filter(|end| end.tick() < top.level.last_tick());
            let best = best.and_then(|end| oracle.best_moves(end).iter().next());
            let step = best.filter(|_| self.roll(4) > 0).unwrap_or(Move::ALL[self.roll(3)]);
            self.game().keys(["<", "v", ">"][step as usize]);
            self.note_move(top, step);
            if !self.game().lines.is_empty() {
                return self.finish(top, &before, was_try);
            }
        }
        if top.kind == Kind::Endless && self.store().runs.run(&top.id).is_none() {
            self.game().read().expect("Game over");
            self.finish(top, &before, false);
        }
    }

    fn finish(&mut self, top: &Subject, before: &Store, was_try: bool) {
        let (run, after) = (self.runs.remove(&top.id).unwrap(), self.store());
        self.count(if run.is_helped { "finished with help" } else { "finished" }, top);
        if top.kind != Kind::Endless {
            let score = rules::score(&top.level, &run.route);
            assert!(self.game().lines[0].contains(&format!(": caught {score}, ")));
            let [old, new] = [before, &after].map(|it| it.progress.record(&top.id));
            assert!(new.unwrap().highest().unwrap().0.score >= score);
            if run.is_helped {
                assert_eq!(
                    old.and_then(Record::highest_without_help),
                    new.unwrap().highest_without_help()
                );
            }
            if let (Kind::Daily(date), true) = (top.kind, was_try) {
                let day = after.progress.day(date).unwrap();
                assert_eq!((day.score, day.is_under_way), (score, false));
                assert!(day.kind == RunKind::Assisted || !run.is_helped);
            }
        }
        if top.kind == Kind::Puzzle && self.game().offers("Not yet") {
            // The run on a board goes on until it is solved.
            self.runs.insert(top.id.clone(), run);
            return;
        }
        self.game().read().keys("!");
        self.close();
        self.leave_ended_endless();
    }

    fn is_try(&self, subject: &Subject) -> bool {
        matches!(subject.kind, Kind::Daily(date) if self.store().is_try_waiting(date))
    }

    fn note_move(&mut self, subject: &Subject, step: Move) {
        let field = subject.level.field();
        let run = self.runs.entry(subject.id.clone()).or_insert_with(|| Run {
            subject: subject.clone(),
            route: Route::new(Spot::new(0, field.usual_start())),
            recent: Vec::new(),
            is_helped: false,
        });
        run.recent.push(run.route.clone());
        run.route.go_to(step.repeated(field, run.route.end(), 1));
    }

    /// A pause, lost focus or a second's time: from here the store must hold every move.
    fn note_all_saved(&mut self) {
        self.runs.values_mut().for_each(|run| run.recent.clear());
    }

    fn check(&mut self) {
        let store = self.store();
        assert_eq!(store.runs.all().count(), self.runs.len());
        for (id, run) in &self.runs {
            check_run(run, store.runs.run(id).expect("the run is saved"), &store.progress);
        }
        let before = std::mem::replace(&mut self.progress, Progress::clone(&store.progress));
        let levels = self.runs.keys().cloned();
        for id in levels
            .chain([level(EXAMPLE), Arc::clone(&campaign::puzzles()[7])].map(|it| LevelId::of(&it)))
        {
            let worth = |progress: &Progress| {
                let record = progress.record(&id).cloned().unwrap_or_default();
                let bests = RunKind::ALL.map(|kind| record.best(kind).map(|best| best.score));
                (record.medal().map(|(medal, _)| medal), bests)
            };
            let (old, new) = (worth(&before), worth(&store.progress));
            assert!(old.0 <= new.0 && old.1.iter().zip(new.1).all(|(old, new)| *old <= new));
        }
        let dates = std::iter::successors(Some(self.today()), |date| date.yesterday().ok());
        for (old, date) in dates.take(9).filter_map(|date| Some((before.day(date)?, date))) {
            let new = store.progress.day(date).unwrap();
            assert!(
                old == new
                    || (old.is_under_way && old.try_id == new.try_id && old.kind <= new.kind)
            );
        }
        for old in before.high_scores.all() {
            let rows = store.progress.high_scores.all().iter().filter(|new| new.seed == old.seed);
            let [new] = rows.collect::<Vec<_>>()[..] else { panic!("one game takes one row") };
            assert!(new.points >= old.points && new.kind() >= old.kind());
        }
    }
}

fn check_run(run: &Run, saved: &SavedRun, progress: &Progress) {
    let Subject { id, level, kind } = &run.subject;
    let route = saved.route(level).unwrap();
    assert!(route == run.route || run.recent.contains(&route), "{route} for {}", run.route);
    let is_help = |&assist: &Assist| {
        assist != Assist::TurnByTurn && (assist != Assist::Undo || *kind != Kind::Puzzle)
    };
    let is_marked = saved.assists.iter().any(is_help);
    assert_eq!(is_marked, run.is_helped, "{kind:?}");
    match *kind {
        Kind::Ordinary | Kind::Puzzle => {}
        Kind::Daily(date) => {
            if let Some(day) = progress.day(date).filter(|day| day.try_id == saved.revision.run) {
                assert_eq!(day.score, rules::score(&level.up_to(route.end().tick()), &route));
                assert_eq!(day.kind == RunKind::Assisted, is_marked);
            }
        }
        Kind::Endless => {
            let row =
                progress.high_scores.all().iter().find(|it| id.endless_seed() == Some(&it.seed));
            let in_first_wave = rules::score(&level.up_to(route.end().tick()), &route);
            assert!(row.map_or(0, |row| row.caught) >= in_first_wave);
            assert!(row.is_none_or(|row| row.assisted == run.is_helped));
        }
    }
}

#[test]
fn no_progress_is_lost_no_record_made_worse_and_only_help_inside_a_run_marks_it() {
    let mut counts = BTreeMap::new();
    for seed in 0..SEEDS {
        let first = Game::open(TURNS, None);
        let windows = [first.another(None), first].map(|game| Window { game, open: Vec::new() });
        let mut model = Model {
            windows,
            runs: BTreeMap::new(),
            progress: Progress::default(),
            roll: seed << 16,
            counts,
        };
        model.switch_windows();
        println!("seed {seed}");
        (0..STEPS).for_each(|_| model.step());
        counts = model.counts;
    }
    for kind in ["Ordin", "Puzzl", "Daily", "Endle"] {
        for what in ["killed", "resumed", "helped", "finished", "finished with help"] {
            assert!(counts.contains_key(&format!("{what} {kind}")), "{what} {kind}: {counts:?}");
        }
    }
}
