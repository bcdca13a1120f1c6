//! What the list shows of one level.

use std::sync::atomic::AtomicU64;

use crate::canvas::{Canvas, Ink, Point, Rect, Text, ellipsised};
use crate::catalog::{LoadError, Origin};
use crate::host::Task;
use crate::level::{Level, Tick};
use crate::screens::scene::Overview;
use crate::screens::widgets::draw_pip;
use crate::solver::rating::Rating;
use crate::store::{LevelId, Record};

pub const WIDTH: i32 = 59;
pub const HEIGHT: i32 = 59;
/// Within the card.
const PICTURE: Rect = Rect::new(3, 3, WIDTH - 6, 36);
/// A longer level is squeezed whole instead of being cut into strips.
const MOST_STRIP_ROWS: u64 = 500;

pub struct Card {
    pub name: String,
    pub advice: Option<String>,
    pub id: LevelId,
    pub rating: Rating,
    /// What is in sight at the start: all that may be shown of a level not yet played.
    opening: Thumbnail,
    whole: Thumbnail,
}

/// Rectangles to fill, in order.
struct Thumbnail(Vec<(Rect, Ink)>);

impl Card {
    pub fn read(origin: &Origin, task: &Task) -> Result<Self, LoadError> {
        let _turn = origin.file().map(|_| task.wait_for_turn());
        let (level, name) = origin.read(task, &AtomicU64::new(0))?;
        Ok(Self {
            name,
            advice: level.about.advice.clone(),
            id: LevelId::of(&level),
            rating: Rating::of(&level),
            opening: Thumbnail::opening(&level),
            whole: Thumbnail::strips(&level, level.last_tick()),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, corner: Point, record: Option<&Record>, ink: Ink) {
        let thumbnail = if record.is_some() { &self.whole } else { &self.opening };
        for &(area, ink) in &thumbnail.0 {
            canvas.fill(Rect { x: corner.x + area.x, y: corner.y + area.y, ..area }, ink);
        }
        draw_name(canvas, corner, &self.name, ink);

        let foot = corner.offset(3, HEIGHT - 8);
        Text::digits(&self.rating.to_string(), Ink::Fog).draw(canvas, foot);
        for notch in 0..10 {
            let ink =
                if notch < self.rating.difficulty().round() as i32 { Ink::Fog } else { Ink::Slate };
            let height = 1 + notch / 2;
            canvas.fill(Rect::new(foot.x + 16 + 2 * notch, foot.y + 5 - height, 1, height), ink);
        }
        if let Some((best, kind)) = record.and_then(Record::standing)
            && let Some(medal) = best.medal
        {
            draw_pip(canvas, corner.offset(WIDTH - 6, HEIGHT - 6), medal, kind);
        }
    }
}

pub fn draw_name(canvas: &mut Canvas, corner: Point, name: &str, ink: Ink) {
    Text::new(&ellipsised(name, WIDTH - 6), ink)
        .draw(canvas, corner.offset(3, PICTURE.bottom() + 2));
}

impl Thumbnail {
    /// The first screen in miniature, as far as it is in sight.
    fn opening(level: &Level) -> Self {
        let field = level.field();
        let last = level.last_in_sight(0);
        if last == level.last_tick()
            || field.width() > PICTURE.width as u32
            || last > MOST_STRIP_ROWS
        {
            return Self::strips(level, last);
        }
        let cell = (PICTURE.width / field.width() as i32)
            .min(PICTURE.height / last as i32 + 1)
            .clamp(1, 4);
        let area = Rect::around(PICTURE.centre(), field.width() as i32 * cell, PICTURE.height);
        let cell_at = |row: i32, column: u32| {
            Rect::new(area.x + column as i32 * cell, area.bottom() - (row + 1) * cell, cell, cell)
        };
        // Levels begin with empty rows, which make room for the top ones.
        let spare =
            level.eggs().first().map_or(0, |egg| egg.tick().min(last).saturating_sub(2)) as i32;
        let sunk = (last as i32 + 1 - PICTURE.height / cell).clamp(0, spare);
        let mut shapes = vec![(area, Ink::Deep)];
        let eggs = level.visible_at(0).eggs().chunk_by(PartialEq::eq).map(|stack| stack[0]);
        shapes.extend(
            eggs.map(|egg| {
                (cell_at(egg.tick() as i32 - sunk, egg.column()).overlap(area), Ink::Egg)
            }),
        );
        shapes.extend(
            field.covered(field.usual_start()).map(|column| (cell_at(0, column), Ink::Basket)),
        );
        Self(shapes)
    }

    /// The rows up to `last`, at true shape: a long level is cut into strips set side by side.
    fn strips(level: &Level, last: Tick) -> Self {
        let (width, rows) = (u64::from(level.field().width()), last + 1);
        if width > PICTURE.width as u64 || rows > MOST_STRIP_ROWS {
            let points = Overview::whole(PICTURE, level, last).egg_points();
            let eggs = points.iter().map(|dot| (Rect::new(dot.x, dot.y, 1, 1), Ink::Egg));
            return Self([(PICTURE, Ink::Deep)].into_iter().chain(eggs).collect());
        }
        let (width, rows) = (width as i32, rows as i32);
        let cell = (PICTURE.width / width).min(PICTURE.height / rows).clamp(1, 4);
        let (strip_rows, pitch) = (PICTURE.height / cell, width * cell + 2);
        let strips = ((rows - 1) / strip_rows + 1).min((PICTURE.width + 2) / pitch);
        let left = PICTURE.x + (PICTURE.width + 2 - strips * pitch) / 2;
        let fields = (0..strips).map(|strip| {
            (Rect { x: left + strip * pitch, width: width * cell, ..PICTURE }, Ink::Deep)
        });
        let stacks = level
            .eggs_landing(0..=last.min((strips * strip_rows - 1) as Tick))
            .chunk_by(PartialEq::eq);
        let eggs = stacks.map(|stack| {
            let (tick, column) = (stack[0].tick() as i32, stack[0].column() as i32);
            let x = left + tick / strip_rows * pitch + column * cell;
            (Rect::new(x, PICTURE.bottom() - (tick % strip_rows + 1) * cell, cell, cell), Ink::Egg)
        });
        Self(fields.chain(eggs).collect())
    }
}
