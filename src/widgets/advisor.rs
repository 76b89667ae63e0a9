//! Runs strips, maps and fixes in a worker, so that they never hold up a frame.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::text::failure_notice;
use super::worker::{self, Program, Worker, WorkerFailed};
use crate::base::words::say;
use crate::labs::advisor::{Advisor, Question, Reply, Request};
use crate::scenario::inquiry::{Answers, Inquiry, Subject};

impl Program for Advisor {
    type Request = Request;
    type Answer = Reply;

    const SCRIPT: &'static str = "page.js";

    /// The page's own, which saves fetching and compiling it again.
    fn wasm() -> Option<JsValue> {
        Some(wasm_bindgen::module())
    }
}

/// Answers one request inside the worker.
pub fn answer_as_advisor(request: &str) -> String {
    thread_local!(static ADVISOR: RefCell<Advisor> = RefCell::default());
    ADVISOR.with_borrow_mut(|advisor| worker::serve::<Advisor>(request, |request| advisor.reply(request)))
}

/// An inquiry, and the worker that answers it.
struct Connection {
    inquiry: RefCell<Inquiry>,
    worker: RefCell<Option<Worker<Advisor>>>,
    redraw: UseForceUpdateHandle,
}

impl Connection {
    fn send_next(self: &Rc<Self>) {
        let request = self.inquiry.borrow_mut().next_request();
        if let Some(request) = request
            && self.send(&request).is_err()
        {
            self.fail();
        }
    }

    fn send(self: &Rc<Self>, request: &Request) -> Result<(), WorkerFailed> {
        let worker = self.worker.take().map_or_else(|| self.start_worker(), Ok)?;
        worker.send(request)?;
        self.worker.replace(Some(worker));
        Ok(())
    }

    fn start_worker(self: &Rc<Self>) -> Result<Worker<Advisor>, WorkerFailed> {
        let connection = Rc::downgrade(self);
        Worker::start(Callback::from(move |reply| match (connection.upgrade(), reply) {
            (Some(connection), Ok(reply)) => connection.receive(reply),
            (Some(connection), Err(WorkerFailed)) => connection.fail(),
            (None, _) => {}
        }))
    }

    fn receive(self: &Rc<Self>, reply: Reply) {
        let has_news = self.inquiry.borrow_mut().receive(reply);
        self.send_next();
        if has_news {
            self.redraw.force_update();
        }
    }

    fn fail(&self) {
        self.worker.take();
        self.inquiry.borrow_mut().fail(say!("advice-failed"));
        self.redraw.force_update();
    }
}

pub struct Advice {
    pub answers: Answers,
    /// Says why there are no answers, with a button that tries again. It is empty while all is well.
    pub alert: Html,
}

/// Asks the questions once the scenario has rested for `delay_ms`, and draws again as answers arrive.
#[hook]
pub fn use_advice(subject: Subject, questions: Vec<Question>, delay_ms: u32) -> Advice {
    let redraw = use_force_update();
    let connection = use_memo((), |()| Connection { inquiry: RefCell::default(), worker: RefCell::default(), redraw });
    let retries = use_state(|| 0_u32);
    use_memo((subject.at, subject.gauge), |_| connection.inquiry.borrow_mut().forget_answers());
    // The timer is dropped, and so cancelled, when the scenario changes again.
    use_memo((subject.clone(), questions.clone(), *retries), |_| {
        connection.inquiry.borrow_mut().withdraw(!questions.is_empty());
        let connection = connection.clone();
        Timeout::new(delay_ms, move || {
            connection.inquiry.borrow_mut().ask(&subject, &questions);
            connection.send_next();
        })
    });
    let answers = connection.inquiry.borrow().answers.clone();
    let alert = match &answers.failure {
        Some(reason) => failure_notice(reason, Callback::from(move |_| retries.set(*retries + 1))),
        None => Html::default(),
    };
    Advice { answers, alert }
}
