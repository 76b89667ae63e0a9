//! The `spark-workload` scenario: cached datasets and working tasks that react to what the manager gives them.
//!
//! The manager's answers are exact; what the tasks ask for is a model of Spark's operators.

mod program;

use super::conf::{self, Conf};
use super::executor::{BlockId, ByMode, Level};
use super::heap::{self, Collector};
use super::layout::{Layout, Manager};
use super::operators::{Holder, RowKind, Rows, page_size};
use super::runner::{Runner, Setup};
use super::script;
use super::size::{read_size, read_size_or};
use super::trace::{Keep, Trace};
use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::limits;
use crate::base::names::named_enum;
use crate::base::units::MIB;

pub const DEFAULT_CORES: i64 = 1;
pub const DEFAULT_PASSES: i64 = 2;
const DEFAULT_ROW_BYTES: i64 = 100;

#[derive(Clone, Debug)]
pub struct Workload {
    pub conf: Conf,
    /// `None` leaves it to the release's usual one.
    pub collector: Option<Collector>,
    /// The first is RDD 1, and so on.
    pub datasets: Vec<Dataset>,
    /// How often every dataset is read. The tasks run between two passes.
    pub passes: i64,
    pub broadcast_bytes: i64,
    pub tasks: Tasks,
    pub by_hand: Vec<Poke>,
}

#[derive(Clone, Copy, Debug)]
pub struct Dataset {
    pub blocks: i64,
    pub block_bytes: i64,
    pub level: Level,
    /// Its blocks are made row by row. Otherwise the size of each is known when it is cached.
    pub is_unrolled: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Tasks {
    pub count: i64,
    pub working_set_bytes: i64,
    /// A sort needs this much in one piece.
    pub largest_record_bytes: i64,
    /// What a sort asks for at a time. 0 leaves it to Spark's default.
    pub page_bytes: i64,
    pub operator: Operator,
    /// For a DataFrame's operators, whose arrays grow with the number of rows.
    pub row_bytes: i64,
    /// They also run before the first pass, and still hold memory when it begins.
    pub start_first: bool,
}

named_enum! {
    pub enum Operator {
        /// By its pages alone.
        Sort = "sort",
        /// An RDD's.
        Aggregate = "aggregate",
        DataFrameSort = "dataframe_sort",
        DataFrameAggregate = "dataframe_aggregate",
    }
}

impl Tasks {
    pub fn holder(self) -> Holder {
        let rows = |kind| Holder::Rows(Rows { kind, row_bytes: self.row_bytes });
        match self.operator {
            Operator::Sort => Holder::Pages,
            Operator::Aggregate => Holder::Collection,
            Operator::DataFrameSort => rows(RowKind::Sort),
            Operator::DataFrameAggregate => rows(RowKind::Aggregate),
        }
    }
}

/// Something the user does, after `at` moves of the workload's own.
#[derive(Clone, Copy, Debug)]
pub struct Poke {
    pub at: i64,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Cache,
    Start,
    Finish,
    Read(BlockId),
}

named_enum! {
    /// The `do` of a poke in a file.
    pub enum Verb {
        Cache = "cache",
        Start = "start",
        Finish = "finish",
        Read = "read",
    }
}

impl Workload {
    pub const KEYS: &[&str] = &["spark", "collector", "conf", "datasets", "passes", "broadcast", "tasks", "by_hand"];

    pub fn read(scenario: &Field) -> Result<Self, Error> {
        let conf = Conf::read(scenario)?;
        Ok(Self {
            collector: scenario.get("collector").maybe(Field::choice)?,
            conf,
            datasets: scenario
                .get("datasets")
                .maybe(|list| list.list(limits::DATASETS, read_dataset))?
                .unwrap_or_default(),
            passes: scenario.get("passes").integer_or(DEFAULT_PASSES, 1..=limits::MOVES.most)?,
            broadcast_bytes: read_size_or(0, &scenario.get("broadcast"))?,
            tasks: read_tasks(&scenario.get("tasks"))?,
            by_hand: scenario.get("by_hand").maybe(|list| list.list(limits::MOVES, read_poke))?.unwrap_or_default(),
        })
    }

