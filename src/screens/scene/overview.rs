//! Many ticks and every column squeezed into one rectangle, the earliest tick at the bottom.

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
}

impl<'a> Overview<'a> {
    pub fn whole(area: Rect, level: &'a Level, horizon: Tick) -> Self {
        Self { area, level, first: 0, span: level.last_tick(), horizon }
    }

    pub fn narrowed(self, first: Tick, span: Tick) -> Self {
        Self { first, span, ..self }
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
        self.draw_ground(canvas, Ink::Black, routes);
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

    /// In place of the field, for when even one-pixel cells show too little.
    pub fn draw_large(self, canvas: &mut Canvas, basket: Spot, routes: &[(&Route, Ink)]) {
        const DOT: i32 = 2;
        self.draw_ground(canvas, Ink::Night, routes);
        let dots = |point: Point, count| {
            Rect::new(point.x.min(self.area.right() - count * DOT), point.y - 1, count * DOT, DOT)
        };
        self.egg_points().into_iter().for_each(|point| canvas.fill(dots(point, 1), Ink::Egg));
        if basket.tick() >= self.first {
            canvas.fill(
                dots(self.point_of(basket), self.level.field().basket().pixels() as i32),
                Ink::Basket,
            );
        }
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

    fn draw_ground(self, canvas: &mut Canvas, ink: Ink, routes: &[(&Route, Ink)]) {
        canvas.fill(self.area, ink);
        let edge = self.point_of(Spot::new(self.last_shown(), 0)).y;
        canvas.dither(Rect { height: edge - self.area.y, ..self.area }, Ink::Deep, 4);
        for &(route, ink) in routes {
            let (first, last) =
                (route.start().tick().max(self.first), route.end().tick().min(self.last_shown()));
            let stride = (self.span / self.area.height as u64).max(1);
            // Whole strides from tick 0, so that the line holds its shape as it scrolls.
            let next = |&tick: &Tick| (tick < last).then(|| last.min((tick / stride + 1) * stride));
            let points: Vec<_> = std::iter::successors(Some(first), next)
                .map(|tick| self.point_of(route.spot_at(tick)))
                .collect();
            points.windows(2).for_each(|leg| canvas.line(leg[0], leg[1], ink));
        }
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
