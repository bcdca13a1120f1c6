//! The optimal solution of one level, as a show.

use std::sync::Arc;

use crate::canvas::{
    CEREMONY_SECONDS, Canvas, Ink, LINE_HEIGHT, Point, Rank, Rect, SCREEN, Text, draw_ceremony,
    draw_medal, wrapped,
};
use crate::catalog::{Identity, LoadedLevel};
use crate::level::Tick;
use crate::round::Pace;
use crate::screens::scene::{Camera, Motion, Playback};
use crate::screens::screen::Context;
use crate::sound::{Cue, Music};
use crate::world::World;

/// It leaves the scenery and the figures a side each.
const ROOM: Rect = Rect::new(76, 5, 168, 156);
/// The show begins this many ticks before the first egg lands.
const LEAD_IN: Tick = 7;
const BOW_SECONDS: f64 = 3.5;

pub struct Demonstration {
    loaded: Arc<LoadedLevel>,
    playback: Playback,
    since_end: Option<f64>,
}

impl Demonstration {
    pub fn new(loaded: Arc<LoadedLevel>, world: World, context: &Context) -> Self {
        let (solved, level) = (&loaded.solved, loaded.level());
        let pace = Pace::Steady(level.about.speed);
        let rows = level.last_in_sight(0) as i32 + 2;
        let cell = (ROOM.width / level.field().width() as i32).min(ROOM.height / rows).max(3);
        let (camera, motion) =
            (Camera::within(ROOM, level.field(), cell), Motion::chosen(context.settings(), pace));
        let mut playback = Playback::of_solution(solved, camera, world, motion);
        playback.seek(level.eggs().first().map_or(0, |egg| egg.tick().saturating_sub(LEAD_IN)));
        Self { loaded, playback, since_end: None }
    }

    pub fn pass(&mut self, seconds: f64, context: &mut Context) {
        context.output.cues.extend(self.playback.pass(seconds));
        if self.playback.round.is_over() {
            *self.since_end.get_or_insert_with(|| {
                context.cue(Cue::Gold);
                0.0
            }) += seconds;
        }
    }

    pub fn identity(&self) -> &Identity {
        &self.loaded.identity
    }

    pub fn is_over(&self) -> bool {
        self.since_end >= Some(BOW_SECONDS)
    }

    pub fn music(&self) -> Music {
        self.playback.music()
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Playback { round, scene } = &self.playback;
        scene.draw(canvas, round, &[], |_, _| ());
        let area = scene.area();
        let (left, right) =
            (Point::new(area.x / 2 - 1, 10), Point::new((area.right() + SCREEN.width) / 2 + 1, 10));
        let mut write = |words: &str, ink, scale, at: Point| {
            Text::new(words, ink).scaled(scale).outlined().draw_centred(canvas, at)
        };
        write(scene.world.name(), Ink::Gold, 1, left);
        for (row, line) in (1..).zip(wrapped(&self.loaded.name, area.x - 10, 3)) {
            write(&line, Ink::White, 1, left.offset(0, 2 + row * LINE_HEIGHT));
        }
        write("Best play", Ink::Gold, 1, right);
        write(&round.state().score().to_string(), Ink::White, 3, right.offset(0, 13));
        write(&format!("of {}", self.loaded.solved.optimum()), Ink::White, 1, right.offset(0, 39));

        let Some(age) = self.since_end else { return };
        let (age, centre) = (
            if context.settings().reduced_motion { CEREMONY_SECONDS } else { age },
            area.centre().offset(0, -12),
        );
        draw_ceremony(canvas, area, centre, Rank::Gold, age);
        draw_medal(canvas, centre, Some(Rank::Gold), age);
        Text::new("Perfect!", Ink::Gold)
            .scaled(2)
            .outlined()
            .draw_centred(canvas, centre.offset(0, 32));
        Text::new("Can you match it?", Ink::White)
            .outlined()
            .draw_centred(canvas, centre.offset(0, 53));
    }
}
