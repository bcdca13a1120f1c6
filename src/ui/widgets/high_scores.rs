//! The table of the best endless games.

use super::words::grouped;
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text};
use crate::rules::RunKind;
use crate::store::{HighScore, HighScores};

/// The right edge of each column: rank, points, eggs, wave and date. A narrow table has no date.
const COLUMNS: [i32; 5] = [6, 46, 84, 114, 180];

/// A heading, the games, and a line that explains their marks.
pub const HIGH_SCORES_HEIGHT: i32 = (2 + HighScores::ROWS as i32) * LINE_HEIGHT;

/// The game with the seed `latest` stands out.
pub fn draw_high_scores(
    canvas: &mut Canvas,
    mut area: Rect,
    games: &[&HighScore],
    latest: Option<&str>,
) {
    let columns: Vec<_> = COLUMNS.into_iter().filter(|&right| right <= area.width).collect();
    let left = area.centre().x - columns.last().unwrap_or(&0) / 2;
    let foot = area.take_bottom(LINE_HEIGHT - 2);
    let mut draw_row = |cells: [&str; 5], mark: &str, ink| {
        let row = area.take_top(LINE_HEIGHT);
        if row.height == LINE_HEIGHT {
            for (cell, right) in cells.into_iter().zip(&columns) {
                Text::new(cell, ink).draw_right(canvas, Point::new(left + right, row.y));
            }
            Text::new(mark, Ink::Fog).draw(canvas, Point::new(left + COLUMNS[1] + 2, row.y));
        }
    };
    draw_row(["", "Points", "Eggs", "Wave", "Date"], "", Ink::Steel);
    for (rank, game) in (1..).zip(games) {
        let points = if game.points > 0 { grouped(game.points) } else { "–".into() };
        let eggs = grouped(game.caught.into());
        let ink = if Some(&*game.seed) == latest { Ink::Gold } else { Ink::White };
        let mark = if game.kind() == RunKind::Unassisted { "" } else { "*" };
        draw_row(
            [&format!("{rank}"), &points, &eggs, &game.wave.to_string(), &game.date],
            mark,
            ink,
        );
    }
    if games.iter().any(|game| game.kind() != RunKind::Unassisted) {
        Text::new("* assisted or by turns", Ink::Fog).draw(canvas, Point::new(left, foot.y));
    }
}
