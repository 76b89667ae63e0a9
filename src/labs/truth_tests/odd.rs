//! Seeded scenarios whose amounts lie far apart.

use fastrand::Rng;
use serde_json::{Value, json};

use super::random::{admission, job, pick};
use crate::base::units::MIB;

/// From a byte to a few GiB, evenly in its logarithm, and now and then nothing.
fn any_size(rng: &mut Rng) -> i64 {
    if rng.u8(..12) == 0 { 0 } else { 2_f64.powf(rng.f64() * 34.0) as i64 }
}

/// With every rule that can change a charge, and amounts that are far apart.
pub fn odd_admission(rng: &mut Rng) -> Value {
    let mut scenario = admission(rng, 6);
    scenario["cluster"]["dedicated_coordinator"] = rng.bool().into();
    scenario["cluster"]["slots"] = rng.u8(1..9).into();
    scenario["cluster"]["executor_group"] = pick(rng, &["default", "named"]).into();
    for field in ["host_memory", "coordinator_memory", "physical_memory"] {
        scenario["cluster"][field] = (any_size(rng) + 200 * MIB).into();
    }
    scenario["pools"][1]["max_mem_resources"] = pick(rng, &[-1, 1_i64 << 46]).into();
    scenario["pools"][0]["clamp_mem_limit_query_option"] = rng.bool().into();
    for query in scenario["queries"].as_array_mut().unwrap() {
        query["estimate"] = (any_size(rng) + 1).into();
        query["min_reservation"] = (any_size(rng) / 64).into();
        query["at_ms"] = rng.u32(..9000).into();
        let options = ["MEM_LIMIT", "MEM_LIMIT_EXECUTORS", "MEM_LIMIT_COORDINATORS", "BUFFER_POOL_LIMIT", "NONE"];
        query["options"][pick(rng, &options)] = any_size(rng).into();
    }
    scenario
}

pub fn odd_scan(rng: &mut Rng) -> Value {
    let group = |rng: &mut Rng| json!({"bytes": any_size(rng), "count": rng.u8(..60), "splittable": rng.bool()});
    json!({
        "format": 1, "kind": "spark-scan", "spark": "3.5", "cores": pick(rng, &[1, 3, 16, 1000]),
        "conf": {"spark.sql.files.openCostInBytes": pick(rng, &["0", "4m", "100k"])}, "files": [group(rng), group(rng)],
    })
}

pub fn odd_job(rng: &mut Rng) -> Value {
    let mut scenario = job(rng);
    let scan = odd_scan(rng);
    scenario["files"] = scan["files"].clone();
    scenario["conf"]["spark.sql.files.openCostInBytes"] = scan["conf"]["spark.sql.files.openCostInBytes"].clone();
    scenario["conf"]["spark.executor.memory"] = format!("{}m", rng.u32(512..20_000)).into();
    scenario["conf"]["spark.executor.cores"] = rng.u8(1..9).to_string().into();
    scenario["conf"]["spark.driver.maxResultSize"] = pick(rng, &["0", "1g", "64g"]).into();
    scenario["conf"]["spark.sql.execution.arrow.pyspark.enabled"] = rng.bool().to_string().into();
    scenario["machine_memory"] = pick(rng, &["1g", "16g"]).into();
    scenario["action"] = pick(rng, &["to_pandas", "collect", "to_local_iterator", "aggregate", "write"]).into();
    scenario
}
