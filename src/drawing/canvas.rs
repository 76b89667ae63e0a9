//! Builds a scene. Shapes are added here, text in `lettering`, and the shapes that figures share in `shapes`.

use super::{Hand, Node, Paint, Path, Point, Rect, Role, Scene, Shape, Typesetter};

/// Below this width the figures take their phone layout.
const NARROW: f64 = 740.0;

/// A piece of a figure that can be left out, such as its trays. Each story lists its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part(pub &'static str);

/// Which parts of a figure to draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parts<'a> {
    /// Only these, laid out to fill the figure. `None` is the lab's whole figure.
    pub close_up: Option<&'a [Part]>,
    /// These are left blank, and all else keeps its place.
    pub hidden: &'a [Part],
}

impl<'a> Parts<'a> {
    pub const ALL: Self = Self { close_up: None, hidden: &[] };

    pub fn only(parts: &'a [Part]) -> Self {
        Self { close_up: Some(parts), hidden: &[] }
    }
}

pub struct Canvas<'a> {
    pub width: f64,
    /// The figure sets this once it knows how far down it has drawn.
    pub height: f64,
    pub typesetter: &'a Typesetter,
    parts: Parts<'a>,
    pub(super) hand: Hand<'a>,
    pub(super) scale: Option<f64>,
    nodes: Vec<Node>,
    /// Where labels, and other things that labels must keep off, already are.
    taken: Vec<Rect>,
}

impl<'a> Canvas<'a> {
    pub fn new(typesetter: &'a Typesetter, width: f64, height: f64) -> Self {
        Self {
            width,
            height,
            typesetter,
            parts: Parts::ALL,
            hand: Hand::default(),
            scale: None,
            nodes: Vec::new(),
            taken: Vec::new(),
        }
    }

    pub fn showing(self, parts: Parts<'a>, hand: Hand<'a>) -> Self {
        Self { parts, hand, ..self }
    }

    /// Draws as if only these parts had been asked for.
    pub fn with_parts(&mut self, parts: &'a [Part], draw: impl FnOnce(&mut Self)) {
        let asked_for = self.parts.close_up.replace(parts);
        draw(self);
        self.parts.close_up = asked_for;
    }

    pub fn finish(self) -> Scene {
        Scene { width: self.width, height: self.height, scale: self.scale, nodes: self.nodes }
    }

    pub fn is_narrow(&self) -> bool {
        self.width < NARROW
    }

    pub fn is_close_up(&self) -> bool {
        self.parts.close_up.is_some()
    }

    pub fn has_room_for(&self, part: Part) -> bool {
        self.parts.close_up.is_none_or(|parts| parts.contains(&part))
    }

    /// For a part that the lab's whole figure does without.
    pub fn features(&self, part: Part) -> bool {
        self.is_close_up() && self.has_room_for(part)
    }

    pub fn shows(&self, part: Part) -> bool {
        self.has_room_for(part) && !self.hides(part)
    }

    pub fn hides(&self, part: Part) -> bool {
        self.parts.hidden.contains(&part)
    }

    /// Makes the figure at least this tall.
    pub fn extend_to(&mut self, y: f64) {
        self.height = self.height.max(y);
    }

    pub(super) fn add(&mut self, shape: Shape, paint: Paint) -> &mut Node {
        self.nodes.push_mut(Node { shape, paint, opacity: 1.0, rotation: None, role: Role::Plain })
    }

    pub fn rect(&mut self, area: Rect, radius: f64, paint: impl Into<Paint>) -> &mut Node {
        let area = Rect { width: area.width.max(0.0), height: area.height.max(0.0), ..area };
        let radius = radius.min(area.width / 2.0).min(area.height / 2.0);
        self.add(Shape::Rect { area, radius }, paint.into())
    }

    pub fn circle(&mut self, centre: impl Into<Point>, radius: f64, paint: impl Into<Paint>) -> &mut Node {
        self.add(Shape::Circle { centre: centre.into(), radius }, paint.into())
    }

    pub fn path(&mut self, path: Path, paint: impl Into<Paint>) -> &mut Node {
        self.add(Shape::Path(path), paint.into())
    }

    pub fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, paint: impl Into<Paint>) -> &mut Node {
        self.path(Path::starting_at(from).line_to(to), paint)
    }

    /// Many rectangles as one node.
    pub fn tiles(&mut self, tiles: impl IntoIterator<Item = Rect>, paint: impl Into<Paint>) -> &mut Node {
        self.path(tiles.into_iter().fold(Path::default(), Path::and_rect), paint)
    }

    /// Gathers what `draw` adds, so that it can fade, turn or be asked about as one. The page patches nodes by their
    /// place in a list, so a group also keeps a change in its own length from shifting all that follows.
    pub fn group(&mut self, draw: impl FnOnce(&mut Self)) -> &mut Node {
        let earlier = std::mem::take(&mut self.nodes);
        draw(self);
        let members = std::mem::replace(&mut self.nodes, earlier);
        self.add(Shape::Group(members), Paint::default())
    }

    /// A group that is drawn only if its part has been asked for.
    pub fn part(&mut self, part: Part, draw: impl FnOnce(&mut Self)) {
        self.group(|canvas| {
            if canvas.shows(part) {
                draw(canvas);
            }
        });
    }

    /// A group on its way somewhere. It passes over labels, so it neither avoids them nor displaces them.
    pub fn in_flight(&mut self, draw: impl FnOnce(&mut Self)) -> &mut Node {
        let group = self.group(|canvas| {
            let taken = std::mem::take(&mut canvas.taken);
            draw(canvas);
            canvas.taken = taken;
        });
        group.role = Role::InFlight(None);
        group
    }

    /// Keeps later labels off an area.
    pub fn reserve(&mut self, area: Rect) {
        self.taken.push(area);
    }

    pub(super) fn is_free(&self, area: Rect) -> bool {
        !self.taken.iter().any(|taken| taken.overlaps(area))
    }
}
