//! The entries of the three advisors. Each keeps its scenario from one request to the next.

use std::cell::RefCell;

use crate::impala_day::advisor::DayAdvisor;
use crate::labs::advisor::LabAdvisor;
use crate::scenario::advisor::Server;
use crate::spark_job::advisor::JobAdvisor;

pub fn advise_on_lab(request: &str) -> String {
    thread_local!(static SERVER: RefCell<Server<LabAdvisor>> = RefCell::default());
    SERVER.with_borrow_mut(|server| server.reply(request))
}

pub fn advise_on_job(request: &str) -> String {
    thread_local!(static SERVER: RefCell<Server<JobAdvisor>> = RefCell::default());
    SERVER.with_borrow_mut(|server| server.reply(request))
}

pub fn advise_on_day(request: &str) -> String {
    thread_local!(static SERVER: RefCell<Server<DayAdvisor>> = RefCell::default());
    SERVER.with_borrow_mut(|server| server.reply(request))
}
