//! The figures lay themselves out for any scenario: no label leaves the picture or lies on another.

use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::site::Site;

/// As the browser really set the text, not as the page measured it. What is in flight may pass over other things.
const FAULTS: &str = "
    const figure = page.document.querySelector('.figure svg');
    if (!figure) return '';
    const frame = figure.getBoundingClientRect();
    const labels = [...figure.querySelectorAll('text')].filter((text) => !text.closest('.in-flight')).map((text) => {
        const { left, right, top, height } = text.getBoundingClientRect();
        return { text: text.textContent, left, right, top: top + height * 0.3, bottom: top + height * 0.75 };
    });
    const outside = labels.filter((at) => at.left < frame.left - 2 || at.right > frame.right + 2 || at.top < frame.top || at.bottom > frame.bottom);
    const crossing = labels.filter((one, place) => labels.slice(0, place).some((other) =>
        one.left < other.right - 1 && other.left < one.right - 1 && one.top < other.bottom && other.top < one.bottom));
    const sideways = page.document.documentElement.scrollWidth > page.innerWidth;
    const unsaid = page.document.querySelector('main').textContent.match(/NaN|\\{|\\b(spark|impala|job|setting|choice|lesson)-[a-z_]{3,}/g)?.filter((id) => id !== 'spark-defaults') ?? [];
    return [...outside, ...crossing].map((at) => at.text).concat(sideways ? ['scrolls sideways'] : [], unsaid).join('; ')";

async fn check_moments(site: &Site, what: &str, moments: u32) {
    let end: f64 = site.find("[name=time]").await.get_attribute("max").unwrap().parse().unwrap();
    for moment in 0..=moments {
        let at = (end * f64::from(moment) / f64::from(moments)).round();
        site.seek(at).await;
        assert_eq!(site.script(FAULTS), "", "{what} at {at}");
    }
}

#[test]
async fn every_example_is_legible_at_both_widths_in_every_language() {
    for (width, language) in [(1280, "en"), (390, "en"), (1280, "fr"), (390, "fr"), (1280, "zh"), (390, "zh")] {
        let site = Site::open_at(width, &format!("#/guide?lang={language}")).await;
        let views = ["spark?view=managers", "pyspark?view=files", "pyspark?view=stages", "pyspark?view=processes"];
        for route in views.into_iter().chain(["spark?view=home", "impala?view=home", "pyspark?view=home"]) {
            site.go(&format!("#/{route}&lang={language}")).await;
            check_moments(&site, route, 5).await;
            if views.contains(&route) {
                continue;
            }
            site.click(".lab-tabs [aria-expanded]").await;
            let examples = site.all(".examples button");
            assert!(examples.len() > 5);
            for name in examples.iter().map(|example| example.get_attribute("name").unwrap()) {
                site.click(&format!("[name={name}]")).await;
                check_moments(&site, &format!("{name} in {language} at {width} px"), 4).await;
            }
        }
    }
}

#[test]
async fn every_slider_changes_the_run_and_is_legible_at_both_ends() {
    for route in ["spark", "impala", "pyspark"] {
        let site = Site::open(&format!("#/{route}")).await;
        site.find(".figure svg").await;
        let sliders = site.all(".control input[type=range]");
        assert_eq!(sliders.len(), 3);
        for slider in sliders {
            let selector = format!("input[name={}]", slider.get_attribute("name").unwrap());
            let start = site.value(&selector).await;
            let mut pictures = Vec::new();
            for end in ["0".into(), slider.get_attribute("max").unwrap()] {
                site.fill(&selector, &end).await;
                assert_eq!(
                    (site.script(FAULTS), site.text(".notice.floating")),
                    ("".into(), "".into()),
                    "{selector} at {end}"
                );
                pictures.push(site.find(".figure").await.inner_html());
            }
            assert_ne!(pictures[0], pictures[1], "{selector}");
            site.fill(&selector, &start).await;
        }
    }
}
