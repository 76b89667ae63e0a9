//! Lessons and languages.

use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::site::Site;

async fn assert_unmet(site: &Site, controls: usize) {
    site.find(".goal:not(.met, .guess)").await;
    assert_eq!(site.all(".control").len(), controls);
}

#[test]
async fn a_spark_lesson_asks_for_a_guess_and_remembers_its_goal() {
    let site = Site::open("#/spark?lesson=eviction").await;
    site.sees(".lesson", "1728 MiB of blocks go into 2277.6 MiB").await;
    site.press("Yes").await;
    site.sees(".lesson", "Right").await;
    assert_unmet(&site, 2).await;
    site.drag("storage_fraction", 1, "0.8").await;
    site.sees(".goal.met ~ .because", "the tasks pay for it").await;
    site.go("#/guide").await;
    site.reload().await;
    site.sees(".course", "Tasks take back what the cache borroweddone").await;
    site.go("#/spark?lesson=eviction").await;
    site.press("No").await;
    site.find(".goal.met").await;
}

#[test]
async fn an_impala_lesson_is_completed_and_a_key_leads_to_the_next() {
    let site = Site::open("#/impala?lesson=forty").await;
    assert_unmet(&site, 2).await;
    site.type_in("max_limit", "40").await;
    site.sees(".goal.met ~ .because", "needs a limit of 40 MB").await;
    site.script("page.dispatchEvent(new page.KeyboardEvent('keydown', { key: 'n' }))");
    site.sees(".lesson h2", "Waiting, or being rejected").await;
    site.script("page.dispatchEvent(new page.KeyboardEvent('keydown', { key: '?' }))");
    site.sees("dialog[open]", "Next lesson").await;
}

#[test]
async fn a_guess_hides_its_answer_and_a_solution_names_its_change() {
    let site = Site::open("#/impala?lesson=times-hosts").await;
    site.find(".figure svg text").await;
    assert!(!site.text("#app main").contains("750") && !site.text("#app main").contains("× hosts"));
    assert!(site.all("[name=table]:not([hidden]), [name=time]").is_empty());
    site.press("No").await;
    site.sees(".lesson", "Right").await;
    site.sees(".figure", "750").await;
    site.press("Show a solution").await;
    site.sees(".lesson", "250m → 160m").await;
    assert!(site.all(".goal.met").is_empty());
    assert!(!site.text(".lesson").contains("Right"));
    assert!(site.script("return page.document.activeElement.closest('.lesson') !== null").is_truthy());
}

#[test]
async fn a_pyspark_lesson_is_completed_with_storage_blocked() {
    let site = Site::open("#/pyspark").await;
    site.script("Object.defineProperty(page, 'localStorage', { get() { throw new page.DOMException('blocked', 'SecurityError') } })");
    site.go("#/pyspark?lesson=aggregate").await;
    assert_unmet(&site, 4).await;
    site.choose("action", "Aggregate first").await;
    site.find(".goal.met").await;
    site.press("Full lab").await;
    site.pull("Lessons").await;
    site.sees(".lesson", "1 of 5 done").await;
}

#[test]
async fn only_the_language_in_use_is_loaded_and_the_link_keeps_it() {
    let site = Site::open("#/spark?lang=zh&t=3").await;
    let loaded = || {
        site.script("return page.performance.getEntriesByType('resource').map((entry) => entry.name).join()")
            .as_string()
            .unwrap()
    };
    assert!(loaded().contains("lab_zh") && !loaded().contains("_en-") && !loaded().contains("_fr-"));
    assert!(site.text("#app nav").contains("实验室") && site.text(".controls").contains("spark.memory.fraction"));
    site.choose("language", "Français").await;
    site.until("French in the link", |site| site.fragment().contains("lang=fr")).await;
    site.find("html[lang=fr]").await;
    assert_eq!(site.playhead(), 3.0);
}
