//! Puts questions to an advisor in its worker, so that they never hold up a frame.

use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::text::failure_notice;
use super::worker::{Worker, WorkerFailed};
use crate::base::words::say;
use crate::scenario::Scenario;
use crate::scenario::advisor::{Advisor, Reply};
use crate::scenario::inquiry::Inquiry;

/// An inquiry, and the worker that answers it.
struct Connection<A: Advisor> {
    inquiry: RefCell<Inquiry<A>>,
    worker: Worker,
    redraw: UseForceUpdateHandle,
}

impl<A: Advisor> Connection<A> {
    fn new(redraw: UseForceUpdateHandle) -> Rc<Self> {
        Rc::new_cyclic(|connection: &Weak<Self>| {
            let connection = connection.clone();
            let receive =
                Callback::from(move |reply| connection.upgrade().iter().for_each(|open| open.receive(&reply)));
            Self { inquiry: RefCell::default(), worker: Worker::new(A::PROGRAM, receive), redraw }
        })
    }

    fn go_on(&self) {
        let request = self.inquiry.borrow_mut().next_request();
        if let Some(request) = request {
            self.worker.send(&request, &[]);
        }
    }

    fn receive(&self, reply: &Result<Reply<A::Answer>, WorkerFailed>) {
        match reply {
            Ok(reply) => self.inquiry.borrow_mut().receive(reply.clone()),
            Err(WorkerFailed) => self.inquiry.borrow_mut().fail(say!("advice-failed")),
        }
        self.go_on();
        self.redraw.force_update();
    }
}

pub struct Advice<A: Advisor> {
    connection: Rc<Connection<A>>,
    /// Says why there are no answers, with a button that tries again. It is empty while all is well.
    pub alert: Html,
}

impl<A: Advisor> Advice<A> {
    pub fn inquiry(&self) -> Ref<'_, Inquiry<A>> {
        self.connection.inquiry.borrow()
    }
}

/// Asks the questions once the scenario has rested for `delay_ms`, and draws again as answers arrive.
#[hook]
pub fn use_advice<A: Advisor>(scenario: Scenario<A::Model>, questions: Vec<A::Question>, delay_ms: u32) -> Advice<A> {
    let redraw = use_force_update();
    let connection = (*use_memo((), |()| Connection::<A>::new(redraw))).clone();
    let retries = use_state(|| 0_u32);
    // The timer is dropped, and so cancelled, when the scenario changes again.
    use_memo((scenario.clone(), questions.clone(), *retries), |_| {
        connection.inquiry.borrow_mut().withdraw(!questions.is_empty());
        let connection = connection.clone();
        Timeout::new(delay_ms, move || {
            let was_stale = connection.inquiry.borrow().is_stale;
            connection.inquiry.borrow_mut().ask(&scenario, &questions);
            connection.go_on();
            if connection.inquiry.borrow().is_stale != was_stale {
                connection.redraw.force_update();
            }
        })
    });
    let alert = match &connection.inquiry.borrow().failure {
        Some(reason) => failure_notice(reason, Callback::from(move |_| retries.set(*retries + 1))),
        None => Html::default(),
    };
    Advice { connection, alert }
}
