//! The hen who stands by the field with her cart. She reacts to the play, and says whatever must be
//! read during it, so that no words lie over the eggs.

use crate::canvas::{Canvas, FieldView, Ink, LINE_HEIGHT, Point, Rect, Sprite, Text, wrapped};

/// The space that she and her cart take.
pub const SIZE: Rect = Rect::new(0, 0, 53, 27);

const FLIGHT_SECONDS: f64 = 0.45;
const MOST_EGGS_IN_FLIGHT: usize = 8;
const REACTION_SECONDS: f64 = 0.7;
const REMARK_SECONDS: f64 = 1.8;
/// The eggs in each layer of a full cart, from the bottom.
const PILE: [i32; 4] = [5, 4, 3, 2];
const WIDEST_BUBBLE: i32 = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Standing,
    /// She cranes at eggs that are about to land.
    Looking,
    Cheering,
    Wincing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub words: String,
    pub ink: Ink,
}

#[derive(Clone, Debug, Default)]
pub struct Hen {
    /// Each of these two is paired with the seconds that it has left.
    reaction: Option<(Pose, f64)>,
    remark: Option<(Remark, f64)>,
    /// For each egg on its way to the cart, the column of the screen that it left and its age.
    flights: Vec<(i32, f64)>,
}

/// Where she stands, and where her words go.
#[derive(Clone, Copy, Debug)]
pub struct Perch {
    area: Rect,
    bubble: Rect,
    is_above_field: bool,
    /// The row of the screen from which eggs fly.
    launch_y: i32,
}

impl Perch {
    /// To the left of the `field`, or else on top of it. There may be no space for her in `free`.
    pub fn by(field: Rect, free: Rect) -> Option<Self> {
        let frame = field.inset(-FieldView::FRAME);
        if frame.x - free.x > SIZE.width {
            let corner = Point::new(
                frame.x - SIZE.width - 1,
                field.bottom() + FieldView::GROUND - SIZE.height,
            );
            let width = (frame.x - free.x - 4).min(WIDEST_BUBBLE);
            return Some(Self {
                area: SIZE.moved(corner.x, corner.y),
                bubble: Rect::new(frame.x - 2 - width, free.y, width, corner.y - 3 - free.y),
                is_above_field: false,
                launch_y: field.bottom() - 8,
            });
        }
        if frame.y - free.y < SIZE.height {
            return None;
        }
        let area = SIZE.moved(frame.x.min(free.x + 12), frame.y - SIZE.height + 1);
        let left = area.right() + 4;
        Some(Self {
            area,
            bubble: Rect::new(left, free.y, free.right() - 2 - left, frame.y - 2 - free.y),
            is_above_field: true,
            launch_y: frame.y - 3,
        })
    }

    /// Whether her bubble can hold all of `words`.
    pub fn has_space_for(self, words: &str) -> bool {
        self.lines(words).len() as i32 * LINE_HEIGHT + 3 <= self.bubble.height
    }

    fn lines(self, words: &str) -> Vec<String> {
        wrapped(words, self.bubble.width - 6, 20)
    }

    fn cart(self) -> Point {
        Point::new(self.area.right() - 16, self.area.bottom() - 7)
    }
}

impl Hen {
    pub fn update(&mut self, seconds: f64) {
        count_down(&mut self.reaction, seconds);
        count_down(&mut self.remark, seconds);
        for (_, age) in &mut self.flights {
            *age += seconds;
        }
        self.flights.retain(|&(_, age)| age < FLIGHT_SECONDS);
    }

    pub fn is_moving(&self) -> bool {
        self.reaction.is_some() || self.remark.is_some() || !self.flights.is_empty()
    }

    pub fn react(&mut self, pose: Pose) {
        self.reaction = Some((pose, REACTION_SECONDS));
    }

    pub fn say(&mut self, words: String, ink: Ink) {
        self.remark = Some((Remark { words, ink }, REMARK_SECONDS));
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref().map(|(remark, _)| remark)
    }

