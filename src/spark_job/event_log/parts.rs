//! The files of one log, in order: a single file, a rolling folder, Databricks' folder, or a zip of any of those.

use std::io::{self, BufRead, Read, Seek};

use zip::ZipArchive;

use super::codecs::unpacked;
use super::packing::Packing;
use crate::base::error::Error;
use crate::base::fields::shortened;
use crate::base::limits;
use crate::base::words::{Phrase, say};

type ReadPart<'a> = &'a mut dyn FnMut(&str, &mut dyn BufRead) -> Result<(), Error>;

pub fn damaged(name: &str, fault: impl ToString) -> Error {
    Error::new("unreadable_file", say!("error-log-damaged", name = shortened(name), cause = fault.to_string()))
}

/// Returns what the user should know about the files.
pub fn each_in_order<R: Read + Seek>(mut files: Vec<(String, R)>, read: ReadPart) -> Result<Vec<Phrase>, Error> {
    let mut notes = Vec::new();
    let names: Vec<_> = files.iter().map(|(name, _)| name.clone()).collect();
    let parts = parts_of(&names);
    if let Some(other) = parts.iter().find(|part| part.application != parts[0].application) {
        let [first, second] = [&parts[0], other].map(|part| shortened(&names[part.place]));
        return Err(Error::new("wrong_kind", say!("error-log-several", first = first, second = second)));
    }
    for place in in_order(parts, &mut notes) {
        let (name, file) = &mut files[place];
        if is_zip(file).map_err(|fault| damaged(name, fault))? {
            read_zip(name, file, read, &mut notes)?;
        } else {
            read(name, &mut unpacked(file).map_err(|fault| damaged(name, fault))?)?;
        }
    }
    Ok(notes)
}

fn is_zip(file: &mut (impl Read + Seek)) -> io::Result<bool> {
    let mut start = Vec::new();
    file.take(4).read_to_end(&mut start)?;
    file.rewind()?;
    Ok(Packing::of(&start) == Packing::Zip)
}

/// The History Server zips every attempt of an application, and the last is the one that counts.
fn read_zip(name: &str, file: impl Read + Seek, read: ReadPart, notes: &mut Vec<Phrase>) -> Result<(), Error> {
    let mut archive = ZipArchive::new(file).map_err(|fault| damaged(name, fault))?;
    let names = archive.file_names().map(|name| name.map(String::from)).collect::<Result<Vec<_>, _>>();
    let names = names.map_err(|fault| damaged(name, fault))?;
    let mut parts = parts_of(&names);
    let last = parts.iter().map(|part| part.application).max().unwrap_or_default();
    if parts.iter().any(|part| part.application != last) {
        notes.push(say!("log-last-attempt", name = shortened(last)));
    }
    parts.retain(|part| part.application == last);
    for place in in_order(parts, notes) {
        let entry = archive.by_index(place).map_err(|fault| damaged(name, fault))?;
        limits::LOG_BYTES.check(entry.size())?;
        read(&names[place], &mut unpacked(entry).map_err(|fault| damaged(name, fault))?)?;
    }
    Ok(())
}

struct Part<'a> {
    /// Among the files that were given.
    place: usize,
    application: &'a str,
    /// In a rolling folder.
    number: Option<u64>,
    name: &'a str,
}

/// Without folders, checksums, status files and what a desktop adds.
fn parts_of(paths: &[String]) -> Vec<Part<'_>> {
    let mut parts = Vec::new();
    for (place, path) in paths.iter().enumerate() {
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        let is_folder = path.ends_with(['/', '\\']);
        if is_folder || name.starts_with('.') || name.starts_with("appstatus_") || name == "Thumbs.db" {
            continue;
        }
        let stem = name.split('.').next().unwrap_or_default();
        let numbered = stem.strip_prefix("events_").and_then(|rest| rest.split_once('_'));
        let (number, application) = match numbered.and_then(|(number, rest)| Some((number.parse().ok()?, rest))) {
            Some((number, application)) => (Some(number), application),
            None if stem == "eventlog" || stem.starts_with("eventlog-") => (None, "eventlog"),
            None => (None, name),
        };
        parts.push(Part { place, application, number, name });
    }
    parts
}

/// Databricks dates its earlier parts, and calls the last just `eventlog`. A compacted part replaces all before it.
fn in_order(mut parts: Vec<Part>, notes: &mut Vec<Phrase>) -> Vec<usize> {
    parts.sort_by_key(|part| (part.number, !part.name.starts_with("eventlog-"), part.name));
    let compacted = parts.iter().rposition(|part| part.name.ends_with(".compact"));
    parts.drain(..compacted.unwrap_or(0));
    let numbers: Vec<_> = parts.iter().filter_map(|part| part.number).collect();
    if compacted.is_some() {
        notes.push(say!("log-compacted"));
    } else if let Some((missing, _)) = (1..).zip(&numbers).find(|(expected, number)| expected != *number) {
        notes.push(say!("log-part-missing", number = missing));
    }
    parts.iter().map(|part| part.place).collect()
}
