//! The lab's picture: queries pass the clamp on their way into the pool, the queue or the bin. Height is memory per
//! host, on one scale for them all.

mod body;
mod clamp;
mod ground;
mod mover;
mod pool;
mod queue;

use ground::Ground;

use super::{draw_engine_words, parts};
use crate::base::words::say;
use crate::drawing::{Canvas, Path, Stroke, body_bold, hint, small};
use crate::labs::impala::now::Now;
use crate::labs::impala::settings::POOL_MEMORY;

const NAME_DEPTH: f64 = 18.0;
const NOTE_DEPTH: f64 = 33.0;

/// Adds it below what has been drawn.
pub fn draw(canvas: &mut Canvas, now: &Now) {
    let ground = Ground::new(canvas, now);
    let berths = pool::Berths::new(&ground, now);
    canvas.group(|canvas| mover::draw_bin(canvas, &ground, now));
    canvas.group(|canvas| queue::draw(canvas, &ground, now));
    canvas.group(|canvas| clamp::draw_jaws(canvas, &ground, now));
    canvas.group(|canvas| clamp::draw_queries(canvas, &ground, now));
    canvas.group(|canvas| pool::draw(canvas, &ground, &berths, now));
    let floor = Path::starting_at((0.0, ground.floor)).across_to(ground.trapdoor.left);
    canvas.path(floor.jump_to((ground.trapdoor.right, ground.floor)).across_to(ground.pool.left), Stroke::Wall);
    canvas.group(|canvas| pool::draw_rim(canvas, &ground, now));
    canvas.group(|canvas| pool::draw_head_of_queue(canvas, &ground, &berths, now));
    canvas.group(|canvas| draw_names(canvas, &ground, now));
    canvas.group(|canvas| mover::draw(canvas, &ground, &berths, now));
    canvas.group(|canvas| {
        if !canvas.hides(parts::MESSAGE) {
            draw_engine_words(canvas, ground.words, now);
        }
    });
    canvas.extend_to(ground.words.bottom());
}

fn draw_names(canvas: &mut Canvas, ground: &Ground, now: &Now) {
    let baseline = ground.floor + NAME_DEPTH;
    let hosts = now.admission.cluster.hosts;
    let pool = ground.pool.middle();
    canvas.label((pool, baseline), body_bold(say!("impala-the-pool")).centred());
    canvas.label((ground.queue.middle(), baseline), body_bold(say!("impala-queue")).centred());
    let name = if clamp::is_drawn(canvas, now) { say!("impala-clamp") } else { say!("impala-next") };
    canvas.label((ground.clamp.middle(), baseline), body_bold(name).centred());
    let note = match now.admission.pools.len() {
        1 => small(say!("impala-on-hosts", hosts = hosts)),
        _ => small(now.pool().name.as_str()),
    };
    canvas.label_within((pool, ground.floor + NOTE_DEPTH), ground.queue.width(), note.muted().centred());
    let Some(arriving) = ground.arriving else { return };
    canvas.label((arriving.left, baseline), body_bold(say!("impala-arrive")));
    let key = small(say!("impala-height-is")).muted();
    canvas.label_within((arriving.left, ground.floor + NOTE_DEPTH), ground.trapdoor.left - 20.0, key);
    if canvas.can_drag(POOL_MEMORY) {
        canvas.label_within((0.0, ground.bin.bottom()), ground.bin.x, hint(say!("drag-hint")).muted());
    }
}
