//! Endless questions on the rules that the essays teach. A seed decides them, and the engines answer them.

mod impala;
mod job;
mod spark;
#[cfg(test)]
mod tests;

use serde_json::Value as Json;

use super::exhibit::Exhibit;
use super::lessons::Chapter;
use crate::base::rng::Rng;
use crate::base::route::Route;
use crate::base::words::{Language, Phrase, say};
use crate::labs::kind::Lab;

pub const MOST_QUESTIONS: usize = 100;
/// A figure that is drawn by chance may have no single answer, and is then drawn again.
const MOST_DRAWINGS: usize = 200;

/// One rule. The words of its questions are `practice-<name>-…`.
#[derive(Debug)]
pub struct Topic {
    /// Its value in links.
    pub name: &'static str,
    pub chapter: Chapter,
    /// A figure with a question, as in an essay. Teachers' links depend on what this makes of the draws.
    draw: fn(&mut Rng) -> Json,
}

/// What a link fixes of a set of questions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    /// None at all stands for every topic.
    pub topics: Vec<&'static Topic>,
    /// `None` goes on for ever.
    pub count: Option<usize>,
    /// Without one, the user is still choosing.
    pub seed: Option<u32>,
}

/// For each question so far, whether its first try was right.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FirstTries(Vec<bool>);

impl Topic {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        [spark::TOPICS, impala::TOPICS, job::TOPICS].into_iter().flatten()
    }

    pub fn of(lab: &Lab) -> Vec<&'static Self> {
        Self::all().filter(|topic| topic.chapter.essay == lab).collect()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|topic| topic.name == name)
    }

    pub fn title(&self) -> Phrase {
        Phrase::new(format!("practice-{}", self.name))
    }

    pub fn question(&self, rng: &mut Rng) -> Exhibit {
        let drawn = (0..MOST_DRAWINGS).find_map(|_| {
            let exhibit = Exhibit::read(&(self.draw)(rng), Some(format!("practice-{}", self.name))).ok()?;
            exhibit.quiz(&exhibit.opening().ok()?).map(|_| exhibit)
        });
        drawn.expect("the tests draw many questions on every topic")
    }
}

impl PartialEq for Topic {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Sheet {
    pub fn topics(&self) -> Vec<&'static Topic> {
        if self.topics.is_empty() { Topic::all().collect() } else { self.topics.clone() }
    }

    pub fn topic_names(&self) -> String {
        self.topics.iter().map(|topic| topic.name).collect::<Vec<_>>().join(",")
    }

    /// As the keys of a link.
    pub fn keys(&self) -> Vec<(&'static str, String)> {
        let keys = [
            ("topics", (!self.topics.is_empty()).then(|| self.topic_names())),
            ("count", self.count.map(|count| count.to_string())),
            ("seed", self.seed.map(|seed| seed.to_string())),
        ];
        keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    /// The fragment of its address. Without a language, it opens in that of whoever follows it.
    pub fn address(&self, language: Option<Language>) -> String {
        let language = language.map(|language| ("lang", language.code.to_owned()));
        Route::Practice.address_with(language.into_iter().chain(self.keys()))
    }

    /// Where the browser keeps the first tries at it.
    pub fn storage_key(&self) -> String {
        format!("spillway.practice.1.{}.{}.{}", self.seed.unwrap_or(0), self.count.unwrap_or(0), self.topic_names())
    }

    /// Every topic comes once, in a shuffled order, before any comes again. `number` counts from 0.
    pub fn topic(&self, number: usize) -> &'static Topic {
        let mut left = self.topics();
        let place = number % left.len();
        let mut rng = self.rng(number / left.len(), true);
        for _ in 0..place {
            left.remove(rng.within(0..=left.len() as i64 - 1) as usize);
        }
        rng.one_of(&left)
    }

    pub fn question(&self, number: usize) -> Exhibit {
        self.topic(number).question(&mut self.rng(number, false))
    }

    fn rng(&self, number: usize, is_for_order: bool) -> Rng {
        Rng::seeded((u64::from(self.seed.unwrap_or(0)) << 32) | ((number as u64) << 1) | u64::from(is_for_order))
    }

    /// What a student hands in.
    pub fn result(&self, tries: &FirstTries) -> Vec<Phrase> {
        let score = say!(
            "practice-score",
            right = tries.right(),
            count = tries.count(),
            seed = self.seed.unwrap_or(0).to_string()
        );
        let line = |(number, is_right): (usize, &bool)| {
            say!("practice-result-line", number = number + 1, topic = self.topic(number).title(), right = *is_right)
        };
        [score].into_iter().chain(tries.0.iter().enumerate().map(line)).collect()
    }
}

impl FirstTries {
    /// From what [`FirstTries::to_stored`] wrote.
    pub fn from_stored(text: &str) -> Self {
        Self(text.chars().map(|mark| mark == '1').collect())
    }

    pub fn to_stored(&self) -> String {
        self.0.iter().map(|is_right| if *is_right { '1' } else { '0' }).collect()
    }

    /// A second try at a question changes nothing.
    pub fn record(&mut self, number: usize, is_right: bool) {
        if number == self.0.len() {
            self.0.push(is_right);
        }
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn right(&self) -> usize {
        self.0.iter().filter(|is_right| **is_right).count()
    }
}

fn megabytes(count: i64) -> String {
    format!("{count}m")
}
