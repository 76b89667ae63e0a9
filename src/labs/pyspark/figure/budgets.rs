//! Under the processes: how the driver's machine and an executor's container are divided among them.

use super::processes::{Layout, parts};
use crate::base::tone::Tone;
use crate::base::units::MIB;
use crate::base::words::{Phrase, say};
use crate::drawing::{Canvas, Fill, Rect, body, body_bold, rect, small, small_bold};
use crate::engines::spark::container::Container;
use crate::labs::pyspark::ApplicationRun;

/// From the bottom of the processes to a bar.
const WIDE_DEPTH: f64 = 46.0;
const NARROW_DEPTH: f64 = 16.0;
const WIDE_HEIGHT: f64 = 30.0;
const NARROW_HEIGHT: f64 = 20.0;
/// From the bottom of a bar to the baseline of its title, and from there to each line of its key.
const TITLE_DEPTH: f64 = 19.0;
const KEY_LEADING: f64 = 18.0;
const SWATCH: f64 = 11.0;

struct Share {
    /// The message that names it in the key.
    name: &'static str,
    bytes: i64,
    fill: Fill,
    /// The process that lives in it, from which a funnel leads down.
    process: Option<Rect>,
}

struct Budget {
    title: Phrase,
    total: Phrase,
    shares: Vec<Share>,
    key_columns: usize,
}

/// Adds them below the processes.
pub fn draw(canvas: &mut Canvas, layout: &Layout, run: &ApplicationRun) {
    let container = run.outcome.executors.container;
    if canvas.is_narrow() {
        let bar = rect(0.0, layout.worker.bottom() + NARROW_DEPTH, canvas.width, NARROW_HEIGHT);
        return canvas.part(parts::CONTAINER_BUDGET, |canvas| {
            canvas.height = container_budget(container, None).draw(canvas, bar) - 8.0;
        });
    }
    let bar_under =
        |left: Rect, right: Rect| rect(left.x, left.bottom() + WIDE_DEPTH, right.right() - left.x, WIDE_HEIGHT);
    canvas.part(parts::MACHINE_BUDGET, |canvas| {
        let bar = bar_under(layout.python, layout.jvm);
        let next_baseline = machine_budget(Some(layout), run).draw(canvas, bar);
        let bottom = canvas.paragraph((bar.x, next_baseline + 4.0), bar.width, small(say!("job-non-heap")).muted());
        canvas.extend_to(bottom - 2.0);
    });
    canvas.part(parts::CONTAINER_BUDGET, |canvas| {
        let bar = bar_under(layout.executor, layout.worker);
        let next_baseline = container_budget(container, Some(layout)).draw(canvas, bar);
        let totals = run.outcome.container_totals;
        let compared = say!(
            "job-platforms",
            yarn = totals.yarn / MIB,
            client = totals.kubernetes_client / MIB,
            cluster = totals.kubernetes_cluster / MIB
        );
        let bottom = canvas.paragraph((bar.x, next_baseline + 4.0), bar.width, small(compared).muted());
        canvas.extend_to(bottom - 2.0);
    });
}

pub fn draw_machine_alone(canvas: &mut Canvas, run: &ApplicationRun) {
    let bar = rect(0.0, 0.0, canvas.width, 2.0 * NARROW_HEIGHT);
    canvas.height = machine_budget(None, run).draw(canvas, bar) - KEY_LEADING + 4.0;
}

/// Without a layout it has no funnels.
fn machine_budget(layout: Option<&Layout>, ApplicationRun { job, outcome }: &ApplicationRun) -> Budget {
    let heap = outcome.driver.heap;
    Budget {
        title: say!("job-machine-title"),
        total: say!("job-machine-total", total = job.machine_memory / MIB),
        shares: vec![
            Share {
                name: "job-part-rest",
                bytes: (job.machine_memory - heap).max(0),
                fill: Fill::Line,
                process: layout.map(|layout| layout.python),
            },
            Share { name: "job-part-heap", bytes: heap, fill: Fill::Ink, process: layout.map(|layout| layout.jvm) },
        ],
        key_columns: 1,
    }
}

/// Without a layout it has no funnels.
fn container_budget(container: Container, layout: Option<&Layout>) -> Budget {
    let workers = layout.map(|layout| layout.worker);
    let (in_overhead, in_own_share) = if container.python > 0 { (None, workers) } else { (workers, None) };
    Budget {
        title: say!("job-container-title"),
        total: say!("job-container-total", total = container.total() / MIB),
        shares: vec![
            Share {
                name: "job-part-heap",
                bytes: container.heap,
                fill: Fill::Ink,
                process: layout.map(|layout| layout.executor),
            },
            Share {
                name: "job-part-off-heap",
                bytes: container.off_heap,
                fill: Fill::Solid(Tone::Data),
                process: None,
            },
            Share { name: "job-part-overhead", bytes: container.overhead, fill: Fill::Line, process: in_overhead },
            Share {
                name: "job-part-python",
                bytes: container.python,
                fill: Fill::Solid(Tone::Work),
                process: in_own_share,
            },
        ],
        key_columns: 2,
    }
}

impl Budget {
    /// Returns the baseline after its key.
    fn draw(self, canvas: &mut Canvas, bar: Rect) -> f64 {
        let title_baseline = bar.bottom() + TITLE_DEPTH;
        canvas.row((bar.x, title_baseline), bar.right(), [body_bold(self.title), body(self.total).muted()]);
        let whole = self.shares.iter().map(|share| share.bytes as f64).sum::<f64>().max(1.0);
        let mut x = bar.x;
        for (place, share) in self.shares.iter().enumerate() {
            let area = Rect { x, width: bar.width * share.bytes as f64 / whole, ..bar };
            x = area.right();
            if let Some(process) = share.process {
                canvas.chute(
                    process.span().inset(10.0),
                    process.bottom() + 1.0,
                    area.span().inset(2.0),
                    area.y,
                    Fill::DeepFunnel,
                );
            }
            canvas.rect(area.inset(1.0, 0.0), 5.0, share.fill);
            canvas.caption(area, [small_bold((share.bytes / MIB).to_string()).filled(share.fill.for_text_on_it())]);

            let key_x = bar.x + (place % self.key_columns) as f64 * bar.width / self.key_columns as f64;
            let baseline = title_baseline + (place / self.key_columns + 1) as f64 * KEY_LEADING;
            canvas.rect(rect(key_x, baseline + 1.0 - SWATCH, SWATCH, SWATCH), 2.0, share.fill);
            canvas.label((key_x + SWATCH + 6.0, baseline), small(say!(share.name, size = share.bytes / MIB)));
        }
        title_baseline + (self.shares.len().div_ceil(self.key_columns) + 1) as f64 * KEY_LEADING
    }
}
