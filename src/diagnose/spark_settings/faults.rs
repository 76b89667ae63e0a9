//! Why Spark would refuse or ignore a setting.

use crate::base::names::named_enum;
use crate::base::words::say;
use crate::diagnose::text::quoted;
use crate::diagnose::{Finding, Reading, Severity};

const MOST_REPORTS: usize = 40;

named_enum! {
    /// The name selects the words.
    pub enum Refusal {
        Size = "size",
        NoUnit = "unit",
        JvmSize = "jvm-size",
        TooSmall = "too-small",
        OverOneArray = "too-large",
        HeapInOptions = "xmx",
        OffHeapSize = "off-heap",
        FlagValue = "flag-value",
        Fraction = "fraction",
        Count = "count",
        TaskCpus = "task-cpus",
        AlreadyRunning = "running",
        Flag = "flag",
        UnknownFlag = "unknown-flag",
    }
}

named_enum! {
    /// Spark starts, but without the setting.
    pub enum Neglect {
        Misspelt = "misspelt",
        Legacy = "legacy",
        Local = "local",
        TooLate = "too-late",
        AfterScript = "after-script",
        TooNew = "too-new",
        NoContainer = "no-container",
        OffHeapIsOff = "off-heap-off",
    }
}

/// `meant` is what to write instead.
pub fn refused(reading: &mut Reading, reason: Refusal, written: &str, meant: &str) {
    let details = say!("", reason = reason.name(), meant = quoted(meant));
    report(reading, Finding::new("spark_setting_refused", Severity::Fatal, written, details));
}

pub fn ignored(reading: &mut Reading, reason: Neglect, written: &str, meant: &str) {
    let details = say!("", reason = reason.name(), meant = quoted(meant));
    report(reading, Finding::new("spark_setting_ignored", Severity::Costly, written, details));
}

fn report(reading: &mut Reading, finding: Finding) {
    if reading.findings.len() < MOST_REPORTS && !reading.findings.contains(&finding) {
        reading.findings.push(finding);
    }
}
