//! What the user has entered on the case page. The app keeps it, so that it outlives a visit to a lab.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::diagnose::stage_numbers::{Number, Numbers};

#[derive(Clone, Default, PartialEq)]
pub struct Paste {
    pub text: Rc<str>,
    pub files: Vec<Attachment>,
    /// As they were typed into the form for a stage.
    pub numbers: BTreeMap<Number, String>,
    /// Those of the last tables that were pasted.
    pasted_numbers: Option<Numbers>,
    /// Whether a history has taken its pools. No later one does, until the user changes the paste.
    pub is_given_to_a_day: bool,
}

#[derive(Clone, PartialEq)]
pub struct Attachment {
    pub name: String,
    pub text: Rc<str>,
}

pub enum PasteEdit {
    Type(String),
    Attach(Attachment),
    Detach(usize),
    Number(Number, String),
    /// The reader has found tables of Spark's web page in the text.
    TablesRead(Numbers),
    /// Everything, by an example or by nothing.
    Replace(&'static str),
}

impl Paste {
    pub fn edit(&mut self, edit: PasteEdit) {
        self.is_given_to_a_day &= matches!(edit, PasteEdit::Number(..) | PasteEdit::TablesRead(_));
        match edit {
            PasteEdit::Type(text) => self.text = text.into(),
            PasteEdit::Attach(file) => self.files.push(file),
            PasteEdit::Detach(index) => {
                if index < self.files.len() {
                    self.files.remove(index);
                }
            }
            PasteEdit::Number(number, text) => drop(self.numbers.insert(number, text)),
            PasteEdit::TablesRead(numbers) => self.take_tables(numbers),
            PasteEdit::Replace(text) => *self = Self { text: text.into(), ..Self::default() },
        }
    }

    /// What was typed for one stage does not pass to the next, and a typed number gives way to one pasted after it.
    fn take_tables(&mut self, numbers: Numbers) {
        let earlier = self.pasted_numbers.replace(numbers.clone()).unwrap_or_default();
        let is_new =
            |number: &Number| numbers.given.get(number).is_some_and(|new| earlier.given.get(number) != Some(new));
        let is_other_stage = Number::ALL.iter().any(|number| number.is_of_stage() && is_new(number));
        let is_stale = |number: &Number| is_new(number) || (is_other_stage && number.is_of_stage());
        self.numbers.retain(|number, _| !is_stale(number));
    }

    /// The files, even empty ones, and the text unless it is blank.
    pub fn texts(&self) -> Vec<&str> {
        let typed = Some(&*self.text).filter(|text| !text.trim().is_empty());
        typed.into_iter().chain(self.files.iter().map(|file| &*file.text)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(tasks: i64) -> PasteEdit {
        PasteEdit::TablesRead(Numbers { given: [(Number::Tasks, tasks)].into(), ..Numbers::default() })
    }

    #[test]
    fn numbers_typed_for_one_stage_stay_with_its_table_and_do_not_pass_to_the_next() {
        let mut paste = Paste::default();
        paste.edit(table(200));
        for number in [Number::Tasks, Number::MedianSpill, Number::Cores] {
            paste.edit(PasteEdit::Number(number, "4".into()));
        }
        paste.edit(table(200));
        assert_eq!(paste.numbers.len(), 3);
        paste.edit(table(50));
        assert_eq!(paste.numbers.keys().collect::<Vec<_>>(), [&Number::Cores]);
    }
}
