//! All that the site says in one language.

use std::path::Path;
use std::{fs, io};

use super::essay::Essay;
use super::{fault_in, read};
use crate::base::words::{Catalogue, Language};
use crate::drawing::{Font, Typesetter};
use crate::labs;

pub struct Edition {
    pub language: Language,
    /// Its catalogues as one file, which takes one request and compresses better than its parts.
    pub words: String,
    pub typesetter: Typesetter,
    pub essays: Vec<Essay>,
}

impl Edition {
    pub fn read(statics: &Path, language: Language) -> io::Result<Self> {
        let folder = statics.join("locales").join(language.code);
        let mut parts = fs::read_dir(&folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        parts.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        parts.sort();
        let words = parts.iter().map(|path| read(path)).collect::<io::Result<Vec<_>>>()?.join("\n");
        let typesetter = typesetter(language, words.clone()).ok_or_else(|| fault_in(&folder, "not valid Fluent"))?;
        let essays =
            labs::taught_labs().into_iter().map(|lab| Essay::read(&statics.join("learn"), lab, language, &words));
        let essays = essays.collect::<io::Result<_>>()?;
        Ok(Self { language, words, typesetter, essays })
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.typesetter.catalogue
    }
}

pub fn typesetter(language: Language, words: String) -> Option<Typesetter> {
    Some(Typesetter::new(Catalogue::parse(language, words)?, Font::estimated_width))
}
