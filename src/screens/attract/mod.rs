//! Left alone, the game is an arcade cabinet: logo, demonstration and high scores, world by world.

mod demonstration;

use std::sync::Arc;

use super::scene::Shower;
use super::screen::{Context, Device, Input, Intent, Next, Screen, Tip};
use super::widgets::{
    HEADING_HEIGHT, HIGH_SCORES_WIDTH, MEDAL_COUNTS_WIDTH, draw_headed_panel, draw_high_scores,
    draw_masthead, draw_medal_counts,
};
use crate::campaign;
use crate::canvas::{Canvas, Ink, Point, Rect, SCREEN, Text};
use crate::catalog::career::{self, Medals};
use crate::catalog::{Identity, LoadedLevel, Loader, Origin, Recipe};
use crate::generate::Difficulty;
use crate::rules::RunKind;
use crate::sound::{Music, Track};
use crate::store::{HighScore, Store};
use crate::world::World;
use demonstration::Demonstration;

const LOGO_SECONDS: f64 = 4.0;
const SCORES_SECONDS: f64 = 6.0;
/// These are brisk and full, but can still be followed.
const DIFFICULTIES: [u8; 4] = [4, 5, 6, 7];
const SCORES: Rect = Rect::new(40, 20, 240, 130);
const INVITATION: Point = Point::new(SCREEN.width / 2, 170);

enum Page {
    /// While it shows, the next level is made.
    Logo(Loader, Option<Arc<LoadedLevel>>),
    Demonstration(Box<Demonstration>),
    Scores(Medals),
}

pub struct Attract {
    page: Page,
    /// The seconds on this page.
    age: f64,
    world: World,
    shower: Shower,
}

impl Attract {
    pub fn new(context: &mut Context) -> Self {
        let world = World::in_turn(context.fresh_number() as usize);
        Self { page: logo(world, context), age: 0.0, world, shower: Shower::new(world) }
    }

    fn next_page(&mut self, seconds: f64, context: &mut Context) -> Option<Page> {
        match &mut self.page {
            Page::Logo(loader, loaded) => match loader.poll() {
                Some(Ok(level)) => loaded.replace(level).and(None),
                Some(Err(_)) => Some(scores(context)),
                None => {
                    let loaded = loaded.take_if(|_| self.age >= LOGO_SECONDS)?;
                    Some(Page::Demonstration(Box::new(Demonstration::new(
                        loaded, self.world, context,
                    ))))
                }
            },
            Page::Demonstration(demonstration) => {
                demonstration.pass(seconds, context);
                demonstration.is_over().then(|| scores(context))
            }
            Page::Scores(_) => (self.age >= SCORES_SECONDS).then(|| {
                self.world = self.world.next();
                self.shower.set_world(self.world);
                logo(self.world, context)
            }),
        }
    }
}

/// Half of the time, where there is one, the level is one that the player has finished and is not
/// playing again. No other campaign level is ever given away.
fn logo(world: World, context: &mut Context) -> Page {
    let roll = context.fresh_number() as usize;
    let Store { progress, unfinished, .. } = &context.store;
    let is_done_with = |id| progress.record(id).is_some() && unfinished.run(id).is_none();
    let levels = campaign::levels_of(world).iter().zip(career::ids_of(world));
    let finished: Vec<_> =
        levels.filter(|(_, id)| is_done_with(id)).map(|(level, _)| level).collect();
    let origin = match finished.get(roll % (2 * finished.len()).max(1)) {
        Some(level) => Origin::BuiltIn(level),
        None => {
            let difficulty = Difficulty::new(DIFFICULTIES[roll % DIFFICULTIES.len()])
                .unwrap_or(Difficulty::EASIEST);
            Origin::Generated(Recipe::Seed(format!("attract {roll}"), difficulty))
        }
    };
    Page::Logo(Loader::start(origin, &context.jobs), None)
}

fn scores(context: &Context) -> Page {
    Page::Scores(Medals::of_campaign(&context.store.progress))
}

fn draw_scores(canvas: &mut Canvas, medals: Medals, context: &Context) {
    let (games, middle) = (&context.store.progress.high_scores, SCORES.centre());
    let hardest = games.all().first().map(HighScore::kind);
    let remark = hardest.map(RunKind::remark).unwrap_or_default();
    draw_headed_panel(canvas, SCORES, &format!("High scores{remark}"));
    if let Some(kind) = hardest {
        let corner = Point::new(middle.x - HIGH_SCORES_WIDTH / 2, SCORES.y + HEADING_HEIGHT + 2);
        draw_high_scores(canvas, corner, games.table(kind));
    } else {
        Text::new("None yet", Ink::Gold).scaled(2).draw_centred(canvas, middle.offset(0, -22));
        Text::new("The first place in Endless is yours to take.", Ink::White)
            .draw_centred(canvas, middle.offset(0, 4));
    }
    let foot = Point::new(SCORES.x + 10, SCORES.bottom() - 13);
    Text::new(&format!("Medals on {} of {} levels", medals.total(), medals.levels), Ink::Fog)
        .draw(canvas, foot);
    draw_medal_counts(canvas, Point::new(SCORES.right() - 6 - MEDAL_COUNTS_WIDTH, foot.y), medals);
}

impl Screen for Attract {
    fn listens_for(&self) -> Vec<Intent> {
        vec![Intent::Wake]
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        if matches!(input, Input::Press(_) | Input::Click(..)) { Next::BACK } else { Next::Stay }
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.age += seconds;
        if !matches!(self.page, Page::Demonstration(_)) {
            self.shower.pass(seconds, context);
        }
        let Some(page) = self.next_page(seconds, context) else { return Next::Stay };
        (self.page, self.age) = (page, 0.0);
        Next::Dissolve
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let age = if context.settings().reduced_motion { 0.0 } else { self.age };
        match &self.page {
            Page::Logo(..) => {
                self.shower.draw(canvas);
                draw_masthead(canvas, Point::new(SCREEN.width / 2, 58), age);
            }
            Page::Demonstration(demonstration) => demonstration.draw(canvas, context),
            Page::Scores(medals) => {
                self.shower.draw(canvas);
                draw_scores(canvas, *medals, context);
            }
        }
        let ink = if age.fract() < 0.5 { Ink::Gold } else { Ink::White };
        let invitation = match context.device {
            Device::Keyboard => "PRESS ANY KEY",
            Device::Pad => "PRESS ANY BUTTON",
            Device::Touch => "TOUCH TO PLAY",
        };
        Text::new(invitation, ink).outlined().draw_centred(canvas, INVITATION);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        Vec::new()
    }

    fn shows_solution_of(&self) -> Option<&Identity> {
        let Page::Demonstration(demonstration) = &self.page else { return None };
        Some(demonstration.identity())
    }

    fn music(&self) -> Option<Music> {
        Some(match &self.page {
            Page::Demonstration(demonstration) => demonstration.music(),
            Page::Logo(..) | Page::Scores(_) => Track::Title.into(),
        })
    }

    fn is_moving(&self, _context: &Context) -> bool {
        true
    }
}
