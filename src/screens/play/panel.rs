//! The figures beside the field.

use super::stage::Stage;
use super::view::View;
use crate::canvas::{Canvas, Ink};
use crate::catalog::Role;
use crate::round::{Endless, Stake};
use crate::rules::{Move, RunKind};
use crate::screens::scene::SidePanel;
use crate::screens::widgets::best_label;
use crate::screens::widgets::words::{compact, move_name, move_names};

pub fn draw(canvas: &mut Canvas, view: &View) {
    let (round, level, now) = (view.round, view.round.level(), view.round.state().now());
    let mut panel = SidePanel::open(canvas);
    draw_standing(&mut panel, view);
    let record = view.context.store.progress.record(view.loaded.id());
    // Only so many rows fit over the overview, and the hint matters more.
    if view.hints.is_on() {
        panel.row("Hint", &hint_words(view).unwrap_or("…".into()), Ink::Lime);
    } else if let Some(run) = &view.loaded.run {
        panel.row("To beat", &compact(run.state().score().into()), Ink::Lilac);
    } else if let Some((best, kind)) = record.and_then(|record| record.highest())
        && !round.rules().hides_losses
    {
        panel.row(best_label(kind), &compact(best.score.into()), Ink::Lilac);
    }
    if let Some((status, ink)) = status(view) {
        panel.line(status, ink);
    }

    let advice = round.mode().waves().map_or(&level.about.advice, |it| &it.wave().advice);
    let is_starting = now == 0 && !round.is_paused();
    if let Some(coach) = view.coach {
        panel.note(&coach.words(now as f64 / level.last_tick() as f64, view.context), Ink::Gold);
    } else if let Some(inset) = view.scene.inset(round).filter(|_| advice.is_none() || !is_starting)
    {
        let ahead = view.hints.route().map(|route| (route, Ink::Lime));
        let routes: Vec<_> = [(round.run().route(), Ink::Fog)].into_iter().chain(ahead).collect();
        inset.draw_inset(canvas, view.scene.corners(), &routes);
    } else if let Some(advice) = advice {
        panel.note(advice, if is_starting { Ink::White } else { Ink::Fog });
    }
}

/// The score, and how the run stands.
fn draw_standing(panel: &mut SidePanel, View { round, scene, context, .. }: &View) {
    let score = round.state().score();
    if let (Some(endless), Some(lives)) = (round.mode().waves(), round.lives()) {
        let multiplier = Endless::multiplier(round.streak() + 1);
        panel.tally("Points", endless.points(), scene);
        panel.row("Streak", &compact(round.streak().into()), Ink::Lime);
        let ink = if multiplier > 1 { Ink::Gold } else { Ink::White };
        panel.row("Each egg", &format!("×{multiplier}"), ink);
        panel.row("Lives", &format!("♥ {lives}"), Ink::Rose);
        panel.bar(f64::from(lives) / f64::from(Endless::LIVES), Ink::Rose);
    } else if round.rules().hides_losses {
        panel.tally("Caught", score.into(), scene);
        panel.headline("Target", &round.solved().optimum().to_string(), Ink::Gold);
    } else {
        panel.score(score, scene);
        if context.settings().standing {
            panel.lost(round.lost(), scene);
            panel.medal_in_reach(round.medal());
        }
        panel.eggs_left(round.level(), round.state());
    }
}

/// A word on how this run is being played.
fn status(view: &View) -> Option<(&'static str, Ink)> {
    let is_try = view.round.rules().stake == Stake::DaysTry;
    match (view.stage, view.round.kind(), &view.loaded.identity.role) {
        (Stage::Looking, ..) => Some(("Paused", Ink::Gold)),
        (Stage::Ready, ..) => Some(("Move to start", Ink::Gold)),
        (_, RunKind::Assisted, _) if is_try => Some(("Assisted try", Ink::Gold)),
        _ if is_try => Some(("This try counts", Ink::Gold)),
        (.., Role::Daily(_)) if !view.round.is_over() => Some(("Practice", Ink::Steel)),
        (_, RunKind::Assisted, _) => Some(("Assisted", Ink::Steel)),
        _ => None,
    }
}

fn hint_words(view: &View) -> Option<String> {
    let place = view.round.state().place();
    match view.hints.best_start() {
        Some(best) if best == place => Some("good start".into()),
        Some(best) => {
            let way = move_name(Move::towards(place, best));
            Some(format!("{way} {}", compact(best.abs_diff(place).into())))
        }
        None => view.hints.moves().map(move_names),
    }
}
