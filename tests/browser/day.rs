//! A day of Impala's queries, and the table of pools.

use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::site::{Site, file_of, pause};

const HISTORY: &str = include_str!("../fixtures/histories/samples/synthetic-small/no-header.tsv");

#[test]
async fn a_suggestion_for_the_sample_day_leaves_as_edited_files_and_can_be_undone() {
    let site = Site::open("#/case").await;
    site.click("[name=sample-day]").await;
    site.sees(".summary", "59 queries never ran, 40 of them in root.bi").await;
    site.fill("[name=host_memory-entry]", "100 GB").await;
    site.sees(".commitment", "960 GB of the cluster’s 1000 GB").await;
    site.choose("goal", "Nothing in root.bi waits long").await;
    site.click("[name=suggest]").await;
    site.sees(".suggest", "The goal is met").await;
    site.press("Apply").await;
    site.sees(".summary", "With these settings").await;
    assert!(site.value(".edited textarea").await.contains("<aclSubmitApps> bi</aclSubmitApps>"));
    site.press("Undo").await;
    site.sees(".exports", "You have changed nothing yet").await;
    assert_eq!(site.value("[name=pool_memory-2]").await, "200g");
}

#[test]
async fn pool_files_may_follow_a_history_and_a_brushed_query_can_be_asked_why() {
    let site = Site::open("#/spark").await;
    site.drop_file("day.tsv", HISTORY).await;
    site.sees(".summary", "Give fair-scheduler.xml").await;
    site.fill("[name=host_memory-entry]", "128g").await;
    site.drop_file(
        "fair-scheduler.xml",
        include_str!("../fixtures/histories/samples/synthetic-small/fair-scheduler.xml"),
    )
    .await;
    site.sees(".scale", "limit 48 GB").await;
    site.drop_file("llama-site.xml", include_str!("../fixtures/histories/samples/synthetic-small/llama-site.xml"))
        .await;
    site.until("the limits", |site| !site.text(".summary").contains("llama-site.xml")).await;
    assert_eq!(site.value("[name=host_memory-entry]").await, "128g");
    site.press("Later minutes").await;
    site.until("the address", |site| site.fragment().contains("window=")).await;
    let minutes = site.text(".day-lane h2");
    site.reload().await;
    site.sees(".day-lane h2", &minutes).await;
    site.click(".day-lane [name=table]").await;
    site.click(".things tbody tr:last-child button").await;
    site.sees(".why", "On the day it").await;
}

#[test]
async fn a_designed_day_takes_a_new_pool_with_a_rush_and_keeps_refused_text() {
    let site = Site::open("#/day").await;
    site.press("Add a pool").await;
    site.fill("[name=pool_name-3]", "root.bi").await;
    site.sees(".pool-row .fault", "root.bi").await;
    site.fill("[name=pool_name-3]", "root.ml").await;
    site.fill("[name=peaks-3]", "at nine").await;
    site.sees(".arrivals .fault", "is not a peak").await;
    assert_eq!(site.value("[name=peaks-3]").await, "at nine");
    site.fill("[name=peaks-3]", "16:00-16:10 x1000").await;
    site.fill("[name=pool_memory-3]", "60g").await;
    site.sees(".summary", "root.ml. The worst time there is around 16:").await;
    site.sees(".commitment", "60 GB more than the cluster").await;
    pause(100).await;
    site.window().history().unwrap().back().unwrap();
    site.sees(".commitment", "no memory limit").await;
    assert_eq!(site.value("[name=pool_memory-3]").await, "");
}

#[test]
async fn the_lab_has_the_same_table() {
    let site = Site::open("#/impala?example=published-1").await;
    site.pull("Pools").await;
    site.sees(".room", "cannot start").await;
    site.fill("[name=pool_memory-0]", "1600m").await;
    site.sees(".room", "2 queries as large as its largest (780 MB)").await;
    site.fill("[name=timeout-0]", "0 s").await;
    site.sees(".entry .fault", "would be taken as 60 s").await;
    assert_eq!(site.typed("pool_memory").await, "1600m");
}

#[test]
async fn after_a_reload_the_pool_files_can_be_given_again_and_a_removed_pool_comes_back() {
    let site = Site::open("#/case").await;
    site.click("[name=sample-day]").await;
    site.fill("[name=pool_memory-2]", "300").await;
    site.sees(".pool-row .fault", "as in 300g").await;
    let before = site.fragment();
    site.fill("[name=pool_memory-2]", "300g").await;
    site.until("the address", |site| site.fragment() != before).await;
    site.reload().await;
    site.sees(".exports", "A fragment of fair-scheduler.xml").await;
    site.drop_file("fair-scheduler.xml", include_str!("../../static/samples/fair-scheduler.xml")).await;
    site.sees(".edited ins", "307200 mb").await;
    site.press("Remove root.bi").await;
    site.sees(".removal", "now go to root.etl").await;
    site.press("Undo").await;
    assert_eq!(site.value("[name=pool_memory-2]").await, "300g");
}

#[test]
async fn going_back_finds_a_day_with_its_own_pool_files() {
    let pools = include_str!("../fixtures/histories/small/fair-scheduler.xml");
    let history = include_str!("../fixtures/histories/small/cancelled.csv");
    let site = Site::open("#/case").await;
    for (cluster, memory) in [("cluster-a", "25600"), ("cluster-b", "51200")] {
        let pools = pools.replace("25600", memory).replace("<allocations>", &format!("<allocations><!--{cluster}-->"));
        site.drop_files(&[file_of("day.csv", history), file_of("fair-scheduler.xml", &pools)]).await;
        site.sees(".scale", if cluster == "cluster-a" { "limit 25 GB" } else { "limit 50 GB" }).await;
        pause(400).await;
    }
    site.window().history().unwrap().back().unwrap();
    site.sees(".scale", "limit 25 GB").await;
    site.fill("[name=pool_memory-0]", "70g").await;
    site.sees(".edited ins", "71680 mb").await;
    assert!(site.value(".edited textarea").await.contains("cluster-a"));
}
