//! How medals look and what they are called.

use crate::canvas::{Canvas, Ink, Point, Rect, Sprite, Text};
use crate::catalog::Medals;
use crate::rules::{Medal, RunKind};
use crate::world::World;

pub fn medal_name(medal: Medal) -> (&'static str, Ink) {
    match medal {
        Medal::Bronze => ("Bronze", Ink::Clay),
        Medal::Silver => ("Silver", Ink::Fog),
        Medal::Gold => ("Gold", Ink::Gold),
    }
}

/// A best names its kind.
pub fn best_label(kind: RunKind) -> &'static str {
    match kind {
        RunKind::Unassisted => "Your best",
        RunKind::ByTurns => "Best by turns",
        RunKind::Assisted => "Best assisted",
    }
}

/// A small medal, hollow if the run was assisted and slotted if it was turn by turn.
pub fn draw_pip(canvas: &mut Canvas, centre: Point, medal: Medal, kind: RunKind) {
    let name = match medal {
        Medal::Bronze => "pip-bronze",
        Medal::Silver => "pip-silver",
        Medal::Gold => "pip-gold",
    };
    Sprite::named(name).draw(canvas, centre);
    match kind {
        RunKind::Unassisted => {}
        RunKind::ByTurns => canvas.fill(Rect::around(centre, 1, 3), Ink::Black),
        RunKind::Assisted => canvas.fill(Rect::around(centre, 3, 3), Ink::Black),
    }
}

pub fn draw_pip_or_gap(canvas: &mut Canvas, centre: Point, won: Option<(Medal, RunKind)>) {
    match won {
        Some((medal, kind)) => draw_pip(canvas, centre, medal, kind),
        None => canvas.fill_rounded(Rect::around(centre, 5, 5), Ink::Slate),
    }
}

/// The dots that `draw_medal_counts` takes.
pub const MEDAL_COUNTS_WIDTH: i32 = 3 * COUNT_WIDTH;
const COUNT_WIDTH: i32 = 21;

/// Each medal with its count, the best first.
pub fn draw_medal_counts(canvas: &mut Canvas, left: Point, medals: Medals) {
    for (place, medal) in (0..).zip(Medal::ALL.into_iter().rev()) {
        let left = left.offset(place * COUNT_WIDTH, 0);
        let count = medals.count(medal);
        draw_pip(canvas, left.offset(3, 3), medal, RunKind::Unassisted);
        let ink = if count > 0 { Ink::White } else { Ink::Steel };
        Text::new(&count.to_string(), ink).draw(canvas, left.offset(8, 0));
    }
}

/// The five eggs of the journey, with a shadow for each that is still missing.
pub fn draw_eggs_won(canvas: &mut Canvas, centre: Point, won: &[World]) {
    for (place, world) in (-2..).zip(World::ALL) {
        draw_egg(canvas, centre.offset(11 * place, 0), won.contains(&world));
    }
}

pub fn draw_egg(canvas: &mut Canvas, centre: Point, is_won: bool) {
    if is_won {
        Sprite::named("egg").draw(canvas, centre);
    } else {
        Sprite::named("egg").draw_shadow(canvas, centre);
    }
}

/// Ten notches, as many of them lit as the difficulty.
pub fn draw_difficulty(canvas: &mut Canvas, corner: Point, difficulty: f32) {
    for notch in 0..10 {
        let height = 1 + notch / 2;
        let is_lit = notch < difficulty.round() as i32;
        let ink = if is_lit { Ink::Fog } else { Ink::Slate };
        canvas.fill(Rect::new(corner.x + 2 * notch, corner.y + 5 - height, 1, height), ink);
    }
}
