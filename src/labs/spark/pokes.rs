//! What the user does to a workload by hand, as entries in its `by_hand` list.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::base::error::Error;
use crate::base::fields::{Field, edit_list};
use crate::base::words::{Phrase, say};
use crate::engines::spark::executor::BlockId;
use crate::engines::spark::workload::{self, Action, Verb, Workload};
use crate::scenario::poke::{Anchor, Poke, Poked};

/// Where in a workload the user is.
#[derive(Clone)]
pub struct Moment {
    pub workload: Arc<Workload>,
    /// How many moves have been made, the user's own among them.
    pub turns: usize,
    pub running_tasks: usize,
}

fn label(verb: Verb) -> Phrase {
    match verb {
        Verb::Cache => say!("poke-cache"),
        Verb::Start => say!("poke-start"),
        Verb::Finish => say!("poke-finish"),
        Verb::Read => say!("poke-read"),
    }
}

/// In the order of the file.
pub fn undoings(workload: &Workload) -> Vec<Poke> {
    let undoing = |(index, made): (usize, &workload::Poke)| {
        let what = match made.action {
            Action::Cache => label(Verb::Cache),
            Action::Start => label(Verb::Start),
            Action::Finish => label(Verb::Finish),
            Action::Read(block) => say!("poke-read-block", block = block.to_string()),
        };
        Poke::new(say!("poke-made", what = what, after = made.at), move |mut document| {
            edit_list(&mut document, "by_hand", |entries| drop(entries.remove(index)));
            Ok(Poked { document, item: None, shown_at: None })
        })
    };
    workload.by_hand.iter().enumerate().map(undoing).collect()
}

impl Moment {
    pub fn poke(&self, verb: Verb, block: Option<BlockId>) -> Poke {
        let moment = self.clone();
        Poke::new(label(verb), move |document| moment.add(document, verb, block))
    }

    fn add(&self, mut document: Json, verb: Verb, block: Option<BlockId>) -> Result<Poked, Error> {
        if verb == Verb::Finish && self.running_tasks == 0 {
            return Err(Error::new("invalid_value", say!("poke-nothing-running")));
        }
        if verb == Verb::Start && self.running_tasks as i64 >= self.workload.slots()? {
            return Err(Error::new("invalid_value", say!("poke-no-core", count = self.running_tasks)));
        }
        let own_moves = self.workload.own_moves_in(self.turns);
        let mut entry = json!({"at": own_moves, "do": verb.name()});
        if let Some(block) = block {
            entry["block"] = block.to_string().into();
        }
        edit_list(&mut document, "by_hand", |entries| {
            // In the order they are made, so that this one can go right after the present turn.
            entries.sort_by_key(|entry| Field::root(&entry["at"], None).integer(0..=i64::MAX).ok());
            let made_by_hand = self.turns - own_moves as usize;
            entries.insert(made_by_hand.min(entries.len()), entry);
        });
        Ok(Poked { document, item: None, shown_at: Some(Anchor::Time { time: self.turns as i64, nth: 0 }) })
    }
}
