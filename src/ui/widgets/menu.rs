//! A list of items for any device. It scrolls if it is long, or stands in two columns if that fits.

use std::cell::Cell;

use super::item::{Action, Item, ItemKind};
use super::{Scroll, draw_button};
use crate::canvas::{Canvas, Ink, Point, Rect, Text, ellipsised};
use crate::sound::Cue;
use crate::ui::{Button, Context, Input, Intent, Next, Viewport};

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
const TEXT_HEIGHT: i32 = 7;

/// A menu whose items act on the screen `S`.
pub struct Menu<S> {
    items: Vec<Item<S>>,
    selected: usize,
    /// What Escape does. With none, it closes whatever holds the menu.
    on_cancel: Option<Action<S>>,
    scroll: Scroll,
    /// The layout as it was last drawn, which is what a click is aimed at.
    layout: Cell<MenuLayout>,
    is_guarded: bool,
}

#[derive(Clone, Copy, Default)]
struct MenuLayout {
    area: Rect,
    row_height: i32,
    /// Any further items stand in a second column.
    items_in_first_column: usize,
    is_touched: bool,
}

pub(super) enum Pick<S> {
    Action(Action<S>),
    Cancelled,
}

impl<S> Menu<S> {
    pub fn new(items: Vec<Item<S>>) -> Self {
        Self {
            items,
            selected: 0,
            on_cancel: None,
            scroll: Scroll::default(),
            layout: Cell::default(),
            is_guarded: false,
        }
    }

    /// For a menu that comes unasked, or whose items cost something: none can be chosen until the
    /// player has had time to see it.
    pub fn guarded(self) -> Self {
        Self { is_guarded: true, ..self }
    }

    pub fn on_cancel(
        self,
        run: impl Fn(&mut S, &mut Context) -> Next + Send + Sync + 'static,
    ) -> Self {
        Self { on_cancel: Some(Action::new(run)), ..self }
    }

    /// Replaces the items. The cursor stays on its label or, if that has gone, on its row.
    pub fn set_items(&mut self, items: Vec<Item<S>>) {
        let label = self.selected_label();
        let is_unmoved = items.get(self.selected).is_some_and(|item| item.label == label);
        let moved_to = items.iter().position(|item| item.label == label).filter(|_| !is_unmoved);
        self.items = items;
        self.move_cursor(moved_to.unwrap_or(self.selected));
    }

    pub fn selected_row(&self) -> usize {
        self.selected
    }

