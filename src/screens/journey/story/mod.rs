//! The cutscenes: the opening, the winning back of each world's egg, and the ending.

mod script;
mod totals;

use crate::canvas::{Canvas, Ink, Point, Text};
use crate::catalog::journey;
use crate::sound::{Music, Track};
use crate::store::Cutscene;
use crate::ui::widgets::{draw_eggs_won, draw_sign};
use crate::ui::{
    Context, Destination, Device, Input, Intent, KeyHint, Next, Purpose, Reply, Screen,
};
use crate::world::World;
use script::Script;
use totals::Totals;

/// A key that was still being pressed for the level or the last scene must not skip the ending.
const SECONDS_BEFORE_THE_ENDING_SKIPS: f64 = 1.0;

pub struct Story {
    scene: Cutscene,
    is_first_viewing: bool,
    eggs_won: Vec<World>,
    /// The time in the scene's script.
    now: f64,
    /// The player's own figures, on which the ending waits.
    totals: Option<Totals>,
}

impl Story {
    pub fn new(scene: Cutscene, context: &Context) -> Self {
        let progress = &context.store.progress;
        let mut story = Self {
            scene,
            is_first_viewing: !progress.story.seen.contains(&scene),
            eggs_won: Vec::new(),
            now: 0.0,
            totals: None,
        };
        if scene != Cutscene::Opening {
            story.eggs_won = journey::eggs_won(progress);
        }
        story.now = story.start();
        story
    }

    fn world(&self) -> World {
        match self.scene {
            Cutscene::Opening => World::Meadow,
            Cutscene::Egg(world) => world,
            Cutscene::Ending => World::Night,
        }
    }

    fn script(&self) -> &'static Script {
        if self.scene == Cutscene::Opening { Script::opening() } else { Script::of(self.world()) }
    }

    /// The ending is the second part of the last world's script.
    fn start(&self) -> f64 {
        if self.scene == Cutscene::Ending { self.script().finale.unwrap_or(0.0) } else { 0.0 }
    }

    fn end(&self) -> f64 {
        let script = self.script();
        if self.scene == Cutscene::Ending {
            script.seconds
        } else {
            script.finale.unwrap_or(script.seconds)
        }
    }

    /// The scene has ended, or has been skipped. Only now does it count as seen, so that closing the
    /// game in the middle does not lose it.
    fn finish(&mut self, context: &mut Context) -> Next {
        let scene = self.scene;
        if self.is_first_viewing {
            context.store.progress.change(move |progress| _ = progress.story.seen.insert(scene));
        }
        let progress = &context.store.progress;
        if scene == Cutscene::Ending && self.totals.is_none() {
            self.now = self.end();
            self.totals = Some(Totals::of(progress));
            return Next::Dissolve;
        }
        if !self.is_first_viewing {
            return Next::BACK;
        }
        match (journey::cutscene_due(progress), journey::next_to_play(progress)) {
            (Some(next), _) => Next::Replace(Destination::Cutscene(next)),
            (None, Some(stop)) if scene == Cutscene::Opening => {
                Next::Replace(Destination::stop(stop, Purpose::Play))
            }
            _ => Next::Pop(Some(Reply::Onwards)),
        }
    }

    /// A key bar would cover the actors' feet, so the hint stands in a corner of the sky.
    fn draw_skip_hint(&self, canvas: &mut Canvas, context: &Context) {
        let hint = match context.device {
            Device::Keyboard => "Any key ▶",
            Device::Pad => "Any button ▶",
            Device::Touch => "Tap ▶",
        };
        let corner = Point::new(canvas.area().right() - 4, 4);
        Text::new(hint, Ink::White).outlined().draw_right(canvas, corner);
    }
}

impl Screen for Story {
    fn listens_for(&self) -> Vec<Intent> {
        vec![Intent::Wake]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let since = self.now - if self.totals.is_some() { self.end() } else { self.start() };
        let is_too_soon = self.scene == Cutscene::Ending && since < SECONDS_BEFORE_THE_ENDING_SKIPS;
        match input {
            Input::Press(Intent::Wake) | Input::Click(..) if !is_too_soon => self.finish(context),
            _ => Next::Stay,
        }
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        // The story pauses while the window is out of focus.
        if !context.focused {
            return Next::Stay;
        }
        let before = self.now;
        self.now += seconds;
        if !context.settings().reduced_motion {
            context.output.cues.extend(self.script().sounds_between(before, self.now));
        }
        if self.now >= self.end() && self.totals.is_none() {
            self.finish(context)
        } else {
            Next::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let script = self.script();
        let screen = context.viewport.screen;
        let now = match self.scene {
            _ if !context.settings().reduced_motion => self.now,
            Cutscene::Ending => script.seconds + 1.1,
            _ => script.still,
        };
        script.draw(canvas, self.world(), &self.eggs_won, now);

        if let Some(totals) = &self.totals {
            totals.draw(canvas, screen, now - script.seconds);
        } else if self.scene != Cutscene::Ending {
            let high = Point::new(screen.centre().x, 28.max(screen.height - 225));
            let sign = draw_sign(canvas, high, screen.width, &script.line, Ink::White);
            if self.scene != Cutscene::Opening {
                draw_eggs_won(canvas, Point::new(high.x, sign.bottom() + 9), &self.eggs_won);
            }
        }
        self.draw_skip_hint(canvas, context);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        Vec::new()
    }

    fn music(&self) -> Option<Music> {
        Some(Track::from(self.world()).into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused && !context.settings().reduced_motion
    }
}
