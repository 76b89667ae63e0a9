//! Files that are dropped anywhere on the page, or chosen on the case page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::file::futures::read_as_bytes;
use gloo::file::{File, FileList};
use gloo::utils::{body, window};
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, DragEvent, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};
use yew::Callback;
use yew::platform::spawn_local;

use crate::app::state::paste::Attachment;
use crate::base::error::Error;
use crate::base::limits::Limit;
use crate::impala_day::history::columns::{START_BYTES, is_history};
use crate::spark_job::event_log::packing::is_event_log;
use crate::widgets::browser::read_file;

/// The class that the body has while files are held over it.
const RECEIVING: &str = "receiving";

/// It listens until the listeners are dropped. Text that is dragged is left to the browser.
pub fn listen(dropped: Callback<Vec<File>>) -> [EventListener; 3] {
    ["dragover", "dragleave", "drop"].map(|name| {
        let dropped = dropped.clone();
        EventListener::new_with_options(&window(), name, EventListenerOptions::enable_prevent_default(), move |event| {
            let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
            let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0)) else {
                return;
            };
            event.prevent_default();
            body().class_list().toggle_with_force(RECEIVING, name == "dragover").ok();
            if name == "drop" {
                take(&transfer, dropped.clone());
            }
        })
    })
}

/// A folder stands for the files in it. What is dropped can be asked for only during the event.
fn take(transfer: &DataTransfer, dropped: Callback<Vec<File>>) {
    let items = transfer.items();
    let entries = (0..items.length()).filter_map(|place| items.get(place)?.webkit_get_as_entry().ok()?);
    let folders: Vec<_> = entries.filter(FileSystemEntry::is_directory).collect();
    let mut files = transfer.files().map(|files| FileList::from(files).to_vec()).unwrap_or_default();
    files.retain(|file| folders.iter().all(|folder| folder.name() != file.name()));
    spawn_local(async move {
        for folder in folders {
            files.extend(files_in(folder.unchecked_into()).await.unwrap_or_default());
        }
        dropped.emit(files);
    });
}

/// The browser lists a folder in batches, the last of which is empty.
async fn files_in(folder: FileSystemDirectoryEntry) -> Result<Vec<File>, JsValue> {
    let reader = folder.create_reader();
    let mut files = Vec::new();
    loop {
        let batch =
            Promise::new(&mut |done, failed| drop(reader.read_entries_with_callback_and_callback(&done, &failed)));
        let batch: js_sys::Array = JsFuture::from(batch).await?.unchecked_into();
        if batch.length() == 0 {
            return Ok(files);
        }
        for entry in batch.iter().map(JsCast::unchecked_into::<FileSystemFileEntry>).filter(|entry| entry.is_file()) {
            let file = Promise::new(&mut |done, failed| entry.file_with_callback_and_callback(&done, &failed));
            files.push(JsFuture::from(file).await?.unchecked_into::<web_sys::File>().into());
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    EventLog,
    History,
    Text,
}

/// Each file with what it is.
pub async fn recognised(files: Vec<File>) -> Vec<(File, Content)> {
    let mut all = Vec::new();
    for file in files {
        let content = match read_as_bytes(&file.slice(0, START_BYTES)).await.unwrap_or_default() {
            start if is_event_log(&start) => Content::EventLog,
            start if is_history(&start) => Content::History,
            _ => Content::Text,
        };
        all.push((file, content));
    }
    all
}

/// Reads them in order, and reports each.
pub fn read_each(files: Vec<File>, limit: Limit, report: Callback<Result<Attachment, Error>>) {
    spawn_local(async move {
        for file in files {
            let text = read_file(&file, limit).await;
            report.emit(text.map(|text| Attachment { name: file.name(), text: text.into() }));
        }
    });
}
