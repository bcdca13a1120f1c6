//! The scripts of the story's scenes, from `assets/stories`. A scene's picture depends only on the
//! seconds since it began.

use serde::Deserialize;

use crate::assets::Asset;
use crate::canvas::{
    Backdrop, Canvas, Ink, Mood, Point, Rect, Sprite, USUAL_SCREEN, eased, scatter,
};
use crate::sound::Cue;
use crate::world::World;

static SCRIPTS: Asset<Vec<Script>> = Asset::new(|files| {
    let names = World::ALL.map(World::name).into_iter().chain(["opening"]);
    names.map(|name| files.ron(&format!("stories/{}.ron", name.to_lowercase()))).collect()
});

#[derive(Deserialize)]
#[serde(rename = "Story", deny_unknown_fields)]
pub struct Script {
    pub line: String,
    /// The column that a narrow screen keeps in its middle.
    middle: i32,
    pub seconds: f64,
    /// All from this moment on is the game's ending, which needs every egg.
    pub finale: Option<f64>,
    /// The moment that stands for it all, with reduced motion.
    pub still: f64,
    /// What the scenery is told, as times and values.
    streak: Vec<(f64, f64)>,
    #[serde(default)]
    daylight: Vec<(f64, f64)>,
    /// A bank in front of the scenery: each ink with its first row.
    #[serde(default)]
    ground: Vec<(i32, Ink)>,
    sounds: Vec<(f64, Cue)>,
    /// From far to near.
    cast: Vec<Actor>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Actor {
    /// Where its feet go. It is not seen before the first step.
    steps: Vec<Step>,
    /// From each time on, a sprite and its frames a second.
    #[serde(default)]
    looks: Vec<(f64, &'static Sprite, f64)>,
    until: Option<f64>,
    /// It is seen only by a player who has that world's egg.
    if_won: Option<World>,
    /// These are drawn behind it, and their steps are measured from its feet.
    #[serde(default)]
    carries: Vec<Actor>,
}

/// A time, the place reached by then, and the way there.
#[derive(Clone, Copy, Deserialize)]
struct Step(f64, i32, i32, #[serde(default)] Way);

#[derive(Clone, Copy, Default, Deserialize)]
enum Way {
    #[default]
    Even,
    Smooth,
    Faster,
    Slower,
    /// In an arc this high.
    Hop(f64),
}

impl Script {
    pub fn of(world: World) -> &'static Self {
        &SCRIPTS.get()[world as usize]
    }

    pub fn opening() -> &'static Self {
        &SCRIPTS.get()[World::ALL.len()]
    }

    pub fn sounds_between(&self, from: f64, to: f64) -> impl Iterator<Item = Cue> {
        self.sounds.iter().filter(move |(at, _)| (from..to).contains(at)).map(|&(_, cue)| cue)
    }

    pub fn draw(&self, canvas: &mut Canvas, world: World, won: &[World], now: f64) {
        let streak = value_at(&self.streak, now) as u32;
        let daylight = value_at(&self.daylight, now);
        let mood = Mood { seconds: now, streak, daylight, ..Mood::default() };
        let view = Backdrop::of(world).draw_around(canvas, mood, self.middle);
        self.draw_ground(canvas, view);
        // Whoever comes on or goes off does so past the edge of even a wide screen.
        let in_view = |x: i32, y: i32| match x {
            ..0 => Point::new(x + view.x.min(0) - view.x, y - view.y),
            x if x > USUAL_SCREEN.width => {
                Point::new(x + (view.right() - USUAL_SCREEN.width).max(0) - view.x, y - view.y)
            }
            x => Point::new(x - view.x, y - view.y),
        };
        for actor in &self.cast {
            actor.draw(canvas, &in_view, won, now);
        }
    }

    /// Each band has a ragged edge.
    fn draw_ground(&self, canvas: &mut Canvas, view: Rect) {
        for &(top, ink) in &self.ground {
            canvas.fill(canvas.area().moved(0, top - view.y), ink);
            for x in (0..view.width).step_by(2) {
                let chance = scatter((top * USUAL_SCREEN.width + x) as u32) % 8;
                canvas.fill(Rect::new(x, top - view.y - 1, 3 - chance as i32, 1), ink);
            }
        }
    }
}

/// On a line through `points`, which is level past its ends.
fn value_at(points: &[(f64, f64)], now: f64) -> f64 {
    let past = points.iter().rfind(|&&(at, _)| at <= now);
    match (past, points.iter().find(|&&(at, _)| at > now)) {
        (Some(&(start, from)), Some(&(end, to))) => {
            from + (to - from) * (now - start) / (end - start)
        }
        (one, other) => one.or(other).map_or(0.0, |&(_, value)| value),
    }
}

impl Actor {
    /// `on_screen` says where a step's place is.
    fn draw(
        &self,
        canvas: &mut Canvas,
        on_screen: &dyn Fn(i32, i32) -> Point,
        won: &[World],
        now: f64,
    ) {
        let is_cast = self.if_won.is_none_or(|world| won.contains(&world));
        let Some(feet) = self.place(on_screen, now).filter(|_| is_cast) else { return };
        self.carries
            .iter()
            .for_each(|actor| actor.draw(canvas, &|x, y| feet.offset(x, y), won, now));
        if let Some(&(since, sprite, pace)) = self.looks.iter().rfind(|&&(at, ..)| at <= now) {
            let centre = feet.offset(0, sprite.height() / 2 - sprite.height());
            sprite.draw_frame(canvas, centre, ((now - since) * pace) as usize);
        }
    }

    fn place(&self, on_screen: &dyn Fn(i32, i32) -> Point, now: f64) -> Option<Point> {
        if self.until.is_some_and(|until| until <= now) {
            return None;
        }
        let last = self.steps.iter().rposition(|step| step.0 <= now)?;
        let Step(start, x, y, _) = self.steps[last];
        let Point { x, y } = on_screen(x, y);
        let Some(&Step(end, to_x, to_y, way)) = self.steps.get(last + 1) else {
            return Some(Point::new(x, y));
        };
        let Point { x: to_x, y: to_y } = on_screen(to_x, to_y);
        let time = (now - start) / (end - start);
        let (share, lift) = match way {
            Way::Even => (time, 0.0),
            Way::Smooth => (eased(time), 0.0),
            Way::Faster => (time * time, 0.0),
            Way::Slower => (time * (2.0 - time), 0.0),
            Way::Hop(height) => (time, 4.0 * height * time * (1.0 - time)),
        };
        let right = share * f64::from(to_x - x);
        let down = share * f64::from(to_y - y) - lift;
        Some(Point::new(x + right.round() as i32, y + down.round() as i32))
    }
}
