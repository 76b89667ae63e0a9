//! The PySpark lab's three figures, and its chart.

mod budgets;
mod cluster;
mod files;
mod gates;
pub mod growth;
pub mod home;
mod partitions;
pub mod processes;
mod stage_tasks;
pub mod stages;
mod two_frames;
mod waves;

use crate::base::tone::Tone;
use crate::base::words::{Phrase, say};
use crate::engines::spark::application::gate::{Band, GateKind, Passage};

pub fn tone_of(band: Band) -> Tone {
    match band {
        Band::Fits => Tone::Ok,
        Band::AtRisk => Tone::Cost,
        Band::Fails => Tone::Fail,
    }
}

/// A gate that the rows never reach has earned no colour of an outcome.
pub fn tone_at(passage: Passage) -> Tone {
    match passage {
        Passage::Passes => Tone::Ok,
        Passage::AtRisk => Tone::Cost,
        Passage::Stops | Passage::WouldStop => Tone::Fail,
        Passage::NotReached => Tone::Data,
    }
}

pub fn name_of(gate: GateKind) -> Phrase {
    match gate {
        GateKind::ResultSize => say!("job-result_size"),
        GateKind::DriverHeap => say!("job-driver_heap"),
        GateKind::Python => say!("job-python"),
    }
}
