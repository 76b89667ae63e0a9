//! Text as it is really pasted, made plain: what chat programs, terminals and JSON logs add is taken off.

use std::borrow::Cow;

use regex::Captures;
use serde_json::Value;

/// A regex that is compiled once. They all take time in proportion to the text.
macro_rules! regex {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("the tests use every pattern"));
        &*COMPILED
    }};
}
pub(super) use regex;

/// Lines keep their numbers, unless they were JSON.
pub fn plain(text: &str) -> String {
    let without_colours = regex!(r"\x1b\[[0-9;]*[A-Za-z]").replace_all(text, "");
    let tidy: String = without_colours.replace("\r\n", "\n").chars().filter_map(tidy).collect();
    let lines = tidy
        .split('\n')
        .map(|line| unwrapped(&line[regex!(r"^(?: {0,3}> ?)*").find(line).map_or(0, |quoting| quoting.end())..]));
    lines.collect::<Vec<_>>().join("\n")
}

fn tidy(letter: char) -> Option<char> {
    match letter {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{ad}' | '\0' => None,
        '\r' | '\n' | '\u{2028}' => Some('\n'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        _ if letter.is_whitespace() || letter.is_control() => Some(' '),
        _ => Some(letter),
    }
}

/// The message inside a line of a JSON log, or a line with its string escapes undone.
fn unwrapped(line: &str) -> Cow<'_, str> {
    if line.starts_with('{')
        && let Ok(record) = line.trim_end_matches([',', ' ']).parse::<Value>()
    {
        let mut messages = Vec::new();
        gather_messages(&record, false, &mut messages);
        if !messages.is_empty() {
            return messages.join("\n").chars().filter_map(tidy).collect::<String>().into();
        }
    }
    if !line.contains('\\') || !regex!(r#"["'] ?: ?["']|\\n\\t|\\r\\n|\\n[A-Z: ]"#).is_match(line) {
        return line.into();
    }
    regex!(r#"\\(?:u[0-9a-fA-F]{4}|[nrt"\\/'])"#).replace_all(line, |escape: &Captures| {
        let letter = serde_json::from_str::<String>(&format!("\"{}\"", &escape[0])).unwrap_or_else(|_| "'".into());
        letter.chars().filter_map(tidy).collect::<String>()
    })
}

fn gather_messages<'a>(value: &'a Value, is_message: bool, messages: &mut Vec<&'a str>) {
    match value {
        Value::String(text) if is_message => messages.push(text.trim_end()),
        Value::Array(items) => {
            for item in items {
                gather_messages(item, is_message, messages);
            }
        }
        Value::Object(members) => {
            let names_message =
                regex!(r"(?i)^(log|line|body|class|text.*|.*(msg|message|exception|stack|error|reason|throw).*)$");
            for (key, member) in members {
                gather_messages(member, names_message.is_match(key), messages);
            }
        }
        _ => {}
    }
}

/// On one line, and cut at the end of a word if it is long.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 400;
    let mut quote = String::new();
    for word in text.split_whitespace() {
        if quote.len() + word.len() > LONGEST {
            // Chinese has no spaces to cut at.
            let start = if quote.is_empty() { &word[..word.floor_char_boundary(LONGEST)] } else { "" };
            return format!("{quote}{start}…");
        }
        quote += word;
        quote += " ";
    }
    quote.trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_quote_ends_with_a_whole_word() {
        assert_eq!(quoted(" two\n words "), "two words");
        assert!(quoted(&"memory ".repeat(100)).ends_with(" memory …"));
    }

    #[test]
    fn a_json_log_gives_up_its_message() {
        assert_eq!(plain(r#"{"ts":"1","log":"a\u003e\n","stream":"stderr"}"#), "a>");
        assert_eq!(plain(r#"  "message": "one\ntwo \"2\"","#), "  \"message\": \"one\ntwo \"2\"\",");
        assert_eq!(plain("\u{feff}> > C:\\new\u{a0}\x1b[31mred\r\n"), "C:\\new red\n");
    }
}
