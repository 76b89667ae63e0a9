//! Plays tasks and blocks on one executor, through the manager's steps and nothing else.

use std::collections::{HashMap, HashSet, VecDeque};

use super::executor::{BlockId, ByMode, Executor, Level, Mode, Outcome, Step, TaskId, Wake};
use super::layout::Layout;
use super::operators::{Consumer, Holder, Reaction, Spill, unroll_totals};
use super::trace::{Ask, AskEnd, Event, Keep, Put, Trace, Tracer};
use crate::base::error::Error;

const BROADCAST: BlockId = BlockId::Broadcast(0);
/// The task that reads and computes blocks. It ends after each one, and no working task has its number.
const READER: TaskId = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Broadcast,
    Fetch(Fetch),
    Unpersist(BlockId),
    Grow(Growth),
    Finish(TaskId),
    FinishOldest,
}

/// Read a block, computing it if it is nowhere.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fetch {
    pub block: BlockId,
    pub bytes: i64,
    pub level: Level,
    pub is_unrolled: bool,
    /// The task that goes on reading it, so that it cannot be evicted until that task ends.
    pub for_task: Option<TaskId>,
}

/// A task takes in more rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Growth {
    pub task: TaskId,
    pub holder: Holder,
    pub bytes: i64,
    pub large_record: i64,
    /// Of this operator. What the task takes in after it goes to a new one.
    pub is_last: bool,
}

/// What is the same for every move.
#[derive(Clone, Copy)]
pub struct Setup {
    /// How many tasks run at once.
    pub slots: usize,
    pub page: ByMode<i64>,
    /// Every task reads the broadcast, if there is one.
    pub broadcast_bytes: i64,
}

struct Worker {
    consumer: Box<dyn Consumer>,
    /// Its earlier operators, which may still hold memory.
    earlier: Vec<Box<dyn Consumer>>,
    mode: Mode,
    has_all_input: bool,
    asleep: bool,
    /// Moves that came due while it slept.
    backlog: VecDeque<Move>,
}

pub struct Runner {
    setup: Setup,
    tracer: Tracer,
    turn: usize,
    workers: HashMap<TaskId, Worker>,
    /// The running tasks, oldest first.
    running: Vec<TaskId>,
    /// The tasks that have found every core busy, in order, each with the moves that have come due since.
    waiting_for_core: VecDeque<(TaskId, Vec<Move>)>,
    computed: HashSet<BlockId>,
    wakes: VecDeque<Wake>,
    pub spilled_by: HashMap<TaskId, i64>,
    pub ever_evicted: HashSet<BlockId>,
}

impl Runner {
    /// `turns` only sets room aside.
    pub fn new(layout: Layout, setup: Setup, keep: Keep, turns: usize) -> Self {
        Self {
            setup,
            tracer: Tracer::new(layout, keep, turns),
            turn: 0,
            workers: HashMap::new(),
            running: Vec::new(),
            waiting_for_core: VecDeque::new(),
            computed: HashSet::new(),
            wakes: VecDeque::new(),
            spilled_by: HashMap::new(),
            ever_evicted: HashSet::new(),
        }
    }

    pub fn play(&mut self, moves: impl IntoIterator<Item = Move>) -> Result<(), Error> {
        for what in moves {
            self.make(what)?;
            self.settle()?;
            self.turn += 1;
        }
        Ok(())
    }

    pub fn executor(&self) -> &Executor {
        &self.tracer.executor
    }

    pub fn has_failed(&self) -> bool {
        self.tracer.trace.totals.failed_tasks > 0
    }

    /// Between two stages of a long job. Only the totals stay, and the number of steps is returned.
    pub fn forget_tasks(&mut self) -> usize {
        self.workers.clear();
        self.spilled_by.clear();
        self.tracer.trace.beats.clear();
        self.tracer.trace.steps.drain(..).count()
    }

    pub fn into_trace(self) -> Trace {
        let mut trace = self.tracer.finish(self.waiting_for_core.len());
        // These tasks deal with a short grant themselves, by spilling.
        trace.totals.short_grants = 0;
        trace
    }

    /// Lets every task go on that a move has given memory or a core.
    fn settle(&mut self) -> Result<(), Error> {
        loop {
            if let Some(wake) = self.wakes.pop_front() {
                self.resume(wake)?;
            } else if self.running.len() < self.setup.slots
                && let Some((_, moves)) = self.waiting_for_core.pop_front()
            {
                moves.into_iter().try_for_each(|what| self.make(what))?;
            } else {
                return Ok(());
            }
        }
    }

