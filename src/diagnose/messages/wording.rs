//! A wording is a regex, written as the message reads. Spaces and case do not count, `…` skips a little, and
//! brackets around a figure may be missing. `<name>` reads a figure by the end of its name:
//!
//! - `_bytes`: a size with its unit, or plain bytes. `_mb`: a bare number of MiB, kept as `_bytes`. `_ui`: a size
//!   from Spark's web UI, whose older releases count in thousands; also kept as `_bytes`.
//! - anything else: a whole number. `<pool>` is a pool's name, and `<pool_word>` one that nothing known follows.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use regex::Captures;
use regex::bytes::{Regex, RegexBuilder};

use super::squeezed::Squeezed;
use crate::base::units::{MIB, printed_size};
use crate::diagnose::figures::Figures;
use crate::diagnose::text::regex;

#[derive(Clone)]
pub struct Wording(pub Rc<Regex>);

impl Wording {
    pub fn new(wording: &'static str) -> Self {
        thread_local!(static COMPILED: RefCell<HashMap<&'static str, Wording>> = RefCell::default());
        COMPILED.with_borrow_mut(|compiled| compiled.entry(wording).or_insert_with(|| Self::compile(wording)).clone())
    }

    fn compile(wording: &str) -> Self {
        let bare = wording.replace(' ', "").to_ascii_lowercase().replace('…', ".{0,240}?");
        let bare = bare.replace(r"\(<", r"\(?<").replace(r">\)", r">\)?");
        let pattern = regex!(r"<(\w+)>($)?").replace_all(&bare, |slot: &Captures| {
            // In the middle of a message a number may have been wrapped; at its end, what follows is another number.
            let digits = if slot.get(2).is_some() { "[0-9]+" } else { "[0-9][0-9~]*" };
            let body = match slot[1].rsplit('_').next() {
                Some("pool") => ".{1,256}?".into(),
                Some("word") => ".".into(),
                Some("bytes" | "ui") => format!(
                    "-?(?:[0-9]\\.[0-9]+e[0-9]{{1,2}}|[0-9][0-9~,]*(?:\\.[0-9~]+)?(?:[kmgtp]i?b|bytes|b)|{digits})"
                ),
                _ => digits.into(),
            };
            format!("(?<{}>{body})", &slot[1])
        });
        Self(RegexBuilder::new(&pattern).unicode(false).build().expect("the tests use every wording").into())
    }

    pub fn read_last(&self, text: &Squeezed, within: std::ops::Range<usize>, figures: &mut Figures) {
        if let Some(last) = self.0.find_iter(&text.lower.as_bytes()[within.clone()]).last() {
            self.read(text, within.start + last.start()..within.end, figures);
        }
    }

    /// Adds the figures of the first match within a stretch of the text.
    pub fn read(&self, text: &Squeezed, within: std::ops::Range<usize>, figures: &mut Figures) {
        let Some(found) = self.0.captures(&text.lower.as_bytes()[within.clone()]) else { return };
        for (name, slot) in self.0.capture_names().flatten().filter_map(|name| Some((name, found.name(name)?))) {
            let start = within.start + slot.start();
            let written = text.cased.get(start..within.start + slot.end()).unwrap_or_default();
            let (stem, kind) = name.rsplit_once('_').unwrap_or((name, name));
            match kind {
                "pool" => figures.offer_pool(written),
                "word" => figures.offer_pool(text.word_at(start)),
                "mb" => figures
                    .offer(&format!("{stem}_bytes"), printed_size(written).map(|count| count.saturating_mul(MIB))),
                "ui" => figures.offer(&format!("{stem}_bytes"), ui_size(written)),
                _ => figures.offer(name, printed_size(written)),
            }
        }
    }
}

fn ui_size(written: &str) -> Option<i64> {
    let unit = &written[written.trim_end_matches(char::is_alphabetic).len()..];
    let power =
        unit.chars().next().and_then(|letter| "bkmgtp".find(letter.to_ascii_lowercase())).filter(|_| unit.len() == 2);
    printed_size(written).map(|bytes| (bytes as f64 / 1.024_f64.powi(power.unwrap_or(0) as i32)).round() as i64)
}
