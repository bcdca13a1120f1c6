//! Drawing a run in progress.

use super::aim::Aim;
use super::coach::Coach;
use super::hints::Hints;
use super::stage::Stage;
use crate::canvas::{Canvas, Ink, Point, Text};
use crate::catalog::LoadedLevel;
use crate::level::Spot;
use crate::round::{Endless, Phase, Round, WaveEnd, is_long};
use crate::rules::{Move, Route};
use crate::screens::scene::{Camera, Scene, Timeline, marks};
use crate::screens::screen::{Context, Device};
use crate::screens::widgets::words::{compact, duration, move_name};
use crate::world::World;

const SKY: i32 = 48;
const NARROWEST_CAPTIONED_FIELD: i32 = 90;
const WAVES_IN_A_WORLD: usize = 2;
/// A wave is announced for this many of its ticks, in which its first eggs are still high up.
const ANNOUNCING_TICKS: u64 = 6;

/// All that is drawn, and no way to change it.
pub struct View<'a> {
    pub loaded: &'a LoadedLevel,
    pub round: &'a Round,
    pub stage: &'a Stage,
    pub scene: &'a Scene,
    pub hints: &'a Hints,
    pub ghost: Option<&'a Route>,
    pub coach: Option<&'a Coach>,
    pub aim: Option<&'a Aim>,
    pub context: &'a Context,
}

pub fn world_of(endless: &Endless) -> World {
    World::in_turn((endless.wave_number() as usize - 1) / WAVES_IN_A_WORLD)
}

impl View<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let ahead = self.hints.route().map(|route| (route, Ink::Lime));
        let marks = |canvas: &mut Canvas, camera| self.draw_marks(canvas, camera);
        self.scene.draw(canvas, self.round, ahead.as_slice(), marks);
        if self.scene.far_span.is_some() || self.has_narrow_field() {
            self.draw_caption(canvas);
        }
        if let (Stage::Aiming, Some(aim)) = (self.stage, self.aim) {
            aim.draw(canvas, self.round, self.scene);
        }
        self.draw_timeline(canvas);
    }

    pub fn draw_dialog(&self, canvas: &mut Canvas) {
        match self.stage {
            Stage::Results(results) => results.draw(canvas, self.context),
            Stage::Paused(dialog) | Stage::Help(dialog) => dialog.draw(canvas),
            Stage::Asking(dialog, ..) => dialog.draw(canvas),
            _ => {}
        }
    }

    fn draw_timeline(&self, canvas: &mut Canvas) {
        let now = self.round.state().now();
        if let Some(endless) = self.round.mode().waves() {
            let (wave, name) = (endless.wave(), format!("Wave {}", endless.wave_number()));
            let timeline = Timeline::of_length(wave.last_tick - wave.first_tick);
            return timeline.draw_named(canvas, &name, now - wave.first_tick);
        }
        let timeline = Timeline::above_field(self.round.level());
        timeline.draw_named(canvas, &self.loaded.name, now);
        if !self.round.is_over() {
            timeline.draw_length(canvas, &self.length_left());
        }
    }

    fn draw_marks(&self, canvas: &mut Canvas, camera: Camera) {
        let (round, level, now) = (self.round, self.round.level(), self.round.state().now());
        let basket = Spot::new(now, round.basket_place());
        let shows_ghost = (self.context.settings().ghost && !round.rules().hides_losses)
            || self.loaded.run.is_some();
        if let Some(place) = self.ghost.filter(|_| shows_ghost).map(|it| round.place_along(it))
            && place != basket.column()
        {
            marks::draw_ghost(canvas, camera, Spot::new(now, place), Ink::Lilac);
        }
        if let Some(route) = self.hints.route() {
            let to_come = level.eggs_landing(now + 1..=level.last_in_sight(now));
            marks::ring_catches(canvas, camera, route, to_come, Ink::Lime);
        }
        if let Some(place) = self.hints.best_start() {
            marks::draw_ghost(canvas, camera, Spot::new(0, place), Ink::Lime);
        } else if let Some(moves) = self.hints.moves() {
            marks::draw_moves(canvas, camera, basket, moves.iter(), Ink::Lime);
        } else if round.phase() == Phase::Choosing {
            let sideways = [Move::Left, Move::Right].into_iter();
            marks::draw_moves(canvas, camera, basket, sideways, Ink::Fog);
        }
        if let Some(goal) = round.goal() {
            marks::draw_goal(canvas, camera, basket, goal);
        }
        if !self.has_narrow_field() {
            self.draw_caption(canvas);
        }
    }

    fn has_narrow_field(&self) -> bool {
        self.scene.area().width < NARROWEST_CAPTIONED_FIELD
    }

    /// Large words on the field, behind the eggs, or beside a field that has no room for them.
    fn draw_caption(&self, canvas: &mut Canvas) {
        let area = self.scene.area();
        // A level opens with empty rows at the bottom, and the coach stops time with an egg there.
        let (low, high) = match self.has_narrow_field() {
            true => (SKY, SKY),
            false => (area.bottom() - self.scene.camera.cell() - 28, area.y + 10),
        };
        let verb = if self.context.device == Device::Touch { "Slide" } else { "Press" };
        let awaited = self.coach.and_then(|coach| coach.awaited_move(self.round));
        let (caption, scale, y) = match (self.round.phase(), self.round.mode().waves(), awaited) {
            _ if !self.stage.is_live() => return,
            (Phase::Running, Some(endless), _) => {
                return self.announce_wave(canvas, endless, Point::new(area.centre().x, low - 14));
            }
            (Phase::Counting { .. }, ..) => (self.round.beats_left().to_string(), 3, low),
            (Phase::AwaitingKey, ..) => ("Ready?".into(), 2, low + 7),
            (Phase::Rewinding { .. }, ..) => ("◀◀".into(), 3, low),
            (.., Some(step)) => (format!("{verb} {}", move_name(step)), 2, high),
            _ => return,
        };
        let x = if self.has_narrow_field() { area.x / 2 } else { area.centre().x };
        let caption = Text::new(&caption, Ink::White).scaled(scale).outlined();
        caption.draw_centred(canvas, Point::new(x, y));
    }

    fn announce_wave(&self, canvas: &mut Canvas, endless: &Endless, middle: Point) {
        let is_new = self.round.state().now() < endless.wave().first_tick + ANNOUNCING_TICKS;
        let praise = match endless.last_wave_end().filter(|_| is_new) {
            None => return,
            Some(WaveEnd::Flawed) => "",
            Some(WaveEnd::Perfect) => "Perfect wave!",
            Some(WaveEnd::LifeBack) => "Perfect wave! +♥",
        };
        let name = format!("Wave {}", endless.wave_number());
        Text::new(&name, Ink::White).scaled(2).outlined().draw_centred(canvas, middle);
        Text::new(praise, Ink::Gold).outlined().draw_centred(canvas, middle.offset(0, 19));
    }

    /// Where time waits, a long level is given as it would last at its own speed.
    fn length_left(&self) -> String {
        let level = self.round.level();
        let ticks = level.last_tick() - self.round.state().now();
        let at_own_speed =
            is_long(level).then(|| ticks as f64 / level.about.speed.ticks_per_second());
        self.round.seconds_left().or(at_own_speed).map_or(
            format!("{} tick{}", compact(ticks), if ticks == 1 { "" } else { "s" }),
            duration,
        )
    }
}
