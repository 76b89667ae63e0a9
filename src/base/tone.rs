use serde::{Deserialize, Serialize};

use super::names::named_enum;

named_enum! {
    /// One colour and one mark each, the same everywhere on the page. The later of two is the more alarming.
    #[derive(PartialOrd, Ord, Serialize, Deserialize)]
    pub enum Tone {
        Data = "data",
        Work = "work",
        Ok = "ok",
        /// It goes on, at a price.
        Cost = "cost",
        Fail = "fail",
    }
}

impl Tone {
    pub fn has_price(self) -> bool {
        matches!(self, Self::Cost | Self::Fail)
    }
}
