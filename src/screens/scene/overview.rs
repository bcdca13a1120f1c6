//! Many ticks and every column squeezed into one rectangle, the earliest tick at the bottom.

use super::field;
use crate::canvas::{Canvas, Ink, Point, Rect, scatter};
use crate::level::{Column, Level, Spot, Tick};
use crate::rules::Route;

#[derive(Clone, Copy)]
pub struct Overview<'a> {
    area: Rect,
    level: &'a Level,
    first: Tick,
    /// The ticks from the bottom row to the top one.
    span: Tick,
    /// Nothing later than this is shown.
    horizon: Tick,
    /// The side of an egg, in dots.
    side: i32,
}

impl<'a> Overview<'a> {
    pub fn whole(area: Rect, level: &'a Level, horizon: Tick) -> Self {
        Self { area, level, first: 0, span: level.last_tick(), horizon, side: 1 }
    }

    /// In place of the field, for when even one-dot cells show too little. The fewer eggs it is
    /// likely to hold, the larger they are.
    pub fn large(area: Rect, level: &'a Level, horizon: Tick, first: Tick, span: Tick) -> Self {
        let opening = level.eggs_landing(0..=span.min(level.last_in_sight(0))).len();
        let side = match opening {
            0..60 => 4,
            60..250 => 3,
            _ => 2,
        };
        Self::with_side(side, area, level, horizon, first, span)
    }

    pub fn with_side(
        side: i32,
        area: Rect,
        level: &'a Level,
        horizon: Tick,
        first: Tick,
        span: Tick,
    ) -> Self {
        let basket = side * level.field().basket().pixels() as i32;
        let area = Rect::new(area.x, area.y + side, area.width - basket + 1, area.height - side);
        Self { area, level, first, span, horizon, side }
    }

    pub fn square_at(self, spot: Spot) -> Rect {
        self.square_on(self.point_of(spot))
    }

    /// The eggs, thinned where they crowd, so that the cost is the same for any level.
    pub fn egg_points(self) -> Vec<Point> {
        let mut points = Vec::new();
        let mut rest = self.level.eggs_landing(self.first..=self.last_shown());
        while let Some(&first) = rest.first() {
            let y = self.point_of(first).y;
            let (row, later) =
                rest.split_at(rest.partition_point(|&egg| self.point_of(egg).y == y));
            let stride = row.len().div_ceil(self.area.width as usize / 4);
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

    /// Small, for the side panel, with a box between two corners of the view.
    pub fn draw_inset(self, canvas: &mut Canvas, view: [Spot; 2], routes: &[(&Route, Ink)]) {
        canvas.fill(self.area.inset(-1), Ink::Slate);
        canvas.fill(self.area, Ink::Black);
        self.draw_ground(canvas, routes);
        for point in self.egg_points() {
            if canvas.get(point) == Ink::Black {
                canvas.dot(point, Ink::Steel);
            }
        }
        let [low, high] = view.map(|corner| self.point_of(corner));
        canvas.outline(
            Rect::new(low.x, high.y, high.x - low.x + 1, low.y - high.y + 1).inset(-1),
            Ink::White,
        );
    }

    pub fn draw_eggs_and_basket(self, canvas: &mut Canvas, basket: Spot) {
        self.draw_eggs(canvas);
        self.draw_basket(canvas, basket);
    }

    pub fn draw_eggs(self, canvas: &mut Canvas) {
        field::draw_far_eggs(
            canvas,
            self.egg_points().into_iter().map(|point| self.square_on(point)),
        );
    }

    pub fn draw_basket(self, canvas: &mut Canvas, basket: Spot) {
        if basket.tick() >= self.first {
            let width = self.side * self.level.field().basket().pixels() as i32;
            canvas.fill(Rect { width, ..self.square_at(basket) }, Ink::Basket);
        }
    }

    /// The place at which the basket's middle is nearest to `x`.
    pub fn place_under(self, x: i32) -> Column {
        let field = self.level.field();
        let (left, room) =
            (self.area.x + self.side * field.basket().pixels() as i32 / 2, self.area.width - 1);
        let share = f64::from(x - left) / f64::from(room);
        ((share * f64::from(field.width() - 1)).round() as Column).min(field.last_place())
    }

    pub fn spot_under(self, point: Point) -> Option<Spot> {
        self.area.contains(point).then(|| {
            let scaled =
                |pixel: i32, pixels: i32, cells: u64| pixel as u64 * cells / (pixels as u64 - 1);
            let ticks = scaled(self.area.bottom() - 1 - point.y, self.area.height, self.span);
            let column = scaled(
                point.x - self.area.x,
                self.area.width,
                (self.level.field().width() - 1).into(),
            );
            Spot::new(self.first + ticks, column as Column)
        })
    }

    /// The fog past the horizon, and the routes.
    pub fn draw_ground(self, canvas: &mut Canvas, routes: &[(&Route, Ink)]) {
        let edge = self.point_of(Spot::new(self.last_shown(), 0)).y;
        canvas.dither(Rect { height: edge - self.area.y, ..self.area }, Ink::Deep, 4);
        for &(route, ink) in routes {
            let (first, last) =
                (route.start().tick().max(self.first), route.end().tick().min(self.last_shown()));
            let stride = (self.span / self.area.height as u64).max(1);
            // Whole strides from tick 0, so that the line holds its shape as it scrolls.
            let next = |&tick: &Tick| (tick < last).then(|| last.min((tick / stride + 1) * stride));
            let points: Vec<_> = std::iter::successors(Some(first), next)
                .map(|tick| self.square_at(route.spot_at(tick)).centre())
                .collect();
            points.windows(2).for_each(|leg| canvas.line(leg[0], leg[1], ink));
        }
    }

    fn square_on(self, point: Point) -> Rect {
        Rect::new(point.x, point.y + 1 - self.side, self.side, self.side)
    }

    fn last_shown(self) -> Tick {
        self.horizon.min(self.first + self.span).min(self.level.last_tick())
    }

    fn point_of(self, spot: Spot) -> Point {
        let scaled = |cell: u64, last: u64, pixels: i32| {
            (cell.min(last) * (pixels as u64 - 1) / last.max(1)) as i32
        };
        let x =
            scaled(spot.column().into(), (self.level.field().width() - 1).into(), self.area.width);
        let y = scaled(spot.tick().saturating_sub(self.first), self.span, self.area.height);
        Point::new(self.area.x + x, self.area.bottom() - 1 - y)
    }
}
