//! The markup that messages use: `` `code` ``, `**strong**`, `[tone|chip]` and `[tone:entry|glossary term]`.

const MARKS: [char; 5] = ['`', '*', '[', ']', '|'];
/// Unicode keeps these noncharacters for a program's internal use.
const SHIELDS: [char; 5] = ['\u{FDD0}', '\u{FDD1}', '\u{FDD2}', '\u{FDD3}', '\u{FDD4}'];
const CLOSERS: &str = ".,;:!?)\u{a0}\u{202f}，。；：、）！？";

#[derive(Debug, PartialEq)]
pub struct Span<'a> {
    pub style: Style<'a>,
    pub text: String,
    /// The punctuation after a term. A term is a button, after which a browser would break the line.
    pub closer: &'a str,
}

#[derive(Debug, PartialEq)]
pub enum Style<'a> {
    Plain,
    Code,
    Strong,
    /// `tone` is a colour of the figures and `entry` a glossary id; either may be empty.
    Term {
        tone: &'a str,
        entry: &'a str,
    },
}

/// Hides the marks in an argument, so that a user's text stays text.
pub fn shield(text: &str) -> String {
    swap(text, MARKS, SHIELDS)
}

fn swap(text: &str, from: [char; 5], to: [char; 5]) -> String {
    text.chars().map(|letter| from.iter().position(|&mark| mark == letter).map_or(letter, |index| to[index])).collect()
}

pub fn spans(source: &str) -> Vec<Span<'_>> {
    let span = |style, text| Span { style, text: swap(text, SHIELDS, MARKS), closer: "" };
    let mut spans = Vec::new();
    let mut plain_from = 0;
    let mut at = 0;
    while let Some(offset) = source[at..].find(['`', '*', '[']) {
        at += offset;
        let Some((style, text, rest)) = styled(&source[at..]) else {
            at += 1;
            continue;
        };
        let is_button = matches!(style, Style::Term { entry, .. } if !entry.is_empty());
        let (closer, rest) =
            rest.split_at(rest.find(|next| !is_button || !CLOSERS.contains(next)).unwrap_or(rest.len()));
        spans.extend([span(Style::Plain, &source[plain_from..at]), Span { closer, ..span(style, text) }]);
        at = source.len() - rest.len();
        plain_from = at;
    }
    spans.push(span(Style::Plain, &source[plain_from..]));
    spans.retain(|span| !span.text.is_empty());
    spans
}

/// The styled run that `source` starts with, and what follows it.
fn styled(source: &str) -> Option<(Style<'_>, &str, &str)> {
    for (mark, style) in [("`", Style::Code), ("**", Style::Strong)] {
        if let Some(inside) = source.strip_prefix(mark) {
            return inside.split_once(mark).map(|(text, rest)| (style, text, rest));
        }
    }
    let (inside, rest) = source.strip_prefix('[')?.split_once(']')?;
    let (head, text) = inside.split_once('|')?;
    let (tone, entry) = head.split_once(':').unwrap_or((head, ""));
    Some((Style::Term { tone, entry }, text, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_each_style() {
        let styles: Vec<_> =
            spans("[data:block|Blocks] use `a[0]`, **2 * 3** [x]").into_iter().map(|s| s.style).collect();
        let term = Style::Term { tone: "data", entry: "block" };
        assert_eq!(styles, [term, Style::Plain, Style::Code, Style::Plain, Style::Strong, Style::Plain]);
    }

    #[test]
    fn a_term_keeps_the_punctuation_that_follows_it() {
        let closers: Vec<_> = spans("([:heap|heap]), a [:core|core]").into_iter().map(|span| span.closer).collect();
        assert_eq!(closers, ["", "),", "", ""]);
    }

    #[test]
    fn shielded_text_keeps_its_marks_and_gains_no_style() {
        let name = "[fail|x] `y` **z**";
        assert_eq!(spans(&shield(name)), [Span { style: Style::Plain, text: name.into(), closer: "" }]);
    }
}
