//! What leaves the page must be safe to deploy.

use crate::common::{self, example, explain, items, json, scenario};
use serde_json::{Value, json};

const FAIR_SCHEDULER: &str = include_str!("../fixtures/reports/pool-files/fair-scheduler.xml");
const LLAMA_SITE: &str = include_str!("../fixtures/reports/pool-files/llama-site.xml");
const REJECTED: &str = "Rejected query from pool root.etl: request memory needed 48.00 GB is greater than pool max mem resources 40.00 GB.";

fn exports(document: &Value, own_files: &[&str]) -> Value {
    json(&scenario(document).exports(own_files).to_json())
}

fn text_of<'a>(exports: &'a Value, name: &str) -> Option<&'a str> {
    items(&exports["exports"]).iter().find(|export| export["name"] == name)?["text"].as_str()
}

/// The scenario after the first fix that changes a setting whose name has `key` in it.
fn fixed(texts: &[&str], key: &str) -> Value {
    let fixes = json(&scenario(&explain(texts)["scenario"]).fixes().unwrap().to_json());
    let fix = items(&fixes["fixes"]).iter().find(|fix| fix["setting"].as_str().unwrap().contains(key));
    fix.unwrap_or_else(|| panic!("no {key} in {fixes}"))["scenario"].clone()
}

/// As a control would leave it.
fn with_change(mut document: Value, pool: &str, control: &str, field: &str, value: Value) -> Value {
    let index = items(&document["pools"]).iter().position(|other| other["name"] == pool).unwrap();
    document["pools"][index][field] = value;
    document["provenance"][format!("pool.{index}.{control}")] = "changed".into();
    document
}

#[test]
fn a_fix_gives_back_the_users_file_with_only_that_value_changed() {
    let saved_as: [fn(&str) -> String; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n").replace("    ", "\t")),
        |text| text.replacen("?>", "?>\n<!-- “Reviewed”\u{a0}2025, <allocations> 默认 -->", 1) + "\n<!-- end -->",
    ];
    for save in saved_as {
        let files = [save(FAIR_SCHEDULER), save(LLAMA_SITE)];
        let files = [files[0].as_str(), files[1].as_str()];
        let larger = exports(&fixed(&[REJECTED, files[0], files[1]], "max_mem_resources"), &files);
        assert_eq!(text_of(&larger, "fair-scheduler.xml").unwrap(), files[0].replace("40960 mb", "51200 mb"));
        assert_eq!(items(&larger["exports"]).len(), 1, "{larger}");
        let changed_lines = larger["exports"][0]["diff"]
            .as_str()
            .unwrap()
            .lines()
            .filter(|line| line.contains(" mb") && line.starts_with(['+', '-']));
        assert_eq!(changed_lines.count(), 2);

        let capped = exports(&fixed(&[REJECTED, files[0], files[1]], "max_query_mem_limit"), &files);
        assert_eq!(text_of(&capped, "llama-site.xml").unwrap(), files[1].replace("8589934592", "6442450944"));
    }
}

#[test]
fn files_that_were_pasted_among_other_text_come_back_by_themselves() {
    let paste = format!("Our files:\n{FAIR_SCHEDULER}{LLAMA_SITE}\nand the error\n{REJECTED}");
    let edited = exports(&fixed(&[&paste], "max_mem_resources"), &[&paste]);
    assert_eq!(text_of(&edited, "fair-scheduler.xml").unwrap().trim(), FAIR_SCHEDULER.replace("40960", "51200").trim());
}