    fn wait_for_core(&mut self, task: TaskId, what: Move) {
        match self.waiting_for_core.iter_mut().rfind(|(waiting, _)| *waiting == task) {
            Some((_, moves)) => moves.push(what),
            None => self.waiting_for_core.push_back((task, vec![what])),
        }
    }

    fn make(&mut self, what: Move) -> Result<(), Error> {
        if let Move::Grow(Growth { task, .. }) | Move::Finish(task) = what {
            match self.workers.get_mut(&task) {
                None if self.running.len() >= self.setup.slots => {
                    self.wait_for_core(task, what);
                    return Ok(());
                }
                Some(_) if !self.running.contains(&task) => return Ok(()),
                Some(worker) if worker.asleep => {
                    worker.backlog.push_back(what);
                    return Ok(());
                }
                _ => {}
            }
        }
        match what {
            // A broadcast arrives serialized, so its size is known and nothing is unrolled.
            Move::Broadcast => self.fetch(Fetch {
                block: BROADCAST,
                bytes: self.setup.broadcast_bytes.max(1),
                level: Level::MemoryAndDisk,
                is_unrolled: false,
                for_task: None,
            }),
            Move::Fetch(fetch) => self.fetch(fetch),
            Move::Unpersist(block) => self.unpersist(block),
            Move::Grow(growth) => self.grow(growth),
            Move::Finish(task) => self.finish(task),
            Move::FinishOldest => self.running.first().copied().map_or(Ok(()), |task| self.finish(task)),
        }
    }

    fn beat(&mut self, mode: Mode, event: Event) {
        let beat = self.tracer.beat(self.turn, mode, event);
        self.wakes.extend(&beat.woken);
        self.ever_evicted.extend(beat.evicted.iter().map(|eviction| eviction.block));
    }

    fn fetch(&mut self, fetch: Fetch) -> Result<(), Error> {
        let Fetch { block, bytes, level, for_task, .. } = fetch;
        let event = match self.tracer.issue(Step::Pin { task: READER, block })? {
            Outcome::Miss => self.compute(fetch)?,
            outcome => Event::Read { block, bytes, outcome },
        };
        let is_in_memory = self.executor().block(block).is_some_and(|block| block.last_use.is_some());
        if let Some(task) = for_task.filter(|_| is_in_memory) {
            self.tracer.issue(Step::Pin { task, block })?;
        }
        self.tracer.issue(Step::EndTask { task: READER })?;
        self.beat(level.mode(), event);
        Ok(())
    }

    fn compute(&mut self, Fetch { block, bytes, level, is_unrolled, .. }: Fetch) -> Result<Event, Error> {
        let recomputed = !self.computed.insert(block);
        let mut put = Put { block, bytes, level, recomputed, unroll_peak: 0, refusal: None };
        if is_unrolled {
            for total in unroll_totals(bytes) {
                let request = total - put.unroll_peak;
                match self.tracer.issue(Step::Unroll { task: READER, block, bytes: request, mode: level.mode() })? {
                    Outcome::Reserved => put.unroll_peak = total,
                    outcome => {
                        put.refusal = if let Outcome::Refused(refusal) = outcome { Some(refusal) } else { None };
                        break;
                    }
                }
            }
            self.tracer.issue(Step::ReleaseUnroll { task: READER, bytes: None, mode: level.mode() })?;
        }
        if put.refusal.is_none() || level.has_disk() {
            let step = Step::Cache { block, bytes, level };
            put.refusal = match self.tracer.issue(step)? {
                Outcome::Stored => None,
                Outcome::Disk(refusal) | Outcome::Refused(refusal) => Some(refusal),
                outcome => return Ok(Event::Other { step, outcome }),
            };
        }
        Ok(Event::Put(put))
    }

    fn unpersist(&mut self, block: BlockId) -> Result<(), Error> {
        let step = Step::Unpersist { block };
        let mode = self.executor().block(block).map_or(Mode::OnHeap, |block| block.level.mode());
        let outcome = self.tracer.issue(step)?;
        self.beat(mode, Event::Other { step, outcome });
        Ok(())
    }

