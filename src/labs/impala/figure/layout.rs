//! Where the parts of the Impala figure go. It depends on the width alone, so nothing jumps while a run plays.

use super::lane::Lane;
use crate::drawing::{Rect, Span, rect};

/// The bars of the arithmetic.
const BAR_HEIGHT: f64 = 24.0;

pub struct Layout {
    pub lane: Lane,
    /// The card that holds the latest query's arithmetic.
    pub panel: Rect,
    pub clamp: Gauge,
    pub charge: Gauge,
    pub pool: Rect,
    pub hosts: Rect,
    pub most_hosts: i64,
    pub message_top: f64,
    /// Room is kept for a message even while there is none.
    pub least_message_height: f64,
}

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

impl Layout {
    pub fn wide(width: f64) -> Self {
        const POOL_WIDTH: f64 = 164.0;
        const LANE_TO_POOL: f64 = 26.0;
        const CARD_WIDTH: f64 = 58.0;
        const CARD_HEIGHT: f64 = 72.0;
        const PANEL_TO_BIN: f64 = 62.0;
        const BIN_TO_HOSTS: f64 = 30.0;
        const WIDEST_HOSTS: f64 = 232.0;

        let right = width - 1.0;
        let pool = rect(right - POOL_WIDTH, 62.0, POOL_WIDTH, 204.0);
        let area = rect(0.0, 56.0, pool.x - LANE_TO_POOL, 120.0);
        let panel = rect(1.0, 232.0, area.width * 0.6, 220.0);
        let bin = Rect::around((panel.right() + PANEL_TO_BIN, 372.0), CARD_WIDTH, CARD_HEIGHT);
        let clamp = Span { left: area.width * 0.21, right: area.width * 0.37 };
        let hosts_width = (width - bin.right() - BIN_TO_HOSTS).min(WIDEST_HOSTS);
        let inner = panel.inset(18.0, 0.0);
        Self {
            lane: Lane { area, clamp, gate: area.width / 2.0, bin },
            panel,
            clamp: Gauge::inside(inner, 25.0, 73.0),
            charge: Gauge::inside(inner, 148.0, 162.0),
            pool,
            hosts: rect(right - hosts_width, 312.0, hosts_width, 106.0),
            most_hosts: 3,
            message_top: 466.0,
            least_message_height: 48.0,
        }
    }

    pub fn narrow(width: f64) -> Self {
        const TANK_WIDTH: f64 = 95.0;
        const PANEL_TO_TANKS: f64 = 9.0;
        const CARD_WIDTH: f64 = 44.0;
        const CARD_HEIGHT: f64 = 56.0;

        let tanks_left = width - 1.0 - TANK_WIDTH;
        let panel = rect(1.0, 142.0, tanks_left - PANEL_TO_TANKS - 1.0, 170.0);
        let inner = panel.inset(10.0, 0.0);
        Self {
            lane: Lane {
                area: rect(0.0, 24.0, width - 3.0, 92.0),
                clamp: Span { left: 54.0, right: 124.0 },
                gate: 150.0,
                bin: Rect::around((width / 2.0, 340.0), CARD_WIDTH, CARD_HEIGHT),
            },
            panel,
            clamp: Gauge::inside(inner, 17.0, 49.0),
            charge: Gauge::inside(inner, 110.0, 118.0),
            pool: rect(tanks_left, 158.0, TANK_WIDTH, 82.0),
            hosts: rect(tanks_left, 250.0, TANK_WIDTH, 42.0),
            most_hosts: 2,
            message_top: 318.0,
            least_message_height: 76.0,
        }
    }
}
