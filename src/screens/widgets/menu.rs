//! A list of choices for any device, scrolling if it is long.

use super::words::on_or_off;
use crate::canvas::{Canvas, Ink, Point, Rect, Text, ellipsised};
use crate::screens::screen::{Button, Context, Device, Input, Intent};
use crate::sound::Cue;

/// What a screen with a menu listens for.
pub const MENU_INTENTS: [Intent; 10] = {
    use Intent::*;
    [Left, Right, Up, Down, PageUp, PageDown, First, Last, Choose, Back]
};

pub const ROW_HEIGHT: i32 = 11;
const MARGIN: i32 = 3;
/// Between two columns, so that a remark in the first is not read with the second.
const GUTTER: i32 = 10;
const ARROW_WIDTH: i32 = 5;

#[derive(Clone, Debug)]
pub struct Item<T> {
    choice: T,
    label: String,
    value: String,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Plain,
    Dial,
    Switch,
}

impl<T> Item<T> {
    pub fn new(choice: T, label: impl Into<String>) -> Self {
        Self { choice, label: label.into(), value: String::new(), kind: Kind::Plain }
    }

    /// With a remark on the right, such as a count.
    pub fn showing(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    /// With what to press for it from outside the menu.
    pub fn keyed(self, intent: Intent, context: &Context) -> Self {
        self.showing(context.label(intent).unwrap_or_default())
    }

    /// With a value that Left and Right change.
    pub fn adjusting(self, value: impl ToString) -> Self {
        Self { kind: Kind::Dial, ..self.showing(value) }
    }

    pub fn switched(self, is_on: bool) -> Self {
        Self { kind: Kind::Switch, ..self.showing(on_or_off(is_on)) }
    }

    fn is_adjustable(&self) -> bool {
        self.kind != Kind::Plain
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick<T> {
    Chosen(T),
    /// By -1 or 1.
    Adjusted(T, i32),
    Cancelled,
}

pub struct Menu<T> {
    area: Rect,
    items: Vec<Item<T>>,
    selected: usize,
    first_shown: usize,
    /// Where a second column begins, in a menu that is too short to scroll.
    second_column: Option<usize>,
    must_be_read: bool,
}

impl<T: Copy + PartialEq> Menu<T> {
    pub fn new(area: Rect, items: Vec<Item<T>>) -> Self {
        Self { area, items, selected: 0, first_shown: 0, second_column: None, must_be_read: false }
    }

    /// For choices that cost something, or that come unasked: none is taken until it can be seen.
    pub fn needing_a_look(self) -> Self {
        Self { must_be_read: true, ..self }
    }

    pub fn in_two_columns(area: Rect, left: Vec<Item<T>>, right: Vec<Item<T>>) -> Self {
        Self {
            second_column: Some(left.len()),
            ..Self::new(area, left.into_iter().chain(right).collect())
        }
    }

    /// Replaces the items and keeps the cursor where it is.
    pub fn set_items(&mut self, items: Vec<Item<T>>) {
        self.items = items;
        self.select_row(self.selected);
    }

    /// Replaces the items and keeps the cursor on its choice, or else puts it on the first.
    pub fn follow_items(&mut self, left: Vec<Item<T>>, right: Vec<Item<T>>) {
        let selected = self.selected();
        self.second_column = self.second_column.map(|_| left.len());
        self.items = left.into_iter().chain(right).collect();
        selected.into_iter().for_each(|choice| self.select(choice));
    }

    pub fn selected(&self) -> Option<T> {
        self.items.get(self.selected).map(|item| item.choice)
    }

    pub fn select(&mut self, choice: T) {
        self.select_row(self.items.iter().position(|item| item.choice == choice).unwrap_or(0));
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Pick<T>> {
        if self.must_be_read && context.haste.is_too_soon(input) {
            return None;
        }
        let before = self.selected;
        let pick = match input {
            Input::Hover(point) => self.point_at(point).and(None),
            Input::Click(Button::Main, point) => {
                self.point_at(point).and_then(|row| self.click(row, point, context.device))
            }
            Input::Click(Button::Other, _) => Some(Pick::Cancelled),
            _ => self.handle_intent(input),
        };
        let is_dial = self.items.get(self.selected).is_some_and(Item::is_adjustable);
        if pick.is_some_and(|pick| pick == Pick::Cancelled || !is_dial) {
            context.haste.note_new_view();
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

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with_cursor(canvas, true);
    }

    pub fn draw_with_cursor(&self, canvas: &mut Canvas, cursor: bool) {
        for (index, row) in self.rows() {
            let (item, is_selected) = (&self.items[index], cursor && index == self.selected);
            if is_selected {
                canvas.fill_rounded(row, Ink::Slate);
            }
            let value_ink = if item.is_adjustable() {
                Ink::White
            } else if is_selected {
                Ink::Fog
            } else {
                Ink::Steel
            };
            let value = self.value_area(item, row);
            Text::new(&ellipsised(&item.value, value.width), value_ink)
                .draw(canvas, value.corner());
            if is_selected && item.is_adjustable() {
                Text::new("◀", Ink::Gold).draw(canvas, value.corner().offset(-ARROW_WIDTH, 0));
                Text::new("▶", Ink::Gold).draw(canvas, Point::new(value.right() + 2, value.y));
            }
            let room =
                value.x - row.x - MARGIN - if item.value.is_empty() { 0 } else { ARROW_WIDTH + 1 };
            let label = ellipsised(&item.label, room);
            Text::new(&label, if is_selected { Ink::Gold } else { Ink::Fog })
                .draw(canvas, row.corner().offset(MARGIN, 2));
        }
        if self.items.len() > self.capacity() {
            let track = Rect::new(self.area.right() + 1, self.area.y, 1, self.area.height);
            let scaled = |rows: usize| (rows * track.height as usize / self.items.len()) as i32;
            canvas.fill(track, Ink::Deep);
            canvas.fill(
                Rect {
                    y: track.y + scaled(self.first_shown),
                    height: scaled(self.capacity()) + 1,
                    ..track
                },
                Ink::Fog,
            );
        }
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
            (_, Some((right, _))) if self.second_column.is_some() => self.cross(right),
            (_, Some((right, _))) => {
                let item = self.items.get(self.selected).filter(|item| item.is_adjustable())?;
                return Some(Pick::Adjusted(item.choice, right as i32));
            }
            _ => {}
        }
        None
    }

    /// To the same row of the other column, or its last.
    fn cross(&mut self, right: i64) {
        let second = self.second_column.unwrap_or(0);
        match self.selected.checked_sub(second) {
            None if right > 0 => self.select_row(second + self.selected),
            Some(row) if right < 0 => self.select_row(row.min(second.saturating_sub(1))),
            _ => {}
        }
    }

    fn point_at(&mut self, point: Point) -> Option<Rect> {
        let (index, row) = self.rows().find(|(_, row)| row.contains(point))?;
        self.selected = index;
        Some(row)
    }

    fn click(&self, row: Rect, point: Point, device: Device) -> Option<Pick<T>> {
        let item = self.items.get(self.selected)?;
        let value = self.value_area(item, row);
        let is_finger = device == Device::Touch;
        let is_on_label = point.x < value.x - if is_finger { 4 } else { 2 } * ARROW_WIDTH;
        Some(match point.x {
            // A finger cannot hover, so its tap on a dial's name only brings the arrows there.
            _ if is_on_label && is_finger && item.kind == Kind::Dial => return None,
            _ if is_on_label || item.kind == Kind::Plain => Pick::Chosen(item.choice),
            x if x < value.centre().x => Pick::Adjusted(item.choice, -1),
            _ => Pick::Adjusted(item.choice, 1),
        })
    }

    fn value_area(&self, item: &Item<T>, row: Rect) -> Rect {
        let width = Text::new(&item.value, Ink::White).width().min(row.width * 3 / 5);
        let right = row.right() - if item.is_adjustable() { ARROW_WIDTH + 1 } else { MARGIN };
        Rect::new(right - width, row.y + 2, width, 7)
    }

    fn capacity(&self) -> usize {
        self.second_column.map_or((self.area.height / ROW_HEIGHT) as usize, |_| self.items.len())
    }

    fn rows(&self) -> impl Iterator<Item = (usize, Rect)> + use<T> {
        let (area, second) = (self.area, self.second_column.map(|second| second as i32));
        let width = if second.is_some() { (area.width - GUTTER) / 2 } else { area.width };
        let rows = (0..).map(move |row| {
            let (x, row) = second
                .filter(|&second| row >= second)
                .map_or((0, row), |second| (width + GUTTER, row - second));
            Rect::new(area.x + x, area.y + row * ROW_HEIGHT, width, ROW_HEIGHT)
        });
        (self.first_shown..self.items.len()).zip(rows).take(self.capacity())
    }

    fn select_row(&mut self, row: usize) {
        self.selected = row.min(self.items.len().saturating_sub(1));
        let lowest = (self.selected + 1).saturating_sub(self.capacity());
        self.first_shown = self.first_shown.clamp(lowest, self.selected);
    }
}
