//! The map: a path through each world, with its egg at the end. Every level is open from the start,
//! so that none can block a player.

mod marker;
mod view;

use crate::canvas::{Canvas, Point};
use crate::catalog::{Drill, journey};
use crate::sound::{Cue, Music, Track};
use crate::store::Cutscene;
use crate::ui::widgets::{MENU_INTENTS, Pager};
use crate::ui::{
    Button, Context, Destination, Input, Intent, KeyHint, Next, Purpose, Reply, Screen,
};
use crate::world::World;
use marker::Marker;
use view::Layout;

pub struct Map {
    cursor: Marker,
    pager: Pager,
    /// A scene to play before the map is shown.
    cutscene_due: Option<Cutscene>,
    age: f64,
}

impl Map {
    pub fn new(context: &Context) -> Self {
        let progress = &context.store.progress;
        let waiting = journey::waiting_run(&context.store).map(Marker::of_stop);
        Self {
            cursor: waiting.unwrap_or_else(|| Marker::reached(progress)),
            pager: Pager::default(),
            cutscene_due: journey::cutscene_due(progress),
            age: 0.0,
        }
    }

    fn world(&self) -> World {
        self.cursor.world()
    }

    /// Goes to the first stop of the next world, or of the one before.
    fn turn(&mut self, direction: i64) {
        let count = World::ALL.len() as i64;
        let world = World::in_turn((self.world() as i64 + direction).rem_euclid(count) as usize);
        self.cursor = Marker::of_stop(&journey::path_of(world)[0]);
    }

    /// Along the path, which runs on into the next world.
    fn walk(&mut self, direction: i64) {
        let markers: Vec<_> = World::ALL.into_iter().flat_map(Marker::all_of).collect();
        let index = markers.iter().position(|&marker| marker == self.cursor).unwrap_or(0);
        self.cursor = markers[(index as i64 + direction).rem_euclid(markers.len() as i64) as usize];
    }

    fn open(&self, purpose: Purpose, context: &mut Context) -> Next {
        if let Some(condition) = self.cursor.condition(&context.store.progress) {
            context.refuse(format!("Not yet. {condition}"));
            return Next::Stay;
        }
        context.cue(Cue::Confirm);
        Next::Push(self.cursor.destination(purpose))
    }

    /// Whether the cursor is on a level whose solution may be watched from here.
    fn is_on_level(&self) -> bool {
        self.cursor.stop().is_some_and(|stop| stop.is_level())
    }

    /// Moves the cursor under the pointer. Returns whether a click there would open something.
    fn point_at(&mut self, point: Point, context: &Context) -> bool {
        let layout = Layout::of(self.world(), context.viewport);
        if let Some(marker) = layout.marker_under(point) {
            self.cursor = marker;
            return true;
        }
        layout.card.contains(point)
    }
}

/// Opens the saved mistakes that have waited longest.
fn practise(context: &mut Context) -> Next {
    let saved = context.store.progress.mistakes.next_to_practise();
    let drills: Vec<_> = saved.into_iter().filter_map(Drill::of_saved).collect();
    if drills.is_empty() {
        context.refuse("You have no mistakes to practise.");
        return Next::Stay;
    }
    Next::Push(Destination::Practice(drills))
}

impl Screen for Map {
    fn listens_for(&self) -> Vec<Intent> {
        let mut intents = MENU_INTENTS.to_vec();
        intents.extend([Intent::NextPage, Intent::Practise]);
        if self.is_on_level() {
            intents.extend([Intent::Watch, Intent::Edit]);
        }
        intents
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Some(purpose) = input.intent().and_then(Purpose::asked_by) {
            return self.open(purpose, context);
        }
        let before = self.cursor;
        let markers = Marker::all_of(self.world());
        match (input, input.direction()) {
            (Input::Press(Intent::Back) | Input::Click(Button::Other, _), _) => {
                context.cue(Cue::Back);
                return Next::BACK;
            }
            (Input::Press(Intent::Practise), _) => return practise(context),
            (Input::Press(Intent::NextPage), _) => self.turn(1),
            (Input::Press(Intent::First), _) => self.cursor = markers[0],
            (Input::Press(Intent::Last), _) => self.cursor = markers[markers.len() - 1],
            (_, Some((0, up))) => self.turn(-up.signum()),
            (_, Some((right, _))) => self.walk(right),
            (Input::Hover(point), _) => _ = self.point_at(point, context),
            (Input::Click(_, point), _) => {
                if self.point_at(point, context) {
                    return self.open(Purpose::Play, context);
                }
                if let Some(direction) = self.pager.turn(input) {
                    self.turn(direction);
                }
            }
            _ => {}
        }
        if self.cursor != before {
            context.cue(Cue::Select);
        }
        if self.world() == before.world() { Next::Stay } else { Next::Dissolve }
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if let Some(scene) = self.cutscene_due.take() {
            return Next::Push(Destination::Cutscene(scene));
        }
        if self.is_moving(context) {
            self.age += seconds;
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context);
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let verb = match self.cursor {
            Marker::Stop(_) => "play",
            Marker::Cutscene(_) => "watch",
            Marker::SideLevels(_) => "open",
        };
        let mut hints = vec![
            KeyHint::left_right("level"),
            KeyHint::up_down("world"),
            KeyHint::new(Intent::Choose, verb),
        ];
        if self.is_on_level() {
            hints.push(KeyHint::keys_only(Intent::Watch, "watch"));
        }
        if !context.store.progress.mistakes.all().is_empty() {
            hints.push(KeyHint::new(Intent::Practise, "old mistakes"));
        }
        hints.push(KeyHint::new(Intent::Back, "back"));
        hints
    }

    /// However the player has left a level's results, a scene that it has won plays now.
    fn on_return(&mut self, reply: Option<Reply>, context: &mut Context) -> Next {
        let progress = &context.store.progress;
        match reply {
            Some(Reply::Reached(place)) if place < journey::path().len() => {
                self.cursor = Marker::Stop(place)
            }
            Some(Reply::Onwards) => self.cursor = Marker::reached(progress),
            _ => {}
        }
        self.cutscene_due = journey::cutscene_due(progress);
        self.update(0.0, context)
    }

    fn music(&self) -> Option<Music> {
        Some(Track::from(self.world()).into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused && !context.settings().reduced_motion
    }

    fn holds_input(&self) -> bool {
        self.cutscene_due.is_some()
    }

    fn is_blank(&self) -> bool {
        self.cutscene_due.is_some()
    }
}
