//! Questions on the PySpark essay. All sizes are in MiB.

use serde_json::{Value as Json, json};

use super::{Topic, megabytes};
use crate::base::rng::Draws;
use crate::labs::pyspark::LAB;
use crate::learn::lessons::Chapter;

const fn topic(name: &'static str, chapter: &'static str, draw: fn(&mut Draws) -> Json) -> Topic {
    Topic { name, chapter: Chapter { essay: &LAB, id: chapter }, draw }
}

pub const TOPICS: &[Topic] = &[
    topic("cutting", "partitions", cutting),
    topic("open-cost", "partitions", open_cost),
    topic("stages", "stages", stages),
    topic("waves", "stages", waves),
    topic("gates", "gates", gates),
    topic("arrow", "arrow", arrow),
    topic("aggregate", "aggregate", aggregate),
];

/// On one core, so that no partition is made smaller to keep others busy.
fn asking_for_partitions(files: Json) -> Json {
    json!({
        "scenario": {"format": 1, "kind": "spark-scan", "spark": "3.5", "cores": 1, "files": [files]},
        "parts": ["files", "partitions"], "spoilers": ["partitions"], "until": 2, "question": "partitions",
    })
}

fn job(files: i64, action: &str, conf: Json) -> Json {
    json!({
        "format": 1, "kind": "pyspark-job", "spark": "3.5", "conf": conf,
        "files": [{"bytes": "128m", "count": files}], "action": action,
    })
}

fn cutting(draws: &mut Draws) -> Json {
    let size = 128 * draws.within(1..=3) + draws.one_of(&[0, 22, 72]);
    asking_for_partitions(
        json!({"bytes": megabytes(size), "count": draws.within(2..=3), "splittable": draws.share() < 0.7}),
    )
}

/// With its open cost, each file is a whole part of a partition.
fn open_cost(draws: &mut Draws) -> Json {
    let size = draws.one_of(&[4, 12, 28]);
    let count = 128 / (size + 4) * draws.within(2..=5) + draws.one_of(&[0, 2]);
    asking_for_partitions(json!({"bytes": megabytes(size), "count": count}))
}

fn stages(draws: &mut Draws) -> Json {
    let conf = json!({"spark.sql.adaptive.enabled": "false", "spark.sql.autoBroadcastJoinThreshold": "-1"});
    let mut scenario = job(8, "write", conf);
    scenario["join_on"] = draws.one_of(&["group_key", "other_column"]).into();
    json!({"scenario": scenario, "view": "stages", "parts": ["code", "stages"], "spoilers": ["stages"], "question": "stages"})
}

fn waves(draws: &mut Draws) -> Json {
    let conf = json!({"spark.executor.instances": draws.within(2..=3), "spark.executor.cores": 2});
    json!({"scenario": job(draws.within(7..=18), "write", conf), "parts": ["cluster"], "until": "first-finish", "question": "waves"})
}

fn asking_for_gate(draws: &mut Draws, action: &str, uses_arrow: bool) -> Json {
    let conf = json!({
        "spark.driver.memory": draws.one_of(&["2g", "4g", "8g"]),
        "spark.driver.maxResultSize": draws.one_of(&["1g", "4g", "8g"]),
        "spark.sql.execution.arrow.pyspark.enabled": uses_arrow,
    });
    let mut scenario = job(draws.one_of(&[1, 2, 4, 8, 16, 48]), action, conf);
    scenario["machine_memory"] = draws.one_of(&["10g", "16g"]).into();
    json!({"scenario": scenario, "parts": ["gates", "needs"], "spoilers": ["needs"], "plays": 3, "question": "gate"})
}

fn gates(draws: &mut Draws) -> Json {
    asking_for_gate(draws, "to_pandas", false)
}

fn arrow(draws: &mut Draws) -> Json {
    asking_for_gate(draws, "to_pandas", true)
}

/// The table is always larger than a result may be.
fn aggregate(draws: &mut Draws) -> Json {
    let action = draws.one_of(&["aggregate", "aggregate", "to_pandas"]);
    let scenario = job(draws.one_of(&[80, 400, 1600, 8000]), action, json!({"spark.driver.memory": "4g"}));
    json!({"scenario": scenario, "parts": ["gates", "needs"], "spoilers": ["needs"], "plays": 3, "question": "gate"})
}
