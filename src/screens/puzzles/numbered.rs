//! The way into the puzzles that never run out: a difficulty, and another puzzle of it.

use crate::canvas::Canvas;
use crate::catalog::puzzles;
use crate::formats::counted;
use crate::generate::Difficulty;
use crate::ui::widgets::{Item, Menu, options_page};
use crate::ui::{Context, Destination, Input, KeyHint, Next, Purpose, Screen};

pub struct NumberedPuzzles {
    difficulty: Difficulty,
    menu: Menu<Self>,
}

impl NumberedPuzzles {
    /// It opens on the hardest difficulty at which the player has solved one.
    pub fn new(context: &Context) -> Self {
        let has_solved =
            |&it: &Difficulty| context.store.progress.numbers_solved(it).next().is_some();
        let difficulty = Difficulty::all().filter(has_solved).last().unwrap_or(Difficulty::EASIEST);
        Self { difficulty, menu: Menu::new(items(difficulty)) }
    }

    /// Enter goes up too, and round from the hardest.
    fn turn(&mut self, step: i32, _context: &mut Context) -> Next {
        let number = self.difficulty.get().saturating_add_signed(if step < 0 { -1 } else { 1 });
        let past_the_end = if step == 0 { Difficulty::EASIEST } else { self.difficulty };
        self.difficulty = Difficulty::new(number).unwrap_or(past_the_end);
        self.menu.set_items(items(self.difficulty));
        Next::Stay
    }

    fn open(&mut self, context: &mut Context) -> Next {
        let puzzle = puzzles::numbered(self.difficulty, 0, &context.store.progress);
        Next::Push(Destination::Load(puzzle, Purpose::Play))
    }
}

fn items(difficulty: Difficulty) -> Vec<Item<NumberedPuzzles>> {
    vec![
        Item::new("Another puzzle", NumberedPuzzles::open),
        Item::dial("Difficulty", format!("{difficulty} of 10"), NumberedPuzzles::turn),
    ]
}

impl Screen for NumberedPuzzles {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Some((right @ (-1 | 1), 0)) = input.direction() {
            return self.turn(right as i32, context);
        }
        match self.menu.handle(input, context) {
            Some(action) => action.run(self, context),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let solved = context.store.progress.numbers_solved(self.difficulty).count();
        let help = format!("{} solved at this difficulty", counted(solved as u64, "puzzle"));
        options_page::draw(canvas, context.viewport, "Puzzles without end", &self.menu, &help);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        KeyHint::for_menu_with_dials()
    }
}
