//! A candidate puzzle: figures of eggs on a board, and the random changes that the search makes.

use super::styles::{Shape, Style, Symmetry};
use crate::generate::rng::SeededRng;
use crate::level::{Basket, Egg, Field, Level, Sight, Start};

/// The largest board that fits an upright phone with cells big enough to tap.
const WIDEST: i32 = 12;
const TALLEST: i32 = 18;

/// A tick and a column, which may be off the board.
type Cell = (i32, i32);

#[derive(Clone, Copy)]
struct Figure {
    shape: Shape,
    first: Cell,
    eggs: i32,
    /// 1 as the shape is written, and -1 for its mirror image.
    lean: i32,
}

impl Figure {
    fn cells(self) -> impl Iterator<Item = Cell> {
        let steps = self.shape.steps.iter().cycle().take(self.eggs as usize);
        let mut cursor = self.first;
        steps.map(move |&(ticks, columns)| {
            let cell = cursor;
            cursor = (cell.0 + ticks, cell.1 + columns * self.lean);
            cell
        })
    }
}

#[derive(Clone)]
pub struct Layout {
    pub style: &'static Style,
    pub width: i32,
    pub ticks: i32,
    figures: Vec<Figure>,
}

pub struct FigureCounts {
    pub figures: i32,
    /// The figures that have the style's second shape.
    pub accents: i32,
    /// The lines of only two eggs.
    pub stubs: i32,
}

impl Layout {
    /// An empty board, larger for a higher `difficulty`.
    pub fn blank(rng: &mut SeededRng, style: &'static Style, difficulty: i32) -> Self {
        let mut width = ((rng.roll(13..=17) + difficulty) / 2).min(WIDEST);
        let ticks = (rng.roll(8..=10) + difficulty + rng.roll(0..=difficulty / 3)).min(TALLEST);
        if style.symmetry == Symmetry::Mirrored {
            // With a middle column, two slopes meet in a point.
            width = (width | 1).min(WIDEST - 1);
        }
        Self { style, width, ticks, figures: Vec::new() }
    }

    pub fn count_figures(&self) -> FigureCounts {
        let figures = self.figures.iter();
        let accents = figures.clone().filter(|it| it.shape != self.style.shape).count();
        let stubs = figures.filter(|it| it.eggs == 2 && it.shape.most > 2).count();
        FigureCounts {
            figures: self.figures.len() as i32,
            accents: accents as i32,
            stubs: stubs as i32,
        }
    }

    /// The same with one figure added, dropped, replaced, resized or nudged.
    pub fn changed(&self, rng: &mut SeededRng) -> Self {
        let mut next = self.clone();
        if self.figures.is_empty() || rng.chance(45) {
            next.figures.push(self.random_figure(rng));
            return next;
        }
        let index = rng.roll(0..=self.figures.len() as i32 - 1) as usize;
        let figure = &mut next.figures[index];
        match rng.roll(1..=100) {
            ..=5 => drop(next.figures.swap_remove(index)),
            6..=50 => *figure = self.random_figure(rng),
            51..=65 => figure.eggs = rng.roll(figure.shape.fewest..=figure.shape.most),
            _ => {
                figure.first.0 += rng.roll(-1..=1);
                figure.first.1 += rng.roll(-1..=1);
            }
        }
        next
    }

    fn random_figure(&self, rng: &mut SeededRng) -> Figure {
        let shape = self.style.accent.filter(|_| rng.chance(25)).unwrap_or(self.style.shape);
        Figure {
            shape,
            first: (rng.roll(1..=self.ticks), rng.roll(0..=self.width - 1)),
            eggs: rng.roll(shape.fewest..=shape.most),
            lean: if shape.turns && rng.chance(50) { -1 } else { 1 },
        }
    }

    /// The cell that the style's symmetry pairs with this one.
    fn image(&self, (tick, column): Cell) -> Option<Cell> {
        let flipped = self.ticks + 2 - tick;
        let mirrored = self.width - 1 - column;
        match self.style.symmetry {
            Symmetry::None => None,
            Symmetry::Mirrored => Some((tick, mirrored)),
            Symmetry::UpsideDown => Some((flipped, column)),
            Symmetry::HalfTurn => Some((flipped, mirrored)),
        }
    }

    /// Whether an egg may go in this cell. It must be in the basket's reach, except in a mirrored
    /// layout.
    fn has_room_for(&self, (tick, column): Cell) -> bool {
        let is_in_reach = column <= tick + 1 || self.style.symmetry == Symmetry::Mirrored;
        (1..=self.ticks).contains(&tick) && (0..self.width).contains(&column) && is_in_reach
    }

    /// `None` if a figure is off the board, or so near to another that they would blur into one.
    pub fn level(&self) -> Option<Level> {
        let mut eggs = Vec::with_capacity(64);
        // For each tick, a bit for each column that is too near to a figure.
        let mut taken = [0u32; TALLEST as usize + 2];
        for figure in &self.figures {
            let first = eggs.len();
            let images = figure.cells().filter_map(|cell| self.image(cell));
            let images = images.filter(|&image| figure.cells().all(|cell| cell != image));
            for cell @ (tick, column) in figure.cells().chain(images) {
                if !self.has_room_for(cell) || taken[tick as usize] & 1 << column != 0 {
                    return None;
                }
                eggs.push(Egg::new(tick as u64, column as u32));
            }
            let margin = self.style.margin;
            for egg in &eggs[first..] {
                let tick = egg.tick() as usize;
                let columns = (2 << (2 * margin)) - 1;
                for row in &mut taken[tick - 1..=tick + 1] {
                    *row |= columns << egg.column() >> margin;
                }
            }
        }
        let width = eggs.iter().map(|egg| egg.column() + 1).fold(2, u32::max);
        let width =
            if self.style.symmetry == Symmetry::Mirrored { self.width as u32 } else { width };
        Level::new(Field::new(width, Basket::Double, Start::At(0), Sight::Full).ok()?, eggs).ok()
    }
}
