//! The loop of an animation. It asks for frames only while something moves, so that a paused or hidden page does no work.

use gloo::render::{AnimationFrame, request_animation_frame};
use yew::Callback;

#[derive(Default)]
pub struct Frames {
    next: Option<AnimationFrame>,
    last_ms: Option<f64>,
}

impl Frames {
    /// Takes note of a frame, by the browser's time, and returns the time since the one before it.
    pub fn elapsed_at(&mut self, now_ms: f64) -> f64 {
        self.next = None;
        now_ms - self.last_ms.replace(now_ms).unwrap_or(now_ms)
    }

    /// Has `tick` called at the next frame, or stops the loop.
    pub fn go_on_if(&mut self, is_moving: bool, tick: Callback<f64>) {
        if !is_moving {
            *self = Self::default();
        } else if self.next.is_none() {
            self.next = Some(request_animation_frame(move |now_ms| tick.emit(now_ms)));
        }
    }
}
