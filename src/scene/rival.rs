//! A duel's rival on screen: its basket, the mark on the egg that it wants, and its face.

use super::{Camera, field};
use crate::canvas::{Canvas, FieldView, Ink, Point, Rect, Sprite};
use crate::level::{Egg, Habit};
use crate::round::Round;

/// The space that a rival's picture takes.
pub const SIZE: i32 = 28;
const REACTION_SECONDS: f64 = 0.6;
const BUMP_SECONDS: f64 = 0.25;

/// The creature that has a habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    pub name: &'static str,
    pub ink: Ink,
    /// Its habit, in words for the player.
    pub habit: &'static str,
}

impl Character {
    /// A second player has a colour, and no face.
    pub const SECOND_PLAYER: Self = Self { name: "Pink", ink: Ink::Rose, habit: "" };

    pub fn in_round(round: &Round) -> Option<Self> {
        let rival = round.level().rival()?;
        Some(if round.has_two_players() { Self::SECOND_PLAYER } else { Self::with(rival.habit) })
    }

    pub fn with(habit: Habit) -> Self {
        let (name, ink, habit) = match habit {
            Habit::Chaser => ("Goose", Ink::White, "It runs for the next egg."),
            Habit::Glutton => ("Pig", Ink::Rose, "It cannot resist a big bunch."),
            Habit::Shadow => ("Vulture", Ink::Lilac, "It wants the egg that you want."),
            Habit::Planner => ("Penguin", Ink::Mint, "It plans five rows ahead."),
            Habit::Schemer => ("Owl", Ink::Clay, "It counts on you standing still."),
        };
        Self { name, ink, habit }
    }

    pub fn draw(self, canvas: &mut Canvas, feet: Point, face: Face, seconds: f64) {
        if self == Self::SECOND_PLAYER {
            return;
        }
        let sprite = Sprite::named(&format!("{}-{face:?}", self.name).to_lowercase());
        let centre = feet.offset(0, sprite.height() / 2 - sprite.height());
        sprite.draw_frame(canvas, centre, (5.0 * seconds) as usize);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Calm,
    Gloat,
    Sulk,
}

#[derive(Clone, Debug)]
pub struct RivalView {
    pub character: Character,
    /// The dots from the left wall to where its basket is drawn.
    pub basket: i64,
    face: Face,
    seconds_of_face: f64,
    seconds_of_bump: f64,
}

impl RivalView {
    pub fn new(character: Character) -> Self {
        Self { character, basket: 0, face: Face::Calm, seconds_of_face: 0.0, seconds_of_bump: 0.0 }
    }

    pub fn update(&mut self, seconds: f64) {
        self.seconds_of_face -= seconds;
        self.seconds_of_bump -= seconds;
    }

    pub fn react(&mut self, face: Face) {
        self.face = face;
        self.seconds_of_face = REACTION_SECONDS;
    }

    pub fn bump(&mut self) {
        self.seconds_of_bump = BUMP_SECONDS;
    }

    pub fn is_moving(&self) -> bool {
        self.seconds_of_face > 0.0 || self.seconds_of_bump > 0.0
    }

    /// The dots by which a bump has thrown each basket back.
    pub fn recoil(&self) -> i32 {
        (3.0 * self.seconds_of_bump / BUMP_SECONDS).ceil().max(0.0) as i32
    }

    /// `player` is the cells of the player's basket.
    pub fn draw_basket(&self, canvas: &mut Canvas, camera: Camera, player: Rect) {
        let x = camera.x_of(self.basket);
        let cells = Rect { x: x + (x - player.x).signum() * self.recoil(), ..player };
        for x in (cells.x..cells.right()).step_by(camera.cell() as usize) {
            let square = field::square_in(Rect { x, width: camera.cell(), ..cells });
            canvas.fill(square, self.character.ink);
        }
        if self.seconds_of_bump > 0.0 {
            let between = cells.x.max(player.x).midpoint(cells.right().min(player.right()));
            let frame = (16.0 * (BUMP_SECONDS - self.seconds_of_bump)) as usize;
            Sprite::named("sparkle").draw_frame(canvas, Point::new(between, cells.y - 2), frame);
        }
    }

    pub fn mark_target(&self, canvas: &mut Canvas, camera: Camera, egg: Egg) {
        let square = field::square_in(camera.cell_at(egg));
        canvas.outline(square.inset(-1), self.character.ink);
        canvas.outline(square.inset(-2), self.character.ink);
    }

    /// It stands across the `field` from the hen. At the end, `verdict` is its face for good.
    pub fn draw_face(&self, canvas: &mut Canvas, field: Rect, verdict: Option<Face>, seconds: f64) {
        let frame = field.inset(-FieldView::FRAME);
        let feet = if canvas.area().right() - frame.right() > SIZE + 4 {
            Point::new(frame.right() + 4 + SIZE / 2, field.bottom() + FieldView::GROUND)
        } else {
            Point::new(frame.right() - SIZE / 2, frame.y + 1)
        };
        let reaction = if self.seconds_of_face > 0.0 { self.face } else { Face::Calm };
        self.character.draw(canvas, feet, verdict.unwrap_or(reaction), seconds);
    }
}
