//! What the page downloads, and what it does when a download fails.

use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::site::Site;

/// A file that is not there, and a page of HTML sent in its place with the status 200.
const FAILURES: [&str; 2] = ["./missing", "./index.html"];

/// Points the page to another address for one of its files, and returns the address that it had.
async fn redirect(site: &Site, file: &str, address: &str) -> String {
    let listed = site.find(&format!("meta[name='file:{file}']")).await;
    let before = listed.get_attribute("content").unwrap();
    listed.set_attribute("content", address).unwrap();
    before
}

/// `./dev package` adds up the size of these same files.
#[test]
async fn a_first_visit_loads_only_hashed_files_and_only_its_own_program() {
    const LOADED: &str = r"
        const names = page.performance.getEntriesByType('resource').map((entry) => entry.name.split('/').pop());
        return [...new Set(names.map((name) => name.replace(/-[0-9a-f]{8,16}/, '-HASH')))]
            .filter((name) => !/^(icon-HASH.svg|worker-HASH.js)$/.test(name)).sort().join(' ')";
    let styles = "day-HASH.css figure-HASH.css job-HASH.css lab-HASH.css learn-HASH.css loader-HASH.js page-HASH.css";
    for (route, ready, own) in [
        ("learn", "#front .live svg", "essay-HASH.js essay_bg-HASH.wasm essay_en-HASH.ftl"),
        ("guide", ".glossary", "lab-HASH.js lab-HASH_bg.wasm lab_en-HASH.ftl"),
        ("case", "#paste", "own-HASH.js own_bg-HASH.wasm own_en-HASH.ftl"),
    ] {
        let site = Site::open(&format!("#/{route}?lang=en")).await;
        site.find(ready).await;
        let mut expected: Vec<_> = styles.split(' ').chain(own.split(' ')).collect();
        expected.sort_unstable();
        assert_eq!(site.script(LOADED), expected.join(" "), "{route}");
    }
}

#[test]
async fn a_lab_is_as_it_was_left_after_the_pages_for_own_files_have_taken_over() {
    let site = Site::open("#/spark").await;
    site.type_in("executor_memory", "8g").await;
    site.go("#/case").await;
    site.find("#paste").await;
    site.go("#/spark").await;
    assert_eq!(site.typed("executor_memory").await, "8g");
}

#[test]
async fn a_language_that_fails_to_load_leaves_the_page_as_it_was_and_can_be_chosen_again() {
    for failure in FAILURES {
        let site = Site::open("#/spark?lang=en&t=3").await;
        site.type_in("executor_memory", "8g").await;
        let address = redirect(&site, "lab_fr.ftl", failure).await;
        site.choose("language", "Français").await;
        site.sees("[role=alert]", "Français could not be loaded").await;
        assert_eq!(site.value("[name=language]").await, "English");
        assert!(site.fragment().contains("lang=en"));
        site.go("#/impala").await;
        site.sees(".lab-tabs", "Impala lab").await;
        site.go("#/spark").await;

        redirect(&site, "lab_fr.ftl", &address).await;
        site.choose("language", "Français").await;
        site.find("html[lang=fr]").await;
        assert_eq!(site.typed("executor_memory").await, "8g");
    }
}

#[test]
async fn fixes_strips_and_the_map_say_that_their_worker_failed_and_work_on_the_next_try() {
    for (file, failure) in [("worker.js", FAILURES[0]), ("worker.js", FAILURES[1]), ("advisor.js", FAILURES[1])] {
        let site = Site::open("#/guide").await;
        let address = redirect(&site, file, failure).await;
        site.go("#/impala?example=published-1&t=1").await;
        site.sees(".controls [role=alert]", "could not be loaded").await;
        for (drawer, part, result, shown) in
            [("Fixes", ".fixes", ".fixes li", "780m"), ("Map", ".map", ".legend", "runs")]
        {
            redirect(&site, file, failure).await;
            site.pull(drawer).await;
            site.sees(&format!("{part} [role=alert]"), "could not be loaded").await;
            assert!(!site.text(part).contains("Trying other values") && site.all(".fixes li").is_empty());
            redirect(&site, file, &address).await;
            site.click(&format!("{part} [role=alert] button")).await;
            site.sees(result, shown).await;
        }
        site.click(".controls [role=alert] button").await;
        site.find(".strip [data-outcome]").await;
        site.until("no alert", |site| site.all("main [role=alert]").is_empty()).await;
    }
}

#[test]
async fn a_reader_that_fails_to_load_keeps_the_paste_and_reads_it_on_the_next_try() {
    const PASTE: &str = "Rejected query from pool root.etl: queue full, limit=5, num_queued=5.";
    for file in ["reader.js", "reader_bg.wasm"] {
        for failure in FAILURES {
            let site = Site::open("#/case").await;
            let address = redirect(&site, file, failure).await;
            site.fill("#paste", PASTE).await;
            site.sees("main [role=alert]", "Your text is still here").await;
            assert_eq!(site.value("#paste").await, PASTE);
            redirect(&site, file, &address).await;
            site.press("Try again").await;
            site.find("[data-problem=impala_queue_full]").await;
            assert!(site.all("main [role=alert]").is_empty());
        }
    }
}
