//! What the address cannot hold, kept for the steps of the browser's history, so that Back finds a document with its own
//! files. Each step holds only a stub, and a reload leaves the stubs with nothing behind them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::document::Document;
use crate::app::link::Link;
use crate::base::error::Error;
use crate::base::words::say;
use crate::scenario::{AnyScenario, Attachments};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stub {
    visit: u64,
    place: usize,
    /// The step's scenario was too large for its address.
    is_unlinked: bool,
}

/// `File` is whatever the browser reads a file through.
pub struct Shelf<File> {
    /// When this program started, and when the page was loaded. Between them the labs' program may have run.
    visit: u64,
    loaded: u64,
    entries: Vec<Entry<File>>,
}

/// One document, through all its edits.
struct Entry<File> {
    attachments: Arc<Attachments>,
    history_files: Vec<File>,
    unlinked: Option<Document>,
}

impl<File> Shelf<File> {
    pub fn new(visit: u64, loaded: u64) -> Self {
        Self { visit, loaded, entries: Vec::new() }
    }

    fn known_place(&self, scenario: &AnyScenario) -> Option<usize> {
        let attachments = scenario.attachments()?;
        self.entries.iter().rposition(|entry| Arc::ptr_eq(&entry.attachments, attachments))
    }

    /// `None` for a scenario that came from no file.
    fn place_for(&mut self, scenario: &AnyScenario) -> Option<usize> {
        self.known_place(scenario).or_else(|| {
            let attachments = scenario.attachments()?.clone();
            self.entries.push(Entry { attachments, history_files: Vec::new(), unlinked: None });
            Some(self.entries.len() - 1)
        })
    }

    pub fn keep(&mut self, document: &Document, is_unlinked: bool) -> Option<Stub> {
        let place = self.place_for(&document.scenario())?;
        if is_unlinked {
            self.entries[place].unlinked = Some(document.clone());
        }
        Some(Stub { visit: self.visit, place, is_unlinked })
    }

    /// A day's pool files may follow its history, which is then read again.
    pub fn keep_history_files(&mut self, day: &AnyScenario, files: Vec<File>) {
        if let Some(place) = self.place_for(day) {
            self.entries[place].history_files = files;
        }
    }

    pub fn history_files(&self, day: &AnyScenario) -> &[File] {
        self.known_place(day).map_or(&[], |place| &self.entries[place].history_files)
    }

    /// Gives a link what its step had beside it. It fails if a reload has lost the scenario itself.
    pub fn restore(&self, link: &mut Link, stub: Stub) -> Result<(), Error> {
        let Some(entry) = self.entries.get(stub.place).filter(|_| stub.visit == self.visit) else {
            let is_lost = stub.is_unlinked && stub.visit < self.loaded;
            return if is_lost { Err(Error::new("too_large", say!("error-lost-in-reload"))) } else { Ok(()) };
        };
        let document = link.document.take().or(entry.unlinked.clone().filter(|_| stub.is_unlinked));
        link.document = document.map(|document| document.with_attachments(Some(entry.attachments.clone())));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::route::Route;

    fn named(name: &str) -> Document {
        let attachments = Attachments { job_name: Some(name.into()), ..Attachments::default() };
        Document::opening(Route::Day).unwrap().with_attachments(Some(attachments.into()))
    }

    #[test]
    fn each_step_finds_its_own_files_even_where_the_addresses_are_the_same() {
        let mut shelf = Shelf::<()>::new(1, 1);
        let [first, second] = [named("a"), named("b")];
        let stubs = [&first, &second].map(|scenario| shelf.keep(scenario, false).unwrap());
        for (stub, meant) in stubs.into_iter().zip([first, second]) {
            let (mut link, _) = Link::parse(&Link::to(meant.clone()).to_fragment().unwrap());
            shelf.restore(&mut link, stub).unwrap();
            assert_eq!(link.document, Some(meant));
        }
    }

    #[test]
    fn a_scenario_too_large_for_the_address_survives_going_back_and_its_loss_in_a_reload_is_told() {
        let mut shelf = Shelf::<()>::new(1, 1);
        let stub = shelf.keep(&named("a"), true).unwrap();
        let (mut link, _) = Link::parse("#/day");
        assert!(Shelf::<()>::new(2, 2).restore(&mut link, stub).unwrap_err().to_string().contains("reload"));
        shelf.restore(&mut link, stub).unwrap();
        assert_eq!(link.document, Some(named("a")));
    }
}
