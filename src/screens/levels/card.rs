//! What the list shows of one level.

use std::sync::atomic::AtomicU64;

use super::thumbnail::{self, Thumbnail};
use crate::canvas::{Canvas, Ink, Point, Rect, Text, wrapped};
use crate::catalog::{LoadError, Origin};
use crate::host::Task;
use crate::screens::widgets::{draw_pip, medal_name};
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

        let foot = corner.offset(MARGIN, HEIGHT - 8);
        Text::digits(&self.rating.to_string(), Ink::Fog).draw(canvas, foot);
        if let Some((best, kind)) = record.and_then(Record::standing)
            && let Some(medal) = best.medal
        {
            let (name, ink) = medal_name(medal);
            Text::new(name, ink).draw_right(canvas, corner.offset(WIDTH - 11, HEIGHT - 9));
            return draw_pip(canvas, corner.offset(WIDTH - 6, HEIGHT - 6), medal, kind);
        }
        for notch in 0..10 {
            let ink =
                if notch < self.rating.difficulty().round() as i32 { Ink::Fog } else { Ink::Slate };
            let height = 1 + notch / 2;
            canvas.fill(Rect::new(foot.x + 16 + 2 * notch, foot.y + 5 - height, 1, height), ink);
        }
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

    #[test]
    fn no_built_in_name_is_cut_short_or_broken_in_a_word() {
        for level in campaign::chapters().iter().flat_map(|chapter| &chapter.levels) {
            let name = level.about.name.as_ref().unwrap();
            assert_eq!(name_lines(name).join(" ").replace("- ", "-"), *name);
        }
    }
}
