//! What every kind with a Spark `conf` does with it: warns of slips, and exports it.

use super::settings::{COLLECTOR, OFF_HEAP};
use crate::base::escape::backslashed;
use crate::base::limits::MOST_WARNINGS;
use crate::base::words::{Phrase, say};
use crate::engines::spark::conf::{self, Conf};
use crate::engines::spark::heap::Collector;
use crate::labs;
use crate::scenario::exports::{Export, Exports, Form};
use crate::scenario::provenance::{Provenance, Spot};
use crate::scenario::settings::Place;

pub fn warnings(conf: &Conf) -> Vec<Phrase> {
    let slips = conf.misspelt_keys().take(MOST_WARNINGS);
    slips.map(|(key, meant)| say!("warning-misspelt-key", key = key, meant = meant)).collect()
}

/// The JVM whose collector a scenario names.
pub struct Jvm {
    pub collector: Collector,
    pub options_key: &'static str,
    pub memory_key: &'static str,
}

impl Jvm {
    /// The options that choose the collector, unless it is the usual one or the user has options of their own.
    fn options(&self, conf: &Conf) -> Option<String> {
        if self.collector == Collector::default_for(conf.version) || conf.text(self.options_key).is_some() {
            return None;
        }
        let flag = self.collector.flag();
        Some(match self.collector {
            Collector::ParallelFixed => format!("{flag} -Xms{}", conf.text(self.memory_key).unwrap_or("1g")),
            _ => flag.into(),
        })
    }
}

pub fn exports(conf: &Conf, jvm: Option<Jvm>, provenance: Provenance) -> Exports {
    let changed = changed_keys(provenance);
    // The keys for Spark's own tests overrule the real heap, so they must never reach a cluster.
    let is_exported =
        |key: &str| !key.starts_with("spark.testing.") && (!provenance.is_case() || changed.contains(&key));
    let entries = conf.entries().filter(|(key, _)| is_exported(key));
    let mut settings: Vec<_> = entries.map(|(key, value)| (key, value.to_owned())).collect();
    let removed = changed.iter().filter(|key| conf.text(key).is_none());
    let mut notes: Vec<_> = removed.map(|key| say!("export-remove", key = *key)).collect();
    if let Some(jvm) = jvm.filter(|_| provenance.is_exported(Spot::of_scenario(COLLECTOR))) {
        // The user may have Java options of their own, which the key would replace.
        if provenance.is_case() {
            notes.push(say!("export-java-option", option = jvm.collector.flag(), key = jvm.options_key));
        } else if let Some(options) = jvm.options(conf) {
            settings.push((jvm.options_key, options));
        }
    }
    exports_of(&settings, notes)
}

pub fn exports_of(settings: &[(&str, String)], notes: Vec<Phrase>) -> Exports {
    let flags: Vec<_> = settings.iter().map(|(key, value)| flag(key, value)).collect();
    let properties = settings.iter().map(|(key, value)| property(key, value));
    let texts = vec![
        Export { name: "--conf", text: flags.join(" \\\n"), form: Form::Settings },
        Export { name: "spark-defaults.conf", text: properties.collect(), form: Form::Settings },
    ];
    Exports { notes, texts }
}

/// In a user's own case, the keys whose controls they have used.
fn changed_keys(provenance: Provenance) -> Vec<&'static str> {
    let mut keys = Vec::new();
    for setting in labs::ALL.iter().filter(|_| provenance.is_case()).flat_map(|kind| (kind.settings)()) {
        if let Place::Conf(key) = setting.place
            && provenance.is_exported(Spot::of_scenario(setting))
            && !keys.contains(&key)
        {
            keys.push(key);
            keys.extend((setting == OFF_HEAP).then_some(conf::OFF_HEAP_ENABLED));
        }
    }
    keys
}

/// The shell would take `=` as it is; quoting only for that would make every flag harder to read.
fn flag(key: &str, value: &str) -> String {
    format!("--conf {}={}", shell_words::quote(key), shell_words::quote(value))
}

/// A line of a Java properties file.
fn property(key: &str, value: &str) -> String {
    format!("{} {}\n", backslashed(key, " :=#!"), backslashed(value, ""))
}
