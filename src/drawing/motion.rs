//! Motion as a function of the time into a beat, so that scrubbing back reverses it.

/// The value that lies `part` of the way from one to the other.
pub fn mix(from: f64, to: f64, part: f64) -> f64 {
    from + (to - from) * part
}

/// From 0 to 1 over `length` ms that begin at `start`.
pub fn linear(ms: f64, start: f64, length: f64) -> f64 {
    ((ms - start) / length).clamp(0.0, 1.0)
}

pub fn ease_in(ms: f64, start: f64, length: f64) -> f64 {
    linear(ms, start, length).powi(2)
}

pub fn ease_out(ms: f64, start: f64, length: f64) -> f64 {
    1.0 - (1.0 - linear(ms, start, length)).powi(3)
}

pub fn ease_in_out(ms: f64, start: f64, length: f64) -> f64 {
    let part = linear(ms, start, length);
    part * part * (3.0 - 2.0 * part)
}

/// Up to 1 and back to 0.
pub fn hop(ms: f64, start: f64, length: f64) -> f64 {
    let part = linear(ms, start, length);
    4.0 * part * (1.0 - part)
}
