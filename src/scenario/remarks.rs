//! What the page has to say about text that was typed into a field.

use super::settings::Setting;
use crate::base::words::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    /// The text stays in its field, so that it can be mended.
    Refused { text: String, reason: Phrase },
    /// The scenario took another value, which the field now shows.
    Replaced(Phrase),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remarks {
    /// It changes whenever the fields come to stand for something else, which ends any typing in them.
    pub sheet: u32,
    by_setting: Vec<(&'static Setting, Remark)>,
}

impl Remarks {
    pub fn on(&self, setting: &Setting) -> Option<&Remark> {
        self.by_setting.iter().find(|(other, _)| *other == setting).map(|(_, remark)| remark)
    }

    pub fn add(&mut self, setting: &'static Setting, remark: Remark) {
        self.by_setting.retain(|(other, _)| *other != setting);
        self.by_setting.push((setting, remark));
    }

    /// A change to one setting can move others, so what was said of a replaced value goes too.
    pub fn setting_changed(&mut self, setting: &Setting) {
        self.by_setting.retain(|(other, remark)| *other != setting && matches!(remark, Remark::Refused { .. }));
    }

    pub fn start_new_sheet(&mut self) {
        *self = Self { sheet: self.sheet.wrapping_add(1), by_setting: Vec::new() };
    }
}
