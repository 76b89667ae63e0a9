//! A container, as it fared.

use std::rc::Rc;
use std::sync::Arc;

use serde_json::json;

use super::settings::{memory_of, overhead_of};
use super::story::{ContainerStory, Stage};
use crate::base::tone::Tone::{Cost, Fail};
use crate::base::verdict::Verdict;
use crate::base::words::Catalogue;
use crate::drawing::story::Story;
use crate::engines::spark::container_use::{ContainerUse, Ending, Fit};
use crate::labs::kind::{Lever, Run, View, Way};
use crate::labs::pyspark::json::container;
use crate::scenario::measure::Quantity::Bytes;
use crate::scenario::measure::Role::{Fact, Harm, RareHarm};
use crate::scenario::measure::{Measure, Measured};
use crate::scenario::output::{Entry, Output};
use crate::scenario::settings::Selection;

const SIZE: &Measure = &Measure::new("container_bytes", Bytes, Fact);
const OVERFLOW: &Measure = &Measure::new("overflow_bytes", Bytes, Harm(Fail));
const MARGIN_LACKING: &Measure = &Measure::new("margin_lacking_bytes", Bytes, RareHarm(Cost));
const OVER_LARGEST: &Measure = &Measure::new("over_largest_bytes", Bytes, RareHarm(Fail));

pub const MEASURES: &[&Measure] = &[SIZE, OVERFLOW, MARGIN_LACKING, OVER_LARGEST];

#[derive(Debug)]
pub struct ContainerRun {
    pub model: Arc<ContainerUse>,
    pub fit: Fit,
}

impl ContainerRun {
    fn overflow(&self) -> Measured {
        OVERFLOW.of((self.model.beside_heap - self.fit.room()).max(0), self.model.beside_heap)
    }

    fn margin_lacking(&self) -> Measured {
        let margin = self.model.wanted_room() - self.model.beside_heap;
        MARGIN_LACKING.of((self.model.wanted_room() - self.fit.room()).clamp(0, margin), margin)
    }

    fn over_largest(&self) -> Measured {
        let total = self.fit.container.total();
        OVER_LARGEST.of(if self.fit.ending == Ending::TooLarge { total - self.model.largest } else { 0 }, total)
    }
}

impl Run for ContainerRun {
    fn verdict(&self) -> Verdict {
        match self.fit.ending {
            Ending::Fits => Verdict::Fits,
            Ending::Tight => Verdict::AtRisk,
            Ending::Killed => Verdict::ContainerKilled,
            Ending::TooLarge => Verdict::ContainerTooLarge,
        }
    }

    fn measures(&self) -> Vec<Measured> {
        vec![SIZE.of(self.fit.limit, 0), self.overflow(), self.margin_lacking(), self.over_largest()]
    }

    fn harm(&self) -> Option<Measured> {
        match self.fit.ending {
            Ending::Fits => None,
            Ending::Tight => Some(self.margin_lacking()),
            Ending::Killed => Some(self.overflow()),
            Ending::TooLarge => Some(self.over_largest()),
        }
    }

    /// The heap gives way only where the container cannot grow.
    fn levers(&self, _: usize) -> Vec<Lever> {
        let container = self.fit.container;
        let overhead = Lever {
            start_if_off: Some(container.overhead as f64),
            enough: Some(self.model.ample_overhead(container).max(container.overhead) as f64),
            ..Lever::new(overhead_of(self.model.jvm), Way::Up)
        };
        let heap = (self.model.largest > 0).then(|| Lever::new(memory_of(self.model.jvm), Way::Down));
        [overhead].into_iter().chain(heap).collect()
    }

    fn effort(&self) -> usize {
        1
    }

    fn output<'a>(&'a self, _: &Catalogue) -> Output<'a> {
        let fields =
            json!({"container": container(self.fit.container), "limit": self.fit.limit, "room": self.fit.room()});
        Output { fields, list: None }
    }

    fn transcript(&self) -> Box<dyn ExactSizeIterator<Item = Entry> + '_> {
        Box::new(Stage::of(self).iter().map(|stage| stage.line(self).into()))
    }

    fn story(self: Arc<Self>, _: Selection, _: &View) -> Rc<dyn Story> {
        Rc::new(ContainerStory(self))
    }
}
