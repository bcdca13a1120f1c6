//! Drawing the list of cards.

use std::ops::Range;

use super::tab::{Folder, Holding, Read};
use super::{LevelList, card};
use crate::canvas::{
    Backdrop, Canvas, Ink, LINE_HEIGHT, Mood, Point, Rect, Sprite, Text, ellipsised,
};
use crate::catalog::Medals;
use crate::catalog::{journey, puzzles};
use crate::formats::counted;
use crate::store::{LevelId, Progress, Record};
use crate::ui::widgets::words::grouped;
use crate::ui::widgets::{draw_panel, draw_paragraph};
use crate::ui::{Context, Viewport};
use crate::world::World;

const PITCH: i32 = card::WIDTH + 3;

#[derive(Clone, Copy)]
pub struct Grid {
    header: Rect,
    cards: Rect,
    detail: Rect,
    pub columns: usize,
}

impl Grid {
    pub fn of(viewport: Viewport) -> Self {
        let columns = ((viewport.body.width - 2) / PITCH).clamp(1, 8);
        let mut cards = viewport.body.middle(columns * PITCH - 1, viewport.body.height - 4);
        let header = cards.take_top(viewport.row.max(14));
        let detail = cards.take_bottom(if viewport.is_narrow() { 43 } else { 23 }).narrowed(1);
        cards.take_top(2);
        cards.take_bottom(2);
        let whole = |strip: Rect| {
            if viewport.is_narrow() {
                Rect { x: 3, width: viewport.body.width - 6, ..strip }
            } else {
                strip
            }
        };
        Self { header: whole(header), cards, detail: whole(detail), columns: columns as usize }
    }
}

impl LevelList {
    /// The list's height, and the rows that the cursor's card takes of it.
    fn extent(&self, grid: Grid) -> (i32, Range<i32>) {
        let top = (self.index / grid.columns) as i32 * PITCH;
        (self.current().count().div_ceil(grid.columns) as i32 * PITCH - 1, top..top + PITCH - 1)
    }

    fn scrolled(&self, grid: Grid) -> i32 {
        let (height, cursor) = self.extent(grid);
        self.scroll.dots_in(grid.cards, height, cursor)
    }

    pub(super) fn shown(&self, grid: Grid) -> Range<usize> {
        let card_at =
            |dots: i32| self.current().count().min((dots / PITCH) as usize * grid.columns);
        card_at(self.scrolled(grid))..card_at(self.scrolled(grid) + grid.cards.height + PITCH - 1)
    }

    pub(super) fn index_under(&self, point: Point, grid: Grid) -> Option<usize> {
        self.shown(grid)
            .find(|&index| self.card_area(index, grid).overlap(grid.cards).contains(point))
    }

