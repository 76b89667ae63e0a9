//! What the rest of the page asks of the player.

use crate::scenario::poke::Anchor;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cue {
    /// Play from the beginning.
    Restart,
    /// Play quickly into the decisive event, and rest there.
    #[default]
    Highlight,
    /// Stand still at so many beats.
    At(f64),
    /// Play just this beat.
    Show(Anchor),
    /// A setting has changed, and the story with it.
    Changed,
    PlayOrPause,
    StepForward,
    StepBack,
}

/// The latest cue. It is numbered so that the same cue can be given twice.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NumberedCue {
    number: u32,
    pub cue: Cue,
}

impl NumberedCue {
    pub fn give(&mut self, cue: Cue) {
        *self = Self { number: self.number.wrapping_add(1), cue };
    }
}
