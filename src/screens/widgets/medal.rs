//! How medals look and what they are called.

use crate::canvas::{Canvas, Ink, Point, Rect, Sprite};
use crate::rules::{Medal, RunKind};

pub fn medal_name(medal: Medal) -> (&'static str, Ink) {
    match medal {
        Medal::Bronze => ("Bronze", Ink::Clay),
        Medal::Silver => ("Silver", Ink::White),
        Medal::Gold => ("Gold", Ink::Gold),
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
