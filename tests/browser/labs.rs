//! Dragging, playing and poking in the three labs.

use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::site::{Site, pause};

#[test]
async fn a_drag_shows_its_consequence_with_what_was() {
    let site = Site::open("#/spark").await;
    site.sees(".sentence", "evicts block 1").await;
    site.drag_handle("storage_fraction", 250, 0).await;
    site.sees(".sentence", "spills").await;
    site.sees(".outcome", "Blocks evicted 0 was 1").await;
    assert!(site.text(".figure").contains("Spilled") && !site.all(".figure .ghost").is_empty());
    site.press("Play").await;
    site.until("no ghost", |site| site.all(".ghost, .was").is_empty()).await;
}

#[test]
async fn a_handle_moves_by_keys_and_takes_its_slider_along() {
    let site = Site::open("#/impala").await;
    site.find("[data-drag=pool_memory]").await;
    let place: i32 = site.value("[name=pool_memory]").await.parse().unwrap();
    site.script("page.document.querySelector('[data-drag=pool_memory]').dispatchEvent(new page.KeyboardEvent('keydown', { key: 'ArrowUp', bubbles: true }))");
    site.sees(".figure", "was 25 GB").await;
    assert_eq!(site.value("[name=pool_memory]").await, (place + 1).to_string());
}

#[test]
async fn a_chosen_moment_outlasts_a_drag() {
    let site = Site::open("#/spark?example=spark-borrow-and-evict&t=12").await;
    site.drag("working_set", -1, "192m").await;
    site.sees(".verdict", "all fits").await;
    site.drag("working_set", 1, "512m").await;
    site.sees(".sentence", "but only 165.6 MiB is free. So Spark evicts block A1").await;
    site.pull("Arithmetic").await;
    site.sees(".sums", "192 asked − 165.6 free = 26.4 short").await;
}

#[test]
async fn dragging_the_maximum_up_gets_a_query_rejected() {
    let site = Site::open("#/impala?example=published-5b&t=1").await;
    site.sees(".sentence", "starts at once").await;
    site.drag("max_limit", 1, "200m").await;
    site.sees(".figure", "Rejected query from pool root.hqueue: request memory needed").await;
    site.sees(".sentence", "on 3 hosts that comes to more than the whole pool").await;
}

#[test]
async fn the_published_experiments_are_one_click_each() {
    let site = Site::open("#/impala").await;
    site.pull("Lessons").await;
    let shown = [
        ("1", "780.00 MB"),
        ("2", "768.23 MB"),
        ("3", "756.00 MB"),
        ("4a", "510.00 MB"),
        ("4b", "600.00 MB"),
        ("5a", "40.00 MB"),
        ("5b", "max 40 MB"),
    ];
    for (name, figure) in shown {
        site.click(&format!("[name=published-{name}]")).await;
        site.seek(1.0).await;
        site.sees(".figure", figure).await;
    }
}

#[test]
async fn two_hundred_gigabytes_fail_as_pandas_and_fit_once_aggregated() {
    let site = Site::open("#/pyspark?t=99").await;
    site.type_in("data_size", "200 GB").await;
    site.sees(".figure", "Total size of serialized results").await;
    site.sees(".verdict", "result too big").await;
    site.choose("action", "Aggregate first").await;
    site.sees(".verdict", "fits").await;
    assert!(!site.text(".figure").contains("serialized"));
    assert_eq!(site.typed("data_size").await, "199.95g");
}

#[test]
async fn it_plays_into_its_decisive_event_steps_and_rests() {
    let site = Site::open("#/spark").await;
    site.until("the eviction", |site| !site.all("[name=time]").is_empty() && site.playhead() == 9.0).await;
    site.pull("Arithmetic").await;
    site.seek(3.0).await;
    site.press("Step forward").await;
    site.sees(".position", "event 4 of").await;
    site.press("Step back").await;
    site.find(".controls[data-stale=false]").await;
    site.until("a whole beat", |site| site.playhead() == 3.0).await;
    site.script("page.frames_asked = 0; const ask = page.requestAnimationFrame; page.requestAnimationFrame = (next) => (page.frames_asked++, ask(next))");
    pause(300).await;
    assert_eq!(site.script("return page.frames_asked"), 0);
}

#[test]
async fn a_drag_while_playing_draws_once_a_frame() {
    let site = Site::open("#/spark").await;
    site.press("Play").await;
    site.script(
        "(async () => {
            let drawings = 0;
            const [slider, figure] = ['input[name=storage_fraction]', '.figure'].map((part) => page.document.querySelector(part));
            new MutationObserver(() => drawings++).observe(figure, { subtree: true, attributes: true, childList: true });
            for (let frame = 0; frame < 30; frame++) {
                slider.value = 20 + frame;
                slider.dispatchEvent(new page.Event('input', { bubbles: true }));
                await new Promise((next) => page.requestAnimationFrame(next));
            }
            page.drawings = drawings;
        })()",
    );
    site.until("the drag to end", |site| site.script("return page.drawings").as_f64().is_some()).await;
    let drawings = site.script("return page.drawings").as_f64().unwrap();
    assert!((29.0..=33.0).contains(&drawings), "{drawings}");
    site.find("[aria-label=Pause]").await;
}

