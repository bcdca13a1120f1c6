//! Playing egg by egg: the eggs in reach, and the one that is aimed at.

use super::Play;
use crate::canvas::{Canvas, Ink, Point, Rect};
use crate::level::{Egg, Spot};
use crate::round::{Command, Pace, Phase};
use crate::screens::screen::{Button, Context, Input, Intent};
use crate::sound::Cue;

const MOST_CHOICES: usize = 200;
/// The pointer means an egg from this many dots away.
const POINTING_RANGE: i32 = 12;

pub struct Aim {
    /// Where the basket stood when the choices were found.
    from: Spot,
    /// Soonest first.
    choices: Vec<Egg>,
    chosen: usize,
}

impl Aim {
    fn egg(&self) -> Option<Egg> {
        self.choices.get(self.chosen).copied()
    }
}

impl Play {
    pub(super) fn goes_egg_by_egg(&self) -> bool {
        self.round.pace() == Pace::EggByEgg && self.round.phase() == Phase::Running
    }

    /// Aims at the soonest egg in reach, whenever the basket has come to a new place.
    pub(super) fn take_aim(&mut self) {
        let (from, is_aiming) =
            (self.round.state().basket(), self.goes_egg_by_egg() && !self.round.is_rushing());
        self.aim.take_if(|aim| !is_aiming || aim.from != from);
        if is_aiming && self.aim.is_none() {
            let choices = self.round.eggs_in_reach().take(MOST_CHOICES).collect();
            self.aim = Some(Aim { from, choices, chosen: 0 });
            self.show_aim();
        }
    }

    /// Returns whether the input was one for aiming.
    pub(super) fn interpret_aiming(&mut self, input: Input, context: &mut Context) -> bool {
        let is_go = matches!(input, Input::Press(Intent::Choose) | Input::Click(Button::Main, _));
        let direction = input.direction().filter(|_| !matches!(input, Input::Wheel(_)));
        if is_go || direction.is_some() {
            self.round.obey(Command::Arrive);
            self.react(0.0, context);
        }
        let Some(aim) = &self.aim else { return is_go || direction.is_some() };
        let chosen = match (input, direction) {
            (Input::Hover(point) | Input::Click(Button::Main, point), _) => {
                self.choice_near(aim, point)
            }
            (_, Some((0, up))) => {
                aim.chosen.checked_add_signed(up as isize).filter(|&it| it < aim.choices.len())
            }
            (_, Some((right, _))) => self.choice_beside(aim, right),
            _ if is_go => Some(aim.chosen),
            _ => return false,
        };
        match (chosen, &mut self.aim) {
            (Some(chosen), Some(aim)) if is_go => {
                let waiting = || Command::GoFor(self.round.end_of_waiting());
                self.round
                    .obey(aim.choices.get(chosen).map_or_else(waiting, |&egg| Command::GoFor(egg)));
            }
            (Some(chosen), Some(aim)) if chosen != aim.chosen => {
                aim.chosen = chosen;
                context.cue(Cue::Select);
                self.show_aim();
            }
            (None, _) if !matches!(input, Input::Hover(_)) => context.cue(Cue::Denied),
            _ => {}
        }
        true
    }

    pub(super) fn has_egg_in_reach(&self) -> bool {
        self.aim.as_ref().is_none_or(|aim| aim.egg().is_some())
    }

    /// A dot under each egg in reach, and the way to the one that is aimed at.
    pub(super) fn draw_aim(&self, canvas: &mut Canvas) {
        let Some(aim) = self.aim.as_ref().filter(|_| self.overlay.is_none()) else { return };
        let square_at = |spot| self.scene.square_at(spot, &self.round);
        let draw_behind = |canvas: &mut Canvas, point: Point, ink| {
            if self.scene.area().contains(point)
                && !matches!(canvas.get(point), Ink::Egg | Ink::Basket)
            {
                canvas.dot(point, ink);
            }
        };
        for &egg in aim.choices.iter().filter(|&&egg| self.scene.shows(egg)) {
            let square = square_at(egg);
            let under = Rect { y: square.bottom() + 1, height: 1, ..square };
            under.points().for_each(|point| draw_behind(canvas, point, Ink::Fog));
        }
        let Some(egg) = aim.egg() else { return };
        let corner = Spot::new(
            aim.from.tick() + u64::from(aim.from.column().abs_diff(egg.column())),
            egg.column(),
        );
        let way = [aim.from, corner.min(egg), egg].map(|spot| square_at(spot).centre());
        for leg in way.windows(2) {
            let (across, down) = (leg[1].x - leg[0].x, leg[1].y - leg[0].y);
            let steps = across.abs().max(down.abs());
            for step in (0..steps).step_by(3) {
                draw_behind(
                    canvas,
                    leg[0].offset(across * step / steps, down * step / steps),
                    Ink::Fog,
                );
            }
        }
        let ring = square_at(egg).inset(-3);
        for point in ring.points().filter(|&point| !ring.inset(1).contains(point)) {
            draw_behind(canvas, point, Ink::White);
        }
    }

    fn show_aim(&mut self) {
        if let Some(egg) = self.aim.as_ref().and_then(Aim::egg) {
            self.scene.zoom_out_to(egg, &self.round);
        }
    }

    fn choice_near(&self, aim: &Aim, point: Point) -> Option<usize> {
        let distance = |(index, egg): (usize, Egg)| {
            let square = self.scene.square_at(egg, &self.round);
            let (across, down) = (square.centre().x - point.x, square.centre().y - point.y);
            square
                .inset(-POINTING_RANGE)
                .contains(point)
                .then_some((across * across + down * down, index))
        };
        self.choices_in_view(aim).filter_map(distance).min().map(|(_, index)| index)
    }

    /// The nearest on screen of those that lie to that side.
    fn choice_beside(&self, aim: &Aim, right: i64) -> Option<usize> {
        let centre_of = |egg| self.scene.square_at(egg, &self.round).centre();
        let (from, at) = (aim.egg()?, centre_of(aim.egg()?));
        let distance = |(index, egg): (usize, Egg)| {
            let is_beside = (i64::from(egg.column()) - i64::from(from.column())).signum() == right;
            let (across, down) = (centre_of(egg).x - at.x, centre_of(egg).y - at.y);
            is_beside.then_some((across.abs() + 3 * down.abs(), index))
        };
        self.choices_in_view(aim).filter_map(distance).min().map(|(_, index)| index)
    }

    fn choices_in_view(&self, aim: &Aim) -> impl Iterator<Item = (usize, Egg)> {
        aim.choices.iter().copied().enumerate().filter(|&(_, egg)| self.scene.shows(egg))
    }
}
