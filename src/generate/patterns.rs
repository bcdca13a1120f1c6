//! The patterns that levels are made of. Each is drawn heading right, and mirrored as needed.

use super::pictures::Picture;
use super::segment::Segment;

/// How a pattern is drawn this time.
#[derive(Clone, Copy, Debug)]
pub struct DrawOptions {
    /// From 0 to 3. It grows through a level, so that a pattern first appears small and later
    /// large.
    pub size: i32,
    /// The columns in a hop, 3 or 4.
    pub stride: i32,
    /// The ticks for each column of a slope: 1 to hold the key, more to tap it.
    pub slope: i32,
    pub picture: &'static Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Every egg can be caught, so it tests steering.
    Trail,
    /// Some eggs must be let go, so it tests planning.
    Choice,
    Picture,
}

#[derive(Debug)]
pub struct Pattern {
    pub kind: Kind,
    /// What a level that leads with it may be called. With none, it is named for its picture.
    pub nouns: &'static [&'static str],
    pub advice: &'static str,
    /// The least intensity at which it is fair.
    pub intensity: i32,
    pub needs_two_pixels: bool,
    pub draw: fn(&mut Segment, DrawOptions),
}

pub static PATTERNS: [&Pattern; 14] = [
    &STEPS, &DRIPS, &WALTZ, &RUN, &ZIGZAG, &SWING, &PAIRS, &FENCES, &GALLERY, &DECOY, &FORK, &LOOP,
    &COMB, &SLIDE,
];

static STEPS: Pattern = Pattern {
    kind: Kind::Trail,
    nouns: &["Steps", "Stairs", "Terraces"],
    advice: "One step at a time, up one side and down again.",
    intensity: 0,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, stride, .. }| {
        segment.egg();
        for _ in 0..2 + (size + 1) / 2 {
            segment.drip(size % 2).hop(stride - 1);
        }
        segment.drip(1 + size % 2);
    },
};

static DRIPS: Pattern = Pattern {
    kind: Kind::Trail,
    nouns: &["Showers", "Rain", "Gutters"],
    advice: "Stay for the last drop, then go.",
    intensity: 0,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, stride, .. }| {
        segment.egg().drip(1);
        for length in 2..3 + (size + 1) / 2 {
            segment.hop(stride).drip(length + size / 2);
        }
    },
};

static WALTZ: Pattern = Pattern {
    kind: Kind::Trail,
    nouns: &["Waltz", "Minuet", "Dance"],
    advice: "One long step, two short. Keep the count.",
    intensity: 0,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, stride, .. }| {
        let sway = size % 2;
        segment.egg().line(2, 2, 0);
        for bar in 0..1 + size / 2 {
            segment.hop(stride).line(2, 2, if bar == 0 { sway } else { -sway });
        }
    },
};

static RUN: Pattern = Pattern {
    kind: Kind::Trail,
    nouns: &["Slopes", "Hills", "Ramps"],
    advice: "Run along each slope, and rest at the top.",
    intensity: 0,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, stride, slope, .. }| {
        segment
            .egg()
            .line(1, 2, 0)
            .skip(1, 0)
            .line(stride + 2 * size / slope + 1, slope, 1)
            .drip(2);
    },
};

static ZIGZAG: Pattern = Pattern {
    kind: Kind::Trail,
    nouns: &["Zigzag", "Stitches", "Slalom"],
    advice: "To and fro, a little further each time.",
    intensity: 1,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, stride, .. }| {
        let reach = stride + size / 2;
        segment.egg().drip(1).hop(reach).drip(1);
        for _ in 0..(size + 1) / 2 {
            segment.hop(1 - reach).drip(1).hop(reach).drip(1);
        }
    },
};

static SWING: Pattern = Pattern {
    kind: Kind::Trail,
    nouns: &["Tides", "Ripples", "Breakers"],
    advice: "Slow at the edge, quick through the middle.",
    intensity: 2,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, slope, .. }| {
        segment.egg().drip(1).line(1, 2, 1).line(1 + size, 1 + slope, 2).line(1, 2, 1).drip(2);
    },
};

static PAIRS: Pattern = Pattern {
    kind: Kind::Trail,
    nouns: &["Twins", "Couples", "Cherries"],
    advice: "Line up both pixels to catch a pair.",
    intensity: 0,
    needs_two_pixels: true,
    draw: |segment, DrawOptions { size, stride, .. }| {
        segment.egg().aside(0, 1);
        for _ in 0..1 + (size + 1) / 2 {
            segment.hop(stride).aside(0, 1);
        }
        for _ in 0..1 + size / 2 {
            segment.line(1, 2, 0).aside(0, 1);
        }
    },
};

