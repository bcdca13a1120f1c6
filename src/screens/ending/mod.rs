//! The scene at the end of a world. The last world's is the ending, which waits on the player's
//! own figures.

mod figures;
mod story;

use super::screen::{
    Context, Destination, Device, Input, Intent, Next, Purpose, Reply, Screen, Tip,
};
use crate::canvas::Canvas;
use crate::catalog::Playlist;
use crate::sound::{Music, Track};
use crate::world::World;
use figures::{Totals, draw_caption};
use story::Story;

pub struct Ending {
    /// At the world's last level.
    playlist: Playlist,
    /// Only at the end of the campaign.
    totals: Option<Totals>,
    age: f64,
}

impl Ending {
    pub fn new(playlist: Playlist, context: &Context) -> Self {
        let is_last = playlist.current().ends_the_campaign();
        Self { totals: is_last.then(|| Totals::of(&context.store.progress)), playlist, age: 0.0 }
    }

    fn world(&self) -> World {
        self.playlist.current().world
    }

    fn story(&self) -> &'static Story {
        Story::of(self.world())
    }

    fn is_told(&self) -> bool {
        self.age >= self.story().seconds
    }

    fn go_on(&mut self) -> Next {
        let back = Next::Pop(Some(Reply::Reached(self.playlist.index())));
        match (&self.totals, self.playlist.next()) {
            (None, Some(next)) => Next::Replace(Destination::Load(next, Purpose::Play)),
            (Some(_), _) if !self.is_told() => {
                self.age = self.story().seconds;
                Next::Dissolve
            }
            _ => back,
        }
    }
}

impl Screen for Ending {
    fn listens_for(&self) -> Vec<Intent> {
        vec![Intent::Wake]
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        match input {
            Input::Press(Intent::Wake) | Input::Click(..) => self.go_on(),
            _ => Next::Stay,
        }
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        // A story is not told to an empty room.
        if !context.focused {
            return Next::Stay;
        }
        let (before, was_told) = (self.age, self.is_told());
        self.age += seconds;
        if !context.settings().reduced_motion {
            context.output.cues.extend(self.story().sounds_between(before, self.age));
        }
        match &self.totals {
            _ if self.is_told() == was_told => Next::Stay,
            Some(_) => Next::Dissolve,
            None => self.go_on(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (story, world) = (self.story(), self.world());
        let now = if context.settings().reduced_motion { story.still } else { self.age };
        story.draw(canvas, world, now);
        match &self.totals {
            Some(totals) if self.is_told() => {
                totals.draw(canvas, now - story.seconds);
            }
            _ if story.caption.until.is_some_and(|until| (until..story.seconds).contains(&now)) => {
            }
            _ => draw_caption(canvas, world, &story.caption, &context.store.progress, now),
        }
    }

    fn tips(&self, context: &Context) -> Vec<Tip> {
        let has_keys = context.device == Device::Keyboard;
        vec![Tip::new(Intent::Wake, if has_keys { "or any key to go on" } else { "go on" })]
    }

    fn music(&self) -> Option<Music> {
        Some(Track::from(self.world()).into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused && !context.settings().reduced_motion
    }
}