    pub fn collector(&self) -> Collector {
        self.collector.unwrap_or(Collector::default_for(self.conf.version))
    }

    /// In local mode there is no executor: the driver's JVM runs the tasks.
    pub fn is_local(&self) -> bool {
        self.conf.local_threads().is_some()
    }

    pub fn heap(&self) -> Result<i64, Error> {
        let xmx = if self.is_local() { heap::driver_xmx(&self.conf)? } else { heap::executor_xmx(&self.conf)? };
        Ok(self.conf.integer(conf::HEAP)?.unwrap_or_else(|| self.collector().max_memory(xmx, self.conf.version)))
    }

    /// How many tasks run at once.
    pub fn slots(&self) -> Result<i64, Error> {
        let cores = match self.conf.local_threads() {
            Some(threads) => threads,
            None => self.conf.count(conf::EXECUTOR_CORES)?.unwrap_or(DEFAULT_CORES),
        };
        let slots = self.conf.task_slots(cores)?;
        limits::CORES.check(slots)?;
        Ok(slots)
    }

    pub fn trace(&self, manager: Manager, keep: Keep) -> Result<Trace, Error> {
        let layout = Layout::new(&self.conf, self.heap()?, manager)?;
        let entries = program::moves(self)?;
        let slots = self.slots()?;
        let page = ByMode::new(|mode| match self.tasks.page_bytes {
            0 => page_size(layout.split(mode).execution, slots),
            given => given,
        });
        let setup = Setup { slots: slots as usize, page, broadcast_bytes: self.broadcast_bytes };
        let mut runner = Runner::new(layout, setup, keep, entries.len());
        runner.play(entries.iter().map(|entry| entry.what))?;
        Ok(runner.into_trace())
    }

    /// How many of the workload's own moves are among the first `turns`: the `at` of a poke made then.
    pub fn own_moves_in(&self, turns: usize) -> i64 {
        let moves = program::moves(self).unwrap_or_default();
        moves.iter().take(turns).filter(|entry| !entry.by_hand).count() as i64
    }
}

fn read_dataset(dataset: &Field) -> Result<Dataset, Error> {
    dataset.only(&["blocks", "block_size", "level", "unroll"])?;
    Ok(Dataset {
        blocks: dataset.get("blocks").integer(0..=limits::MOVES.most)?,
        block_bytes: read_size(&dataset.get("block_size"), 1)?,
        level: dataset.get("level").choice_or(Level::MemoryOnly)?,
        is_unrolled: dataset.get("unroll").flag_or(true)?,
    })
}

fn read_tasks(tasks: &Field) -> Result<Tasks, Error> {
    tasks.maybe(|tasks| {
        tasks.only(&["count", "working_set", "largest_record", "page_size", "operator", "row_size", "start_first"])
    })?;
    Ok(Tasks {
        count: tasks.get("count").integer_or(0, 0..=limits::MOVES.most)?,
        working_set_bytes: read_size_or(0, &tasks.get("working_set"))?,
        largest_record_bytes: read_size_or(0, &tasks.get("largest_record"))?,
        page_bytes: tasks.get("page_size").maybe(|size| read_size(size, MIB))?.unwrap_or(0),
        operator: tasks.get("operator").choice_or(Operator::Sort)?,
        row_bytes: tasks.get("row_size").maybe(|size| read_size(size, 8))?.unwrap_or(DEFAULT_ROW_BYTES),
        start_first: tasks.get("start_first").flag_or(false)?,
    })
}

fn read_poke(poke: &Field) -> Result<Poke, Error> {
    poke.only(&["at", "do", "block"])?;
    let action = match poke.get("do").choice()? {
        Verb::Cache => Action::Cache,
        Verb::Start => Action::Start,
        Verb::Finish => Action::Finish,
        Verb::Read => Action::Read(script::read_block(&poke.get("block"))?),
    };
    Ok(Poke { at: poke.get("at").integer(0..=i64::MAX)?, action })
}
