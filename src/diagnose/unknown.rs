//! Errors that no recogniser knows. They are named, so that silence is never taken for an all-clear.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::messages::Squeezed;
use super::text::regex;
use super::{Finding, Reading, Severity};
use crate::base::words::say;

const MOST_NAMED: usize = 3;
/// A known message explains an exception that is named on its own line, or on one of this many before it.
const LINES_OF_A_MESSAGE: usize = 2;

/// These only carry another error, and are named if nothing else is.
const WRAPPERS: [&str; 9] = [
    "Job aborted due to stage failure",
    "Py4JJavaError",
    "SparkException",
    "ExecutionException",
    "InvocationTargetException",
    "UndeclaredThrowableException",
    "PythonException",
    "SparkUserAppException",
    "SQLException",
];

struct Mention<'a> {
    name: &'a str,
    /// From the name to the end of its line.
    text: &'a str,
    is_cause: bool,
}

pub fn name_them(text: &str, squeezed: &Squeezed, known_lines: &[RangeInclusive<usize>], reading: &mut Reading) {
    let mentions = mentions(squeezed, known_lines);
    let is_explained = reading.findings.iter().any(|finding| finding.severity == Severity::Fatal);
    let (wrappers, mut own): (Vec<_>, Vec<_>) =
        mentions.into_iter().partition(|mention| WRAPPERS.iter().any(|wrapper| mention.name.ends_with(wrapper)));
    if own.is_empty() && !is_explained {
        own.extend(wrappers.into_iter().last());
    }
    // The last cause in a stack trace is the first thing that went wrong.
    let root = own.iter().rposition(|mention| mention.is_cause).unwrap_or(0);
    if let Some(problem) = failed_engine(text).filter(|_| !is_explained && !own.is_empty()) {
        let Mention { name, text, .. } = own.remove(root);
        reading.findings.push(Finding::new(problem, Severity::Fatal, text, say!("", name = name)));
    }
    for mention in own.iter().take(MOST_NAMED) {
        reading.note(say!("unread-exception", name = mention.name));
    }
}

/// The problem, if the text shows that a job or a query ended in an error.
fn failed_engine(text: &str) -> Option<&'static str> {
    let in_spark = regex!(r"Job aborted|Py4JJavaError|User class threw|Error initializing SparkContext|Lost task");
    let in_any_program = regex!(r#"Exception in thread "main"|Traceback \(most"#);
    if in_spark.is_match(text) || (in_any_program.is_match(text) && regex!("(?i)spark").is_match(text)) {
        return Some("spark_unknown_error");
    }
    let is_impala = regex!(r"(?i)impala|:210[05]0\]|Query submitted at").is_match(text)
        && regex!(r"ERROR|Query Status: [^O]").is_match(text);
    (is_impala || text.contains("Rejected query from pool")).then_some("impala_unknown_error")
}

/// Each name once. A stack frame or a line of code that only mentions an exception does not count.
fn mentions<'a>(text: &'a Squeezed, known_lines: &[RangeInclusive<usize>]) -> Vec<Mention<'a>> {
    let explained =
        known_lines.iter().flat_map(|lines| lines.start().saturating_sub(LINES_OF_A_MESSAGE)..=*lines.end());
    let explained: HashSet<_> = explained.collect();
    let thrown = regex!(concat!(
        r"(?:^|[ :(])(?<name>(?:[a-z_][a-z0-9_]*\.)*[A-Z]\w*(?:Exception|Error)|Rejected query from pool|Job aborted due to stage failure)",
        r"(?:: | *:?$| \S+: )"
    ));
    let mut mentions: Vec<Mention> = Vec::new();
    let lines = text.lines().enumerate().filter(|(number, _)| !explained.contains(number));
    for (_, line) in lines.filter(|(_, line)| !regex!(r"^(?:at|import|from|except|catch|raise) ").is_match(line)) {
        for name in thrown.captures_iter(line).filter_map(|found| found.name("name")) {
            let is_new = mentions.iter().all(|known| known.name != name.as_str());
            if is_new && mentions.len() < 50 {
                mentions.push(Mention {
                    name: name.as_str(),
                    text: &line[name.start()..],
                    is_cause: line.starts_with("Caused by"),
                });
            }
        }
    }
    mentions
}
