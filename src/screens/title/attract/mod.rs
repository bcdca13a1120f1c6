//! Left alone, the game is an arcade cabinet: logo, demonstration and high scores, world by world.

mod demonstration;

use std::sync::Arc;

use crate::campaign;
use crate::canvas::{Canvas, Ink, Point, Text};
use crate::catalog::Medals;
use crate::catalog::{LoadedLevel, Loader, Origin, Playlist, Recipe, journey};
use crate::generate::Difficulty;
use crate::host::Job;
use crate::scene::Shower;
use crate::sound::{Music, Track};
use crate::store::Store;
use crate::ui::widgets::{
    HEADING_HEIGHT, HIGH_SCORES_HEIGHT, MEDAL_COUNTS_WIDTH, draw_centred, draw_game_title,
    draw_headed_panel, draw_high_scores, draw_medal_counts, draw_sign,
};
use crate::ui::{Context, Device, Input, Intent, KeyHint, Next, Screen};
use crate::world::World;
use demonstration::Demonstration;

const LOGO_SECONDS: f64 = 4.0;
/// So that a folder of nothing but bad files is not read without rest.
const SKIPPING_SECONDS: f64 = 1.0;
const SCORES_SECONDS: f64 = 6.0;
/// These are brisk and full, but can still be followed.
const DIFFICULTIES: [u8; 4] = [4, 5, 6, 7];
/// After a first Escape, a cabinet says for this long how to leave.
const LEAVING_SECONDS: f64 = 4.0;

enum Page {
    /// While it shows, the next level is made.
    Logo(Loader, Option<Arc<LoadedLevel>>),
    Demonstration(Box<Demonstration>),
    Scores(Medals),
    /// Past a file that cannot be read, or has nothing to catch.
    Skipping,
    /// A cabinet's folders are being read again.
    Listing(Job<Playlist>),
}

pub struct Attract {
    page: Page,
    /// The seconds on this page.
    age: f64,
    world: World,
    shower: Shower,
    /// A cabinet's levels. Without them it picks its own, and any key ends it.
    playlist: Option<Playlist>,
    /// For how much longer the way to leave is shown.
    leaving: f64,
}

impl Attract {
    pub fn new(playlist: Option<Playlist>, context: &mut Context) -> Self {
        let world = World::in_turn(context.fresh_number() as usize);
        let page = scores(context);
        let shower = Shower::new(world, context.viewport);
        let mut attract = Self { page, age: 0.0, world, shower, playlist, leaving: 0.0 };
        attract.page = attract.logo(context);
        attract
    }

    fn logo(&mut self, context: &mut Context) -> Page {
        let entry = self.playlist.as_ref().map(Playlist::current);
        self.world = entry.map_or(self.world.next(), |entry| entry.world);
        self.shower.set_world(self.world);
        let origin =
            entry.map_or_else(|| own_choice(self.world, context), |entry| entry.origin.clone());
        Page::Logo(Loader::start(origin, &context.jobs), None)
    }

    /// A cabinet has no scores to show, and goes on to its next level.
    fn after_level(&mut self, context: &mut Context) -> Page {
        let Some(playlist) = &self.playlist else { return scores(context) };
        let next = playlist.at(playlist.index() + 1);
        let seed = context.fresh_number();
        Page::Listing(
            context.jobs.start("Reading a folder", move |task| next.refreshed(task.host(), seed)),
        )
    }

    fn next_page(&mut self, seconds: f64, context: &mut Context) -> Option<Page> {
        match &mut self.page {
            Page::Logo(loader, loaded) => match loader.poll() {
                // A level with nothing to catch makes no show.
                Some(Ok(level)) if level.solved.optimum() == 0 => Some(Page::Skipping),
                Some(Ok(level)) => {
                    *loaded = Some(level);
                    None
                }
                Some(Err(error)) => {
                    context.output.errors.push(error.to_string());
                    Some(Page::Skipping)
                }
                None => {
                    let loaded = loaded.take_if(|_| self.age >= LOGO_SECONDS)?;
                    let world = loaded.level().about.world.unwrap_or(self.world);
                    Some(Page::Demonstration(Box::new(Demonstration::new(loaded, world, context))))
                }
            },
            Page::Demonstration(demonstration) => {
                demonstration.pass(seconds, context);
                let loaded = demonstration.finished()?;
                if self.playlist.is_some() {
                    context.print_result(loaded, loaded.solved.optimal.state());
                }
                Some(self.after_level(context))
            }
            Page::Skipping => (self.age >= SKIPPING_SECONDS).then(|| self.after_level(context)),
            Page::Scores(_) => (self.age >= SCORES_SECONDS).then(|| self.logo(context)),
            Page::Listing(job) => {
                self.playlist = job.poll()?.ok().or(self.playlist.take());
                Some(self.logo(context))
            }
        }
    }
}

