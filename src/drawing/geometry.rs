//! Places and areas. The y axis points down.

pub use kurbo::Point;

use super::motion::mix;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

pub const fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect { x, y, width, height }
}

/// A stretch of the x axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub left: f64,
    pub right: f64,
}

impl Span {
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn middle(self) -> f64 {
        f64::midpoint(self.left, self.right)
    }

    pub fn inset(self, margin: f64) -> Self {
        Self { left: self.left + margin, right: self.right - margin }
    }
}

impl Rect {
    pub fn around(centre: impl Into<Point>, width: f64, height: f64) -> Self {
        let centre = centre.into();
        rect(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn right(self) -> f64 {
        self.x + self.width
    }

    pub fn bottom(self) -> f64 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn span(self) -> Span {
        Span { left: self.x, right: self.right() }
    }

    /// The same rows, between two other sides.
    pub fn between(self, left: f64, right: f64) -> Self {
        Self { x: left, width: right - left, ..self }
    }

    pub fn with_width(self, width: f64) -> Self {
        Self { width, ..self }
    }

    /// Never takes more than a third from each side, so that a thin thing stays visible. A negative margin grows it.
    pub fn inset(self, sideways: f64, vertically: f64) -> Self {
        let sideways = sideways.min(self.width / 3.0);
        let vertically = vertically.min(self.height / 3.0);
        rect(self.x + sideways, self.y + vertically, self.width - 2.0 * sideways, self.height - 2.0 * vertically)
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// The area that lies `part` of the way to another.
    pub fn toward(self, other: Self, part: f64) -> Self {
        Self {
            x: mix(self.x, other.x, part),
            y: mix(self.y, other.y, part),
            width: mix(self.width, other.width, part),
            height: mix(self.height, other.height, part),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }
}
