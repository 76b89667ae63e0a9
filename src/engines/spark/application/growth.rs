//! How peak memory grows with the data, for the same kind of files on the same cluster. Modelled.

use super::driver::Action;
use super::{Application, Outcome};
use crate::base::units::{MIB, TIB};
use crate::engines::spark::scan::{DEFAULT_MAX_PARTITION_BYTES, Files, Scan};

pub const LEAST_DATA: i64 = MIB;
pub const MOST_DATA: i64 = 100 * TIB;
/// About two for each doubling.
const STEPS: i32 = 54;

#[derive(Clone, Copy, Debug)]
pub struct Peaks {
    pub data_bytes: i64,
    pub executor: i64,
    /// The driver's two processes together, when every row comes home.
    pub driver: i64,
    pub driver_after_aggregating: i64,
    pub pandas_alone: i64,
}

/// The way of bringing every row home that the job uses, or else the usual one.
pub fn gathering_action(job: &Application) -> Action {
    if matches!(job.action, Action::Write | Action::Aggregate) { Action::ToPandas } else { job.action }
}

/// From the least data to the most, evenly on a logarithmic scale.
pub fn curve(job: &Application, outcome: &Outcome) -> Vec<Peaks> {
    let size_at =
        |step| LEAST_DATA as f64 * (MOST_DATA as f64 / LEAST_DATA as f64).powf(f64::from(step) / f64::from(STEPS));
    (0..=STEPS).filter_map(|step| peaks(job, outcome, size_at(step) as i64)).collect()
}

fn peaks(job: &Application, outcome: &Outcome, data_bytes: i64) -> Option<Peaks> {
    let usual =
        job.scan.files().next().unwrap_or(Files { bytes: DEFAULT_MAX_PARTITION_BYTES, count: 1, splittable: true });
    let files = Files { bytes: usual.bytes.min(data_bytes), count: (data_bytes / usual.bytes).max(1), ..usual };
    let plan = Scan { files: vec![files], ..job.scan.clone() }.plan().ok()?;
    let on_driver = |action| {
        let gates = outcome.driver.weigh(action, job.rows, data_bytes, plan.largest_partition()).gates;
        gates.driver_heap.need.saturating_add(gates.python.need)
    };
    Some(Peaks {
        data_bytes,
        executor: outcome.executors.peak(plan.partition_count(), job.rows.raw(plan.largest_partition())),
        driver: on_driver(gathering_action(job)),
        driver_after_aggregating: on_driver(Action::Aggregate),
        pandas_alone: outcome.driver.pandas_alone(job.rows, data_bytes).need,
    })
}
