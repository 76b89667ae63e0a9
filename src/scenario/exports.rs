//! A scenario's settings, in forms that can be deployed. Of a reader's own case, only what they changed goes out.

use std::fmt;

use serde_json::{Value as Json, json};

use super::Scenario;
use super::provenance::Provenance;
use crate::base::words::{Phrase, in_english, say};
use crate::engines::impala::pool_file::PoolFile;

/// What to export.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub item: usize,
    pub provenance: Provenance<'a>,
    /// The reader's own files, to be edited.
    pub own_files: &'a [PoolFile],
}

/// Settings to take away. `Display` prints them, and for an edited file only the difference.
#[derive(Debug, Default)]
pub struct Exports {
    /// What the reader has to know or do beside copying.
    pub(crate) notes: Vec<Phrase>,
    pub(crate) texts: Vec<Export>,
}

#[derive(Debug)]
pub struct Export {
    /// A file's name, or that of the program that reads the text.
    pub name: &'static str,
    pub text: String,
    pub form: Form,
}

#[derive(Debug, PartialEq)]
pub enum Form {
    /// Flags, lines or statements, to be added to what the reader has.
    Settings,
    /// A part of a file. Deployed as the whole file, it would do harm.
    Fragment,
    /// The reader's own file, whole.
    Edited { diff: String },
}

impl Export {
    pub fn title(&self) -> Phrase {
        say!("export-name", name = self.name, form = self.form.name())
    }
}

impl Form {
    fn name(&self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Fragment => "fragment",
            Self::Edited { .. } => "edited",
        }
    }

    pub fn diff(&self) -> Option<&str> {
        match self {
            Self::Edited { diff } => Some(diff),
            Self::Settings | Self::Fragment => None,
        }
    }
}

impl Scenario {
    /// The settings, as Spark or Impala reads them. `own_files` may hold the text of `fair-scheduler.xml` and
    /// `llama-site.xml`: for a scenario that [`explain`](crate::explain) made, they come back with only the changed
    /// values edited.
    pub fn exports(&self, own_files: &[&str]) -> Exports {
        self.exports_with(0, &[self.pool_files(), &crate::diagnose::pool_files_in(own_files)].concat())
    }

    pub(crate) fn exports_of(&self, item: usize) -> Exports {
        self.exports_with(item, self.pool_files())
    }

    fn pool_files(&self) -> &[PoolFile] {
        self.attachments().map_or(&[], |attachments| &attachments.pool_files)
    }

    fn exports_with(&self, item: usize, own_files: &[PoolFile]) -> Exports {
        let provenance = self.provenance();
        // An example's pools have nothing to do with the reader's, even if they have the same names.
        let is_own = provenance.is_case() || !self.model().as_ran(item.into()).is_empty();
        let own_files = if is_own { own_files } else { &[] };
        let mut exports = self.model().exports(Request { item, provenance, own_files });
        exports.texts.retain(|export| !export.text.is_empty());
        if provenance.is_case() {
            let is_empty = exports.texts.is_empty() && exports.notes.is_empty();
            exports
                .notes
                .insert(0, if is_empty { say!("export-nothing-changed") } else { say!("export-only-changes") });
        }
        exports
    }
}

impl Exports {
    /// `{"exports": [{"name", "form", "text", "diff"}], "notes": […]}`, as `docs/formats.md` describes.
    pub fn to_json(&self) -> String {
        let export = |Export { name, text, form }: &Export| json!({"name": name, "form": form.name(), "text": text, "diff": form.diff()});
        let notes: Json = self.notes.iter().map(in_english).collect();
        json!({"exports": self.texts.iter().map(export).collect::<Json>(), "notes": notes}).to_string()
    }
}

impl fmt::Display for Exports {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let export = |export: &Export| {
            format!("{}\n{}", in_english(&export.title()), export.form.diff().unwrap_or(&export.text).trim_end())
        };
        let blocks: Vec<_> = self.notes.iter().map(in_english).chain(self.texts.iter().map(export)).collect();
        out.write_str(&blocks.join("\n\n"))
    }
}
