//! The pools against the cluster.

use crate::base::tone::Tone;
use crate::base::words::amount;
use crate::drawing::{Canvas, Fill, Scene, Stroke, Typesetter, rect, small_bold};
use crate::engines::impala::Pool;

/// The pools' limits end to end. What reaches past the cluster's memory is overcommitted.
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub fn commitment(typesetter: &Typesetter, width: f64, pools: &[Pool], cluster: Option<i64>) -> Scene {
    let mut canvas = Canvas::new(typesetter, width, 38.0);
    let bar = rect(0.0, 6.0, width - 2.0, 26.0);
    let sum: f64 = pools.iter().filter_map(Pool::memory).map(|memory| memory as f64).sum();
    let per_byte = bar.width / sum.max(cluster.unwrap_or(0) as f64).max(1.0);
    let wall = cluster.map(|memory| memory as f64 * per_byte);
    canvas.rect(bar, 5.0, Fill::Idle);
    if let Some(wall) = wall.filter(|wall| *wall < bar.width - 0.5) {
        canvas.rect(rect(wall, 0.0, width - wall, canvas.height), 0.0, Fill::Tint(Tone::Cost));
        canvas.reserve(rect(wall - 2.0, 0.0, 4.0, canvas.height));
    }
    let mut left = 0.0;
    for (pool, memory) in pools.iter().filter_map(|pool| Some((pool, pool.memory()?))) {
        let area = bar.between(left, left + memory as f64 * per_byte);
        let name = pool.name.strip_prefix("root.").unwrap_or(&pool.name);
        canvas.rect(area.inset(area.width.min(4.0) / 4.0, 0.0), 4.0, Fill::Ink);
        if let Some(wall) = wall.filter(|wall| *wall < area.right() - 0.5) {
            canvas.rect(area.between(area.x.max(wall), area.right()).inset(1.0, 0.0), 4.0, Fill::Solid(Tone::Cost));
        }
        canvas.caption(
            area,
            [small_bold(format!("{name} {}", amount::exactly_in_impala(memory))).or(name).filled(Fill::OnInk)],
        );
        left = area.right();
    }
    if let Some(wall) = wall {
        canvas.line((wall, 0.0), (wall, canvas.height), Stroke::Wall);
    }
    canvas.finish()
}
