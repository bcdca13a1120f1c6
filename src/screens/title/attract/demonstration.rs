//! The optimal solution of one level, as a show.

use std::sync::Arc;

use crate::canvas::{
    CEREMONY_SECONDS, Canvas, Ink, Rank, Text, draw_ceremony, draw_confetti, draw_medal,
};
use crate::catalog::LoadedLevel;
use crate::level::Tick;
use crate::round::{Pace, first_tick_to_show, speed_to_watch};
use crate::scene::{Layout, Motion, Playback, Scoreboard};
use crate::sound::{Cue, Music};
use crate::ui::{Context, Viewport};
use crate::world::World;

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
        let solved = &loaded.solved;
        let level = loaded.level();
        let pace =
            context.options.speed.map_or(Pace::Hurried(speed_to_watch(solved)), Pace::Steady);
        let motion = Motion::chosen(context.settings(), pace);
        let mut playback =
            Playback::new(solved, &solved.optimal, pace, world, motion, layout(context.viewport));
        let first = level.eggs().first().map_or(0, |egg| egg.tick().saturating_sub(LEAD_IN));
        playback.seek(first.max(if context.options.speed.is_none() {
            first_tick_to_show(solved)
        } else {
            0
        }));
        playback.scene.suit_speed(&playback.round);
        Self { loaded, playback, since_end: None }
    }

    pub fn pass(&mut self, seconds: f64, context: &mut Context) {
        self.playback.scene.fit(layout(context.viewport), &self.playback.round);
        context.output.cues.extend(self.playback.pass(seconds));
        if self.playback.round.is_over() {
            *self.since_end.get_or_insert_with(|| {
                context.cue(Cue::Gold);
                0.0
            }) += seconds;
        }
    }

    /// Its level, once the show is over.
    pub fn finished(&self) -> Option<&LoadedLevel> {
        (self.since_end >= Some(BOW_SECONDS)).then_some(&self.loaded)
    }

    pub fn music(&self) -> Music {
        self.playback.music()
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Playback { round, scene } = &self.playback;
        // On a large input the basket is a speck, and the line shows where it is going.
        let route = [(round.run().route(), Ink::Lime)];
        let is_large = scene.is_worth_zooming(round.level());
        scene.draw(canvas, round, if is_large { &route } else { &[] }, |_, _| ());
        let area = scene.area(round);
        let age = self
            .since_end
            .map(|age| if context.settings().reduced_motion { CEREMONY_SECONDS } else { age });
        if let Some(age) = age {
            canvas.clipped(area, |canvas| draw_confetti(canvas, age));
        }
        let mut board = Scoreboard::of(round, scene.world.name(), self.loaded.name.clone());
        if !round.level().is_duel() {
            board.label = "Best play";
        }
        if let Some(author) = &round.level().about.author {
            board.notes.push((format!("by {author}"), Ink::White));
        }
        board.draw(canvas, scene, area);

        let (Some(age), centre) = (age, area.centre().offset(0, -12)) else { return };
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

/// It leaves a line for the invitation.
fn layout(viewport: Viewport) -> Layout {
    Layout::scenic(Viewport::new(viewport.screen, None).with_bar(14))
}
