//! Placing text. A label stays inside the figure and off earlier labels, or is left out; so the more important ones are
//! placed first. A label's place is a point on its baseline.

use super::label::Align;
use super::{Canvas, Fill, Font, Label, Paint, Point, QuotedWord, Rect, Shape, rect};

/// The box of a line of text, in multiples of its font's size.
const ASCENT: f64 = 0.85;
const LINE_HEIGHT: f64 = 1.1;
/// From the middle of a line's letters down to its baseline, likewise.
const MIDDLE_TO_BASELINE: f64 = 0.35;

/// The least gap to either side of a label.
const CLEARANCE: f64 = 2.0;
const GAP_IN_ROW: f64 = 7.0;
const PILL_PADDING: f64 = 8.0;
const PILL_OVERHANG: f64 = 3.5;
const PILL_RADIUS: f64 = 11.0;
const LEAST_CAPTION_LEADING: f64 = 15.0;
const MOST_CAPTION_LEADING: f64 = 18.0;

impl Canvas<'_> {
    /// The width of a label's fullest wording.
    pub fn width_of(&self, label: &Label) -> f64 {
        self.typesetter.width(label.font, &self.fullest(label))
    }

    fn fullest(&self, label: &Label) -> String {
        label.wordings.first().map(|text| self.typesetter.say(text)).unwrap_or_default()
    }

    /// Where text of some width would go, if that is free.
    fn room_for(&self, at: Point, label: &Label, width: f64) -> Option<Rect> {
        let left = match label.align {
            Align::Start => at.x,
            Align::Middle => at.x - width / 2.0,
            Align::End => at.x - width,
        };
        let size = label.font.size();
        let area = rect(left.min(self.width - width).max(0.0), at.y - ASCENT * size, width, LINE_HEIGHT * size);
        (width <= self.width && self.is_free(area.inset(-CLEARANCE, 0.0))).then_some(area)
    }

    /// Whether a vertical line can pass through a line of small text here without striking a label.
    pub fn is_clear_at(&self, at: impl Into<Point>) -> bool {
        self.room_for(at.into(), &super::small(""), 0.0).is_some()
    }

    fn write(&mut self, area: Rect, start: Point, label: &Label, text: String) {
        self.add(Shape::Text { start, font: label.font, text }, label.paint);
        self.reserve(area);
    }

    fn place(&mut self, at: Point, most_width: f64, label: &Label, text: String) -> Option<Rect> {
        let width = self.typesetter.width(label.font, &text);
        if text.is_empty() || width > most_width {
            return None;
        }
        let area = self.room_for(at, label, width)?;
        self.write(area, Point::new(area.x, at.y), label, text);
        Some(area)
    }

    /// Returns the area that it takes, if there was room.
    pub fn label(&mut self, at: impl Into<Point>, label: Label) -> Option<Rect> {
        self.label_within(at, self.width, label)
    }

    /// The first of a label's wordings that is no wider than `width`.
    pub fn label_within(&mut self, at: impl Into<Point>, width: f64, label: Label) -> Option<Rect> {
        let at = at.into();
        label.wordings.iter().find_map(|text| self.place(at, width, &label, self.typesetter.say(text)))
    }

    /// Labels that follow one another on a line, as far as they fit before `end`.
    pub fn row(&mut self, start: impl Into<Point>, end: f64, labels: impl IntoIterator<Item = Label>) {
        let mut at = start.into();
        for label in labels {
            match self.label_within(at, end - at.x, label) {
                Some(area) => at.x = area.right() + GAP_IN_ROW,
                None => return,
            }
        }
    }

    /// A label on a rounded plate.
    pub fn pill(&mut self, at: impl Into<Point>, plate: impl Into<Paint>, label: Label) -> Option<Rect> {
        let at = at.into();
        let text = self.fullest(&label);
        let width = self.typesetter.width(label.font, &text) + 2.0 * PILL_PADDING;
        let area = self.room_for(at, &label, width)?.inset(0.0, -PILL_OVERHANG);
        self.rect(area, PILL_RADIUS, plate);
        self.write(area, Point::new(area.x + PILL_PADDING, at.y), &label, text);
        Some(area)
    }

    /// The width of a label's pill.
    pub fn pill_width(&self, label: &Label) -> f64 {
        self.width_of(label) + 2.0 * PILL_PADDING
    }

    /// Wrapped text, whole or not at all. Returns the baseline of the line after it.
    pub fn paragraph(&mut self, at: impl Into<Point>, width: f64, label: Label) -> f64 {
        let at = at.into();
        let lines = self.typesetter.wrap(label.font, &self.fullest(&label), width);
        let start_of = |index: usize| Point::new(at.x, at.y + index as f64 * label.font.leading());
        let has_room = lines.iter().enumerate().all(|(index, line)| {
            self.room_for(start_of(index), &label, self.typesetter.width(label.font, line)).is_some()
        });
        if !has_room {
            return at.y;
        }
        let after = start_of(lines.len()).y;
        for (index, line) in lines.into_iter().enumerate() {
            self.place(start_of(index), self.width, &label, line);
        }
        after
    }

    /// Lines centred in an area, as many as its height holds, each in its first wording that fits.
    pub fn caption(&mut self, area: Rect, lines: impl IntoIterator<Item = Label>) {
        let most_lines = (area.height / LEAST_CAPTION_LEADING) as usize;
        let width = area.width - 2.0 * CLEARANCE;
        let mut chosen = Vec::new();
        for label in lines.into_iter().take(most_lines) {
            let mut wordings = label.wordings.iter().map(|text| self.typesetter.say(text));
            let Some(text) = wordings.find(|text| self.typesetter.width(label.font, text) <= width) else { break };
            chosen.push((label.centred(), text));
        }
        let count = chosen.len() as f64;
        let leading = (area.height / count).min(MOST_CAPTION_LEADING);
        let centre = area.centre();
        for (index, (label, text)) in chosen.into_iter().enumerate() {
            let middle = centre.y + (index as f64 - (count - 1.0) / 2.0) * leading;
            self.place(Point::new(centre.x, middle + label.font.size() * MIDDLE_TO_BASELINE), width, &label, text);
        }
    }

    /// A line of an engine's message, in [`Font::Mono`], with its figures and their units picked out.
    pub fn quote(&mut self, start: impl Into<Point>, line: &str) {
        let mut words = Vec::new();
        let mut follows_number = false;
        for word in line.split_inclusive(' ') {
            let is_number = word.trim_start_matches('(').starts_with(|letter: char| letter.is_ascii_digit());
            let is_unit = follows_number && word.len() < "bytes ".len() && word.contains('B');
            words.push(QuotedWord { text: word.into(), is_figure: is_number || is_unit });
            follows_number = is_number;
        }
        self.add(Shape::Quote { start: start.into(), words }, Fill::Ink.into());
    }
}

impl Font {
    /// From one baseline to the next, in a paragraph.
    fn leading(self) -> f64 {
        (self.size() * 1.3).round()
    }
}
