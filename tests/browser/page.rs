//! The address, files and sharing.

use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::site::Site;

async fn change(site: &Site, setting: &str, text: &str) {
    let before = site.fragment();
    site.type_in(setting, text).await;
    site.until("a new address", |site| site.fragment() != before).await;
}

#[test]
async fn the_address_holds_the_scenario_through_reload_and_back() {
    let site = Site::open("#/impala").await;
    assert!(site.fragment().contains("v=1&s="));
    change(&site, "hosts", "7").await;
    change(&site, "hosts", "9").await;
    site.window().history().unwrap().back().unwrap();
    site.sees(".figure", "across 7 hosts").await;
    site.reload().await;
    site.sees(".figure", "across 7 hosts").await;
    let whole = site.fragment();
    site.go(&whole[..whole.len() - 9]).await;
    site.sees(".notice.floating", "cut off or damaged").await;
    assert_eq!(site.typed("hosts").await, "7");
}

#[test]
async fn a_drag_with_pauses_is_one_step_back_and_an_embed_adds_none() {
    for (fragment, steps) in [("#/spark", 1), ("#/spark?embed=fraction", 0)] {
        let site = Site::open(fragment).await;
        let slider = site.find("[name=fraction]").await;
        site.script("page.pushed = 0; const push = page.history.pushState; page.history.pushState = (...all) => (page.pushed++, push.apply(page.history, all))");
        for place in [20, 30, 40] {
            let before = site.fragment();
            js_sys::Reflect::set(&slider, &"value".into(), &place.into()).unwrap();
            Site::fire(&slider, "input");
            site.until("a new address", |site| site.fragment() != before).await;
        }
        assert_eq!(site.script("return page.pushed"), steps, "{fragment}");
    }
}

#[test]
async fn every_stored_link_opens() {
    let site = Site::open("#/guide").await;
    for fragment in include_str!("../fixtures/format-1/links.txt").lines() {
        site.go(fragment).await;
        site.find("html[lang=fr] .figure svg").await;
        assert_eq!((site.text(".notice.floating").as_str(), site.playhead()), ("", 1.5));
    }
}

/// Presses a button and returns the text of the file that it saves.
async fn saved_by(site: &Site, button: &str) -> String {
    site.script(
        "page.saved = undefined; page.HTMLAnchorElement.prototype.click = () => {};
                 page.URL.createObjectURL = (blob) => (blob.text().then((text) => page.saved = text), 'blob:')",
    );
    site.press(button).await;
    site.until("a download", |site| site.script("return page.saved").is_string()).await;
    site.script("return page.saved").as_string().unwrap()
}

#[test]
async fn a_scenario_file_saves_and_opens_in_its_own_lab() {
    let site = Site::open("#/impala?example=published-3").await;
    site.seek(0.5).await;
    site.pull("Export").await;
    let file = saved_by(&site, "Save").await;
    site.go("#/spark").await;
    site.pull("Export").await;
    site.give_file("[name=scenario]", "wrong.json", &file.replace("estimate", "estimat")).await;
    site.sees(".notice.floating", "Did you mean estimate?").await;
    site.give_file("[name=scenario]", "saved.json", &format!("\u{feff}{file}")).await;
    site.sees(".lab-tabs", "Impala lab").await;
    assert_eq!((site.typed("max_limit").await.as_str(), site.playhead()), ("252m", 0.5));
}