/// Half of the time, where there is one, the level is one that the player has finished and is not
/// playing again. No other campaign level is ever given away.
fn own_choice(world: World, context: &mut Context) -> Origin {
    let roll = context.fresh_number() as usize;
    let Store { progress, runs, .. } = &context.store;
    let is_done_with = |id| progress.record(id).is_some() && runs.run(id).is_none();
    let on_path =
        journey::path_of(world).iter().filter(|stop| !stop.is_puzzle() && stop.is_passed(progress));
    let beside = campaign::side_levels_of(world).iter().zip(journey::side_level_ids(world));
    let levels = on_path.map(|stop| (stop.level, &stop.id)).chain(beside);
    let finished: Vec<_> =
        levels.filter(|(_, id)| is_done_with(id)).map(|(level, _)| level).collect();
    match finished.get(roll % (2 * finished.len()).max(1)) {
        Some(level) => Origin::BuiltIn(level),
        None => {
            let difficulty = Difficulty::new(DIFFICULTIES[roll % DIFFICULTIES.len()])
                .unwrap_or(Difficulty::EASIEST);
            Origin::Generated(Recipe::Seed(format!("attract {roll}"), difficulty))
        }
    }
}

fn scores(context: &Context) -> Page {
    Page::Scores(journey::medals_on(journey::path(), &context.store.progress))
}

fn draw_scores(canvas: &mut Canvas, medals: Medals, context: &Context) {
    let games = context.store.progress.high_scores.table();
    let area = context
        .viewport
        .screen
        .inset(4)
        .middle(240, HEADING_HEIGHT + HIGH_SCORES_HEIGHT + 22)
        .moved(0, -5);
    let mut inside = draw_headed_panel(canvas, area, "High scores").inset(2);
    let mut foot = inside.take_bottom(8);
    draw_medal_counts(canvas, foot.take_right(MEDAL_COUNTS_WIDTH).corner(), medals);
    Text::new(&format!("Medals: {} of {}", medals.total(), medals.levels), Ink::Fog)
        .draw(canvas, foot.corner().offset(2, 0));
    if !games.is_empty() {
        draw_high_scores(canvas, inside, &games, None);
        return;
    }
    Text::new("None yet", Ink::Gold).scaled(2).draw_centred(canvas, inside.take_top(52).centre());
    draw_centred(canvas, &mut inside, "The first place in Endless is yours to take.", Ink::White);
}

impl Screen for Attract {
    fn listens_for(&self) -> Vec<Intent> {
        if self.playlist.is_some() {
            vec![Intent::Back, Intent::Mute, Intent::Wake]
        } else {
            vec![Intent::Wake]
        }
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        match input {
            Input::Press(_) | Input::Click(..) if self.playlist.is_none() => return Next::BACK,
            Input::Press(Intent::Back) if self.leaving > 0.0 => return Next::Quit,
            Input::Press(Intent::Back) => self.leaving = LEAVING_SECONDS,
            Input::Press(_) | Input::Click(..) => self.leaving = 0.0,
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.age += seconds;
        self.leaving -= seconds;
        if !matches!(self.page, Page::Demonstration(_)) {
            self.shower.pass(seconds, context);
        }
        let Some(page) = self.next_page(seconds, context) else { return Next::Stay };
        context.jobs.discard(std::mem::replace(&mut self.page, page));
        self.age = 0.0;
        Next::Dissolve
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let age = if context.settings().reduced_motion { 0.0 } else { self.age };
        let screen = context.viewport.screen;
        match &self.page {
            Page::Logo(..) | Page::Skipping | Page::Listing(_) => {
                self.shower.draw(canvas);
                draw_game_title(canvas, &mut screen.moved(0, screen.height / 3 - 27), age);
            }
            Page::Demonstration(demonstration) => demonstration.draw(canvas, context),
            Page::Scores(medals) => {
                self.shower.draw(canvas);
                draw_scores(canvas, *medals, context);
            }
        }
        if self.playlist.is_some() {
            let key = context.label(Intent::Back).unwrap_or_default();
            if self.leaving > 0.0 {
                draw_sign(
                    canvas,
                    screen.centre(),
                    screen.width,
                    &format!("Press {key} to leave"),
                    Ink::White,
                );
            }
            return;
        }
        let ink = if age.fract() < 0.5 { Ink::Gold } else { Ink::White };
        let invitation = match context.device {
            Device::Keyboard => "PRESS ANY KEY",
            Device::Pad => "PRESS ANY BUTTON",
            Device::Touch => "TOUCH TO PLAY",
        };
        Text::new(invitation, ink)
            .outlined()
            .draw_centred(canvas, Point::new(screen.centre().x, screen.bottom() - 10));
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        Vec::new()
    }

    fn music(&self) -> Option<Music> {
        Some(match &self.page {
            Page::Demonstration(demonstration) => demonstration.music(),
            _ => Track::Title.into(),
        })
    }

    fn keeps_awake(&self) -> bool {
        self.playlist.is_some()
    }

    fn is_moving(&self, _context: &Context) -> bool {
        true
    }
}
