//! Work off the main thread. Requests and answers are typed values, which travel as JSON through `static/worker.js`.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::file::File;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};
use yew::Callback;

use super::files;
use crate::scenario::advisor::Program;

/// The worker could not be downloaded, or has crashed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkerFailed;

/// It starts at the first request, and again at the first after it has failed or been stopped. Dropping it stops it.
pub struct Worker {
    program: Program,
    /// With the JSON of each answer.
    receive: Callback<Result<String, WorkerFailed>>,
    running: Rc<RefCell<Option<Running>>>,
}

struct Running {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Answers come in the order of their requests.
    pub fn new<Answer: DeserializeOwned + 'static>(
        program: Program,
        receive: Callback<Result<Answer, WorkerFailed>>,
    ) -> Self {
        let running = Rc::new(RefCell::new(None));
        let to_stop = Rc::downgrade(&running);
        let receive = receive.reform(move |json: Result<String, WorkerFailed>| {
            let answer = json.and_then(|json| serde_json::from_str(&json).map_err(|_| WorkerFailed));
            if let Some(running) = to_stop.upgrade().filter(|_| answer.is_err()) {
                files::note_failure();
                running.take();
            }
            answer
        });
        Self { program, receive, running }
    }

    /// The worker reads any files itself, so that they are never in memory as a whole.
    pub fn send(&self, request: &impl Serialize, files: &[File]) {
        if serde_json::to_string(request).ok().and_then(|json| self.post(json, files)).is_none() {
            self.receive.emit(Err(WorkerFailed));
        }
    }

    /// No answer to an earlier request comes after this.
    pub fn stop(&self) {
        self.running.take();
    }

    fn post(&self, json: String, files: &[File]) -> Option<()> {
        let running = self.running.take().or_else(|| self.start())?;
        let files: js_sys::Array = files.iter().map(AsRef::<web_sys::File>::as_ref).collect();
        running.worker.post_message(&js_sys::Array::of2(&json.into(), &files)).ok()?;
        self.running.replace(Some(running));
        Some(())
    }

    fn start(&self) -> Option<Running> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = web_sys::Worker::new_with_options(&files::address_of("worker.js")?, &options).ok()?;
        let Program { name, function } = self.program;
        // The page's own compiled module saves fetching and compiling it again.
        let is_own = files::program() == name;
        let wasm = if is_own { wasm_bindgen::module() } else { files::address_of(&format!("{name}_bg.wasm"))?.into() };
        let script = files::address_of(&format!("{name}.js"))?;
        worker.post_message(&js_sys::Array::of3(&script.into(), &wasm, &function.into())).ok()?;
        let [on_message, on_error] = [self.receive.clone(), self.receive.clone()];
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                on_message.emit(event.unchecked_ref::<MessageEvent>().data().as_string().ok_or(WorkerFailed))
            }),
            EventListener::new(&worker, "error", move |_| on_error.emit(Err(WorkerFailed))),
        ];
        Some(Running { worker, _listeners: listeners })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
