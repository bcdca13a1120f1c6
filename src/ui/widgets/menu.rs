//! A list of choices for any device, scrolling if it is long.

use std::cell::Cell;

use super::item::{Item, Kind};
use super::{Scroll, draw_slab};
use crate::canvas::{Canvas, Ink, Point, Rect, Text, ellipsised};
use crate::sound::Cue;
use crate::ui::{Button, Context, Input, Intent, Viewport};

/// What a screen with a menu listens for.
pub const MENU_INTENTS: [Intent; 10] = {
    use Intent::*;
    [Left, Right, Up, Down, PageUp, PageDown, First, Last, Choose, Back]
};

const MARGIN: i32 = 3;
/// Between two columns, so that a remark in the first is not read with the second.
const GUTTER: i32 = 6;
const NARROWEST_COLUMN: i32 = 80;
const ARROW_WIDTH: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick<T> {
    Chosen(T),
    /// By -1 or 1.
    Adjusted(T, i32),
    Cancelled,
}

pub struct Menu<T> {
    items: Vec<Item<T>>,
    selected: usize,
    scroll: Scroll,
    /// As it was last drawn, which is what a click is aimed at.
    grid: Cell<Grid>,
    must_be_read: bool,
}

#[derive(Clone, Copy, Default)]
struct Grid {
    area: Rect,
    row: i32,
    /// The items in the first column. Any others stand in a second.
    in_a_column: usize,
    is_touched: bool,
}

impl<T: Copy + PartialEq> Menu<T> {
    pub fn new(items: Vec<Item<T>>) -> Self {
        let (scroll, grid) = (Scroll::default(), Cell::default());
        Self { items, selected: 0, scroll, grid, must_be_read: false }
    }

    /// For choices that cost something, or that come unasked: none is taken until it can be seen.
    pub fn needing_a_look(self) -> Self {
        Self { must_be_read: true, ..self }
    }

    /// Replaces the items and keeps the cursor where it is.
    pub fn set_items(&mut self, items: Vec<Item<T>>) {
        self.items = items;
        self.select_row(self.selected);
    }

    /// Replaces the items and keeps the cursor on its choice, or else puts it on the first.
    pub fn follow_items(&mut self, items: Vec<Item<T>>) {
        let selected = self.selected();
        self.items = items;
        self.selected = selected.and_then(|choice| self.row_of(choice)).unwrap_or(0);
    }

    pub fn selected(&self) -> Option<T> {
        self.items.get(self.selected).map(|item| item.choice)
    }

    pub fn select(&mut self, choice: T) {
        self.selected = self.row_of(choice).unwrap_or(0);
        self.scroll.follow_cursor();
    }

    pub fn remove(&mut self, choice: T) {
        self.follow_items(
            self.items.iter().filter(|item| item.choice != choice).cloned().collect(),
        );
    }

    pub fn offers(&self, choice: T) -> bool {
        self.row_of(choice).is_some()
    }

    /// In this many columns, with no scrolling.
    pub fn height(&self, columns: usize, viewport: Viewport) -> i32 {
        self.items.len().div_ceil(columns) as i32 * viewport.row
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Pick<T>> {
        if self.must_be_read && context.input_guard.is_too_soon(input) {
            return None;
        }
        self.scroll.handle(input);
        let before = self.selected;
        let pick = match input {
            Input::Hover(point) => self.point_at(point).and(None),
            Input::Click(Button::Main, point) => {
                self.point_at(point).and_then(|row| self.click(row, point))
            }
            Input::Click(Button::Other, _) => Some(Pick::Cancelled),
            _ => self.handle_intent(input),
        };
        let is_dial = self.items.get(self.selected).is_some_and(Item::is_adjustable);
        if pick.is_some_and(|pick| pick == Pick::Cancelled || !is_dial) {
            context.input_guard.note_new_view();
        }
        match pick {
            Some(Pick::Chosen(_)) => context.cue(Cue::Confirm),
            Some(Pick::Cancelled) => context.cue(Cue::Back),
            Some(Pick::Adjusted(..)) => context.cue(Cue::Select),
            None if self.selected != before => context.cue(Cue::Select),
            None => {}
        }
        pick
    }

    /// In two columns if that saves scrolling.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, viewport: Viewport) {
        self.draw_with_cursor(canvas, area, viewport, true);
    }

    pub fn draw_with_cursor(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        viewport: Viewport,
        cursor: bool,
    ) {
        let is_split = (self.height(2, viewport)..self.height(1, viewport)).contains(&area.height)
            && area.width >= 2 * NARROWEST_COLUMN + GUTTER;
        let in_a_column = self.items.len().div_ceil(1 + usize::from(is_split)).max(1);
        self.grid.set(Grid {
            area,
            row: viewport.row,
            in_a_column,
            is_touched: viewport.is_touched,
        });
        let top = (self.selected % in_a_column) as i32 * viewport.row;
        self.scroll.settle(
            canvas,
            area,
            in_a_column as i32 * viewport.row,
            top..top + viewport.row,
        );
        canvas.clipped(area, |canvas| {
            for (index, row) in self.rows() {
                self.draw_item(canvas, &self.items[index], row, cursor && index == self.selected);
            }
        });
    }

