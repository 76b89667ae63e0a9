//! Spark logs the size of the memory that it manages. Worked backwards, that gives the heap that the JVM really had.

use super::context::Context;
use super::figures::{Figures, could_be_printed_as};
use crate::base::limits::LARGEST_SIZE;
use crate::base::units::{GIB, MIB};
use crate::base::words::amount::{self, Scale};
use crate::base::words::{Phrase, Term, say};
use crate::engines::spark::container_use::Jvm;
use crate::engines::spark::heap::Collector;
use crate::engines::spark::layout::{Fractions, RESERVED_BYTES, share};
use crate::engines::spark::{Version, conf};

/// Releases before 2.0 had other defaults, and JVMs differ, so only a larger gap proves that a setting was not in force.
const CLEAR_GAP: f64 = 1.35;

#[derive(Clone, Copy)]
pub struct ImpliedHeap {
    pub xmx: i64,
    /// `None` if no usual heap and collector give the figure exactly, so that `xmx` is only near.
    pub collector: Option<Collector>,
    /// The JVM for which the user asked for this heap.
    pub as_asked: Option<Jvm>,
}

impl ImpliedHeap {
    pub fn read(figures: &Figures, context: &Context) -> Option<Self> {
        let logged = figures.get("storage_limit_bytes")?;
        let exactly = |xmx, as_asked| {
            let gives_figure = |collector: &Collector| {
                could_be_printed_as(region(xmx, *collector, context) + off_heap(context), logged)
            };
            let collector = Collector::ALL.iter().copied().find(gives_figure)?;
            Some(Self { xmx, collector: Some(collector), as_asked })
        };
        let asked = Jvm::ALL.iter().find_map(|&jvm| {
            exactly(context.spark.size(jvm.memory_key()).filter(|xmx| (MIB..=LARGEST_SIZE).contains(xmx))?, Some(jvm))
        });
        // Whole gibibytes are the likelier.
        let mut usual = (1..=256).map(|count| count * GIB).chain((0..64).map(|count| count * GIB + GIB / 2));
        let roughly = || {
            let on_heap = Some(logged - off_heap(context)).filter(|bytes| *bytes > 0).unwrap_or(logged);
            let xmx = Some(heap_around(on_heap, context)).filter(|xmx| (0..=LARGEST_SIZE).contains(xmx))?;
            Some(Self { xmx, collector: None, as_asked: None })
        };
        asked.or_else(|| usual.find_map(|xmx| exactly(xmx, None))).or_else(roughly)
    }

    /// Whether a JVM started with this much could not have logged the figure.
    pub fn rules_out(self, asked: i64) -> bool {
        let ratio = asked as f64 / self.xmx as f64;
        self.as_asked.is_none() && ratio.max(1.0 / ratio) > CLEAR_GAP
    }
}

/// The heap, in whole MiB, of which Spark would manage about so much.
pub fn heap_around(region: i64, context: &Context) -> i64 {
    ((region as f64 / fraction(context)) as i64 / MIB * MIB).saturating_add(RESERVED_BYTES)
}

fn fraction(context: &Context) -> f64 {
    context.spark.text(conf::FRACTION).and_then(conf::java_double).unwrap_or(Fractions::DEFAULT.region)
}

/// The logged figure counts the size whether or not it is enabled.
fn off_heap(context: &Context) -> i64 {
    context.spark.size(conf::OFF_HEAP_SIZE).unwrap_or(0).max(0)
}

fn region(xmx: i64, collector: Collector, context: &Context) -> i64 {
    share(collector.max_memory(xmx, Version::V3_5) - RESERVED_BYTES, &[fraction(context)])
}

pub fn sum(figures: &Figures, context: &Context) -> Option<String> {
    let ImpliedHeap { xmx, collector, .. } = ImpliedHeap::read(figures, context)?;
    let collector = collector?;
    let mib = |bytes| Scale::spark(GIB).term("", bytes);
    let on_heap =
        (mib(collector.max_memory(xmx, Version::V3_5)) - mib(RESERVED_BYTES)) * Term::factor("", fraction(context));
    let whole = if off_heap(context) > 0 { on_heap + mib(off_heap(context)) } else { on_heap };
    let sum = whole.equals(mib(region(xmx, collector, context) + off_heap(context)).with_unit());
    Some(format!("-Xmx {} ({}) → {}", amount::spark(xmx), collector.name(), sum.text()?))
}

/// It calls the figure fine only if the user has said what they asked for.
pub fn verdict(figures: &Figures, context: &Context) -> Option<Phrase> {
    let implied = ImpliedHeap::read(figures, context)?;
    let heap = amount::spark(implied.xmx);
    Some(match implied.as_asked {
        Some(jvm) => say!("remedy-heap-as-asked", heap = heap, key = jvm.memory_key()),
        None => say!("remedy-heap-implied", heap = heap, exact = implied.collector.is_some()),
    })
}
