//! A puzzle in the making: figures on a board, and small changes to them.

use super::styles::{Image, Shape, Style};
use crate::generate::dice::Dice;
use crate::level::{Basket, Egg, Field, Level, Sight, Start};

/// What an upright phone shows whole, with cells that a finger can hit.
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
        steps.scan(self.first, move |pen, step| {
            Some(std::mem::replace(pen, (pen.0 + step.0, pen.1 + step.1 * self.lean)))
        })
    }
}

#[derive(Clone)]
pub struct Sketch {
    pub style: &'static Style,
    pub width: i32,
    pub ticks: i32,
    figures: Vec<Figure>,
}

impl Sketch {
    /// An empty board, larger for a higher `step` of difficulty.
    pub fn blank(dice: &mut Dice, style: &'static Style, step: i32) -> Self {
        let mut width = ((dice.roll(13..=17) + step) / 2).min(WIDEST);
        let ticks = (dice.roll(8..=10) + step + dice.roll(0..=step / 3)).min(TALLEST);
        if style.image == Image::Mirrored {
            // With a middle column, two slopes meet in a point.
            width = (width | 1).min(WIDEST - 1);
        }
        Self { style, width, ticks, figures: Vec::new() }
    }

    /// How many figures there are, how many are accents, and how many are lines of only two eggs.
    pub fn census(&self) -> [i32; 3] {
        let figures = self.figures.iter();
        let accents = figures.clone().filter(|it| it.shape != self.style.shape).count();
        let stubs = figures.filter(|it| it.eggs == 2 && it.shape.most > 2).count();
        [self.figures.len(), accents, stubs].map(|count| count as i32)
    }

    /// The same with one figure added, dropped, replaced, resized or nudged.
    pub fn changed(&self, dice: &mut Dice) -> Self {
        let mut next = self.clone();
        if self.figures.is_empty() || dice.chance(45) {
            next.figures.push(self.any_figure(dice));
            return next;
        }
        let index = dice.roll(0..=self.figures.len() as i32 - 1) as usize;
        let figure = &mut next.figures[index];
        match dice.roll(1..=100) {
            ..=5 => drop(next.figures.swap_remove(index)),
            6..=50 => *figure = self.any_figure(dice),
            51..=65 => figure.eggs = dice.roll(figure.shape.fewest..=figure.shape.most),
            _ => {
                figure.first.0 += dice.roll(-1..=1);
                figure.first.1 += dice.roll(-1..=1);
            }
        }
        next
    }

    fn any_figure(&self, dice: &mut Dice) -> Figure {
        let shape = self.style.accent.filter(|_| dice.chance(25)).unwrap_or(self.style.shape);
        Figure {
            shape,
            first: (dice.roll(1..=self.ticks), dice.roll(0..=self.width - 1)),
            eggs: dice.roll(shape.fewest..=shape.most),
            lean: if shape.turns && dice.chance(50) { -1 } else { 1 },
        }
    }

    fn image(&self, (tick, column): Cell) -> Option<Cell> {
        let (flipped, mirrored) = (self.ticks + 2 - tick, self.width - 1 - column);
        match self.style.image {
            Image::None => None,
            Image::Mirrored => Some((tick, mirrored)),
            Image::UpsideDown => Some((flipped, column)),
            Image::HalfTurn => Some((flipped, mirrored)),
        }
    }

    /// Only a mirror excuses an egg that the basket cannot get to.
    fn has_room_for(&self, (tick, column): Cell) -> bool {
        let is_in_reach = column <= tick + 1 || self.style.image == Image::Mirrored;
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
                let (tick, columns) = (egg.tick() as usize, (2 << (2 * margin)) - 1);
                for row in &mut taken[tick - 1..=tick + 1] {
                    *row |= columns << egg.column() >> margin;
                }
            }
        }
        let width = eggs.iter().map(|egg| egg.column() + 1).fold(2, u32::max);
        let width = if self.style.image == Image::Mirrored { self.width as u32 } else { width };
        Level::new(Field::new(width, Basket::Double, Start::At(0), Sight::Full).ok()?, eggs).ok()
    }
}
