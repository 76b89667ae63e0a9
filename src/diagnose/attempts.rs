//! A paste often tells of several tries, each with its own settings and its own error. They are read one by one.

use super::spark_settings;
use super::text::regex;

/// Earlier ones are left out.
const MOST_ATTEMPTS: usize = 6;

pub struct Attempt<'a> {
    /// From 1, or `None` if there is only one.
    pub number: Option<usize>,
    /// What holds for every attempt, and then this one's own text.
    pub texts: Vec<&'a str>,
    /// The texts that hold its messages. A message outside all attempts counts as the last one's.
    pub own_texts: Vec<&'a str>,
}

/// The latest first. Only a single text is split: two files are two parts of one case.
pub fn split<'a>(texts: &[&'a str]) -> Vec<Attempt<'a>> {
    let several =
        texts.iter().enumerate().map(|(index, text)| (index, starts(text))).find(|(_, starts)| starts.len() > 1);
    let Some((index, starts)) = several else {
        return vec![Attempt { number: None, texts: texts.into(), own_texts: texts.into() }];
    };
    let text = texts[index];
    let mut shared = texts.to_vec();
    shared[index] = &text[..starts[0]];
    let attempt = |place: usize| {
        let own = &text[starts[place]..starts.get(place + 1).copied().unwrap_or(text.len())];
        let texts = [&shared[..], &[own]].concat();
        let own_texts = if place + 1 == starts.len() { texts.clone() } else { vec![own] };
        Attempt { number: Some(place + 1), texts, own_texts }
    };
    (0..starts.len()).rev().take(MOST_ATTEMPTS).map(attempt).collect()
}

fn starts(text: &str) -> Vec<usize> {
    let of_commands = spark_settings::starts_of_commands(text);
    if of_commands.len() > 1 {
        return of_commands;
    }
    let limits = regex!(r"(?im)^(?:\[[^\n>]{1,120}>)? *set +mem_limit *=").find_iter(text);
    let starts: Vec<_> = limits.map(|statement| statement.start()).collect();
    // A limit that is set and set again, with no failure between, is one attempt.
    let ends_in_failure = |from: usize, to: usize| regex!(r"(?i)rejected|exceeded|error").is_match(&text[from..to]);
    let is_new = |place: &usize| *place == 0 || ends_in_failure(starts[place - 1], starts[*place]);
    (0..starts.len()).filter(is_new).map(|place| starts[place]).collect()
}