#[test]
async fn a_figure_is_shared_as_a_moment_an_embed_and_a_picture() {
    let site = Site::open("#/spark?t=12").await;
    site.find(".figure svg").await;
    site.press("Share").await;
    assert!(site.value("dialog textarea").await.contains("t=12&v=1&s="));
    let picture = saved_by(&site, "Save the figure").await;
    assert!(
        [
            "xmlns=\"http://www.w3.org/2000/svg\"",
            "--data:",
            "viewBox=\"-16 -16 ",
            "id=\"hatch-data\"",
            "Unified region"
        ]
        .iter()
        .all(|part| picture.contains(part))
    );
    site.click("dialog [name=fraction]").await;
    let snippet = site.value("dialog .copyable + .copyable textarea").await.replace("&amp;", "&");
    site.press("Close").await;
    site.go(snippet.split('"').nth(1).unwrap().split_once('#').unwrap().1).await;
    site.find(".embedded .figure svg").await;
    site.until("only the two controls", |site| {
        (site.all(".control").len(), site.all("#app header, .panels, .lesson").len()) == (2, 0)
    })
    .await;
}

#[test]
async fn an_embed_shows_all_of_itself_in_a_column_of_any_usual_width() {
    const HIDDEN: &str =
        "return [...page.document.querySelectorAll('.control input, .play, .lab-tabs a')].filter((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        return !part.contains(page.document.elementFromPoint(x + width / 2, y + height - 2));
    }).map((part) => part.name || part.textContent).join()";
    for width in [600, 720, 800, 899, 1100] {
        for fragment in [
            "spark?embed=storage_fraction,executor_memory,fraction",
            "impala?embed=pool_memory,max_limit,hosts",
            "pyspark?embed=data_size,max_result_size,driver_memory",
        ] {
            let site = Site::open_at(width, &format!("#/{fragment}&t=3")).await;
            site.script("page.frameElement.style.height = '900px'");
            site.find(".figure svg").await;
            site.find(".controls[data-stale=false]").await;
            assert_eq!(site.all(".control").len(), 3, "{fragment}");
            assert_eq!(site.script(HIDDEN), "", "{fragment} at {width}");
        }
    }
}

#[test]
async fn an_address_not_yet_written_does_not_undo_a_move_to_another() {
    let site = Site::open("#/spark?t=3").await;
    site.pull("All settings").await;
    site.find(".controls[data-stale=false]").await;
    // The page's timers are held, so that they can be let go between the move and its event.
    site.script("page.held = []; page.later = page.setTimeout; page.setTimeout = (run) => page.held.push(run) + 1e6");
    site.type_in("cores", "3").await;
    site.script("page.setTimeout = page.later; page.location.hash = '#/impala'; page.held.forEach((run) => { try { run() } catch {} })");
    assert_eq!(site.fragment(), "#/impala");
    site.sees(".lab-tabs", "Impala lab").await;
}

#[test]
async fn a_crash_is_reported_and_leaves_the_link() {
    let site = Site::open("#/spark?t=3").await;
    let link = site.fragment();
    site.script(
        "page.dispatchEvent(new page.ErrorEvent('error', { error: new page.WebAssembly.RuntimeError('unreachable') }))",
    );
    site.sees("#crashed:not([hidden]) p:not([hidden])", "Your settings are safe in the address bar").await;
    assert_eq!(site.fragment(), link);
}

/// What is made anew loses the focus, what was typed, and its place in the playback.
#[test]
async fn nothing_is_made_anew_when_something_appears_beside_it() {
    let site = Site::open("#/spark?t=12").await;
    let kept = [site.find(".figure svg").await, site.find("[name=fraction]").await, site.find("[name=time]").await];
    site.type_in("cores", "many").await;
    site.find(".fault").await;
    site.pull("Export").await;
    site.give_file("[name=scenario]", "empty.json", "").await;
    site.find(".notice.floating").await;
    Site::fire(&site.all("[data-ask]")[0], "click");
    site.find(".why").await;
    site.press("Share").await;
    site.find("dialog[open]").await;
    assert_eq!(kept.map(|element| element.is_connected()), [true; 3]);

    site.go("#/case").await;
    let paste = site.find("#paste").await;
    site.fill("#paste", "queue full").await;
    site.find(".case-status:not(:empty)").await;
    assert!(paste.is_connected() && site.all("[name=rejected]").is_empty());
}
