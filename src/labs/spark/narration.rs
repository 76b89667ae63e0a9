//! An executor's beats, in words.

use super::block_names::BlockNames;
use super::sums::{self, BeatSums};
use crate::base::words::amount::Scale;
use crate::base::words::{Line, Phrase, say};
use crate::engines::spark::executor::{Eviction, Outcome, Refusal, Step};
use crate::engines::spark::layout::{Layout, Manager};
use crate::engines::spark::trace::{Ask, AskEnd, Beat, Event, Put, Trace};

pub fn scale_of(layout: &Layout) -> Scale {
    Scale::spark(layout.heap.max(layout.off_heap.total()))
}

/// "Unified manager".
pub fn title_of(manager: Manager) -> Phrase {
    match manager {
        Manager::Unified => say!("spark-unified-title"),
        Manager::Static => say!("spark-static-title"),
    }
}

/// "unified".
pub fn name_of(manager: Manager) -> Phrase {
    match manager {
        Manager::Unified => say!("spark-unified"),
        Manager::Static => say!("spark-static"),
    }
}

pub fn opening(layout: &Layout) -> Line {
    let scale = scale_of(layout);
    let split = layout.on_heap;
    if layout.manager == Manager::Static {
        let sentence = say!(
            "spark-opening-static",
            storage = scale.with_unit(split.storage),
            execution = scale.with_unit(split.execution)
        );
        let cache = sums::static_storage(layout).told(say!("spark-sum-static", side = "cache"));
        let tasks = sums::static_execution(layout).told(say!("spark-sum-static", side = "tasks"));
        return Line::new(sentence, vec![cache, tasks]);
    }
    let sentence =
        say!("spark-opening-unified", heap = scale.with_unit(layout.heap), shared = scale.with_unit(split.total()));
    Line::new(sentence, vec![sums::shared_region(layout).told(say!("spark-sum-region")), sums::mark(layout)])
}

/// The last beat also tells of the tasks that it leaves waiting.
pub fn narrate_in(trace: &Trace, beat: usize, names: BlockNames) -> Line {
    let line = narrate(&trace.beats[beat], &trace.layout, names);
    if !trace.is_stuck_after(beat) {
        return line;
    }
    Line { sentence: say!("spark-unfinished", sentence = line.sentence, count = trace.totals.unfinished_tasks), ..line }
}

pub fn narrate(beat: &Beat, layout: &Layout, names: BlockNames) -> Line {
    let scale = scale_of(layout);
    let narrator =
        Narrator { beat, scale, names, sums: BeatSums { beat, scale }, is_static: layout.manager == Manager::Static };
    let mut line = match beat.event {
        Event::Put(put) => narrator.put(put),
        Event::Read { block, bytes, outcome } => narrator.read(&names.name(block), bytes, outcome),
        Event::Ask(ask) => narrator.ask(ask),
        Event::Finished { task, released } => {
            let sentence = say!(
                "spark-finished",
                task = task,
                released = narrator.scale.with_unit(released),
                wall = narrator.is_static
            );
            Line::new(sentence, vec![narrator.sums.release(released)])
        }
        Event::Other { step, outcome } => narrator.other(step, outcome),
    };
    line.sums.extend(
        beat.woken.first().map(|wake| say!("spark-sum-woken", task = wake.task, others = beat.woken.len() - 1)),
    );
    line
}

struct Narrator<'a> {
    beat: &'a Beat,
    scale: Scale,
    names: BlockNames,
    sums: BeatSums<'a>,
    is_static: bool,
}

