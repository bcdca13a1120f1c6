//! The way into the day's level and its puzzle, with the calendar of earlier days.

mod calendar;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Rect, Text};
use crate::catalog::{MadePuzzle, Origin, Recipe};
use crate::formats::counted;
use crate::generate;
use crate::host::Job;
use crate::level::Basket;
use crate::rules::RunKind;
use crate::store::{PuzzleDay, Segment};
use crate::ui::widgets::{
    Dialog, HEADING_HEIGHT, Item, Menu, draw_day_strip, draw_page, medal_name,
};
use crate::ui::{Context, Destination, Input, KeyHint, Next, Screen, share};
use crate::world::World;
use calendar::Calendar;

pub struct DailyLobby {
    today: Date,
    calendar: Calendar,
    chosen_day: Date,
    /// Makes today's level, to learn what basket it has.
    finding_basket: Job<Basket>,
    basket: Option<Basket>,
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
    items.push(Item::new("An earlier day…", move |lobby: &mut DailyLobby, context| {
        lobby.offer_day(today.saturating_sub(1.day()), context)
    }));
    if share::has_daily_result(today, &context.store) {
        items.push(Item::doing("Copy the result", move |_, context| {
            share::copy_daily_result(today, context)
        }));
    }
    items
}

fn items_of_chosen_day(lobby: &DailyLobby, _context: &Context) -> Vec<Item<DailyLobby>> {
    let date = lobby.chosen_day;
    let turn = |lobby: &mut DailyLobby, days: i32, _: &mut Context| {
        let yesterday = lobby.today.saturating_sub(1.day());
        lobby.chosen_day = lobby.chosen_day.saturating_add(days.days()).min(yesterday);
        Next::Stay
    };
    vec![
        Item::new("Play its level", move |lobby: &mut DailyLobby, _| {
            lobby.play(Recipe::Daily(date))
        }),
        Item::new("Solve its puzzle", move |lobby: &mut DailyLobby, _| {
            lobby.play(Recipe::Puzzle(MadePuzzle::OfTheDay(date)))
        }),
        Item::dial("Day", date, turn),
    ]
}

impl DailyLobby {
    pub fn new(context: &Context) -> Self {
        let today = context.today();
        Self {
            today,
            calendar: Calendar::new(today),
            chosen_day: today,
            finding_basket: context
                .jobs
                .start("Making the level", move |_| Recipe::Daily(today).level().field().basket()),
            basket: None,
            menu: Menu::new(items(today, context)),
        }
    }

    fn world(&self) -> World {
        World::in_turn(self.today.day() as usize)
    }

    fn play(&self, recipe: Recipe) -> Next {
        Next::Push(Destination::play(Origin::Generated(recipe), self.world()))
    }

    /// Offers the level and the puzzle of an earlier day, as practice.
    fn offer_day(&mut self, date: Date, context: &Context) -> Next {
        self.chosen_day = date;
        Next::dialog(Dialog::with_dials("Practise a day", items_of_chosen_day, self, context))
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
            let note = if self.basket == Some(Basket::Single) {
                "One try, with a 1-pixel basket."
            } else {
                "Your first try counts."
            };
            return Entry::unplayed("Level", difficulty, note);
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
        match self.calendar.handle(input, context) {
            Some(date) if date < self.today => self.offer_day(date, context),
            _ => Next::Stay,
        }
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        if context.today() != self.today {
            *self = Self::new(context);
        }
        if let Some(basket) = self.finding_basket.take() {
            self.basket = Some(basket);
        }
        self.menu.set_items(items(self.today, context));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let viewport = context.viewport;
        let (width, height) =
            if viewport.is_narrow() { (200, 320) } else { (310, HEADING_HEIGHT + 160) };
        let mut inside =
            draw_page(canvas, self.world(), viewport.body.inset(3).middle(width, height), "Daily");
        // Rows for a finger are too tall for one column beside the calendar.
        if viewport.is_touched && !viewport.is_narrow() {
            self.menu.draw(canvas, inside.take_bottom(self.menu.height(2, viewport)), viewport);
            self.calendar.draw(canvas, inside.take_left(calendar::WIDTH), context);
            self.draw_today(canvas, inside.inset(5), context);
            return;
        }
        let area = if viewport.is_narrow() {
            inside.take_top((inside.height - self.menu.height(1, viewport) - 78).min(140))
        } else {
            inside.take_left(calendar::WIDTH + 4)
        };
        self.calendar.draw(canvas, area.middle(calendar::WIDTH, area.height), context);
        self.menu.draw(canvas, inside.take_bottom(self.menu.height(1, viewport)), viewport);
        self.draw_today(canvas, inside.inset(3), context);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        [vec![KeyHint::left_right("month")], KeyHint::for_menu()].concat()
    }
}
