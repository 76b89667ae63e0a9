//! The numbers of a stage, from tables copied out of Spark's web page: Summary Metrics, Executors and Storage.

use super::context::Context;
use super::figures::Figures;
use super::stage_numbers::{Number, Numbers};
use super::stage_table::Row;
use super::storage_figure::ImpliedHeap;
use super::text::regex;
use crate::base::units::printed_size;
use crate::engines::spark::conf;

/// `None` if the text has none of the three tables.
pub fn read(text: &str, context: &Context) -> Option<Numbers> {
    let found = [of_stage(text), of_executors(text, context), of_storage(text)].concat();
    if found.iter().all(|(_, amount)| amount.is_none()) {
        return None;
    }
    let count = |key| context.spark.text(key).and_then(|text| text.parse().ok());
    let of_settings = [
        (Number::ExecutorMemory, context.spark.size(conf::EXECUTOR_MEMORY)),
        (Number::Cores, count(conf::EXECUTOR_CORES)),
        (Number::Executors, count(conf::EXECUTOR_INSTANCES)),
    ];
    // The tables show what was in force, so they come last and win.
    let given = of_settings.into_iter().chain(found).filter_map(|(number, amount)| Some((number, amount?)));
    Some(Numbers {
        given: given.collect(),
        conf: context.spark.conf().map(|(key, value)| (key.into(), value)).collect(),
        stage: first_count(text, regex!(r"Details for Stage (\d{1,9})")),
    })
}

fn first_count(text: &str, pattern: &regex::Regex) -> Option<i64> {
    pattern.captures(text)?[1].replace(',', "").parse().ok()
}

fn of_stage(text: &str) -> Vec<(Number, Option<i64>)> {
    let shuffle = Row::shuffle_read(text);
    let spill = Row::spill(text);
    vec![
        (
            Number::Tasks,
            first_count(text, regex!(r"Summary Metrics for ([\d,]+) Completed Tasks")).filter(|_| shuffle.is_some()),
        ),
        (Number::MedianShuffle, shuffle.as_ref().map(|row| row.median)),
        (Number::LargestShuffle, shuffle.as_ref().map(|row| row.greatest)),
        (Number::MedianRecords, shuffle.as_ref().and_then(|row| row.median_records)),
        (Number::MedianSpill, spill.as_ref().map(|row| row.median).filter(|_| shuffle.is_some())),
        (Number::LargestSpill, spill.as_ref().map(|row| row.greatest).filter(|_| shuffle.is_some())),
        (Number::MedianPeak, Row::read(text, regex!("Peak Execution Memory")).map(|row| row.median)),
    ]
}

/// A row has its id, address and status, its blocks, its storage memory used and in all, its disk and its cores.
fn of_executors(text: &str, context: &Context) -> Vec<(Number, Option<i64>)> {
    let row = regex!(
        r"(?m)^\s*\d+\s+\S+:\d+\s+Active\s+\d+\s+[\d.,]+ ?\w?i?B ?/ ?([\d.,]+ ?\w?i?B)\s+[\d.,]+ ?\w?i?B\s+(\d+)"
    );
    let rows: Vec<_> = row.captures_iter(text).collect();
    let Some(first) = rows.first() else { return Vec::new() };
    let mut figures = Figures::default();
    figures.offer("storage_limit_bytes", printed_size(&first[1]));
    // The summary counts the driver, and the list may have more pages.
    let active = first_count(text, regex!(r"Active ?\((\d+)\)")).map_or(rows.len() as i64, |count| count - 1);
    vec![
        (Number::ExecutorMemory, ImpliedHeap::read(&figures, context).map(|heap| heap.xmx)),
        (Number::Cores, first[2].parse().ok()),
        (Number::Executors, Some(active)),
    ]
}

/// A row ends with its level, its cached partitions, the fraction cached, and its sizes in memory and on disk.
fn of_storage(text: &str) -> Vec<(Number, Option<i64>)> {
    let row = regex!(r"\dx Replicated\s+[\d,]+\s+[\d.,]+ ?%\s+([\d.,]+ ?\w?i?B)");
    let sizes = row.captures_iter(text).filter_map(|found| printed_size(&found[1]));
    vec![(Number::Cached, sizes.reduce(i64::saturating_add))]
}