    fn draw_item(&self, canvas: &mut Canvas, item: &Item<T>, row: Rect, is_selected: bool) {
        let is_touched = self.grid.get().is_touched;
        if is_touched {
            let slab = Rect { height: row.height - 1, ..row };
            draw_slab(canvas, slab, if is_selected { Ink::Slate } else { Ink::Deep });
        } else if is_selected {
            canvas.fill_rounded(row, Ink::Slate);
        }
        let value_ink = match (item.is_adjustable(), is_selected) {
            (true, _) => Ink::White,
            (false, true) => Ink::Fog,
            (false, false) => Ink::Steel,
        };
        let (value, gap) = (self.value_area(item, row), self.arrow_gap());
        Text::new(&ellipsised(&item.value, value.width), value_ink).draw(canvas, value.corner());
        // A finger cannot hover, so it sees the arrows of every dial.
        let has_arrows =
            if is_touched { item.kind == Kind::Dial } else { is_selected && item.is_adjustable() };
        if has_arrows {
            Text::new("◀", Ink::Gold).draw(canvas, value.corner().offset(-ARROW_WIDTH - gap, 0));
            Text::new("▶", Ink::Gold).draw(canvas, Point::new(value.right() + 2 + gap, value.y));
        }
        let left = row.x + MARGIN + gap / 2;
        let label_width =
            value.x - left - if item.value.is_empty() { 0 } else { ARROW_WIDTH + 1 + gap };
        Text::new(
            &ellipsised(&item.label, label_width),
            if is_selected { Ink::Gold } else { Ink::Fog },
        )
        .draw(canvas, Point::new(left, value.y));
    }

    fn handle_intent(&mut self, input: Input) -> Option<Pick<T>> {
        let count = self.items.len().max(1);
        match (input.intent(), input.direction()) {
            (Some(Intent::Back), _) => return Some(Pick::Cancelled),
            (Some(Intent::Choose | Intent::Confirm), _) => {
                return self.selected().map(Pick::Chosen);
            }
            (Some(Intent::Up), _) => self.select_row((self.selected + count - 1) % count),
            (Some(Intent::Down), _) => self.select_row((self.selected + 1) % count),
            (Some(Intent::First), _) => self.select_row(0),
            (Some(Intent::Last), _) => self.select_row(count),
            (_, Some((0, up))) => {
                self.select_row(self.selected.saturating_add_signed(-up as isize))
            }
            (_, Some((right, _))) => match self.items.get(self.selected)? {
                item if item.is_adjustable() => {
                    return Some(Pick::Adjusted(item.choice, right as i32));
                }
                _ => self.cross(right),
            },
            _ => {}
        }
        None
    }

    /// To the same row of the other column, or its last.
    fn cross(&mut self, right: i64) {
        let second = self.grid.get().in_a_column;
        match self.selected.checked_sub(second) {
            _ if second == 0 || second >= self.items.len() => {}
            None if right > 0 => self.select_row(second + self.selected),
            Some(row) if right < 0 => self.select_row(row),
            _ => {}
        }
    }

    fn point_at(&mut self, point: Point) -> Option<Rect> {
        let area = self.grid.get().area;
        let (index, row) = self.rows().find(|(_, row)| row.overlap(area).contains(point))?;
        self.selected = index;
        Some(row)
    }

    fn click(&self, row: Rect, point: Point) -> Option<Pick<T>> {
        let (item, is_touched) = (self.items.get(self.selected)?, self.grid.get().is_touched);
        let value = self.value_area(item, row);
        let is_on_label = point.x < value.x - if is_touched { row.height } else { 2 * ARROW_WIDTH };
        Some(match point.x {
            _ if is_on_label && is_touched && item.kind == Kind::Dial => return None,
            _ if is_on_label || item.kind == Kind::Plain => Pick::Chosen(item.choice),
            x if x < value.centre().x => Pick::Adjusted(item.choice, -1),
            _ => Pick::Adjusted(item.choice, 1),
        })
    }

    /// A finger needs the arrows further from the value, and from each other.
    fn arrow_gap(&self) -> i32 {
        if self.grid.get().is_touched { 6 } else { 0 }
    }

    fn value_area(&self, item: &Item<T>, row: Rect) -> Rect {
        let width = Text::new(&item.value, Ink::White).width().min(row.width * 3 / 5);
        let margin = match item.kind {
            Kind::Dial => ARROW_WIDTH + 1 + 2 * self.arrow_gap(),
            Kind::Switch => ARROW_WIDTH + 1,
            Kind::Plain => MARGIN + self.arrow_gap() / 2,
        };
        Rect::new(row.right() - margin - width, row.y + (row.height - 7) / 2, width, 7)
    }

    /// Those in view.
    fn rows(&self) -> impl Iterator<Item = (usize, Rect)> + use<T> {
        let (Grid { area, row, in_a_column, .. }, dots) = (self.grid.get(), self.scroll.dots());
        let (count, row, in_a_column) = (self.items.len(), row.max(1), in_a_column.max(1));
        let is_split = in_a_column < count;
        let width = if is_split { (area.width - GUTTER) / 2 } else { area.width };
        let end =
            if is_split { count } else { count.min(((dots + area.height) / row + 1) as usize) };
        ((dots / row) as usize..end).map(move |index| {
            let (column, place) = ((index / in_a_column) as i32, (index % in_a_column) as i32);
            (
                index,
                Rect::new(
                    area.x + column * (width + GUTTER),
                    area.y + place * row - dots,
                    width,
                    row,
                ),
            )
        })
    }

    fn row_of(&self, choice: T) -> Option<usize> {
        self.items.iter().position(|item| item.choice == choice)
    }

    fn select_row(&mut self, row: usize) {
        self.selected = row.min(self.items.len().saturating_sub(1));
    }
}
