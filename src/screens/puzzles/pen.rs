//! Drawing the route with the mouse or a finger.

use super::reroute::through;
use crate::canvas::{Point, Rect};
use crate::level::{Egg, Level, Spot, Tick};
use crate::rules::Route;
use crate::scene::Camera;
use crate::ui::{Button, Input, Viewport};

/// An egg that was caught longer ago than these stays caught.
const MOST_SPARES: usize = 3;

#[derive(Default)]
pub struct Pen {
    touch: Touch,
    /// The eggs that taps on others have caught, in order. One gives way if it bars a later tap.
    by_the_way: Vec<Egg>,
}

#[derive(Clone, Copy, Default)]
enum Touch {
    #[default]
    Lifted,
    /// A tap, until it strays. Otherwise a trembling finger would spoil what it had chosen.
    Pressed(Point),
    Drawing,
}

pub enum Stroke {
    Drawn(Route),
    BackTo(Tick),
    OutOfReach,
}

/// The board as the pen meets it.
pub struct Paper<'a> {
    pub level: &'a Level,
    pub route: &'a Route,
    pub camera: Camera,
    pub viewport: Viewport,
}

impl Pen {
    pub fn handle(&mut self, input: Input, paper: &Paper) -> Option<Stroke> {
        let slack = paper.camera.cell().max(8);
        match (input, self.touch) {
            (Input::Click(button, point), _) => {
                let is_on = paper.camera.area().inset(-paper.reach()).contains(point);
                let stroke = (is_on && button == Button::Main)
                    .then(|| paper.tap(point, &mut self.by_the_way));
                self.touch = match stroke {
                    None | Some(Stroke::OutOfReach) => Touch::Lifted,
                    Some(_) => Touch::Pressed(point),
                };
                stroke
            }
            (Input::Drag(to), Touch::Pressed(at))
                if Rect::around(at, slack, slack).contains(to) =>
            {
                None
            }
            (Input::Drag(point), Touch::Pressed(_) | Touch::Drawing) => {
                self.touch = Touch::Drawing;
                Some(Stroke::Drawn(paper.drag(point)))
            }
            _ => None,
        }
    }
}

impl Paper<'_> {
    /// How far from the middle of a thing a tap may be. A finger is wider than a small cell.
    fn reach(&self) -> i32 {
        (self.camera.cell() / 2 + 1).max(if self.viewport.is_touched { 8 } else { 0 })
    }

    fn tap(&self, point: Point, by_the_way: &mut Vec<Egg>) -> Stroke {
        let distance = |area: Rect| {
            let across = point.x - area.centre().x;
            let up = point.y - area.centre().y;
            let spare = (area.width - area.height) / 2;
            ((across.abs() - spare).max(up.abs()) <= self.reach())
                .then_some(across.pow(2) + up.pow(2))
        };
        let loose =
            self.level.eggs().iter().filter(|&&egg| !self.route.catches(self.level.field(), egg));
        let egg = loose.filter_map(|&egg| Some((distance(self.camera.cell_at(egg))?, egg))).min();
        let steps = (0..=self.route.end().tick()).map(|tick| self.route.spot_at(tick));
        let step = steps.filter_map(|it| Some((distance(self.camera.basket_at(it))?, it))).min();
        match (egg, step) {
            (Some((near, egg)), _) if step.is_none_or(|step| near < step.0) => {
                self.fetch(egg, by_the_way)
            }
            (_, Some((_, step))) => Stroke::BackTo(step.tick()),
            _ if self.spot_near(point).tick() < self.route.end().tick() => Stroke::OutOfReach,
            _ => Stroke::Drawn(self.drag(point)),
        }
    }

    /// With no egg left in reach there is nothing more to choose, so it goes on to the top.
    fn fetch(&self, egg: Egg, by_the_way: &mut Vec<Egg>) -> Stroke {
        let level = self.level;
        by_the_way.retain(|&it| self.route.catches(level.field(), it));
        let lead = |route: &Route, egg, by_the_way: &[Egg]| {
            let spares = [None].into_iter().chain(by_the_way.iter().rev().copied().map(Some));
            spares.take(MOST_SPARES + 1).find_map(|spare| through(level, route, egg, spare))
        };
        let Some(mut route) = lead(self.route, egg, by_the_way) else { return Stroke::OutOfReach };
        let is_new =
            |&it: &Egg| route.catches(level.field(), it) && !self.route.catches(level.field(), it);
        by_the_way.extend(level.eggs().iter().copied().filter(is_new).filter(|&it| it != egg));
        let mut rest = level.eggs_landing(egg.tick()..=level.last_tick()).chunk_by(Egg::eq);
        if rest.all(|it| {
            route.catches(level.field(), it[0]) || lead(&route, it[0], by_the_way).is_none()
        }) {
            route.wait_until(level.last_tick());
        }
        Stroke::Drawn(route)
    }

    /// The route ends in the pointer's row, as near to it as the basket can get.
    fn drag(&self, point: Point) -> Route {
        let level = self.level;
        let spot = self.spot_near(point);
        let place = self.camera.place_under(point.x);
        let Some(before) = spot.tick().checked_sub(1) else {
            let starts = level.field().starts();
            return Route::new(Spot::new(0, place.clamp(*starts.start(), *starts.end())));
        };
        let mut route = self.route.clone();
        route.truncate(spot.tick());
        // A catch is not dropped because the pointer leaves its row at a slant.
        let is_leaving = point.y < self.camera.cell_at(spot).y + self.camera.cell() / 3;
        let landing = level.eggs_landing(spot.tick()..=spot.tick());
        let has_caught = landing.iter().any(|&egg| route.catches(level.field(), egg));
        if is_leaving && has_caught && place.abs_diff(route.end().column()) <= 1 {
            return route;
        }
        route.truncate(before);
        let shifted = through(level, &route, spot, None).filter(|_| landing.contains(&spot));
        route.go_to(route.end().heading_for(place, spot.tick()));
        shifted.filter(|_| !route.catches(level.field(), spot)).unwrap_or(route)
    }

    fn spot_near(&self, point: Point) -> Spot {
        let area = self.camera.area();
        let x = point.x.clamp(area.x, area.right() - 1);
        let y = point.y.clamp(area.y, area.bottom() - 1);
        self.camera.spot_under(Point::new(x, y)).unwrap_or_default()
    }
}
