//! The cluster as it stands after some of a trace's events.

use super::Admission;
use super::controller::{EventKind, Trace};
use super::wait::{Usage, Wait};

pub struct Moment {
    /// Of every pool, in the order admitted.
    pub running: Vec<usize>,
    /// Of every pool, in the order queued.
    pub queued: Vec<usize>,
    /// Those that run, and hold only the coordinator's share.
    pub released: Vec<usize>,
    pub usage: Usage,
}

impl Moment {
    pub fn after(events: usize, trace: &Trace, admission: &Admission) -> Self {
        let past = &trace.events[..events];
        let mut latest = vec![None; trace.fates.len()];
        for event in past.iter().filter(|event| event.kind != EventKind::Released) {
            latest[event.query] = Some(event.kind);
        }
        let usage = Usage::idle(admission);
        let mut moment = Self { running: Vec::new(), queued: Vec::new(), released: Vec::new(), usage };
        for event in past {
            let (query, fate) = (&admission.queries[event.query], &trace.fates[event.query]);
            match (event.kind, latest[event.query]) {
                (EventKind::Queued, Some(EventKind::Queued)) => moment.queued.push(event.query),
                (EventKind::Started | EventKind::Dequeued, Some(EventKind::Started | EventKind::Dequeued)) => {
                    moment.running.push(event.query);
                    moment.usage.start(query, fate, admission);
                }
                (EventKind::Released, Some(EventKind::Started | EventKind::Dequeued)) => {
                    moment.released.push(event.query);
                    moment.usage.release_executors(query, fate, admission);
                }
                _ => {}
            }
        }
        moment
    }

    pub fn obstacle(&self, query: usize, trace: &Trace, admission: &Admission) -> Option<Wait> {
        self.usage.obstacle(&admission.queries[query], &trace.fates[query].charge, admission)
    }
}
