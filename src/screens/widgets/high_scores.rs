//! A table of the best endless games.

use super::words::grouped;
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Text};
use crate::store::{HighScore, HighScores};

/// The right edge of each column: rank, points, eggs, wave and date.
const COLUMNS: [i32; 5] = [8, 58, 96, 132, 200];
pub const HIGH_SCORES_WIDTH: i32 = COLUMNS[4];

/// A heading, and a row for each place.
pub fn draw_high_scores<'a>(
    canvas: &mut Canvas,
    corner: Point,
    mut games: impl Iterator<Item = &'a HighScore>,
) {
    let mut draw_row = |row: usize, cells: [&str; 5], ink| {
        for (cell, right) in cells.into_iter().zip(COLUMNS) {
            Text::new(cell, ink).draw_right(canvas, corner.offset(right, row as i32 * LINE_HEIGHT));
        }
    };
    draw_row(0, ["", "Points", "Eggs", "Wave", "Date"], Ink::Steel);
    for rank in 1..=HighScores::ROWS {
        let Some(game) = games.next() else {
            draw_row(rank, [&rank.to_string(), "–", "–", "–", "–"], Ink::Slate);
            continue;
        };
        let points = if game.points > 0 { grouped(game.points) } else { "–".into() };
        let (eggs, wave) = (grouped(game.caught.into()), game.wave.to_string());
        let ink = if rank == 1 { Ink::Gold } else { Ink::White };
        draw_row(rank, [&rank.to_string(), &points, &eggs, &wave, &game.date], ink);
    }
}
