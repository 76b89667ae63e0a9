//! A bar of the latest query's arithmetic.

use crate::drawing::Rect;

/// The bars of the arithmetic.
const BAR_HEIGHT: f64 = 24.0;

/// A bar with a heading above it.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub heading_baseline: f64,
    pub bar: Rect,
}

impl Gauge {
    /// Both offsets are from the top of the panel.
    pub fn inside(panel: Rect, heading_offset: f64, bar_offset: f64) -> Self {
        Self {
            heading_baseline: panel.y + heading_offset,
            bar: Rect { y: panel.y + bar_offset, height: BAR_HEIGHT, ..panel },
        }
    }
}
