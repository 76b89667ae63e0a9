//! Where a chart's values land in its picture.

use std::ops::Range;

use super::{Path, Point, Rect};

#[derive(Clone)]
pub struct Axes {
    pub area: Rect,
    /// From the left edge to the right.
    pub x: Range<f64>,
    /// From the bottom edge to the top.
    pub y: Range<f64>,
}

fn share_of(range: &Range<f64>, value: f64) -> f64 {
    (value - range.start) / (range.end - range.start)
}

impl Axes {
    pub fn x_of(&self, value: f64) -> f64 {
        self.area.x + self.area.width * share_of(&self.x, value)
    }

    pub fn y_of(&self, value: f64) -> f64 {
        self.area.bottom() - self.area.height * share_of(&self.y, value)
    }

    pub fn place(&self, x: f64, y: f64) -> Point {
        Point::new(self.x_of(x), self.y_of(y))
    }

    /// A line through pairs of values.
    pub fn curve(&self, values: impl IntoIterator<Item = (f64, f64)>) -> Path {
        Path::through(values.into_iter().map(|(x, y)| self.place(x, y)))
    }
}
