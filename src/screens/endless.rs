//! The way into an endless game, with its high scores.

use super::screen::{Context, Destination, Input, Intent, Next, Screen, Tip};
use super::widgets::{
    HEADING_HEIGHT, HIGH_SCORES_WIDTH, Item, MENU_INTENTS, Menu, Pick, ROW_HEIGHT,
    draw_high_scores, draw_page, draw_paragraph,
};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect};
use crate::round::Endless;
use crate::world::World;

const AREA: Rect = Rect::new(38, 4, 244, 161);
const RULES: Rect =
    Rect::new(AREA.x + 7, AREA.y + HEADING_HEIGHT + 1, AREA.width - 14, 3 * LINE_HEIGHT);
const ROWS: Rect =
    Rect::new(AREA.x + 4, AREA.bottom() - ROW_HEIGHT - 4, AREA.width - 8, ROW_HEIGHT);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Start,
    EarlierScores,
}

pub struct EndlessLobby {
    menu: Menu<Choice>,
}

impl EndlessLobby {
    pub fn new(context: &Context) -> Self {
        let has_earlier = !context.store.progress.earlier_high_scores().is_empty();
        let other = has_earlier.then(|| Item::new(Choice::EarlierScores, "Earlier scores"));
        let menu = Menu::in_two_columns(
            ROWS,
            vec![Item::new(Choice::Start, "▶ Start")],
            other.into_iter().collect(),
        );
        Self { menu }
    }
}

impl Screen for EndlessLobby {
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match self.menu.handle(input, context) {
            Some(Pick::Chosen(Choice::Start)) => Next::Push(Destination::new_endless_game(context)),
            Some(Pick::Cancelled) => Next::BACK,
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, World::Canyon, AREA, "Endless");
        let (progress, lives) = (&context.store.progress, Endless::LIVES);
        let (words, games) = match self.menu.selected() == Some(Choice::EarlierScores) {
            true => (
                "These games stopped after each wave, and counted eggs in place of points.".into(),
                progress.earlier_high_scores(),
            ),
            false => (
                format!(
                    "One fall, ever faster. A long streak multiplies your points. An egg lost by a mistake costs one of {lives} lives, and a perfect wave gives one back."
                ),
                progress.high_scores(),
            ),
        };
        draw_paragraph(canvas, RULES, &words, Ink::Fog);
        draw_high_scores(
            canvas,
            Point::new(AREA.centre().x - HIGH_SCORES_WIDTH / 2, RULES.bottom() + 4),
            games,
        );
        self.menu.draw(canvas);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        vec![Tip::new(Intent::Choose, "start"), Tip::new(Intent::Back, "back")]
    }
}
