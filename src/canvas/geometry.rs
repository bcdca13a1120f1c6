//! Points and rectangles in framebuffer pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point at `distance`, in a direction given in turns clockwise from the right.
    pub fn towards(self, turn: f64, distance: f64) -> Self {
        let (down, right) = (std::f64::consts::TAU * turn).sin_cos();
        self.offset((right * distance).round() as i32, (down * distance).round() as i32)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn around(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Smaller by `margin` on every side, or larger if it is negative.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.width - 2 * margin,
            self.height - 2 * margin,
        )
    }

    /// Narrower by `margin` at each side.
    pub const fn narrowed(self, margin: i32) -> Self {
        Self { x: self.x + margin, width: self.width - 2 * margin, ..self }
    }

    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// A part of this size in the middle, or as much of that as fits.
    pub fn middle(self, width: i32, height: i32) -> Self {
        Self::around(self.centre(), width.min(self.width), height.min(self.height))
    }

    /// Takes a strip off the top, and returns it.
    pub fn take_top(&mut self, height: i32) -> Self {
        let strip = Self { height: height.min(self.height), ..*self };
        self.y = strip.bottom();
        self.height -= strip.height;
        strip
    }

    pub fn take_bottom(&mut self, height: i32) -> Self {
        let height = height.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub fn take_left(&mut self, width: i32) -> Self {
        let strip = Self { width: width.min(self.width), ..*self };
        self.x = strip.right();
        self.width -= strip.width;
        strip
    }

    pub fn take_right(&mut self, width: i32) -> Self {
        let width = width.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// The index of `point` in a buffer that holds this rectangle row after row.
    pub const fn index_of(self, point: Point) -> usize {
        ((point.y - self.y) * self.width + point.x - self.x) as usize
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn overlap(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        if width > 0 && height > 0 { Self::new(x, y, width, height) } else { Self::default() }
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }
}
