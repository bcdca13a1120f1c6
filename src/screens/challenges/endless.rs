//! The way into an endless game, with its high scores.

use crate::canvas::{Canvas, Ink};
use crate::owner;
use crate::round::Endless;
use crate::rules::RunKind;
use crate::sound::Cue;
use crate::ui::widgets::{
    Dialog, HEADING_HEIGHT, HIGH_SCORES_HEIGHT, Item, Menu, Pager, Pick, draw_high_scores,
    draw_page, draw_paragraph, paragraph_height,
};
use crate::ui::{Context, Destination, Input, KeyHint, Next, Screen};
use crate::world::World;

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
    pager: Pager,
    question: Option<Dialog<bool>>,
}

impl EndlessLobby {
    pub fn new(context: &Context) -> Self {
        Self {
            menu: Menu::new(items(context)),
            table: None,
            pager: Pager::default(),
            question: None,
        }
    }

    /// At first, the hardest kind that has a game.
    fn table(&self, context: &Context) -> Table {
        let best = context.store.progress.high_scores.all().first();
        self.table.unwrap_or(Table::Of(best.map_or(RunKind::Unassisted, |game| game.kind())))
    }

    fn turn(&mut self, right: i64, context: &mut Context) {
        let has_earlier = !context.store.progress.earlier_high_scores.all().is_empty();
        let tables: Vec<_> = RunKind::ALL
            .map(Table::Of)
            .into_iter()
            .chain(has_earlier.then_some(Table::Earlier))
            .collect();
        let shown = tables.iter().position(|&table| table == self.table(context)).unwrap_or(0);
        self.table = Some(tables[(shown as i64 + right).rem_euclid(tables.len() as i64) as usize]);
        context.cue(Cue::Select);
    }
}

fn items(context: &Context) -> Vec<Item<Choice>> {
    match owner::endless_under_way(&context.store) {
        Some(_) => vec![Item::new(Choice::GoOn, "▶ Go on"), Item::new(Choice::NewGame, "New game")],
        None => vec![Item::new(Choice::GoOn, "▶ Start")],
    }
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
        let turn =
            self.pager.turn(input).or(input.direction().filter(|it| it.1 == 0).map(|it| it.0));
        match (self.menu.handle(input, context), turn) {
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
            (_, Some(right)) => self.turn(right, context),
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        self.menu.follow_items(items(context));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (viewport, progress, lives) =
            (context.viewport, &context.store.progress, Endless::LIVES);
        let (name, games, words): (_, Vec<_>, _) = match self.table(context) {
            Table::Of(kind) => (
                kind.name(),
                progress.high_scores.table(kind).collect(),
                format!(
                    "One fall, ever faster. A long streak multiplies your points. An egg lost by a mistake costs one of {lives} lives, and a perfect wave gives one back."
                ),
            ),
            Table::Earlier => (
                "earlier",
                progress.earlier_high_scores.all().iter().collect(),
                "These games stopped after each wave, and counted eggs in place of points.".into(),
            ),
        };
        let body = viewport.body.inset(3);
        let (text, pager) =
            (paragraph_height(&words, body.width.min(300) - 14) + 3, viewport.row.max(13));
        let menu = if viewport.is_narrow() { self.menu.height(1, viewport) + 3 } else { 0 };
        let height = HEADING_HEIGHT + text + menu + pager + HIGH_SCORES_HEIGHT + 7;
        let mut inside = draw_page(canvas, World::Canyon, body.middle(300, height), "Endless");
        draw_paragraph(canvas, inside.take_top(text).narrowed(3).moved(0, 1), &words, Ink::Fog);
        self.menu.draw(
            canvas,
            if viewport.is_narrow() { inside.take_top(menu) } else { inside.take_left(76) },
            viewport,
        );
        self.pager.draw(
            canvas,
            inside.take_top(pager).middle(170, pager),
            &format!("Best, {name}"),
            true,
        );
        inside.take_top(3);
        draw_high_scores(canvas, inside, games.into_iter());
        self.question.iter().for_each(|question| question.draw(canvas, viewport));
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let scores = self.question.is_none().then(|| KeyHint::sideways("scores"));
        scores.into_iter().chain(KeyHint::for_menu()).collect()
    }
}
