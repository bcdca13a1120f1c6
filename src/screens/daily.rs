//! The way into the daily level, with the calendar of earlier days.

use jiff::civil::Date;

use super::screen::{Context, Destination, Input, Next, Screen, Tip, share};
use super::widgets::{
    HEADING_HEIGHT, Item, Menu, Pick, ROW_HEIGHT, draw_day_strip, draw_page, draw_paragraph,
    draw_pip, medal_name,
};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text};
use crate::catalog::{Origin, Recipe};
use crate::owner;
use crate::sound::Cue;
use crate::world::World;

const AREA: Rect = Rect::new(30, 8, 260, 152);
const CALENDAR: Rect = Rect::new(AREA.x + 8, AREA.y + HEADING_HEIGHT + 3, 7 * DAY_WIDTH, 0);
const DAY_WIDTH: i32 = 20;
const DAY_HEIGHT: i32 = 17;
const TODAY: Rect = Rect::new(CALENDAR.right() + 12, CALENDAR.y, 94, 100);
const ROWS: Rect =
    Rect::new(TODAY.x - 3, AREA.bottom() - 2 * ROW_HEIGHT - 5, TODAY.width + 3, 2 * ROW_HEIGHT);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Play,
    Practise,
    Copy,
}

pub struct DailyLobby {
    today: Date,
    /// The first day of the month on show.
    month: Date,
    menu: Menu<Choice>,
}

fn items(today: Date, context: &Context) -> Vec<Item<Choice>> {
    match context.store.progress.day(today) {
        None => vec![Item::new(Choice::Play, "▶ Play today's")],
        Some(_) if owner::try_goes_on(&context.store, today) => {
            vec![Item::new(Choice::Play, "▶ Go on with it")]
        }
        Some(_) => {
            vec![
                Item::new(Choice::Copy, "Copy the result"),
                Item::new(Choice::Practise, "Practise"),
            ]
        }
    }
}

impl DailyLobby {
    pub fn new(context: &Context) -> Self {
        let today = context.today();
        Self { today, month: today.first_of_month(), menu: Menu::new(ROWS, items(today, context)) }
    }

    fn world(&self) -> World {
        World::in_turn(self.today.day() as usize)
    }

    fn turn_page(&mut self, right: i64, context: &mut Context) {
        let day =
            if right > 0 { self.month.last_of_month().tomorrow() } else { self.month.yesterday() };
        let month = day.ok().map(Date::first_of_month).filter(|&month| month <= self.today);
        context.cue(if month.is_some() { Cue::Select } else { Cue::Denied });
        self.month = month.unwrap_or(self.month);
    }

    fn draw_calendar(&self, canvas: &mut Canvas, context: &Context) {
        let month = self.month.strftime("%B %Y").to_string();
        Text::new(&month, Ink::White)
            .draw_centred(canvas, Point::new(CALENDAR.centre().x, CALENDAR.y));
        for (column, letter) in (0..).zip(["M", "T", "W", "T", "F", "S", "S"]) {
            let middle = Point::new(
                CALENDAR.x + column * DAY_WIDTH + DAY_WIDTH / 2,
                CALENDAR.y + LINE_HEIGHT + 2,
            );
            Text::new(letter, Ink::Steel).draw_centred(canvas, middle);
        }
        let dates = std::iter::successors(Some(self.month), |date| date.tomorrow().ok());
        let first_place = i32::from(self.month.weekday().to_monday_zero_offset());
        for (place, date) in (first_place..).zip(dates.take(self.month.days_in_month() as usize)) {
            let (x, y) = (
                CALENDAR.x + place % 7 * DAY_WIDTH,
                CALENDAR.y + 2 * LINE_HEIGHT + 3 + place / 7 * DAY_HEIGHT,
            );
            let (area, day) =
                (Rect::new(x, y, DAY_WIDTH - 1, DAY_HEIGHT - 1), context.store.progress.day(date));
            canvas.fill_rounded(area, if day.is_some() { Ink::Slate } else { Ink::Deep });
            let ink = if date > self.today {
                Ink::Slate
            } else if day.is_some() {
                Ink::White
            } else {
                Ink::Steel
            };
            Text::digits(&date.day().to_string(), ink).draw(canvas, area.corner().offset(2, 2));
            if let Some((day, medal)) = day.and_then(|day| Some((day, day.medal()?))) {
                draw_pip(canvas, Point::new(area.right() - 5, area.bottom() - 5), medal, day.kind);
            }
            if date == self.today {
                canvas.outline(area, Ink::Gold);
            }
        }
    }

    fn draw_today(&self, canvas: &mut Canvas, context: &Context) {
        let progress = &context.store.progress;
        let streak = progress.streak_of_days(self.today);
        let figure = streak.to_string();
        let figure = Text::new(&figure, if streak > 0 { Ink::Lime } else { Ink::Steel }).scaled(3);
        figure.draw(canvas, TODAY.corner());
        let beside = TODAY.corner().offset(figure.width() + 5, 3);
        Text::new(if streak == 1 { "day" } else { "days" }, Ink::Fog).draw(canvas, beside);
        Text::new("in a row", Ink::Fog).draw(canvas, beside.offset(0, LINE_HEIGHT));

        let below = |rows: i32| Rect { y: TODAY.y + rows, height: TODAY.height - rows, ..TODAY };
        let Some(day) = progress.day(self.today) else {
            let rules = "One level a day, the same for everyone. Your first try counts, and later ones are practice.";
            return draw_paragraph(canvas, below(34), rules, Ink::White);
        };
        let (name, ink, note) = match day.medal().map_or(("No medal", Ink::Fog), medal_name) {
            _ if owner::try_goes_on(&context.store, self.today) => {
                ("so far", Ink::White, "Your try waits until midnight.")
            }
            (name, ink) => (name, ink, "A new level comes at midnight."),
        };
        Text::new(&format!("Today{}", day.kind.remark()), Ink::Fog)
            .draw(canvas, below(34).corner());
        Text::new(&format!("{}/{}  {name}", day.score, day.optimum), ink)
            .draw(canvas, below(45).corner());
        draw_day_strip(canvas, below(57).corner(), day);
        draw_paragraph(canvas, below(72), note, Ink::Steel);
    }
}

impl Screen for DailyLobby {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match (self.menu.handle(input, context), input.direction()) {
            (Some(Pick::Chosen(Choice::Play | Choice::Practise)), _) => {
                let origin = Origin::Generated(Recipe::Daily(self.today));
                return Next::Push(Destination::play(origin, self.world()));
            }
            (Some(Pick::Chosen(Choice::Copy)), _) => share::copy_daily_result(self.today, context),
            (Some(Pick::Cancelled), _) => return Next::BACK,
            (_, Some((right, 0))) => self.turn_page(right, context),
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        if context.today() != self.today {
            *self = Self::new(context);
        }
        self.menu.follow_items(items(self.today, context), Vec::new());
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, self.world(), AREA, "Daily level");
        self.draw_calendar(canvas, context);
        self.draw_today(canvas, context);
        self.menu.draw(canvas);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        [vec![Tip::sideways("month")], Tip::for_menu()].concat()
    }
}
