//! A generated level from a typed seed.

use crate::canvas::{Backdrop, Canvas, Mood};
use crate::catalog::{Origin, Recipe};
use crate::generate::Difficulty;
use crate::ui::widgets::{Answer, Dialog, Item, MENU_INTENTS, Pick, Prompt};
use crate::ui::{Context, Destination, Input, Intent, KeyHint, Next, Screen};
use crate::world::World;

const ABOUT: &str = "The same seed and difficulty give the same level on any computer.";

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
    dialog: Dialog<Row>,
    prompt: Option<Prompt>,
}

impl SeedMenu {
    pub fn new(context: &mut Context) -> Self {
        let mut screen = Self {
            seed: context.fresh_seed(),
            difficulty: Difficulty::EASIEST,
            dialog: Dialog::explaining("From a seed", ABOUT.into(), Vec::new()),
            prompt: None,
        };
        screen.relabel();
        screen
    }

    fn relabel(&mut self) {
        self.dialog.menu.set_items(vec![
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
                self.dialog.menu.select(Row::Difficulty);
            }
        } else {
            match self.dialog.menu.handle(input, context) {
                Some(Pick::Chosen(Row::Seed)) => {
                    self.prompt = Some(Prompt::new("Seed", &self.seed))
                }
                Some(Pick::Chosen(Row::Shuffle)) => self.seed = context.fresh_seed(),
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

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        Backdrop::of(World::Orchard).draw(canvas, Mood::default());
        self.dialog.draw_undimmed(canvas, context.viewport);
        self.prompt.iter().for_each(|prompt| prompt.draw(canvas, context.viewport));
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        if self.prompt.is_some() { Prompt::key_hints() } else { KeyHint::for_menu_with_dials() }
    }
}
