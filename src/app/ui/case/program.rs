//! What runs in the reader's worker.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web_sys::{File, FileReaderSync};

use crate::base::words::Phrase;
use crate::diagnose::{
    Earlier, Explanation, Reading, explain, explain_event_log, explain_history, explain_history_after,
    explain_pool_files,
};
use crate::widgets::files;
use crate::widgets::worker::{self, Program};

/// Each read of a file costs a round trip to the browser, so a large piece is read at a time.
const PIECE: usize = 2 << 20;

/// They are part of the reader's wasm, so that there is no further download to fail.
const SAMPLE_DAY: [&[u8]; 3] = [
    include_bytes!("../../../../static/samples/day.csv.gz"),
    include_bytes!("../../../../static/samples/fair-scheduler.xml"),
    include_bytes!("../../../../static/samples/llama-site.xml"),
];

pub struct Reader;

#[derive(PartialEq, Serialize, Deserialize)]
pub enum Request {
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
pub enum Answer {
    Progress { percent: u32 },
    Read(Box<Reading>),
    Refused(Phrase),
}

impl Program for Reader {
    type Request = Request;
    type Answer = Answer;

    const SCRIPT: &'static str = "reader.js";

    fn wasm() -> Option<JsValue> {
        files::address_of("reader_bg.wasm").map(JsValue::from)
    }
}

/// Answers one request inside the worker.
pub fn answer_as_reader(request: &str, files: Vec<File>) -> String {
    worker::serve::<Reader>(request, |request| {
        let progress = Progress { total: files.iter().map(|file| file.size()).sum(), ..Progress::default() };
        let streamed = || files.iter().map(|file| (file.name(), Streamed::new(file, &progress)));
        let explanation = match request {
            Request::Texts(texts) => explain(&texts.iter().map(String::as_str).collect::<Vec<_>>()).map(summarised),
            Request::EventLog => explain_event_log(streamed().collect()),
            Request::PoolFiles => explain_pool_files(streamed().collect()),
            Request::History(earlier) => explain_history_after(&earlier, streamed().collect()),
            Request::SampleDay => explain_history(SAMPLE_DAY.map(|file| (String::new(), file)).into()).map(as_sample),
        };
        explanation.map_or_else(
            |error| Answer::Refused(error.phrase().clone()),
            |explanation| Answer::Read(Box::new(explanation.0)),
        )
    })
}

/// The case page shows the conclusion about a job or a day that was pasted into it.
fn summarised(Explanation(mut reading): Explanation) -> Explanation {
    if let Some((conclusion, case)) = reading.conclusion().zip(reading.case.as_mut()) {
        case.summary = conclusion.in_full().into_iter().map(|statement| statement.text).collect();
    }
    Explanation(reading)
}

/// The sample's pools are nobody's, so no later history is read with them.
fn as_sample(Explanation(mut reading): Explanation) -> Explanation {
    reading.attachments.pool_texts.clear();
    Explanation(reading)
}

#[derive(Default)]
struct Progress {
    total: f64,
    read: Cell<f64>,
}

impl Progress {
    fn add(&self, bytes: usize) {
        let percent = |read: f64| (100.0 * read / self.total).min(99.0) as u32;
        let before = self.read.replace(self.read.get() + bytes as f64);
        if percent(self.read.get()) > percent(before) {
            worker::tell_meanwhile::<Reader>(&Answer::Progress { percent: percent(self.read.get()) });
        }
    }
}

/// A file, of which one piece is held at a time.
struct Streamed<'a> {
    file: &'a File,
    position: u64,
    piece_start: u64,
    piece: Vec<u8>,
    progress: &'a Progress,
}

impl<'a> Streamed<'a> {
    fn new(file: &'a File, progress: &'a Progress) -> Self {
        Self { file, position: 0, piece_start: 0, piece: Vec::new(), progress }
    }

    fn fetch(&mut self) -> Result<(), JsValue> {
        let start = self.position as f64;
        let slice = self.file.slice_with_f64_and_f64(start, start + PIECE as f64)?;
        self.piece = Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(&slice)?.into()).to_vec();
        self.piece_start = self.position;
        Ok(())
    }
}

impl Read for Streamed<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if !(self.piece_start..self.piece_start + self.piece.len() as u64).contains(&self.position) {
            self.fetch().map_err(|_| io::Error::other("the browser could not read it"))?;
        }
        let length = (&self.piece[(self.position - self.piece_start) as usize..]).read(out)?;
        self.position += length as u64;
        self.progress.add(length);
        Ok(length)
    }
}

impl Seek for Streamed<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(offset) => Some(offset),
            SeekFrom::End(offset) => (self.file.size() as u64).checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
