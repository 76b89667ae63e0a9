use super::Phrase;

/// Something to show: a message in the user's language, or a name or number that is the same in all of them.
#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    Message(Phrase),
    Literal(String),
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self::Message(phrase)
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::Literal(text)
    }
}

impl From<&String> for Text {
    fn from(text: &String) -> Self {
        Self::Literal(text.clone())
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Literal(text.to_owned())
    }
}
