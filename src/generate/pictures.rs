//! The pictures that generated levels are decorated with.

/// One subject, drawn as it looks on the field. Rows have an odd length, so they have a middle.
#[derive(Debug)]
pub struct Picture {
    pub plural: &'static str,
    pub small: &'static [&'static str],
    pub large: &'static [&'static str],
}

#[rustfmt::skip]
pub static PICTURES: [&Picture; 10] = [
    &Picture {
        plural: "Tulips",
        small: &[
            "o.o.o",
            "ooooo",
            ".ooo.",
            "..o..",
            "..o..",
        ],
        large: &[
            "..o.o.o..",
            "..ooooo..",
            "..ooooo..",
            "...ooo...",
            "o...o...o",
            ".o..o..o.",
            "..o.o.o..",
            "....o....",
        ],
    },
    &Picture {
        plural: "Hearts",
        small: &[
            ".o.o.",
            "ooooo",
            "ooooo",
            ".ooo.",
            "..o..",
        ],
        large: &[
            ".ooo.ooo.",
            "ooooooooo",
            "ooooooooo",
            "ooooooooo",
            ".ooooooo.",
            "..ooooo..",
            "...ooo...",
            "....o....",
        ],
    },
    &Picture {
        plural: "Pines",
        small: &[
            "..o..",
            ".ooo.",
            "ooooo",
            "..o..",
            "..o..",
        ],
        large: &[
            "....o....",
            "...ooo...",
            "..ooooo..",
            "...ooo...",
            ".ooooooo.",
            "..ooooo..",
            "ooooooooo",
            "....o....",
            "....o....",
        ],
    },
    &Picture {
        plural: "Stars",
        small: &[
            "..o..",
            "..o..",
            "ooooo",
            ".ooo.",
            ".o.o.",
        ],
        large: &[
            "....o....",
            "...ooo...",
            "ooooooooo",
            ".ooooooo.",
            "..ooooo..",
            ".ooo.ooo.",
            ".o.....o.",
        ],
    },
    &Picture {
        plural: "Toadstools",
        small: &[
            ".ooo.",
            "ooooo",
            "..o..",
            "..o..",
        ],
        large: &[
            "..ooooo..",
            ".o.ooooo.",
            "oooooo.oo",
            "ooooooooo",
            "...ooo...",
            "...ooo...",
            "...ooo...",
        ],
    },
    &Picture {
        plural: "Boats",
        small: &[
            "..o..",
            "..oo.",
            "..o..",
            "ooooo",
            ".ooo.",
        ],
        large: &[
            "....o....",
            "...ooo...",
            "..o.ooo..",
            ".oo.oooo.",
            "....o....",
            "ooooooooo",
            ".ooooooo.",
        ],
    },
    &Picture {
        plural: "Bells",
        small: &[
            "..o..",
            ".ooo.",
            ".ooo.",
            "ooooo",
            "..o..",
        ],
        large: &[
            "....o....",
            "...ooo...",
            "..ooooo..",
            "..ooooo..",
            "..ooooo..",
            ".ooooooo.",
            "ooooooooo",
            "....o....",
        ],
    },
    &Picture {
        plural: "Crowns",
        small: &[
            "o.o.o",
            "ooooo",
            "ooooo",
        ],
        large: &[
            "o...o...o",
            "oo.ooo.oo",
            "ooooooooo",
            "ooooooooo",
            ".ooooooo.",
            ".ooooooo.",
        ],
    },
    &Picture {
        plural: "Balloons",
        small: &[
            ".ooo.",
            "ooooo",
            "ooooo",
            ".ooo.",
            "..o..",
            "..o..",
        ],
        large: &[
            "..ooo..",
            ".ooooo.",
            "ooooooo",
            "ooooooo",
            ".ooooo.",
            "..ooo..",
            "...o...",
            "...o...",
            "...o...",
        ],
    },
    &Picture {
        plural: "Minnows",
        small: &[
            ".oo.o",
            "ooooo",
            ".oo.o",
        ],
        large: &[
            "...ooo.....",
            ".ooooooo..o",
            "oo.oooooooo",
            "ooooooooooo",
            ".ooooooo..o",
            "...ooo.....",
        ],
    },
];
