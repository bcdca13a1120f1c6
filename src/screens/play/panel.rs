//! How the run stands: a scoreboard in the scenery or, for a file, its figures.

use super::stage::Stage;
use super::view::View;
use crate::canvas::{Canvas, Ink};
use crate::catalog::LevelKind;
use crate::round::{Endless, Pace, Stake, is_long};
use crate::rules::{Move, RunKind};
use crate::scene::{Gauge, MedalBar, Scoreboard, SidePanel, Timeline};
use crate::ui::widgets::best_label;
use crate::ui::widgets::words::{compact, duration, grouped, move_name, move_names};

const SHORTEST_STREAK: u32 = 5;

pub fn draw(canvas: &mut Canvas, view: &View) {
    match view.loaded.shows_figures() {
        true => draw_figures(canvas, view),
        false => scoreboard(view).draw(canvas, view.scene, view.scene.area(view.round)),
    }
}

fn scoreboard<'a>(view @ View { round, loaded, scene, context, .. }: &View<'a>) -> Scoreboard<'a> {
    let (now, streak) = (round.state().now(), round.streak());
    let mut notes = Vec::from_iter(status(view).map(|(words, ink)| (words.into(), ink)));
    notes.extend(to_beat(view).map(|(label, score)| (format!("{label} {score}"), Ink::White)));
    if streak >= SHORTEST_STREAK {
        notes.push((format!("{streak} in a row"), Ink::Lime));
    }
    let has_medals = context.settings().medal_bar;
    let board = Scoreboard {
        kicker: scene.world.name(),
        name: loaded.name.clone(),
        time: Some(now as f64 / round.level().last_tick().max(1) as f64),
        notes,
        label: "Caught",
        score: round.state().score().into(),
        target: Some(round.solved().optimum()),
        gauge: if has_medals { Gauge::Medals(MedalBar::of(round)) } else { Gauge::None },
    };
    let (Some(endless), Some(lives)) = (round.mode().waves(), round.lives()) else { return board };
    let (wave, mut notes) = (endless.wave(), board.notes);
    if let points @ 2.. = Endless::multiplier(streak + 1) {
        notes.insert(0, (format!("{points} points an egg"), Ink::Gold));
    }
    Scoreboard {
        kicker: "Endless",
        name: format!("Wave {}", endless.wave_number()),
        time: Some((now - wave.first_tick) as f64 / (wave.last_tick - wave.first_tick) as f64),
        notes,
        label: "Points",
        score: endless.points(),
        target: None,
        gauge: Gauge::Lives(lives, Endless::LIVES),
    }
}

fn draw_figures(canvas: &mut Canvas, view @ View { round, loaded, scene, context, .. }: &View) {
    let (level, state, inset) = (round.level(), round.state(), scene.inset(round));
    let timeline = Timeline::above_field(scene.layout, level.last_tick());
    let name = level
        .about
        .author
        .as_ref()
        .map_or(loaded.name.clone(), |it| format!("{}, by {it}", loaded.name));
    timeline.draw_named(canvas, &name, state.now());
    if !round.is_over() {
        timeline.draw_length(canvas, &length_left(view));
    }
    let mut panel = match inset {
        Some(_) => SidePanel::with_overview(canvas, scene.layout),
        None => SidePanel::open(canvas, scene.layout),
    };
    panel.score(state.score(), round.solved().optimum(), scene);
    if context.settings().medal_bar {
        panel.medals(MedalBar::of(round));
        panel.lost(round.lost(), scene);
    }
    // Only so many rows fit beside the overview, so the most pressing come first.
    status(view).into_iter().for_each(|(status, ink)| panel.line(status, ink));
    if view.hints.is_on() {
        panel.row("Hint", &hint_words(view).unwrap_or("…".into()), Ink::Lime);
    }
    panel.tick(state.now());
    to_beat(view).into_iter().for_each(|(label, score)| panel.row(label, &score, Ink::Lilac));
    panel.eggs_left(level, state);
    if let Some(inset) = inset {
        let ahead = view.hints.route().map(|route| (route, Ink::Lime));
        let routes: Vec<_> = [(round.run().route(), Ink::Fog)].into_iter().chain(ahead).collect();
        inset.draw_inset(canvas, scene.layout.overview(), scene.corners(), &routes);
    }
}

/// The score of the ghost that came with the level, or else the player's own best.
fn to_beat(View { loaded, context, .. }: &View) -> Option<(&'static str, String)> {
    let record = context.store.progress.record(loaded.id());
    let best =
        record.and_then(|it| it.highest()).map(|(best, kind)| (best_label(kind), best.score));
    let (label, score) =
        loaded.run.as_ref().map(|run| ("To beat", run.state().score())).or(best)?;
    Some((label, compact(score.into())))
}

/// A word on how this run is being played.
fn status(view: &View) -> Option<(&'static str, Ink)> {
    let is_try = view.round.rules().stake == Stake::DaysTry;
    match (view.stage, view.round.kind(), &view.loaded.identity.kind) {
        (Stage::Looking, ..) => Some(("Paused", Ink::Gold)),
        (_, RunKind::Assisted, _) if is_try => Some(("Assisted try", Ink::Gold)),
        _ if is_try => Some(("This try counts", Ink::Gold)),
        (.., LevelKind::Daily(_)) if !view.round.is_over() => Some(("Practice", Ink::White)),
        (_, RunKind::Assisted, _) => Some(("Assisted", Ink::White)),
        _ => None,
    }
}

fn hint_words(View { round, hints, loaded, .. }: &View) -> Option<String> {
    let place = round.state().place();
    match hints.best_start() {
        Some(best) if best == place => Some("good start".into()),
        Some(best) => {
            let way = move_name(Move::towards(place, best));
            Some(format!("{way} {}", compact(best.abs_diff(place).into())))
        }
        None if round.pace() == Pace::Turns => hints.moves().map(move_names),
        None => Some(hints.catches().first().map_or("no egg".into(), |catch| {
            format!("col. {}", grouped(loaded.column_number(catch.column())))
        })),
    }
}

/// Where time waits, a long level is given as it would last at its own speed.
fn length_left(View { round, .. }: &View) -> String {
    let level = round.level();
    let ticks = level.last_tick() - round.state().now();
    let at_own_speed = is_long(level).then(|| ticks as f64 / level.about.speed.ticks_per_second());
    round.seconds_left().or(at_own_speed).map_or(format!("{} left", compact(ticks)), duration)
}
