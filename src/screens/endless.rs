//! The way into an endless game, with its high scores.

use super::screen::{Context, Destination, Input, Next, Screen, Tip};
use super::widgets::{
    Dialog, HEADING_HEIGHT, HIGH_SCORES_WIDTH, Item, Menu, Pick, ROW_HEIGHT, draw_high_scores,
    draw_page, draw_paragraph,
};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text};
use crate::owner;
use crate::round::Endless;
use crate::rules::RunKind;
use crate::sound::Cue;
use crate::world::World;

const AREA: Rect = Rect::new(14, 4, 292, 161);
const RULES: Rect =
    Rect::new(AREA.x + 7, AREA.y + HEADING_HEIGHT + 1, AREA.width - 14, 3 * LINE_HEIGHT);
const TABLE: Point = Point::new(AREA.right() - HIGH_SCORES_WIDTH - 9, RULES.bottom() + 17);
const ROWS: Rect = Rect::new(AREA.x + 4, TABLE.y - 14, 68, 2 * ROW_HEIGHT);
const TABS: Rect = Rect::new(TABLE.x, ROWS.y, HIGH_SCORES_WIDTH, ROW_HEIGHT);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    GoOn,
    NewGame,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Table {
    Of(RunKind),
    /// Games from before there were points.
    Earlier,
}

pub struct EndlessLobby {
    menu: Menu<Choice>,
    /// If the player has turned to one.
    table: Option<Table>,
    question: Option<Dialog<bool>>,
}

impl EndlessLobby {
    pub fn new(context: &Context) -> Self {
        Self { menu: Menu::new(ROWS, items(context)), table: None, question: None }
    }

    /// At first, the hardest kind that has a game.
    fn table(&self, context: &Context) -> Table {
        let best = context.store.progress.high_scores.all().first();
        self.table.unwrap_or(Table::Of(best.map_or(RunKind::Unassisted, |game| game.kind())))
    }

    fn turn_to(&mut self, table: Table, context: &mut Context) {
        self.table = Some(table);
        context.cue(Cue::Select);
    }
}

fn items(context: &Context) -> Vec<Item<Choice>> {
    match owner::endless_under_way(&context.store) {
        Some(_) => vec![Item::new(Choice::GoOn, "▶ Go on"), Item::new(Choice::NewGame, "New game")],
        None => vec![Item::new(Choice::GoOn, "▶ Start")],
    }
}

/// Each table, with the place of its name.
fn tabs(context: &Context) -> Vec<(Table, Rect)> {
    let has_earlier = !context.store.progress.earlier_high_scores.all().is_empty();
    let tables =
        RunKind::ALL.map(Table::Of).into_iter().chain(has_earlier.then_some(Table::Earlier));
    let width = TABS.width / tables.clone().count() as i32;
    tables
        .zip(0..)
        .map(|(table, at)| (table, Rect { x: TABS.x + at * width, width, ..TABS }))
        .collect()
}

impl Screen for EndlessLobby {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Some(question) = &mut self.question {
            let Some(is_meant) = question.is_confirmed(input, context) else { return Next::Stay };
            self.question = None;
            if !is_meant {
                return Next::Stay;
            }
            owner::give_up_endless(&mut context.store);
            return Next::Push(Destination::new_endless_game(context));
        }
        let tabs = tabs(context);
        let shown = tabs.iter().position(|&(table, _)| table == self.table(context)).unwrap_or(0);
        match (self.menu.handle(input, context), input, input.direction()) {
            (Some(Pick::Chosen(Choice::GoOn)), ..) => {
                return Next::Push(match owner::endless_under_way(&context.store) {
                    Some(seed) => Destination::endless_game(seed.into()),
                    None => Destination::new_endless_game(context),
                });
            }
            (Some(Pick::Chosen(Choice::NewGame)), ..) => {
                let message = "It will keep its score, but cannot go on.".into();
                let question = Dialog::confirming(
                    "End the game that you left?",
                    message,
                    "Keep it",
                    "Start a new game",
                );
                self.question = Some(question);
            }
            (Some(_), ..) => return Next::BACK,
            (_, _, Some((right, 0))) => {
                let next = (shown as i64 + right).rem_euclid(tabs.len() as i64);
                self.turn_to(tabs[next as usize].0, context);
            }
            (_, Input::Click(_, point), _) => {
                let clicked = tabs.iter().find(|(_, area)| area.contains(point));
                clicked.into_iter().for_each(|&(table, _)| self.turn_to(table, context));
            }
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        self.menu.follow_items(items(context), Vec::new());
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, World::Canyon, AREA, "Endless");
        let (progress, lives, shown) =
            (&context.store.progress, Endless::LIVES, self.table(context));
        let words = match shown {
            Table::Of(kind) => {
                draw_high_scores(canvas, TABLE, progress.high_scores.table(kind));
                format!(
                    "One fall, ever faster. A long streak multiplies your points. An egg lost by a mistake costs one of {lives} lives, and a perfect wave gives one back."
                )
            }
            Table::Earlier => {
                draw_high_scores(canvas, TABLE, progress.earlier_high_scores.all().iter());
                "These games stopped after each wave, and counted eggs in place of points.".into()
            }
        };
        draw_paragraph(canvas, RULES, &words, Ink::Fog);
        for (table, area) in tabs(context) {
            let name = if let Table::Of(kind) = table { kind.name() } else { "earlier" };
            let (ink, line) =
                if table == shown { (Ink::White, Ink::Gold) } else { (Ink::Steel, Ink::Slate) };
            Text::new(name, ink).draw_centred(canvas, Point::new(area.centre().x, area.y + 1));
            canvas.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, line);
        }
        self.menu.draw(canvas);
        self.question.iter().for_each(|question| question.draw(canvas));
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        let scores = self.question.is_none().then(|| Tip::sideways("scores"));
        scores.into_iter().chain(Tip::for_menu()).collect()
    }
}
