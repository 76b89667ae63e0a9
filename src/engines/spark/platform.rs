//! Where a Spark application runs.

use serde::{Deserialize, Serialize};

use crate::base::names::named_enum;

named_enum! {
    #[derive(Serialize, Deserialize)]
    pub enum Platform {
        /// The driver runs the tasks. Its heap and its threads stand as an executor's memory and cores.
        Local = "local",
        Standalone = "standalone",
        Yarn = "yarn",
        Kubernetes = "kubernetes",
        Emr = "emr",
        Dataproc = "dataproc",
        Glue = "glue",
        Databricks = "databricks",
        /// Some vendor's own scheduler, which gives containers as YARN does.
        Managed = "managed",
    }
}

named_enum! {
    #[derive(Serialize, Deserialize)]
    pub enum DeployMode {
        Client = "client",
        Cluster = "cluster",
    }
}
