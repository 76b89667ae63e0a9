//! File listings: `ls -l`, `hdfs dfs -ls`, `aws s3 ls`, `gsutil ls -l`, and a notebook's.

use std::collections::BTreeMap;

use super::Reading;
use super::text::regex;
use crate::base::units::printed_size;
use crate::base::words::amount;
use crate::engines::spark::scan::Files;

const UNSPLITTABLE: [&str; 5] = [".gz", ".zst", ".snappy", ".lz4", ".deflate"];

#[derive(Default)]
pub struct Listing {
    /// Alike files together, the largest first.
    pub files: Vec<Files>,
    pub count: i64,
    pub bytes: i64,
    pub first_line: String,
}

impl Listing {
    pub fn read(text: &str, reading: &mut Reading) -> Self {
        let forms = [
            // Permissions, links or replicas, owner, group, size, then a date and the name.
            regex!(
                r"(?m)^ *-[-rwxsStT]{9}[.+@]? +\S+ +\S+ +(?:\S+ +)?(?:[^\s\d]\S* +){0,2}(?<size>\d[\d.,]*(?: ?[KMGTP]\b)?) +(?:\d{4}-\d\d-\d\d|\S+ +\S+|\d+/\d+) +[\d:.]+(?: [-+]\d{4})? +(?<name>.+)$"
            ),
            regex!(
                r"(?m)^ *\d{4}-\d\d-\d\d \d\d:\d\d:\d\d +(?<size>\d[\d.]*(?: (?:Bytes?|[KMGTP]iB))?) (?<name>\S*[./]\S*|part-\S+|\S.*\.(?:csv|json|parquet|orc|avro|txt|gz)) *$"
            ),
            regex!(r"(?m)^ *(?<size>\d[\d.]*(?: [KMGTP]?i?B)?) +\d{4}-\d\d-\d\dT[\d:]+Z +(?<name>\S+) *$"),
            regex!(r#"FileInfo\(path=u?['"]?(?<name>[^'",]+)['"]?,[^()]{0,600}?size=(?<size>\d+)"#),
            regex!(
                r"(?m)^[ |\d]*(?<name>(?:dbfs|s3a?|abfss|wasbs?|gs|hdfs|file):/[^\s|,]+)[ |,]+[^\s|,]+[ |,]+(?<size>\d+)(?:[ |,]+\d+)?[ |]*$"
            ),
        ];
        let mut listing = Self::default();
        let mut alike = BTreeMap::new();
        for entry in forms.iter().flat_map(|form| form.captures_iter(text)) {
            let name = entry["name"].trim_end().rsplit('/').next().unwrap_or_default();
            // Spark skips folders, names like _SUCCESS and .crc, and the writers' own folders.
            let is_skipped = name.is_empty()
                || name.starts_with(['_', '.'])
                || regex!(r"(?:^|/)(?:_temporary|_delta_log|_spark_metadata|\.hoodie|\.\w+-staging[^/]*)/")
                    .is_match(&entry["name"]);
            let Some(bytes) = printed_size(&entry["size"]).filter(|_| !is_skipped) else { continue };
            let splittable = !UNSPLITTABLE.iter().any(|ending| name.ends_with(ending));
            *alike.entry((bytes, splittable)).or_insert(0) += 1;
            listing.count += 1;
            listing.bytes = listing.bytes.saturating_add(bytes);
            if listing.first_line.is_empty() {
                listing.first_line = entry[0].trim().into();
            }
        }
        listing.files =
            alike.into_iter().rev().map(|((bytes, splittable), count)| Files { bytes, count, splittable }).collect();
        listing.read_totals(text);
        if listing.count > 0 {
            reading.understood("files", &format!("{} ({})", listing.count, amount::spark(listing.bytes)));
        }
        listing
    }

    /// A summary counts for more than a list that was cut short. It can only be spread evenly.
    fn read_totals(&mut self, text: &str) {
        let Some(totals) =
            regex!(r"(?i)Total\s+Objects:\s*(\d[\d,]*)\s+Total\s+Size:\s*(\d[\d,.]*(?: [KMGTP]iB)?)").captures(text)
        else {
            return;
        };
        let Some((count, bytes)) = printed_size(&totals[1]).zip(printed_size(&totals[2])) else { return };
        if count / 2 > self.count || (self.count == 0 && count > 0) {
            let spread = [(bytes / count + 1, bytes % count), (bytes / count, count - bytes % count)];
            let files = spread.into_iter().filter(|(_, count)| *count > 0).map(|(bytes, count)| Files {
                bytes,
                count,
                splittable: true,
            });
            *self = Self {
                files: files.collect(),
                count,
                bytes,
                first_line: totals[0].split_whitespace().collect::<Vec<_>>().join(" "),
            };
        }
    }
}
