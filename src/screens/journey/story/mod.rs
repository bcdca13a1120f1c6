//! The opening, the scene in which a world's egg is won back, and the ending, which needs all five.

mod script;
mod totals;

use crate::canvas::{Canvas, Ink, Point};
use crate::catalog::{Playlist, journey};
use crate::sound::{Music, Track};
use crate::ui::widgets::{draw_eggs_won, draw_sign};
use crate::ui::{
    Context, Destination, Device, Input, Intent, KeyHint, Next, Purpose, Reply, Screen,
};
use crate::world::World;
use script::Script;
use totals::Totals;

enum Part {
    Opening,
    Egg,
    /// It waits on the player's own figures.
    Finale(Totals),
}

pub struct Story {
    part: Part,
    world: World,
    won: Vec<World>,
    age: f64,
}

impl Story {
    pub fn opening(context: &mut Context) -> Self {
        context.store.progress.change(|progress| progress.has_seen_opening = true);
        Self { part: Part::Opening, world: World::Meadow, won: Vec::new(), age: 0.0 }
    }

    pub fn of_egg(world: World, context: &Context) -> Self {
        Self { part: Part::Egg, world, won: journey::eggs_won(&context.store.progress), age: 0.0 }
    }

    fn story(&self) -> &'static Script {
        if let Part::Opening = self.part { Script::opening() } else { Script::of(self.world) }
    }

    fn is_told(&self) -> bool {
        let Script { seconds, finale, .. } = *self.story();
        self.age
            >= if let Part::Finale(_) = self.part { seconds } else { finale.unwrap_or(seconds) }
    }

    fn go_on(&mut self, context: &Context) -> Next {
        match self.part {
            Part::Opening => Next::Replace(Destination::Load(Playlist::built_in(), Purpose::Play)),
            Part::Egg if self.won.len() == World::ALL.len() => {
                (self.part, self.world) =
                    (Part::Finale(Totals::of(&context.store.progress)), World::Night);
                self.age = self.story().finale.unwrap_or(0.0);
                Next::Dissolve
            }
            Part::Finale(_) if !self.is_told() => {
                self.age = self.story().seconds;
                Next::Dissolve
            }
            Part::Egg | Part::Finale(_) => Next::Pop(Some(Reply::Onwards)),
        }
    }
}

impl Screen for Story {
    fn listens_for(&self) -> Vec<Intent> {
        vec![Intent::Wake]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Press(Intent::Wake) | Input::Click(..) => self.go_on(context),
            _ => Next::Stay,
        }
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        // The story pauses while the window is out of focus.
        if !context.focused {
            return Next::Stay;
        }
        let (before, was_told) = (self.age, self.is_told());
        self.age += seconds;
        if !context.settings().reduced_motion {
            context.output.cues.extend(self.story().sounds_between(before, self.age));
        }
        match self.part {
            _ if self.is_told() == was_told => Next::Stay,
            Part::Finale(_) => Next::Dissolve,
            Part::Opening | Part::Egg => self.go_on(context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (story, body) = (self.story(), context.viewport.body);
        let now = match (&self.part, context.settings().reduced_motion) {
            (_, false) => self.age,
            (Part::Finale(_), true) => story.seconds + 1.1,
            (_, true) => story.still,
        };
        story.draw(canvas, self.world, &self.won, now);
        let high = Point::new(body.centre().x, 16.max(body.height - 210));
        match &self.part {
            Part::Finale(totals) if self.is_told() => {
                totals.draw(canvas, body, now - story.seconds)
            }
            Part::Finale(_) => {}
            Part::Opening => _ = draw_sign(canvas, high, body.width, &story.line, Ink::White),
            Part::Egg => {
                let sign = draw_sign(canvas, high, body.width, &story.line, Ink::White);
                draw_eggs_won(canvas, Point::new(high.x, sign.bottom() + 9), &self.won);
            }
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let has_keys = context.device == Device::Keyboard;
        vec![KeyHint::keys_only(
            Intent::Wake,
            if has_keys { "or any key to go on" } else { "go on" },
        )]
    }

    fn music(&self) -> Option<Music> {
        Some(Track::from(self.world).into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused && !context.settings().reduced_motion
    }
}
