//! What the list shows of one level.

use std::sync::atomic::AtomicU64;

use super::thumbnail::{self, Thumbnail};
use crate::canvas::{Canvas, Ink, Point, Rect, Sprite, Text, wrapped};
use crate::catalog::career::{ENCORE_LEVELS, ENCORE_MEDAL};
use crate::catalog::{LoadError, Origin};
use crate::host::Task;
use crate::rules::{Medal, RunKind};
use crate::screens::widgets::{draw_pip, draw_pip_or_gap, medal_name};
use crate::solver::rating::Rating;
use crate::store::{LevelId, Record};

pub const WIDTH: i32 = 59;
pub const HEIGHT: i32 = 59;
const MARGIN: i32 = 3;
const NAME_LINE_HEIGHT: i32 = 9;

pub struct Card {
    pub name: String,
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
        let foot = corner.offset(MARGIN, HEIGHT - 8);
        Text::digits(&self.rating.to_string(), Ink::Fog).draw(canvas, foot);
        if let Some((medal, kind)) = record.and_then(Record::medal) {
            return draw_award(canvas, corner, medal_name(medal), medal, kind);
        }
        for notch in 0..10 {
            let ink =
                if notch < self.rating.difficulty().round() as i32 { Ink::Fog } else { Ink::Slate };
            let height = 1 + notch / 2;
            canvas.fill(Rect::new(foot.x + 16 + 2 * notch, foot.y + 5 - height, 1, height), ink);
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

/// An encore that is `short` medals away, with a place for each that it takes.
pub fn draw_locked(canvas: &mut Canvas, corner: Point, short: usize, ink: Ink) {
    let picture = Rect { x: corner.x + MARGIN, y: corner.y + MARGIN, ..thumbnail::SIZE };
    canvas.dither(picture, Ink::Deep, 8);
    Sprite::named("padlock").draw(canvas, picture.centre());
    draw_name(canvas, corner, "Encore", ink);
    for place in 0..ENCORE_LEVELS {
        let centre = corner.offset(MARGIN + 3 + 9 * place as i32, HEIGHT - 7);
        let is_won = place + short < ENCORE_LEVELS;
        draw_pip_or_gap(canvas, centre, is_won.then_some((ENCORE_MEDAL, RunKind::Unassisted)));
    }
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
    use crate::world::World;

    #[test]
    fn no_built_in_name_is_cut_short_or_broken_in_a_word() {
        let levels = campaign::chapters().iter().flat_map(|chapter| &chapter.levels);
        for level in levels.chain(campaign::puzzles()).chain(World::ALL.map(campaign::encore_of)) {
            let name = level.about.name.as_ref().unwrap();
            assert_eq!(name_lines(name).join(" ").replace("- ", "-"), *name);
        }
    }
}
