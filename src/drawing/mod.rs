//! A figure as plain data. A [`Canvas`] lays a [`Scene`] out; [`svg`] writes one as a file, and the page paints one
//! into the document. Nothing here knows the browser.

mod backend;
mod canvas;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod charts;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod clock;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod cue;
mod geometry;
mod handle;
mod label;
mod lettering;
pub mod motion;
mod paint;
mod path;
pub mod plot;
mod shapes;
pub mod story;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod svg;
mod typesetter;

pub use canvas::{Canvas, Part, Parts};
pub use geometry::{Point, Rect, Span, rect};
pub use handle::{Axis, Hand, Handle};
pub use label::{Label, body, body_bold, heading, hint, mono, small, small_bold};
pub use paint::{Fill, Paint, Pattern, Stroke};
pub use path::Path;
pub use typesetter::{Font, Typesetter};

/// From the baseline of small text up to the middle of its letters.
pub const HALF_LETTER: f64 = 4.0;
/// The baseline of a figure's first line of text.
pub const FIRST_BASELINE: f64 = 14.0;

/// Lengths are CSS pixels, from the top left corner.
#[derive(Debug, PartialEq)]
pub struct Scene {
    pub width: f64,
    pub height: f64,
    /// What its height stands for, in a figure that keeps its scale during a drag.
    pub scale: Option<f64>,
    /// In the order that they are painted.
    pub nodes: Vec<Node>,
}

#[derive(Debug, PartialEq)]
pub struct Node {
    pub shape: Shape,
    pub paint: Paint,
    pub opacity: f64,
    pub rotation: Option<Rotation>,
    pub role: Role,
}

#[derive(Debug, PartialEq)]
pub enum Shape {
    Rect {
        area: Rect,
        radius: f64,
    },
    Circle {
        centre: Point,
        radius: f64,
    },
    Path(Path),
    /// `start` is the left end of the baseline.
    Text {
        start: Point,
        font: Font,
        text: String,
    },
    /// A line of an engine's message, in which figures are picked out.
    Quote {
        start: Point,
        words: Vec<QuotedWord>,
    },
    Group(Vec<Node>),
}

#[derive(Debug, PartialEq)]
pub struct QuotedWord {
    pub text: String,
    pub is_figure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation {
    pub degrees: f64,
    pub centre: Point,
}

/// What a node is to the user, beyond how it looks.
#[derive(Debug, PartialEq)]
pub enum Role {
    Plain,
    /// It is on its way somewhere, and may pass over labels.
    InFlight(Option<ThingId>),
    /// It can be pointed at and asked about.
    Thing(ThingId),
    Handle(Handle),
}

/// Names a thing in a figure. Only the story that drew it knows what the name means.
#[derive(Clone, Debug, PartialEq)]
pub struct ThingId(pub String);

impl Node {
    pub fn opacity(&mut self, opacity: f64) -> &mut Self {
        self.opacity = opacity.clamp(0.0, 1.0);
        self
    }

    pub fn turned(&mut self, degrees: f64, centre: Point) -> &mut Self {
        self.rotation = (degrees != 0.0).then_some(Rotation { degrees, centre });
        self
    }

    /// Makes this a thing that the user can point at and ask about.
    pub fn stands_for(&mut self, id: ThingId) -> &mut Self {
        self.role = match self.role {
            Role::InFlight(_) => Role::InFlight(Some(id)),
            _ => Role::Thing(id),
        };
        self
    }

    pub fn children(&self) -> &[Node] {
        match &self.shape {
            Shape::Group(children) => children,
            _ => &[],
        }
    }
}

impl Scene {
    /// Every node, however deeply it is grouped.
    pub fn all_nodes(&self) -> Vec<&Node> {
        let mut found = Vec::new();
        let mut waiting: Vec<_> = self.nodes.iter().rev().collect();
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.children().iter().rev());
        }
        found
    }

    pub fn handle_named(&self, name: &str) -> Option<Handle> {
        self.all_nodes().into_iter().find_map(|node| match node.role {
            Role::Handle(handle) if handle.setting.name == name => Some(handle),
            _ => None,
        })
    }
}
