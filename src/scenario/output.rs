//! Writing JSON an item at a time. As one `Value`, the output of a million steps would take gigabytes.

use std::io::{self, Write};

use serde_json::Value as Json;

use crate::base::words::Line;

/// A JSON object, whose one long list is made only as it is written out.
pub struct Output<'a> {
    pub fields: Json,
    pub list: Option<(&'static str, Box<dyn Iterator<Item = Json> + 'a>)>,
}

/// A line of a transcript.
pub struct Entry {
    /// When it happened: a number, a time, or nothing.
    pub when: String,
    pub line: Line,
}

impl From<Line> for Entry {
    fn from(line: Line) -> Self {
        Self { when: String::new(), line }
    }
}

impl Output<'_> {
    pub fn write(self, mut out: impl Write) -> io::Result<()> {
        let fields = self.fields.to_string();
        let Some((key, items)) = self.list else { return out.write_all(fields.as_bytes()) };
        let unclosed = fields.strip_suffix('}').expect("the fields are an object, and not an empty one");
        write!(out, r#"{unclosed},"{key}":["#)?;
        for (index, item) in items.enumerate() {
            if index > 0 {
                out.write_all(b",")?;
            }
            serde_json::to_writer(&mut out, &item)?;
        }
        out.write_all(b"]}")
    }

    pub fn into_string(self) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("writing to memory cannot fail");
        String::from_utf8(bytes).expect("JSON is UTF-8")
    }
}
