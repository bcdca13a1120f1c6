//! A table of the best endless games.

use super::words::grouped;
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text};
use crate::store::{HighScore, HighScores};

/// The right edge of each column: rank, points, eggs, wave and date. A narrow table has no date.
const COLUMNS: [i32; 5] = [8, 58, 96, 132, 200];
pub const HIGH_SCORES_HEIGHT: i32 = (1 + HighScores::ROWS as i32) * LINE_HEIGHT;

/// A heading, and a row for each place.
pub fn draw_high_scores<'a>(
    canvas: &mut Canvas,
    area: Rect,
    mut games: impl Iterator<Item = &'a HighScore>,
) {
    let columns = || COLUMNS.into_iter().filter(|&right| right <= area.width);
    let left = area.centre().x - columns().max().unwrap_or(0) / 2;
    let mut draw_row = |row: usize, cells: [&str; 5], ink| {
        let y = area.y + row as i32 * LINE_HEIGHT;
        for (cell, right) in cells.into_iter().zip(columns()).filter(|_| y + 7 <= area.bottom()) {
            Text::new(cell, ink).draw_right(canvas, Point::new(left + right, y));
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
