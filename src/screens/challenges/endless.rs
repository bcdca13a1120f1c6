//! The way into an endless game, with its high scores.

use crate::canvas::{Canvas, Ink};

use crate::round::Endless;
use crate::rules::RunKind;
use crate::sound::Cue;
use crate::ui::widgets::{
    HEADING_HEIGHT, HIGH_SCORES_HEIGHT, Item, Menu, Pager, draw_high_scores, draw_page,
    draw_paragraph, paragraph_height,
};
use crate::ui::{Context, Destination, Input, KeyHint, Next, Screen};
use crate::world::World;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Table {
    Of(RunKind),
    /// Games from before there were points.
    Earlier,
}

pub struct EndlessLobby {
    menu: Menu<Self>,
    /// If the player has turned to one.
    table: Option<Table>,
    pager: Pager,
}

impl EndlessLobby {
    pub fn new(context: &Context) -> Self {
        Self { menu: Menu::new(items(context)), table: None, pager: Pager::default() }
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

/// A game that is waiting offers to resume or to start again as it opens.
fn items(context: &Context) -> Vec<Item<EndlessLobby>> {
    let label =
        if context.store.waiting_endless_game().is_some() { "▶ Go on" } else { "▶ Start" };
    vec![Item::new(label, |_, context| {
        Next::Push(match context.store.waiting_endless_game() {
            Some(seed) => Destination::endless_game(seed.into()),
            None => Destination::new_endless_game(context),
        })
    })]
}

impl Screen for EndlessLobby {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Some(action) = self.menu.handle(input, context) {
            return action.run(self, context);
        }
        if let Some(right) = self.pager.turn_or_key(input) {
            self.turn(right, context);
        }
        Next::Stay
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        self.menu.set_items(items(context));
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
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        [vec![KeyHint::left_right("scores")], KeyHint::for_menu()].concat()
    }
}
