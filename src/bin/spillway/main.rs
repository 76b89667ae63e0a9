//! The `spillway` command: the library, for scripts and CI.

mod input;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Args, Parser, Subcommand};
use serde_json::json;
use spillway::{Fixes, Report, Scenario};

/// Spark's memory managers and Impala's admission control, simulated to the byte.
///
/// A simulated rejection or spill is a result, and exits 0. Input that cannot be run exits 1.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON instead of sentences
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Args)]
struct Subject {
    /// A scenario file, a Spark event log (a file, folder or zip), an Impala history with its pool files, or - for standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Change a setting first, as in --set spark.executor.memory=8g
    #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
    set: Vec<(String, String)>,
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(key, value)| (key.trim().into(), value.trim().into())).ok_or("it has no =")
}

impl Subject {
    fn scenario(&self) -> Result<Scenario, Failure> {
        changed(input::scenario(&self.files)?, &self.set)
    }
}

fn changed(scenario: Scenario, settings: &[(String, String)]) -> Result<Scenario, Failure> {
    Ok(settings.iter().try_fold(scenario, |scenario, (key, value)| scenario.with_setting(key, value))?)
}

#[derive(Subcommand)]
enum Command {
    /// Run a scenario and tell what happens
    Run {
        #[command(flatten)]
        subject: Subject,
        /// Tell every event, however long the run is
        #[arg(long)]
        events: bool,
    },
    /// Print the spark-executor scenario of the steps that a spark-workload issues
    Steps {
        /// A scenario file, or - for standard input
        file: PathBuf,
    },
    /// Find the smallest changes that end a rejection, timeout, spill, eviction or driver failure
    Fix {
        #[command(flatten)]
        subject: Subject,
    },
    /// Print a scenario's settings as Spark or Impala reads them; of a case, only those that were changed
    Export {
        /// A scenario file, or - for standard input
        file: PathBuf,
        /// Your own fair-scheduler.xml and llama-site.xml, to be given back with the changes. They are never written to
        pool_files: Vec<PathBuf>,
        /// Change a setting first
        #[arg(long, value_name = "KEY=VALUE", value_parser = key_and_value)]
        set: Vec<(String, String)>,
    },
    /// Explain errors, logs, settings, pool files, plans and file listings as one case, a Spark event log or an Impala history
    Explain {
        /// Any text files, gzipped or not, an event log (a file, folder or zip), a history with its pool files, or - for standard input
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

struct Failure {
    code: String,
    message: String,
}

impl From<spillway::Error> for Failure {
    fn from(error: spillway::Error) -> Self {
        Self { code: error.code().into(), message: error.to_string() }
    }
}

/// A report is kept as it is, because it can be too long to hold as text.
enum Answer {
    Json(Report),
    Sentences { report: Report, has_all_events: bool },
    Text(String),
}

/// A long search shows that it is alive, if someone is watching.
fn fixes(scenario: &Scenario) -> Result<Fixes, Failure> {
    const PATIENCE: Duration = Duration::from_millis(500);
    let start = Instant::now();
    let mut has_shown = false;
    let fixes = scenario.fixes_with_progress(|runs| {
        if io::stderr().is_terminal() && start.elapsed() > PATIENCE {
            eprint!("\rTrying other values: {runs} runs so far");
            has_shown = true;
        }
    });
    if has_shown {
        eprintln!();
    }
    Ok(fixes?)
}

fn answer(command: &Command, json: bool) -> Result<Answer, Failure> {
    Ok(match command {
        Command::Run { subject, .. } if json => Answer::Json(subject.scenario()?.run()?),
        Command::Run { subject, events } => {
            Answer::Sentences { report: subject.scenario()?.run()?, has_all_events: *events }
        }
        Command::Steps { file } => Answer::Text(input::scenario(std::slice::from_ref(file))?.steps()?.to_json()),
        Command::Fix { subject } if json => Answer::Text(fixes(&subject.scenario()?)?.to_json()),
        Command::Fix { subject } => Answer::Text(fixes(&subject.scenario()?)?.to_string()),
        Command::Export { file, pool_files, set } => {
            let scenario = changed(input::scenario(std::slice::from_ref(file))?, set)?;
            let exports = scenario.exports(&input::borrowed(&input::texts(pool_files)?));
            Answer::Text(if json { exports.to_json() } else { exports.to_string() })
        }
        Command::Explain { files } => {
            let explanation = input::explanation(files)?;
            Answer::Text(if json { explanation.to_json() } else { explanation.to_string() })
        }
    })
}

fn print(answer: Answer) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match answer {
        Answer::Json(report) => report.write_json(&mut out)?,
        Answer::Sentences { report, has_all_events: true } => write!(out, "{report:#}")?,
        Answer::Sentences { report, has_all_events: false } => write!(out, "{report}")?,
        Answer::Text(text) => write!(out, "{text}")?,
    }
    writeln!(out)?;
    out.flush()
}

fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let json = json || matches!(command, Command::Steps { .. });
    let (written, status) = match answer(&command, json) {
        Ok(answer) => (print(answer), ExitCode::SUCCESS),
        Err(Failure { code, message }) if json => {
            (writeln!(io::stdout(), "{}", json!({"error": {"code": code, "message": message}})), ExitCode::FAILURE)
        }
        Err(Failure { message, .. }) => (writeln!(io::stderr(), "spillway: {message}"), ExitCode::FAILURE),
    };
    // A program such as `head` may stop listening.
    match written {
        Err(fault) if fault.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("spillway: {fault}");
            ExitCode::FAILURE
        }
        _ => status,
    }
}