#[test]
fn a_value_that_the_file_lacks_is_added_and_no_limit_is_an_element_removed() {
    let edit = |before: &str, value: Value| {
        let wrap = |queue: &str| format!("<allocations>{queue}</allocations>");
        let case = with_change(
            explain(&[&wrap(before)])["scenario"].clone(),
            "root.a",
            "pool_memory",
            "max_mem_resources",
            value,
        );
        let after = text_of(&exports(&case, &[&wrap(before)]), "fair-scheduler.xml")?.to_owned();
        Some(after.trim_start_matches("<allocations>").trim_end_matches("</allocations>").to_owned())
    };
    let limit = "<maxResources>9 mb, 0 vcores</maxResources>";
    let with_limit = format!(r#"<queue name="a">{limit}</queue>"#);
    for before in [
        r#"<queue name="a"/>"#,
        r#"<queue name="a"></queue>"#,
        &with_limit.replace("9 mb", "-1 mb"),
        &with_limit.replace("9 mb", "1 gb"),
    ] {
        assert_eq!(edit(before, "9m".into()).as_ref(), Some(&with_limit));
    }
    let indented = "<queue name=\"a\">\n  <weight>1</weight>\n</queue>";
    let indented_with_limit = indented.replace("<weight>", &format!("{limit}\n  <weight>"));
    assert_eq!(edit(indented, "9m".into()).as_ref(), Some(&indented_with_limit));
    assert_eq!(edit(&indented_with_limit, json!(-1)).as_deref(), Some(indented));
    assert_eq!([edit(indented, json!(-1)), edit(&with_limit, "9m".into())], [None, None]);
    let fallback = "<queueMaxResourcesDefault>5 mb, 0 vcores</queueMaxResourcesDefault>";
    assert!(edit(&format!("{fallback}{with_limit}"), json!(-1)).unwrap().contains("2147483647 mb"));

    let case = explain(&[FAIR_SCHEDULER, LLAMA_SITE])["scenario"].clone();
    let queued = |places: i64| {
        exports(&with_change(case.clone(), "root.finance", "max_queued", "max_queued", places.into()), &[LLAMA_SITE])
    };
    let added = "  <property><name>llama.am.throttling.maximum.queued.reservations.root.finance</name><value>7</value></property>\n";
    assert_eq!(
        text_of(&queued(7), "llama-site.xml").unwrap(),
        LLAMA_SITE.replace("</configuration>", &format!("{added}</configuration>"))
    );
    assert_eq!(queued(200)["exports"], json!([]));
}

#[test]
fn without_the_users_files_there_are_only_fragments_of_what_was_changed() {
    let of_case = exports(&fixed(&[REJECTED], "max_mem_resources"), &[]);
    assert_eq!(items(&of_case["exports"]).len(), 1, "{of_case}");
    let of_example = exports(&example("published-1"), &[FAIR_SCHEDULER, LLAMA_SITE]);
    let files = items(&of_case["exports"]).iter().chain(items(&of_example["exports"]));
    for file in files.filter(|export| export["name"].as_str().unwrap().ends_with(".xml")) {
        let text = file["text"].as_str().unwrap();
        assert!(file["form"] == "fragment" && text.starts_with("<!-- A fragment"), "{file}");
        assert!(!text.contains("<allocations") && !text.contains("<configuration"), "{text}");
    }
}

#[test]
fn a_pool_that_the_text_never_named_is_not_given_a_name() {
    let text = "request memory needed 6.00 GB is greater than pool max mem resources 4.00 GB";
    let exported = exports(&fixed(&[text], "max_mem_resources"), &[]).to_string();
    assert!(exported.contains("YOUR_POOL") && !exported.contains("default"), "{exported}");
}

#[test]
fn the_shell_gets_a_pool_without_quotes_and_sql_with_them() {
    let exported = exports(&fixed(&[REJECTED], "MEM_LIMIT"), &[]);
    assert!(text_of(&exported, "impala-shell").unwrap().starts_with("SET REQUEST_POOL=root.etl;\nSET MEM_LIMIT="));
    assert!(text_of(&exported, "SQL (JDBC, ODBC, Hue)").unwrap().starts_with("SET REQUEST_POOL=\"root.etl\";\n"));
    let odd = exports(&fixed(&[&REJECTED.replace("etl", "a;drop")], "MEM_LIMIT"), &[]);
    assert_eq!(text_of(&odd, "impala-shell"), None);
}

#[test]
fn nothing_is_exported_from_a_case_until_it_is_changed_and_then_only_the_change() {
    for folder in ["tests/fixtures/pastes", "tests/fixtures/errors", "static/pastes"] {
        for (name, text) in common::files(folder) {
            let case = explain(&[&text])["scenario"].clone();
            assert!(case.is_null() || exports(&case, &[])["exports"] == json!([]), "{name}");
        }
    }
    let case = fixed(
        &["spark.driver.memory 4g\ndf.toPandas()\njava.lang.OutOfMemoryError: Java heap space"],
        "spark.driver.memory",
    );
    assert_eq!(
        (&case["conf"]["spark.driver.maxResultSize"], &case["conf"]["spark.executor.cores"]),
        (&json!("0"), &json!("4"))
    );
    let flags = text_of(&exports(&case, &[]), "--conf").unwrap().to_owned();
    assert!(flags.starts_with("--conf spark.driver.memory=") && flags.lines().count() == 1, "{flags}");
}

#[test]
fn the_heap_that_sparks_tests_set_is_never_exported() {
    let script = scenario(&example("spark-one-dataset")).steps().unwrap();
    assert!(script.to_json().contains("spark.testing.memory"));
    assert!(!script.exports(&[]).to_json().contains("spark.testing"));
}

#[test]
fn no_secret_in_the_settings_is_kept() {
    for text in [
        "spark.driver.memory 2g\nspark.driver.extraJavaOptions -Ddb.password=hunter2 -XX:+UseParallelGC",
        "spark-submit --driver-memory 2g --driver-java-options '-Dkey=hunter2 -Xmx4g' --conf spark.a.token=hunter2 a.py",
        "spark-submit --executor-memory 2g --conf 'spark.executor.extraJavaoptions=-Dkey=hunter2' --conf spark.driver.extraJavaoptions=-Dk=hunter2 a.py",
    ] {
        let output = explain(&[text]).to_string();
        assert!(output.contains("2g") && !output.contains("hunter2"), "{output}");
    }
}
