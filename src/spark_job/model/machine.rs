//! Executors packed into a machine.

use super::Job;
use super::sizing::Sizing;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Packing {
    /// 0 if an executor is larger than the machine.
    pub executors: i64,
    pub idle_memory: i64,
    /// `None` if the machine's cores are not known.
    pub idle_cores: Option<i64>,
    /// For all the executors. `None` if not even one fits.
    pub machines: Option<i64>,
}

impl Job {
    /// `None` until the machine's memory is known.
    pub fn packing(&self, sizing: &Sizing) -> Option<Packing> {
        let memory = Some(self.machine_memory).filter(|memory| *memory > 0)?;
        let cores = Some(self.machine_cores).filter(|cores| *cores > 0);
        let each = sizing.container.total().max(1);
        let room = (memory / each).min(cores.map_or(i64::MAX, |cores| cores / sizing.cores));
        let executors = room.min(sizing.executors);
        Some(Packing {
            executors,
            idle_memory: memory - executors * each,
            idle_cores: cores.map(|cores| cores - executors * sizing.cores),
            machines: (executors > 0).then(|| (sizing.executors + executors - 1) / executors),
        })
    }

    /// The largest container that is known to fit. Without the machine's size, that is what one has already held.
    pub fn largest_container(&self, as_ran: &Sizing) -> i64 {
        match self.machine_memory {
            0 => as_ran.container.total().saturating_mul(self.ran.executors_per_machine),
            memory => memory,
        }
    }
}
