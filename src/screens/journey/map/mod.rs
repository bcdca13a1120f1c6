//! The journey: a path through each world, with the egg and the encore at its end. Every level is
//! open from the start, so that none can block a player.

mod view;

use crate::campaign;
use crate::canvas::Canvas;
use crate::catalog::{Playlist, journey};
use crate::formats::counted;
use crate::solver::rating::Rating;
use crate::sound::{Cue, Music, Track};
use crate::store::Progress;
use crate::ui::widgets::{MENU_INTENTS, Pager, bonus_level_condition};
use crate::ui::{
    Button, Context, Destination, Input, Intent, KeyHint, Next, Purpose, Reply, Screen,
};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stop {
    Level(usize),
    Egg,
    BonusLevel,
}

pub struct Map {
    world: World,
    stop: Stop,
    /// Of the level at the stop, once it has been worked out.
    rating: Option<Rating>,
    pager: Pager,
    /// Until a newcomer has been sent into the opening.
    is_new: bool,
    age: f64,
}

fn stops(world: World) -> Vec<Stop> {
    (0..campaign::levels_of(world).len())
        .map(Stop::Level)
        .chain([Stop::Egg, Stop::BonusLevel])
        .collect()
}

/// Where a place among the built-in levels lies, if it is on the journey.
fn stop_at(place: usize) -> Option<(World, Stop)> {
    World::ALL.into_iter().find_map(|world| {
        let index = place.checked_sub(journey::first_place_of(world))?;
        (index < campaign::levels_of(world).len()).then_some((world, Stop::Level(index)))
    })
}

/// Where the hen stands.
fn reached(progress: &Progress) -> (World, Stop) {
    journey::next_to_play(progress).and_then(stop_at).unwrap_or((World::Night, Stop::Egg))
}

/// What the world's egg still needs, if it is not won.
fn egg_condition(world: World, progress: &Progress) -> Option<String> {
    match journey::short_of_egg(world, progress) {
        (0, _) => None,
        (1, true) => Some("Win a medal on the last level.".into()),
        (short, true) => Some(format!("Win medals on {short} more levels, the last among them.")),
        (short, false) => Some(format!("Win a medal on {}.", counted(short as u64, "more level"))),
    }
}

impl Map {
    pub fn new(context: &Context) -> Self {
        let progress = &context.store.progress;
        let waiting = journey::waiting_run(&context.store).and_then(stop_at);
        let (world, stop) = waiting.unwrap_or_else(|| reached(progress));
        let is_new = journey::is_newcomer(progress);
        Self { world, stop, rating: None, pager: Pager::default(), is_new, age: 0.0 }
    }

    fn go_to(&mut self, (world, stop): (World, Stop)) {
        if (world, stop) != (self.world, self.stop) {
            (self.world, self.stop, self.rating) = (world, stop, None);
        }
    }

    fn turn(&mut self, worlds: i64, stop: Stop) {
        self.go_to((
            World::in_turn(
                (self.world as i64 + worlds).rem_euclid(World::ALL.len() as i64) as usize
            ),
            stop,
        ));
    }

    /// Along the path, which runs on into the next world.
    fn walk(&mut self, right: i64) {
        let stops = stops(self.world);
        let index = stops.iter().position(|&stop| stop == self.stop).unwrap_or(0);
        match index.checked_add_signed(right as isize).and_then(|next| stops.get(next)) {
            Some(&stop) => self.go_to((self.world, stop)),
            None => self.turn(right, if right > 0 { Stop::Level(0) } else { Stop::BonusLevel }),
        }
    }

    /// None at the egg, and at an encore that is locked.
    fn playlist(&self, progress: &Progress) -> Option<Playlist> {
        match self.stop {
            Stop::Level(index) => {
                Some(Playlist::built_in().at(journey::first_place_of(self.world) + index))
            }
            Stop::BonusLevel if journey::short_of_bonus_level(self.world, progress) == 0 => {
                Some(journey::bonus_level_of(self.world))
            }
            Stop::Egg | Stop::BonusLevel => None,
        }
    }

