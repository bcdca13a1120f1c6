//! What the list shows of one level, or of a folder of them.

use std::sync::atomic::AtomicU64;

use super::thumbnail;
use super::thumbnail::Thumbnail;
use crate::canvas::{Canvas, Ink, Point, Rect, Text, wrapped};
use crate::catalog::Medals;
use crate::catalog::{LoadError, Origin};
use crate::host::{Location, Task};
use crate::rules::{Medal, RunKind};
use crate::solver::rating::Rating;
use crate::store::{LevelId, Record};
use crate::ui::widgets::{draw_difficulty, draw_pip, medal_name};

pub const WIDTH: i32 = 59;
pub const HEIGHT: i32 = 59;
const MARGIN: i32 = 3;
const NAME_LINE_HEIGHT: i32 = 9;
/// A folder's medals are counted on no more files than this, and on none that is larger.
const MOST_FILES: usize = 500;
const LARGEST_FILE: u64 = 1 << 20;

pub struct Card {
    pub name: String,
    pub author: Option<String>,
    pub advice: Option<String>,
    pub id: LevelId,
    pub rating: Rating,
    /// What is in sight at the start: all that may be shown of a level not yet played.
    opening: Thumbnail,
    whole: Thumbnail,
}

impl Card {
    pub fn read(origin: &Origin, task: &Task) -> Result<Self, LoadError> {
        let _turn = origin.wait_if_large(task);
        let (level, name) = origin.read(task, &AtomicU64::new(0))?;
        if task.is_cancelled() {
            return Err(LoadError::Cancelled);
        }
        Ok(Self {
            name,
            author: level.about.author.clone(),
            advice: level.about.advice.clone(),
            id: LevelId::of(&level),
            rating: Rating::of(&level),
            opening: Thumbnail::opening(&level),
            whole: Thumbnail::up_to(&level, level.last_tick()),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: Point, record: Option<&Record>, ink: Ink) {
        let thumbnail = if record.is_some() { &self.whole } else { &self.opening };
        thumbnail.draw(canvas, corner.offset(MARGIN, MARGIN));
        draw_name(canvas, corner, &self.name, ink);
    }

    pub fn draw_rating_and_medal(
        &self,
        canvas: &mut Canvas,
        corner: Point,
        record: Option<&Record>,
    ) {
        match record.and_then(Record::medal) {
            Some((medal, kind)) => draw_award(canvas, corner, medal_name(medal), medal, kind),
            None => {
                draw_difficulty(canvas, corner.offset(MARGIN, HEIGHT - 8), self.rating.difficulty())
            }
        }
    }
}

/// A puzzle has no rating and no lesser medal: it is solved or it is not.
pub fn draw_puzzle_foot(
    canvas: &mut Canvas,
    corner: Point,
    number: usize,
    record: Option<&Record>,
) {
    Text::digits(&number.to_string(), Ink::Fog).draw(canvas, corner.offset(MARGIN, HEIGHT - 8));
    if let Some(kind) = record.and_then(Record::solved) {
        draw_award(canvas, corner, ("Solved", Ink::Lime), Medal::Gold, kind);
    }
}

fn draw_award(canvas: &mut Canvas, corner: Point, word: (&str, Ink), medal: Medal, kind: RunKind) {
    Text::new(word.0, word.1).draw_right(canvas, corner.offset(WIDTH - 11, HEIGHT - 9));
    draw_pip(canvas, corner.offset(WIDTH - 6, HEIGHT - 6), medal, kind);
}

/// What the levels in `folder` and below it are known by. One that is not read has no id.
pub fn ids_in(folder: &Location, task: &Task) -> Vec<Option<LevelId>> {
    let files = task.host().expand(std::slice::from_ref(folder)).unwrap_or_default();
    let id_of = |(index, file): (usize, Location)| {
        task.host().stamp(&file).filter(|it| it.bytes <= LARGEST_FILE && index < MOST_FILES)?;
        Some(LevelId::of(&Origin::File(file, None).read(task, &AtomicU64::new(0)).ok()?.0))
    };
    files.into_iter().enumerate().map(id_of).collect()
}

pub fn draw_folder(
    canvas: &mut Canvas,
    corner: Point,
    name: &str,
    medals: Option<Medals>,
    ink: Ink,
) {
    let cover = Rect::around(corner.offset(WIDTH / 2, 19), 32, 20);
    canvas.fill_rounded(Rect::new(cover.x, cover.y - 3, 13, 6), Ink::Clay);
    canvas.fill_rounded(cover, Ink::Sand);
    draw_name(canvas, corner, name, ink);
    if let Some(medals) = medals {
        let total = format!("{}/{}", medals.total(), medals.levels);
        draw_award(canvas, corner, (&total, Ink::White), Medal::Gold, RunKind::Unassisted);
    }
}

pub fn draw_numbered_puzzles(canvas: &mut Canvas, corner: Point, ink: Ink) {
    Text::new("?", Ink::Lime).scaled(3).draw_centred(canvas, corner.offset(WIDTH / 2, 8));
    draw_name(canvas, corner, "Another puzzle", ink);
}

pub fn draw_name(canvas: &mut Canvas, corner: Point, name: &str, ink: Ink) {
    let lines = name_lines(name);
    let top = MARGIN + thumbnail::SIZE.height + if lines.len() > 1 { 1 } else { 5 };
    for (row, line) in (0..).zip(lines) {
        Text::new(&line, ink).draw(canvas, corner.offset(MARGIN, top + row * NAME_LINE_HEIGHT));
    }
}

fn name_lines(name: &str) -> Vec<String> {
    wrapped(name, WIDTH - MARGIN - 2, 2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign;

    #[test]
    fn no_built_in_name_is_cut_short_or_broken_in_a_word() {
        for (level, _) in campaign::all() {
            let name = level.about.name.as_ref().unwrap();
            assert_eq!(name_lines(name).join(" ").replace("- ", "-"), *name);
        }
    }
}
