//! The table of the best endless games.

use super::words::grouped;
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Text};
use crate::rules::RunKind;
use crate::store::{HighScore, Progress};

/// The right edge of each column: rank, points, eggs, wave, date and kind.
const COLUMNS: [i32; 6] = [8, 48, 80, 110, 172, 220];
pub const HIGH_SCORES_WIDTH: i32 = COLUMNS[5];

/// A heading, and a row for each place.
pub fn draw_high_scores(canvas: &mut Canvas, corner: Point, games: &[HighScore]) {
    let mut draw_row = |row: usize, cells: [&str; 6], ink| {
        for (cell, right) in cells.into_iter().zip(COLUMNS) {
            Text::new(cell, ink).draw_right(canvas, corner.offset(right, row as i32 * LINE_HEIGHT));
        }
    };
    draw_row(0, ["", "Points", "Eggs", "Wave", "Date", ""], Ink::Steel);
    for rank in 1..=Progress::HIGH_SCORES {
        let Some(game) = games.get(rank - 1) else {
            draw_row(rank, [&rank.to_string(), "–", "–", "–", "–", ""], Ink::Slate);
            continue;
        };
        let ink = match game.kind() {
            RunKind::Unassisted if rank == 1 => Ink::Gold,
            RunKind::Unassisted => Ink::White,
            RunKind::ByTurns | RunKind::Assisted => Ink::Fog,
        };
        let points = if game.points > 0 { grouped(game.points) } else { "–".into() };
        let (eggs, kind) =
            (grouped(game.caught.into()), game.kind().remark().trim_start_matches(", "));
        draw_row(
            rank,
            [&rank.to_string(), &points, &eggs, &game.wave.to_string(), &game.date, kind],
            ink,
        );
    }
}