    fn open(&self, purpose: Purpose, context: &mut Context) -> Next {
        let progress = &context.store.progress;
        let destination = match (self.playlist(progress), self.stop) {
            (Some(playlist), _) => Ok(Destination::Load(playlist, purpose)),
            (None, Stop::Egg) => {
                egg_condition(self.world, progress).map_or(Ok(Destination::Story(self.world)), Err)
            }
            (None, _) => {
                Err(bonus_level_condition(journey::short_of_bonus_level(self.world, progress)))
            }
        };
        match destination {
            Ok(destination) => {
                context.cue(Cue::Confirm);
                Next::Push(destination)
            }
            Err(condition) => {
                context.refuse(format!("Not yet. {condition}"));
                Next::Stay
            }
        }
    }
}

impl Screen for Map {
    fn listens_for(&self) -> Vec<Intent> {
        [&MENU_INTENTS[..], &[Intent::Watch, Intent::Edit, Intent::NextPage]].concat()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let before = (self.world, self.stop);
        if let Some(purpose) = input.intent().and_then(Purpose::asked_by) {
            return self.open(purpose, context);
        }
        match (input, input.intent(), input.direction()) {
            (_, Some(Intent::Back), _) | (Input::Click(Button::Other, _), ..) => {
                context.cue(Cue::Back);
                return Next::BACK;
            }
            (_, Some(Intent::NextPage), _) => self.turn(1, Stop::Level(0)),
            (_, Some(Intent::First), _) => self.go_to((self.world, Stop::Level(0))),
            (_, Some(Intent::Last), _) => self.go_to((self.world, Stop::BonusLevel)),
            (_, _, Some((0, up))) => self.turn(-up.signum(), self.stop),
            (_, _, Some((right, _))) => self.walk(right),
            (Input::Hover(point) | Input::Click(_, point), ..) => {
                if let Some(stop) = self.stop_under(point, context.viewport) {
                    self.go_to((self.world, stop));
                    if let Input::Click(..) = input {
                        return self.open(Purpose::Play, context);
                    }
                } else if let Some(worlds) = self.pager.turn(input) {
                    self.turn(worlds, Stop::Level(0));
                }
            }
            _ => {}
        }
        context.output.cues.extend(((self.world, self.stop) != before).then_some(Cue::Select));
        if self.world == before.0 { Next::Stay } else { Next::Dissolve }
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if std::mem::take(&mut self.is_new) {
            return Next::Push(Destination::Opening);
        }
        self.age += if self.is_moving(context) { seconds } else { 0.0 };
        if self.rating.is_none() {
            self.rating = self.level(&context.store.progress).map(|(level, _)| Rating::of(level));
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_view(canvas, context);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::left_right("level"),
            KeyHint::up_down("world"),
            KeyHint::new(Intent::Choose, "play"),
            KeyHint::keys_only(Intent::Watch, "watch"),
            KeyHint::new(Intent::Back, "back"),
        ]
    }

    fn on_return(&mut self, reply: Option<Reply>, context: &mut Context) -> Next {
        match reply {
            // An encore stands alone, in place 0.
            Some(Reply::Reached(0)) if self.stop == Stop::BonusLevel => {}
            Some(Reply::Reached(place)) => {
                stop_at(place).into_iter().for_each(|stop| self.go_to(stop))
            }
            Some(Reply::Onwards) => self.go_to(reached(&context.store.progress)),
            Some(Reply::PlayAgain) | None => {}
        }
        self.update(0.0, context)
    }

    fn music(&self) -> Option<Music> {
        Some(Track::from(self.world).into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused && !context.settings().reduced_motion
    }

    fn holds_input(&self) -> bool {
        self.is_new
    }

    fn is_blank(&self) -> bool {
        self.is_new
    }
}
