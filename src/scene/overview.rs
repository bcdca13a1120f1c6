//! Many ticks and every column squeezed into one rectangle, the earliest tick at the bottom.

use super::field;
use crate::canvas::{Canvas, Ink, Point, Rect, scatter};
use crate::level::{Column, Egg, Level, Spot, Tick};
use crate::rules::Route;

const WIDEST_COLUMN: i32 = 25;
/// Eggs that crowd are thinned to about this many, so that the cost is the same for any level.
const MOST_EGGS: usize = 7000;

#[derive(Clone, Copy)]
pub struct Overview<'a> {
    pub area: Rect,
    level: &'a Level,
    first: Tick,
    /// The ticks from the bottom row to the top one.
    span: Tick,
    /// Nothing later than this is shown.
    horizon: Tick,
    /// The side of an egg, in dots.
    side: i32,
    /// The dots that each column has to itself, unless there are too many for that.
    pub column: Option<i32>,
    /// Where columns share dots, eggs make way for a basket here that will not catch them.
    basket: Option<Column>,
}

impl<'a> Overview<'a> {
    pub fn whole(area: Rect, level: &'a Level, horizon: Tick) -> Self {
        Self::with_side(1, area, level, horizon, 0, level.last_tick())
    }

    /// In place of the field, for when even one-dot cells show too little. The fewer eggs it is
    /// likely to hold, the larger they are.
    pub fn large(area: Rect, level: &'a Level, basket: Spot, first: Tick, span: Tick) -> Self {
        let side = match level.eggs_landing(0..=span.min(level.last_in_sight(0))).len() {
            0..60 => 4,
            60..250 => 3,
            _ => 2,
        };
        let horizon = level.field().sight().horizon(basket.tick());
        Self {
            basket: Some(basket.column()),
            ..Self::with_side(side, area, level, horizon, first, span)
        }
    }

    pub fn with_side(
        side: i32,
        area: Rect,
        level: &'a Level,
        horizon: Tick,
        first: Tick,
        span: Tick,
    ) -> Self {
        let width = level.field().width();
        let dots = (area.width as u32 / width).min(WIDEST_COLUMN as u32) as i32;
        let column = (dots >= 2).then_some(dots);
        let area = column.map_or(area, |column| area.middle(column * width as i32, area.height));
        let side = column.map_or(side, |column| side.min(column - field::seam(column)));
        Self { area, level, first, span, horizon, side, column, basket: None }
    }

    pub fn square_at(self, egg: Spot) -> Rect {
        let square = self.cell_at(egg);
        let side = self.side;
        let x = match (self.column, self.basket) {
            (Some(column), _) => square.x + (column - side) / 2,
            (None, None) => square.x,
            (None, Some(place)) => {
                let basket = self.basket_at(Spot::new(0, place));
                match egg.column().checked_sub(place) {
                    None => square.x.min(basket.x - side),
                    Some(pixel) if pixel < self.pixels() as u32 => basket.x + pixel as i32 * side,
                    Some(_) => square.x.max(basket.right()),
                }
            }
        };
        Rect { x, width: side, ..square }
    }

    pub fn basket_at(self, basket: Spot) -> Rect {
        let cell = self.cell_at(basket);
        Rect { width: cell.width * self.pixels(), ..cell }
    }

    /// The eggs that are drawn.
    pub fn eggs(self) -> Vec<Egg> {
        let mut eggs = Vec::new();
        let mut rest = self.level.eggs_landing(self.first..=self.last_shown());
        let in_a_row =
            (self.area.width as usize / 4).min(MOST_EGGS / self.area.height as usize).max(1);
        while let Some(first) = rest.first() {
            let y = self.y_of(first.tick());
            let (row, later) =
                rest.split_at(rest.partition_point(|egg| self.y_of(egg.tick()) == y));
            let chunks = (y as u32 * 64..).zip(row.chunks(row.len().div_ceil(in_a_row)));
            eggs.extend(chunks.map(|(seed, chunk)| chunk[scatter(seed) as usize % chunk.len()]));
            rest = later;
        }
        eggs
    }

    /// Draws the overview as a minimap in `background`, with a box around the main `view`.
    pub fn draw_inset(
        self,
        canvas: &mut Canvas,
        background: Rect,
        view: [Spot; 2],
        routes: &[(&Route, Ink)],
    ) {
        canvas.fill(background.inset(-1), Ink::Slate);
        canvas.fill(background, Ink::Black);
        self.draw_ground(canvas, routes, &[]);
        for point in self.eggs().into_iter().map(|egg| self.square_at(egg).corner()) {
            if canvas.get(point) == Ink::Black {
                canvas.dot(point, Ink::Steel);
            }
        }
        let [low, high] = view.map(|corner| self.cell_at(corner));
        let width = high.right() - low.x;
        let height = low.bottom() - high.y;
        canvas.outline(Rect::new(low.x, high.y, width, height).inset(-1), Ink::White);
    }

    pub fn draw_eggs(self, canvas: &mut Canvas, eggs: &[Egg]) {
        field::draw_far_eggs(canvas, eggs.iter().map(|&egg| self.square_at(egg)));
    }

