//! What is wrong with the pools by themselves, and where they disagree with Impala's messages.

use serde_json::Value;

use super::pools::size_in;
use crate::base::limits::MOST_WARNINGS;
use crate::base::units::exact_size;
use crate::base::words::Relation::Exceeds;
use crate::base::words::say;
use crate::diagnose::case::Builder::Impala;
use crate::diagnose::case::impala::as_read;
use crate::diagnose::context::Context;
use crate::diagnose::figures::{Figures, compare, could_be_printed_as};
use crate::diagnose::messages::{Found, Recogniser, recogniser};
use crate::diagnose::{Finding, Reading, Severity};
use crate::engines::impala::size;
use crate::labs::impala::settings::{MAX_LIMIT, MAX_QUEUED, MAX_RUNNING, MIN_LIMIT, POOL_MEMORY, TIMEOUT};
use crate::scenario::settings::Setting;

/// A figure of a message that is the value of one of its pool's settings.
#[derive(Clone, Copy)]
pub struct Echo {
    pub figure: &'static str,
    pub setting: &'static Setting,
}

pub const ECHOES: [Echo; 6] = [
    Echo { figure: "pool_max_bytes", setting: POOL_MEMORY },
    Echo { figure: "min_limit_bytes", setting: MIN_LIMIT },
    Echo { figure: "max_limit_bytes", setting: MAX_LIMIT },
    Echo { figure: "running_limit", setting: MAX_RUNNING },
    Echo { figure: "queue_limit", setting: MAX_QUEUED },
    Echo { figure: "timeout_ms", setting: TIMEOUT },
];

impl Echo {
    fn is_size(self) -> bool {
        self.figure.ends_with("_bytes")
    }

    pub fn written(self, printed: i64) -> Value {
        if self.is_size() { exact_size(printed).into() } else { printed.into() }
    }

    /// A key that the files leave out, and a timeout of 0, fall back on the daemon's own flags.
    pub fn agrees(self, in_file: &Value, printed: i64) -> bool {
        match in_file.as_i64() {
            _ if in_file.is_null() => true,
            _ if self.is_size() => could_be_printed_as(size_in(in_file).unwrap_or(0), printed),
            count => count == Some(printed) || (self.setting == TIMEOUT && count <= Some(0)),
        }
    }
}

static DEFAULT_OVER_POOL: Recogniser = Recogniser {
    sums: &[compare(&["mem_limit_bytes"], Exceeds, "pool_max_bytes")],
    builder: Some(Impala(as_read)),
    ..recogniser("impala_default_limit_over_pool", Severity::Fatal, &[], "")
};

static IMPOSSIBLE_MINIMUM: Recogniser = Recogniser {
    sums: &[
        compare(&["min_limit_bytes"], Exceeds, "max_limit_bytes"),
        compare(&["min_limit_bytes"], Exceeds, "pool_max_bytes"),
    ],
    builder: Some(Impala(as_read)),
    ..recogniser("impala_invalid_pool_config", Severity::Fatal, &[], "")
};

/// Returns the faults that a scenario can show, and reports the others.
pub fn audit(found: &[Found], context: &Context, reading: &mut Reading) -> Vec<Found> {
    let pools = &context.pools;
    let mut report = |finding: Finding| {
        if reading.findings.len() < MOST_WARNINGS && !reading.findings.contains(&finding) {
            reading.findings.push(finding);
        }
    };
    for pool in pools.pools_of_properties().iter().filter(|pool| pools.named(pool).is_none()) {
        let keys: Vec<_> =
            pools.properties.keys().filter(|key| key.ends_with(&format!(".{pool}"))).map(String::as_str).collect();
        report(Finding::new("impala_keys_for_no_pool", Severity::Costly, &keys.join(" "), say!("", pool = pool)));
    }
    for message in found {
        disagreements(message, context).into_iter().for_each(&mut report);
    }
    let is_told = |fault: &Found| {
        found
            .iter()
            .any(|told| told.recogniser.problem == fault.recogniser.problem && told.figures.pool == fault.figures.pool)
    };
    pools
        .all
        .iter()
        .filter_map(|pool| fault_of(pool, context))
        .filter(|fault| !is_told(fault))
        .take(MOST_WARNINGS)
        .collect()
}

fn disagreements(message: &Found, context: &Context) -> Vec<Finding> {
    let Some(name) = &message.figures.pool else { return Vec::new() };
    let finding = |problem, details| Finding::new(problem, Severity::Costly, &message.quote, details);
    let Some(pool) = context.pools.named(name) else {
        let missing = context.pools.has_all_pools.then(|| finding("impala_pool_not_in_files", say!("", pool = name)));
        return missing.into_iter().collect();
    };
    let disagreement = |echo: Echo| {
        let in_file = &pool[echo.setting.place.field()];
        let printed = message.figures.proven(echo.figure).filter(|printed| !echo.agrees(in_file, *printed))?;
        let shown = |amount| if echo.is_size() { size::pretty(amount) } else { amount.to_string() };
        let in_file = shown(in_file.as_i64().or(size_in(in_file)).unwrap_or(0));
        let details = say!("", pool = name, key = echo.setting.key?, file = in_file, message = shown(printed));
        Some(finding("impala_files_disagree", details))
    };
    ECHOES.into_iter().filter_map(disagreement).collect()
}

/// A pool that rejects its ordinary queries even on one idle host.
fn fault_of(pool: &Value, context: &Context) -> Option<Found> {
    let name = pool["name"].as_str()?;
    let clamp = context.pools.clamp_of(name);
    let memory = size_in(&pool[POOL_MEMORY.place.field()]);
    let most = Some(clamp.most).filter(|most| *most > 0);
    let is_over = |bytes: i64, limit: Option<i64>| limit.is_some_and(|limit| bytes > limit);
    let mut figures = Figures::default();
    figures.offer_pool(name);
    figures.offer("pool_max_bytes", memory);
    let recogniser = if is_over(clamp.least, memory) || is_over(clamp.least, most) {
        figures.offer("min_limit_bytes", Some(clamp.least));
        figures.offer("max_limit_bytes", most);
        &IMPOSSIBLE_MINIMUM
    } else {
        let charged = clamp.default_limit.map(|limit| clamp.of_limit(limit)).filter(|limit| is_over(*limit, memory))?;
        figures.offer("mem_limit_bytes", Some(charged));
        &DEFAULT_OVER_POOL
    };
    Some(recogniser.found(figures, format!("{name} {}", super::pools::limits_in_short(pool)), context))
}
