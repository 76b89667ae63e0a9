//! What stays in view on small screens, and where the keyboard's focus goes.

use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::site::{Site, pause};

async fn open_in(width: u32, height: u32, fragment: &str) -> Site {
    let site = Site::open_at(width, fragment).await;
    site.script(&format!("page.frameElement.style.height = '{height}px'"));
    site.find(".figure svg").await;
    pause(50).await;
    site
}

/// Whether a point, at a share of an element's height, is on screen with nothing over it.
fn shows(site: &Site, selector: &str, share: f64) -> bool {
    let script = format!(
        "const part = page.document.querySelector('{selector}'), {{ x, y, width, height }} = part.getBoundingClientRect();
         return part.contains(page.document.elementFromPoint(x + width / 2, y + height * {share}))"
    );
    site.script(&script).is_truthy()
}

fn has_focus(site: &Site, selector: &str) -> bool {
    site.script(&format!("return page.document.activeElement.matches('{selector}')")).is_truthy()
}

#[test]
async fn the_figure_stays_on_screen_while_the_focus_moves_through_the_controls() {
    for (width, height) in [(1280, 800), (390, 844), (360, 560), (844, 390)] {
        let site = open_in(width, height, "#/impala?t=6").await;
        site.pull("All settings").await;
        for field in site.all(".control input[type=text]") {
            let selector = format!("[name={}]", field.get_attribute("name").unwrap());
            site.find(&selector).await.focus().unwrap();
            assert!(shows(&site, ".figure", 0.05) && shows(&site, &selector, 0.5), "{selector} at {width} × {height}");
        }
    }
}

#[test]
async fn all_of_a_lab_is_in_view_on_a_small_laptop() {
    for route in ["spark", "impala", "pyspark"] {
        let site = open_in(1366, 768, &format!("#/{route}")).await;
        assert!(shows(&site, ".all-settings", 0.9) && shows(&site, ".figure", 0.98), "{route}");
    }
}

#[test]
async fn on_a_phone_the_sentence_the_picture_and_a_slider_are_on_the_first_screen() {
    for fragment in ["#/spark", "#/impala?lang=fr", "#/pyspark"] {
        let site = open_in(360, 740, fragment).await;
        assert!([".sentence", ".figure", ".slider"].iter().all(|part| shows(&site, part, 0.9)), "{fragment}");
    }
}

#[test]
async fn the_focus_outlasts_a_new_lesson_and_a_new_language_and_follows_a_link_to_the_glossary() {
    let site = Site::open("#/spark?lesson=heap&lang=en").await;
    site.find(".turn.next").await.focus().unwrap();
    site.press("Next lesson").await;
    site.sees(".lesson h2", "The static manager’s wall").await;
    site.until("the focus in the lesson", |site| has_focus(site, ".lesson *")).await;

    site.find("[name=language]").await.focus().unwrap();
    site.choose("language", "Français").await;
    site.until("the focus on a French menu", |site| has_focus(site, "[lang=fr] [name=language]")).await;

    site.click("#term-spill a").await;
    site.until("the entry", |site| has_focus(site, "#glossary-spill") && shows(site, "#glossary-spill", 0.5)).await;
}

#[test]
async fn a_dropped_block_has_a_row_and_a_reason() {
    let site = Site::open("#/spark?t=9").await;
    site.pull("Arithmetic").await;
    site.press("As a list").await;
    site.press("Why? block 1").await;
    site.sees(".why", "dropped, to be computed again").await;
}