#[test]
async fn the_timeline_catches_up_with_the_last_of_quick_changes() {
    let site = Site::open("#/spark?t=3").await;
    site.pull("Arithmetic").await;
    let place: i32 = site.value("[name=fraction]").await.parse().unwrap();
    let timeline = |site: &Site| site.all(".timeline .drawing").remove(0).inner_html();
    site.find(".timeline .drawing").await;
    let first = timeline(&site);
    pause(200).await;
    site.fill("[name=fraction]", "10").await;
    site.until("another timeline", |site| timeline(site) != first).await;
    site.fill("[name=fraction]", "20").await;
    site.fill("[name=fraction]", &place.to_string()).await;
    site.until("the first timeline", |site| timeline(site) == first).await;
}

#[test]
async fn a_refusal_takes_the_figures_place_and_a_bad_field_changes_nothing() {
    let site = Site::open("#/spark?t=5").await;
    site.pull("All settings").await;
    let slider_top = || site.all("[name=fraction]")[0].get_bounding_client_rect().top();
    let before = slider_top();
    site.type_in("executor_memory", "400").await;
    site.sees(".refusal", "System memory 419430400 must be at least 471859200").await;
    assert_eq!(slider_top(), before);
    site.type_in("executor_memory", "1,5 Go").await;
    site.sees(".figure", "heap 1536 MiB").await;
    site.type_in("executor_memory", "lots").await;
    site.sees(".fault", "“lots” is not a size").await;
    site.type_in("cores", "0").await;
    site.sees(".fault", "Cores per executor: The least it can be is 1, not 0.").await;
    assert_eq!([site.typed("executor_memory").await, site.typed("cores").await], ["lots", "0"]);
    assert!(site.text(".figure").contains("heap 1536 MiB"));
}

#[test]
async fn things_can_be_done_by_hand_and_asked_about() {
    let site = Site::open("#/spark?example=spark-one-dataset&t=2").await;
    site.pull("Arithmetic").await;
    for (button, told) in [
        ("Cache a block", "Block B1 is cached"),
        ("Start a task", "Task 3 asks for 256 MiB"),
        ("Finish a task", "Task 3 finishes"),
    ] {
        site.press(button).await;
        site.sees(".sentence", told).await;
    }
    site.press("As a list").await;
    site.press("Why? block A1 (rdd_1_0)").await;
    site.sees(".why", "number 1 in line for eviction").await;
    site.press("Use it again now").await;
    site.sees(".sentence", "Block A1 is read from the cache").await;
    site.go("#/impala?example=published-5b&t=1").await;
    site.pull("Arithmetic").await;
    site.press("Submit a query").await;
    site.sees(".sentence", "Q2 is lowered to the pool’s maximum of 40 MB").await;
}

#[test]
async fn pointing_at_a_line_lights_its_stage() {
    let site = Site::open("#/pyspark?view=stages&t=0").await;
    Site::fire(&*site.find("[data-ask=line_2]").await, "pointerover");
    site.find("[data-ask=stage_1] .edge-running").await;
    assert_eq!(site.all(".figure .edge-running").len(), 1);
    site.press("Processes").await;
    site.pull("Arithmetic").await;
    site.press("See this heap").await;
    site.sees(".figure", "Executor heap 4096 MiB").await;
}

#[test]
async fn strips_and_the_map_show_other_outcomes_and_the_map_moves_the_sliders() {
    let site = Site::open("#/impala?example=published-4b").await;
    site.pull("All settings").await;
    site.find(".control:has([name=mem_limit]) [data-outcome]").await;
    let strip = site.all(".control:has([name=mem_limit]) [data-outcome]");
    assert_eq!(
        strip.iter().map(|band| band.get_attribute("data-outcome").unwrap()).collect::<Vec<_>>(),
        ["rejected", "admitted", "rejected"]
    );
    site.pull("Map").await;
    site.sees(".legend", "runs").await;
    site.script("const map = page.document.querySelector('.map .chart'), box = map.getBoundingClientRect();
                 map.dispatchEvent(new page.MouseEvent('click', { bubbles: true, clientX: box.right - 60, clientY: box.top + 40 }))");
    site.sees(".verdict", "runs").await;
    assert_ne!(site.typed("max_limit").await, "200m");
}