    /// Sends an egg to the cart from the screen's column `x`.
    pub fn receive_egg(&mut self, x: i32) {
        if self.flights.len() < MOST_EGGS_IN_FLIGHT {
            self.flights.push((x, 0.0));
        }
    }

    /// The cart is full when `caught` reaches `most`. With nothing to react to, she has the `usual` pose.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        perch: Perch,
        usual: Pose,
        (caught, most): (u32, u32),
        seconds: f64,
    ) {
        let (sprite, frames_a_second) = match self.reaction.map_or(usual, |(pose, _)| pose) {
            Pose::Standing => ("mother-stand", 4.0),
            Pose::Looking => ("mother-look", 4.0),
            Pose::Cheering => ("mother-cheer", 9.0),
            Pose::Wincing => ("mother-dazed", 8.0),
        };
        let centre = perch.area.corner().offset(13, SIZE.height / 2);
        Sprite::named(sprite).draw_frame(canvas, centre, (seconds * frames_a_second) as usize);

        let arrived = u64::from(caught.saturating_sub(self.flights.len() as u32));
        let spaces = PILE.iter().sum::<i32>() as u64;
        draw_pile(
            canvas,
            perch.cart(),
            (spaces * arrived).div_ceil(most.max(1).into()).min(arrived),
        );
        Sprite::named("cart").draw(canvas, perch.cart());

        let to = perch.cart().offset(2, -10);
        for &(x, age) in &self.flights {
            let share = age / FLIGHT_SECONDS;
            let lift = 4.0 * share * (1.0 - share) * 16.0;
            let right = share * f64::from(to.x - x);
            let down = share * f64::from(to.y - perch.launch_y) - lift;
            let egg = Point::new(x + right as i32, perch.launch_y + down as i32);
            if canvas.is_clear_of_eggs(Rect::around(egg, 7, 8)) {
                Sprite::named("small-egg").draw(canvas, egg);
            }
        }
    }
}

fn count_down<T>(timed: &mut Option<(T, f64)>, seconds: f64) {
    if let Some((_, seconds_left)) = timed {
        *seconds_left -= seconds;
        if *seconds_left <= 0.0 {
            *timed = None;
        }
    }
}

fn draw_pile(canvas: &mut Canvas, cart: Point, eggs: u64) {
    let mut places = Vec::new();
    for (layer, count) in (0..).zip(PILE) {
        let left = cart.offset(3 - 5 * (count - 1) / 2, -8 - 4 * layer);
        places.extend((0..count).map(|index| left.offset(5 * index, 0)));
    }
    places.truncate(eggs as usize);
    for &place in places.iter().rev() {
        Sprite::named("small-egg").draw(canvas, place);
    }
}

pub fn draw_bubble(canvas: &mut Canvas, perch: Perch, remark: &Remark) {
    let lines = perch.lines(&remark.words);
    let widest = lines.iter().map(|line| Text::new(line, remark.ink).width()).max().unwrap_or(0);
    let mut space = perch.bubble;
    let row = space.take_bottom(lines.len() as i32 * LINE_HEIGHT + 3);
    let width = widest + 6;
    let x = if perch.is_above_field {
        row.x
    } else {
        (perch.area.x + 4).clamp(row.x, row.right() - width)
    };
    let bubble = Rect { x, width, ..row };

    canvas.fill_rounded(bubble.inset(-1), remark.ink);
    canvas.fill_rounded(bubble, Ink::Night);
    for step in 1..=3 {
        let tail = if perch.is_above_field {
            Rect::new(bubble.x - 1 - step, bubble.bottom() - 10 + step, 1, 8 - 2 * step)
        } else {
            Rect::new(perch.area.x + 19, bubble.bottom() + step, 4 - step, 1)
        };
        canvas.fill(tail, remark.ink);
    }
    for (index, line) in (0..).zip(&lines) {
        let top = Point::new(bubble.centre().x, bubble.y + 3 + index * LINE_HEIGHT);
        Text::new(line, remark.ink).draw_centred(canvas, top);
    }
}