    fn grow(&mut self, Growth { task, holder, bytes, large_record, is_last }: Growth) -> Result<(), Error> {
        // Pages go off the heap when it is enabled; collections are Java objects and never do.
        let mode = Mode::off_heap_if(self.tracer.trace.layout.off_heap_enabled && holder != Holder::Collection);
        let new_consumer = || holder.consumer(self.setup.page[mode]);
        if !self.workers.contains_key(&task) {
            self.running.push(task);
            if self.setup.broadcast_bytes > 0 {
                self.tracer.issue(Step::Pin { task, block: BROADCAST })?;
            }
        }
        let worker = self.workers.entry(task).or_insert_with(|| Worker {
            consumer: new_consumer(),
            earlier: Vec::new(),
            mode,
            has_all_input: false,
            asleep: false,
            backlog: VecDeque::new(),
        });
        if worker.has_all_input {
            release(&mut self.tracer, task, worker.consumer.hand_over(), worker.mode)?;
            worker.earlier.push(std::mem::replace(&mut worker.consumer, new_consumer()));
            worker.mode = mode;
        }
        worker.has_all_input = is_last;
        worker.consumer.feed(bytes, large_record);
        self.work(task, None)
    }

    fn resume(&mut self, Wake { task, granted }: Wake) -> Result<(), Error> {
        self.work(task, Some(granted))?;
        let backlog = self.workers.get_mut(&task).map(|worker| std::mem::take(&mut worker.backlog));
        backlog.into_iter().flatten().try_for_each(|what| self.make(what))
    }

    /// Asks, spills and asks again until the task has taken in its rows, sleeps or fails.
    fn work(&mut self, task: TaskId, mut woken_with: Option<i64>) -> Result<(), Error> {
        let Some(worker) = self.workers.get_mut(&task) else { return Ok(()) };
        let mode = worker.mode;
        let mut ask = Ask { resumed: woken_with.is_some(), ..Ask::by(task) };
        while ask.end == AskEnd::GoesOn {
            let Some(bytes) = worker.consumer.next_request() else {
                if let Some(rest) = worker.has_all_input.then(|| worker.consumer.close()).flatten() {
                    spill(&mut self.tracer, &mut ask, rest, mode)?;
                }
                break;
            };
            let granted = match woken_with.take() {
                Some(granted) => granted,
                None => {
                    let Outcome::Attempted(attempt) = self.tracer.issue(Step::Acquire { task, bytes, mode })? else {
                        break;
                    };
                    ask.short = (attempt.granted < bytes).then_some(attempt).or(ask.short);
                    if attempt.sleeps {
                        ask.end = AskEnd::Sleeps;
                        break;
                    }
                    attempt.granted
                }
            };
            ask.granted = ask.granted.saturating_add(granted);
            match worker.react(bytes, granted) {
                Reaction::GoOn => {}
                Reaction::Release(bytes) => release(&mut self.tracer, task, bytes, mode)?,
                Reaction::Spill(written) => spill(&mut self.tracer, &mut ask, written, mode)?,
                Reaction::Fail { wanted, got } => {
                    self.tracer.issue(Step::EndTask { task })?;
                    self.running.retain(|&running| running != task);
                    ask.end = AskEnd::Fails { wanted, got };
                }
            }
        }
        worker.asleep = ask.end == AskEnd::Sleeps;
        if ask.spilled > 0 {
            let total = self.spilled_by.entry(task).or_default();
            *total = total.saturating_add(ask.spilled);
        }
        self.beat(mode, Event::Ask(ask));
        Ok(())
    }

    fn finish(&mut self, task: TaskId) -> Result<(), Error> {
        self.running.retain(|&running| running != task);
        let mode = self.workers.get(&task).map_or(Mode::OnHeap, |worker| worker.mode);
        if let Outcome::Released(released) = self.tracer.issue(Step::EndTask { task })? {
            self.beat(mode, Event::Finished { task, released });
        }
        Ok(())
    }
}

impl Worker {
    /// A finished sort of the same task is spilled before the operator that is short.
    fn react(&mut self, asked: i64, granted: i64) -> Reaction {
        let mut earlier = self.earlier.iter_mut().filter(|_| granted < asked);
        match earlier.find_map(|other| other.spill_for_another()) {
            Some(other) => Reaction::Spill(Spill { release: other.release + granted, ..other }),
            None => self.consumer.react(granted),
        }
    }
}

fn release(tracer: &mut Tracer, task: TaskId, bytes: i64, mode: Mode) -> Result<(), Error> {
    if bytes > 0 {
        tracer.issue(Step::Release { task, bytes: Some(bytes), mode })?;
    }
    Ok(())
}

fn spill(tracer: &mut Tracer, ask: &mut Ask, Spill { release, written }: Spill, mode: Mode) -> Result<(), Error> {
    ask.first_spill.get_or_insert(tracer.trace.steps.len());
    tracer.issue(Step::Release { task: ask.task, bytes: (release > 0).then_some(release), mode })?;
    ask.spilled += written;
    ask.spills += 1;
    Ok(())
}
