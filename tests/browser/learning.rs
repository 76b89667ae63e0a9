//! The front door, the essays, practice and the projector.

use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::site::{Site, pause};

async fn bring_into_view(site: &Site, figure: &str) -> String {
    let figure = format!("[data-name={figure}]");
    site.find(&figure).await.scroll_into_view();
    site.find(&format!("{figure} .live .drawing")).await;
    format!("{figure} .live")
}

fn press_key(site: &Site, key: &str) {
    site.script(&format!(
        "page.document.activeElement.dispatchEvent(new page.KeyboardEvent('keydown', {{ key: '{key}', bubbles: true }}))"
    ));
}

#[test]
async fn the_front_door_evicts_and_rejects_by_its_handles_and_leads_to_a_lab_and_back() {
    let site = Site::open("").await;
    site.sees("#front .live .caption", "evicts block 1").await;
    site.drag_handle("storage_fraction", 200, 0).await;
    site.sees("#front .live .caption", "spills").await;
    site.click("#front > :not([hidden]) [value=impala]").await;
    site.sees("#front .live .caption", "the queue is full").await;
    site.drag_handle("pool_memory", 0, 120).await;
    site.sees("#front .live .caption", "more than the whole pool").await;
    site.click("#front > :not([hidden]) .labs a[href*=impala]").await;
    site.find("html[data-page=app] .lab").await;
    site.window().history().unwrap().back().unwrap();
    site.find("html[data-page=front]").await;
    site.click("#front > :not([hidden]) header a[lang=fr]").await;
    site.find("#front > [lang=fr]:not([hidden]) .live .drawing").await;
    assert_eq!(site.all("#front > :not([hidden]) a[href^='learn/fr/']").len(), 3);
}

#[test]
async fn an_address_with_a_key_but_no_route_still_opens_the_spark_lab() {
    let site = Site::open("#/?example=spark-static-wall").await;
    site.find("html[data-page=app] .lab .figure svg").await;
}

#[test]
async fn no_figure_moves_the_text_as_it_wakes_is_answered_or_is_dragged() {
    const TO_ENDS: &str = "
        for (const skip of page.document.querySelectorAll('.asking .link')) skip.click();
        for (const slider of page.document.querySelectorAll('input[type=range]')) {
            slider.value = slider.value === slider.max ? 0 : slider.max;
            slider.dispatchEvent(new page.Event('input', { bubbles: true }));
        }";
    // The live figure has to fit in the room that its still takes by itself.
    const OUTGROWN: &str = "
        return [...page.document.querySelectorAll('.exhibit')].filter((figure) => {
            const height = figure.offsetHeight;
            figure.querySelector('.live').hidden = true;
            const reserved = figure.offsetHeight;
            figure.querySelector('.live').hidden = false;
            return height !== reserved;
        }).map((figure) => figure.dataset.name).join()";
    for (language, width) in [("en", 1280), ("fr", 390), ("zh", 390)] {
        for essay in ["spark", "impala", "pyspark"] {
            let site = Site::open_at(width, &format!("learn/{language}/{essay}.html")).await;
            assert!(site.all("#advice .live > *, #aggregate .live > *, #rush .live > *").is_empty(), "woken too soon");
            for figure in site.all(".exhibit") {
                bring_into_view(&site, &figure.get_attribute("data-name").unwrap()).await;
            }
            for _ in 0..4 {
                assert_eq!(site.script(OUTGROWN), "", "{language} {essay}");
                site.script(TO_ENDS);
                pause(50).await;
            }
        }
    }
}

#[test]
async fn a_wrong_pick_and_a_wrong_number_are_explained_and_the_figure_opens_in_the_lab() {
    let site = Site::open("learn/en/spark.html").await;
    let figure = bring_into_view(&site, "which-block").await;
    assert!(!site.text(&figure).contains("next to go"));
    let first_block =
        site.all(&format!("{figure} [data-ask]")).into_iter().find(|block| block.text_content().unwrap() == "1");
    Site::fire(&first_block.unwrap(), "click");
    site.sees(&figure, "It is not block 1. That block has just been read.").await;
    site.sees(&figure, "1 dropped").await;

    let site = Site::open("learn/en/impala.html").await;
    let figure = bring_into_view(&site, "charge").await;
    for (typed, told) in [("lots", "Type a number"), ("400", "That is the amount for one host.")] {
        site.fill(&format!("{figure} [name=answer]"), typed).await;
        site.click(&format!("{figure} .primary")).await;
        site.sees(&figure, told).await;
    }
    site.fill(&format!("{figure} [name=hosts]"), "0").await;
    site.sees(&figure, "a charge of 800 MB").await;
    let address = site.find(&format!("{figure} a")).await.get_attribute("href").unwrap();
    let lab = Site::open(address.trim_start_matches(['.', '/'])).await;
    assert_eq!(lab.typed("hosts").await, "2");
}

