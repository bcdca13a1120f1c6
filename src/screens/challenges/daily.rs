//! The way into the day's level and its puzzle, with the calendar of earlier days.

use jiff::civil::Date;

use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text};
use crate::catalog::{MadePuzzle, Origin, Recipe};
use crate::formats::counted;
use crate::generate;
use crate::rules::RunKind;
use crate::sound::Cue;
use crate::store::{PuzzleDay, Segment};
use crate::ui::widgets::{
    HEADING_HEIGHT, Item, Menu, Pager, draw_day_strip, draw_page, draw_pip, medal_name,
};
use crate::ui::{Context, Destination, Input, KeyHint, Next, Screen, share};
use crate::world::World;

const DAY_WIDTH: i32 = 20;
const MOST_WEEKS: i32 = 6;

pub struct DailyLobby {
    today: Date,
    /// The first day of the month on show.
    month: Date,
    pager: Pager,
    menu: Menu<Self>,
}

fn items(today: Date, context: &Context) -> Vec<Item<DailyLobby>> {
    let progress = &context.store.progress;
    let level = match progress.day(today) {
        None => "▶ Play today's level",
        Some(_) if context.store.is_try_waiting(today) => "▶ Go on with the level",
        Some(_) => "Practise the level",
    };
    let puzzle = match progress.puzzle_day(today).map(PuzzleDay::routes_left) {
        None => "▶ Solve today's puzzle",
        Some(1..) => "▶ Go on with the puzzle",
        Some(0) => "Open the puzzle",
    };
    let mut items = vec![
        Item::new(level, move |lobby: &mut DailyLobby, _| lobby.play(Recipe::Daily(today))),
        Item::new(puzzle, move |lobby: &mut DailyLobby, _| {
            lobby.play(Recipe::Puzzle(MadePuzzle::OfTheDay(today)))
        }),
    ];
    if share::has_daily_result(today, &context.store) {
        items.push(Item::doing("Copy the result", move |_, context| {
            share::copy_daily_result(today, context)
        }));
    }
    items
}

impl DailyLobby {
    pub fn new(context: &Context) -> Self {
        let today = context.today();
        Self {
            today,
            month: today.first_of_month(),
            pager: Pager::default(),
            menu: Menu::new(items(today, context)),
        }
    }

    fn world(&self) -> World {
        World::in_turn(self.today.day() as usize)
    }

    fn play(&self, recipe: Recipe) -> Next {
        Next::Push(Destination::play(Origin::Generated(recipe), self.world()))
    }

    fn turn_page(&mut self, right: i64, context: &mut Context) {
        let day =
            if right > 0 { self.month.last_of_month().tomorrow() } else { self.month.yesterday() };
        let month = day.ok().map(Date::first_of_month).filter(|&month| month <= self.today);
        context.cue(if month.is_some() { Cue::Select } else { Cue::Denied });
        self.month = month.unwrap_or(self.month);
    }

    fn draw_calendar(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let month = self.month.strftime("%B %Y").to_string();
        self.pager.draw(canvas, area.take_top(context.viewport.row.max(13)), &month, true);
        let letters = area.take_top(LINE_HEIGHT + 2);
        for (column, letter) in (0..).zip(["M", "T", "W", "T", "F", "S", "S"]) {
            let middle = letters.corner().offset(column * DAY_WIDTH + DAY_WIDTH / 2, 3);
            Text::new(letter, Ink::Steel).draw_centred(canvas, middle);
        }
        let (corner, day_height) = (area.corner(), (area.height / MOST_WEEKS).min(17));
        let dates = std::iter::successors(Some(self.month), |date| date.tomorrow().ok());
        let first_place = i32::from(self.month.weekday().to_monday_zero_offset());
        for (place, date) in (first_place..).zip(dates.take(self.month.days_in_month() as usize)) {
            let Point { x, y } = corner.offset(place % 7 * DAY_WIDTH, place / 7 * day_height);
            let (area, progress) =
                (Rect::new(x, y, DAY_WIDTH - 1, day_height - 1), &context.store.progress);
            let (day, was_played) = (progress.day(date), progress.has_played_on(date));
            canvas.fill_rounded(area, if was_played { Ink::Slate } else { Ink::Deep });
            let ink = if date > self.today {
                Ink::Slate
            } else if was_played {
                Ink::White
            } else {
                Ink::Steel
            };
            Text::digits(&date.day().to_string(), ink).draw(canvas, area.corner().offset(2, 2));
            if let Some((day, medal)) = day.and_then(|day| Some((day, day.medal()?))) {
                draw_pip(canvas, Point::new(area.right() - 5, area.bottom() - 5), medal, day.kind);
            }
            if progress.puzzle_day(date).is_some_and(PuzzleDay::is_solved) {
                canvas.fill(Rect::new(area.x + 2, area.bottom() - 5, 3, 3), Ink::Lime);
            }
            if date == self.today {
                canvas.outline(area, Ink::Gold);
            }
        }
    }

