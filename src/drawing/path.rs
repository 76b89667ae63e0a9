//! Outlines, built a stroke at a time.

use kurbo::{Arc, BezPath, PathEl, Vec2};

use super::{Point, Rect};

/// How far an arc may stray from the true circle, in pixels.
const ARC_TOLERANCE: f64 = 0.05;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(BezPath);

impl Path {
    pub fn starting_at(start: impl Into<Point>) -> Self {
        Self::default().jump_to(start)
    }

    /// Straight lines through the points.
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let mut points = points.into_iter();
        let start = points.next().map(Self::starting_at).unwrap_or_default();
        points.fold(start, Self::line_to)
    }

    /// Part of a circle, clockwise from the top. Both angles are in turns.
    pub fn arc(centre: Point, radius: f64, start: f64, length: f64) -> Self {
        let turn = std::f64::consts::TAU;
        let arc = Arc::new(centre, (radius, radius), (start - 0.25) * turn, length * turn, 0.0);
        Self(kurbo::Shape::to_path(&arc, ARC_TOLERANCE))
    }

    pub fn elements(&self) -> &[PathEl] {
        self.0.elements()
    }

    fn position(&self) -> Point {
        self.0.current_position().unwrap_or_default()
    }

    /// Starts another piece, without drawing.
    pub fn jump_to(mut self, point: impl Into<Point>) -> Self {
        self.0.move_to(point);
        self
    }

    pub fn line_to(mut self, point: impl Into<Point>) -> Self {
        self.0.line_to(point);
        self
    }

    pub fn line_by(self, right: f64, down: f64) -> Self {
        let end = self.position() + Vec2::new(right, down);
        self.line_to(end)
    }

    pub fn across_to(self, x: f64) -> Self {
        let y = self.position().y;
        self.line_to((x, y))
    }

    pub fn vertically_to(self, y: f64) -> Self {
        let x = self.position().x;
        self.line_to((x, y))
    }

    /// Rounds off a corner on the way to `end`.
    pub fn round_corner(mut self, corner: impl Into<Point>, end: impl Into<Point>) -> Self {
        self.0.quad_to(corner.into(), end.into());
        self
    }

    /// An S-curve that leaves and arrives level.
    pub fn sweep_across_to(mut self, end: impl Into<Point>) -> Self {
        let start = self.position();
        let end = end.into();
        let middle = start.midpoint(end).x;
        self.0.curve_to(Point::new(middle, start.y), Point::new(middle, end.y), end);
        self
    }

    /// An S-curve that leaves and arrives upright.
    pub fn sweep_vertically_to(mut self, end: impl Into<Point>) -> Self {
        let start = self.position();
        let end = end.into();
        let middle = start.midpoint(end).y;
        self.0.curve_to(Point::new(start.x, middle), Point::new(end.x, middle), end);
        self
    }

    pub fn close(mut self) -> Self {
        self.0.close_path();
        self
    }

    /// Adds a rectangle as a piece of its own.
    pub fn and_rect(self, area: Rect) -> Self {
        self.jump_to((area.x, area.y)).across_to(area.right()).vertically_to(area.bottom()).across_to(area.x).close()
    }
}
