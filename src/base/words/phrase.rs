use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::Text;

/// A message id with its arguments, in no language yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub args: Vec<(Cow<'static, str>, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arg {
    /// Selects plurals.
    Number(f64),
    /// Shown as it is, never read as markup; also selects variants.
    Text(String),
    Phrase(Phrase),
}

/// `say!("message-id", name = value, …)` builds a [`Phrase`].
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::words::Phrase::new($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use say;

impl Phrase {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), args: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name.into(), value.into()));
        self
    }
}

macro_rules! number_args {
    ($($number:ty),*) => {$(
        impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
number_args!(i32, u32, i64, u64, usize, f64);

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&String> for Arg {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// Selects a `[yes]` or `[no]` variant.
impl From<bool> for Arg {
    fn from(flag: bool) -> Self {
        Self::from(if flag { "yes" } else { "no" })
    }
}

impl From<Phrase> for Arg {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<Text> for Arg {
    fn from(text: Text) -> Self {
        match text {
            Text::Message(phrase) => Self::Phrase(phrase),
            Text::Literal(text) => Self::Text(text),
        }
    }
}
