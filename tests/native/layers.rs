//! Imports point one way, and each program's words are in the catalogues that it loads.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use regex::Regex;

/// A layer may import only from those before it.
const LAYERS: [&str; 11] = [
    "base",
    "engines",
    "scenario",
    "drawing",
    "widgets",
    "labs",
    "learn",
    "diagnose",
    "spark_job",
    "impala_day",
    "app",
];

/// Each file of code in a folder, without its comments.
fn code_under(path: &Path) -> Vec<(PathBuf, String)> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| code_under(&entry.unwrap().path())).collect(),
        Err(_) => {
            let text = std::fs::read_to_string(path).unwrap();
            vec![(path.into(), text.lines().filter(|line| !line.trim_start().starts_with("//")).collect())]
        }
    }
}

fn all(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

#[test]
fn every_folder_is_a_layer_and_imports_only_from_below() {
    let folders = std::fs::read_dir("src").unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert_eq!(
        folders.collect::<BTreeSet<_>>(),
        LAYERS.into_iter().chain(["bin", "lib.rs"]).map(String::from).collect()
    );
    for (place, layer) in LAYERS.iter().enumerate() {
        for (path, code) in code_under(&Path::new("src").join(layer)) {
            let groups = all(r"\bcrate::\{([^;]*)\};", &code).into_iter().collect::<Vec<_>>().join(",");
            let used = &all(r"\bcrate::(\w+)", &code) | &all(r"(?:^|,)\s*(\w+)", &groups);
            let strays: Vec<_> = used.iter().filter(|name| !LAYERS[..=place].contains(&name.as_str())).collect();
            assert!(strays.is_empty(), "{} imports {strays:?}", path.display());
            let climb = "super::".repeat(path.components().count() - 1 - usize::from(path.ends_with("mod.rs")));
            assert!(path.ends_with("mod.rs") || !code.contains(&climb), "{} climbs out of its layer", path.display());
        }
    }
}

#[test]
fn the_labs_say_nothing_from_the_catalogues_that_only_the_pages_for_own_files_load() {
    let catalogues = ["case", "day", "findings", "remedies", "replay"];
    let text =
        catalogues.map(|name| std::fs::read_to_string(format!("static/locales/en/{name}.ftl")).unwrap()).join("\n");
    let unloaded = all(r"(?m)^([a-z][\w-]*) =", &text);
    let readers = ["spark_job/model/read.rs", "impala_day/model/read.rs", "impala_day/model/records.rs"];
    let shell = ["app/link.rs", "app/state", "app/ui/root.rs", "app/ui/lab.rs", "app/ui/share.rs", "app/ui/dialogs.rs"];
    let parts = LAYERS.iter().take_while(|layer| **layer != "diagnose").chain(&readers).chain(&shell);
    let code: String = parts.flat_map(|part| code_under(&Path::new("src").join(part))).map(|(_, code)| code).collect();
    assert_eq!(&all(r#""([a-z]+-[\w-]+)""#, &code) & &unloaded, BTreeSet::new());
}
