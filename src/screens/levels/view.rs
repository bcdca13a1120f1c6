//! Drawing the level list.

use super::{COLUMNS, LevelList, ROWS, card, record_of};
use crate::canvas::{
    Backdrop, Canvas, Ink, LINE_HEIGHT, Mood, Point, Rect, SCREEN, Text, ellipsised,
};
use crate::catalog::career::{self, Medals};
use crate::screens::screen::Context;
use crate::screens::widgets::words::grouped;
use crate::screens::widgets::{
    MEDAL_COUNTS_WIDTH, draw_medal_counts, draw_panel, draw_paragraph, encore_condition,
};
use crate::store::Record;

const GRID: Point = Point::new(6, 24);
const TOTALS_TOP: i32 = 13;
const PUZZLE_MARKS: i32 = 138;
const GAP: i32 = 3;
const DETAIL: Rect = Rect::new(6, 146, 307, 23);

impl LevelList {
    pub(super) fn tab_area(&self, tab: usize) -> Rect {
        let width = SCREEN.width / self.tabs.len() as i32;
        Rect::new(SCREEN.width % width / 2 + tab as i32 * width, 0, width, 12)
    }

    pub(super) fn card_area(&self, index: usize) -> Rect {
        let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS - self.first_row) as i32);
        Rect::new(
            GRID.x + column * (card::WIDTH + GAP),
            GRID.y + row * (card::HEIGHT + GAP - 1),
            card::WIDTH,
            card::HEIGHT,
        )
    }

    pub(super) fn draw_view(&self, canvas: &mut Canvas, context: &Context) {
        let tab = self.current();
        Backdrop::of(tab.world).draw(canvas, Mood::default());
        self.draw_tabs(canvas);
        self.draw_totals(canvas, context);
        Text::new(&tab.idea, Ink::White).draw(canvas, Point::new(GRID.x, TOTALS_TOP));
        self.shown().for_each(|index| self.draw_card(canvas, index, context));
        self.draw_detail(canvas, context);
    }

    /// The medals of this chapter and of the whole campaign, or the place in a long list.
    fn draw_totals(&self, canvas: &mut Canvas, context: &Context) {
        let (right, count) = (Point::new(DETAIL.right(), TOTALS_TOP), self.current().count());
        if self.current().has_puzzles() {
            return self.draw_puzzles_solved(canvas, right, context);
        }
        let progress = &context.store.progress;
        match Medals::of_chapters(progress).get(self.tab).filter(|_| self.has_chapters) {
            Some(&chapter) => {
                let all = Medals::of_campaign(progress);
                let all = format!("all {}/{}", all.total(), all.levels);
                let all = Text::new(&all, Ink::Fog);
                all.draw_right(canvas, right);
                draw_medal_counts(
                    canvas,
                    right.offset(-all.width() - MEDAL_COUNTS_WIDTH, 0),
                    chapter,
                );
            }
            None if count > ROWS * COLUMNS => {
                Text::new(&format!("{} of {count}", self.index + 1), Ink::White)
                    .draw_right(canvas, right)
            }
            None => {}
        }
    }

    /// Their count, and a mark for each puzzle, since most are off the page.
    fn draw_puzzles_solved(&self, canvas: &mut Canvas, right: Point, context: &Context) {
        let puzzles: Vec<_> = career::puzzles_solved(&context.store.progress).collect();
        let total = format!("{} of {} solved", puzzles.iter().flatten().count(), puzzles.len());
        Text::new(&total, Ink::White).draw_right(canvas, right);
        for (index, solved) in puzzles.into_iter().enumerate() {
            let mark = Rect::new(PUZZLE_MARKS + 3 * index as i32, TOTALS_TOP + 1, 2, 5);
            canvas.fill(mark, if solved.is_some() { Ink::Lime } else { Ink::Night });
            if index == self.index {
                canvas.fill(Rect { y: mark.bottom() + 1, height: 1, ..mark }, Ink::Gold);
            }
        }
    }

    fn draw_tabs(&self, canvas: &mut Canvas) {
        canvas.fill(Rect { height: 11, ..SCREEN }, Ink::Black);
        canvas.fill(Rect { y: 11, height: 11, ..SCREEN }, Ink::Slate);
        for (number, tab) in self.tabs.iter().enumerate() {
            let (area, is_current) = (self.tab_area(number), number == self.tab);
            if is_current {
                canvas.fill_rounded(area, Ink::Slate);
            }
            let name = ellipsised(&tab.name, area.width - 4);
            Text::new(&name, if is_current { Ink::Gold } else { Ink::Fog })
                .draw_centred(canvas, Point::new(area.centre().x, 2));
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, index: usize, context: &Context) {
        let (tab, area, is_selected) = (self.current(), self.card_area(index), index == self.index);
        draw_panel(canvas, area);
        if is_selected {
            canvas.outline(area, Ink::Gold);
        }
        let ink = if is_selected { Ink::Gold } else { Ink::White };
        if let Some(short) = tab.lock(index, &context.store.progress) {
            return card::draw_locked(canvas, area.corner(), short, ink);
        }
        if tab.is_encore(index) && !is_selected {
            canvas.outline(area, Ink::Lilac);
        }
        let (sign, ink) = match tab.card(index) {
            Some(Ok(card)) => {
                let (corner, record) = (area.corner(), record_of(tab, index, context));
                card.draw(canvas, corner, record, ink);
                return match tab.has_puzzles() {
                    true => card::draw_puzzle_foot(canvas, corner, index + 1, record),
                    false => card.draw_rating_and_medal(canvas, corner, record),
                };
            }
            Some(Err(_)) => ("!", Ink::Rose),
            None => ("…", Ink::Steel),
        };
        Text::new(sign, ink)
            .scaled(3)
            .draw_centred(canvas, Point::new(area.centre().x, area.y + 10));
        let label = tab.playlist_at(index).map(|playlist| playlist.current().origin.label());
        card::draw_name(canvas, area.corner(), &label.unwrap_or_default(), ink);
    }

    fn draw_detail(&self, canvas: &mut Canvas, context: &Context) {
        let tab = self.current();
        draw_panel(canvas, DETAIL);
        let text = Rect::new(DETAIL.x + 4, DETAIL.y + 3, DETAIL.width - 8, 2 * LINE_HEIGHT);
        let below = text.corner().offset(0, LINE_HEIGHT - 1);
        if let Some(short) = tab.lock(self.index, &context.store.progress) {
            let terms = format!(
                "Encore: a harder level, earned by medals on {} of the other {}.",
                career::ENCORE_LEVELS,
                tab.count() - 1
            );
            Text::new(&terms, Ink::White).draw(canvas, text.corner());
            return Text::new(&encore_condition(short), Ink::Gold).draw(canvas, below);
        }
        let card = match tab.card(self.index) {
            Some(Ok(card)) => card,
            Some(Err(error)) => {
                return draw_paragraph(canvas, text, &error.in_short(), Ink::Rose);
            }
            None if tab.count() == 0 && !tab.is_listing() => {
                return draw_paragraph(canvas, text, "No levels here yet.", Ink::Fog);
            }
            None => return draw_paragraph(canvas, text, "Reading…", Ink::Steel),
        };
        let record = record_of(tab, self.index, context);
        let best = match record.and_then(Record::highest) {
            Some((best, kind)) => {
                let (score, optimum) =
                    (grouped(best.score.into()), grouped(card.rating.optimum.into()));
                format!(" · best {score} of {optimum}{}", kind.remark())
            }
            None => String::new(),
        };
        let figures = match record.and_then(Record::solved) {
            Some(kind) if tab.has_puzzles() => format!("solved{}", kind.remark()),
            None if tab.has_puzzles() => format!("catch {}", card.rating.optimum),
            _ if tab.is_encore(self.index) => format!("encore · difficulty {}{best}", card.rating),
            _ => format!("difficulty {}{best}", card.rating),
        };
        let figures = Text::new(&figures, Ink::Fog);
        let name = ellipsised(&card.name, text.width);
        let name = Text::new(&name, Ink::White);
        name.draw(canvas, text.corner());
        // A long name pushes the figures down, in place of the advice.
        if name.width() + 6 + figures.width() > text.width {
            return figures.draw(canvas, below);
        }
        figures.draw_right(canvas, Point::new(text.right(), text.y));
        let advice = ellipsised(card.advice.as_deref().unwrap_or_default(), text.width);
        Text::new(&advice, Ink::Fog).draw(canvas, below);
    }
}
