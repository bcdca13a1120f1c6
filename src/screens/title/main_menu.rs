//! The first screen, which leads with playing. Left alone, it goes into attract mode.

use crate::canvas::{Canvas, Rect};
use crate::catalog::{Drill, Playlist, journey, puzzles};
use crate::owner;
use crate::scene::Shower;
use crate::sound::{Music, Track};
use crate::store::PuzzleDay;
use crate::ui::widgets::{Item, Menu, Pick, draw_masthead, draw_panel};
use crate::ui::{Context, Destination, Input, Intent, KeyHint, Next, Reply, Screen};
use crate::world::World;

const IDLE_SECONDS: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Play,
    Practise,
    Puzzles,
    Daily,
    Endless,
    Open,
    More,
    BackUp,
}

pub struct Title {
    menu: Menu<Choice>,
    shower: Shower,
    idle: f64,
    age: f64,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        let shower = Shower::new(world_reached(context), context.viewport);
        Self { menu: Menu::new(items(context)), shower, idle: 0.0, age: 0.0 }
    }
}

fn level_reached(context: &Context) -> Option<Playlist> {
    journey::next_to_play(&context.store.progress).map(|place| Playlist::built_in().at(place))
}

fn world_reached(context: &Context) -> World {
    level_reached(context).map_or(World::Night, |it| it.current().world)
}

fn items(context: &Context) -> Vec<Item<Choice>> {
    let progress = &context.store.progress;
    let play = match level_reached(context).filter(|_| !journey::is_newcomer(progress)) {
        Some(level) => Item::new(Choice::Play, "Continue").showing(level.current().origin.label()),
        None => Item::new(Choice::Play, "Play"),
    };
    let cause = progress.mistakes.costliest_cause();
    let practise = cause.map(|cause| Item::new(Choice::Practise, "Practise").showing(cause.name()));
    let routes_left = progress.puzzle_day(context.today()).map(PuzzleDay::routes_left);
    let daily = match routes_left {
        _ if !progress.has_played_on(context.today()) => "",
        _ if owner::try_goes_on(&context.store, context.today()) => "begun",
        Some(1..) => "begun",
        _ => "done",
    };
    let solved = match puzzles::count_solved(progress) {
        0 => String::new(),
        solved => format!("{solved} solved"),
    };
    let others = [
        Item::new(Choice::Puzzles, "Puzzles").showing(solved),
        Item::new(Choice::Daily, "Daily").showing(daily),
        Item::new(Choice::Endless, "Endless"),
        Item::new(Choice::Open, "Open a file"),
        Item::new(Choice::More, "More…"),
    ];
    let is_at_risk = !context.host().abilities().can_keep_saves && progress.has_records();
    let back_up = is_at_risk.then(|| Item::new(Choice::BackUp, "Back up your saves"));
    [play].into_iter().chain(practise).chain(others).chain(back_up).collect()
}

fn practice(context: &mut Context) -> Next {
    let set = context.store.progress.mistakes.short_set(context.today());
    let drills: Vec<_> = set.into_iter().filter_map(Drill::of_kept).collect();
    let (Some(cause), false) =
        (context.store.progress.mistakes.costliest_cause(), drills.is_empty())
    else {
        context.refuse("The kept mistakes cannot be read.");
        return Next::Stay;
    };
    context.notify(format!("What costs you most: {}.", cause.name().to_lowercase()));
    Next::Push(Destination::Practice { drills, offers_level: false })
}

impl Screen for Title {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if input != Input::FocusLost {
            self.idle = 0.0;
        }
        Next::Push(match self.menu.handle(input, context) {
            Some(Pick::Chosen(Choice::Play)) => Destination::Map,
            Some(Pick::Chosen(Choice::Practise)) => return practice(context),
            Some(Pick::Chosen(Choice::Puzzles)) => Destination::Puzzles,
            Some(Pick::Chosen(Choice::Daily)) => Destination::Daily,
            Some(Pick::Chosen(Choice::Endless)) => Destination::Endless,
            Some(Pick::Chosen(Choice::Open)) => Destination::FilePicker,
            Some(Pick::Chosen(Choice::More)) => Destination::More { selects_quit: false },
            Some(Pick::Chosen(Choice::BackUp)) => Destination::Saves,
            Some(Pick::Cancelled) if context.host().abilities().can_quit => {
                Destination::More { selects_quit: true }
            }
            _ => return Next::Stay,
        })
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        // Another game, a file of saves or midnight may change any of this.
        self.menu.follow_items(items(context));
        self.shower.set_world(world_reached(context));
        let shown = if self.is_moving(context) { seconds } else { 0.0 };
        self.shower.pass(shown, context);
        (self.age, self.idle) = (self.age + shown, self.idle + seconds);
        if self.idle < IDLE_SECONDS { Next::Stay } else { Next::Push(Destination::Attract) }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (viewport, mut area) = (context.viewport, context.viewport.body.narrowed(4));
        self.shower.draw(canvas);
        let masthead = if viewport.is_narrow() { 76 } else { 66 };
        let spare = |columns| area.height - masthead - self.menu.height(columns, viewport) - 9;
        let columns = if spare(1) < 0 && !viewport.is_narrow() { 2 } else { 1 };
        let (spare, height) = (spare(columns).max(0), self.menu.height(columns, viewport));
        area.take_top(spare / 3);
        draw_masthead(canvas, &mut area.take_top(masthead), self.age);
        area.take_top(3 + spare / 8);
        let menu = Rect {
            height: height.min(area.height - 4),
            ..area.middle(140 * columns as i32, area.height)
        };
        draw_panel(canvas, menu.inset(-3));
        self.menu.draw(canvas, menu, viewport);
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let mut key_hints =
            vec![KeyHint::upright("choose"), KeyHint::for_keys(Intent::Choose, "confirm")];
        key_hints.extend(
            context.full_screen().map(|_| KeyHint::for_keys(Intent::FullScreen, "full screen")),
        );
        key_hints
    }

    fn resume(&mut self, _reply: Option<Reply>, context: &mut Context) -> Next {
        self.idle = 0.0;
        self.update(0.0, context)
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Title.into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused && !context.settings().reduced_motion
    }
}
