//! During a drag the frames go to the figure, and what stands around it follows at a slower pace.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// A pause this long ends a drag.
const REST_MS: u32 = 60;

/// The value, as it was at most `gap_ms` ago while it keeps changing, and as it is once it rests.
#[hook]
pub fn use_paced<T: Clone + PartialEq + 'static>(value: &T, gap_ms: f64) -> T {
    let redraw = use_force_update();
    let state = use_mut_ref(|| (value.clone(), f64::NEG_INFINITY));
    let catch_up = use_mut_ref(|| None);
    let (shown, shown_at) = &mut *state.borrow_mut();
    let now = js_sys::Date::now();
    *catch_up.borrow_mut() = if shown == value {
        None
    } else if (0.0..gap_ms).contains(&(now - *shown_at)) {
        let state = state.clone();
        Some(Timeout::new(REST_MS, move || {
            state.borrow_mut().1 = f64::NEG_INFINITY;
            redraw.force_update();
        }))
    } else {
        (*shown, *shown_at) = (value.clone(), now);
        None
    };
    shown.clone()
}
