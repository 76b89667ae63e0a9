//! What the reader is asked, and what it answers. It is the program that reads pastes and files, in a worker.

use std::io::{Read, Seek};

use serde::{Deserialize, Serialize};

use super::explanation::explain;
use crate::base::error::Error;
use crate::base::words::Phrase;
use crate::diagnose::Reading;
use crate::impala_day::reading::Earlier;
use crate::{impala_day, spark_job};

/// They are part of the reader's wasm, so that there is no further download to fail.
const SAMPLE_DAY: [&[u8]; 3] = [
    include_bytes!("../../static/samples/day.csv.gz"),
    include_bytes!("../../static/samples/fair-scheduler.xml"),
    include_bytes!("../../static/samples/llama-site.xml"),
];

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum ReaderRequest {
    /// The pasted text and each attached file.
    Texts(Vec<String>),
    /// The files of these three come with the request.
    EventLog,
    /// For the exports of a day whose history is no longer at hand.
    PoolFiles,
    History(Earlier),
    SampleDay,
}

#[derive(Serialize, Deserialize)]
pub enum ReaderAnswer {
    Progress { percent: u32 },
    Read(Box<Reading>),
    Refused(Phrase),
}

/// Both are JSON. A request that cannot be read gets an answer that cannot be read, which the page takes as a failure.
pub fn answer_as_reader<R: Read + Seek>(request: &str, files: Vec<(String, R)>) -> String {
    let answer = |request| match read(request, files) {
        Ok(reading) => ReaderAnswer::Read(Box::new(reading)),
        Err(error) => ReaderAnswer::Refused(error.phrase().clone()),
    };
    serde_json::from_str(request).map(answer).and_then(|answer| serde_json::to_string(&answer)).unwrap_or_default()
}

/// An answer before the last, to say how far the reader has got.
pub fn progress_of_reader(percent: u32) -> String {
    serde_json::to_string(&ReaderAnswer::Progress { percent }).unwrap_or_default()
}

pub(super) fn read<R: Read + Seek>(request: ReaderRequest, files: Vec<(String, R)>) -> Result<Reading, Error> {
    Ok(match request {
        ReaderRequest::Texts(texts) => {
            summarised(explain(&texts.iter().map(String::as_str).collect::<Vec<_>>())?.reading)
        }
        ReaderRequest::EventLog => spark_job::reading::read(files)?.0,
        ReaderRequest::PoolFiles => impala_day::reading::keep_pool_files(files),
        ReaderRequest::History(earlier) => impala_day::reading::read(&earlier, files)?.0,
        ReaderRequest::SampleDay => {
            let files = SAMPLE_DAY.map(|file| (String::new(), file)).into();
            let (mut reading, _) = impala_day::reading::read(&Earlier::Nothing, files)?;
            // The sample's pools are nobody's, so no later history is read with them.
            reading.attachments.pool_texts.clear();
            reading
        }
    })
}

/// The case page shows the conclusion about a job or a day that was pasted into it.
fn summarised(mut reading: Reading) -> Reading {
    if let Some((conclusion, case)) = reading.conclusion().zip(reading.case.as_mut()) {
        case.summary = conclusion.in_full().into_iter().map(|statement| statement.text).collect();
    }
    reading
}
