//! A piece of text for a figure, before it has a place.

use super::{Fill, Font, Paint, Stroke};
use crate::base::tone::Tone;
use crate::base::words::Text;

#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Start,
    Middle,
    End,
}

#[derive(Clone)]
pub struct Label {
    pub font: Font,
    pub(super) paint: Paint,
    pub(super) align: Align,
    /// Ways to say it, the fullest first. The first that fits is drawn.
    pub(super) wordings: Vec<Text>,
}

pub fn small(text: impl Into<Text>) -> Label {
    Label::new(Font::Small, text)
}

pub fn small_bold(text: impl Into<Text>) -> Label {
    Label::new(Font::SmallBold, text)
}

pub fn body(text: impl Into<Text>) -> Label {
    Label::new(Font::Body, text)
}

pub fn body_bold(text: impl Into<Text>) -> Label {
    Label::new(Font::BodyBold, text)
}

pub fn heading(text: impl Into<Text>) -> Label {
    Label::new(Font::Heading, text)
}

pub fn hint(text: impl Into<Text>) -> Label {
    Label::new(Font::Hint, text).muted()
}

pub fn mono(text: impl Into<Text>) -> Label {
    Label::new(Font::Mono, text)
}

impl Label {
    pub fn new(font: Font, text: impl Into<Text>) -> Self {
        Self { font, paint: Fill::Ink.into(), align: Align::Start, wordings: vec![text.into()] }
    }

    /// Adds a shorter wording, for when the earlier ones do not fit.
    pub fn or(mut self, text: impl Into<Text>) -> Self {
        self.wordings.push(text.into());
        self
    }

    pub fn filled(self, fill: Fill) -> Self {
        Self { paint: fill.into(), ..self }
    }

    pub fn muted(self) -> Self {
        self.filled(Fill::Muted)
    }

    pub fn toned(self, tone: Tone) -> Self {
        self.filled(Fill::Legible(tone))
    }

    /// For a label that lies on a chart.
    pub fn haloed(self) -> Self {
        Self { paint: Paint { stroke: Some(Stroke::Halo), ..self.paint }, ..self }
    }

    /// Its place is its middle.
    pub fn centred(self) -> Self {
        Self { align: Align::Middle, ..self }
    }

    /// Its place is its right end.
    pub fn ending(self) -> Self {
        Self { align: Align::End, ..self }
    }
}
