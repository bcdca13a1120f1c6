//! A month of daily results, in which a day can be clicked.

use std::cell::RefCell;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text};
use crate::sound::Cue;
use crate::store::{Progress, PuzzleDay};
use crate::ui::widgets::{Pager, draw_pip};
use crate::ui::{Button, Context, Input};

pub const WIDTH: i32 = 7 * DAY_WIDTH;
const DAY_WIDTH: i32 = 20;
const MOST_WEEKS: i32 = 6;

pub struct Calendar {
    today: Date,
    /// The first day of the month on show.
    month: Date,
    pager: Pager,
    /// Each day as it was last drawn.
    days: RefCell<Vec<(Date, Rect)>>,
}

impl Calendar {
    pub fn new(today: Date) -> Self {
        Self {
            today,
            month: today.first_of_month(),
            pager: Pager::default(),
            days: RefCell::default(),
        }
    }

    /// Turns the month, or returns the day that was clicked.
    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Date> {
        if let Some(months) = self.pager.turn_or_key(input) {
            let month = self.month.saturating_add(months.months()).min(self.today.first_of_month());
            context.cue(if month == self.month { Cue::Denied } else { Cue::Select });
            self.month = month;
            return None;
        }
        let Input::Click(Button::Main, point) = input else { return None };
        self.days.borrow().iter().find(|(_, area)| area.contains(point)).map(|&(date, _)| date)
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let month = self.month.strftime("%B %Y").to_string();
        self.pager.draw(canvas, area.take_top(context.viewport.row.max(13)), &month, true);
        let letters = area.take_top(LINE_HEIGHT + 2);
        for (column, letter) in (0..).zip(["M", "T", "W", "T", "F", "S", "S"]) {
            let middle = letters.corner().offset(column * DAY_WIDTH + DAY_WIDTH / 2, 3);
            Text::new(letter, Ink::Steel).draw_centred(canvas, middle);
        }

        let day_height = (area.height / MOST_WEEKS).min(17);
        let first_place = i32::from(self.month.weekday().to_monday_zero_offset());
        let dates = self.month.series(1.day()).take(self.month.days_in_month() as usize);
        let mut days = self.days.borrow_mut();
        days.clear();
        for (place, date) in (first_place..).zip(dates) {
            let Point { x, y } =
                area.corner().offset(place % 7 * DAY_WIDTH, place / 7 * day_height);
            let cell = Rect::new(x, y, DAY_WIDTH - 1, day_height - 1);
            self.draw_day(canvas, cell, date, &context.store.progress);
            days.push((date, cell));
        }
    }

    fn draw_day(&self, canvas: &mut Canvas, cell: Rect, date: Date, progress: &Progress) {
        let was_played = progress.has_played_on(date);
        canvas.fill_rounded(cell, if was_played { Ink::Slate } else { Ink::Deep });
        if let Some(day) = progress.day(date)
            && let Some(medal) = day.medal()
        {
            draw_pip(canvas, Point::new(cell.right() - 5, cell.bottom() - 5), medal, day.kind);
        }
        if progress.puzzle_day(date).is_some_and(PuzzleDay::is_solved) {
            canvas.fill(Rect::new(cell.x + 2, cell.bottom() - 4, 3, 3), Ink::Lime);
        }
        if date == self.today {
            canvas.outline(cell, Ink::Gold);
        }
        let ink = if date > self.today {
            Ink::Slate
        } else if was_played {
            Ink::White
        } else {
            Ink::Steel
        };
        Text::digits(&date.day().to_string(), ink).draw(canvas, cell.corner().offset(2, 2));
    }
}