impl Narrator<'_> {
    fn put(&self, put: Put) -> Line {
        let block = say!("spark-block-subject", block = self.names.name(put.block), again = put.recomputed);
        let size = self.scale.with_unit(put.bytes);
        let Some(refusal) = put.refusal else {
            let borrowed = self.beat.after.storage_pool > self.beat.before.storage_pool;
            let sentence = match self.victims() {
                Some(victims) => say!("spark-stored-evicting", block = block, size = size, victims = victims),
                None if borrowed => say!("spark-stored-borrowing", block = block, size = size),
                None => say!("spark-stored", block = block, size = size),
            };
            return Line::new(sentence, self.sums.storing(put.bytes, put.unroll_peak));
        };
        let squeezed = self.beat.after.execution_used > 0 && !self.is_static;
        let cause = match refusal {
            _ if put.unroll_peak + refusal.asked() > put.bytes
                && put.bytes <= self.beat.after.idle()
                && !self.is_static =>
            {
                "unroll"
            }
            Refusal::TooBig { .. } if squeezed => "tasks",
            Refusal::TooBig { .. } => "size",
            Refusal::NoRoom { .. } if squeezed => "tasks",
            Refusal::NoRoom { .. } => "room",
        };
        let unrolled =
            (put.unroll_peak > 0).then(|| say!("spark-sum-unrolled", reserved = self.scale.number(put.unroll_peak)));
        let sums = unrolled.into_iter().chain([self.sums.refusal(refusal)]).collect();
        Line::new(say!("spark-not-stored", block = block, cause = cause, disk = put.level.has_disk()), sums)
    }

    fn read(&self, block: &str, bytes: i64, outcome: Outcome) -> Line {
        match (outcome, self.victims()) {
            (Outcome::Disk(refusal), _) => {
                Line::new(say!("spark-read-disk", block = block), vec![self.sums.refusal(refusal)])
            }
            (Outcome::Hit, _) => Line::new(
                say!("spark-hit", block = block),
                vec![say!("spark-sum-hit", size = self.scale.with_unit(bytes))],
            ),
            (_, Some(victims)) => Line::new(
                say!("spark-reloaded-evicting", block = block, victims = victims),
                self.sums.storing(bytes, 0),
            ),
            (_, None) => Line::new(say!("spark-reloaded", block = block), self.sums.storing(bytes, 0)),
        }
    }

    fn ask(&self, ask: Ask) -> Line {
        let scale = self.scale;
        let before = self.beat.before;
        let task = say!("spark-task-subject", task = ask.task, woken = ask.resumed);
        let mut sums = self.sums.reclaiming(ask);
        let granted = scale.with_unit(ask.granted);
        let evicted = self.beat.evicted.len();
        let sentence = match (ask.end, ask.short) {
            (AskEnd::Fails { wanted, got }, short) => {
                sums.extend(short.into_iter().flat_map(|attempt| self.sums.limits(attempt)));
                let sentence =
                    say!("spark-task-fails", task = task, wanted = scale.with_unit(wanted), got = scale.with_unit(got));
                let engine_line = Some(format!("Unable to acquire {wanted} bytes of memory, got {got}"));
                return Line { sentence, sums, engine_line };
            }
            (AskEnd::Sleeps, Some(attempt)) => {
                sums.extend(self.sums.floor(attempt));
                say!("spark-task-waits", task = task, spilled = ask.spills > 0)
            }
            (_, Some(attempt)) => {
                // The limit is the news; how the blocks went would make the line too long to follow.
                sums = self.sums.limits(attempt);
                let is_capped = attempt.cap() - attempt.held <= attempt.free;
                match ask.spills {
                    0 => say!("spark-task-short", task = task, granted = granted, capped = is_capped),
                    _ => say!(
                        "spark-task-spills",
                        task = task,
                        spilled = scale.with_unit(ask.spilled),
                        times = ask.spills,
                        capped = is_capped,
                        evicted = evicted
                    ),
                }
            }
            (_, None) => match self.victims() {
                Some(victims) => say!(
                    "spark-task-evicts",
                    task = task,
                    asked = granted,
                    free = scale.with_unit(before.idle()),
                    victims = victims
                ),
                None if self.beat.after.execution_pool > before.execution_pool => {
                    say!("spark-task-borrows", task = task, asked = granted)
                }
                None if ask.granted == 0 => say!("spark-task-has-room", task = task),
                None => say!("spark-task-granted", task = task, asked = granted),
            },
        };
        if sums.is_empty() {
            let held = self.beat.after.execution_used;
            sums.push(self.sums.execution(held - ask.granted.min(held), held));
        }
        Line::new(sentence, sums)
    }

    fn other(&self, step: Step, outcome: Outcome) -> Line {
        let block = step.block().map(|block| self.names.name(block)).unwrap_or_default();
        let bytes = if let Outcome::Released(released) = outcome { released } else { step.bytes().unwrap_or(0) };
        let id = match (step, outcome) {
            (Step::Unpin { .. }, Outcome::Done) => "spark-step-unpinned",
            (_, Outcome::Done) => "spark-step-unpersisted",
            (Step::Release { .. }, Outcome::Released(_)) => "spark-step-released",
            (_, Outcome::Released(_)) => "spark-step-unroll-released",
            (_, Outcome::Exists) => "spark-step-exists",
            (_, Outcome::Unsupported) => "spark-step-unsupported",
            (_, Outcome::Miss) => "spark-step-miss",
            (_, Outcome::Pinned) => "spark-step-pinned",
            (_, Outcome::Reserved) => "spark-step-reserved",
            (_, Outcome::Refused(_)) => "spark-step-refused",
            (_, Outcome::Blocked) => "spark-step-blocked",
            // The other outcomes have events of their own.
            _ => "spark-step-noop",
        };
        let sentence = say!(id, task = step.task().unwrap_or(0), block = block, size = self.scale.with_unit(bytes));
        let sums = match (step, outcome) {
            (_, Outcome::Reserved) => self.sums.storing(bytes, 0),
            (_, Outcome::Refused(refusal)) => vec![self.sums.refusal(refusal)],
            (Step::Release { .. }, Outcome::Released(_)) => vec![self.sums.release(bytes)],
            _ => Vec::new(),
        };
        Line::new(sentence, sums)
    }

    fn victims(&self) -> Option<Phrase> {
        let name = |eviction: Option<&Eviction>| eviction.map(|eviction| self.names.name(eviction.block));
        let evicted = &self.beat.evicted;
        Some(say!("spark-victims", count = evicted.len(), first = name(evicted.first())?, last = name(evicted.last())?))
    }
}
