//! Playing egg by egg: the eggs in reach, and the one that is aimed at.

use crate::canvas::{Canvas, Ink, Point, Rect};
use crate::level::{Egg, Spot};
use crate::round::{Command, Round};
use crate::scene::Scene;
use crate::sound::Cue;
use crate::ui::{Button, Context, Input, Intent};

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
    /// At the soonest egg in reach.
    pub fn new(round: &Round, scene: &mut Scene) -> Self {
        let choices = round.eggs_in_reach().take(MOST_CHOICES).collect();
        let aim = Self { from: round.state().basket(), choices, chosen: 0 };
        aim.bring_into_view(round, scene);
        aim
    }

    pub fn is_from(&self, basket: Spot) -> bool {
        self.from == basket
    }

    pub fn egg(&self) -> Option<Egg> {
        self.choices.get(self.chosen).copied()
    }

    /// Returns a command once the player has chosen to go.
    pub fn handle(
        &mut self,
        input: Input,
        round: &Round,
        scene: &mut Scene,
        context: &mut Context,
    ) -> Option<Command> {
        let chosen = match (input, input.direction()) {
            (Input::Hover(point), _) => Some(self.choice_near(point, round, scene)?),
            (Input::Click(Button::Main, point), _) => self.choice_near(point, round, scene),
            (_, Some((0, up))) => {
                self.chosen.checked_add_signed(up as isize).filter(|&it| it < self.choices.len())
            }
            (_, Some((right, _))) => self.choice_beside(right, round, scene),
            (Input::Press(Intent::Choose), _) => Some(self.chosen),
            _ => return None,
        };
        match (chosen, input) {
            (None, _) => context.cue(Cue::Denied),
            (Some(chosen), Input::Press(Intent::Choose) | Input::Click(..)) => {
                let egg = self.choices.get(chosen).copied();
                return Some(Command::GoFor(egg.unwrap_or_else(|| round.end_of_waiting())));
            }
            (Some(chosen), _) if chosen != self.chosen => {
                self.chosen = chosen;
                context.cue(Cue::Select);
                self.bring_into_view(round, scene);
            }
            _ => {}
        }
        None
    }

    /// A dot under each egg in reach, and the way to the one that is aimed at.
    pub fn draw(&self, canvas: &mut Canvas, round: &Round, scene: &Scene) {
        let square_at = |spot| scene.square_at(spot, round);
        let area = scene.area(round);
        let mut draw_behind = |point: Point, ink| {
            if area.contains(point) && !matches!(canvas.get(point), Ink::Egg | Ink::Basket) {
                canvas.dot(point, ink);
            }
        };
        for (_, egg) in self.choices_in_view(scene) {
            let square = square_at(egg);
            let under = Rect { y: square.bottom() + 1, height: 1, ..square };
            under.points().for_each(|point| draw_behind(point, Ink::Fog));
        }
        let Some(egg) = self.egg() else { return };
        let columns = self.from.column().abs_diff(egg.column());
        let corner = Spot::new(self.from.tick() + u64::from(columns), egg.column());
        let way = [self.from, corner.min(egg), egg].map(|spot| square_at(spot).centre());
        for leg in way.windows(2) {
            let across = leg[1].x - leg[0].x;
            let down = leg[1].y - leg[0].y;
            let steps = across.abs().max(down.abs());
            for step in (0..steps).step_by(3) {
                draw_behind(leg[0].offset(across * step / steps, down * step / steps), Ink::Fog);
            }
        }
        let ring = square_at(egg).inset(-3);
        for point in ring.points().filter(|&point| !ring.inset(1).contains(point)) {
            draw_behind(point, Ink::White);
        }
    }

    fn bring_into_view(&self, round: &Round, scene: &mut Scene) {
        self.egg().into_iter().for_each(|egg| scene.zoom_out_to(egg, round));
    }

    fn choice_near(&self, point: Point, round: &Round, scene: &Scene) -> Option<usize> {
        let distance = |(index, egg): (usize, Egg)| {
            let square = scene.square_at(egg, round);
            let across = square.centre().x - point.x;
            let down = square.centre().y - point.y;
            let is_near = square.inset(-POINTING_RANGE).contains(point);
            is_near.then_some((across * across + down * down, index))
        };
        self.choices_in_view(scene).filter_map(distance).min().map(|(_, index)| index)
    }

    /// The nearest on screen of those that lie to that side.
    fn choice_beside(&self, right: i64, round: &Round, scene: &Scene) -> Option<usize> {
        let centre_of = |egg| scene.square_at(egg, round).centre();
        let from = self.egg()?;
        let at = centre_of(self.egg()?);
        let distance = |(index, egg): (usize, Egg)| {
            let is_beside = (i64::from(egg.column()) - i64::from(from.column())).signum() == right;
            let across = centre_of(egg).x - at.x;
            let down = centre_of(egg).y - at.y;
            is_beside.then_some((across.abs() + 3 * down.abs(), index))
        };
        self.choices_in_view(scene).filter_map(distance).min().map(|(_, index)| index)
    }

    fn choices_in_view(&self, scene: &Scene) -> impl Iterator<Item = (usize, Egg)> {
        self.choices.iter().copied().enumerate().filter(|&(_, egg)| scene.shows(egg))
    }
}
