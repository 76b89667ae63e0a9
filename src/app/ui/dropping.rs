//! Files that are dropped anywhere on the page, or chosen on the case page.

use gloo::file::File;
use gloo::file::futures::read_as_bytes;
use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{FileSystemDirectoryEntry, FileSystemFileEntry};
use yew::Callback;
use yew::platform::spawn_local;

use crate::app::content::Content;
use crate::app::state::paste::Attachment;
use crate::app::uploads::Given;
use crate::base::error::Error;
use crate::base::limits::Limit;
use crate::widgets::browser::read_file;

/// Each item is a file, or the entry of a folder, which stands for the files in it.
pub async fn files_among(items: Vec<JsValue>) -> Vec<File> {
    let mut files = Vec::new();
    for item in items {
        // A file from another frame is no instance of this one's `File`, so the two are told apart by what they have.
        if js_sys::Reflect::has(&item, &"isDirectory".into()) == Ok(true) {
            files.extend(files_in(item.unchecked_into()).await.unwrap_or_default());
        } else {
            files.push(item.unchecked_into::<web_sys::File>().into());
        }
    }
    files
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

/// Each file with what it is.
pub async fn recognised(files: Vec<File>) -> Vec<Given<File>> {
    let mut all = Vec::new();
    for file in files {
        let content = Content::of(&read_as_bytes(&file.slice(0, Content::START_BYTES)).await.unwrap_or_default());
        all.push(Given { name: file.name(), content, file });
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
