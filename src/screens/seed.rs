//! A generated level from a typed seed.

use super::screen::{Context, Destination, Input, Intent, Next, Screen, Tip};
use super::widgets::{
    Answer, HEADING_HEIGHT, Item, MENU_INTENTS, Menu, Pick, Prompt, ROW_HEIGHT, draw_page,
    draw_paragraph,
};
use crate::canvas::{Canvas, Ink, Rect};
use crate::catalog::{Origin, Recipe};
use crate::generate::Difficulty;
use crate::world::World;

const AREA: Rect = Rect::new(65, 36, 190, 96);
const ROWS: Rect = Rect::new(AREA.x + 4, AREA.y + HEADING_HEIGHT, AREA.width - 8, 4 * ROW_HEIGHT);
const WORDS: [&str; 8] = ["hen", "nest", "yolk", "shell", "straw", "roost", "feather", "omelette"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Seed,
    Difficulty,
    Shuffle,
    Play,
}

pub struct SeedMenu {
    seed: String,
    difficulty: Difficulty,
    menu: Menu<Row>,
    prompt: Option<Prompt>,
}

impl SeedMenu {
    pub fn new(context: &mut Context) -> Self {
        let mut screen = Self {
            seed: fresh_seed(context),
            difficulty: Difficulty::EASIEST,
            menu: Menu::new(ROWS, Vec::new()),
            prompt: None,
        };
        screen.relabel();
        screen
    }

    fn relabel(&mut self) {
        self.menu.set_items(vec![
            Item::new(Row::Seed, "Type a seed").showing(&self.seed),
            Item::new(Row::Shuffle, "Pick one for me"),
            Item::new(Row::Difficulty, "Difficulty").adjusting(self.difficulty),
            Item::new(Row::Play, "Play"),
        ]);
    }

    fn play(&self) -> Destination {
        let origin = Origin::Generated(Recipe::Seed(self.seed.clone(), self.difficulty));
        let world = World::in_turn(usize::from(self.difficulty.get() - 1) / 2);
        Destination::play(origin, world)
    }
}

fn fresh_seed(context: &mut Context) -> String {
    let number = context.fresh_number() as usize;
    format!("{} {}", WORDS[number % WORDS.len()], number / WORDS.len() % 10_000)
}

impl Screen for SeedMenu {
    fn listens_for(&self) -> Vec<Intent> {
        match self.prompt {
            Some(_) => Prompt::INTENTS.into(),
            None => [&MENU_INTENTS[..], &[Intent::Paste]].concat(),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if matches!(input, Input::Typed(letter) if letter != ' ') && self.prompt.is_none() {
            self.prompt = Some(Prompt::new("Seed", &self.seed));
        }
        if let Some(prompt) = &mut self.prompt {
            let Some(answer) = prompt.handle(input) else { return Next::Stay };
            self.prompt = None;
            if let Answer::Given(seed) = answer {
                self.seed = seed;
                self.menu.select(Row::Difficulty);
            }
        } else {
            match self.menu.handle(input, context) {
                Some(Pick::Chosen(Row::Seed)) => {
                    self.prompt = Some(Prompt::new("Seed", &self.seed))
                }
                Some(Pick::Chosen(Row::Shuffle)) => self.seed = fresh_seed(context),
                Some(Pick::Chosen(Row::Difficulty | Row::Play)) => {
                    return Next::Push(self.play());
                }
                Some(Pick::Adjusted(_, by)) => {
                    let wanted =
                        Difficulty::new(self.difficulty.get().saturating_add_signed(by as i8));
                    self.difficulty = wanted.unwrap_or(self.difficulty);
                }
                Some(Pick::Cancelled) => return Next::BACK,
                None => {}
            }
        }
        self.relabel();
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        draw_page(canvas, World::Orchard, AREA, "From a seed");
        self.menu.draw(canvas);
        let note = Rect::new(ROWS.x + 3, ROWS.bottom() + 8, ROWS.width - 6, 20);
        draw_paragraph(
            canvas,
            note,
            "The same seed and difficulty give the same level on any computer.",
            Ink::Steel,
        );
        if let Some(prompt) = &self.prompt {
            prompt.draw(canvas);
        }
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        if self.prompt.is_some() { Prompt::tips() } else { Tip::for_menu_with_dials() }
    }
}
