//! The way into an endless game, with its high scores.

use super::screen::{Context, Destination, Input, Intent, Next, Screen, Tip};
use super::widgets::{
    HEADING_HEIGHT, Item, MENU_INTENTS, Menu, Pick, ROW_HEIGHT, draw_page, draw_paragraph,
};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text};
use crate::round::Endless;
use crate::store::Progress;
use crate::world::World;

const AREA: Rect = Rect::new(50, 6, 220, 157);
const ROWS: Rect =
    Rect::new(AREA.x + 4, AREA.bottom() - ROW_HEIGHT - 4, AREA.width - 8, ROW_HEIGHT);
const TABLE_TOP: i32 = AREA.y + HEADING_HEIGHT + 28;
/// The right edge of each column: rank, eggs, wave, date and remark.
const COLUMNS: [i32; 5] = [66, 104, 142, 212, 262];

pub struct EndlessLobby {
    menu: Menu<()>,
}

impl EndlessLobby {
    pub fn new() -> Self {
        Self { menu: Menu::new(ROWS, vec![Item::new((), "▶ Start")]) }
    }
}

fn draw_row(canvas: &mut Canvas, row: i32, cells: [&str; 5], ink: Ink) {
    for (cell, right) in cells.into_iter().zip(COLUMNS) {
        Text::new(cell, ink).draw_right(canvas, Point::new(right, TABLE_TOP + row * LINE_HEIGHT));
    }
}

impl Screen for EndlessLobby {
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match self.menu.handle(input, context) {
            Some(Pick::Chosen(())) => Next::Push(Destination::new_endless_game(context)),
            Some(Pick::Cancelled) => Next::BACK,
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_page(canvas, World::Canyon, AREA, "Endless");
        let rules = format!(
            "Waves get harder and faster. Each egg short of the optimum costs one of your {} lives.",
            Endless::LIVES
        );
        draw_paragraph(
            canvas,
            Rect::new(AREA.x + 7, AREA.y + HEADING_HEIGHT + 2, AREA.width - 14, 20),
            &rules,
            Ink::Fog,
        );
        draw_row(canvas, 0, ["", "Eggs", "Wave", "Date", ""], Ink::Steel);
        for rank in 1..=Progress::HIGH_SCORES {
            let (row, number) = (rank as i32, rank.to_string());
            match context.store.progress.high_scores().get(rank - 1) {
                Some(game) => {
                    let (remark, ink) = if game.assisted {
                        ("assisted", Ink::Steel)
                    } else {
                        ("", if rank == 1 { Ink::Gold } else { Ink::White })
                    };
                    draw_row(
                        canvas,
                        row,
                        [
                            &number,
                            &game.caught.to_string(),
                            &game.wave.to_string(),
                            &game.date,
                            remark,
                        ],
                        ink,
                    );
                }
                None => draw_row(canvas, row, [&number, "–", "–", "–", ""], Ink::Slate),
            }
        }
        self.menu.draw(canvas);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        vec![Tip::new(Intent::Choose, "start"), Tip::new(Intent::Back, "back")]
    }
}
