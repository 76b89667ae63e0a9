//! What a text shows about where and how Spark ran. Advice is given in these terms, and says nothing of what is unknown.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::text::regex;
use crate::base::names::named_enum;
use crate::base::units::{MIB, printed_size};
use crate::base::words::{Phrase, say};
use crate::engines::spark::Version;
use crate::engines::spark::platform::{DeployMode, Platform};

named_enum! {
    #[derive(Serialize, Deserialize)]
    pub enum Language {
        Python = "python",
        /// Scala or Java.
        Jvm = "jvm",
        R = "r",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Release {
    pub major: u32,
    pub minor: u32,
}

/// The most that one container can be.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ceiling {
    YarnMaximum(i64),
    /// A node's RAM, of which the cluster offers only a part.
    Node(i64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    pub platform: Option<Platform>,
    pub deploy_mode: Option<DeployMode>,
    pub language: Option<Language>,
    pub release: Option<Release>,
    pub ceiling: Option<Ceiling>,
}

impl Facts {
    /// `master` and `deploy_mode` are Spark's settings of those names.
    pub fn read(text: &str, master: Option<&str>, deploy_mode: Option<&str>) -> Self {
        let named_mode = DeployMode::ALL.iter().copied().find(|mode| {
            deploy_mode == Some(mode.name())
                || master.and_then(|master| master.strip_prefix("yarn-")) == Some(mode.name())
        });
        let mode_in_text = || {
            let signs = regex!(r"(?i)\bcluster mode\b|YarnClusterScheduler|KubernetesClientApplication");
            signs.is_match(text).then_some(DeployMode::Cluster)
        };
        Self {
            platform: platform(text, master),
            deploy_mode: named_mode.or_else(mode_in_text),
            language: language(text),
            release: release(text),
            ceiling: ceiling(text),
        }
    }

    pub fn is_local(self) -> bool {
        self.platform == Some(Platform::Local)
    }

    /// Whether the user can size a container, as far as is known.
    pub fn has_overhead(self) -> bool {
        !matches!(self.platform, Some(Platform::Local | Platform::Standalone | Platform::Glue | Platform::Databricks))
    }

    /// The simulated release that is nearest.
    pub fn version(self) -> Option<Version> {
        Some(match self.release?.major {
            ..=2 => Version::V2_4,
            3 => Version::V3_5,
            _ => Version::V4_3,
        })
    }

    /// False if the release is not known.
    pub fn is_before(self, major: u32, minor: u32) -> bool {
        self.release.is_some_and(|release| release < Release { major, minor })
    }

    /// False if the release is not known.
    pub fn is_at_least(self, major: u32, minor: u32) -> bool {
        self.release.is_some_and(|release| release >= Release { major, minor })
    }

    pub fn phrases(self) -> Vec<Phrase> {
        let known = [
            self.platform.map(|platform| say!("fact-platform", platform = platform.name())),
            self.deploy_mode.map(|mode| say!("fact-deploy-mode", mode = mode.name())),
            self.language.map(|language| say!("fact-language", language = language.name())),
            self.release.map(|release| say!("fact-release", release = release.name())),
        ];
        known.into_iter().flatten().collect()
    }

    pub fn to_json(self) -> Value {
        json!({
            "platform": self.platform.map(Platform::name),
            "deploy_mode": self.deploy_mode.map(DeployMode::name),
            "language": self.language.map(Language::name),
            "spark": self.release.map(Release::name),
        })
    }
}

impl Release {
    fn name(self) -> String {
        format!("{}.{}", self.major, self.minor)
    }
}

impl Ceiling {
    pub fn bytes(self) -> i64 {
        let (Self::YarnMaximum(bytes) | Self::Node(bytes)) = self;
        bytes
    }
}

/// A service is named before the manager that it runs on.
fn platform(text: &str, master: Option<&str>) -> Option<Platform> {
    let by_master = master.and_then(|master| {
        let starts = [
            ("local-cluster", Platform::Standalone),
            ("local", Platform::Local),
            ("spark://", Platform::Standalone),
            ("yarn", Platform::Yarn),
            ("k8s", Platform::Kubernetes),
        ];
        starts.into_iter().find_map(|(start, platform)| master.starts_with(start).then_some(platform))
    });
    let services = [
        (
            Platform::Glue,
            regex!(
                r"awsglue|GlueContext|GlueException|\bG\.[1248]X\b|(?i:\bglue\s+(?:job|etl|worker|version|[1-5]\.\d))"
            ),
        ),
        (
            Platform::Databricks,
            regex!(
                r"\bDatabricks\b|\s[io]n databricks\b|/databricks/|com\.databricks\.(?:backend|sql|photon)|dbfs:/|dbutils\."
            ),
        ),
        (Platform::Dataproc, regex!(r"(?i)dataproc")),
        (Platform::Emr, regex!(r"\bEMR\b|\baws emr\b|\bemr-\d|-amzn-\d|elasticmapreduce")),
    ];
    let managers = [
        (Platform::Local, regex!(r"executor\s+(?:ID\s+)?driver\b|\blocal\[[\d*]|(?i:\blocal mode\b|\bcolab\b)")),
        (
            Platform::Yarn,
            regex!(r"YARN|Yarn[A-Z]|\byarn\.[A-Z]|container_e?\d+_\d|application_\d{13}_|above the max threshold"),
        ),
        (
            Platform::Kubernetes,
            regex!(r"OOMKilled|SparkApplication|ExecutorPods|executor with id|(?i:kubernetes|\bk8'?s\b|\bpods?\b)"),
        ),
        (
            Platform::Standalone,
            regex!(
                r"Standalone(?:SchedulerBackend|AppClient)|\bapp-\d{14}-\d{4}|spark://[\w.-]+:7077|(?i:standalone (?:mode|cluster))"
            ),
        ),
    ];
    let first_in = |signs: [(Platform, &regex::Regex); 4]| {
        signs.into_iter().find_map(|(platform, sign)| sign.is_match(text).then_some(platform))
    };
    match by_master {
        Some(Platform::Local | Platform::Kubernetes) => by_master,
        _ => first_in(services).or(by_master).or_else(|| first_in(managers)),
    }
}

/// Stack traces name Scala files and jars in any language, so those are no sign.
fn language(text: &str) -> Option<Language> {
    let signs = [
        (Language::Jvm, regex!(r#"--class[ =]|(?m)^ *type: *["']?(?:Scala|Java)"#)),
        (Language::R, regex!(r"sparklyr|SparkR\b|sparkR\.|spark_connect")),
        (
            Language::Python,
            regex!(
                r"\.py\b|Traceback \(most|ipython-input|toPandas|(?i:pyspark(?:$|[^ ]| [^m])|py4j|python|pandas|pyarrow)"
            ),
        ),
        (Language::Jvm, regex!(r#"spark-shell|scala>|\bval \w+ *=|\$"\w+"|(?m)spark-submit .*\.jar(?: |$)"#)),
    ];
    signs.into_iter().find_map(|(language, sign)| sign.is_match(text).then_some(language))
}

fn release(text: &str) -> Option<Release> {
    let signs = regex!(
        r#"(?i)(?:spark(?: version)?[ :_-]+v?|sparkVersion: *["']?|/_/ +version |spark-(?:core|sql)_2\.1\d[-:])([1-4])\.(\d)\b"#
    );
    let found = signs.captures(text)?;
    Some(Release { major: found[1].parse().ok()?, minor: found[2].parse().ok()? })
}

fn ceiling(text: &str) -> Option<Ceiling> {
    let maximum = regex!(
        r#"(?:maximum memory capability of the cluster \(|maximum-allocation-mb["'\s:=]+|maximum-allocation-mb</name>\s*<value>)(\d{3,8})\b"#
    );
    let node = regex!(
        r"(?i)(?:workers?|nodes?|machines?)[^\n.]{0,30}?\b(\d{1,4} ?GB)(?: of)?(?: RAM| memory)? each\b|\b(\d{1,4} ?GB)(?: of)?(?: RAM| memory)? (?:per (?:node|worker|machine)|nodes|workers|machines)\b"
    );
    let in_yarn = maximum.captures(text).and_then(|found| found[1].parse::<i64>().ok());
    in_yarn.map(|mebibytes| Ceiling::YarnMaximum(mebibytes * MIB)).or_else(|| {
        let size = node.captures(text)?.iter().skip(1).flatten().next()?;
        printed_size(size.as_str()).filter(|bytes| *bytes > 0).map(Ceiling::Node)
    })
}
