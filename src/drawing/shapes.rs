//! Shapes that mean the same in every figure.

use super::{Canvas, Fill, Font, Node, Paint, Path, Point, Rect, Span, Stroke, body, heading, rect, small_bold};
use crate::base::tone::Tone;
use crate::base::words::{Phrase, Text};

const VESSEL_CORNER: f64 = 8.0;
const BARB_LENGTH: f64 = 5.0;
const BARB_SPREAD: f64 = 4.0;
const BADGE_RADIUS: f64 = 10.0;

/// The bar that holds an engine's message.
mod message {
    pub const TEXT_LEFT: f64 = 40.0;
    pub const RIGHT_MARGIN: f64 = 12.0;
    pub const HEADING_BASELINE: f64 = 16.0;
    pub const FIRST_BASELINE: f64 = 32.0;
    pub const LEADING: f64 = 15.0;
    pub const HEIGHT_WITHOUT_LINES: f64 = 28.0;
    pub const MOST_LINES: usize = 5;
}

impl Canvas<'_> {
    /// An open-topped container.
    pub fn vessel(&mut self, area: Rect, paint: impl Into<Paint>) {
        let corner = VESSEL_CORNER.min(area.width / 2.0).min(area.height);
        let floor = area.bottom();
        let outline = Path::starting_at((area.x, area.y))
            .vertically_to(floor - corner)
            .round_corner((area.x, floor), (area.x + corner, floor))
            .across_to(area.right() - corner)
            .round_corner((area.right(), floor), (area.right(), floor - corner))
            .vertically_to(area.y);
        self.path(outline, paint);
    }

    /// A band that curves from one span down to another.
    pub fn chute(&mut self, upper: Span, top: f64, lower: Span, bottom: f64, fill: Fill) -> &mut Node {
        let outline = Path::starting_at((upper.left, top))
            .sweep_vertically_to((lower.left, bottom))
            .across_to(lower.right)
            .sweep_vertically_to((upper.right, top))
            .close();
        self.path(outline, fill)
    }

    /// A level arrow.
    pub fn arrow(&mut self, from: f64, to: f64, y: f64, stroke: Stroke) {
        let barb = if to < from { to + BARB_LENGTH } else { to - BARB_LENGTH };
        let shaft = Path::starting_at((from, y)).across_to(to);
        self.path(shaft.jump_to((barb, y - BARB_SPREAD)).line_to((to, y)).line_to((barb, y + BARB_SPREAD)), stroke);
    }

    pub fn tick(&mut self, centre: impl Into<Point>, stroke: Stroke) {
        let start = centre.into() + (-4.2, 0.3);
        self.path(Path::starting_at(start).line_by(3.0, 3.0).line_by(5.5, -6.5), stroke);
    }

    pub fn cross(&mut self, centre: Point, stroke: Stroke) {
        let area = Rect::around(centre, 7.0, 7.0);
        let falling = Path::starting_at((area.x, area.y)).line_to((area.right(), area.bottom()));
        self.path(falling.jump_to((area.right(), area.y)).line_to((area.x, area.bottom())), stroke);
    }

    fn diamond(&mut self, centre: Point, radius: f64, paint: impl Into<Paint>) {
        let corners = [(0.0, -radius), (radius, 0.0), (0.0, radius), (-radius, 0.0)];
        self.path(Path::through(corners.map(|corner| centre + corner)).close(), paint);
    }

    /// A disc with a tick, a cross or a diamond.
    pub fn badge(&mut self, centre: impl Into<Point>, tone: Tone) {
        let centre = centre.into();
        self.circle(centre, BADGE_RADIUS, Fill::Solid(tone));
        match tone {
            Tone::Ok => self.tick(centre, Stroke::OnSolid),
            Tone::Fail => self.cross(centre, Stroke::OnSolid),
            Tone::Data | Tone::Work | Tone::Cost => self.diamond(centre, BADGE_RADIUS / 2.0, Fill::OnSolid),
        }
        self.reserve(Rect::around(centre, 2.0 * BADGE_RADIUS, 2.0 * BADGE_RADIUS));
    }

    /// An event on the timeline: each tone has a shape of its own.
    pub fn mark(&mut self, centre: impl Into<Point>, tone: Tone) {
        let centre = centre.into();
        let haloed = Fill::Solid(tone).edged(Stroke::Halo);
        match tone {
            Tone::Data => {
                self.rect(Rect::around(centre, 7.0, 7.0), 1.0, haloed);
            }
            Tone::Work => {
                self.circle(centre, 4.5, Fill::Solid(tone).edged(Stroke::WorkEdge));
            }
            Tone::Cost => self.diamond(centre, 6.0, haloed),
            Tone::Fail => {
                let corners = [(-6.0, -5.0), (6.0, -5.0), (0.0, 6.0)];
                self.path(Path::through(corners.map(|corner| centre + corner)).close(), haloed);
            }
            Tone::Ok => {
                self.circle(centre, 6.0, Fill::Card);
                self.tick(centre, Stroke::Ok);
            }
        }
    }

    /// The numbered heading of one step on the way through a figure, with a note after it.
    pub fn station(&mut self, start: impl Into<Point>, end: f64, number: u8, title: Phrase, note: Option<Phrase>) {
        let note = note.map(|note| body(note).muted());
        self.row(start, end, [body(number.to_string()).muted(), heading(title)].into_iter().chain(note));
    }

    /// The engine's own error, in a bar across the figure. Returns its height.
    pub fn engine_message(&mut self, top: f64, title: impl Into<Text>, text: &str) -> f64 {
        let mut lines = self.typesetter.wrap(Font::Mono, text, self.width - message::TEXT_LEFT - message::RIGHT_MARGIN);
        lines.truncate(message::MOST_LINES);
        let area = rect(0.0, top, self.width, message::HEIGHT_WITHOUT_LINES + lines.len() as f64 * message::LEADING);
        self.rect(area, 10.0, Fill::Tint(Tone::Fail));
        self.badge((message::TEXT_LEFT / 2.0, area.centre().y), Tone::Fail);
        self.label((message::TEXT_LEFT, top + message::HEADING_BASELINE), small_bold(title).toned(Tone::Fail));
        for (index, line) in lines.iter().enumerate() {
            self.quote((message::TEXT_LEFT, top + message::FIRST_BASELINE + index as f64 * message::LEADING), line);
        }
        area.height
    }

    /// A faint line across the figure.
    pub fn rule(&mut self, y: f64) {
        self.line((0.0, y), (self.width, y), Stroke::Rule);
    }
}