    pub fn selected_help(&self) -> &'static str {
        self.items.get(self.selected).map_or("", |item| item.help)
    }

    pub fn select_row(&mut self, row: usize) {
        self.move_cursor(row);
        self.scroll.follow_cursor();
    }

    pub fn select(&mut self, label: &str) {
        self.select_row(self.items.iter().position(|item| item.label == label).unwrap_or(0));
    }

    pub fn remove(&mut self, label: &str) {
        let Some(row) = self.items.iter().position(|item| item.label == label) else { return };
        self.items.remove(row);
        if row <= self.selected {
            self.selected = self.selected.saturating_sub(1);
        }
    }

    /// The height in this many columns, with no scrolling.
    pub fn height(&self, columns: usize, viewport: Viewport) -> i32 {
        self.items.len().div_ceil(columns) as i32 * viewport.row
    }

    /// Returns what the player has chosen, for the screen to run on itself.
    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Action<S>> {
        match self.pick(input, context)? {
            Pick::Action(action) => Some(action),
            Pick::Cancelled => Some(Action::new(|_, _| Next::BACK)),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, viewport: Viewport) {
        self.draw_with_cursor(canvas, area, viewport, true);
    }

    pub fn draw_with_cursor(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        viewport: Viewport,
        shows_cursor: bool,
    ) {
        let is_split = (self.height(2, viewport)..self.height(1, viewport)).contains(&area.height)
            && area.width >= 2 * NARROWEST_COLUMN + GUTTER;
        let rows = self.items.len().div_ceil(if is_split { 2 } else { 1 }).max(1);
        self.layout.set(MenuLayout {
            area,
            row_height: viewport.row,
            items_in_first_column: rows,
            is_touched: viewport.is_touched,
        });
        let top = (self.selected % rows) as i32 * viewport.row;
        self.scroll.settle(canvas, area, rows as i32 * viewport.row, top..top + viewport.row);
        canvas.clipped(area, |canvas| {
            for (index, row) in self.rows_in_view() {
                self.draw_item(
                    canvas,
                    &self.items[index],
                    row,
                    shows_cursor && index == self.selected,
                );
            }
        });
    }

    pub(super) fn has_dials(&self) -> bool {
        self.items.iter().any(|item| item.kind == ItemKind::Dial)
    }

    pub(super) fn pick(&mut self, input: Input, context: &mut Context) -> Option<Pick<S>> {
        if self.is_guarded && context.input_guard.is_too_soon(input) {
            return None;
        }
        self.scroll.handle(input);
        if matches!(input, Input::Click(Button::Other, _)) || input.intent() == Some(Intent::Back) {
            context.input_guard.note_new_view();
            context.cue(Cue::Back);
            return Some(self.on_cancel.clone().map_or(Pick::Cancelled, Pick::Action));
        }
        let row_before = self.selected;
        let step = match input {
            Input::Hover(point) => {
                self.point_at(point);
                None
            }
            Input::Click(_, point) => self.click(point),
            _ => self.handle_key(input),
        };
        let (Some(step), Some(item)) = (step, self.items.get(self.selected)) else {
            if self.selected != row_before {
                context.cue(Cue::Select);
            }
            return None;
        };
        // A dial is meant to be clicked again and again. Any other item changes the view.
        if !item.is_adjustable() {
            context.input_guard.note_new_view();
        }
        if step == 0 {
            context.cue(Cue::Confirm);
            Some(Pick::Action(item.action.clone()))
        } else {
            context.cue(Cue::Select);
            Some(Pick::Action(item.action.turning(step)))
        }
    }

    /// Moves the cursor, or returns the step for the selected item's action.
    fn handle_key(&mut self, input: Input) -> Option<i32> {
        let count = self.items.len().max(1);
        match (input.intent(), input.direction()) {
            (Some(Intent::Choose | Intent::Confirm), _) => return Some(0),
            (Some(Intent::Up), _) => self.move_cursor((self.selected + count - 1) % count),
            (Some(Intent::Down), _) => self.move_cursor((self.selected + 1) % count),
            (Some(Intent::First), _) => self.move_cursor(0),
            (Some(Intent::Last), _) => self.move_cursor(count),
            (_, Some((0, up))) => {
                self.move_cursor(self.selected.saturating_add_signed(-up as isize))
            }
            (_, Some((right, _))) if self.items.get(self.selected)?.is_adjustable() => {
                return Some(right as i32);
            }
            (_, Some((right, _))) => self.cross_to_other_column(right),
            _ => {}
        }
        None
    }

    /// Returns the step for the action of the item that was clicked.
    fn click(&mut self, point: Point) -> Option<i32> {
        let row = self.point_at(point)?;
        let item = &self.items[self.selected];
        let is_touched = self.layout.get().is_touched;
        let value = self.value_area(item, row);
        let arrow_reach = if is_touched { row.height } else { 2 * ARROW_WIDTH };
        let is_on_label = point.x < value.x - arrow_reach;
        if is_on_label && is_touched && item.kind == ItemKind::Dial {
            None
        } else if is_on_label || item.kind == ItemKind::Plain {
            Some(0)
        } else if point.x < value.centre().x {
            Some(-1)
        } else {
            Some(1)
        }
    }

    fn cross_to_other_column(&mut self, right: i64) {
        let rows = self.layout.get().items_in_first_column;
        if rows == 0 || rows >= self.items.len() {
            return;
        }
        if right > 0 && self.selected < rows {
            self.move_cursor(self.selected + rows);
        } else if right < 0 && self.selected >= rows {
            self.move_cursor(self.selected - rows);
        }
    }

    /// Selects the item at `point`, and returns its row.
    fn point_at(&mut self, point: Point) -> Option<Rect> {
        let area = self.layout.get().area;
        let (index, row) =
            self.rows_in_view().find(|(_, row)| row.overlap(area).contains(point))?;
        self.selected = index;
        Some(row)
    }

    fn move_cursor(&mut self, row: usize) {
        self.selected = row.min(self.items.len().saturating_sub(1));
    }

    fn selected_label(&self) -> &str {
        self.items.get(self.selected).map_or("", |item| &item.label)
    }

    fn draw_item(&self, canvas: &mut Canvas, item: &Item<S>, row: Rect, is_selected: bool) {
        let is_touched = self.layout.get().is_touched;
        if is_touched {
            let button = Rect { height: row.height - 1, ..row };
            draw_button(canvas, button, if is_selected { Ink::Slate } else { Ink::Deep });
        } else if is_selected {
            canvas.fill_rounded(row, Ink::Slate);
        }

        let value = self.value_area(item, row);
        let value_ink = match (item.is_adjustable(), is_selected) {
            (true, _) => Ink::White,
            (false, true) => Ink::Fog,
            (false, false) => Ink::Steel,
        };
        Text::new(&ellipsised(&item.value, value.width), value_ink).draw(canvas, value.corner());

        // A finger cannot hover, so it sees the arrows of every dial.
        let has_arrows = if is_touched {
            item.kind == ItemKind::Dial
        } else {
            is_selected && item.is_adjustable()
        };
        let gap = self.arrow_gap();
        if has_arrows {
            Text::new("◀", Ink::Gold).draw(canvas, value.corner().offset(-ARROW_WIDTH - gap, 0));
            Text::new("▶", Ink::Gold).draw(canvas, Point::new(value.right() + 2 + gap, value.y));
        }

        let left = row.x + MARGIN + gap / 2;
        let before_value = if item.value.is_empty() { 0 } else { ARROW_WIDTH + 1 + gap };
        let label = ellipsised(&item.label, value.x - left - before_value);
        Text::new(&label, if is_selected { Ink::Gold } else { Ink::Fog })
            .draw(canvas, Point::new(left, value.y));
    }

    /// A finger needs the arrows further from the value, and from each other.
    fn arrow_gap(&self) -> i32 {
        if self.layout.get().is_touched { 6 } else { 0 }
    }

    fn value_area(&self, item: &Item<S>, row: Rect) -> Rect {
        let width = Text::new(&item.value, Ink::White).width().min(row.width * 3 / 5);
        let margin = match item.kind {
            ItemKind::Dial => ARROW_WIDTH + 1 + 2 * self.arrow_gap(),
            ItemKind::Switch => ARROW_WIDTH + 1,
            ItemKind::Plain => MARGIN + self.arrow_gap() / 2,
        };
        let top = row.y + (row.height - TEXT_HEIGHT) / 2;
        Rect::new(row.right() - margin - width, top, width, TEXT_HEIGHT)
    }

    /// The index and the area of each item that can be seen.
    fn rows_in_view(&self) -> impl Iterator<Item = (usize, Rect)> + use<S> {
        let layout = self.layout.get();
        let area = layout.area;
        let height = layout.row_height.max(1);
        let rows = layout.items_in_first_column.max(1);
        let scrolled = self.scroll.dots();
        let count = self.items.len();
        let is_split = rows < count;
        let width = if is_split { (area.width - GUTTER) / 2 } else { area.width };
        let first = (scrolled / height) as usize;
        let end = if is_split {
            count
        } else {
            count.min(((scrolled + area.height) / height + 1) as usize)
        };
        (first..end).map(move |index| {
            let x = area.x + (index / rows) as i32 * (width + GUTTER);
            let y = area.y + (index % rows) as i32 * height - scrolled;
            (index, Rect::new(x, y, width, height))
        })
    }
}