    fn card_area(&self, index: usize, grid: Grid) -> Rect {
        let column = (index % grid.columns) as i32;
        let row = (index / grid.columns) as i32;
        let corner =
            grid.cards.corner().offset(1 + column * PITCH, 1 + row * PITCH - self.scrolled(grid));
        Rect::new(corner.x, corner.y, card::WIDTH, card::HEIGHT)
    }

    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        let tab = self.current();
        let grid = Grid::of(context.viewport);
        let progress = &context.store.progress;
        Backdrop::of(tab.world).draw(canvas, Mood::default());
        let (mut header, (height, cursor)) = (grid.header, self.extent(grid));
        let total = match tab.holding {
            Holding::Puzzles if tab.places().is_empty() => String::new(),
            Holding::Puzzles => {
                let in_chapter =
                    puzzles::solved(progress).skip(tab.places().start).take(tab.count());
                format!("{} of {} solved", in_chapter.filter(|&it| it).count(), tab.count())
            }
            Holding::Levels if height > grid.cards.height => {
                format!("{} of {}", self.index + 1, tab.count())
            }
            Holding::Levels | Holding::SideLevels => String::new(),
        };
        let total = Text::new(&total, Ink::White).outlined();
        let corner = header.take_right(total.width() + 6);
        total.draw_right(canvas, Point::new(corner.right() - 1, corner.centre().y - 4));
        self.pager.draw(canvas, header, &tab.name, self.tabs.len() > 1);
        self.scroll.settle(canvas, grid.cards, height, cursor);
        canvas.clipped(grid.cards, |canvas| {
            self.shown(grid).for_each(|index| self.draw_card(canvas, index, grid, progress));
        });
        draw_panel(canvas, grid.detail);
        self.draw_detail(
            canvas,
            Rect { height: grid.detail.height - 3, ..grid.detail.inset(3) }.narrowed(1),
            progress,
        );
    }

    fn draw_card(&self, canvas: &mut Canvas, index: usize, grid: Grid, progress: &Progress) {
        let tab = self.current();
        let area = self.card_area(index, grid);
        let is_selected = index == self.index;
        let corner = area.corner();
        let ink = if is_selected { Ink::Gold } else { Ink::White };
        draw_panel(canvas, area);
        if is_selected {
            canvas.outline(area, Ink::Gold);
        }
        if tab.is_locked(index) {
            Sprite::named("padlock").draw(canvas, corner.offset(card::WIDTH / 2, 19));
            card::draw_name(canvas, corner, "Bonus level", ink);
            return;
        }
        let (sign, ink) = match (tab.card(index), tab.folder_at(index)) {
            (_, Some(Folder::NumberedPuzzles)) => {
                return card::draw_numbered_puzzles(canvas, corner, ink);
            }
            (read, Some(Folder::Files(folder))) => {
                let medals = if let Some(Read::Folder(ids)) = read {
                    Some(medals_of(ids, progress))
                } else {
                    None
                };
                return card::draw_folder(canvas, corner, &folder.name(), medals, ink);
            }
            (Some(Read::Level(card)), _) => {
                let record = progress.record(&card.id);
                card.draw(canvas, corner, record, ink);
                let place = tab.playlist_at(index).map_or(index, |it| it.index());
                return if tab.has_puzzles() {
                    card::draw_puzzle_foot(canvas, corner, place + 1, record)
                } else {
                    card.draw_rating_and_medal(canvas, corner, record)
                };
            }
            (Some(_), _) => ("!", Ink::Rose),
            (None, _) => ("…", Ink::Steel),
        };
        Text::new(sign, ink)
            .scaled(3)
            .draw_centred(canvas, Point::new(area.centre().x, area.y + 10));
        let label = tab.playlist_at(index).map(|playlist| playlist.current().origin.label());
        card::draw_name(canvas, corner, &label.unwrap_or_default(), ink);
    }

    fn draw_detail(&self, canvas: &mut Canvas, mut text: Rect, progress: &Progress) {
        let tab = self.current();
        if tab.is_locked(self.index) {
            draw_paragraph(canvas, text, &bonus_level_condition(tab.world, progress), Ink::White);
            return;
        }
        let card = match tab.card(self.index) {
            Some(Read::Level(card)) => card,
            Some(Read::Folder(ids)) => {
                let words = match tab.folder_at(self.index) {
                    Some(Folder::Files(folder)) => format!(
                        "{}: medals on {} of {}",
                        folder.name(),
                        medals_of(ids, progress).total(),
                        counted(ids.len() as u64, "level")
                    ),
                    _ => "Pick how hard. The puzzles never run out.".into(),
                };
                return draw_paragraph(canvas, text, &words, Ink::White);
            }
            Some(Read::Failed(error)) => {
                return draw_paragraph(canvas, text, &error.in_short(), Ink::Rose);
            }
            None if tab.count() == 0 && !tab.is_listing() => {
                return draw_paragraph(
                    canvas,
                    text,
                    "No levels here yet. Those that you draw are kept here.",
                    Ink::Fog,
                );
            }
            None => return draw_paragraph(canvas, text, "Reading…", Ink::Steel),
        };
        let record = progress.record(&card.id);
        let optimum = grouped(card.rating.optimum.into());
        let figures = match (record.and_then(Record::solved), record.and_then(Record::highest)) {
            (Some(kind), _) if tab.has_puzzles() => format!("solved{}", kind.remark()),
            (None, _) if tab.has_puzzles() => format!("catch {optimum}"),
            (_, Some((best, kind))) => {
                let alone = record
                    .and_then(Record::hidden_by_help)
                    .map_or(String::new(), |it| format!(", {} alone", grouped(it.score.into())));
                format!("best {} of {optimum}{}{alone}", grouped(best.score.into()), kind.remark())
            }
            (_, None) => format!("difficulty {:.0} of 10", card.rating.difficulty()),
        };
        let name =
            card.author.as_ref().map_or(card.name.clone(), |it| format!("{}, by {it}", card.name));
        let name = ellipsised(&name, text.width);
        let name = Text::new(&name, Ink::White);
        let figures = Text::new(&figures, Ink::Fog);
        let first = text.take_top(LINE_HEIGHT);
        name.draw(canvas, first.corner());
        // A long name pushes the figures down, in place of a line of the advice.
        if name.width() + 6 + figures.width() > text.width {
            figures.draw(canvas, text.take_top(LINE_HEIGHT).corner());
        } else {
            figures.draw_right(canvas, Point::new(first.right(), first.y));
        }
        if text.height >= LINE_HEIGHT {
            draw_paragraph(canvas, text, card.advice.as_deref().unwrap_or_default(), Ink::Fog);
        }
    }
}

fn medals_of(ids: &[Option<LevelId>], progress: &Progress) -> Medals {
    let mut medals = Medals::on(ids.iter().flatten(), progress);
    medals.levels = ids.len();
    medals
}

pub fn bonus_level_condition(world: World, progress: &Progress) -> String {
    let short = journey::silvers_short_of_bonus_level(world, progress);
    format!(
        "To unlock it, win silver on {} of the {}.",
        counted(short as u64, "more level"),
        world.name()
    )
}
