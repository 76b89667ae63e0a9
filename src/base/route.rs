//! The pages of the site, and how their addresses are written.

use super::names::named_enum;
use super::words::{Language, Phrase, say};

named_enum! {
    pub enum Route {
        /// The front door.
        Learn = "learn",
        Practice = "practice",
        Spark = "spark",
        Impala = "impala",
        Pyspark = "pyspark",
        Case = "case",
        Job = "job",
        Day = "day",
        Guide = "guide",
    }
}

impl Route {
    /// Where an address leads that has keys but no route.
    pub const FIRST: Self = Self::Spark;

    /// Those in the header's menu of labs.
    pub const IN_MENU: [Self; 4] = [Self::Spark, Self::Impala, Self::Pyspark, Self::Guide];

    /// Whether its page is about the user's own files. `static/loader.js` has these routes too.
    pub fn is_for_own_files(self) -> bool {
        matches!(self, Self::Case | Self::Job | Self::Day)
    }

    pub fn title(self) -> Phrase {
        say!(format!("route-{}", self.name()))
    }

    pub fn address(self, language: Language) -> String {
        self.address_with([("lang", language.code.into())])
    }

    /// The fragment of an address, with its `#`.
    pub fn address_with(self, keys: impl IntoIterator<Item = (&'static str, String)>) -> String {
        match form_urlencoded::Serializer::new(String::new()).extend_pairs(keys).finish() {
            query if !query.is_empty() => format!("#/{}?{query}", self.name()),
            _ if self == Self::Learn => "#/".into(),
            _ => format!("#/{}", self.name()),
        }
    }
}
