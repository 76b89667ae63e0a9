//! Writing JSON an item at a time. As one `Value`, the output of a million steps would take gigabytes.

use std::io::{self, Write};

use crate::labs::kind::Output;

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
