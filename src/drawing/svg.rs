//! A scene as SVG: each node's tag and attributes, which the page uses too, and a whole file.

use std::fmt::Write;

use kurbo::PathEl;

use super::{Font, Node, Path, Point, Role, Rotation, Scene, Shape};
use crate::base::escape;

const STYLES: &str = include_str!("../../static/styles/figure.css");
/// The fills that the styles refer to. They stand once in each page, and once in a saved figure.
pub const PATTERNS: &str = include_str!("../../static/patterns.svg");
pub const LOGO: &str = r#"<svg viewBox="4 6 24 20" aria-hidden="true"><path class="water" d="M5 12h10v13H5z"/><path class="weir" d="M5 8h9c7 0 4 16 13 16"/></svg>"#;
/// On the page a figure's frame keeps it clear of the edges. A file needs a margin of its own.
const MARGIN: f64 = 16.0;

pub type Attribute = (&'static str, String);

/// A file that stands alone, with its styles and patterns inside it. `language` is the code of its labels' language.
pub fn file(scene: &Scene, description: &str, language: &str) -> String {
    let view = numbers(&[-MARGIN, -MARGIN, scene.width + 2.0 * MARGIN, scene.height + 2.0 * MARGIN]);
    let mut svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" lang="{language}" role="img""#);
    svg += &format!(r#" aria-label="{}"><style>{}</style>{PATTERNS}"#, escape::xml(description), escape::xml(STYLES));
    for node in &scene.nodes {
        write_node(&mut svg, node);
    }
    svg + "</svg>\n"
}

/// For a page that has the styles and patterns already.
#[cfg(any(test, feature = "site"))]
pub fn inline(scene: &Scene, class: &str, description: &str) -> String {
    let view = numbers(&[0.0, 0.0, scene.width, scene.height]);
    let description = escape::xml(description);
    let mut svg = format!(r#"<svg class="drawing {class}" viewBox="{view}" role="img" aria-label="{description}">"#);
    for node in &scene.nodes {
        write_node(&mut svg, node);
    }
    svg + "</svg>"
}

fn write_node(svg: &mut String, node: &Node) {
    *svg += &format!("<{}", tag(node));
    for (name, value) in attributes(node) {
        *svg += &format!(r#" {name}="{}""#, escape::xml(&value));
    }
    *svg += ">";
    match &node.shape {
        Shape::Text { text, .. } => *svg += &escape::xml(text),
        Shape::Quote { words, .. } => {
            for word in words {
                let text = escape::xml(&word.text);
                *svg += &if word.is_figure { format!("<tspan>{text}</tspan>") } else { text };
            }
        }
        _ => {
            for child in node.children() {
                write_node(svg, child);
            }
        }
    }
    *svg += &format!("</{}>", tag(node));
}

pub fn tag(node: &Node) -> &'static str {
    match node.shape {
        Shape::Rect { .. } => "rect",
        Shape::Circle { .. } => "circle",
        Shape::Path(_) => "path",
        Shape::Text { .. } | Shape::Quote { .. } => "text",
        Shape::Group(_) => "g",
    }
}

pub fn attributes(node: &Node) -> Vec<Attribute> {
    let mut attributes = match &node.shape {
        Shape::Rect { area, radius } => {
            lengths(&[("x", area.x), ("y", area.y), ("width", area.width), ("height", area.height), ("rx", *radius)])
        }
        Shape::Circle { centre, radius } => lengths(&[("cx", centre.x), ("cy", centre.y), ("r", *radius)]),
        Shape::Path(path) => vec![("d", path_data(path))],
        Shape::Text { start, .. } | Shape::Quote { start, .. } => lengths(&[("x", start.x), ("y", start.y)]),
        Shape::Group(_) => Vec::new(),
    };
    let classes = classes(node);
    if !classes.is_empty() {
        attributes.push(("class", classes));
    }
    if node.opacity < 1.0 {
        attributes.push(("opacity", numbers(&[node.opacity])));
    }
    if let Some(Rotation { degrees, centre }) = node.rotation {
        attributes.push(("transform", format!("rotate({})", numbers(&[degrees, centre.x, centre.y]))));
    }
    match &node.role {
        Role::Thing(id) | Role::InFlight(Some(id)) => attributes.push(("data-ask", id.0.clone())),
        Role::Handle(handle) => attributes.push(("data-drag", handle.setting.name.into())),
        Role::Plain | Role::InFlight(None) => {}
    }
    attributes
}

fn classes(node: &Node) -> String {
    let mut classes: Vec<_> = node.paint.classes().collect();
    match node.shape {
        Shape::Text { font, .. } => classes.push(font.name()),
        Shape::Quote { .. } => classes.extend([Font::Mono.name(), "message"]),
        _ => {}
    }
    if matches!(node.role, Role::InFlight(_)) {
        classes.push("in-flight");
    }
    classes.join(" ")
}

fn lengths(named: &[(&'static str, f64)]) -> Vec<Attribute> {
    named.iter().map(|&(name, length)| (name, numbers(&[length]))).collect()
}

fn path_data(path: &Path) -> String {
    let mut data = String::new();
    let mut command = |letter: char, points: &[Point]| {
        data.push(letter);
        write_numbers(&mut data, points.iter().flat_map(|point| [point.x, point.y]));
    };
    for element in path.elements() {
        match *element {
            PathEl::MoveTo(end) => command('M', &[end]),
            PathEl::LineTo(end) => command('L', &[end]),
            PathEl::QuadTo(control, end) => command('Q', &[control, end]),
            PathEl::CurveTo(first, second, end) => command('C', &[first, second, end]),
            PathEl::ClosePath => command('Z', &[]),
        }
    }
    data
}

/// With spaces between them.
pub fn numbers(values: &[f64]) -> String {
    let mut text = String::new();
    write_numbers(&mut text, values.iter().copied());
    text
}

/// To a hundredth, by way of integers. Formatting floats the usual way would take a good part of a frame.
fn write_numbers(text: &mut String, values: impl Iterator<Item = f64>) {
    for (index, value) in values.enumerate() {
        if index > 0 {
            text.push(' ');
        }
        let hundredths = (value * 100.0).round() as i32;
        if hundredths < 0 {
            text.push('-');
        }
        let size = hundredths.unsigned_abs();
        match size % 100 {
            0 => write!(text, "{}", size / 100).ok(),
            rest => write!(text, "{}.{rest:02}", size / 100).ok(),
        };
    }
}
