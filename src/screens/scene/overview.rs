//! A whole level squeezed into a small rectangle, tick 0 at the bottom.

use super::Camera;
use crate::canvas::{Canvas, Ink, Point, Rect, scatter};
use crate::level::{Column, Level, Spot, Tick};
use crate::rules::Route;

/// A row of pixels shows at most this many of its eggs, so the cost is the same for any level.
const SAMPLES_A_ROW: usize = 28;

#[derive(Clone, Copy)]
pub struct Overview<'a> {
    pub area: Rect,
    pub level: &'a Level,
    /// Nothing later than this is shown.
    pub horizon: Tick,
}

impl Overview<'_> {
    /// The eggs, thinned where they crowd.
    pub fn egg_points(self) -> Vec<Point> {
        let mut points = Vec::new();
        let mut rest = self.level.eggs_landing(0..=self.horizon);
        while let Some(&first) = rest.first() {
            let y = self.point_of(first).y;
            let (row, later) =
                rest.split_at(rest.partition_point(|&egg| self.point_of(egg).y == y));
            let stride = row.len().div_ceil(SAMPLES_A_ROW);
            let samples = (y as u32 * 64..).zip(row.chunks(stride));
            points.extend(
                samples.map(|(seed, chunk)| {
                    self.point_of(chunk[scatter(seed) as usize % chunk.len()])
                }),
            );
            rest = later;
        }
        points
    }

    pub fn draw(self, canvas: &mut Canvas, camera: Camera, routes: &[(&Route, Ink)]) {
        canvas.fill(self.area.inset(-1), Ink::Slate);
        canvas.fill(self.area, Ink::Black);
        if self.horizon < self.level.last_tick() {
            let edge = self.point_of(Spot::new(self.horizon, 0)).y;
            canvas.dither(Rect { height: edge - self.area.y, ..self.area }, Ink::Deep, 4);
        }
        self.egg_points().into_iter().for_each(|point| canvas.dot(point, Ink::Steel));
        for &(route, ink) in routes {
            self.draw_route(canvas, route, ink);
        }
        let low = self.point_of(Spot::new(*camera.ticks().start(), *camera.columns().start()));
        let high = self.point_of(Spot::new(*camera.ticks().end(), *camera.columns().end()));
        canvas.outline(
            Rect::new(low.x, high.y, high.x - low.x + 1, low.y - high.y + 1).inset(-1),
            Ink::White,
        );
    }

    pub fn spot_under(self, point: Point) -> Option<Spot> {
        self.area.contains(point).then(|| {
            let scaled =
                |pixel: i32, pixels: i32, cells: u64| pixel as u64 * cells / (pixels as u64 - 1);
            let tick =
                scaled(self.area.bottom() - 1 - point.y, self.area.height, self.level.last_tick());
            let column = scaled(
                point.x - self.area.x,
                self.area.width,
                (self.level.field().width() - 1).into(),
            );
            Spot::new(tick, column as Column)
        })
    }

    fn draw_route(self, canvas: &mut Canvas, route: &Route, ink: Ink) {
        let (first, last) = (route.start().tick(), route.end().tick().min(self.horizon));
        let stride = (self.level.last_tick() / self.area.height as u64).max(1);
        let ticks = std::iter::successors(Some(first), |&tick| {
            (tick < last).then(|| last.min(tick + stride))
        });
        let points: Vec<_> = ticks.map(|tick| self.point_of(route.spot_at(tick))).collect();
        points.windows(2).for_each(|leg| canvas.line(leg[0], leg[1], ink));
    }

    fn point_of(self, spot: Spot) -> Point {
        let scaled = |cell: u64, last: u64, pixels: i32| {
            (cell.min(last) * (pixels as u64 - 1) / last.max(1)) as i32
        };
        let x =
            scaled(spot.column().into(), (self.level.field().width() - 1).into(), self.area.width);
        let y = scaled(spot.tick(), self.level.last_tick(), self.area.height);
        Point::new(self.area.x + x, self.area.bottom() - 1 - y)
    }
}
