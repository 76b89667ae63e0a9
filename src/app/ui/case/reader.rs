//! Reading a paste in a worker, so that a long log never freezes the page.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::program::{Answer, Reader, Request};
use crate::app::state::paste::{Edit, Paste};
use crate::base::words::Phrase;
use crate::diagnose::Reading;
use crate::widgets::worker::{Worker, WorkerFailed};

const TYPING_PAUSE_MS: u32 = 150;

#[derive(Clone, Default)]
pub enum Outcome {
    /// There is no text, or none has been read yet.
    #[default]
    Nothing,
    Read(Rc<Reading>),
    Refused(Phrase),
    WorkerFailed,
}

#[derive(Clone, Default)]
pub struct Progress {
    /// Of the last paste that was read.
    pub outcome: Outcome,
    /// Whether a newer one is being read.
    pub is_busy: bool,
}

struct Connection {
    progress: RefCell<Progress>,
    /// A worker that owes an answer, and one that does not. Only one of them exists at a time.
    busy_worker: RefCell<Option<Worker<Reader>>>,
    idle_worker: RefCell<Option<Worker<Reader>>>,
    redraw: UseForceUpdateHandle,
    edit: Callback<Edit>,
}

impl Connection {
    fn read(self: &Rc<Self>, paste: &Paste) -> Result<(), WorkerFailed> {
        let worker = self.idle_worker.take().map_or_else(|| self.start_worker(), Ok)?;
        worker.send(&Request::Texts(paste.texts().into_iter().map(String::from).collect()))?;
        self.busy_worker.replace(Some(worker));
        Ok(())
    }

    fn start_worker(self: &Rc<Self>) -> Result<Worker<Reader>, WorkerFailed> {
        let connection = Rc::downgrade(self);
        Worker::start(Callback::from(move |answer| {
            if let Some(connection) = connection.upgrade() {
                connection.receive(answer);
            }
        }))
    }

    fn receive(&self, answer: Result<Answer, WorkerFailed>) {
        if let Ok(Answer::Progress { .. }) = answer {
            return;
        }
        let worker = self.busy_worker.take();
        self.idle_worker.replace(worker.filter(|_| answer.is_ok()));
        let outcome = match answer {
            Ok(Answer::Read(reading)) => {
                reading.numbers.iter().for_each(|numbers| self.edit.emit(Edit::TablesRead(numbers.clone())));
                Outcome::Read(reading.into())
            }
            Ok(Answer::Refused(reason)) => Outcome::Refused(reason),
            Ok(Answer::Progress { .. }) | Err(WorkerFailed) => Outcome::WorkerFailed,
        };
        self.progress.replace(Progress { outcome, is_busy: false });
        self.redraw.force_update();
    }
}

/// Reads the paste whenever it or the number of `retries` changes.
#[hook]
pub fn use_reading(paste: &Paste, retries: u32, edit: &Callback<Edit>) -> Progress {
    let redraw = use_force_update();
    let connection = use_memo((), |()| Connection {
        progress: RefCell::default(),
        busy_worker: RefCell::default(),
        idle_worker: RefCell::default(),
        redraw,
        edit: edit.clone(),
    });
    use_memo((paste.text.clone(), paste.files.clone(), retries), |_| {
        // A worker that is still on an earlier text is stopped, so that only the answer to this one can come.
        connection.busy_worker.take();
        if paste.texts().is_empty() {
            connection.progress.take();
            return None;
        }
        connection.progress.borrow_mut().is_busy = true;
        let connection = connection.clone();
        let paste = paste.clone();
        Some(Timeout::new(TYPING_PAUSE_MS, move || {
            if let Err(failure) = connection.read(&paste) {
                connection.receive(Err(failure));
            }
        }))
    });
    connection.progress.borrow().clone()
}
