//! How medals look and what they are called.

use crate::canvas::{Canvas, Ink, Point, Rect, Sprite, Text};
use crate::catalog::career::{self, Medals};
use crate::rules::{Medal, RunKind};
use crate::store::Progress;
use crate::world::World;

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

/// The dots that `draw_medal_counts` takes.
pub const MEDAL_COUNTS_WIDTH: i32 = 3 * COUNT_WIDTH;
const COUNT_WIDTH: i32 = 21;

/// Each medal with its count, the best first.
pub fn draw_medal_counts(canvas: &mut Canvas, left: Point, medals: Medals) {
    for (place, medal) in (0..).zip(Medal::ALL.into_iter().rev()) {
        let (left, count) = (left.offset(place * COUNT_WIDTH, 0), medals.count(medal));
        draw_pip(canvas, left.offset(3, 3), medal, RunKind::Unassisted);
        let ink = if count > 0 { Ink::White } else { Ink::Steel };
        Text::new(&count.to_string(), ink).draw(canvas, left.offset(8, 0));
    }
}

/// How a world's encore stands, in a line.
pub fn encore_words(world: World, progress: &Progress) -> (String, Ink) {
    let medal = medal_name(career::ENCORE_MEDAL).0.to_lowercase();
    match career::short_of_encore(world, progress) {
        0 => ("Its encore is open, in the level list.".into(), Ink::Lime),
        short => (format!("Encore: win {medal} or better on {short} more."), Ink::Steel),
    }
}
