//! Keeps a user's text from being read as anything else.

/// Text for the inside of an element, or of an attribute in double quotes. XML has no way to write most control
/// characters, so each becomes the replacement character.
pub fn xml(text: &str) -> String {
    let text = text.replace(is_unwritable_in_xml, "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn is_unwritable_in_xml(letter: char) -> bool {
    (letter < ' ' && !"\t\n\r".contains(letter)) || matches!(letter, '\u{fffe}' | '\u{ffff}')
}

/// Puts a backslash before line ends, backslashes and the `special` characters.
pub fn backslashed(text: &str, special: &str) -> String {
    let escape = |letter: char| match letter {
        '\n' => "\\n".into(),
        '\r' => "\\r".into(),
        _ if letter == '\\' || special.contains(letter) => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}
