//! Pasting a case.

use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::site::Site;

#[test]
async fn a_pasted_rejection_leads_to_a_fix_and_an_admitted_query() {
    let site = Site::open("#/case").await;
    site.fill("#paste", include_str!("../fixtures/pastes/01-impala-pool-limit-shell.txt")).await;
    site.sees(".finding", "200 MB × 3 = 600 MB").await;
    site.press("Open in Impala").await;
    site.sees(".control:has([name=pool_memory])", "yours").await;
    site.sees(".control:has([name=hosts])", "assumed: enter yours").await;
    site.seek(1.0).await;
    site.sees(".figure", "request memory needed 600.00 MB").await;
    site.pull("Fixes").await;
    site.press("Apply: MEM_LIMIT of Q1: 210m → 160m").await;
    site.sees(".sentence", "Q1 asks for its MEM_LIMIT of 160 MB per host. Its charge fits").await;
    site.press("Undo").await;
    site.sees(".verdict", "rejected").await;
    site.press("Apply: MEM_LIMIT of Q1: 210m → 160m").await;
    site.pull("Export").await;
    site.sees(".exports", "only the settings that you changed").await;
    site.until("the export", |site| {
        site.script("return page.document.querySelector('.exports textarea')?.value.includes('SET MEM_LIMIT=160m;')")
            .is_truthy()
    })
    .await;
    site.click("nav a[href*=case]").await;
    assert!(site.value("#paste").await.contains("mem_limit=210M"));
}

#[test]
async fn markup_in_a_paste_stays_text() {
    let name = "<img/src=x>[fail:pool|x]";
    let site = Site::open("#/case").await;
    site.fill(
        "#paste",
        &format!("Rejected query from pool <b>a</b>: disabled by requests limit set to 0\nRequest Pool: {name}"),
    )
    .await;
    site.sees(".finding", "<b>a</b>").await;
    site.fill("#paste", &format!("SET REQUEST_POOL={name};")).await;
    site.sees(".values", name).await;
    site.press("Open in Impala").await;
    site.seek(0.0).await;
    site.sees(".sentence", name).await;
    assert_eq!(site.all("main img, main b, .sentence .fail").len(), 0);
}

#[test]
async fn a_ten_megabyte_log_is_one_finding_and_prose_is_none() {
    let site = Site::open("#/case").await;
    site.fill("#paste", "my job is slow").await;
    site.sees(".case-status", "Nothing recognised").await;
    let line =
        "24/03/01 10:05:31 INFO TaskSetManager: Finished task 1.0 in stage 0.0 (TID 1) in 2610 ms on node (2/8)\n";
    let log = (line.repeat(1000) + include_str!("../fixtures/pastes/08-yarn-physical.txt")).repeat(100);
    site.give_file("input[type=file]", "driver.log", &log).await;
    site.sees(".finding", "YARN killed the container (100 times)").await;
}

#[test]
async fn files_dropped_on_a_lab_are_read_and_come_back_edited() {
    let file = include_str!("../fixtures/reports/pool-files/fair-scheduler.xml");
    let site = Site::open("#/spark").await;
    site.drop_file("fair-scheduler.xml", file).await;
    site.sees(".values", "root.finance").await;
    let rejected = "Rejected query from pool root.etl: request memory needed 48.00 GB is greater than pool max mem resources 40.00 GB.";
    site.fill("#paste", rejected).await;
    site.sees(".finding", "outweighs its whole pool").await;
    site.press("Open in Impala").await;
    site.pull("Export").await;
    site.sees(".exports", "You have changed nothing yet").await;
    site.pull("Fixes").await;
    site.press("Apply: maxResources of root.etl").await;
    site.pull("Export").await;
    site.sees(".diff ins", "51200 mb").await;
    assert_eq!(site.value(".edited textarea").await, file.replace("40960", "51200"));
    // The files are in no link, so after a reload only a fragment can be given.
    site.until("the address", |site| site.fragment().contains("s=")).await;
    crate::site::pause(400).await;
    site.reload().await;
    site.pull("Export").await;
    site.sees(".exports", "A fragment of fair-scheduler.xml").await;
}

#[test]
async fn an_empty_file_gets_an_answer() {
    let site = Site::open("#/case").await;
    site.give_file("input[type=file]", "driver.log", "").await;
    site.sees(".notice", "is empty").await;
}

#[test]
async fn a_killed_container_opens_overflowing_and_its_fix_is_all_that_is_exported() {
    let site = Site::open("#/case").await;
    site.fill("#paste", include_str!("../fixtures/reports/dataproc-yarn-kill.txt")).await;
    site.sees(".facts", "Dataproc").await;
    site.press("Open in Spark").await;
    site.sees(".verdict", "container killed").await;
    site.sees(".control:has([name=beside_heap])", "from your log").await;
    site.pull("Fixes").await;
    site.press("Apply: spark.executor.memoryOverhead").await;
    site.sees(".verdict", "fits").await;
    site.pull("Export").await;
    site.until("the export", |site| !site.all(".exports textarea").is_empty()).await;
    assert_eq!(site.value(".exports textarea").await, "--conf spark.executor.memoryOverhead=2560m");
}
