//! Shell variables and templates. One that the text itself sets is filled in; any other stays a single word with a `$`.

use std::collections::HashMap;

use regex::Captures;

use crate::diagnose::text::regex;

/// With a value's length, this bounds how much the text can grow.
const MOST_USES: usize = 2000;

pub fn filled_in(text: &str) -> String {
    let assignments = regex!(
        r#"(?m)(?:^|; *| && ) *(?:export +|readonly +|local +)?(?<name>[A-Za-z_]\w*)=(?<value>"[^"]*"|'[^']*'|[^\s;"']*)"#
    );
    let mut values = HashMap::new();
    for found in assignments.captures_iter(text) {
        let value = found["value"].trim_matches(['"', '\'']).replace("\\\n", " ").replace('\n', " ");
        let is_plain = !value.contains(['$', '`', '(']) && value.len() < 2000;
        // Which of two assignments counts depends on how the script runs.
        values.entry(found["name"].to_owned()).and_modify(|known| *known = None).or_insert(is_plain.then_some(value));
    }
    let filled = regex!(r"\$(?:(\w+)|\{(\w+)\})").replacen(text, MOST_USES, |used: &Captures| {
        let name = used.get(1).or(used.get(2)).map_or("", |name| name.as_str());
        values.get(name).cloned().flatten().unwrap_or_else(|| used[0].into())
    });
    // Their spaces would part them into words.
    let without_templates = regex!(r"\{\{-? *([\w.]*)[^}\n]*\}\}").replace_all(&filled, "$${$1}");
    regex!(r"\$\((?:[^()\n]|\([^()\n]*\))*\)").replace_all(&without_templates, "$$COMMAND").into()
}
