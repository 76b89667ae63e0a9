//! Every language says everything, with the same arguments and the same marks.

use std::collections::{BTreeMap, BTreeSet};

use crate::common::files;
use regex::Regex;

/// Each message's source by id, checked by the real parser.
fn messages(language: &str) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    for (name, text) in files(&format!("static/locales/{language}")) {
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, faults)| panic!("{language}/{name}: {faults:?}"));
        for entry in resource.body {
            if let fluent_syntax::ast::Entry::Message(message) = entry {
                let id = message.id.name.to_owned();
                let alone = fluent_syntax::ast::Resource { body: vec![fluent_syntax::ast::Entry::Message(message)] };
                assert_eq!(
                    messages.insert(id, format!("{name} {}", fluent_syntax::serializer::serialize(&alone))),
                    None
                );
            }
        }
    }
    messages
}

fn all(pattern: &Regex, text: &str) -> BTreeSet<String> {
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

#[test]
fn the_catalogues_agree_in_ids_arguments_choices_and_config_keys() {
    let english = messages("en");
    let patterns = [
        r"^(\S+)",
        r"(\$\w+)",
        r"\[(\w*:[\w-]+)\|",
        r"`(spark\.[\w.]+)`",
        r"(?m)^ +\[((?:[a-np-z]|o[a-mo-z]|on[^e])[\w-]*)\]",
    ]
    .map(|pattern| Regex::new(pattern).unwrap());
    let folders = std::fs::read_dir("static/locales").unwrap();
    for language in folders.map(|folder| folder.unwrap().file_name().into_string().unwrap()) {
        let translated = messages(&language);
        assert_eq!(
            english.keys().collect::<BTreeSet<_>>().symmetric_difference(&translated.keys().collect()).count(),
            0,
            "{language}"
        );
        for (id, text) in &english {
            for pattern in &patterns {
                assert_eq!(all(pattern, &translated[id]), all(pattern, text), "{language}: {id}");
            }
        }
    }
}

#[test]
fn every_term_in_the_prose_is_in_the_glossary() {
    let english = messages("en");
    let terms = all(&Regex::new(r"\[\w*:([\w-]+)\|").unwrap(), &english.values().cloned().collect::<String>());
    assert!(terms.len() > 15);
    for term in &terms {
        assert!(english.contains_key(&format!("term-{term}-is")), "{term}");
    }
}
