//! Runs a scenario and compares JSON. The tests in the browser use these too.

use serde_json::Value;
use spillway::Scenario;

pub fn json(text: &str) -> Value {
    text.parse().unwrap_or_else(|fault| panic!("{fault}: {text}"))
}

pub fn lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(json)
}

/// What `spillway run --json` prints.
pub fn run(document: &Value) -> Value {
    match Scenario::from_json(&document.to_string()).and_then(|scenario| scenario.run()) {
        Ok(report) => json(&report.to_json()),
        Err(error) => serde_json::json!({"error": {"code": error.code(), "message": error.to_string()}}),
    }
}

/// The first place where `got` departs from `want`. Objects match on the keys wanted (an empty one only itself), and
/// lists by place and length.
pub fn difference(want: &Value, got: &Value) -> Option<String> {
    match (want, got) {
        (Value::Object(wanted), Value::Object(found)) if !wanted.is_empty() => wanted.iter().find_map(|(key, want)| {
            found
                .get(key)
                .map_or(Some(": missing".into()), |got| difference(want, got))
                .map(|rest| format!(".{key}{rest}"))
        }),
        (Value::Array(wanted), Value::Array(found)) if wanted.len() == found.len() => {
            let mut pairs = wanted.iter().zip(found).enumerate();
            pairs.find_map(|(index, (want, got))| difference(want, got).map(|rest| format!("[{index}]{rest}")))
        }
        _ => (want != got).then(|| format!(": {got}, expected {want}")),
    }
}
