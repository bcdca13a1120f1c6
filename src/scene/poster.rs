//! A level all at once. It is cut into strips that stand side by side, so that every egg has its
//! own cell. One too large for that is squeezed.

use std::ops::RangeInclusive;

use super::{Camera, Overview, field, marks};
use crate::canvas::{Canvas, Ink, Mood, Point, Rect, Text};
use crate::level::{Egg, Level, Spot, Tick};
use crate::rules::Route;
use crate::world::World;

const CELLS: RangeInclusive<i32> = 2..=25;
/// A level that fits in one strip with cells of this size is not cut.
const SMALLEST_UNCUT_CELL: i32 = 6;
/// The dots between two strips.
const GAP: i32 = 3;
/// Eggs that are squeezed are single dots if they are more than this.
const MOST_LARGE_EGGS: usize = 1_500;

/// What a poster shows.
pub struct Subject<'a> {
    pub level: &'a Level,
    pub ticks: RangeInclusive<Tick>,
    pub routes: &'a [(&'a Route, Ink)],
    /// The lost eggs, in sorted order.
    pub lost: &'a [Egg],
}

pub struct Poster<'a> {
    subject: Subject<'a>,
    bounds: Rect,
    /// Empty if the level is squeezed.
    strips: Vec<Camera>,
}

impl<'a> Poster<'a> {
    pub fn new(subject: Subject<'a>, bounds: Rect) -> Self {
        let fitting = || CELLS.rev().filter_map(|cell| strips(&subject, bounds, cell));
        let uncut = fitting()
            .find(|strips| matches!(strips[..], [only] if only.cell() >= SMALLEST_UNCUT_CELL));
        Self { strips: uncut.or_else(|| fitting().next()).unwrap_or_default(), subject, bounds }
    }

    pub fn area(&self) -> Rect {
        match (self.strips.first(), self.strips.last()) {
            (Some(first), Some(last)) => {
                Rect { width: last.area().right() - first.area().x, ..first.area() }
            }
            _ => self.squeezed().area,
        }
    }

    /// Whether some eggs are left out, where they crowd.
    pub fn is_thinned(&self) -> bool {
        self.strips.is_empty() && self.squeezed().eggs().len() < self.eggs().len()
    }

    /// With the world's scenery around it.
    pub fn draw(&self, canvas: &mut Canvas, world: World, mood: Mood) {
        if let [first, ..] = self.strips[..] {
            let column = (self.strips.len() == 1).then_some(first.cell());
            field::draw_frame(canvas, self.area(), column, world, mood);
            for &strip in &self.strips {
                self.draw_strip(canvas, strip);
            }
            return;
        }
        let view = self.squeezed();
        let eggs = view.eggs();
        field::draw_frame(canvas, view.area, view.column, world, mood);
        canvas.clipped(view.area, |canvas| {
            view.draw_ground(canvas, self.subject.routes, &eggs);
            view.draw_eggs(canvas, &eggs);
            for &egg in self.subject.lost {
                draw_lost(canvas, view.square_at(egg));
            }
        });
    }

    pub fn draw_basket(&self, canvas: &mut Canvas, basket: Spot) {
        if self.strips.is_empty() {
            self.squeezed().draw_basket(canvas, basket);
        }
        for &strip in self.strips.iter().filter(|strip| strip.ticks().contains(&basket.tick())) {
            field::draw_basket(canvas, strip, strip.basket_at(basket));
        }
    }

    /// Ticks and columns, as the level's file numbers them.
    pub fn draw_labels(&self, canvas: &mut Canvas, first_column: u64) {
        let area = self.area();
        let width = self.subject.level.field().width();
        match self.strips[..] {
            [only] => marks::draw_axes(canvas, only, first_column),
            [] => {
                let (first, last) = self.subject.ticks.clone().into_inner();
                let corners = [Spot::new(first, 0), Spot::new(last, width - 1)];
                marks::draw_extent(canvas, area, corners, first_column);
            }
            _ => {
                for strip in &self.strips {
                    let tick = strip.ticks().start().to_string();
                    let area = strip.area();
                    if label(&tick).width() < area.width {
                        label(&tick).draw(canvas, Point::new(area.x + 1, area.bottom() + 1));
                    }
                }
            }
        }
    }

    fn eggs(&self) -> &'a [Egg] {
        self.subject.level.eggs_landing(self.subject.ticks.clone())
    }

    fn draw_strip(&self, canvas: &mut Canvas, strip: Camera) {
        let area = strip.area();
        let last = *self.subject.ticks.end();
        if area.x != self.area().x {
            canvas.fill(Rect { x: area.x - GAP + 1, width: 1, ..area }, Ink::Slate);
        }
        canvas.clipped(area, |canvas| {
            field::draw_grid(canvas, strip, last);
            if last == self.subject.level.last_tick() {
                field::draw_finish(canvas, strip, last);
            }
            for &(route, ink) in self.subject.routes {
                marks::draw_route(canvas, strip, route, last, ink);
            }
            field::draw_eggs(canvas, strip, self.eggs());
        });
        field::each_in_view(strip, self.subject.lost, |egg, _| {
            draw_lost(canvas, field::square_in(strip.cell_at(egg)));
        });
    }

    fn squeezed(&self) -> Overview<'a> {
        let (first, last) = self.subject.ticks.clone().into_inner();
        let side = match self.eggs().len() {
            ..100 => 3,
            100..MOST_LARGE_EGGS => 2,
            _ => 1,
        };
        Overview::with_side(side, self.bounds, self.subject.level, last, first, last - first)
    }
}

fn label(text: &str) -> Text<'_> {
    Text::digits(text, Ink::White).outlined()
}

fn draw_lost(canvas: &mut Canvas, square: Rect) {
    canvas.fill_rounded(square.inset(-1), Ink::Rose);
}

/// The fewest strips that hold the subject in cells of this size, if there is room for them.
fn strips(Subject { level, ticks, .. }: &Subject, bounds: Rect, cell: i32) -> Option<Vec<Camera>> {
    let first = *ticks.start();
    let all_rows = ticks.end() - first + 1;
    let most_rows = (bounds.height / cell) as u64;
    if most_rows == 0 {
        return None;
    }
    let count = all_rows.div_ceil(most_rows);
    let stride = u64::from(level.field().width()) * cell as u64 + GAP as u64;
    let width_with_gap = count.checked_mul(stride)?;
    if width_with_gap > (bounds.width + GAP) as u64 {
        return None;
    }
    let width = width_with_gap as i32 - GAP;
    let rows = all_rows.div_ceil(count);
    let stride = stride as i32;
    let all = bounds.middle(width, rows as i32 * cell);
    let strip = |index: u64| {
        let bounds = Rect { width: stride - GAP, ..all.moved(index as i32 * stride, 0) };
        let bottom = first + index * rows;
        Camera::within(bounds, level.field(), cell).scrolled(0, 0, bottom..=bottom)
    };
    Some((0..count).map(strip).collect())
}
