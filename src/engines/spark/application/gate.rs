//! The three limits that rows must pass on their way into a Python program.

use crate::base::names::named_enum;

named_enum! {
    /// In the order that the rows meet them.
    #[derive(PartialOrd)]
    pub enum GateKind {
        ResultSize = "result_size",
        DriverHeap = "driver_heap",
        Python = "python",
    }
}

named_enum! {
    /// What the model can say of a need against a limit.
    #[derive(PartialOrd, Ord)]
    pub enum Band {
        Fits = "fits",
        AtRisk = "at_risk",
        Fails = "fails",
    }
}

named_enum! {
    /// What becomes of the rows at a gate, in this run.
    pub enum Passage {
        Passes = "fits",
        AtRisk = "at_risk",
        Stops = "stops",
        /// The job stops at another gate, and this one would have stopped it too.
        WouldStop = "would",
        /// The job stops before the rows get here.
        NotReached = "unreached",
    }
}

/// Shares of a limit, between which a need is at risk.
#[derive(Clone, Copy)]
pub struct Bands {
    pub fits_below: f64,
    pub fails_above: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    pub need: i64,
    pub limit: Option<i64>,
    pub band: Band,
}

impl Gate {
    pub fn new(need: f64, limit: Option<i64>, bands: Bands) -> Self {
        let band = match limit.map_or(0.0, |limit| need / limit.max(1) as f64) {
            share if share < bands.fits_below => Band::Fits,
            share if share <= bands.fails_above => Band::AtRisk,
            _ => Band::Fails,
        };
        Self { need: need as i64, limit, band }
    }

    /// The need as a share of the limit, if there is one and it is more than nothing.
    pub fn share_used(self) -> Option<f64> {
        self.limit.filter(|limit| *limit > 0).map(|limit| self.need as f64 / limit as f64)
    }

    /// From 0 to 1.
    pub fn fullness(self) -> f64 {
        self.limit.map_or(0.0, |limit| (self.need as f64 / limit.max(1) as f64).min(1.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gates {
    pub result_size: Gate,
    pub driver_heap: Gate,
    pub python: Gate,
}

impl Gates {
    pub fn get(&self, kind: GateKind) -> Gate {
        match kind {
            GateKind::ResultSize => self.result_size,
            GateKind::DriverHeap => self.driver_heap,
            GateKind::Python => self.python,
        }
    }

    /// The worst of the three.
    pub fn band(&self) -> Band {
        self.result_size.band.max(self.driver_heap.band).max(self.python.band)
    }
}
