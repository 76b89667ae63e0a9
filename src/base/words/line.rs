use super::Phrase;

/// What is told about one event: a plain sentence and its arithmetic.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub sentence: Phrase,
    pub sums: Vec<Phrase>,
    /// The engine's own error, where there is one.
    pub engine_line: Option<String>,
}

impl Line {
    pub fn new(sentence: Phrase, sums: Vec<Phrase>) -> Self {
        Self { sentence, sums, engine_line: None }
    }
}

impl From<Phrase> for Line {
    fn from(sentence: Phrase) -> Self {
        Self::new(sentence, Vec::new())
    }
}