    fn draw_today(&self, canvas: &mut Canvas, mut area: Rect, context: &Context) {
        let progress = &context.store.progress;
        let streak = progress.streak_of_days(self.today);
        let figure = streak.to_string();
        let figure = Text::new(&figure, if streak > 0 { Ink::Lime } else { Ink::Steel }).scaled(3);
        figure.draw(canvas, area.corner());
        let beside = area.corner().offset(figure.width() + 5, 3);
        Text::new(if streak == 1 { "day" } else { "days" }, Ink::Fog).draw(canvas, beside);
        Text::new("in a row", Ink::Fog).draw(canvas, beside.offset(0, LINE_HEIGHT));

        area.take_top(26);
        let height = (area.height / 2).min(3 * LINE_HEIGHT);
        self.level_entry(context).draw(canvas, area.take_top(height));
        self.puzzle_entry(context).draw(canvas, area);
    }

    fn level_entry(&self, context: &Context) -> Entry {
        let today = self.today;
        let Some(day) = context.store.progress.day(today) else {
            let difficulty = generate::daily_difficulty(today.year(), today.month(), today.day());
            return Entry::unplayed("Level", difficulty, "Your first try counts.");
        };
        let (name, ink) = match day.medal() {
            _ if context.store.is_try_waiting(today) => ("so far", Ink::White),
            medal => medal.map_or(("No medal", Ink::Fog), medal_name),
        };
        Entry::played(
            format!("Level: {}/{} {name}", day.score, day.optimum),
            ink,
            &day.segments,
            day.kind,
        )
    }

    fn puzzle_entry(&self, context: &Context) -> Entry {
        let Some(day) = context.store.progress.puzzle_day(self.today) else {
            let difficulty = MadePuzzle::OfTheDay(self.today).difficulty().get().into();
            return Entry::unplayed("Puzzle", difficulty, "Submit up to three routes.");
        };
        let (words, ink) = match day.routes_left() {
            _ if day.is_solved() => ("solved".into(), Ink::Lime),
            0 => ("not solved".into(), Ink::Fog),
            left => (format!("{} left", counted(left as u64, "route")), Ink::White),
        };
        Entry::played(format!("Puzzle: {words}"), ink, &day.segments(), day.kind)
    }
}

/// How the level or the puzzle stands today, in two lines.
struct Entry {
    heading: (String, Ink),
    segments: Vec<Segment>,
    note: &'static str,
}

impl Entry {
    fn unplayed(what: &str, difficulty: i32, note: &'static str) -> Self {
        Self {
            heading: (format!("{what}: difficulty {difficulty} of 10"), Ink::White),
            segments: Vec::new(),
            note,
        }
    }

    fn played(heading: String, ink: Ink, segments: &[Segment], kind: RunKind) -> Self {
        let note = if kind == RunKind::Unassisted { "" } else { kind.name() };
        Self { heading: (heading, ink), segments: segments.into(), note }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        Text::new(&self.heading.0, self.heading.1).draw(canvas, area.corner());
        let after = draw_day_strip(canvas, area.corner().offset(0, LINE_HEIGHT), &self.segments);
        Text::new(self.note, Ink::Fog).draw(canvas, after);
    }
}

impl Screen for DailyLobby {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Some(action) = self.menu.handle(input, context) {
            return action.run(self, context);
        }
        if let Some(right) = self.pager.turn_or_key(input) {
            self.turn_page(right, context);
        }
        Next::Stay
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        if context.today() != self.today {
            *self = Self::new(context);
        }
        self.menu.set_items(items(self.today, context));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let viewport = context.viewport;
        let (width, height) =
            if viewport.is_narrow() { (200, 320) } else { (300, HEADING_HEIGHT + 150) };
        let mut inside =
            draw_page(canvas, self.world(), viewport.body.inset(3).middle(width, height), "Daily");
        let calendar = match viewport.is_narrow() {
            true => inside.take_top((inside.height - self.menu.height(1, viewport) - 78).min(140)),
            false => inside.take_left(7 * DAY_WIDTH + 8),
        };
        self.draw_calendar(canvas, calendar.middle(7 * DAY_WIDTH, calendar.height), context);
        self.menu.draw(canvas, inside.take_bottom(self.menu.height(1, viewport)), viewport);
        self.draw_today(canvas, inside.inset(3), context);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        [vec![KeyHint::left_right("month")], KeyHint::for_menu()].concat()
    }
}
