#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(scenario) = spillway::Scenario::from_json(text) {
        assert_eq!(spillway::Scenario::from_json(&scenario.to_json()).map(drop), Ok(()));
        if let Ok(report) = scenario.run() {
            assert!(report.to_json().starts_with('{') && !report.to_string().is_empty());
            assert!(spillway::everything_said(&scenario).iter().all(|text| !text.is_empty()));
        }
    }
});