static FENCES: Pattern = Pattern {
    kind: Kind::Choice,
    nouns: &["Fences", "Gates", "Railings"],
    advice: "Somewhere in each fence, two posts touch.",
    intensity: 1,
    needs_two_pixels: true,
    draw: |segment, DrawOptions { size, stride, .. }| {
        for fence in [0, 1] {
            if fence > 0 {
                segment.hop(stride);
            }
            for height in 0..=size / 2 {
                segment.skip(height, 0);
                // Both fences span the same columns, so only the pair moves.
                let left = 2 + fence * stride;
                let right = 3 + (1 - fence) * stride;
                for column in (-left..=right).filter(|&c| (c <= 0) == (c % 2 == 0)) {
                    segment.aside(0, column);
                }
            }
        }
    },
};

static GALLERY: Pattern = Pattern {
    kind: Kind::Picture,
    nouns: &[],
    advice: "Nobody catches a whole picture. Take its best line.",
    intensity: 0,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, stride, picture, .. }| {
        segment.egg();
        for _ in 0..size % 2 {
            segment.hop(stride).drip(1);
        }
        segment.hop(stride).drip(1).skip(2, 0);
        segment.picture(if size == 2 { picture.large } else { picture.small });
    },
};

static DECOY: Pattern = Pattern {
    kind: Kind::Choice,
    nouns: &["Decoys", "Lures", "Bargains"],
    advice: "The first egg is bait. Take those behind it.",
    intensity: 3,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, stride, .. }| {
        segment.egg().hop(stride).aside(-1, 1 - 2 * stride);
        if size >= 2 {
            segment.aside(0, -2 * stride);
        }
        segment.drip(2 + size);
    },
};

static FORK: Pattern = Pattern {
    kind: Kind::Choice,
    nouns: &["Forks", "Byways", "Branches"],
    advice: "When the trail forks, see which branch goes on.",
    intensity: 3,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, slope, .. }| {
        segment.egg().drip(2);
        for twig in 0..2 + size / 2 {
            segment.aside(2 + twig * slope, -2 - twig);
        }
        segment.line(1, 3, 2).line(2 + size, slope, 1).drip(2);
    },
};

static LOOP: Pattern = Pattern {
    kind: Kind::Choice,
    nouns: &["Loops", "Lanterns", "Ribbons"],
    advice: "Go round each loop by its thicker side.",
    intensity: 3,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, slope, .. }| {
        let radius = 2 + (size + 1) / 2;
        segment.egg();
        for out in 1..=radius {
            segment.line(1, if out == 1 { 2 } else { slope }, 1).aside(0, -2 * out);
        }
        for _ in 0..2 + size / 2 {
            segment.drip(2).aside(0, -2 * radius);
        }
        for out in (0..radius).rev() {
            segment.line(1, if out == radius - 1 { 2 } else { slope }, -1).aside(0, -2 * out);
        }
    },
};

static COMB: Pattern = Pattern {
    kind: Kind::Choice,
    nouns: &["Icicles", "Chimes", "Pipes"],
    advice: "Only one of each set can be had. Pick the longest.",
    intensity: 2,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, stride, .. }| {
        let length = 3 + size;
        segment.egg().hop(stride).drip(length);
        for tooth in [-2, -1, 1].into_iter().skip(usize::from(size < 2)) {
            for height in 0..=length - 2 * i32::abs(tooth) {
                segment.aside(-height, 3 * tooth);
            }
        }
    },
};

static SLIDE: Pattern = Pattern {
    kind: Kind::Choice,
    nouns: &["Slides", "Rapids", "Tumbles"],
    advice: "A slide outruns you. Wait where it comes to rest.",
    intensity: 4,
    needs_two_pixels: false,
    draw: |segment, DrawOptions { size, stride, .. }| {
        segment.egg().skip(2, 0).hop(stride + size / 2);
        for back in 1..=3 + size / 2 {
            segment.aside(-back, -2 * back);
        }
        segment.picture(match size {
            0 => &["ooo", "ooo"],
            1 => &[".o.", "ooo", "ooo"],
            _ => &["..o..", ".ooo.", "ooooo", "ooooo"],
        });
    },
};
