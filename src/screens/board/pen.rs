//! Drawing the route with the mouse or a finger.

use super::reroute::{catches, through};
use crate::canvas::{Point, Rect};
use crate::level::{Level, Spot, Tick};
use crate::rules::Route;
use crate::screens::scene::Camera;
use crate::screens::screen::{Button, Input, Room};

#[derive(Clone, Copy, Default)]
pub enum Pen {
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
    pub room: Room,
}

impl Pen {
    pub fn handle(&mut self, input: Input, paper: &Paper) -> Option<Stroke> {
        let slack = paper.camera.cell().max(8);
        match (input, *self) {
            (Input::Click(button, point), _) => {
                let is_on = paper.camera.area().inset(-paper.reach()).contains(point);
                let stroke = (is_on && button == Button::Main).then(|| paper.tap(point));
                *self = match stroke {
                    None | Some(Stroke::OutOfReach) => Self::Lifted,
                    Some(_) => Self::Pressed(point),
                };
                stroke
            }
            (Input::Drag(to), Self::Pressed(at)) if Rect::around(at, slack, slack).contains(to) => {
                None
            }
            (Input::Drag(point), Self::Pressed(_) | Self::Drawing) => {
                *self = Self::Drawing;
                Some(Stroke::Drawn(paper.drag(point)))
            }
            _ => None,
        }
    }
}

impl Paper<'_> {
    /// How far from the middle of a thing a tap may be. A finger is wider than a small cell.
    fn reach(&self) -> i32 {
        (self.camera.cell() / 2 + 1).max(if self.room.is_touched { 8 } else { 0 })
    }

    fn tap(&self, point: Point) -> Stroke {
        let distance = |area: Rect| {
            let (across, up) = (point.x - area.centre().x, point.y - area.centre().y);
            let spare = (area.width - area.height) / 2;
            ((across.abs() - spare).max(up.abs()) <= self.reach())
                .then_some(across.pow(2) + up.pow(2))
        };
        let loose = self.level.eggs().iter().filter(|&&egg| !catches(self.level, self.route, egg));
        let egg = loose.filter_map(|&egg| Some((distance(self.camera.cell_at(egg))?, egg))).min();
        let steps = (0..=self.route.end().tick()).map(|tick| self.route.spot_at(tick));
        let step = steps.filter_map(|it| Some((distance(self.camera.basket_at(it))?, it))).min();
        match (egg, step) {
            (Some((near, egg)), _) if step.is_none_or(|step| near < step.0) => self.fetch(egg),
            (_, Some((_, step))) => Stroke::BackTo(step.tick()),
            _ if self.spot_near(point).tick() < self.route.end().tick() => Stroke::OutOfReach,
            _ => Stroke::Drawn(self.drag(point)),
        }
    }

    /// With no egg left in reach there is nothing more to choose, so it goes on to the top.
    fn fetch(&self, egg: Spot) -> Stroke {
        let Some(mut route) = through(self.level, self.route, egg) else {
            return Stroke::OutOfReach;
        };
        let later = self.level.eggs_landing(egg.tick() + 1..=self.level.last_tick());
        if later.iter().all(|&it| through(self.level, &route, it).is_none()) {
            route.wait_until(self.level.last_tick());
        }
        Stroke::Drawn(route)
    }

    /// The route ends in the pointer's row, as near to it as the basket can get.
    fn drag(&self, point: Point) -> Route {
        let (spot, place) = (self.spot_near(point), self.camera.place_under(point.x));
        let mut route = self.route.clone();
        route.truncate(spot.tick());
        if self.level.eggs().contains(&spot)
            && let Some(route) = through(self.level, &route, spot)
        {
            return route;
        }
        // A catch is not dropped because the pointer leaves its row at a slant.
        let basket = route.end();
        let landing = self.level.eggs_landing(spot.tick()..=spot.tick());
        if place.abs_diff(basket.column()) <= 1
            && landing.iter().any(|&egg| catches(self.level, &route, egg))
        {
            return route;
        }
        let Some(before) = spot.tick().checked_sub(1) else {
            let starts = self.level.field().starts();
            return Route::new(Spot::new(0, place.clamp(*starts.start(), *starts.end())));
        };
        route.truncate(before);
        route.go_to(route.end().heading_for(place, spot.tick()));
        route
    }

    fn spot_near(&self, point: Point) -> Spot {
        let area = self.camera.area();
        let (x, y) =
            (point.x.clamp(area.x, area.right() - 1), point.y.clamp(area.y, area.bottom() - 1));
        self.camera.spot_under(Point::new(x, y)).unwrap_or_default()
    }
}