#[test]
async fn a_teachers_link_gives_a_result_that_counts_first_tries_even_after_a_reload() {
    let site = Site::open("#/practice?topics=charge&count=5").await;
    site.script("page.localStorage.clear()");
    site.fill("[name=seed]", "42").await;
    let link = site.value(".copyable textarea").await;
    assert!(link.ends_with("#/practice?topics=charge&count=5&seed=42"), "{link}");
    site.go("#/practice?topics=charge&count=2&seed=42").await;
    site.fill("[name=answer]", "1").await;
    site.press("Check").await;
    site.sees("#app .caption", "It is not 1 MB").await;
    site.reload().await;
    site.sees(".sheet", "Question 2 of 2").await;
    let numbers: Vec<i64> = site.text("#app .question").split(' ').filter_map(|word| word.parse().ok()).collect();
    site.fill("[name=answer]", &numbers.iter().product::<i64>().to_string()).await;
    site.press("Check").await;
    site.press("See the result").await;
    let result =
        "Spillway practice, seed 42: 1 of 2 right at the first try\n1. The charge: wrong\n2. The charge: right";
    assert_eq!(site.value(".copyable textarea").await, result);
}

const SMALLEST_LABEL: &str = "return 12 * page.document.querySelector('.screen .drawing').getScreenCTM().a";

#[test]
async fn the_projector_steps_through_an_essay_with_large_labels() {
    for essay in ["spark", "impala", "pyspark"] {
        let site = Site::open(&format!("learn/en/{essay}.html")).await;
        site.script("page.frameElement.style.height = '720px'");
        let count = site.all(".exhibit").len();
        site.press("Projector").await;
        for place in 1..=count {
            site.sees(".screen [role=status]", &format!("{place} of {count}")).await;
            site.find(".screen .drawing").await;
            assert!(site.script(SMALLEST_LABEL).as_f64().unwrap() >= 20.0, "{essay} {place}");
            press_key(&site, if place % 2 == 0 { "PageDown" } else { "ArrowRight" });
        }
        site.click(".screen .bar .quiet").await;
        site.until("no projector", |site| site.all(".projector").is_empty()).await;
    }
}

#[test]
async fn the_projector_shows_any_lab_with_large_labels_and_leaves_it_as_it_was() {
    for route in [
        "spark?",
        "impala?",
        "pyspark?",
        "pyspark?view=stages",
        "pyspark?view=processes",
        "spark?example=container-killed",
    ] {
        let site = Site::open(&format!("#/{route}")).await;
        site.script("page.frameElement.style.height = '720px'");
        let address = site.fragment();
        site.press("Share").await;
        site.press("Show this figure on a projector").await;
        site.find(".screen .drawing").await;
        assert!(site.script(SMALLEST_LABEL).as_f64().unwrap() >= 20.0, "{route}");
        assert_eq!(site.all(".screen .knob").len(), 2, "{route}");
        if !site.all(".screen input").is_empty() {
            site.fill(".screen input", "3").await;
        }
        site.click(".screen .bar .quiet").await;
        site.until("no projector", |site| site.all(".projector").is_empty()).await;
        assert_eq!(site.fragment(), address);
    }
}

#[test]
async fn a_lesson_keeps_its_text_on_the_projector_and_its_figure_in_an_embed() {
    let site = Site::open("#/impala?lesson=forty&t=1").await;
    site.sees(".figure", "in the clamp").await;
    site.press("Share").await;
    let snippet = site.value("dialog .copyable + .copyable textarea").await.replace("&amp;", "&");
    site.press("Show this figure on a projector").await;
    site.sees(".screen", &site.text(".lesson .text")).await;
    site.go(snippet.split('"').nth(1).unwrap().split_once('#').unwrap().1).await;
    site.sees(".embedded .figure", "in the clamp").await;
    site.seek(0.5).await;
    Site::fire(&*site.find(".lab-tabs a").await, "mousedown");
    assert!(site.find(".lab-tabs a").await.get_attribute("href").unwrap().contains("t=0.5&"));
}
