//! Says text in one language and measures it, so that a figure can choose what fits before it draws.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::base::names::named_enum;
use crate::base::words::{Catalogue, Text};

named_enum! {
    /// Each is a class, and a custom property `--font-<name>`, in `figure.css`.
    #[derive(PartialOrd, Ord)]
    pub enum Font {
        Small = "small",
        SmallBold = "small-bold",
        Body = "body",
        BodyBold = "body-bold",
        Heading = "heading",
        Hint = "hint",
        Mono = "mono",
        KeyFigure = "key",
    }
}

impl Font {
    pub fn size(self) -> f64 {
        match self {
            Self::Small | Self::SmallBold | Self::Mono => 12.0,
            Self::Body | Self::BodyBold => 13.0,
            Self::Heading | Self::Hint => 15.0,
            Self::KeyFigure => 22.0,
        }
    }

    /// The width of a letter where no browser can measure it. It errs on the wide side of the fonts in `figure.css`.
    pub fn estimated_width(self, letter: char) -> f64 {
        let ems = match letter {
            '\u{2e80}'.. => return self.size(),
            _ if self == Self::Mono => return 0.61 * self.size(),
            'i' | 'j' | 'l' | 'f' | 't' | 'I' | ' ' | '\u{a0}' | '\u{202f}' | '.' | ',' | ':' | ';' | '’' => 0.28,
            'r' | '(' | ')' | '-' => 0.35,
            'm' | 'w' | 'M' | 'W' | '%' | '…' | '→' => 0.9,
            _ if letter.is_uppercase() => 0.72,
            _ => 0.56,
        };
        let is_bold = matches!(self, Self::SmallBold | Self::BodyBold | Self::Heading | Self::KeyFigure);
        ems * self.size() * if is_bold { 1.08 } else { 1.0 }
    }
}

pub struct Typesetter {
    pub catalogue: Catalogue,
    measure: fn(Font, char) -> f64,
    widths: RefCell<BTreeMap<(Font, char), f64>>,
}

impl Typesetter {
    /// `measure` gives the width of one letter. Without a browser it is [`Font::estimated_width`].
    pub fn new(catalogue: Catalogue, measure: fn(Font, char) -> f64) -> Self {
        Self { catalogue, measure, widths: RefCell::default() }
    }

    #[cfg(any(test, fuzzing))]
    pub fn english() -> Self {
        Self::new(Catalogue::english(), Font::estimated_width)
    }

    pub fn say(&self, text: &Text) -> String {
        match text {
            Text::Message(phrase) => self.catalogue.plain(phrase),
            Text::Literal(text) => text.clone(),
        }
    }

    /// The sum of its letters' widths: kerning is lost, but each letter is measured only once.
    pub fn width(&self, font: Font, text: &str) -> f64 {
        let mut widths = self.widths.borrow_mut();
        text.chars().map(|letter| *widths.entry((font, letter)).or_insert_with(|| (self.measure)(font, letter))).sum()
    }

    /// Breaks at spaces, between Chinese characters, and inside a word that is too long by itself.
    pub fn wrap(&self, font: Font, text: &str, width: f64) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        let mut used = 0.0;
        for word in words(text) {
            let is_too_long = self.width(font, word.trim_end()) > width;
            for piece in word.split_inclusive(|_| is_too_long) {
                if used > 0.0 && used + self.width(font, piece.trim_end()) > width {
                    lines.push(line.trim_end().to_owned());
                    line.clear();
                    used = 0.0;
                }
                used += self.width(font, piece);
                line.push_str(piece);
            }
        }
        lines.push(line.trim_end().to_owned());
        lines
    }

    /// Cuts the end off a name that does not fit.
    pub fn shorten(&self, font: Font, text: &str, width: f64) -> String {
        if self.width(font, text) <= width {
            return text.into();
        }
        let mut room = width - self.width(font, "…");
        let kept = text.chars().take_while(|letter| {
            room -= self.width(font, letter.encode_utf8(&mut [0; 4]));
            room >= 0.0
        });
        kept.chain(['…']).collect()
    }
}

/// The pieces between which a line may break.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut start = 0;
    for (last, (index, next)) in text.chars().zip(text.char_indices().skip(1)) {
        let may_follow_last = last == ' ' || last >= '\u{3000}';
        let closes_last = " ，。；：、）".contains(next);
        if may_follow_last && !closes_last {
            words.push(&text[start..index]);
            start = index;
        }
    }
    words.push(&text[start..]);
    words
}
