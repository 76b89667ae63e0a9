//! Seeded scenarios of every kind. The crate's own tests use them too.

use fastrand::Rng;
use serde_json::{Value, json};

const MIB: i64 = 1 << 20;

pub fn for_seeds(count: u64, test: impl Fn(&mut Rng)) {
    for seed in 0..count {
        test(&mut Rng::with_seed(seed));
    }
}

pub fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

pub fn script(rng: &mut Rng) -> Value {
    let conf = json!({
        "spark.testing.memory": (64 * MIB).to_string(), "spark.testing.reservedMemory": "0",
        "spark.memory.storageFraction": pick(rng, &["0", "0.3", "0.5", "1"]), "spark.memory.useLegacyMode": rng.bool().to_string(),
    });
    let steps = (0..80).map(|_| {
        let task = rng.u8(..4);
        let bytes = rng.i64(1..14 * MIB);
        let block = format!("rdd_{}_{}", rng.u8(..3), rng.u8(..5));
        match rng.u8(..12) {
            0..3 => json!({"op": "cache", "block": block, "bytes": bytes, "level": pick(rng, &["MEMORY_ONLY", "MEMORY_AND_DISK"])}),
            3..6 => json!({"op": "acquire", "task": task, "bytes": bytes}),
            6 => json!({"op": "release", "task": task, "bytes": bytes}),
            7 => json!({"op": "unroll", "task": task, "block": block, "bytes": bytes}),
            8 => json!({"op": pick(rng, &["pin", "unpin"]), "task": task, "block": block}),
            9 => json!({"op": pick(rng, &["read", "unpersist"]), "block": block}),
            _ => json!({"op": pick(rng, &["end_task", "release_unroll"]), "task": task}),
        }
    });
    json!({"format": 1, "kind": "spark-executor", "spark": "2.4", "conf": conf, "steps": steps.collect::<Value>()})
}

pub fn workload(rng: &mut Rng) -> Value {
    let dataset = |rng: &mut Rng| json!({"blocks": rng.u8(..7), "block_size": rng.i64(8..200) * MIB, "level": pick(rng, &["MEMORY_ONLY", "MEMORY_AND_DISK"])});
    json!({
        "format": 1, "kind": "spark-workload", "spark": "2.4",
        "conf": {
            "spark.executor.memory": format!("{}m", rng.u32(1500..3000)), "spark.executor.cores": rng.u8(1..4).to_string(),
            "spark.memory.useLegacyMode": (rng.u8(..4) == 0).to_string(),
        },
        "datasets": [dataset(rng), dataset(rng)], "passes": rng.u8(1..3), "broadcast": rng.i64(0..2) * 40 * MIB,
        "tasks": {"count": rng.u8(..5), "working_set": rng.i64(1..700) * MIB, "operator": pick(rng, &["sort", "aggregate", "dataframe_sort", "dataframe_aggregate"]), "start_first": rng.bool()},
    })
}

pub fn admission(rng: &mut Rng, queries: usize) -> Value {
    let size = |rng: &mut Rng, most| rng.i64(1..most) * MIB;
    let pool = |rng: &mut Rng, name| {
        json!({
            "name": name, "max_mem_resources": size(rng, 2000), "max_requests": pick(rng, &[-1, 2, 5]), "max_queued": rng.u8(1..8),
            "queue_timeout_ms": rng.u32(500..9000), "min_query_mem_limit": rng.i64(0..2) * size(rng, 200), "max_query_mem_limit": rng.i64(0..2) * size(rng, 600),
        })
    };
    let pools = [pool(rng, "a"), pool(rng, "b")];
    let hosts = rng.u8(1..5);
    let queries = (0..queries).map(|_| {
        json!({"pool": pick(rng, &["a", "b"]), "at_ms": rng.u32(..40) * 250, "run_ms": rng.u32(1..16) * 250, "estimate": size(rng, 500), "min_reservation": size(rng, 30)})
    });
    let queries: Value = queries.collect();
    json!({"format": 1, "kind": "impala-admission", "impala": pick(rng, &["3.2", "4.5"]), "cluster": {"hosts": hosts, "host_memory": "1g"}, "pools": pools, "queries": queries})
}

pub fn job(rng: &mut Rng) -> Value {
    json!({
        "format": 1, "kind": "pyspark-job", "spark": "3.5", "conf": {"spark.driver.memory": format!("{}g", rng.u8(1..9))},
        "files": [{"bytes": rng.i64(1..400) * MIB, "count": rng.u8(1..30), "splittable": rng.bool()}],
        "rows": {"shape": pick(rng, &["numeric", "strings", "text"])}, "action": pick(rng, &["to_pandas", "collect", "to_local_iterator"]),
    })
}