    pub fn draw_basket(self, canvas: &mut Canvas, basket: Spot) {
        let cell = self.cell_at(basket);
        let seam = self.column.map_or(0, field::seam).min(1);
        if basket.tick() < self.first {
            return;
        }
        for pixel in 0..self.pixels() {
            canvas.fill(
                Rect { width: cell.width - seam, ..cell.moved(pixel * cell.width, 0) },
                Ink::Basket,
            );
        }
    }

    /// The place at which the basket's middle is nearest to `x`.
    pub fn place_under(self, x: i32) -> Column {
        let beside = (self.pixels() - 1) * self.column.unwrap_or(self.side) / 2;
        self.column_at(x - beside).min(self.level.field().last_place())
    }

    pub fn spot_under(self, point: Point) -> Option<Spot> {
        let up = (self.area.bottom() - 1 - point.y).max(0) as u64;
        let ticks = (up * self.span / self.rows()).min(self.span);
        self.area.contains(point).then(|| Spot::new(self.first + ticks, self.column_at(point.x)))
    }

    /// The fog past the horizon, and the routes. Each passes through those of `eggs` that it catches.
    pub fn draw_ground(self, canvas: &mut Canvas, routes: &[(&Route, Ink)], eggs: &[Egg]) {
        let edge = self.y_of(self.last_shown());
        canvas.dither(Rect { height: edge - self.area.y, ..self.area }, Ink::Deep, 4);
        for &(route, ink) in routes {
            let ticks =
                route.start().tick().max(self.first)..=route.end().tick().min(self.last_shown());
            let stride = (self.span / self.rows()).max(1);
            let last = *ticks.end();
            let is_caught = |egg: &&Egg| {
                ticks.contains(&egg.tick()) && route.catches(self.level.field(), **egg)
            };
            let mut points: Vec<_> = eggs
                .iter()
                .filter(is_caught)
                .map(|&egg| (egg.tick(), self.square_at(egg)))
                .collect();
            // Whole strides from tick 0, so that the line holds its shape as it scrolls.
            let next = |&tick: &Tick| (tick < last).then(|| last.min((tick / stride + 1) * stride));
            let samples = std::iter::successors(Some(*ticks.start()), next);
            points.extend(samples.map(|tick| (tick, self.basket_at(route.spot_at(tick)))));
            points.sort_by_key(|&(tick, _)| tick);
            for leg in points.windows(2) {
                canvas.line(leg[0].1.centre(), leg[1].1.centre(), ink);
            }
        }
    }

    fn pixels(self) -> i32 {
        self.level.field().basket().pixels() as i32
    }

    fn last_shown(self) -> Tick {
        self.horizon.min(self.first + self.span).min(self.level.last_tick())
    }

    /// The dots over which the ticks are spread.
    fn rows(self) -> u64 {
        (self.area.height - self.side).max(1) as u64
    }

    /// The dots over which squeezed columns are spread, with room for eggs that make way.
    fn squeezed(self) -> Rect {
        let margin = if self.basket.is_some() { self.side } else { 0 };
        Rect {
            width: self.area.width - 2 * margin - self.side * self.pixels(),
            ..self.area.moved(margin, 0)
        }
    }

    fn y_of(self, tick: Tick) -> i32 {
        let up = tick.saturating_sub(self.first).min(self.span) * self.rows() / self.span.max(1);
        self.area.bottom() - self.side - up as i32
    }

    fn cell_at(self, spot: Spot) -> Rect {
        let bounds = self.squeezed();
        let last = u64::from(self.level.field().width() - 1);
        let x = match self.column {
            Some(column) => self.area.x + column * spot.column() as i32,
            None => {
                bounds.x + (u64::from(spot.column()) * bounds.width as u64 / last.max(1)) as i32
            }
        };
        Rect::new(x, self.y_of(spot.tick()), self.column.unwrap_or(self.side), self.side)
    }

    fn column_at(self, x: i32) -> Column {
        let bounds = self.squeezed();
        let last = self.level.field().width() - 1;
        let column = match self.column {
            Some(column) => ((x - self.area.x).max(0) / column) as u64,
            None => {
                (x - bounds.x - self.side / 2).max(0) as u64 * u64::from(last) / bounds.width as u64
            }
        };
        column.min(last.into()) as Column
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Basket, Field, Sight, Start};

    #[test]
    fn at_any_width_the_basket_lies_under_just_the_eggs_that_it_catches() {
        for (width, basket) in [5, 9, 19, 60, 100, 101, 600, 2000]
            .into_iter()
            .flat_map(|width| [(width, Basket::Single), (width, Basket::Double)])
        {
            let field = Field::new(width, basket, Start::At(0), Sight::Full).unwrap();
            let level = Level::new(field, vec![Egg::new(9000, 0)]).unwrap();
            for place in [0, 1, width / 2, width - basket.pixels()] {
                let at = Spot::new(0, place);
                let view = Overview::large(Rect::new(8, 8, 200, 150), &level, at, 0, 3000);
                let cells = view.basket_at(at);
                for column in 0..width {
                    let egg = view.square_at(Spot::new(500, column));
                    let is_caught = (place..place + basket.pixels()).contains(&column);
                    let is_within = cells.x <= egg.x && egg.right() <= cells.right();
                    let is_clear = egg.right() <= cells.x || cells.right() <= egg.x;
                    assert!(
                        if is_caught { is_within } else { is_clear },
                        "{width} {place} {column}"
                    );
                }
            }
        }
    }
}
