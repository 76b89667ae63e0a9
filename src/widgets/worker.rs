//! Work off the main thread. Requests and answers are typed values, which travel as JSON through `worker.js`.

use std::marker::PhantomData;

use gloo::events::EventListener;
use gloo::file::File;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};
use yew::Callback;

use super::files;

/// What runs in a worker. It answers requests in the order that they were sent.
pub trait Program {
    type Request: Serialize + DeserializeOwned;
    type Answer: Serialize + DeserializeOwned + 'static;

    /// The name of the script that wasm-bindgen wrote for it.
    const SCRIPT: &'static str;

    /// Its compiled module, or the address of its wasm.
    fn wasm() -> Option<JsValue>;
}

/// The worker could not be downloaded, or has crashed. It answers nothing more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkerFailed;

/// Dropping it stops the worker.
pub struct Worker<P: Program> {
    inner: web_sys::Worker,
    _listeners: [EventListener; 2],
    program: PhantomData<P>,
}

impl<P: Program> Worker<P> {
    pub fn start(receive: Callback<Result<P::Answer, WorkerFailed>>) -> Result<Self, WorkerFailed> {
        let inner = spawn(P::SCRIPT, P::wasm()).ok_or(WorkerFailed)?;
        let on_error = EventListener::new(&inner, "error", {
            let receive = receive.clone();
            move |_| {
                files::note_failure();
                receive.emit(Err(WorkerFailed));
            }
        });
        let on_message = EventListener::new(&inner, "message", move |event| {
            let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            receive.emit(serde_json::from_str(&json).map_err(|_| WorkerFailed));
        });
        Ok(Self { inner, _listeners: [on_message, on_error], program: PhantomData })
    }

    pub fn send(&self, request: &P::Request) -> Result<(), WorkerFailed> {
        self.send_with_files(request, &[])
    }

    /// The worker reads the files itself, so that they are never in memory as a whole.
    pub fn send_with_files(&self, request: &P::Request, files: &[File]) -> Result<(), WorkerFailed> {
        let files: js_sys::Array = files.iter().map(AsRef::<web_sys::File>::as_ref).collect();
        let json = serde_json::to_string(request).map_err(|_| WorkerFailed)?;
        self.inner.post_message(&js_sys::Array::of2(&json.into(), &files)).map_err(|_| WorkerFailed)
    }
}

impl<P: Program> Drop for Worker<P> {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}

fn spawn(script: &str, wasm: Option<JsValue>) -> Option<web_sys::Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = web_sys::Worker::new_with_options(&files::address_of("worker.js")?, &options).ok()?;
    let program = js_sys::Object::new();
    js_sys::Reflect::set(&program, &"script".into(), &files::address_of(script)?.into()).ok()?;
    js_sys::Reflect::set(&program, &"wasm".into(), &wasm?).ok()?;
    worker.post_message(&program).ok()?;
    Some(worker)
}

/// The worker's side. A request that cannot be read gets an answer that cannot be read, which the page takes as a
/// failure.
pub fn serve<P: Program>(request: &str, answer: impl FnOnce(P::Request) -> P::Answer) -> String {
    let answered = serde_json::from_str(request).and_then(|request| serde_json::to_string(&answer(request)));
    answered.unwrap_or_default()
}

/// The worker's side too: an answer before the last, to say how far it has got.
pub fn tell_meanwhile<P: Program>(answer: &P::Answer) {
    let scope: web_sys::DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(&serde_json::to_string(answer).unwrap_or_default().into()).ok();
}
