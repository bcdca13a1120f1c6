//! A generated level from a typed seed.

use crate::canvas::{Backdrop, Canvas, Mood};
use crate::catalog::{Origin, Recipe};
use crate::generate::Difficulty;
use crate::ui::widgets::{Dialog, Item, MENU_INTENTS, Prompt};
use crate::ui::{Context, Destination, Input, Intent, KeyHint, Next, Screen};
use crate::world::World;

const ABOUT: &str = "The same seed and difficulty give the same level on any computer.";
const DIFFICULTY: &str = "Difficulty";

pub struct SeedMenu {
    seed: String,
    difficulty: Difficulty,
    panel: Dialog<Self>,
}

impl SeedMenu {
    pub fn new(context: &mut Context) -> Self {
        let mut screen = Self {
            seed: context.fresh_seed(),
            difficulty: Difficulty::EASIEST,
            panel: Dialog::explaining("From a seed", ABOUT.into(), Vec::new()),
        };
        screen.refresh_items();
        screen
    }

    fn refresh_items(&mut self) {
        self.panel.menu.set_items(vec![
            Item::new("Type a seed", |screen: &mut Self, _| Next::dialog(screen.prompt()))
                .showing(&self.seed),
            Item::doing("Pick one for me", |screen: &mut Self, context| {
                screen.seed = context.fresh_seed();
            }),
            Item::dial(DIFFICULTY, self.difficulty, Self::turn_difficulty),
            Item::new("Play", |screen: &mut Self, _| screen.play()),
        ]);
    }

    fn prompt(&self) -> Prompt<Self> {
        Prompt::new("Seed", &self.seed, |screen: &mut Self, seed, _| {
            screen.seed = seed;
            screen.refresh_items();
            screen.panel.menu.select(DIFFICULTY);
        })
    }

    fn turn_difficulty(&mut self, step: i32, _context: &mut Context) -> Next {
        if step == 0 {
            return self.play();
        }
        let wanted = Difficulty::new(self.difficulty.get().saturating_add_signed(step as i8));
        self.difficulty = wanted.unwrap_or(self.difficulty);
        Next::Stay
    }

    fn play(&self) -> Next {
        let origin = Origin::Generated(Recipe::Seed(self.seed.clone(), self.difficulty));
        let world = World::in_turn(usize::from(self.difficulty.get() - 1) / 2);
        Next::Push(Destination::play(origin, world))
    }
}

impl Screen for SeedMenu {
    fn listens_for(&self) -> Vec<Intent> {
        [&MENU_INTENTS[..], &[Intent::Paste]].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        // The player may start typing a seed without choosing the item first.
        if let Input::Typed(letter) = input
            && letter != ' '
        {
            let mut prompt = self.prompt();
            prompt.type_letter(letter);
            return Next::dialog(prompt);
        }
        let Some(action) = self.panel.menu.handle(input, context) else { return Next::Stay };
        let next = action.run(self, context);
        self.refresh_items();
        next
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        Backdrop::of(World::Orchard).draw(canvas, Mood::default());
        self.panel.draw_panel(canvas, context.viewport);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        KeyHint::for_menu_with_dials()
    }
}
