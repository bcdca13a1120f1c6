//! The looks that a puzzle can have: a few shapes, a symmetry, and the words that go with them.

use std::ops::RangeInclusive;

/// Eggs laid by a cursor, each a step of so many ticks and columns from the last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// Taken in turn, and again from the first.
    pub steps: &'static [(i32, i32)],
    pub fewest: i32,
    pub most: i32,
    /// Whether it may also be laid as its mirror image.
    pub turns: bool,
}

const fn shape(steps: &'static [(i32, i32)], fewest: i32, most: i32) -> Shape {
    Shape { steps, fewest, most, turns: true }
}

const DOT: Shape = shape(&[(0, 0)], 1, 1);
const PILE: Shape = shape(&[(0, 0)], 2, 3);
const PAIR: Shape = shape(&[(0, 1)], 2, 2);
const SHELF: Shape = shape(&[(0, 1)], 2, 5);
const COLUMN: Shape = shape(&[(1, 0)], 2, 6);
const SLOPE: Shape = shape(&[(1, 1)], 2, 6);
const GUST: Shape = Shape { turns: false, ..shape(&[(1, -1)], 2, 6) };
const SEAM: Shape = shape(&[(2, 0)], 3, 6);
const ZIGZAG: Shape = shape(&[(1, 1), (1, -1)], 3, 6);
const STAIRS: Shape = shape(&[(0, 1), (1, 1)], 4, 6);
const BIRD: Shape = shape(&[(-1, 1), (1, 1)], 3, 3);
const DART: Shape = shape(&[(1, 1), (1, -1)], 3, 3);
const RING: Shape = shape(&[(1, -1), (1, 1), (-1, 1)], 4, 4);
const BOOT: Shape = shape(&[(-1, 0), (0, 1)], 3, 3);
const BOX: Shape = shape(&[(1, 0), (0, 1), (-1, 0)], 4, 4);

/// Where each figure is drawn a second time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    None,
    Mirrored,
    UpsideDown,
    HalfTurn,
}

pub struct Style {
    pub name: &'static str,
    pub question: &'static str,
    pub shape: Shape,
    /// A second shape, of which there are few.
    pub accent: Option<Shape>,
    pub symmetry: Symmetry,
    /// The columns that are kept clear beside a figure.
    pub margin: u32,
    /// The difficulties at which the search finds a puzzle of this style quickly, and with variety.
    pub difficulties: RangeInclusive<u8>,
}

const PLAIN: Style = Style {
    name: "",
    question: "",
    shape: DOT,
    accent: None,
    symmetry: Symmetry::None,
    margin: 1,
    difficulties: 1..=10,
};

/// Any change here changes what seeds give.
pub const STYLES: &[Style] = &[
    Style {
        name: "Rain",
        question: "Each shower ends somewhere. Which are worth the wait?",
        shape: COLUMN,
        ..PLAIN
    },
    Style {
        name: "Weave",
        question: "Strands lean both ways. Where do you change over?",
        shape: SLOPE,
        ..PLAIN
    },
    Style {
        name: "Wind",
        question: "It all blows one way. How far into it will you go?",
        shape: GUST,
        margin: 2,
        difficulties: 2..=7,
        ..PLAIN
    },
    Style {
        name: "Twigs",
        question: "Some twigs lead on, and some snap. Which hold?",
        shape: SLOPE,
        accent: Some(COLUMN),
        difficulties: 1..=9,
        ..PLAIN
    },
    Style {
        name: "Reeds",
        question: "Stand among the reeds, or follow the one that bends?",
        shape: COLUMN,
        accent: Some(SLOPE),
        difficulties: 1..=8,
        ..PLAIN
    },
    Style {
        name: "Nests",
        question: "A full nest is a fine thing. Is it on your way?",
        shape: SLOPE,
        accent: Some(PILE),
        ..PLAIN
    },
    Style {
        name: "Wells",
        question: "A steady drip, or a bucketful at once?",
        shape: COLUMN,
        accent: Some(PILE),
        ..PLAIN
    },
    Style {
        name: "Fringe",
        question: "The gaps leave time for a step aside. Where to?",
        shape: SEAM,
        accent: Some(COLUMN),
        difficulties: 1..=9,
        ..PLAIN
    },
    Style {
        name: "Shelves",
        question: "You can take two from a shelf. From which end?",
        shape: SHELF,
        difficulties: 3..=10,
        ..PLAIN
    },
    Style {
        name: "Pairs",
        question: "Most come two by two. Which can you do without?",
        shape: PAIR,
        accent: Some(DOT),
        margin: 2,
        ..PLAIN
    },
    Style {
        name: "Beams",
        question: "Posts take time, and beams take aim. Which pay?",
        shape: SHELF,
        accent: Some(COLUMN),
        ..PLAIN
    },
    Style {
        name: "Vines",
        question: "Every vine is easy to climb. When do you let go?",
        shape: ZIGZAG,
        margin: 2,
        difficulties: 1..=7,
        ..PLAIN
    },
    Style {
        name: "Steps",
        question: "Each flight leads somewhere. Do you want to go there?",
        shape: STAIRS,
        accent: Some(PAIR),
        margin: 2,
        difficulties: 3..=10,
        ..PLAIN
    },
    Style {
        name: "Gulls",
        question: "No gull gives you all it has. Which wings will you clip?",
        shape: BIRD,
        accent: Some(COLUMN),
        margin: 2,
        difficulties: 3..=5,
        ..PLAIN
    },
    Style {
        name: "Darts",
        question: "They point this way and that. Which point true?",
        shape: DART,
        margin: 2,
        difficulties: 1..=8,
        ..PLAIN
    },
    Style {
        name: "Rings",
        question: "One egg of a ring always gets away. Which one?",
        shape: RING,
        accent: Some(COLUMN),
        ..PLAIN
    },
    Style {
        name: "Corners",
        question: "A corner can be taken whole, from the right side. Which?",
        shape: BOOT,
        margin: 2,
        difficulties: 1..=8,
        ..PLAIN
    },
    Style {
        name: "Crates",
        question: "Four to a crate, if you are there in time. Which ones?",
        shape: BOX,
        accent: Some(SLOPE),
        ..PLAIN
    },
    Style {
        name: "Moth",
        question: "The two wings match. Does your way across them?",
        shape: SLOPE,
        accent: Some(COLUMN),
        symmetry: Symmetry::Mirrored,
        difficulties: 3..=9,
        ..PLAIN
    },
    Style {
        name: "Pond",
        question: "The top mirrors the bottom. Does your route?",
        shape: SLOPE,
        accent: Some(COLUMN),
        symmetry: Symmetry::UpsideDown,
        difficulties: 3..=4,
        ..PLAIN
    },
    Style {
        name: "Wheel",
        question: "Turn it over and nothing changes. Where is the way in?",
        shape: SLOPE,
        symmetry: Symmetry::HalfTurn,
        difficulties: 2..=5,
        ..PLAIN
    },
    Style {
        name: "Mill",
        question: "Each sail has its twin. Will you ride both?",
        shape: COLUMN,
        accent: Some(SLOPE),
        symmetry: Symmetry::HalfTurn,
        difficulties: 2..=4,
        ..PLAIN
    },
];
